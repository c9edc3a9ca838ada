//! What outlives the window: its settings, and work that was not saved.

mod settings;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::PathBuf;

use bevy::ecs::resource::Resource;
use directories::ProjectDirs;

use self::settings::SettingsFile;
use self::unsaved::UnsavedWork;
use super::model::Model;

#[derive(Resource)]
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
    /// The store, and a model with its settings, its unsaved work on offer, and a notice of
    /// whatever was damaged.
    pub(super) fn open(folders: &Folders, seed: u64) -> (Self, Model) {
        let mut troubles = Vec::new();
        let (settings_file, settings) = SettingsFile::open(&folders.settings, &mut troubles);
        let (unsaved, recovered) = UnsavedWork::open(folders.data.join("unsaved"), &mut troubles);
        let mut model = Model::new(settings, seed);
        model.offer_recovered(recovered);
        troubles.into_iter().for_each(|trouble| model.complain(trouble));
        (Self { settings: settings_file, unsaved }, model)
    }

    /// Writes whatever has changed, at once: the window may be killed at any moment.
    pub(super) fn keep(&mut self, model: &mut Model) {
        if let Err(error) = self.settings.keep(model.settings()) {
            model.complain(format!("The settings were not kept: {error:#}."));
        }
        if let Err(error) = self.unsaved.keep(model) {
            let loss = "Save your work: it will not survive closing the window";
            model.complain(format!("{loss}, because Pegline {error:#}."));
        }
    }
}
