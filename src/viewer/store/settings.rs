//! The settings file, which all windows share.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::viewer::platform::versioned;
use crate::viewer::session::States;
use crate::viewer::settings::Settings;

pub(super) struct SettingsFile {
    path: PathBuf,
    /// This window's settings, when it last wrote them.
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

    /// Writes only what this window has changed. A failure is reported once, and not again until
    /// the next change.
    pub(super) fn keep(&mut self, states: &States) -> anyhow::Result<()> {
        let settings = states.settings();
        if settings == self.kept {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.kept, settings.clone());
        let on_disk = versioned::read(&self.path).ok().flatten().unwrap_or_else(|| before.clone());
        let merged = merged(&json(before)?, json(settings)?, json(on_disk)?);
        versioned::write(&self.path, &serde_json::from_value::<Settings>(merged)?)
    }
}

fn json(mut settings: Settings) -> serde_json::Result<Value> {
    // JSON cannot hold a name that is not Unicode.
    for files in [&mut settings.files.recent, &mut settings.files.open] {
        files.retain(|file| file.path.to_str().is_some());
    }
    settings.study.take_if(|path| path.to_str().is_none());
    serde_json::to_value(settings)
}

/// `theirs` with the changes from `before` to `own`. A list of files keeps what they have added.
fn merged(before: &Value, own: Value, theirs: Value) -> Value {
    match (before, own, theirs) {
        (before, own, theirs) if *before == own => theirs,
        (_, Value::Object(own), mut theirs) => {
            let field = |(name, own): (String, Value)| {
                let value = merged(&before[&name], own, theirs[&name].take());
                (name, value)
            };
            Value::Object(own.into_iter().map(field).collect())
        }
        (Value::Array(before), Value::Array(mut own), Value::Array(mut theirs)) => {
            theirs.retain(|it| it.is_object() && !before.contains(it) && !own.contains(it));
            let place = own.len().min(1);
            own.splice(place..place, theirs);
            Value::Array(own)
        }
        (_, own, _) => own,
    }
}
