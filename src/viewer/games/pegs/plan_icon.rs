//! A board's pegs from above, as small as a word.

use bevy_egui::egui::{Painter, Rect, Sense, Ui, Vec2, vec2};
use pegline_rules::pegs::Params;

use crate::viewer::palette;

pub(crate) fn plan_icon(ui: &mut Ui, board: Params, size: f32) {
    let (room, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    paint_plan(ui.painter(), room, board);
}

pub(crate) fn paint_plan(painter: &Painter, room: Rect, board: Params) {
    let sides = vec2(board.width() as f32, board.depth() as f32);
    // Small bases are not blown up, so that sizes can be told apart.
    let pitch = room.width() / (sides.max_elem().max(5.0) + 0.4);
    let base = Rect::from_center_size(room.center(), pitch * sides);
    painter.rect_filled(base.expand(0.2 * pitch), 2, palette::WOOD);
    for peg in board.pegs() {
        let at = base.left_bottom() + pitch * vec2(peg.x() as f32 + 0.5, -(peg.y() as f32 + 0.5));
        painter.circle_filled(at, 0.28 * pitch, palette::DARK);
    }
}
