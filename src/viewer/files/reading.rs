//! The tasks that read whatever is opened, and tell how far they have come.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use pegline_lab::Study;
use pegline_records::pegs::Options;
use pegline_records::{Kind, ReadError};
use pegline_rules::counted;

use super::actions::Filing;
use super::choosing::{Choose, header_of};
use super::recent::{Habit, Recent};
use super::source::Source;
use crate::disk::Stamp;
use crate::kind;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::{self, Games, Refusal};
use crate::viewer::jobs::{Progress, Task};
use crate::viewer::library::{Goto, Shelving, file_name};

/// A file has turned out to hold a study.
#[derive(Debug)]
pub(crate) struct OpenedStudy(pub(crate) Box<Study>, pub(crate) Option<PathBuf>);

enum Document {
    Games(Games),
    Study(Box<Study>),
}

/// A habit takes the place of the options given for a log with its header.
pub(super) fn task(sources: Vec<(Source, Options)>, habits: Vec<Habit>, goto: Goto) -> Task {
    let what = match &sources[..] {
        [(only, _)] => only.provenance().name(),
        several => counted(several.len(), "file"),
    };
    Task::new(format!("Opening {what}"), move |progress| {
        let (mut effects, mut logs, is_alone) = (Effects::NONE, Vec::new(), sources.len() == 1);
        for (source, given) in sources {
            let header = if habits.is_empty() { Vec::new() } else { header_of(&source) };
            let habit = habits.iter().find(|habit| habit.header == header);
            let options = habit.map_or(given, |habit| habit.options.clone());
            let file =
                source.path().map(|path| Recent { path: path.into(), options: options.clone() });
            let read_at = source.path().map(Stamp::of).unwrap_or_default();
            let (name, choose) =
                (source.provenance().name(), Choose(source.clone(), options.clone()));
            match read(&source, &options, progress) {
                Ok(Document::Games(log)) => {
                    effects.push(file.clone().map(Filing::Remember));
                    effects.push(file.map(|file| Filing::Watch(file, read_at)));
                    let as_before =
                        format!("{name} is read as you chose for files with its columns.");
                    effects.push(
                        habit.map(|_| Notice::info(as_before).offering(Some(choose.clone()))),
                    );
                    effects.push(faults(&name, &log, &choose));
                    logs.push((source.provenance(), log.games));
                }
                Ok(Document::Study(study)) => {
                    let opened = OpenedStudy(study, file.as_ref().map(|file| file.path.clone()));
                    effects.push(Effects::of(file.map(Filing::Remember)).and(opened));
                }
                Err(error) => effects.push(refusal(&name, choose, &error, is_alone)),
            }
        }
        effects.and(Shelving::Logs(logs, goto))
    })
}

/// A file that is not still may end in the middle of a game, which is no fault to report.
pub(super) fn reload(Recent { path, options }: Recent, is_still: bool) -> Task {
    let name = file_name(&path);
    Task::new(format!("Reading {name} again"), move |progress| {
        let source = Source::File(path.clone());
        let log = read(&source, &options, progress).and_then(|document| match document {
            Document::Games(log) => Ok(log),
            Document::Study(_) => bail!("it now holds a study"),
        });
        match log {
            Ok(log) => Effects::of(is_still.then(|| faults(&name, &log, &Choose(source, options))))
                .and(Shelving::Reloaded(path, log.games)),
            Err(_) if !is_still => Effects::NONE,
            Err(error) => Effects::of(Notice::error(format!(
                "{name} has changed, and cannot be read: {error:#}. Its games stay as they were."
            )).about(&path)),
        }
    })
}

fn faults(name: &str, log: &Games, choose: &Choose) -> Effects {
    let mut errors = log.games.iter().filter_map(|game| game.record()?.error());
    let broken = errors.next().map(|first| {
        let broken = counted(1 + errors.count(), "broken game");
        format!("{name} has {broken}, listed as Invalid. The first is at {first}")
    });
    let warnings = log.warnings.iter().map(|warning| format!("{name}, {warning}"));
    let mut notices = broken.into_iter().chain(warnings).map(Notice::error);
    let can_choose = log.games.iter().any(|game| game.record().is_some());
    let first = notices.next().map(|it| it.offering(can_choose.then(|| choose.clone())));
    first.into_iter().chain(notices).collect()
}

/// The preview opens by itself for one file. Of several, each has a button for it.
fn refusal(
    name: &str,
    Choose(source, tried): Choose,
    error: &anyhow::Error,
    is_alone: bool,
) -> Effects {
    use ReadError::{
        Empty, Foreign, NoBoard, NoSuchSheet, UnclearColumns, WrongNotation, WrongOrigin,
    };
    let options = error.downcast_ref().and_then(|Refusal { error, advice }| match error {
        WrongNotation { .. }
        | WrongOrigin { .. }
        | NoBoard(_)
        | Foreign(_)
        | UnclearColumns(_)
        | NoSuchSheet(_) => Some(advice.clone().unwrap_or(tried)),
        Empty => Some(tried).filter(|_| !header_of(&source).is_empty()),
        _ => None,
    });
    match options {
        Some(options) if is_alone => Filing::Preview(source, options).into(),
        _ => Notice::error(format!("Cannot open {name}: {error:#}."))
            .offering(options.map(|options| Choose(source, options)))
            .into(),
    }
}

fn read(source: &Source, options: &Options, progress: &Progress) -> anyhow::Result<Document> {
    let (input, length) = source.open()?;
    let read = Cell::new(0);
    let (kind, input) = kind::peek(Counted { input, read: &read }, options)?;
    if kind == Kind::Study {
        return Ok(Document::Study(kind::study(input)?.into()));
    }
    let games = games::read(kind, input, options, || {
        ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
        (progress.report)(read.get() as f32 / length.max(read.get()) as f32);
        Ok(())
    });
    games.map(Document::Games)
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
