//! Black's advantage in a reviewed game, or the score in Blizzard.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use pegline_engine::Review;

use super::track::{INSET, Scale};
use crate::viewer::model::{Stage, Storm};
use crate::viewer::palette;
use crate::viewer::panel::widgets::Lettering;
use crate::viewer::panel::{Screen, theme};

const HEIGHT: f32 = 56.0;

/// Levels go from 0 at the bottom to 1 at the top.
struct Curve {
    levels: Vec<f32>,
    baseline: f32,
    labels: [String; 2],
}

impl Curve {
    fn of_advantage(review: &Review) -> Self {
        let levels = review.advantage.iter().map(|advantage| (1.0 + advantage) / 2.0).collect();
        Self {
            levels,
            baseline: 0.5,
            labels: ["Black is winning", "White is winning"].map(String::from),
        }
    }

    fn of_score(storm: &Storm, steps: usize) -> Self {
        let total = storm.game().score();
        let levels = (0..=steps).map(|step| storm.score_after(step) as f32 / total.max(1) as f32);
        Self {
            levels: levels.collect(),
            baseline: 0.0,
            labels: [format!("Score {total}"), "0".into()],
        }
    }
}

impl Screen<'_> {
    pub(super) fn graph(&mut self, ui: &mut Ui, stage: &Stage, scale: Scale) {
        let score = || stage.script().storm().map(|storm| Curve::of_score(storm, scale.steps));
        let curve = self.model.review().map(Curve::of_advantage).or_else(score);
        let Some(Curve { levels, baseline, labels: [top, bottom] }) = curve else { return };
        let (line, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let frame = Rect::from_x_y_ranges(
            scale.left - INSET..=scale.left + scale.width + INSET,
            line.y_range(),
        );
        self.scrub(
            &ui.interact(frame, response.id.with("graph"), Sense::CLICK | Sense::DRAG),
            scale,
        );

        let painter = ui.painter();
        let plot = frame.shrink(5.0);
        let point =
            |step: usize, level: f32| pos2(scale.x(step), plot.bottom() - level * plot.height());
        painter.rect_filled(frame, 6, theme::SUNKEN);
        painter.hline(plot.x_range(), point(0, baseline).y, Stroke::new(1.0, theme::RAISED));
        painter.vline(
            scale.x(stage.playhead().step()),
            frame.y_range(),
            Stroke::new(1.0, palette::DIM_TEXT),
        );
        let points: Vec<Pos2> =
            levels.iter().enumerate().map(|(step, &level)| point(step, level)).collect();
        painter.line(points.clone(), Stroke::new(2.0, palette::POINTER));
        for mistake in self.model.review().iter().flat_map(|review| &review.annotations) {
            if let Some(&at) = points.get(mistake.move_number) {
                painter.circle(at, 4.0, palette::DANGER, Stroke::new(1.0, theme::SUNKEN));
            }
        }
        for (text, y, align) in
            [(top, plot.top(), Align2::RIGHT_TOP), (bottom, plot.bottom(), Align2::RIGHT_BOTTOM)]
        {
            Lettering::new(&text, 12.0, palette::DIM_TEXT).paint(
                painter,
                pos2(frame.left() - 8.0, y),
                align,
            );
        }
    }
}
