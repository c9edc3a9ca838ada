//! A game as the report's script needs it. Where each ball lands, who threatens and who wins are
//! all worked out here, so that the script knows no rule.

use std::collections::BTreeMap;

use pegline_lab::{GameSource, Stretch};
use pegline_rules::pegs::{Cell, Colour, Game, Peg};
use pegline_toy::{Materials, Outline, Ruler, Tint, Toy};
use serde_json::{Value, json};

use super::camera::{Camera, DISTANCE};
use super::marks::Badge;
use super::paints::{ball_shades, shaded};
use super::{FigureOptions, RowFocus, row_is_hidden};
use crate::{scores, shown_rows, verdict};

/// From one layer to the next when they are spread apart, in balls.
const SPREAD: f64 = 1.85;

/// A whole game for [`PAINTER_SCRIPT`](crate::PAINTER_SCRIPT).
pub fn drawing(game: &Game, toy: Toy) -> Value {
    let stretch = Stretch::whole(GameSource::Own(game.clone().into()));
    replay(game, &stretch, &FigureOptions { toy, ..FigureOptions::default() })
}

/// The type `Replay` of `scripts/painter.js`.
pub(crate) fn replay(game: &Game, stretch: &Stretch, options: &FigureOptions) -> Value {
    let (board, aids, moves) = (game.params(), stretch.aids, stretch.moves(game));
    let FigureOptions { yaw, pitch, size, marks, toy, beside, row_focus, .. } = options;
    let camera_of = |board| Camera::framing(board, options, size.map(f64::from));
    let (camera, short) = (camera_of(board), |length: f64| (length * 1000.0).round() / 1000.0);
    let rise = camera.rise() * if aids.spread { SPREAD } else { 1.0 };
    let height = |z: usize| short(camera.rise() / 2.0 + rise * z as f64);
    let tip = |it: &Camera| {
        short(it.peg_height() + (rise - it.rise()) * (it.peg_height() / it.rise()).floor())
    };
    let framed = beside.iter().flatten().copied().chain([board]).map(camera_of);
    let frame = framed.fold([0.0_f64; 2], |[reach, top], it| {
        let ([width, depth], [[end, out, _], _]) = (it.half_base(), it.ruler());
        let ruler = if beside.is_some() { end.hypot(out) } else { 0.0 };
        [reach.max(width.hypot(depth)).max(ruler), top.max(tip(&it))]
    });
    let (Materials { base, pegs, black, white }, Ruler { name, bands, .. }) =
        (toy.materials, toy.ruler());
    let shades = |tint: Tint, shares: &[f32]| {
        Vec::from_iter(shares.iter().map(|&it| shaded(tint, it).to_string()))
    };
    let has_grid = beside.is_none() && toy.sizes.outline == Outline::Rectangle;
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
            "ball": short(camera.ball_radius()),
            "rise": short(camera.rise()),
            "rod": short(camera.peg_width()),
            "base": camera.half_base().map(short),
            "thickness": short(camera.thickness()),
            "peg": tip(&camera),
            "distance": short(DISTANCE * camera.reach()),
            "frame": frame.map(short),
        },
        "paints": {
            "base": shades(base.tint, &[0.06, -0.16, -0.3, -0.58]),
            "pegs": shades(pegs.tint, &[-0.3, 0.0]),
            "balls": ([black, white].map(|it| ball_shades(it.tint).map(|shade| shade.to_string()))),
            "light": ([black, white].map(|it| it.tint.is_light())),
        },
        "rim": Vec::from_iter(camera.rim().into_iter().map(|point| point.map(short))),
        "ruler": beside.as_ref().map(|_| json!({"end": camera.ruler()[1].map(short), "name": name, "bands": bands})),
        "grid": has_grid,
        "lines": ([0, 1].map(|axis| Vec::from_iter(camera.ranks(axis).map(|at| (at + 1, camera.offset(axis, at)))))),
        "pegs": board.pegs().map(foot).collect::<Vec<_>>(),
        "holes": board.removed_pegs().filter(|_| has_grid).map(foot).collect::<Vec<_>>(),
        "balls": balls.collect::<Vec<_>>(),
        "threats": threats.collect::<Vec<_>>(),
        "better": marks.better(game).and_then(|cell| piece(cell, Colour::Black)),
        "values": badges.collect::<Vec<_>>(),
        "first": moves.start(),
        "end": shown.length(),
        "rows": rows.collect::<BTreeMap<_, _>>(),
        "scores": positions.iter().filter_map(Game::score).map(scores).collect::<Vec<_>>(),
        "verdict": standing(&shown),
        "camera": stretch.camera.unwrap_or([*yaw, *pitch, 1.0, 0.0, 0.0]),
        "focus": *row_focus == RowFocus::On || *row_focus == RowFocus::Auto && row_is_hidden(&shown, toy.sizes),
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
