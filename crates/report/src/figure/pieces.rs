//! The pegs, the balls and the winning rows.

use std::fmt::Display;

use maud::{Markup, html};
use pegline_rules::pegs::{Cell, Colour, Game, Peg, Row};
use pegline_toy::{Sizes, Toy};

use super::camera::{Camera, Spot};
use super::paints::{Paint, Paints, muted, shaded};
use super::{FigureOptions, RowFocus};
use crate::svg::{ACCENT, INK, Px};

const DEEP_ACCENT: &str = "#a86a00";
/// Under row focus, the opacity of a ball that hides the row.
const FADED: f64 = 0.15;
/// A ball is hidden by a nearer one whose centre comes within this many radii of its own.
const HIDING_DISTANCE: f64 = 1.3;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    Winning,
    /// Played after the win.
    Ignored,
}

struct Ball {
    cell: Cell,
    number: usize,
    colour: Colour,
    role: Role,
    spot: Spot,
    /// On the page.
    radius: f64,
}

impl Ball {
    fn hides(&self, other: &Self) -> bool {
        self.spot.depth < other.spot.depth
            && self.spot.distance_to(other.spot) < HIDING_DISTANCE * self.radius
    }
}

struct Painter<'a> {
    camera: &'a Camera,
    paints: &'a Paints<'a>,
    balls: Vec<Ball>,
    focused: bool,
}

/// Whether other balls cover a ball of the winning row, seen from the usual angle.
pub fn row_is_hidden(game: &Game, sizes: Sizes) -> bool {
    let options =
        FigureOptions { toy: Toy { sizes, ..Toy::default() }, ..FigureOptions::default() };
    let camera = Camera::framing(game.params(), &options, options.size.map(f64::from));
    hides_row(&balls_from_the_back(game, &camera))
}

pub(super) fn draw(
    game: &Game,
    options: &FigureOptions,
    camera: &Camera,
    paints: &Paints,
) -> Markup {
    let rows = &game.rows_to_show();
    let balls = balls_from_the_back(game, camera);
    let focused = match options.row_focus {
        RowFocus::Auto => hides_row(&balls),
        RowFocus::On => !rows.is_empty(),
        RowFocus::Off => false,
    };
    let painter = Painter { camera, paints, balls, focused };

    let mut pegs: Vec<Peg> = game.params().pegs().collect();
    pegs.sort_by(|&a, &b| camera.on_peg(b, 0.0).depth.total_cmp(&camera.on_peg(a, 0.0).depth));
    html! {
        g stroke-linecap="round" {
            @if focused { (paints.muted_definitions()) }
            @for peg in pegs { (painter.loaded_peg(peg)) }
            @if focused {
                @for &row in rows { (painter.glow(row)) }
                @for ball in painter.balls.iter().filter(|ball| ball.role == Role::Winning) {
                    (painter.ball(ball))
                }
            }
            @for &row in rows { (painter.links(row)) }
            @if options.move_numbers { (painter.numbers()) }
        }
    }
}

fn balls_from_the_back(game: &Game, camera: &Camera) -> Vec<Ball> {
    let rows = game.rows_to_show();
    let role = |number: usize, cell: Cell| {
        if number > game.length() {
            Role::Ignored
        } else if rows.iter().any(|row| row.contains(cell)) {
            Role::Winning
        } else {
            Role::Plain
        }
    };
    let ball = |(number, &cell)| Ball {
        cell,
        number,
        colour: game.params().rules().mover_of(number),
        role: role(number, cell),
        spot: camera.centre_of(cell),
        radius: camera.ball_radius() * camera.centre_of(cell).scale,
    };
    let mut balls: Vec<Ball> = (1..).zip(game.balls()).map(ball).collect();
    balls.sort_by(|a, b| b.spot.depth.total_cmp(&a.spot.depth));
    balls
}

fn hides_row(balls: &[Ball]) -> bool {
    let (row, others): (Vec<_>, Vec<_>) = balls.iter().partition(|ball| ball.role == Role::Winning);
    row.iter().any(|winner| others.iter().any(|other| other.hides(winner)))
}

impl Painter<'_> {
    fn loaded_peg(&self, peg: Peg) -> Markup {
        let balls = self.balls.iter().filter(|ball| ball.cell.peg() == peg);
        let stack_height = balls.clone().count() as f64 * self.camera.rise();
        html! {
            @for ball in balls.filter(|ball| !self.focused || ball.role != Role::Winning) { (self.ball(ball)) }
            @if stack_height < self.camera.peg_height() { (self.rod(peg, stack_height)) }
        }
    }

    /// The part of a peg above `height`, lit from the left.
    fn rod(&self, peg: Peg, height: f64) -> Markup {
        let ends = [height, self.camera.peg_height()].map(|z| self.camera.on_peg(peg, z));
        let (width, tint) =
            (self.camera.peg_width() * ends[0].scale, self.paints.materials.pegs.tint);
        let lit = ends.map(|end| Spot { x: end.x - 0.14 * width, ..end });
        html! { (stroke(ends, shaded(tint, -0.3), width)) (stroke(lit, tint, 0.45 * width)) }
    }

    fn ball(&self, ball: &Ball) -> Markup {
        let (radius, tint) = (ball.radius, self.paints.materials.balls(ball.colour).tint);
        let (paints, rim) = match shaded(tint, -0.55) {
            rim if self.focused && ball.role != Role::Winning => {
                ([Paint::MutedBlack, Paint::MutedWhite], muted(rim))
            }
            rim => ([Paint::BlackBall, Paint::WhiteBall], rim),
        };
        let (paint, rim) = (paints[ball.colour.index()], rim.to_string());
        let (rim, rim_width) = match ball.role {
            Role::Winning => (ACCENT.to_owned(), 0.17 * radius),
            Role::Plain => (rim, 0.8),
            Role::Ignored => (rim, 0.06 * radius),
        };
        let ignored = ball.role == Role::Ignored;
        let Spot { x, y, .. } = ball.spot;
        html! {
            g class=[ignored.then_some("ignored")] opacity=[self.is_faded(ball).then_some(FADED)] {
                circle cx=(Px(x)) cy=(Px(y)) r=(Px(radius)) fill=(self.paints.url(paint))
                    fill-opacity=[ignored.then_some(0.5)] stroke=(rim) stroke-width=(Px(rim_width))
                    stroke-dasharray=[ignored.then_some(Px(0.2 * radius))] {}
                @if ignored { (cross(ball.spot, 0.42 * radius)) }
            }
        }
    }

    /// Painted last, so that no peg crosses one.
    fn numbers(&self) -> Markup {
        let solid = self.balls.iter().filter(|ball| !self.is_faded(ball));
        let in_sight = |ball: &&Ball| !solid.clone().any(|other| other.hides(ball));
        html! {
            @for ball in solid.clone().filter(|ball| ball.role != Role::Ignored).filter(in_sight) {
                @let size = ball.radius * if ball.number < 100 { 0.95 } else { 0.75 };
                text x=(Px(ball.spot.x)) y=(Px(ball.spot.y + 0.36 * size)) font-size=(Px(size))
                    font-weight="600" fill=(if self.paints.materials.balls(ball.colour).tint.is_light() { INK } else { "#ffffff" }) { (ball.number) }
            }
        }
    }

    fn is_faded(&self, ball: &Ball) -> bool {
        let mut row = self.balls.iter().filter(|it| it.role == Role::Winning);
        self.focused && ball.role != Role::Winning && row.any(|winner| ball.hides(winner))
    }

    fn glow(&self, row: Row) -> Markup {
        let ends = row.ends().map(|cell| self.camera.centre_of(cell));
        let diameter = self.camera.ball_radius() * (ends[0].scale + ends[1].scale);
        html! { g.glow opacity="0.4" { (stroke(ends, ACCENT, 1.55 * diameter)) } }
    }

    /// A bar from each ball of the row to the next, which leaves their faces clear.
    fn links(&self, row: Row) -> Markup {
        let spots: Vec<Spot> = row.cells().map(|cell| self.camera.centre_of(cell)).collect();
        html! {
            @for (&from, &to) in spots.iter().zip(&spots[1..]) {
                @let inset = 0.8 * self.camera.ball_radius() * from.scale / from.distance_to(to);
                @if inset < 0.36 {
                    @let ends = [inset, 1.0 - inset].map(|share| Spot {
                        x: from.x + share * (to.x - from.x),
                        y: from.y + share * (to.y - from.y),
                        ..from
                    });
                    (stroke(ends, DEEP_ACCENT, 0.1 * from.scale + 1.5))
                    (stroke(ends, ACCENT, 0.1 * from.scale))
                }
            }
        }
    }
}

fn cross(centre: Spot, arm: f64) -> Markup {
    let corner = |x: f64, y: f64| Spot { x: centre.x + x * arm, y: centre.y + y * arm, ..centre };
    html! {
        @for y in [-1.0, 1.0] { (stroke([corner(-1.0, y), corner(1.0, -y)], "#b3261e", 0.36 * arm)) }
    }
}

fn stroke([from, to]: [Spot; 2], colour: impl Display, width: f64) -> Markup {
    html! {
        line x1=(Px(from.x)) y1=(Px(from.y)) x2=(Px(to.x)) y2=(Px(to.y)) stroke=(colour)
            stroke-width=(Px(width)) {}
    }
}
