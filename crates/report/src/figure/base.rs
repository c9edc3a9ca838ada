//! The base, with its grid, its labels or its ruler, and the shadows that fall on it.

use maud::{Markup, html};
use pegline_rules::pegs::Game;
use pegline_toy::{Outline, Ruler, Tint};

use super::FigureOptions;
use super::camera::{Camera, Point};
use super::paints::{Paint, Paints, shaded};
use crate::svg::{INK, Px, SOFT_INK};

pub(super) fn draw(
    game: &Game,
    options: &FigureOptions,
    camera: &Camera,
    paints: &Paints,
) -> Markup {
    let (rim, tint) = (camera.rim(), paints.materials.base.tint);
    let [top, bottom] =
        [0.0, -camera.thickness()].map(|z| Vec::from_iter(rim.iter().map(|&[x, y]| [x, y, z])));
    let outward = |[from, to]: [usize; 2]| {
        let [x, y] = [rim[to][1] - rim[from][1], rim[from][0] - rim[to][0]];
        [x / x.hypot(y), y / x.hypot(y)]
    };
    let sides = (0..rim.len()).map(|from| [from, (from + 1) % rim.len()]);
    let mut sides = Vec::from_iter(sides.filter(|&side| camera.faces(rim[side[0]], outward(side))));
    let depth = |side: &[usize; 2]| side.iter().map(|&it| camera.see(top[it]).depth).sum::<f64>();
    sides.sort_by(|a, b| depth(b).total_cmp(&depth(a)));
    html! {
        g stroke-linejoin="round" {
            // Stacked outlines give a soft shadow that, unlike a blur, prints as vectors.
            @for spread in [4, 9, 15, 22] {
                polygon points=(points(camera, &bottom)) stroke="#1d2630" stroke-width=(spread)
                    opacity="0.035" {}
            }
            @for side @ [from, to] in sides {
                @let shade = shaded(tint, -0.16 - 0.14 * outward(side)[0].abs() as f32);
                polygon points=(points(camera, &[top[from], top[to], bottom[to], bottom[from]]))
                    fill=(shade) stroke=(shade) {}
            }
            polygon points=(points(camera, &top)) fill=(paints.url(Paint::Base))
                stroke=(shaded(tint, 0.3)) stroke-width="1.5" {}
        }
        @if options.toy.sizes.outline == Outline::Rectangle && options.beside.is_none() {
            (grid(camera, tint))
            (empty_sockets(game, camera, tint))
        }
        (shadows(game, camera, paints))
        @if options.beside.is_some() { (ruler(camera, options.toy.ruler())) } @else { (labels(camera)) }
    }
}

fn ruler(camera: &Camera, Ruler { name, bands, .. }: Ruler) -> Markup {
    let [[left, y, z], [right, ..]] = camera.ruler();
    let width = 0.4 * camera.ball_radius();
    let middle = camera.see([0.0, y - width, z]);
    html! {
        g.ruler stroke=(INK) stroke-width="0.6" {
            @for band in 0..bands {
                @let [from, to] = [band, band + 1].map(|it| left + (right - left) * it as f64 / bands as f64);
                @let corners = [[from, y - width, z], [to, y - width, z], [to, y + width, z], [from, y + width, z]];
                polygon points=(points(camera, &corners)) fill=([INK, "#fff"][band % 2]) {}
            }
        }
        text x=(Px(middle.x - 20.0)) y=(Px(middle.y + 34.0)) font-size="28" fill=(INK) { (name) }
    }
}

/// Lines that lead the eye from each peg to its labels.
fn grid(camera: &Camera, base: Tint) -> Markup {
    let ([width, depth], [right, back]) = (camera.places(), camera.half_base());
    html! {
        g stroke=(shaded(base, -0.35)) stroke-opacity="0.3" {
            @for coordinate in 0..width.max(depth) {
                @let [x, y] = [0, 1].map(|axis| camera.offset(axis, coordinate));
                @if coordinate < width {
                    polyline points=(points(camera, &[[x, -back, 0.0], [x, back, 0.0]])) {}
                }
                @if coordinate < depth {
                    polyline points=(points(camera, &[[-right, y, 0.0], [right, y, 0.0]])) {}
                }
            }
        }
    }
}

/// A hole for each removed peg, so that it is seen to be gone and not just hidden.
fn empty_sockets(game: &Game, camera: &Camera, base: Tint) -> Markup {
    html! {
        @for foot in game.params().removed_pegs().map(|peg| camera.on_peg(peg, 0.0)) {
            @let radius = 0.13 * foot.scale;
            ellipse.socket cx=(Px(foot.x)) cy=(Px(foot.y)) rx=(Px(radius))
                ry=(Px(radius * camera.flattening())) fill=(shaded(base, -0.58)) stroke=(shaded(base, 0.3)) {}
        }
    }
}

fn shadows(game: &Game, camera: &Camera, paints: &Paints) -> Markup {
    html! {
        g fill=(paints.url(Paint::Shadow)) {
            @for peg in game.params().pegs() {
                @let foot = camera.on_peg(peg, 0.0);
                @let loaded = game.moves().any(|played| played == peg);
                @let radius = foot.scale * if loaded { 1.2 * camera.ball_radius() } else { 0.14 };
                ellipse cx=(Px(foot.x)) cy=(Px(foot.y)) rx=(Px(radius))
                    ry=(Px(radius * camera.flattening())) {}
            }
        }
    }
}

/// Numbers along the two edges nearest the viewer, each set followed by its axis's name.
fn labels(camera: &Camera) -> Markup {
    let towards = camera.towards_viewer();
    let place = |axis: usize, along: f64, out: f64| {
        let mut point = [0.0, 0.0, -camera.thickness()];
        point[axis] = along;
        point[1 - axis] = (camera.half_base()[1 - axis] + out).copysign(towards[1 - axis]);
        camera.see(point)
    };
    // The same gap on the page, whatever the board's size and however its edge is foreshortened.
    let gap = |axis: usize| {
        let unit = place(axis, 0.0, 0.0).distance_to(place(axis, 0.0, 1.0));
        (24.0 / unit).min(0.9)
    };
    html! {
        g fill=(SOFT_INK) font-size="18" {
            @for (axis, name) in ["x", "y"].into_iter().enumerate() {
                @let spot = |along: f64| place(axis, along, gap(axis));
                // Seen end on, the numbers would fall on each other.
                @if camera.places()[axis] > 1 && spot(0.0).distance_to(spot(1.0)) > 17.0 {
                    @for coordinate in camera.ranks(axis) {
                        @let spot = spot(camera.offset(axis, coordinate));
                        text x=(Px(spot.x)) y=(Px(spot.y + 6.0)) { (coordinate + 1) }
                    }
                    @let spot = place(axis, 0.0, 2.2 * gap(axis));
                    text x=(Px(spot.x)) y=(Px(spot.y + 6.0)) font-size="20" font-style="italic"
                        font-weight="600" { (name) }
                }
            }
        }
    }
}

fn points(camera: &Camera, outline: &[Point]) -> String {
    let spots = outline.iter().map(|&point| camera.see(point));
    spots.map(|spot| format!("{},{}", Px(spot.x), Px(spot.y))).collect::<Vec<_>>().join(" ")
}
