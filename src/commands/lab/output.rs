//! The files that a study is written to: the one that it goes on from, and the one that `-o` names.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use pegline_lab::Study;
use pegline_report::SpeakersNotes;

use super::{Args, sheet};
use crate::commands::growing::Growing;
use crate::disk::Target;

const SAVING_INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Outputs(Vec<(Kind, Growing)>);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Report(SpeakersNotes),
    Study,
    Workbook,
    Sheet,
}

impl Outputs {
    /// Call it before any study is read.
    pub(super) fn claim(args: &Args) -> anyhow::Result<Self> {
        let mut outputs = Vec::new();
        if let Some(path) = &args.resume {
            outputs
                .push((Kind::Study, Growing::in_place(Target::writable(path)?, SAVING_INTERVAL)));
        }
        let Some(path) = &args.output else { return Ok(Self(outputs)) };
        let kind = Kind::of(path, args);
        if kind == Kind::Study && args.resume.as_ref().is_some_and(|it| is_same_file(it, path)) {
            return Ok(Self(outputs));
        }
        let target = args.overwriting.claim(path)?;
        let unfinished = path.with_extension("unfinished.json");
        ensure!(
            !(kind == Kind::Study
                && args.is_new_study()
                && target.has_content()
                && unfinished.exists()),
            "{} holds an unfinished study: carry on with --resume, or remove it",
            unfinished.display()
        );
        // A saved study is changed in place, however much of it has been played.
        let is_own =
            args.study.as_ref().and_then(|it| it.path()).is_some_and(|it| is_same_file(it, path));
        let growing = if is_own { Growing::in_place } else { Growing::new };
        outputs.push((kind, growing(target, SAVING_INTERVAL)));
        Ok(Self(outputs))
    }

    /// The file from which `--resume` would carry on.
    pub(super) fn checkpoint(&mut self) -> Option<&mut Growing> {
        self.0.iter_mut().find(|(kind, _)| *kind == Kind::Study).map(|(_, file)| file)
    }

    /// Each is tried, whatever became of the other.
    pub(super) fn finish(self, study: &Study) -> anyhow::Result<()> {
        let write =
            |(kind, file): (Kind, Growing)| file.finish(&kind.bytes(study)?, !study.is_partial());
        Vec::from_iter(self.0.into_iter().map(write)).into_iter().collect()
    }
}

impl Kind {
    fn of(path: &Path, args: &Args) -> Self {
        match path.extension().map(OsStr::to_ascii_lowercase).as_deref().and_then(OsStr::to_str) {
            Some("json") => Self::Study,
            Some("xlsx") => Self::Workbook,
            Some("csv") => Self::Sheet,
            _ if args.with_notes => Self::Report(SpeakersNotes::Included),
            _ => Self::Report(SpeakersNotes::LeftOut),
        }
    }

    fn bytes(self, study: &Study) -> anyhow::Result<Vec<u8>> {
        Ok(match self {
            Self::Report(notes) => pegline_report::report(study, notes).into_bytes(),
            Self::Study => pegline_report::study_json(study).into_bytes(),
            Self::Sheet => {
                // Without the mark, Excel takes the file for a legacy encoding.
                let mut bytes = Vec::from("\u{feff}");
                sheet::write(&mut bytes, study).map(|()| bytes)?
            }
            Self::Workbook => {
                pegline_report::workbook(study).context("cannot make the workbook")?
            }
        })
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
