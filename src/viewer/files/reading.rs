//! The task that reads whatever is opened, and tells how far it has come.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, bail, ensure};
use pegline_lab::Study;
use pegline_records::ReadError;
use pegline_records::pegs::Format;
use pegline_rules::counted;

use super::actions::Filing;
use super::format::Reopen;
use super::recent::Recent;
use super::source::Source;
use crate::examples;
use crate::kind::{self, Kind};
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::{self, Games};
use crate::viewer::jobs::{Progress, Task};
use crate::viewer::library::{Goto, Shelving};

const MOST_STUDY_BYTES: u64 = 64 << 20;

/// A file has turned out to hold a study.
#[derive(Debug)]
pub(crate) struct OpenedStudy(pub(crate) Box<Study>);

enum Document {
    Games(Games),
    Study(Box<Study>),
}

pub(super) fn task(sources: Vec<Source>, format: Format, goto: Goto) -> Task {
    let what = match &sources[..] {
        [only] => only.provenance().name(),
        several => counted(several.len(), "file"),
    };
    Task::new(format!("Opening {what}"), move |progress| {
        let (mut effects, mut logs) = (Effects::NONE, Vec::new());
        for source in sources {
            let (provenance, document) = (source.provenance(), read(&source, format, progress));
            if let (Source::File(path), Ok(_)) = (&source, &document) {
                effects.push(Filing::Remember(Recent { path: path.clone(), format }));
            }
            match document {
                Ok(Document::Games(log)) => {
                    effects.push(faults(&provenance.name(), &log));
                    logs.push((provenance, log.games));
                }
                Ok(Document::Study(study)) => effects.push(OpenedStudy(study)),
                Err(error) => effects.push(refusal(source, format, &error)),
            }
        }
        effects.and(Shelving::Logs(logs, goto))
    })
}

fn faults(name: &str, log: &Games) -> Effects {
    let mut errors = log.games.iter().filter_map(|game| game.record()?.error());
    let broken = errors.next().map(|first| {
        let broken = counted(1 + errors.count(), "broken game");
        format!("{name} has {broken}, listed as Invalid. The first is at {first}")
    });
    let warnings = log.warnings.iter().map(|warning| format!("{name}, {warning}"));
    broken.into_iter().chain(warnings).map(Notice::error).collect()
}

fn refusal(source: Source, tried: Format, error: &anyhow::Error) -> Notice {
    let notice = Notice::error(format!("Cannot open {}: {error:#}.", source.provenance().name()));
    notice.offering(match error.downcast_ref() {
        Some(&ReadError::WrongNotation { fits }) => {
            Some(Reopen(source, Format { notation: fits, ..tried }))
        }
        _ => None,
    })
}

fn read(source: &Source, format: Format, progress: &Progress) -> anyhow::Result<Document> {
    let (input, length) = open(source)?;
    let read = Cell::new(0);
    let (kind, input) = kind::peek(Counted { input, read: &read }, format)?;
    if kind == Kind::Study {
        let mut json = Vec::new();
        input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
        return Ok(Document::Study(Box::new(Study::from_json(json)?)));
    }
    let games = games::read(kind, input, format, || {
        ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
        (progress.report)(read.get() as f32 / length.max(read.get()) as f32);
        Ok(())
    });
    games.map(Document::Games)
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

struct Counted<'a, R> {
    input: R,
    read: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.read.update(|read| read + count as u64))
    }
}
