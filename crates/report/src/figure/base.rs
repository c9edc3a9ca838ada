//! The wooden base, with its grid, its labels and the shadows that fall on it.

use maud::{Markup, html};
use pegline_rules::pegs::Game;

use super::camera::{BALL_RADIUS, BASE_THICKNESS, Camera, Point, corners};
use super::paints::{Paint, Paints};
use crate::svg::{Px, SOFT_INK};

/// The outward direction and the shade of each side, in the order of [`corners`].
const SIDES: [([f64; 2], &str); 4] = [
    ([0.0, -1.0], "#ad8a58"),
    ([1.0, 0.0], "#927244"),
    ([0.0, 1.0], "#ad8a58"),
    ([-1.0, 0.0], "#927244"),
];

pub(super) fn draw(game: &Game, camera: &Camera, paints: &Paints) -> Markup {
    let [top, bottom] = [0.0, -BASE_THICKNESS].map(|z| corners(camera.half_base(), z));
    html! {
        g stroke-linejoin="round" {
            // Stacked outlines give a soft shadow that, unlike a blur, prints as vectors.
            @for spread in [4, 9, 15, 22] {
                polygon points=(points(camera, &bottom)) stroke="#1d2630" stroke-width=(spread)
                    opacity="0.035" {}
            }
            @for (side, (outward, shade)) in SIDES.into_iter().enumerate() {
                @if camera.faces(outward) {
                    @let next = (side + 1) % SIDES.len();
                    @let face = [top[side], top[next], bottom[next], bottom[side]];
                    polygon points=(points(camera, &face)) fill=(shade) stroke=(shade)
                        stroke-width="2" {}
                }
            }
            polygon points=(points(camera, &top)) fill=(paints.url(Paint::Wood)) stroke="#e3cba5"
                stroke-width="1.5" {}
        }
        (grid(camera))
        (empty_sockets(game, camera))
        (shadows(game, camera, paints))
        (labels(camera))
    }
}

/// Lines that lead the eye from each peg to its labels.
fn grid(camera: &Camera) -> Markup {
    let ([width, depth], [right, back]) = (camera.places(), camera.half_base());
    html! {
        g stroke="#8a6a3c" stroke-opacity="0.3" {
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
fn empty_sockets(game: &Game, camera: &Camera) -> Markup {
    html! {
        @for foot in game.params().removed_pegs().map(|peg| camera.on_peg(peg, 0.0)) {
            @let radius = 0.13 * foot.scale;
            ellipse.socket cx=(Px(foot.x)) cy=(Px(foot.y)) rx=(Px(radius))
                ry=(Px(radius * camera.flattening())) fill="#5b4426" stroke="#e3cba5" {}
        }
    }
}

fn shadows(game: &Game, camera: &Camera, paints: &Paints) -> Markup {
    html! {
        g fill=(paints.url(Paint::Shadow)) {
            @for peg in game.params().pegs() {
                @let foot = camera.on_peg(peg, 0.0);
                @let loaded = game.moves().any(|played| played == peg);
                @let radius = foot.scale * if loaded { 1.2 * BALL_RADIUS } else { 0.14 };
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
        let mut point = [0.0, 0.0, -BASE_THICKNESS];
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
                    @for coordinate in 0..camera.places()[axis] {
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
