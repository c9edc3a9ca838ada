//! Balls, threats and values in the panels.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use pegline_rules::pegs::Colour;

use crate::viewer::palette::{self, Rgb};
use crate::viewer::stage::{Prominence, Worth};
use crate::viewer::widgets::{Lettering, Voiced};

/// How a move's worth looks. A proof is square and an estimate round.
pub(crate) struct Badge {
    pub(super) sign: String,
    pub(super) is_square: bool,
    pub(super) prominence: Prominence,
    pub(super) fill: Rgb,
}

impl Badge {
    pub(crate) fn of(worth: Worth, prominence: Prominence) -> Self {
        let fill = match worth {
            _ if prominence == Prominence::Best => palette::ADVICE,
            Worth::Win(_) => palette::ADVICE.mix(palette::DARK, 0.6),
            Worth::Loss(_) => palette::DANGER.mix(palette::DARK, 0.55),
            _ if prominence == Prominence::Behind => Rgb::hex(0x4c5a68),
            Worth::Draw | Worth::Chance(_) => Rgb::hex(0x2f5678),
        };
        Self { sign: prominence.sign(worth), is_square: worth.is_proven(), prominence, fill }
    }

    pub(super) fn is_best(&self) -> bool {
        self.prominence == Prominence::Best
    }

    /// In the square `room`, which all but a lost move's fill: smaller signs could not be read.
    pub(crate) fn paint(self, painter: &Painter, mut room: Rect) {
        if self.prominence == Prominence::Lost {
            room = room.scale_from_center(self.prominence.scale());
        }
        let rounding = if self.is_square { 1.0 } else { room.height() / 2.0 };
        if self.is_best() {
            painter.rect_filled(room.expand(1.5), rounding * 1.5, palette::TEXT);
        }
        painter.rect_filled(room, rounding, self.fill);
        let size = room.height() * if self.sign.len() > 2 { 0.48 } else { 0.62 };
        let sign = Lettering::new(self.sign, size, self.fill.legible());
        sign.paint(painter, room.center(), Align2::CENTER_CENTER);
    }
}

pub(super) fn ink(painter: &Painter, colour: Colour) -> Rgb {
    painter.sides().tint(colour).into()
}

pub(crate) fn ball_icon(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
    paint_ball(ui.painter(), rect.center(), 6.0, colour);
}

/// The outline and the highlight keep a dark ball from being lost on the panel.
pub(crate) fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let fill = ink(painter, colour);
    // Plain discs come from a texture; a stroke would be a hundred triangles.
    painter.circle_filled(centre, radius + 0.5, palette::BACKDROP);
    painter.circle_filled(centre, radius - 0.5, fill);
    painter.circle_filled(
        centre - vec2(radius, radius) * 0.35,
        radius * 0.22,
        palette::TEXT.mix(fill, 0.45),
    );
}

/// The same shapes as on the board. The diamond is the larger, so both show in one cell.
pub(super) fn paint_threat(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    colour: Colour,
    playable: bool,
) {
    let corners = match colour {
        Colour::Black => [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]
            .map(|corner| corner * 0.9),
        Colour::White => [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)]
            .map(|corner| corner * 0.45),
    };
    let points = corners.map(|corner| centre + corner * radius).to_vec();
    painter.add(Shape::convex_polygon(
        points,
        ink(painter, colour),
        Stroke::new(1.0, palette::DIM_TEXT),
    ));
    if playable {
        painter.circle_stroke(centre, radius, Stroke::new(2.0, palette::DANGER));
    }
}

/// A cross where a peg is removed.
pub(crate) fn paint_gap(painter: &Painter, centre: Pos2, reach: f32, colour: Rgb) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([centre - arm, centre + arm], Stroke::new(1.5, colour));
    }
}
