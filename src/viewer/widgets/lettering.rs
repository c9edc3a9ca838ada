//! Words, painted where no widget lays them out.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect};

use crate::viewer::palette::Rgb;

/// One line of text.
pub(crate) struct Lettering(LayoutJob);

impl Lettering {
    pub(crate) fn new(text: impl Into<String>, size: f32, colour: Rgb) -> Self {
        Self(LayoutJob::simple_singleline(text.into(), FontId::proportional(size), colour.into()))
    }

    /// Cut short with an ellipsis at `width`.
    pub(crate) fn within(self, width: f32) -> Self {
        Self(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..self.0 })
    }

    /// Returns the room that it took.
    pub(crate) fn paint(self, painter: &Painter, at: Pos2, align: Align2) -> Rect {
        let galley = painter.layout_job(self.0);
        let rect = align.anchor_size(at, galley.size());
        painter.galley(rect.min, galley, Color32::PLACEHOLDER);
        rect
    }
}
