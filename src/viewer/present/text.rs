//! Words that keep to their room: smaller if need be, and cut short rather than too small to read.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Rect, Sense, Ui, WidgetInfo, WidgetType,
};

use crate::viewer::palette::Rgb;
use crate::viewer::widgets::theme;

/// Each smaller size that is tried, as a share of the one before.
const SHRINK: f32 = 0.88;
const LINE_HEIGHT: f32 = 1.28;

#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) words: &'a str,
    /// The size that is wanted, and the least.
    pub(super) sizes: [f32; 2],
    pub(super) colour: Rgb,
    pub(super) is_bold: bool,
    pub(super) anchor: Align2,
}

impl Text<'_> {
    /// Returns the part of `room` that it takes.
    pub(super) fn paint(self, ui: &Ui, room: Rect) -> Rect {
        let (rect, galley) = self.lay_out(ui, room);
        let origin = rect.min - galley.rect.min.to_vec2();
        ui.painter().galley(origin, galley, Color32::PLACEHOLDER);
        let id = ui.id().with((self.words, room.min.x as i32, room.min.y as i32));
        let response = ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, self.words));
        rect
    }

    pub(super) fn height(self, ui: &Ui, room: Rect) -> f32 {
        if self.words.trim().is_empty() { 0.0 } else { self.lay_out(ui, room).0.height() }
    }

    fn lay_out(self, ui: &Ui, room: Rect) -> (Rect, Arc<Galley>) {
        let [wanted, least] = self.sizes.map(|size| size.max(1.0));
        let smaller = std::iter::successors(Some(wanted), |size| Some(size * SHRINK));
        let whole = (smaller.take_while(|&size| size > least))
            .map(|size| ui.painter().layout_job(self.job(size, room.width(), usize::MAX)))
            .find(|galley| galley.size().y <= room.height());
        let galley = whole.unwrap_or_else(|| {
            let rows = (room.height() / (least * LINE_HEIGHT)) as usize;
            ui.painter().layout_job(self.job(least, room.width(), rows.max(1)))
        });
        (self.anchor.align_size_within_rect(galley.size(), room), galley)
    }

    fn job(self, size: f32, width: f32, max_rows: usize) -> LayoutJob {
        let font = if self.is_bold { theme::bold(size) } else { FontId::proportional(size) };
        let mut job = LayoutJob::simple(self.words.to_owned(), font, self.colour.into(), width);
        job.sections.iter_mut().for_each(|it| it.format.line_height = Some(size * LINE_HEIGHT));
        job.wrap = TextWrapping { max_width: width, max_rows, ..TextWrapping::default() };
        job.halign = if self.anchor.x() == Align::Center { Align::Center } else { Align::LEFT };
        job
    }
}
