//! What the engine says of a position: a better move, and the worth of every move.

use maud::{Markup, html};
use pegline_rules::counted;
use pegline_rules::pegs::{Cell, Game, Peg};
use serde::{Deserialize, Serialize};

use super::Prominence;
use super::camera::Camera;
use crate::svg::{INK, Px};

const BEST: &str = "#12804a";
const LOST: &str = "#7e4740";
const OTHER: &str = "#2f5678";
/// Half a badge's width.
const BADGE: f64 = 0.25;

/// What a move is worth to the player who makes it. All but a chance are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Worth {
    /// Within so many moves of both players, this one included.
    Win(usize),
    /// Likewise.
    Loss(usize),
    /// With best play.
    Draw,
    /// In percent, with a draw as half a win.
    Chance(u8),
}

/// The part of a slide's [marks](pegline_lab::Stretch::marks) that a figure draws.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct FigureMarks {
    advice: Option<Advice>,
    /// Best first.
    values: Vec<(Place, Worth)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
struct Advice {
    better: Place,
    /// How many moves come before it.
    after: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
struct Place {
    x: usize,
    y: usize,
}

pub(super) struct Badge {
    pub(super) peg: Peg,
    pub(super) sign: String,
    pub(super) is_square: bool,
    /// Half its width.
    pub(super) half: f64,
    pub(super) fill: &'static str,
}

impl Worth {
    /// How to read the badges.
    pub const LEGEND: &str = "Round: estimated chance in %. Square: proven. Dot: loses";

    /// Whether it is no estimate.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// From 0 for a loss to 1 for a win.
    pub fn score(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Chance(percent) => f32::from(percent) / 100.0,
        }
    }

    /// As short as a badge needs it.
    pub fn sign(self) -> String {
        match self {
            Self::Win(moves) => format!("W{moves}"),
            Self::Loss(moves) => format!("L{moves}"),
            Self::Draw => "=".to_owned(),
            Self::Chance(percent) => percent.to_string(),
        }
    }

    /// To follow the name of a move.
    pub fn in_brief(self) -> String {
        match self {
            Self::Win(1) => "wins at once".to_owned(),
            Self::Win(moves) => format!("wins within {}", counted(moves, "move")),
            Self::Loss(moves) => format!("loses within {}", counted(moves, "move")),
            Self::Draw => "draws".to_owned(),
            Self::Chance(percent) => format!("has a {percent}% chance"),
        }
    }

    /// The same, saying whether it is proven.
    pub fn in_words(self) -> String {
        format!("{} ({})", self.in_brief(), if self.is_proven() { "proven" } else { "estimated" })
    }
}

impl FigureMarks {
    /// Where the better ball would have landed.
    pub(super) fn better(&self, game: &Game) -> Option<Cell> {
        let Advice { better, after } = self.advice?;
        game.truncated(after).landing(game.params().peg(better.x, better.y)?).ok()
    }

    pub(super) fn badges(&self, game: &Game) -> impl Iterator<Item = Badge> {
        self.values.iter().enumerate().filter_map(|(rank, &(Place { x, y }, worth))| {
            let prominence = Prominence::of(rank, &self.values);
            Some(Badge {
                peg: game.params().peg(x, y)?,
                sign: prominence.sign(worth),
                is_square: worth.is_proven(),
                half: BADGE * f64::from(prominence.scale()),
                fill: match prominence {
                    Prominence::Best => BEST,
                    Prominence::Close | Prominence::Behind => OTHER,
                    Prominence::Lost => LOST,
                },
            })
        })
    }

    pub(crate) fn legend(&self) -> Option<&'static str> {
        self.values.first().map(|_| Worth::LEGEND)
    }

    /// The best comes last, to lie on top, and is larger.
    pub(super) fn draw(&self, game: &Game, camera: &Camera) -> Markup {
        let badges = Vec::from_iter(self.badges(game)).into_iter().rev().map(|badge| {
            let Badge { peg, sign, is_square, half, fill } = badge;
            let spot = camera.on_peg(peg, camera.peg_height());
            let half = spot.scale * half;
            html! {
                rect x=(Px(spot.x - half)) y=(Px(spot.y - half)) width=(Px(2.0 * half)) height=(Px(2.0 * half))
                    rx=[(!is_square).then_some(Px(half))] fill=(fill) stroke=(INK) {}
                text x=(Px(spot.x)) y=(Px(spot.y + 0.33 * half)) font-size=(Px(0.9 * half))
                    font-weight="600" fill="#fff" { (sign) }
            }
        });
        html! {
            @if let Some(spot) = self.better(game).map(|cell| camera.centre_of(cell)) {
                circle cx=(Px(spot.x)) cy=(Px(spot.y)) r=(Px(camera.ball_radius() * spot.scale)) fill="none"
                    stroke=(BEST) stroke-width=(Px(0.08 * spot.scale)) {}
            }
            @for badge in badges { (badge) }
        }
    }
}
