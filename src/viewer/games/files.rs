//! Games from bytes.

use std::io::Read;

use anyhow::{bail, ensure};
use pegline_records::pegs::{Options, Reader};
use pegline_records::{Kind, Losses, ReadError, blizzard};

use super::content::Content;
use crate::kind;

/// Twenty times the largest log expected. Every game is held in memory.
const MOST_GAMES: usize = 2_000_000;
const GAMES_PER_REPORT: usize = 4096;

#[derive(Debug)]
pub(crate) struct Games {
    pub(crate) games: Vec<Content>,
    pub(crate) warnings: Vec<String>,
    /// What writing the games again would leave out.
    pub(crate) losses: Losses,
}

/// Why no peg game was read, and the options that would fit.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub(crate) struct Refusal {
    pub(crate) error: ReadError,
    pub(crate) advice: Option<Options>,
}

/// `now_and_then` is called during a long read, and ends it by failing.
pub(crate) fn read(
    kind: Kind,
    input: impl Read,
    options: &Options,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Games> {
    match kind {
        Kind::Pegs => read_log(Reader::new(input, options.clone()), now_and_then),
        Kind::Blizzard => read_blizzard(input, options),
        Kind::Study => bail!("it is a study"),
    }
}

/// A file of the kinds that [`Content::text`] gives.
pub(crate) fn read_whole(input: impl Read) -> anyhow::Result<Games> {
    let (kind, input) = kind::peek(input, &Options::default())?;
    read(kind, input, &Options::default(), || Ok(()))
}

fn read_log(
    mut reader: Reader,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Games> {
    let (mut games, mut warnings) = (Vec::new(), Vec::new());
    while let Some(record) = reader.next() {
        match record {
            Ok(record) => games.push(Content::from(record)),
            Err(error) if games.is_empty() => {
                return Err(Refusal {
                    error,
                    advice: reader.advice().map(|it| it.options.clone()),
                }
                .into());
            }
            Err(error) => {
                warnings.push(format!("reading stopped after game {}: {error}.", games.len()))
            }
        }
        ensure!(
            games.len() <= MOST_GAMES,
            "it has more than {MOST_GAMES} games; `pegline judge` reads any number"
        );
        if games.len() % GAMES_PER_REPORT == 0 {
            now_and_then()?;
        }
    }
    warnings
        .extend(games.iter().find_map(|game| game.record()?.warning()).map(ToString::to_string));
    warnings.extend(remarks(&reader));
    Ok(Games { games, warnings, losses: reader.losses() })
}

/// What is to be said of the whole log, so far.
pub(crate) fn remarks(reader: &Reader) -> Vec<String> {
    let undecoded =
        |line| format!("line {line}: some letters did not decode. Choose the file's encoding.");
    reader
        .undecoded_line()
        .map(undecoded)
        .into_iter()
        .chain(reader.remarks().iter().cloned())
        .collect()
}

fn read_blizzard(input: impl Read, options: &Options) -> anyhow::Result<Games> {
    let blizzard::Record { game, title, warnings, losses } =
        blizzard::read(input, options.encoding)?;
    Ok(Games {
        games: vec![Content::Blizzard { game: Box::new(game), title, seed: None }],
        warnings: warnings.iter().map(ToString::to_string).collect(),
        losses,
    })
}
