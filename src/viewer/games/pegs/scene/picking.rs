//! What lies under the pointer. Pegs are thin, so they are given a generous outline.

use bevy::math::bounding::{Aabb3d, BoundingSphere, RayCast3d};
use bevy::prelude::*;

use super::balls::{Ball, shown_balls};
use super::marks::BADGE;
use super::overlays::heat_cube;
use super::tableau::Tableau;
use crate::viewer::stage::Spot;

const PEG_REACH: f32 = 0.2;

pub(super) fn pick(tableau: &Tableau, ray: Ray3d) -> Option<Spot> {
    let cast = RayCast3d::from_ray(ray, f32::MAX);
    let layout = tableau.layout;
    let through = |centre: Vec3, radius: f32| {
        (radius > 0.0).then(|| cast.sphere_intersection_at(&BoundingSphere::new(centre, radius)))?
    };
    if tableau.sight.overlays.heat {
        return nearest(layout.params.cells().map(|cell| {
            (through(layout.centre(cell), heat_cube(tableau, cell) * 0.75), cell.into())
        }));
    }

    let balls = shown_balls(tableau, ray.origin)
        .filter(Ball::is_solid)
        .map(|ball| (through(ball.centre, ball.diameter / 2.0), ball.cell.into()));
    let pegs = |reach: f32, height: fn(f32) -> f32| {
        let cast = &cast;
        let open =
            tableau.position.landed.free_pegs().filter(|_| !tableau.position.landed.is_over());
        open.map(move |peg| {
            let across = Vec3::new(reach, 0.0, reach);
            let top = layout.foot(peg).with_y(height(layout.tip(peg).y));
            let outline = Aabb3d::from_min_max(layout.foot(peg) - across, top + across);
            (cast.aabb_intersection_at(&outline), peg.into())
        })
    };
    let badges = tableau.position.badges().map(|(cell, _)| {
        (through(layout.tip(cell.peg()) + Vec3::Y * BADGE / 2.0, BADGE / 2.0), cell.peg().into())
    });
    // An exact hit comes first, so that one peg's outline never hides the peg behind it.
    let exact = nearest(balls.chain(pegs(layout.of(layout.sizes.peg) / 2.0, |tip| tip)));
    nearest(badges)
        .or(exact)
        .or_else(|| nearest(pegs(PEG_REACH, |tip| tip + PEG_REACH)))
        .or_else(|| nearest(pegs(layout.pitch() / 2.0, |_| 0.01)))
}

fn nearest(hits: impl Iterator<Item = (Option<f32>, Spot)>) -> Option<Spot> {
    let hits = hits.filter_map(|(distance, target)| distance.zip(Some(target)));
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}
