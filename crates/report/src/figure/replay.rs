//! A game as the report's script needs it. Where each ball lands, who threatens and who wins are
//! all worked out here, so that the script knows no rule.

use std::collections::BTreeMap;

use pegline_lab::{Focus, Stretch};
use pegline_rules::pegs::{Cell, Colour, Game, Peg};
use serde_json::{Value, json};

use super::camera::{BALL_RADIUS, BASE_THICKNESS, Camera, DISTANCE};
use super::marks::Badge;
use super::{FigureMarks, FigureOptions, row_is_hidden};
use crate::{scores, shown_rows, verdict};

/// From one layer to the next when they are spread apart.
const SPREAD: f64 = 1.15;

/// The type `Replay` of `scripts/boards.js`.
pub(crate) fn replay(game: &Game, stretch: &Stretch, marks: &FigureMarks) -> Value {
    let (board, aids, moves) = (game.params(), stretch.aids, stretch.moves(game));
    let FigureOptions { yaw, pitch, size, .. } = FigureOptions::default();
    let camera = Camera::framing(board, yaw, pitch, size.map(f64::from));
    let rise = if aids.spread { SPREAD } else { 2.0 * BALL_RADIUS };
    let height = |z: usize| ((BALL_RADIUS + rise * z as f64) * 100.0).round() / 100.0;
    let foot = |peg: Peg| [camera.offset(0, peg.x()), camera.offset(1, peg.y())];
    let piece = |cell: Cell, colour: Colour| {
        let [x, y] = foot(cell.peg());
        let is_shown = aids.top_layer.is_none_or(|top| cell.z() < top.into());
        is_shown.then(|| json!([x, y, height(cell.z()), colour.index()]))
    };

    let shown = game.truncated(*moves.end());
    let balls =
        (1..).zip(shown.balls()).map(|(number, &cell)| piece(cell, board.rules().mover_of(number)));
    let positions = Vec::from_iter((0..=shown.move_count()).map(|count| game.truncated(count)));
    let threats = positions.iter().filter(|_| aids.threats).map(|position| {
        position.threats().filter_map(|it| piece(it.cell, it.colour)).collect::<Vec<_>>()
    });
    let place_of = |cell| shown.balls().iter().position(|&ball| ball == cell);
    let rows = positions[..=shown.length()].iter().filter_map(|position| {
        let rows = position.rows_to_show().into_iter();
        let rows = Vec::from_iter(rows.map(|it| Vec::from_iter(it.cells().filter_map(place_of))));
        (!rows.is_empty()).then(|| (position.move_count(), rows))
    });
    let badges = marks.badges(game).map(|Badge { peg, sign, is_square, half, fill }| {
        json!({"foot": foot(peg), "sign": sign, "proven": is_square, "size": half, "fill": fill})
    });
    json!({
        "sizes": {
            "ball": BALL_RADIUS,
            "base": camera.half_base(),
            "thickness": BASE_THICKNESS,
            "peg": height(board.height() - 1) + BALL_RADIUS + 0.03,
            "distance": DISTANCE * camera.reach(),
        },
        "lines": ([0, 1].map(|axis| {
            (0..camera.places()[axis]).map(|at| camera.offset(axis, at)).collect::<Vec<_>>()
        })),
        "pegs": board.pegs().map(foot).collect::<Vec<_>>(),
        "holes": board.removed_pegs().map(foot).collect::<Vec<_>>(),
        "balls": balls.collect::<Vec<_>>(),
        "threats": threats.collect::<Vec<_>>(),
        "better": marks.better(game).and_then(|cell| piece(cell, Colour::Black)),
        "values": badges.collect::<Vec<_>>(),
        "first": moves.start(),
        "end": shown.length(),
        "rows": rows.collect::<BTreeMap<_, _>>(),
        "scores": positions.iter().filter_map(Game::score).map(scores).collect::<Vec<_>>(),
        "verdict": standing(&shown),
        "camera": stretch.camera.unwrap_or([yaw, pitch, 1.0, 0.0, 0.0]),
        "focus": aids.focus == Focus::On || aids.focus == Focus::Auto && row_is_hidden(&shown),
        "numbers": aids.numbers,
    })
}

/// How a position stands, and by which row.
pub(crate) fn standing(position: &Game) -> String {
    let is_begun = position.move_count() > 0 && !position.is_over();
    let mut sentences = Vec::from_iter(is_begun.then(|| format!("Move {}", position.move_count())));
    sentences.push(verdict(position));
    sentences.extend(shown_rows(position));
    if position.moves_after_win() > 0 {
        sentences.push("Crossed balls came after the win".to_owned());
    }
    sentences.join(". ") + "."
}
