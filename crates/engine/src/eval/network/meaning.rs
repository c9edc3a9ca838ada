//! What a row of a board's network stands for, in terms that mean the same on every board.
//!
//! Colours and layers do not: whom a threat's parity favours depends on the height and the number of
//! pegs. So a side is known by whether it would *close*, or fill the last cell, and a cell by its
//! *depth* below the top. Following up gives the closer the cells at even depths.

use pegline_rules::pegs::{Colour, Params, PerBoard};

use super::{Lanes, Row, WIDTH, scale};
use crate::board::Slope;
use crate::score::UNIT;

/// Keeps every weight within what its integer can hold.
const LARGEST_WEIGHT: f32 = 1.98;

/// A family of traits, and up to seven small numbers that pick one of it.
pub(crate) type Trait = u64;

/// A line as seen from one of its gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sight {
    pub(super) slope: Slope,
    pub(super) owner: Colour,
    pub(super) missing: usize,
    pub(super) layer: usize,
    /// By how many layers the line's gaps reach below this one, and above it.
    pub(super) reach: [usize; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Meaning {
    /// All zeros, for a cell that is no gap of a begun line.
    Nothing,
    /// With the balls that its peg needs first.
    Gap(Sight, usize),
    /// For a mover, and a peg that holds so many balls: what is added to its sum.
    PegBias(Colour, usize),
    /// Likewise, what scales the clipped sum.
    PegGain(Colour, usize),
    HiddenBias(Colour),
    /// The hidden layer's weights for one input.
    Hidden(Colour, usize),
    Output(Colour),
    /// How a colour's linear weights in a layer differ from the untuned ones, a lane to each term.
    Linear(Colour, usize),
}

impl Meaning {
    /// Those that most boards share come first.
    pub(crate) fn traits(self, params: Params) -> Vec<Trait> {
        let (m, height, pegs) = (params.m(), params.height(), params.peg_count());
        let closes = |it| usize::from(params.rules().mover_of(params.cell_count()) == it);
        let depth = |layer: usize| height - 1 - layer;
        let size = (pegs * pegs).ilog2() as usize;
        // Whether lines overlap along the base.
        let is_wide = usize::from(params.width().max(params.depth()) > m);
        let density = density(params);
        let of_peg = |family, mover, layer| {
            let closes = closes(mover);
            named(
                family,
                &[
                    &[closes],
                    &[closes, depth(layer)],
                    &[closes, m, layer],
                    &[closes, m, is_wide, size, height, layer],
                    &[closes, m, density, height % 2, depth(layer)],
                ],
            )
        };
        let of_head = |family, mover, input| {
            let closes = closes(mover);
            named(
                family,
                &[
                    &[closes, input],
                    &[closes, input, m],
                    &[closes, input, m, is_wide, size],
                    &[closes, input, m, density, height % 2],
                ],
            )
        };
        match self {
            Self::Nothing => Vec::new(),
            Self::Gap(Sight { slope, owner, missing, layer, reach: [below, above] }, wait) => {
                let (closes, depth, slope) = (closes(owner), depth(layer), slope as usize);
                named(
                    0,
                    &[
                        &[closes, missing, wait],
                        &[closes, missing, wait, slope, depth % 2],
                        &[closes, missing, wait, slope, depth % 2, below, above],
                        &[closes, missing, wait, slope, depth],
                        &[closes, missing, wait, slope, m, is_wide],
                        &[closes, missing, slope, m, is_wide, height, layer],
                        &[closes, missing, wait, slope, m, density, depth],
                    ],
                )
            }
            Self::PegBias(mover, layer) => of_peg(1, mover, layer),
            Self::PegGain(mover, layer) => of_peg(2, mover, layer),
            Self::HiddenBias(mover) => of_head(3, mover, 0),
            Self::Hidden(mover, input) => of_head(4, mover, input),
            Self::Output(mover) => of_head(5, mover, 0),
            Self::Linear(colour, layer) => {
                let (closes, depth) = (closes(colour), depth(layer));
                named(
                    6,
                    &[
                        &[],
                        &[layer],
                        &[closes, depth % 2, usize::from(layer == 0)],
                        &[m, is_wide, size],
                        &[closes, m, depth],
                        &[closes, m, is_wide, size, height, layer],
                        &[closes, m, density, depth],
                    ],
                )
            }
        }
    }

    /// Its row, from those of its traits.
    pub(crate) fn sum(self, rows: impl Iterator<Item = Lanes>) -> Lanes {
        let add = |sum: Lanes, row: Lanes| std::array::from_fn(|lane| sum[lane] + row[lane]);
        let largest = if let Self::Linear(..) = self { f32::MAX } else { LARGEST_WEIGHT };
        rows.fold([0.0; WIDTH], add).map(|weight| weight.clamp(-largest, largest))
    }

    pub(super) fn integers(self, params: Params, row: Lanes) -> Row {
        let (one, more) = match self {
            Self::Nothing | Self::Linear(..) => (0.0, 0.0),
            Self::Gap(..) | Self::PegBias(..) => (scale::PEG as f32, 0.0),
            Self::PegGain(..) => (Self::pooling(params) * scale::WEIGHT as f32, 0.0),
            // Each of the products is rounded down, by half a step on average.
            Self::HiddenBias(_) => (scale::HIDDEN as f32, WIDTH as f32 / 2.0),
            Self::Hidden(..) => (scale::WEIGHT as f32, 0.0),
            Self::Output(_) => (UNIT, 0.0),
        };
        Row(row.map(|weight| (weight * one + more).round() as i16))
    }

    /// Keeps the sum over the pegs of about one size on any board.
    pub(crate) fn pooling(params: Params) -> f32 {
        1.0 / (params.peg_count() as f32).sqrt()
    }
}

/// How many lines there are to a cell, in steps of √2. Missing pegs and house rules thin them out.
fn density(params: Params) -> usize {
    static FOUND: PerBoard<usize> = PerBoard::new();
    *FOUND.get(params, |params| {
        let in_sixteenths = 16 * params.lines().count() / params.cell_count();
        in_sixteenths.pow(2).max(1).ilog2() as usize
    })
}

fn named(family: usize, traits: &[&[usize]]) -> Vec<Trait> {
    let name = |(place, numbers): (usize, &&[usize])| {
        let numbers = numbers.iter().fold(0, |all, &number| all << 8 | number as Trait);
        numbers << 8 | (16 * family + place) as Trait
    };
    traits.iter().enumerate().map(name).collect()
}
