//! What outlives the window: its settings, and work that was not saved.

mod settings;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::PathBuf;

use directories::ProjectDirs;

use self::settings::SettingsFile;
use self::unsaved::UnsavedWork;
use super::action::Effects;
use super::desk::Notice;
use super::jobs::JobOwner;
use super::session::Session;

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
    /// The store, and a session with its settings, its unsaved work on offer, and a notice of
    /// whatever was damaged.
    pub(super) fn open(folders: &Folders, seed: u64) -> (Self, Session) {
        let mut troubles = Vec::new();
        let (settings_file, settings) = SettingsFile::open(&folders.settings, &mut troubles);
        let (unsaved, recovered) = UnsavedWork::open(folders.data.join("unsaved"), &mut troubles);
        let mut session = Session::new(settings, crate::examples::study(), seed);
        session
            .receive(troubles.into_iter().map(Notice::error).collect::<Effects>().and(recovered));
        (Self { settings: settings_file, unsaved }, session)
    }

    /// Writes whatever has changed, at once: the window may be killed at any moment.
    pub(super) fn keep(&mut self, session: &mut Session) {
        if let Err(error) = self.settings.keep(session) {
            session
                .receive(Notice::error(format!("The settings were not kept: {error:#}.")).into());
        }
        if let Err(error) = self.unsaved.keep(session) {
            let loss = "Save your work: it will not survive closing the window";
            session.receive(Notice::error(format!("{loss}, because Pegline {error:#}.")).into());
        }
    }
}
