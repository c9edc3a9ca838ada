//! Games of either kind, to and from bytes.

use std::io::{self, Read, Write};

use anyhow::ensure;
use pegline_records::pegs::{Format, Reader, write_plain};
use pegline_records::{Losses, ReadError, blizzard};

use super::model::Content;

/// So much is kept to be read again, since a pipe cannot be rewound. It shows what kind of file
/// this is.
const HEAD_BYTES: u64 = 1 << 20;
/// Twenty times the largest log expected. Every game is held in memory.
const MOST_GAMES: usize = 2_000_000;
const GAMES_PER_REPORT: usize = 4096;

pub(super) struct Games {
    pub(super) games: Vec<Content>,
    pub(super) warnings: Vec<String>,
    /// What writing the games again would leave out.
    pub(super) losses: Losses,
}

pub(super) fn read_games(input: impl Read, format: Format) -> anyhow::Result<Games> {
    read_watched(input, format, || Ok(()))
}

pub(super) fn read_watched(
    mut input: impl Read,
    format: Format,
    now_and_then: impl Fn() -> anyhow::Result<()>,
) -> anyhow::Result<Games> {
    let head = head(&mut input)?;
    let mut reader = Reader::new(head.as_slice().chain(&mut input), format);
    let (mut games, mut warnings) = (Vec::new(), Vec::new());
    while let Some(record) = reader.next() {
        if let Err(ReadError::IsBlizzard) = record {
            drop(reader);
            let blizzard::Record { game, title, warnings, losses, .. } =
                blizzard::read(head.as_slice().chain(input))?;
            let warnings = warnings.iter().map(ToString::to_string).collect();
            return Ok(Games {
                games: vec![Content::Blizzard { game: Box::new(game), title }],
                warnings,
                losses,
            });
        }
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

/// Peg games in the plain format, or one Blizzard game.
pub(super) fn write_games(out: impl Write, games: &[Content]) -> io::Result<()> {
    match games {
        [Content::Blizzard { game, .. }] => pegline_records::blizzard::write(out, game),
        _ => write_plain(out, games.iter().filter_map(Content::record)).map(drop),
    }
}

pub(super) fn head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}
