//! A small board from the corner, for dialogs that have no stage.

use bevy_egui::egui::{Painter, Rect, Shape, Stroke, vec2};
use pegline_rules::pegs::{Cell, Game};

use super::paint::paint_ball;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::Voiced;

/// Where one step along x, y and z goes on the screen, in pegs' widths.
const AXES: [[f32; 2]; 3] = [[1.0, 0.16], [0.42, -0.44], [0.0, -0.7]];

pub(crate) fn paint_board(painter: &Painter, room: Rect, game: &Game) {
    let (board, materials) = (game.params(), painter.voice().materials());
    let [width, depth, height] = [board.width(), board.depth(), board.height()].map(|it| it as f32);
    let flat = |[x, y, z]: [f32; 3]| {
        let [across, away, up] = AXES.map(|[right, down]| vec2(right, down));
        across * x + away * y + up * z
    };
    let base = [[0.0, 0.0], [width, 0.0], [width, depth], [0.0, depth]]
        .map(|[x, y]| flat([x - 0.5, y - 0.5, 0.0]).to_pos2());
    let top = flat([0.0, depth - 1.0, height + 0.2]).to_pos2();
    let bounds = Rect::from_points(&base).union(Rect::from_pos(top));
    let scale = (0.92 * room.size() / bounds.size()).min_elem();
    let place = |point: [f32; 3]| room.center() + (flat(point) - bounds.center().to_vec2()) * scale;
    let centre =
        |cell: Cell| place([cell.peg().x() as f32, cell.peg().y() as f32, cell.z() as f32 + 0.5]);

    painter.rect_filled(room, 6, palette::BACKDROP);
    let corners = base.map(|corner| room.center() + (corner - bounds.center()) * scale);
    painter.add(Shape::convex_polygon(
        corners.to_vec(),
        Rgb::from(materials.base.tint),
        Stroke::NONE,
    ));
    let mut pegs: Vec<_> = board.pegs().collect();
    pegs.sort_by_key(|peg| (std::cmp::Reverse(peg.y()), peg.x()));
    for peg in pegs {
        let ends = [0.0, height].map(|z| place([peg.x() as f32, peg.y() as f32, z]));
        painter.line_segment(ends, Stroke::new(0.08 * scale, Rgb::from(materials.pegs.tint)));
        for cell in (0..board.height()).filter_map(|z| board.cell(peg.x(), peg.y(), z)) {
            if let Some(colour) = game.colour_at(cell) {
                paint_ball(painter, centre(cell), 0.35 * scale, colour);
            }
        }
    }
    for row in game.winning_rows() {
        painter.line_segment(row.ends().map(centre), Stroke::new(2.5, palette::ACCENT));
    }
}
