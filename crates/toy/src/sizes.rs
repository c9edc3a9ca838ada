//! The toy's measures, what follows from them, and which can be built.

use std::ops::RangeInclusive;

use glam::Vec2;
use pegline_rules::pegs::{Params, Peg};
use serde::{Deserialize, Serialize};

use crate::{Length, Outline, Toy};

/// A wider hole would leave a ring, not a ball.
const WIDEST_HOLE: f64 = 0.7;
const THINNEST_PEG: f64 = 0.04;
/// No pitch, margin or thickness is more than so many balls.
const MOST_BALLS_LONG: f64 = 10.0;
/// The least by which a hole is wider than its peg.
const HAIR: Length = Length::mm(0.01);
/// A hole's mouth is eased, and has a flat rim to stand on. Both are shares of the ball.
const CHAMFER: f64 = 0.02;
const LAND: f64 = 0.03;

/// The measures of the parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    /// A ball's diameter.
    pub ball: Length,
    /// That of the hole through it.
    pub hole: Length,
    /// From the middle of one peg to that of the next.
    pub pitch: Length,
    /// A peg's diameter.
    pub peg: Length,
    /// From the outer balls to the edge of the base.
    pub margin: Length,
    /// That of the base.
    pub thickness: Length,
    /// The shape of the base.
    pub outline: Outline,
}

/// One of the lengths of [`Sizes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the field of its name")]
pub enum Dimension {
    Ball,
    Hole,
    Pitch,
    Peg,
    Margin,
    Thickness,
}

/// Why a toy cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SizeError {
    #[error("balls of {ball} would overlap on pegs with a pitch of {pitch}")]
    Overlap { ball: Length, pitch: Length },
    #[error("a hole of {hole} will not slide down a peg of {peg}: the hole must be the wider")]
    TightHole { hole: Length, peg: Length },
    #[error("a hole of {hole} leaves too little of a ball of {ball}: it may be {most} at most")]
    WideHole { hole: Length, ball: Length, most: Length },
    #[error("the {} must be from {least} to {most}, not {given}", dimension.name())]
    Range { dimension: Dimension, given: Length, least: Length, most: Length },
    #[error("the balls of each colour must be from 1 to {most}, not {0}", most = Toy::MOST_BALLS)]
    Balls(u16),
}

impl Dimension {
    /// The ball first, since the limits of the others follow it.
    pub const ALL: [Self; 6] =
        [Self::Ball, Self::Hole, Self::Peg, Self::Pitch, Self::Margin, Self::Thickness];

    /// The name of its field, and of its option.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Hole => "hole",
            Self::Pitch => "pitch",
            Self::Peg => "peg",
            Self::Margin => "margin",
            Self::Thickness => "thickness",
        }
    }

    /// As a sentence has it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ball => "ball's diameter",
            Self::Hole => "ball's hole",
            Self::Pitch => "pegs' pitch",
            Self::Peg => "peg's thickness",
            Self::Margin => "base's margin",
            Self::Thickness => "base's thickness",
        }
    }

    /// Its field.
    pub const fn of(self, sizes: &mut Sizes) -> &mut Length {
        match self {
            Self::Ball => &mut sizes.ball,
            Self::Hole => &mut sizes.hole,
            Self::Pitch => &mut sizes.pitch,
            Self::Peg => &mut sizes.peg,
            Self::Margin => &mut sizes.margin,
            Self::Thickness => &mut sizes.thickness,
        }
    }
}

/// A toy for a table, with room for a finger between two stacks.
impl Default for Sizes {
    fn default() -> Self {
        let [ball, hole, pitch, peg, margin, thickness] =
            [20.0, 5.0, 30.0, 4.0, 10.0, 12.0].map(Length::mm);
        Self { ball, hole, pitch, peg, margin, thickness, outline: Outline::Rectangle }
    }
}

impl Sizes {
    /// A ball that falls through a hole of 1.75 inches is a small ball: 16 CFR 1117.2(b) and
    /// 1500.19(a)(2).
    pub const SMALL_BALL_GAUGE: Length = Length::mm(44.45);

    /// Says why they cannot be built.
    pub fn check(mut self) -> Result<(), SizeError> {
        let Self { ball, hole, pitch, peg, .. } = self;
        let mut within = |dimension: Dimension| {
            let (given, (least, most)) =
                (*dimension.of(&mut self), limits(dimension, ball).into_inner());
            let error = SizeError::Range { dimension, given, least, most };
            (least..=most).contains(&given).then_some(()).ok_or(error)
        };
        within(Dimension::Ball)?;
        let most = ball * WIDEST_HOLE;
        if pitch < ball {
            Err(SizeError::Overlap { ball, pitch })
        } else if hole <= peg {
            Err(SizeError::TightHole { hole, peg })
        } else if hole > most {
            Err(SizeError::WideHole { hole, ball, most })
        } else {
            Dimension::ALL.into_iter().try_for_each(within)
        }
    }

    /// With another ball, and all else in proportion.
    pub fn scaled_to(mut self, ball: Length) -> Self {
        let factor = ball.as_mm() / self.ball.as_mm();
        for dimension in Dimension::ALL {
            let (length, (least, most)) =
                (dimension.of(&mut self), limits(dimension, ball).into_inner());
            let scaled = Length::mm((100.0 * factor * length.as_mm()).round() / 100.0);
            *length = scaled.min(most).max(least);
        }
        Self { ball, peg: self.peg.min(self.hole - HAIR), ..self }
    }

    /// The width and the depth of the base.
    pub fn base(self, board: Params) -> [Length; 2] {
        let [from, to] = self.outline.span(board);
        [0, 1]
            .map(|axis| self.pitch * (to[axis] - from[axis]) as f64 + self.ball + self.margin * 2.0)
    }

    /// The width, depth and height of the toy, with its pegs full.
    pub fn whole(self, board: Params) -> [Length; 3] {
        let [width, depth] = self.base(board);
        [width, depth, self.thickness + self.rise() * board.height() as f64]
    }

    /// The most by which a hole can be widened, and leave its ball a rim to stand on.
    pub(crate) fn most_clearance(self) -> Length {
        self.ball * (1.8 * LAND)
    }

    /// The height of one ball in a stack. Its hole makes it less than its diameter.
    pub fn rise(self) -> Length {
        let flat = self.mouth() + self.ball * (2.0 * LAND);
        let [ball, flat] = [self.ball, flat].map(Length::as_mm);
        // Rounding down keeps the flat whole.
        Length::mm((10.0 * (ball * ball - flat * flat).sqrt()).floor() / 10.0)
    }

    /// How far a peg stands above the base. It ends just inside its last ball, so no more will
    /// stay on.
    pub fn peg_height(self, board: Params) -> Length {
        in_tenths(self.rise() * (board.height() as f64 - 0.08))
    }

    /// The radius with which a peg's tip is rounded.
    pub fn peg_nose(self) -> Length {
        self.peg * 0.35
    }

    /// How far a peg goes into the base.
    pub fn socket_depth(self) -> Length {
        in_tenths(self.thickness * (2.0 / 3.0))
    }

    /// The whole length of a peg.
    pub fn peg_length(self, board: Params) -> Length {
        self.peg_height(board) + self.socket_depth()
    }

    /// Where a peg stands, as X and Z.
    pub fn foot(self, board: Params, peg: Peg) -> Vec2 {
        self.place(board, [peg.x(), peg.y()])
    }

    /// The diameter of a hole at its mouth.
    pub fn mouth(self) -> Length {
        self.hole + self.ball * (2.0 * CHAMFER)
    }

    /// The same for any x and y, whether a peg stands there or not.
    pub fn place(self, board: Params, [x, y]: [usize; 2]) -> Vec2 {
        let [from, to] = self.outline.span(board).map(|[x, y]| Vec2::new(x as f32, y as f32));
        (Vec2::new(x as f32, y as f32) - from.midpoint(to))
            * Vec2::new(1.0, -1.0)
            * self.pitch.as_f32()
    }
}

fn limits(dimension: Dimension, ball: Length) -> RangeInclusive<Length> {
    let longest = ball * MOST_BALLS_LONG;
    match dimension {
        Dimension::Ball => Length::mm(2.0)..=Length::mm(500.0),
        Dimension::Hole => ball * THINNEST_PEG + HAIR..=ball * WIDEST_HOLE,
        Dimension::Peg => ball * THINNEST_PEG..=ball * WIDEST_HOLE,
        Dimension::Pitch => ball..=longest,
        Dimension::Margin => Length::default()..=longest,
        Dimension::Thickness => ball * 0.1..=longest,
    }
}

fn in_tenths(length: Length) -> Length {
    Length::mm((10.0 * length.as_mm()).round() / 10.0)
}
