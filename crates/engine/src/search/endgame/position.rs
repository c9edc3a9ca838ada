//! A position as nothing but the cells that each side's open lines still lack.

use std::hint::select_unpredictable;

use pegline_rules::pegs::Colour;

use super::layout::{Cells, Layout, has_several, without_first};
use crate::board::{Board, Key};

/// What one side may still win by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side<'a> {
    /// The cells that complete a row by themselves.
    pub(super) threats: Cells,
    /// The empty cells of each other open line.
    pub(super) lines: &'a [Cells],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Position<'a> {
    /// The balls on the board.
    pub(super) count: usize,
    pub(super) empty: Cells,
    pub(super) landings: Cells,
    pub(super) mover: Side<'a>,
    pub(super) opponent: Side<'a>,
}

/// Where the positions deeper in the tree keep their lines.
pub(super) type Room<'a> = &'a mut [Cells];

impl<'a> Position<'a> {
    /// The room that a search from `board` needs.
    pub(super) fn room_for(board: &Board) -> Vec<Cells> {
        vec![0; 2 * board.states().len() * (board.empty_cells() + 2)]
    }

    pub(super) fn empty_of(board: &Board, layout: &Layout) -> Cells {
        let landings = layout.cells(board.free().map(|peg| board.landing(peg)));
        landings | layout.above(landings)
    }

    /// With only the lines that `counts`, given their side and all their cells.
    pub(super) fn of(
        board: &Board,
        layout: &Layout,
        counts: impl Fn(Colour, Cells) -> bool,
        room: Room<'a>,
    ) -> (Self, Room<'a>) {
        let empty = Self::empty_of(board, layout);
        let [mover, opponent] = [board.mover(), board.mover().opponent()].map(|colour| {
            let lines = board.open_lines(colour).map(|spots| layout.cells(spots.iter().copied()));
            Vec::from_iter(lines.filter(|&line| counts(colour, line)).map(|line| line & empty))
        });
        let threats = [&mover, &opponent].map(|lines| {
            lines.iter().filter(|&&line| !has_several(line)).fold(0, |all, threat| all | threat)
        });
        let lines = [&mover[..], &opponent];
        let ([mover, opponent], room) = sides(layout, threats, lines, [!0; 2], 0, room);
        let landings = empty & !layout.up(empty);
        (Self { count: board.count(), empty, landings, mover, opponent }, room)
    }

    /// The position after a ball in `cell`, which must not complete a row.
    #[inline]
    pub(super) fn after<'b>(
        &self,
        layout: &Layout,
        cell: Cells,
        room: Room<'b>,
    ) -> (Position<'b>, Room<'b>) {
        let made = self.mover.lines.iter().fold(0, |made, line| {
            made | select_unpredictable(has_several(line & !cell), 0, line & !cell)
        });
        let threats = [self.opponent.threats & !cell, self.mover.threats | made];
        let lines = [self.opponent.lines, self.mover.lines];
        let ([mover, opponent], room) = sides(layout, threats, lines, [!0, !cell], cell, room);
        let (empty, landings) = (self.empty ^ cell, self.landings ^ cell | layout.up(cell));
        (Position { count: self.count + 1, empty, landings, mover, opponent }, room)
    }

    /// Whether the mover would drop the last ball, if the board were filled.
    pub(super) fn is_movers_last(&self) -> bool {
        !self.empty.count_ones().is_multiple_of(2)
    }

    /// The moves that threaten to complete a row next, and those that may do so twice over.
    pub(super) fn forcing(&self, layout: &Layout) -> (Cells, Cells) {
        let mut all = layout.down(self.mover.threats) & self.landings;
        let mut sharp = all & layout.down(layout.down(self.mover.threats));
        for &line in self.mover.lines {
            let is_playable_pair = (line & !self.landings == 0) & !has_several(without_first(line));
            let pair = select_unpredictable(is_playable_pair, line, 0);
            sharp |= all & pair;
            all |= pair;
        }
        (all, sharp)
    }

    /// The key, and the empty cells that are in some open line or beneath one. The others only pass
    /// the turn, so the key tells how many they are but not where.
    #[inline]
    pub(super) fn key(&self, layout: &Layout) -> (Key, Cells) {
        let (mut key, mut needed) = ([self.count as u64; 2], 0);
        for Side { threats, lines } in [self.mover, self.opponent] {
            // Sums do not depend on the order of the lines.
            key = lines.iter().fold(stirred(key, threats), |[place, check], &line| {
                needed |= line;
                let hash = mix(line);
                [place.wrapping_add(hash), check.wrapping_add(fold(hash))]
            });
            needed |= threats;
        }
        let live = layout.up_to(needed) & self.empty;
        (Key::unmirrored(stirred(key, live)), live)
    }
}

/// Copies the `kept` cells of the lines that still matter into `room`. The first side's lines
/// through `taken` are spoilt. No line matters that holds a threat of its own side, or a cell above
/// one where the game must end.
#[inline]
fn sides<'a>(
    layout: &Layout,
    threats: [Cells; 2],
    lines: [&[Cells]; 2],
    kept: [Cells; 2],
    taken: Cells,
    room: Room<'a>,
) -> ([Side<'a>; 2], Room<'a>) {
    let stacked = threats.map(|threats| threats & layout.up(threats));
    let unreachable = layout.above(threats[0] & threats[1] | stacked[0] | stacked[1]);
    let side = |index: usize, room: Room<'a>| {
        let (spoilers, mut count) = (threats[index] | unreachable | taken, 0);
        for line in lines[index] {
            room[count] = line & kept[index];
            count += usize::from(line & kept[index] & spoilers == 0);
        }
        let (lines, room) = room.split_at_mut(count);
        (Side { threats: threats[index] & !unreachable, lines }, room)
    };
    let (first, room) = side(0, room);
    let (second, room) = side(1, room);
    ([first, second], room)
}

/// A key for a move, given that of the position.
pub(super) fn key_of_move(key: Key, cell: Cells) -> Key {
    Key::unmirrored(stirred([key.place, key.check], cell))
}

fn stirred([place, check]: [u64; 2], cells: Cells) -> [u64; 2] {
    let hash = mix(cells);
    [mix(place.wrapping_add(hash)), mix(check ^ hash)]
}

/// Each bit of the result depends on every bit of `word`.
fn mix(word: u64) -> u64 {
    fold(fold(word ^ 0x243f_6a88_85a3_08d3))
}

fn fold(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> u64::BITS) as u64
}
