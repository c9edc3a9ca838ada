//! Shows without search that the mover cannot win, or even must lose.
//!
//! If an even number of cells is left, the opponent can *follow up*: answer each ball with one on
//! top of it, and the lowest cell of a peg with odd room with that of another such peg. The mover
//! then gets only every second cell, and nothing above a threat that falls to the opponent. If no
//! row can be made of those cells, there is no win.
//!
//! Cells are counted down from the top of each peg, so the height and the number of pegs may be odd
//! or even. All this holds when neither side can complete a row at once.

use pegline_rules::pegs::{Colour, Params};

use super::{Board, ByPeg, Spot};

/// The height at which play on each peg ends if the opponent follows up.
struct FollowUp(ByPeg<u8>);

impl FollowUp {
    fn of(board: &Board) -> Option<Self> {
        let (height, opponent) = (board.params().height(), board.mover().opponent());
        let mut tops = [height as u8; _];
        // A threat with an odd number of cells above it takes those out of play, which turns an
        // odd count of empty cells into an even one.
        let mut evening_threat = None;
        for wait in (1..height).rev() {
            for peg in board.threats(opponent, wait) {
                let top = board.landing(peg).layer() + wait + 1;
                if (height - top).is_multiple_of(2) {
                    tops[peg] = top as u8;
                } else {
                    evening_threat = Some((peg, top));
                }
            }
        }
        if !board.empty_cells().is_multiple_of(2) {
            let (peg, top) = evening_threat?;
            tops[peg] = top as u8;
        }
        Some(Self(tops))
    }

    fn is_played(&self, spot: Spot) -> bool {
        spot.layer() < self.0[spot.peg()].into()
    }

    /// Whether an empty cell is sure to go to the side that follows up, if it is played at all.
    fn is_claimed(&self, board: &Board, spot: Spot) -> bool {
        (usize::from(self.0[spot.peg()]) ^ spot.layer()) & 1 == 1
            && spot != board.landing(spot.peg())
    }
}

impl Board {
    /// A line that the mover might still fill with `balls` more, looking from line `start` on.
    pub(crate) fn prospect(&self, balls: usize, start: usize) -> Option<usize> {
        match FollowUp::of(self) {
            Some(plan) => self.open_line(self.mover(), balls, start, |spot| {
                plan.is_played(spot) && !plan.is_claimed(self, spot)
            }),
            None => self.open_line(self.mover(), balls, start, |_| true),
        }
    }

    /// Whether the opponent can follow up.
    pub(crate) fn can_be_followed(&self) -> bool {
        FollowUp::of(self).is_some()
    }

    /// The move by which following up makes a row, against a mover with no [`Board::prospect`].
    pub(crate) fn follow_up_win(&self) -> Option<usize> {
        let plan = FollowUp::of(self)?;
        let is_won = |spot| plan.is_played(spot) && plan.is_claimed(self, spot);
        self.open_line(self.mover().opponent(), Params::MAX_SIDE, 0, is_won)?;
        Some(self.geometry.pegs.map(|peg| usize::from(plan.0[peg])).sum())
    }

    /// The cells of each line that `colour` can still fill.
    pub(crate) fn open_lines(&self, colour: Colour) -> impl Iterator<Item = &[Spot]> {
        let lines = self.geometry.lines.iter().enumerate();
        lines.filter_map(move |(number, line)| {
            let is_open = self.pattern(number).missing(colour) <= Params::MAX_SIDE;
            is_open.then(|| &line.spots[..self.params().m()])
        })
    }

    /// A line that `colour` can fill with at most `balls` more, all in cells that it `gets`.
    #[inline]
    fn open_line(
        &self,
        colour: Colour,
        balls: usize,
        start: usize,
        gets: impl Fn(Spot) -> bool,
    ) -> Option<usize> {
        let balls = balls.min(Params::MAX_SIDE);
        let is_open = |&line: &usize| {
            let pattern = self.pattern(line);
            pattern.missing(colour) <= balls
                && pattern.gaps().all(|gap| gets(self.geometry.lines[line].spots[gap]))
        };
        (start..self.states.len()).find(is_open).or_else(|| (0..start).find(is_open))
    }
}
