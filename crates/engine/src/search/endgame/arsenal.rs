//! Which of its lines the attacker may use.
//!
//! A win with some of them is a win with all, and far quicker to prove: more cells only pass the
//! turn, more positions share a key, and the attacker has fewer ways to go astray.

use super::layout::{Cells, Layout};

/// Each holds the lines of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arsenal {
    /// Begun lines that are not upright, and lack few cells, or cells that parity favours.
    Promising,
    /// Lines that hold a ball.
    Begun,
    All,
}

/// The position by which lines are judged. It is the same throughout a solver's work, so that
/// tracing a win meets the keys that proving it left in the table.
pub(super) struct Outset<'a> {
    layout: &'a Layout,
    empty: Cells,
    /// The cells that the attacker gets neither at once nor by parity.
    remote: Cells,
}

impl<'a> Outset<'a> {
    pub(super) fn new(layout: &'a Layout, empty: Cells, attacker_moves_last: bool) -> Self {
        let favoured = if attacker_moves_last { layout.upper } else { !layout.upper };
        Self { layout, empty, remote: layout.up(empty) & !favoured }
    }

    /// Whether `arsenal` holds the line through all of `cells`.
    pub(super) fn allows(&self, arsenal: Arsenal, cells: Cells) -> bool {
        let gaps = cells & self.empty;
        let effort = gaps.count_ones() + (gaps & self.remote).count_ones();
        let is_upright = gaps & self.layout.up(gaps) != 0;
        match arsenal {
            Arsenal::Promising => gaps != cells && !is_upright && effort <= cells.count_ones(),
            Arsenal::Begun => gaps != cells,
            Arsenal::All => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use pegline_rules::pegs::Params;
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::board::{Board, Turn};
    use crate::eval::Evaluation;
    use crate::search::{Searcher, Table};

    /// A position with `left` empty cells and a choice, if random play gets there.
    fn late_position(params: Params, left: usize, random: &mut ChaCha8Rng) -> Option<Board> {
        let mut board = Board::empty(params);
        loop {
            match board.turn() {
                Turn::Chooses(_) if board.empty_cells() <= left => return Some(board),
                Turn::Chooses(pegs) => board.play(pegs.choose(random)?),
                Turn::Blocks(peg) => board.play(peg),
                _ => return None,
            }
        }
    }

    #[test]
    fn a_win_with_fewer_lines_is_a_win_with_all_and_has_a_line() {
        let (random, mut wins) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
        for name in ["4,4", "7x1x6,4", "4x3x5,4", "5x5x1,4", "4x4x3-b2,4"] {
            let params: Params = name.parse().unwrap();
            let (evaluation, layout) = (Evaluation::linear(params), Layout::of(params));
            let tables = [(); 2].map(|()| Table::new(1 << 20));
            let boards = (0..3000).filter_map(|turn| late_position(params, 15 + turn % 2, random));
            for board in boards.filter(|board| board.empty_cells() > 3).take(60) {
                for deadline in [params.cell_count() - 1, params.cell_count()] {
                    let [mut plain, mut sparing] = (tables.each_ref())
                        .map(|table| Searcher::new(board.clone(), &evaluation, table, u64::MAX));
                    sparing.try_fewer_lines(Some(board.count()));
                    let few = sparing.verdict_with(Arsenal::Promising, &layout, deadline).unwrap();
                    wins += usize::from(few.end.is_some());
                    let end = sparing.verdict(deadline).unwrap().end;
                    assert_eq!(end.is_some(), plain.verdict(deadline).unwrap().end.is_some());
                    if let Some(end) = end {
                        let length = sparing.winning_line(end).unwrap().len();
                        assert!(plain.verdict(board.count() + length).unwrap().end.is_some());
                    }
                }
            }
        }
        assert!(wins > 30, "{wins}");
    }
}
