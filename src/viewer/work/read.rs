//! Reads whatever is opened: a log of peg games, a Blizzard game or a study.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, bail, ensure};
use pegline_lab::Study;
use pegline_records::pegs::{Format, Reader};
use pegline_records::{Losses, ReadError, blizzard};

use super::Progress;
use crate::examples;
use crate::viewer::model::{Content, Document, Source};

/// So much is kept to be read again, since a pipe cannot be rewound. It shows what kind of file
/// this is.
const HEAD_BYTES: u64 = 1 << 20;
/// Twenty times the largest log expected. Every game is held in memory.
const MOST_GAMES: usize = 2_000_000;
const MOST_STUDY_BYTES: u64 = 64 << 20;
const GAMES_PER_REPORT: usize = 4096;

pub(in crate::viewer) struct Games {
    pub(in crate::viewer) games: Vec<Content>,
    pub(in crate::viewer) warnings: Vec<String>,
    /// What writing the games again would leave out.
    pub(in crate::viewer) losses: Losses,
}

pub(super) fn document(
    source: &Source,
    format: Format,
    progress: &Progress,
) -> anyhow::Result<Document> {
    let (input, length) = open(source)?;
    let read = Cell::new(0);
    let mut input = Counted { input, read: &read };
    let head = head(&mut input)?;
    if head.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{') {
        let mut json = head;
        input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
        return Ok(Document::Study(Box::new(Study::from_json(json)?)));
    }
    let Games { games, warnings, .. } = read_watched(head.as_slice().chain(input), format, || {
        ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
        (progress.report)(read.get() as f32 / length.max(read.get()) as f32);
        Ok(())
    })?;
    Ok(Document::Games { games, warnings })
}

/// Games of either kind.
pub(in crate::viewer) fn read_games(input: impl Read, format: Format) -> anyhow::Result<Games> {
    read_watched(input, format, || Ok(()))
}

fn read_watched(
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

fn open(source: &Source) -> anyhow::Result<(Box<dyn Read + '_>, u64)> {
    let bytes = match source {
        Source::File(path) if path.is_dir() => bail!("it is a folder"),
        Source::File(path) => {
            let file = File::open(path).with_context(|| path.display().to_string())?;
            let length = file.metadata()?.len();
            return Ok((Box::new(file), length));
        }
        Source::Text { bytes, .. } => bytes,
        Source::Figures => examples::FIGURES.as_bytes(),
        Source::BlizzardExample => examples::BLIZZARD.as_bytes(),
    };
    Ok((Box::new(bytes), bytes.len() as u64))
}

fn head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

struct Counted<'a, R> {
    input: R,
    read: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.read.update(|read| read + count as u64))
    }
}
