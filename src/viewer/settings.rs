//! What is kept from one start to the next.

use std::path::PathBuf;

use pegline_stored::{Migration, Stored};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::look::{Overlays, Quality};
use crate::viewer::files::Memory;
use crate::viewer::frame::Sizes;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub(crate) files: Memory,
    pub(crate) overlays: Overlays,
    pub(crate) speed: f32,
    pub(crate) quality: Quality,
    pub(crate) sizes: Sizes,
    /// The file of the study that is open.
    pub(crate) study: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            files: Memory::default(),
            overlays: Overlays::default(),
            speed: 1.0,
            quality: Quality::Auto,
            sizes: Sizes::default(),
            study: None,
        }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";
    const MIGRATIONS: &[Migration] = &[name_the_boards, forget_assumed_boards];
}

/// Version 1 gave each recent file an `n` and an `m`.
fn name_the_boards(mut settings: Value) -> Result<Value, String> {
    let recent = settings.get_mut("recent").and_then(Value::as_array_mut);
    for file in recent.into_iter().flatten().filter_map(Value::as_object_mut) {
        let [n, m] = ["n", "m"].map(|name| file.remove(name).unwrap_or_default());
        file.insert("board".into(), format!("{n},{m}").into());
    }
    Ok(settings)
}

/// Version 2 gave the board 4, 4 also to a file for which nothing was chosen.
fn forget_assumed_boards(mut settings: Value) -> Result<Value, String> {
    let is_unchosen = |file: &&mut Value| {
        matches!(file["board"].as_str(), Some("4x4x4,4" | "4,4"))
            && file["notation"] == "plain"
            && file["origin"].is_null()
            && file["sheet"].is_null()
            && file["columns"][0].is_null()
    };
    for list in ["recent", "open"] {
        let files = settings.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        files.filter(is_unchosen).for_each(|file| file["board"] = Value::Null);
    }
    Ok(settings)
}
