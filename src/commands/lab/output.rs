//! The file that `-o` names.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::Context;
use pegline_lab::Study;

use super::Args;
use crate::atomic;
use crate::commands::input::Input;
use crate::commands::rehearsal::rehearse_writing;
use crate::commands::wrong_call;

pub(super) struct Output<'a> {
    path: &'a Path,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Report,
    Study,
    Workbook,
}

impl Kind {
    fn of(path: &Path) -> Self {
        match path.extension().map(OsStr::to_ascii_lowercase).as_deref().and_then(OsStr::to_str) {
            Some("json") => Self::Study,
            Some("xlsx") => Self::Workbook,
            _ => Self::Report,
        }
    }
}

impl<'a> Output<'a> {
    /// Finds out now, and not after minutes of play, whether the file can and may be written.
    pub(super) fn prepare(args: &'a Args) -> anyhow::Result<Option<Self>> {
        let Some(path) = args.output.as_deref() else { return Ok(None) };
        let kind = Kind::of(path);

        // A saved study may be brought up to date in place.
        let resumed = args.resume.clone().map(Input::File);
        let studies = args.study.iter().chain(&resumed).filter(|_| kind != Kind::Study);
        let mut precious = args.records.iter().chain(studies);
        if let Ok(target) = fs::canonicalize(path)
            && let Some(input) = precious.find(|input| is_at(input, &target))
        {
            return Err(wrong_call(format!("-o would overwrite the input {input}")));
        }
        rehearse_writing(path)?;
        Ok(Some(Self { path, kind }))
    }

    pub(super) fn study_path(&self) -> Option<&'a Path> {
        (self.kind == Kind::Study).then_some(self.path)
    }

    pub(super) fn write(self, study: &Study) -> anyhow::Result<()> {
        let bytes = match self.kind {
            Kind::Report => pegline_report::report(study).into_bytes(),
            Kind::Study => study.to_json().into_bytes(),
            Kind::Workbook => {
                pegline_report::workbook(study).context("cannot make the workbook")?
            }
        };
        atomic::write(self.path, |file| Ok(file.write_all(&bytes)?))
    }
}

fn is_at(input: &Input, target: &Path) -> bool {
    input.path().is_some_and(|path| fs::canonicalize(path).is_ok_and(|path| path == target))
}
