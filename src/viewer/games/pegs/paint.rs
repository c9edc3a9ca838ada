//! Balls and threats in the panels.

use bevy_egui::egui::{Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, vec2};
use pegline_rules::pegs::Colour;

use crate::viewer::palette::{self, Rgb};

pub(super) fn ink(colour: Colour) -> Rgb {
    match colour {
        Colour::Black => Rgb::hex(0x1d2026),
        Colour::White => Rgb::hex(0xf6f3ec),
    }
}

pub(crate) fn ball_icon(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
    paint_ball(ui.painter(), rect.center(), 6.0, colour);
}

/// The outline and the highlight keep a black ball from being lost on the panel.
pub(crate) fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let fill = if colour == Colour::Black { Color32::BLACK } else { ink(colour).into() };
    // Plain discs come from a texture; a stroke would be a hundred triangles.
    painter.circle_filled(centre, radius + 0.5, palette::BACKDROP);
    painter.circle_filled(centre, radius - 0.5, fill);
    painter.circle_filled(
        centre - vec2(radius, radius) * 0.35,
        radius * 0.22,
        palette::DIM_TEXT.mix(ink(colour), 0.3),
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
    painter.add(Shape::convex_polygon(points, ink(colour), Stroke::new(1.0, palette::DIM_TEXT)));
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
