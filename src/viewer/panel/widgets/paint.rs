//! Words, balls and threats, painted where no widget lays them out.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2,
};
use pegline_rules::pegs::Colour;

use crate::viewer::palette::{self, Rgb};

/// One line of text.
pub(in crate::viewer::panel) struct Lettering(LayoutJob);

impl Lettering {
    pub(in crate::viewer::panel) fn new(text: impl Into<String>, size: f32, colour: Rgb) -> Self {
        Self(LayoutJob::simple_singleline(text.into(), FontId::proportional(size), colour.into()))
    }

    /// Cut short with an ellipsis at `width`.
    pub(in crate::viewer::panel) fn within(self, width: f32) -> Self {
        Self(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..self.0 })
    }

    /// Returns the room that it took.
    pub(in crate::viewer::panel) fn paint(
        self,
        painter: &Painter,
        at: Pos2,
        align: Align2,
    ) -> Rect {
        let galley = painter.layout_job(self.0);
        let rect = align.anchor_size(at, galley.size());
        painter.galley(rect.min, galley, Color32::PLACEHOLDER);
        rect
    }
}

pub(in crate::viewer::panel) fn ball_icon(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
    paint_ball(ui.painter(), rect.center(), 6.0, colour);
}

/// The outline and the highlight keep a black ball from being lost on the panel.
pub(in crate::viewer::panel) fn paint_ball(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    colour: Colour,
) {
    let fill = if colour == Colour::Black { Color32::BLACK } else { palette::ball(colour).into() };
    // Plain discs come from a texture; a stroke would be a hundred triangles.
    painter.circle_filled(centre, radius + 0.5, palette::BACKDROP);
    painter.circle_filled(centre, radius - 0.5, fill);
    painter.circle_filled(
        centre - vec2(radius, radius) * 0.35,
        radius * 0.22,
        palette::DIM_TEXT.mix(palette::ball(colour), 0.3),
    );
}

/// The same shapes as on the board. The diamond is the larger, so both show in one cell.
pub(in crate::viewer::panel) fn paint_threat(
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
        palette::ball(colour),
        Stroke::new(1.0, palette::DIM_TEXT),
    ));
    if playable {
        painter.circle_stroke(centre, radius, Stroke::new(2.0, palette::DANGER));
    }
}
