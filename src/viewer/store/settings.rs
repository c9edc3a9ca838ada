use std::path::{Path, PathBuf};

use crate::viewer::platform::versioned;
use crate::viewer::session::States;
use crate::viewer::settings::Settings;

pub(super) struct SettingsFile {
    path: PathBuf,
    kept: Settings,
}

impl SettingsFile {
    pub(super) fn open(folder: &Path, troubles: &mut Vec<String>) -> (Self, Settings) {
        let path = folder.join("settings.json");
        let read = versioned::read(&path)
            .inspect_err(|cause| troubles.push(versioned::set_aside(&path, cause)));
        let settings: Settings = read.ok().flatten().unwrap_or_default();
        (Self { path, kept: settings.clone() }, settings)
    }

    /// A failure is reported once, and not again until the next change.
    pub(super) fn keep(&mut self, states: &States) -> anyhow::Result<()> {
        let mut settings = Settings::of(&states.theatre, &states.files);
        if settings == self.kept {
            return Ok(());
        }
        self.kept = settings.clone();
        // JSON cannot hold a name that is not Unicode.
        for files in [&mut settings.files.recent, &mut settings.files.open] {
            files.retain(|file| file.path.to_str().is_some());
        }
        versioned::write(&self.path, &settings)
    }
}
