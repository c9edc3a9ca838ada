//! The track that is scrubbed.

use bevy_egui::egui::{Align2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::stage::{Stage, Transport};
use crate::look::Ending;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, Lettering, theme};

/// Room for the handle at both ends of the track.
pub(super) const INSET: f32 = 8.0;

/// Turns steps into places across the track and the graph, and back.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) left: f32,
    pub(super) width: f32,
    pub(super) steps: usize,
}

impl Scale {
    pub(super) fn x(self, step: usize) -> f32 {
        self.left + self.width * step as f32 / self.steps.max(1) as f32
    }

    fn step(self, x: f32) -> usize {
        (((x - self.left) / self.width * self.steps as f32).round() as usize).min(self.steps)
    }
}

pub(super) fn track(ui: &mut Ui, controls: &mut Controls, stage: &Stage) -> Scale {
    let (script, step) = (stage.script(), stage.playhead().step());
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width().max(40.0), 25.0),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::slider(true, step as f64, "Timeline"));
    let scale = Scale {
        left: rect.left() + INSET,
        width: rect.width() - 2.0 * INSET,
        steps: script.steps(),
    };
    scrub(controls, stage, &response, scale);

    let (painter, middle) = (ui.painter(), rect.center().y);
    let bar = |from: f32, to: f32, colour: Rgb| {
        painter.rect_filled(
            Rect::from_x_y_ranges(from..=to, middle - 3.0..=middle + 3.0),
            3,
            colour,
        )
    };
    let climax = script.climax();
    bar(
        scale.left,
        if climax == script.steps() { scale.left + scale.width } else { scale.x(climax) },
        theme::RAISED.mix(palette::TEXT, 0.12),
    );
    bar(scale.left, scale.x(step.min(climax)), palette::POINTER.mix(theme::SELECTED, 0.4));
    if let Ending::Imagined(played) = *stage.ending() {
        let fork = scale.x(played);
        bar(fork, scale.x(climax.max(played)), palette::VARIATION.mix(palette::PANEL, 0.55));
        bar(fork, scale.x(step.min(climax).max(played)), palette::VARIATION);
        painter.vline(fork, middle - 10.0..=middle + 10.0, Stroke::new(2.0, palette::VARIATION));
    }
    // The moves after the win are only dotted in.
    let ignored = [pos2(scale.x(climax), middle), pos2(scale.x(script.steps()), middle)];
    painter.extend(Shape::dotted_line(&ignored, palette::DIM_TEXT, 6.0, 1.2));
    if scale.width > 7.0 * script.turns() as f32 {
        for end in
            (1..script.turns()).map(|turn| script.step_after(turn)).filter(|&end| end < climax)
        {
            painter.vline(
                scale.x(end),
                middle - 3.0..=middle + 3.0,
                Stroke::new(1.5, palette::PANEL),
            );
        }
    }
    painter.circle(
        pos2(scale.x(step), middle),
        7.0,
        palette::TEXT,
        Stroke::new(2.0, palette::PANEL),
    );
    if script.winning_step().is_some() {
        Lettering::new("▼", 11.0, palette::ACCENT).paint(
            painter,
            pos2(scale.x(climax), middle - 12.0),
            Align2::CENTER_CENTER,
        );
    }
    scale
}

pub(super) fn scrub(controls: &mut Controls, stage: &Stage, response: &Response, scale: Scale) {
    let playhead = stage.playhead();
    let wanted = response.interact_pointer_pos().map(|pointer| scale.step(pointer.x));
    if let Some(step) = wanted.filter(|&step| step != playhead.step() || playhead.is_playing()) {
        controls.send(Transport::Seek(step));
    }
}
