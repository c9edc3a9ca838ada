//! What a game says of itself, for the banner, the lists and pictures.

use bevy_egui::egui::{Painter, Pos2, RichText};

use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{theme, tinted};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Caption {
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    /// The game goes on.
    Running,
    Won,
    Ended,
    Broken,
}

impl Caption {
    pub(crate) fn heading(&self, size: f32) -> RichText {
        let colour = match self.tone {
            Tone::Won => palette::ACCENT,
            Tone::Broken => palette::DANGER,
            Tone::Running | Tone::Ended => palette::TEXT,
        };
        tinted(&self.headline, colour).font(theme::bold(size))
    }
}

/// One turn in a list of them.
pub(crate) struct TurnLine {
    /// Paints whose turn it was.
    pub(crate) badge: Option<Box<dyn Fn(&Painter, Pos2)>>,
    pub(crate) text: String,
    pub(crate) remark: Option<(String, Rgb)>,
    pub(crate) is_ignored: bool,
}

/// A graph under the timeline. Levels go from 0 at the bottom to 1 at the top.
pub(crate) struct Curve {
    /// One for each step, from 0.
    pub(crate) levels: Vec<f32>,
    pub(crate) baseline: f32,
    /// For the top and the bottom.
    pub(crate) labels: [String; 2],
    /// The steps to draw attention to.
    pub(crate) marked: Vec<usize>,
}
