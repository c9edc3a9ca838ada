//! Games from bytes.

use std::io::Read;

use anyhow::{bail, ensure};
use pegline_records::pegs::{Format, Options, Reader};
use pegline_records::{Losses, ReadError, blizzard};

use super::content::Content;
use crate::kind::{self, Kind};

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
        Kind::Pegs => read_log(Reader::with_options(input, options.clone()), now_and_then),
        Kind::Blizzard => read_blizzard(input),
        Kind::Study => bail!("it is a study"),
    }
}

/// A file of the kinds that [`Content::text`] gives.
pub(crate) fn read_whole(input: impl Read) -> anyhow::Result<Games> {
    let (kind, input) = kind::peek(input, Format::default())?;
    read(kind, input, &Options::default(), || Ok(()))
}

fn read_log(
    mut reader: Reader<impl Read>,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Games> {
    let (mut games, mut warnings) = (Vec::new(), Vec::new());
    while let Some(record) = reader.next() {
        match record {
            Ok(record) => games.push(Content::from(record)),
            Err(error) if games.is_empty() => {
                return Err(Refusal { error, advice: reader.advice().cloned() }.into());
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
    warnings.extend_from_slice(reader.remarks());
    Ok(Games { games, warnings, losses: reader.losses() })
}

fn read_blizzard(input: impl Read) -> anyhow::Result<Games> {
    let blizzard::Record { game, title, warnings, losses, .. } = blizzard::read(input)?;
    Ok(Games {
        games: vec![Content::Blizzard { game: Box::new(game), title, seed: None }],
        warnings: warnings.iter().map(ToString::to_string).collect(),
        losses,
    })
}
