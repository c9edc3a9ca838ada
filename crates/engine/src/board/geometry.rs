//! What never changes about a board: its lines, and the tables built from them.

use std::sync::Arc;

use pegline_rules::pegs::{Cell, Colour, Params, PerBoard, Row, RowKind};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::PegSet;
use super::key::{Hashes, Outline, Views};
use super::pattern::{self, ByState, Pattern, Shape, Slope, State};

/// For tables with an entry a peg, by its number.
pub(crate) type ByPeg<T> = [T; Params::MAX_PEGS];

/// A cell, numbered up each peg in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    /// Leaves room above the tallest peg, so that marking the cells over a ball needs no check.
    const PER_PEG: usize = (Params::MAX_SIDE + 2).next_power_of_two();
    /// A power of two, so that indexing a table of this size needs no check.
    pub(crate) const COUNT: usize = Params::MAX_PEGS * Self::PER_PEG;

    pub(crate) fn new(peg: usize, layer: usize) -> Self {
        Self((peg * Self::PER_PEG + layer) as u16)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub(crate) fn peg(self) -> usize {
        self.index() / Self::PER_PEG
    }

    pub(crate) fn layer(self) -> usize {
        self.index() % Self::PER_PEG
    }
}

const _: () = assert!(Spot::COUNT.is_power_of_two() && Spot::COUNT <= u16::MAX as usize);

/// m cells in a row, lowest first.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) spots: [Spot; Params::MAX_SIDE],
    pub(super) kind: RowKind,
    pub(super) empty_state: State,
}

impl Line {
    fn new(params: Params, row: Row) -> Self {
        let mut cells: Vec<Cell> = row.cells().collect();
        cells.sort_by_key(|cell| cell.z());
        let slope = match cells[..] {
            [first, second, ..] if first.z() == second.z() => Slope::Flat,
            [first, second, ..] if first.peg() == second.peg() => Slope::Upright,
            _ => Slope::Slanted,
        };
        let mut spots = [Spot::default(); _];
        for (spot, cell) in spots.iter_mut().zip(&cells) {
            *spot = Spot::new(params.peg_index(cell.peg()), cell.z());
        }
        let empty_state = Shape { slope, base: cells[0].z() }.empty_state(params);
        Self { spots, kind: row.kind(), empty_state }
    }
}

/// A line through a cell, and what a ball in that cell adds to its state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub(super) line: u16,
    pub(super) step: State,
    /// Stands in the outline for the line's being closed to the other colour.
    pub(super) closed: u64,
}

/// In each of the 13 directions, a cell lies in the most lines when they are half as long as a side.
pub(super) const MOST_CROSSINGS: usize = 13 * Params::MAX_SIDE.div_ceil(2);

const _: () = assert!(MOST_CROSSINGS * Params::MAX_CELLS <= u16::MAX as usize);

/// What a ball of one colour in one cell changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Ball {
    pub(super) hashes: Hashes,
    /// Stands in the outline for the cell's being filled, and is the same for both colours.
    pub(super) filled: Outline,
    pub(super) crossings: Vec<Crossing>,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub(crate) params: Params,
    pub(crate) patterns: ByState<Pattern>,
    pub(crate) views: Views,
    pub(super) pegs: PegSet,
    pub(super) lines: Vec<Line>,
    balls: Vec<[Ball; 2]>,
}

impl Geometry {
    pub(crate) fn of(params: Params) -> Arc<Self> {
        static BUILT: PerBoard<Geometry> = PerBoard::new();
        BUILT.get(params, Self::build)
    }

    fn build(params: Params) -> Self {
        let lines: Vec<Line> = params.lines().map(|row| Line::new(params, row)).collect();
        let views = Views::new(params);
        let pegs: PegSet = params.pegs().map(|peg| params.peg_index(peg)).collect();
        let places = params.width() * params.depth();
        let mut balls = vec![<[Ball; 2]>::default(); places * Spot::PER_PEG];
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for peg in pegs {
            for [black, white] in &mut balls[Spot::new(peg, 0).index()..][..Params::MAX_SIDE] {
                black.filled = random.random();
                white.filled = black.filled;
            }
        }
        for colour in Colour::ALL {
            for layer in 0..params.height() {
                let hashes: Vec<u64> =
                    (0..views.hash_sets() * places).map(|_| random.next_u64()).collect();
                for peg in pegs {
                    balls[Spot::new(peg, layer).index()][colour.index()].hashes =
                        Hashes::of_ball(&views, peg, |set, image| hashes[set * places + image]);
                }
            }
            for (line, Line { spots, .. }) in (0..).zip(&lines) {
                let closed = random.random();
                for (position, spot) in spots[..params.m()].iter().enumerate() {
                    let crossing = Crossing { line, step: pattern::step(position, colour), closed };
                    balls[spot.index()][colour.index()].crossings.push(crossing);
                }
            }
        }
        let patterns = ByState::new(params, |state| Pattern::of(state, params));
        Self { params, patterns, views, pegs, lines, balls }
    }

    /// For each line, the peg and the layer of each of its cells.
    pub(crate) fn line_cells(&self) -> impl Iterator<Item = [[u8; 2]; Params::MAX_SIDE]> {
        self.lines.iter().map(|line| line.spots.map(|it| [it.peg() as u8, it.layer() as u8]))
    }

    pub(super) fn ball(&self, spot: Spot, colour: Colour) -> &Ball {
        &self.balls[spot.index()][colour.index()]
    }
}
