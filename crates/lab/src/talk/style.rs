use pegline_picture::Picture;
use serde::{Deserialize, Serialize};

/// What all the slides of a talk have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TalkStyle {
    /// Their colours.
    pub theme: Theme,
    /// Above the title, and in the corner of the others.
    pub logo: Option<Picture>,
}

/// The colours of slides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// For a dim room.
    #[default]
    Dark,
    /// For a bright room, and for paper.
    Light,
}

impl TalkStyle {
    /// Whether the user has left it alone.
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}
