//! A curve along the timeline, such as Black's advantage in a reviewed game.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::caption::Curve;
use super::stage::Stage;
use super::track::{INSET, Scale, scrub};
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, Voiced, theme};

const HEIGHT: f32 = 56.0;

pub(super) fn graph(
    ui: &mut Ui,
    controls: &mut Controls,
    stage: &Stage,
    curve: Curve,
    scale: Scale,
) {
    let Curve { levels, baseline, labels: [top, bottom], marked } = curve;
    let (line, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let frame = Rect::from_x_y_ranges(
        scale.left - INSET..=scale.left + scale.width + INSET,
        line.y_range(),
    );
    scrub(
        controls,
        stage,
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
    for &at in marked.into_iter().filter_map(|step| points.get(step)) {
        painter.circle(at, 4.0, palette::DANGER, Stroke::new(1.0, theme::SUNKEN));
    }
    for (text, y, align) in
        [(top, plot.top(), Align2::RIGHT_TOP), (bottom, plot.bottom(), Align2::RIGHT_BOTTOM)]
    {
        Lettering::new(ui.say(text), 12.0, palette::DIM_TEXT).paint(
            painter,
            pos2(frame.left() - 8.0, y),
            align,
        );
    }
}
