//! The pegs, the balls and the winning rows.

use maud::{Markup, html};
use pegline_rules::pegs::{Cell, Colour, Game, Peg, Row};

use super::camera::{BALL_RADIUS, Camera, Spot};
use super::paints::{Paint, Paints};
use super::{FigureOptions, RowFocus};
use crate::svg::{ACCENT, INK, Px};

const PEG_WIDTH: f64 = 0.06;
const DEEP_ACCENT: &str = "#a86a00";
/// The size of a ball that makes way for the row.
const SHRUNK: f64 = 0.5;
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
}

impl Ball {
    fn radius(&self) -> f64 {
        BALL_RADIUS * self.spot.scale
    }

    fn hides(&self, other: &Self) -> bool {
        self.spot.depth < other.spot.depth
            && self.spot.distance_to(other.spot) < HIDING_DISTANCE * self.radius()
    }
}

struct Painter<'a> {
    camera: &'a Camera,
    paints: &'a Paints<'a>,
    balls: Vec<Ball>,
    focused: bool,
}

/// Whether other balls cover a ball of the winning row, seen from the usual angle.
pub fn row_is_hidden(game: &Game) -> bool {
    let FigureOptions { size, yaw, pitch, .. } = FigureOptions::default();
    let camera = Camera::framing(game.params(), yaw, pitch, size.map(f64::from));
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
        let stack_height = balls.clone().count() as f64 * 2.0 * BALL_RADIUS;
        html! {
            @if self.focused {
                g opacity="0.3" { (self.rod(peg, 0.0, PEG_WIDTH / 2.0)) }
                @for ball in balls.filter(|ball| ball.role != Role::Winning) { (self.ball(ball)) }
            } @else {
                @for ball in balls { (self.ball(ball)) }
                (self.rod(peg, stack_height, PEG_WIDTH))
            }
        }
    }

    /// The part of a peg above `height`, lit from the left.
    fn rod(&self, peg: Peg, height: f64, width: f64) -> Markup {
        let ends = [height, self.camera.peg_height()].map(|z| self.camera.on_peg(peg, z));
        let width = width * ends[0].scale;
        let lit = ends.map(|end| Spot { x: end.x - 0.14 * width, ..end });
        html! { (stroke(ends, "#8f7147", width)) (stroke(lit, "#d8bd92", 0.45 * width)) }
    }

    fn ball(&self, ball: &Ball) -> Markup {
        let shrunk = self.is_shrunk(ball);
        let radius = ball.radius() * if shrunk { SHRUNK } else { 1.0 };
        let (paint, rim) = match ball.colour {
            Colour::Black => (Paint::BlackBall, "#0a0c0f"),
            Colour::White => (Paint::WhiteBall, "#6f7378"),
        };
        let (rim, rim_width) = match ball.role {
            Role::Winning => (ACCENT, 0.17 * radius),
            Role::Plain => (rim, 0.8),
            Role::Ignored => (rim, 0.06 * radius),
        };
        let ignored = ball.role == Role::Ignored;
        let Spot { x, y, .. } = ball.spot;
        html! {
            g class=[ignored.then_some("ignored")] opacity=[shrunk.then_some(0.5)] {
                circle cx=(Px(x)) cy=(Px(y)) r=(Px(radius)) fill=(self.paints.url(paint))
                    fill-opacity=[ignored.then_some(0.5)] stroke=(rim) stroke-width=(Px(rim_width))
                    stroke-dasharray=[ignored.then_some(Px(0.2 * radius))] {}
                @if ignored { (cross(ball.spot, 0.42 * radius)) }
            }
        }
    }

    /// Painted last, so that no peg crosses one.
    fn numbers(&self) -> Markup {
        let full_size = self.balls.iter().filter(|ball| !self.is_shrunk(ball));
        let in_sight = |ball: &&Ball| !full_size.clone().any(|other| other.hides(ball));
        html! {
            @for ball in full_size.clone().filter(|ball| ball.role != Role::Ignored).filter(in_sight) {
                @let size = ball.radius() * if ball.number < 100 { 0.95 } else { 0.75 };
                text x=(Px(ball.spot.x)) y=(Px(ball.spot.y + 0.36 * size)) font-size=(Px(size))
                    font-weight="600" fill=(["#ffffff", INK][ball.colour.index()]) { (ball.number) }
            }
        }
    }

    fn is_shrunk(&self, ball: &Ball) -> bool {
        self.focused && ball.role != Role::Winning
    }

    fn glow(&self, row: Row) -> Markup {
        let ends = row.ends().map(|cell| self.camera.centre_of(cell));
        let diameter = BALL_RADIUS * (ends[0].scale + ends[1].scale);
        html! { g.glow opacity="0.4" { (stroke(ends, ACCENT, 1.55 * diameter)) } }
    }

    /// A bar from each ball of the row to the next, which leaves their faces clear.
    fn links(&self, row: Row) -> Markup {
        let spots: Vec<Spot> = row.cells().map(|cell| self.camera.centre_of(cell)).collect();
        html! {
            @for (&from, &to) in spots.iter().zip(&spots[1..]) {
                @let inset = 0.8 * BALL_RADIUS * from.scale / from.distance_to(to);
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

fn stroke([from, to]: [Spot; 2], colour: &str, width: f64) -> Markup {
    html! {
        line x1=(Px(from.x)) y1=(Px(from.y)) x2=(Px(to.x)) y2=(Px(to.y)) stroke=(colour)
            stroke-width=(Px(width)) {}
    }
}
