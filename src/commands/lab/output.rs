//! The file that `-o` names.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::Context;
use pegline_lab::Study;

use super::{Args, sheet};
use crate::atomic;
use crate::commands::input::Input;
use crate::commands::overwriting::Written;

pub(super) struct Output<'a> {
    path: &'a Path,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Report,
    Study,
    Workbook,
    Sheet,
}

impl Kind {
    fn of(path: &Path) -> Self {
        match path.extension().map(OsStr::to_ascii_lowercase).as_deref().and_then(OsStr::to_str) {
            Some("json") => Self::Study,
            Some("xlsx") => Self::Workbook,
            Some("csv") => Self::Sheet,
            _ => Self::Report,
        }
    }
}

impl<'a> Output<'a> {
    pub(super) fn prepare(args: &'a Args) -> anyhow::Result<Option<Self>> {
        let Some(path) = args.output.as_deref() else { return Ok(None) };
        let kind = Kind::of(path);

        // A saved study may be brought up to date in place.
        let resumed = args.resume.clone().map(Input::File);
        let studies = args.study.iter().chain(&resumed).filter(|_| kind != Kind::Study);
        args.overwriting.spare(path, args.records.iter().chain(studies))?;
        Ok(Some(Self { path, kind }))
    }

    /// Finds out now, and not after minutes of play, whether the file can and may be written.
    pub(super) fn check(&self, args: &Args, study: &Study) -> anyhow::Result<()> {
        let written = if self.kind == Kind::Study { Written::Study(study) } else { Written::Other };
        args.overwriting.check(self.path, written, [])
    }

    pub(super) fn study_path(&self) -> Option<&'a Path> {
        (self.kind == Kind::Study).then_some(self.path)
    }

    pub(super) fn write(self, study: &Study) -> anyhow::Result<()> {
        let bytes = match self.kind {
            Kind::Report => pegline_report::report(study).into_bytes(),
            Kind::Study => study.to_json().into_bytes(),
            Kind::Sheet => {
                // Without the mark, Excel takes the file for a legacy encoding.
                let mut bytes = Vec::from("\u{feff}");
                sheet::write(&mut bytes, study).map(|()| bytes)?
            }
            Kind::Workbook => {
                pegline_report::workbook(study).context("cannot make the workbook")?
            }
        };
        atomic::write(self.path, |file| Ok(file.write_all(&bytes)?))
    }
}
