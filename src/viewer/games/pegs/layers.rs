//! The board as flat maps, one for each layer.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use pegline_rules::pegs::{Cell, Params, Peg, Row};

use super::aids::LAYERS;
use super::census::Census;
use super::paint::{ink, paint_gap, paint_threat};
use super::position::Position;
use super::script::game;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::stage::{Spot, Theatre, follow_mouse};
use crate::viewer::widgets::{Controls, Lettering, theme};

const TITLE_HEIGHT: f32 = 20.0;
const NARROWEST_TITLE: f32 = 66.0;
const GAP: f32 = 10.0;
const LARGEST_CELL: f32 = 34.0;
const SMALLEST_NUMBERED_CELL: f32 = 20.0;

/// Where the maps lie. The top layer comes first, as it does on the board.
struct Atlas {
    params: Params,
    origin: Pos2,
    columns: usize,
    cell: f32,
    /// From one column of maps to the next.
    slot: f32,
}

impl Atlas {
    /// Takes the number of columns that makes the cells largest.
    fn fitting(params: Params, room: Rect) -> Self {
        let with = |columns: usize| {
            let width = (room.width() + GAP) / columns as f32 - GAP;
            let height =
                room.height() / params.height().div_ceil(columns) as f32 - TITLE_HEIGHT - GAP / 2.0;
            let cell =
                (vec2(width, height) / base(params)).min_elem().floor().clamp(2.0, LARGEST_CELL);
            let slot = (cell * base(params).x).max(NARROWEST_TITLE) + GAP;
            let spare = room.width() + GAP - columns as f32 * slot;
            Self { params, origin: room.min + vec2(spare.max(0.0) / 2.0, 0.0), columns, cell, slot }
        };
        let most = ((room.width() + GAP) / (NARROWEST_TITLE + GAP)) as usize;
        (2..=most.min(params.height()))
            .map(with)
            .fold(with(1), |best, next| if next.cell > best.cell { next } else { best })
    }

    fn layer(&self, z: usize) -> Rect {
        let (index, size) = (self.params.height() - 1 - z, self.cell * base(self.params));
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = self.origin + place * vec2(self.slot, size.y + TITLE_HEIGHT + GAP / 2.0);
        Rect::from_min_size(corner + vec2(0.0, TITLE_HEIGHT), size)
    }

    fn square(&self, cell: Cell) -> Rect {
        self.place(cell.peg(), cell.z())
    }

    fn place(&self, peg: Peg, z: usize) -> Rect {
        let corner =
            self.layer(z).left_bottom() + vec2(peg.x() as f32, -(peg.y() as f32 + 1.0)) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    fn trace(&self, painter: &Painter, row: Row, stroke: Stroke) {
        painter.line(row.cells().map(|cell| self.square(cell).center()).collect(), stroke);
    }
}

fn base(params: Params) -> Vec2 {
    vec2(params.width() as f32, params.depth() as f32)
}

pub(crate) fn show(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre) {
    let Some(game) = game(theatre.stage().script()) else { return };
    let position = Position::new(game, theatre.sight());
    LAYERS.title(ui, controls, "Layers, from above");
    let is_small = Atlas::fitting(game.params(), ui.available_rect_before_wrap()).cell
        < SMALLEST_NUMBERED_CELL;
    if is_small && !position.sight.marks.values.is_empty() {
        value_map(ui, controls, theatre, &position);
    }
    let (room, response) =
        ui.allocate_exact_size(ui.available_size().max(Vec2::ZERO), Sense::CLICK);
    let (atlas, painter) = (Atlas::fitting(game.params(), room), ui.painter_at(room));
    let under = |pointer| game.params().cells().find(|&cell| atlas.square(cell).contains(pointer));
    let target = response.hover_pos().and_then(under).map(Spot::from);
    follow_mouse(ui, controls, theatre, "layers", target, &response);

    for z in 0..game.params().height() {
        let layer = atlas.layer(z);
        let title = if z == 0 { "z = 1, floor".to_owned() } else { format!("z = {}", z + 1) };
        Lettering::new(&title, 12.0, palette::DIM_TEXT).within(atlas.slot - GAP).paint(
            &painter,
            layer.left_top() - vec2(0.0, 3.0),
            Align2::LEFT_BOTTOM,
        );
        painter.rect_filled(layer, 4, palette::BACKDROP);
        for peg in game.params().removed_pegs() {
            paint_gap(&painter, atlas.place(peg, z).center(), 0.3 * atlas.cell, theme::RAISED);
        }
    }
    if position.sight.overlays.heat {
        flat_heat(&painter, &atlas, &position);
    } else {
        flat_balls(&painter, &atlas, &position);
        flat_marks(&painter, &atlas, &position);
    }
    let advised = position.plan().map(|plan| plan.better.0);
    for (cell, colour) in [(advised, palette::ADVICE), (position.pointed_cell(), palette::POINTER)]
    {
        if let Some(cell) = cell {
            painter.rect_stroke(
                atlas.square(cell),
                3,
                Stroke::new(2.0, colour),
                StrokeKind::Middle,
            );
        }
    }
}

/// Where the layers are too small for their values, all of them on one large map.
fn value_map(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre, position: &Position) {
    let (params, width) = (position.whole.params(), ui.available_width());
    let cell = (vec2(width, ui.available_height() * 0.4) / base(params))
        .min_elem()
        .clamp(2.0, LARGEST_CELL);
    let (room, response) = ui.allocate_exact_size(vec2(width, cell * base(params).y), Sense::CLICK);
    let map = Rect::from_center_size(room.center(), cell * base(params));
    let square = |peg: Peg| {
        let corner = map.left_bottom() + vec2(peg.x() as f32, -(peg.y() as f32 + 1.0)) * cell;
        Rect::from_min_size(corner, Vec2::splat(cell))
    };
    let under = |pointer| params.pegs().find(|&peg| square(peg).contains(pointer));
    let target = response.hover_pos().and_then(under).map(Spot::from);
    follow_mouse(ui, controls, theatre, "values", target, &response);
    ui.painter().rect_filled(map, 4, palette::BACKDROP);
    for (landing, badge) in position.badges() {
        badge.paint(ui.painter(), square(landing.peg()).shrink(1.0));
    }
}

fn flat_heat(painter: &Painter, atlas: &Atlas, position: &Position) {
    let census = Census::of(atlas.params);
    for cell in atlas.params.cells() {
        let colour = palette::heat(census.level(cell));
        painter.rect_filled(atlas.square(cell).shrink(0.5), 2, colour);
        number(painter, atlas.square(cell), census.through(cell), colour);
    }
    let rows = position.pointed_cell().into_iter().flat_map(|cell| census.rows_through(cell));
    for cell in rows.flat_map(Row::cells) {
        painter.rect_stroke(
            atlas.square(cell),
            2,
            Stroke::new(2.0, palette::ACCENT),
            StrokeKind::Inside,
        );
    }
}

fn flat_balls(painter: &Painter, atlas: &Atlas, position: &Position) {
    let game = &position.landed;
    let (overlays, radius) = (position.sight.overlays, atlas.cell * 0.42);
    let rows = &position.rows;
    for cell in atlas.params.cells().filter(|&cell| game.colour_at(cell).is_none()) {
        painter.circle_filled(atlas.square(cell).center(), 1.3, theme::RAISED);
    }
    for (move_number, &cell) in (1..).zip(game.balls()) {
        let (square, colour) = (atlas.square(cell), game.params().rules().mover_of(move_number));
        painter.circle_filled(square.center(), radius, ink(painter, colour));
        if move_number > game.length() {
            let slash = vec2(radius, -radius) * 0.75;
            painter.line_segment(
                [square.center() - slash, square.center() + slash],
                Stroke::new(radius * 0.5, palette::BACKDROP),
            );
        }
        if overlays.numbers && atlas.cell >= SMALLEST_NUMBERED_CELL {
            number(painter, square, move_number, ink(painter, colour));
        } else if move_number == game.move_count() {
            painter.circle_stroke(
                square.center(),
                radius * 0.5,
                Stroke::new(1.5, ink(painter, colour).legible()),
            );
        }
    }
    for &row in rows {
        atlas.trace(painter, row, Stroke::new(2.0, palette::ACCENT));
        for cell in row.cells() {
            painter.circle_stroke(
                atlas.square(cell).center(),
                radius,
                Stroke::new(2.5, palette::ACCENT),
            );
        }
    }
    let threats: Vec<_> =
        game.threats().filter(|_| overlays.threats && game.win().is_none()).collect();
    for threat in threats {
        paint_threat(
            painter,
            atlas.square(threat.cell).center(),
            radius,
            threat.colour,
            threat.playable,
        );
    }
}

fn flat_marks(painter: &Painter, atlas: &Atlas, position: &Position) {
    for &row in position.tactic().iter().flat_map(|tactic| &tactic.threatened) {
        atlas.trace(painter, row, Stroke::new(2.0, palette::DANGER));
    }
    let is_legible = atlas.cell >= SMALLEST_NUMBERED_CELL;
    for (cell, badge) in position.badges().filter(|(_, badge)| is_legible || badge.is_best()) {
        badge.paint(painter, atlas.square(cell).shrink(0.04 * atlas.cell));
    }
    for (order, (cell, colour)) in (1..).zip(position.previewed()) {
        let (square, rim) = (atlas.square(cell), Stroke::new(1.5, palette::POINTER));
        painter.circle(square.center(), 0.44 * atlas.cell, ink(painter, colour), rim);
        number(painter, square, order, ink(painter, colour));
    }
}

fn number(painter: &Painter, square: Rect, number: usize, on: Rgb) {
    let digits = number.to_string();
    let size = square.width() * (0.74 - 0.1 * digits.len() as f32);
    Lettering::new(&digits, size, on.legible()).paint(
        painter,
        square.center(),
        Align2::CENTER_CENTER,
    );
}
