//! What is kept from one start to the next.

use serde::{Deserialize, Serialize};

use crate::look::{Overlays, Quality};
use crate::viewer::files::{Files, Recent};
use crate::viewer::stage::Theatre;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) recent: Vec<Recent>,
    pub(crate) overlays: Overlays,
    pub(crate) speed: f32,
    pub(crate) quality: Quality,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            overlays: Overlays::default(),
            speed: 1.0,
            quality: Quality::Auto,
        }
    }
}

impl Settings {
    pub(crate) fn of(theatre: &Theatre, files: &Files) -> Self {
        let (overlays, quality) = theatre.preferences();
        Self { recent: files.recent().to_vec(), overlays, speed: theatre.speed(), quality }
    }
}
