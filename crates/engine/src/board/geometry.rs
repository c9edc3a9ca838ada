//! What never changes about a board: its lines, and the tables built from them.

use std::sync::OnceLock;

use pegline_rules::pegs::{Cell, Colour, Params, Row, RowKind};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::key::{Hashes, Outline, Views};
use super::pattern::{self, ByState, Pattern, Shape, Slope, State};

/// One value for each board, built on first use.
pub(crate) struct PerBoard<T>([[OnceLock<T>; Params::MAX + 1]; Params::MAX + 1]);

impl<T> PerBoard<T> {
    pub(crate) const fn new() -> Self {
        Self([const { [const { OnceLock::new() }; Params::MAX + 1] }; Params::MAX + 1])
    }

    pub(crate) fn get(&self, params: Params, build: impl FnOnce(Params) -> T) -> &T {
        self.0[params.n()][params.m()].get_or_init(|| build(params))
    }
}

/// A cell, numbered up each peg in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    const PER_PEG: usize = 8;
    /// A power of two, so that indexing a table of this size needs no check.
    pub(crate) const COUNT: usize = 64 * Self::PER_PEG;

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

/// m cells in a row, lowest first.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) spots: [Spot; 8],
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
        let mut spots = [Spot::default(); 8];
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
    pub(super) lines: Vec<Line>,
    balls: Vec<[Ball; 2]>,
}

impl Geometry {
    pub(crate) fn of(params: Params) -> &'static Self {
        static BUILT: PerBoard<Geometry> = PerBoard::new();
        BUILT.get(params, Self::build)
    }

    fn build(params: Params) -> Self {
        let lines: Vec<Line> = params.lines().map(|row| Line::new(params, row)).collect();
        let views = Views::new(params);
        let mut balls = vec![<[Ball; 2]>::default(); Spot::new(params.peg_count(), 0).index()];
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for [black, white] in &mut balls {
            black.filled = random.random();
            white.filled = black.filled;
        }
        for colour in Colour::ALL {
            for layer in 0..params.n() {
                let hashes: Vec<u64> = params.pegs().map(|_| random.next_u64()).collect();
                for peg in 0..params.peg_count() {
                    balls[Spot::new(peg, layer).index()][colour.index()].hashes =
                        Hashes::of_ball(&views, peg, |image| hashes[image]);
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
        Self { params, patterns, views, lines, balls }
    }

    pub(super) fn ball(&self, spot: Spot, colour: Colour) -> &Ball {
        &self.balls[spot.index()][colour.index()]
    }
}
