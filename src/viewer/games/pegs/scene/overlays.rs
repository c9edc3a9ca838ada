//! What is drawn over the game to explain it.

use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Colour, Threat};

use super::tableau::Tableau;
use crate::viewer::games::pegs::census::Census;
use crate::viewer::palette;
use crate::viewer::render::{BALL, Finish, Part, Pose, Shape, sized};

/// The side of the heat map's cube in `cell`.
pub(super) fn heat_cube(tableau: &Tableau, cell: Cell) -> f32 {
    let level = Census::of(tableau.layout.params).level(cell);
    (0.16 + 0.4 * level) * tableau.sight.view.heat() * tableau.layout.presence(cell.z())
}

pub(super) fn heat_map(tableau: &Tableau, pose: &mut Pose) {
    let view = tableau.sight.view;
    if view.heat() == 0.0 {
        return;
    }
    let census = Census::of(tableau.layout.params);
    for cell in tableau.layout.params.cells() {
        let at = sized(tableau.layout.centre(cell), Vec3::splat(heat_cube(tableau, cell)));
        pose.solid(
            Part::solid("heat"),
            Shape::Cube,
            at,
            palette::heat(census.level(cell)),
            Finish::MATTE,
        );
    }
    if let Some(cell) = tableau.position.pointed_cell() {
        for row in census.rows_through(cell) {
            let ends = row.ends().map(|end| tableau.layout.centre(end));
            pose.rod(Part::MARK, ends, 0.07, palette::ACCENT, Finish::FLAT);
        }
    }
}

/// Black's are diamonds and White's are cubes. One that can be played now is large and ringed.
pub(super) fn threats(tableau: &Tableau, pose: &mut Pose) {
    if !tableau.sight.overlays.threats || tableau.position.landed.win().is_some() {
        return;
    }
    let threats: Vec<Threat> = tableau.position.landed.threats().collect();
    for &Threat { cell, colour, playable } in &threats {
        let (shape, size, side) = match colour {
            Colour::Black => (Shape::Diamond, 0.72, Vec3::NEG_X),
            Colour::White => (Shape::Cube, 0.4, Vec3::X),
        };
        let shared = threats.iter().any(|other| other.cell == cell && other.colour != colour);
        let (shift, shrink) = if shared { (0.22, 0.75) } else { (0.0, 1.0) };
        let centre = tableau.layout.centre(cell);
        let size = size * shrink * tableau.presence(cell) * if playable { 1.0 } else { 0.72 };
        let at = sized(centre + pose.lens.rotation * side * shift, Vec3::splat(size));
        pose.solid(Part::solid("threat"), shape, at, tableau.ink(colour), Finish::GLOSSY);
        if playable {
            pose.encircle(centre, BALL * 0.9 * tableau.presence(cell), palette::DANGER);
        }
    }
}

/// A ring on the cell pointed at, and a preview of the ball that a click would drop.
pub(super) fn pointer(tableau: &Tableau, pose: &mut Pose) {
    let preview = tableau.position.preview();
    let is_sketched = |cell| tableau.position.previewed().any(|(sketched, _)| sketched == cell);
    if let Some((cell, colour)) = preview.filter(|&(cell, _)| !is_sketched(cell)) {
        let ghost = tableau.ink(colour).mix(palette::POINTER, 0.3);
        pose.ball(Part::MARK, tableau.layout.centre(cell), BALL * 0.8, ghost, Finish::GLOSSY);
        pose.encircle(tableau.layout.centre(cell), BALL * 0.8, palette::POINTER);
    }
    if let Some(cell) = tableau.position.touched_cell()
        && preview.is_none_or(|(landing, _)| landing != cell)
    {
        pose.encircle(tableau.layout.centre(cell), BALL, palette::POINTER);
    }
}
