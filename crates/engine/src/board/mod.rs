//! The board that the searches play on. Pegs are plain numbers here, x + width·y.
//!
//! A ball updates only the lines through its cell. A line that is left one ball short adds a
//! *threat* to a bitboard, and one left two short adds a *pair* of cells to a list. Neither ever
//! has to be taken out: it lapses when one of its cells is filled.

mod geometry;
mod key;
mod pattern;
mod peg_set;
mod prospects;
mod tactics;
#[cfg(test)]
mod tests;

use std::hint::select_unpredictable;
use std::sync::Arc;

use pegline_rules::pegs::{Colour, Game, Params, Peg, RowKind};

use crate::general;
pub(crate) use geometry::{ByPeg, Geometry, Spot};
pub(crate) use key::Key;
use key::{Hashes, Outline};
pub(crate) use pattern::{ByState, Shape, Slope, State};
pub(crate) use peg_set::PegSet;
pub(crate) use tactics::{Forcing, Turn};

/// Two empty cells that together would complete a row. On one peg, both are the lower cell.
#[derive(Clone, Copy, Debug)]
struct Pair {
    spots: [Spot; 2],
    pegs: PegSet,
}

/// The part of a position that is cheaper to copy than to take back.
#[derive(Clone, Copy, Debug)]
struct Frame {
    mover: Colour,
    /// By the balls that the peg needs before the cell can be played, then by colour.
    threats: [[PegSet; 2]; Params::MAX_SIDE],
    hashes: Hashes,
    outline: Outline,
    free: PegSet,
    last: Spot,
    /// How many pairs the last mover had before that move.
    earlier_pairs: u32,
}

/// Up to this many balls, a position is named by its mirror images, and then by its outline.
const MIRRORED_BALLS: usize = 14;

/// How soon a cell can be played. The product of two tells how a pair stands.
const LANDING: u8 = 2;
const ABOVE_LANDING: u8 = 1;

/// A position in which nobody has a row yet. A search may start from it once the turns alternate.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    geometry: Arc<Geometry>,
    count: usize,
    /// One for each number of balls; those up to `count` are in use.
    frames: Vec<Frame>,
    states: Vec<State>,
    pairs: [Vec<Pair>; 2],
    heights: ByPeg<u8>,
    /// `LANDING`, `ABOVE_LANDING` or 0 for each cell.
    nearness: [u8; Spot::COUNT + 2],
}

impl Board {
    pub(crate) fn empty(params: Params) -> Self {
        Self::empty_overlooking(params, |_| false)
    }

    /// The position of a game that is not won.
    pub(crate) fn of(game: &Game) -> Self {
        Self::overlooking(game, |_| false)
    }

    /// The position as it looks to someone blind to each line for which `overlooks` says so.
    pub(crate) fn overlooking(game: &Game, overlooks: impl FnMut(RowKind) -> bool) -> Self {
        let mut board = Self::empty_overlooking(game.params(), overlooks);
        for peg in game.moves() {
            board.play(game.params().peg_index(peg));
        }
        // These moves are never taken back, so lapsed pairs need not slow the search.
        let heights = board.heights;
        let is_empty = |spot: &Spot| spot.layer() >= heights[spot.peg()].into();
        for pairs in &mut board.pairs {
            pairs.retain(|pair| pair.spots.iter().all(is_empty));
        }
        board
    }

    fn empty_overlooking(params: Params, mut overlooks: impl FnMut(RowKind) -> bool) -> Self {
        assert!(!general::is_needed(params), "the fast search does not hold under {params}");
        let geometry = Geometry::of(params);
        let free = geometry.pegs;
        let states = (geometry.lines.iter())
            .map(|line| if overlooks(line.kind) { pattern::OVERLOOKED } else { line.empty_state });
        let mut nearness = [0; Spot::COUNT + 2];
        for peg in free {
            nearness[Spot::new(peg, 0).index()..][..2].copy_from_slice(&[LANDING, ABOVE_LANDING]);
        }
        let frame = |count| Frame {
            mover: params.rules().to_move_after(count),
            threats: Default::default(),
            hashes: Hashes::default(),
            outline: Outline::default(),
            free,
            last: Spot::default(),
            earlier_pairs: 0,
        };
        Self {
            count: 0,
            frames: (0..=params.cell_count()).map(frame).collect(),
            states: states.collect(),
            pairs: Default::default(),
            heights: [0; _],
            nearness,
            geometry,
        }
    }

    /// Drops a ball on a free peg. It must not complete a row.
    #[inline]
    pub(crate) fn play(&mut self, peg: usize) {
        let (mover, spot, geometry) = (self.mover(), self.landing(peg), &*self.geometry);
        let ball = geometry.ball(spot, mover);
        self.heights[spot.peg()] += 1;
        self.nearness[spot.index()..][..3].copy_from_slice(&[0, LANDING, ABOVE_LANDING]);

        let [before, frame] = &mut self.frames[self.count..self.count + 2] else { unreachable!() };
        let pairs = &mut self.pairs[mover.index()];
        let played = PegSet::only(peg);
        for wait in 0..Params::MAX_SIDE {
            let above = before.threats.get(wait + 1).copied().unwrap_or_default();
            frame.threats[wait] =
                [0, 1].map(|side| (before.threats[wait][side] - played) | (above[side] & played));
        }
        if self.count < MIRRORED_BALLS {
            frame.hashes = before.hashes.with(&ball.hashes);
        }
        frame.free = before.free - played.when(spot.layer() + 1 == geometry.params.height());
        frame.last = spot;
        frame.earlier_pairs = pairs.len() as u32;
        self.count += 1;

        // The lines that are nearly full are only noted here, to keep branches out of the loop.
        const { assert!(geometry::MOST_CROSSINGS <= u64::BITS as usize) };
        let (states, mut closed, mut nearly_full) = (&mut self.states[..], 0, 0u64);
        for crossing in ball.crossings.iter().rev() {
            let state = &mut states[usize::from(crossing.line)];
            *state += crossing.step;
            let pattern = geometry.patterns[*state];
            closed ^= select_unpredictable(pattern.has_one(mover), crossing.closed, 0);
            nearly_full = 2 * nearly_full + u64::from(pattern.missing(mover) <= 2);
        }
        frame.outline = [0, 1].map(|half| before.outline[half] ^ ball.filled[half] ^ closed);

        while nearly_full != 0 {
            let line = usize::from(ball.crossings[nearly_full.trailing_zeros() as usize].line);
            nearly_full &= nearly_full - 1;
            let gaps = geometry.patterns[states[line]].outer_gaps();
            let [low, high] = gaps.map(|position| geometry.lines[line].spots[position]);
            if low == high {
                let wait = low.layer() - usize::from(self.heights[low.peg()]);
                frame.threats[wait][mover.index()] |= PegSet::only(low.peg());
            } else {
                let spots = [low, if low.peg() == high.peg() { low } else { high }];
                pairs
                    .push(Pair { spots, pegs: PegSet::only(low.peg()) | PegSet::only(high.peg()) });
            }
        }
    }

    /// Takes back the last ball that [`Board::play`] dropped.
    #[inline]
    pub(crate) fn undo(&mut self) {
        let Frame { last: spot, earlier_pairs, .. } = *self.frame();
        self.count -= 1;
        let mover = self.mover();
        self.heights[spot.peg()] -= 1;
        self.nearness[spot.index()..][..3].copy_from_slice(&[LANDING, ABOVE_LANDING, 0]);
        self.pairs[mover.index()].truncate(earlier_pairs as usize);
        let states = &mut self.states[..];
        for crossing in &self.geometry.ball(spot, mover).crossings {
            states[usize::from(crossing.line)] -= crossing.step;
        }
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(crate) fn params(&self) -> Params {
        self.geometry.params
    }

    /// The peg that a number stands for.
    pub(crate) fn peg(&self, number: usize) -> Peg {
        self.params().peg_at_index(number).expect("searches play only on the board")
    }

    /// The balls on the board.
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The cells that were filled after the first `count`.
    pub(crate) fn filled_since(&self, count: usize) -> impl Iterator<Item = Spot> {
        self.frames[count + 1..=self.count].iter().map(|frame| frame.last)
    }

    pub(crate) fn empty_cells(&self) -> usize {
        self.params().cell_count() - self.count
    }

    /// The empty cells, scaled down on a board whose few pegs make each a smaller choice than on 4, 4.
    pub(crate) fn left_to_search(&self) -> usize {
        let bits_a_move = self.params().peg_count().next_power_of_two().ilog2().min(4);
        self.empty_cells() * bits_a_move as usize / 4
    }

    pub(crate) fn mover(&self) -> Colour {
        self.frame().mover
    }

    /// Who makes the game's move with this number.
    pub(crate) fn mover_of(&self, number: usize) -> Colour {
        self.params().rules().mover_of(number)
    }

    /// The number of the last move that `colour` would make if the board were filled.
    pub(crate) fn last_move_of(&self, colour: Colour) -> usize {
        let cells = self.params().cell_count();
        cells - usize::from(self.mover_of(cells) != colour)
    }

    pub(crate) fn free(&self) -> PegSet {
        self.frame().free
    }

    pub(crate) fn heights(&self) -> &ByPeg<u8> {
        &self.heights
    }

    pub(crate) fn landing(&self, peg: usize) -> Spot {
        Spot::new(peg, self.heights[peg].into())
    }

    /// The pegs on which `colour` would complete a row once `wait` more balls lie there.
    pub(crate) fn threats(&self, colour: Colour, wait: usize) -> PegSet {
        self.frame().threats[wait][colour.index()]
    }

    pub(crate) fn key(&self) -> Key {
        let frame = self.frame();
        if self.count <= MIRRORED_BALLS {
            frame.hashes.key()
        } else {
            Key::unmirrored(frame.outline)
        }
    }

    /// The key of the position after a ball on `peg`, which must not complete a row.
    pub(crate) fn key_after(&mut self, peg: usize) -> Key {
        self.play(peg);
        let key = self.key();
        self.undo();
        key
    }

    pub(crate) fn states(&self) -> &[State] {
        &self.states
    }

    /// The state of each line through the landing cell, without and with the mover's ball.
    pub(crate) fn changes(&self, peg: usize) -> impl Iterator<Item = [State; 2]> {
        let states = &self.states[..];
        self.geometry.ball(self.landing(peg), self.mover()).crossings.iter().map(|crossing| {
            let state = states[usize::from(crossing.line)];
            [state, state + crossing.step]
        })
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.count]
    }
}
