//! What outlives the window: its settings, and work that was not saved.

mod settings;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::PathBuf;
use std::time::Duration;

use directories::ProjectDirs;
use pegline_lab::Study;

use self::settings::SettingsFile;
use self::unsaved::UnsavedWork;
use super::action::Effects;
use super::compare::Adopt;
use super::desk::Notice;
use super::jobs::JobOwner;
use super::mode::Mode;
use super::session::Session;
use super::settings::Settings;

/// A study takes a tenth of a second to write, which would spoil a drag or typing.
const QUIET: Duration = Duration::from_millis(600);

pub(super) struct Store {
    settings: SettingsFile,
    unsaved: UnsavedWork,
}

/// Where the platform wants settings and data kept.
pub(super) struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl Folders {
    pub(super) fn of_platform() -> Self {
        match ProjectDirs::from("", "", "Pegline") {
            Some(folders) => {
                Self { settings: folders.config_dir().into(), data: folders.data_dir().into() }
            }
            None => Self::under(std::env::temp_dir().join("pegline")),
        }
    }

    fn under(folder: PathBuf) -> Self {
        Self { settings: folder.clone(), data: folder }
    }
}

impl Store {
    /// The store, and a session with its settings, the last window's study, other unsaved work on
    /// offer, and a notice of whatever was damaged.
    pub(super) fn open(folders: &Folders, seed: u64) -> (Self, Session) {
        let mut troubles = Vec::new();
        let (settings_file, mut settings) = SettingsFile::open(&folders.settings, &mut troubles);
        let (unsaved, last, offer) = UnsavedWork::open(folders.data.join("unsaved"), &mut troubles);
        let study =
            saved_study(&mut settings, &mut troubles).unwrap_or_else(crate::examples::study);
        let mut session = Session::new(settings, study, seed);
        let last = last.map(|study| Adopt { study: study.into(), is_saved: false, file: None });
        let troubles: Effects = troubles.into_iter().map(Notice::error).collect();
        session.receive(Effects::of(last).and(Mode::Replay).and(troubles).and(offer));
        (Self { settings: settings_file, unsaved }, session)
    }

    /// Writes whatever has changed, at once: the window may be killed at any moment.
    pub(super) fn keep(&mut self, session: &mut Session) {
        self.keep_after(Duration::ZERO, session);
    }

    /// The same, but a study waits for a pause in its changes. Says whether it is waiting.
    pub(super) fn keep_when_quiet(&mut self, session: &mut Session) -> bool {
        self.keep_after(QUIET, session);
        self.unsaved.is_waiting()
    }

    fn keep_after(&mut self, quiet: Duration, session: &mut Session) {
        if let Err(error) = self.settings.keep(session) {
            session
                .receive(Notice::error(format!("The settings were not kept: {error:#}.")).into());
        }
        if let Err(error) = self.unsaved.keep(session, quiet) {
            let loss = "Save your work: it will not survive closing the window";
            session.receive(Notice::error(format!("{loss}, because Pegline {error:#}.")).into());
        }
    }
}

/// A file that no longer opens is forgotten.
fn saved_study(settings: &mut Settings, troubles: &mut Vec<String>) -> Option<Study> {
    let path = settings.study.take()?;
    let read = || anyhow::Ok(Study::from_json(std::fs::read(&path)?)?);
    let trouble = |cause: &anyhow::Error| {
        troubles
            .push(format!("The last study, {}, was not opened again: {cause}.", path.display()));
    };
    let study = read().inspect_err(trouble).ok()?;
    settings.study = Some(path);
    Some(study)
}
