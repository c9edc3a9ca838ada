//! What all charts have: axes, points and a legend.

use bevy_egui::egui::{
    Align2, CursorIcon, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, lerp, pos2, vec2,
};
use pegline_lab::{Contestant, Estimate};
use pegline_rules::pegs::Game;

use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Lettering, Voiced, theme};

const LABEL_SIZE: f32 = 11.5;
const LINE: f32 = 17.0;

pub(crate) struct Canvas<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) room: Rect,
    /// Of lettering and lines, which are made for 1.
    pub(crate) scale: f32,
    /// With a name, its points can be clicked and are read out after it.
    pub(crate) name: Option<&'a str>,
}

/// What lies behind a point.
pub(crate) enum Clicked<'study> {
    Contestant(Contestant),
    /// With the point's figure in words.
    Game((&'study Game, String)),
}

/// A colour and a marker, so that colour is never the only cue.
pub(super) type Pen = (Rgb, &'static str);

pub(super) const PENS: [Pen; 4] =
    [(palette::POINTER, "●"), (palette::ADVICE, "■"), (palette::DANGER, "◆"), (palette::TEXT, "▲")];

impl Canvas<'_> {
    pub(super) fn label(&self, text: &str, at: Pos2, anchor: Align2) {
        self.lettering(text, palette::DIM_TEXT).paint(self.ui.painter(), at, anchor);
    }

    pub(super) fn lettering(&self, text: &str, colour: Rgb) -> Lettering {
        Lettering::new(self.ui.say(text), LABEL_SIZE * self.scale, colour)
    }

    pub(super) fn stroke(&self, width: f32, colour: Rgb) -> Stroke {
        Stroke::new(width * self.scale, colour)
    }

    /// Paints the legend, and returns the room that is left for the plot between its labels.
    pub(super) fn plot_above(&self, legend: &[(Pen, String)]) -> Rect {
        self.plot_above_lines(legend, 1)
    }

    /// The same, with room for at least so many lines of legend.
    pub(super) fn plot_above_lines(&self, legend: &[(Pen, String)], lines: u8) -> Rect {
        let (line, painter) = (LINE * self.scale, self.ui.painter());
        let (mut entries, mut next) = (Vec::new(), vec2(0.0, 0.0));
        for ((colour, marker), name) in legend {
            let entry = || self.lettering(&format!("{marker} {name}"), *colour);
            let width = entry().width(painter);
            if next.x > 0.0 && next.x + width > self.room.width() {
                next = vec2(0.0, next.y + line);
            }
            entries.push((entry(), next));
            next.x += width + line;
        }
        let corner =
            self.room.left_bottom() - vec2(0.0, (next.y + line).max(f32::from(lines) * line));
        for (entry, offset) in entries {
            entry.paint(painter, corner + offset, Align2::LEFT_TOP);
        }
        let far = pos2(self.room.right() - line / 2.0, corner.y - 1.3 * line);
        Rect::from_min_max(self.room.min + vec2(2.3 * line, line), far)
    }

    pub(super) fn axes(&self, plot: Rect, across: &[(f64, String)], up: &[(f64, String)]) {
        for (height, text) in up {
            let ends = [0.0, 1.0].map(|along| at(plot, along, *height));
            self.ui
                .painter()
                .line_segment(ends, Stroke::new(1.0, theme::RAISED.mix(palette::DIM_TEXT, 0.3)));
            self.label(text, ends[0] - vec2(5.0 * self.scale, 0.0), Align2::RIGHT_CENTER);
        }
        for (along, text) in across {
            self.label(
                text,
                at(plot, *along, 0.0) + vec2(0.0, 3.0 * self.scale),
                Align2::CENTER_TOP,
            );
        }
    }

    /// A marker on its interval. Says whether it was clicked.
    pub(super) fn point(
        &self,
        plot: Rect,
        along: f64,
        up: Estimate,
        (colour, marker): Pen,
        text: &str,
    ) -> bool {
        let [centre, low, high] = [up.value, up.low, up.high].map(|up| at(plot, along, up));
        let response = self.name.map(|name| {
            let room = Rect::from_center_size(centre, vec2(10.0, 14.0) * self.scale);
            let response = self.ui.interact(room, self.ui.id().with((name, text)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, format!("{name}, {text}"))
            });
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(self.ui.say(text))
        });
        let is_pointed_at = response.as_ref().is_some_and(|it| it.hovered() || it.has_focus());
        let (painter, size) = (self.ui.painter(), if is_pointed_at { 18.0 } else { 12.0 });
        painter.line_segment([low, high], self.stroke(1.0, colour.mix(theme::SUNKEN, 0.4)));
        Lettering::new(marker, size * self.scale, colour).paint(
            painter,
            centre,
            Align2::CENTER_CENTER,
        );
        response.is_some_and(|response| response.clicked())
    }
}

pub(crate) fn at(plot: Rect, along: f64, up: f64) -> Pos2 {
    pos2(lerp(plot.x_range(), along as f32), lerp(plot.bottom()..=plot.top(), up as f32))
}
