//! The file that `-o` names.

use std::fs;
use std::path::Path;

use pegline_lab::Study;

use super::Args;
use crate::atomic;
use crate::commands::input::Input;
use crate::commands::rehearsal::rehearse_writing;
use crate::commands::wrong_call;

pub(super) struct Output<'a> {
    path: &'a Path,
    is_study: bool,
}

impl<'a> Output<'a> {
    /// Finds out now, and not after minutes of play, whether the file can and may be written.
    pub(super) fn prepare(args: &'a Args) -> anyhow::Result<Option<Self>> {
        let Some(path) = args.output.as_deref() else { return Ok(None) };
        let is_study = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));

        // A saved study may be brought up to date in place.
        let resumed = args.resume.clone().map(Input::File);
        let studies = args.study.iter().chain(&resumed).filter(|_| !is_study);
        let mut precious = args.records.iter().chain(studies);
        if let Ok(target) = fs::canonicalize(path)
            && let Some(input) = precious.find(|input| is_at(input, &target))
        {
            return Err(wrong_call(format!("-o would overwrite the input {input}")));
        }
        rehearse_writing(path)?;
        Ok(Some(Self { path, is_study }))
    }

    pub(super) fn study_path(&self) -> Option<&'a Path> {
        self.is_study.then_some(self.path)
    }

    pub(super) fn write(self, study: &Study) -> anyhow::Result<()> {
        let text = if self.is_study { study.to_json() } else { pegline_report::report(study) };
        atomic::write(self.path, |file| Ok(file.write_all(text.as_bytes())?))
    }
}

fn is_at(input: &Input, target: &Path) -> bool {
    input.path().is_some_and(|path| fs::canonicalize(path).is_ok_and(|path| path == target))
}
