//! The order in which the endgame tries its moves. It only decides how long a search takes.

use super::Endgame;
use super::layout::{Cells, Layout, has_several, numbers, without_first};
use super::position::{Position, Side};
use crate::score::Score;
use crate::search::order::nudge;

const CELL_BITS: u32 = Layout::MOST_CELLS.ilog2();
/// What a line lends each of its cells, if it lacks two balls, three, or more. It is doubled if
/// parity favours its side in all of them.
const LINE_WORTH: [i16; 3] = [30, 12, 4];

/// How much each thing counts in the rank of a move.
struct Taste {
    /// Times the cell's worth to the mover, and to the opponent.
    builds: Score,
    spoils: Score,
    /// Times the worth to the opponent of the cell above.
    opens: Score,
    lands_high: Score,
    forces: Score,
    gives_up_threat: Score,
}

const DEFENDER: Taste = Taste {
    builds: 16,
    spoils: 16,
    opens: -2,
    lands_high: 160,
    forces: 960,
    gives_up_threat: -800,
};
const ATTACKER: Taste = Taste { spoils: 10, opens: -8, lands_high: 0, ..DEFENDER };

/// The moves of a position, best guess first.
pub(super) struct Moves {
    /// Each is a rank with the cell in its low bits.
    ranked: [Score; Layout::MOST_CELLS],
    count: usize,
}

impl Moves {
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        self.ranked[..self.count].iter().map(|&ranked| ranked as usize % Layout::MOST_CELLS)
    }

    /// Keeps the order with no branch on a rank, which could not be predicted.
    fn insert(&mut self, mut new: Score) {
        for ranked in &mut self.ranked[..self.count] {
            (*ranked, new) = (new.max(*ranked), new.min(*ranked));
        }
        self.ranked[self.count] = new;
        self.count += 1;
    }

    /// If it is one of them.
    pub(super) fn put_first(&mut self, cell: usize) {
        let place = self.cells().position(|it| it == cell);
        self.ranked[..=place.unwrap_or(0)].rotate_right(1);
    }
}

impl Endgame<'_, '_> {
    pub(super) fn ranked(&self, position: &Position, cells: Cells, forcing: Cells) -> Moves {
        let (layout, attacking) = (self.layout, self.is_attacking(position));
        let (taste, history) =
            (if attacking { ATTACKER } else { DEFENDER }, &self.history[usize::from(attacking)]);
        let movers = if position.is_movers_last() { layout.upper } else { !layout.upper };
        let own = worth(position.mover, cells, movers | position.landings);
        let other = worth(position.opponent, cells | layout.up(cells), !movers | position.landings);

        let mut moves = Moves { ranked: [0; _], count: 0 };
        for cell in numbers(cells) {
            let is = |set: Cells| Score::from(set >> cell & 1 == 1);
            let above = is(layout.down(!0)) * Score::from(other[(cell + 1) % Layout::MOST_CELLS]);
            let rank = taste.builds * Score::from(own[cell])
                + taste.spoils * Score::from(other[cell])
                + taste.opens * above
                + taste.lands_high * is(layout.upper)
                + taste.forces * is(forcing)
                + taste.gives_up_threat * is(layout.down(position.mover.threats))
                + Score::from(history[cell]) / 2;
            moves.insert(rank << CELL_BITS | cell as Score);
        }
        moves
    }

    /// Notes that `cell` settled the position, so that it is tried before those that `failed`.
    pub(super) fn reward(&mut self, position: &Position, cell: usize, failed: Cells) {
        let amount = ((self.deadline - position.count).min(32).pow(2) / 4) as Score;
        let history = &mut self.history[usize::from(self.is_attacking(position))];
        if failed != 0 {
            nudge(&mut history[cell], amount);
            numbers(failed).for_each(|cell| nudge(&mut history[cell], -amount));
        }
    }
}

/// What each of the `wanted` cells is worth to a side that is likely to get the cells of `share`.
#[inline]
fn worth(side: Side, wanted: Cells, share: Cells) -> [i16; Layout::MOST_CELLS] {
    let mut worth = [0; _];
    for &line in side.lines {
        let rest = without_first(line);
        let past_two =
            usize::from(has_several(rest)) + usize::from(has_several(without_first(rest)));
        let weight = LINE_WORTH[past_two] << u8::from(line & !share == 0);
        numbers(line & wanted).for_each(|cell| worth[cell] += weight);
    }
    worth
}
