//! Logs, Blizzard games and studies, from bytes; and games to bytes.

use std::io::{self, Read, Write};

use anyhow::{bail, ensure};
use pegline_lab::Study;
use pegline_records::blizzard;
use pegline_records::pegs::{Format, Reader, write_plain};

use super::model::{Content, Document, Games};
use crate::kind::{self, Kind};

/// Twenty times the largest log expected. Every game is held in memory.
const MOST_GAMES: usize = 2_000_000;
const MOST_STUDY_BYTES: u64 = 64 << 20;
const GAMES_PER_REPORT: usize = 4096;

/// `now_and_then` is called during a long read, and ends it by failing.
pub(super) fn read_document(
    input: impl Read,
    format: Format,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Document> {
    let (kind, input) = kind::peek(input, format)?;
    Ok(match kind {
        Kind::Pegs => Document::Games(read_log(Reader::new(input, format), now_and_then)?),
        Kind::Blizzard => Document::Games(read_blizzard(input)?),
        Kind::Study => {
            let mut json = Vec::new();
            input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
            Document::Study(Box::new(Study::from_json(json)?))
        }
    })
}

/// A file of the kinds that [`write_games`] writes.
pub(super) fn read_games(input: impl Read) -> anyhow::Result<Games> {
    match read_document(input, Format::default(), || Ok(()))? {
        Document::Games(games) => Ok(games),
        Document::Study(_) => bail!("it is a study"),
    }
}

fn read_log(
    mut reader: Reader<impl Read>,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Games> {
    let (mut games, mut warnings) = (Vec::new(), Vec::new());
    for record in &mut reader {
        match record {
            Ok(record) => games.push(Content::of_record(record)),
            Err(error) if games.is_empty() => return Err(error.into()),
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
    Ok(Games { games, warnings, losses: reader.losses() })
}

fn read_blizzard(input: impl Read) -> anyhow::Result<Games> {
    let blizzard::Record { game, title, warnings, losses, .. } = blizzard::read(input)?;
    Ok(Games {
        games: vec![Content::Blizzard { game: Box::new(game), title }],
        warnings: warnings.iter().map(ToString::to_string).collect(),
        losses,
    })
}

/// Peg games in the plain format, or one Blizzard game.
pub(super) fn write_games(out: impl Write, games: &[Content]) -> io::Result<()> {
    match games {
        [Content::Blizzard { game, .. }] => blizzard::write(out, game),
        _ => write_plain(out, games.iter().filter_map(Content::record)).map(drop),
    }
}
