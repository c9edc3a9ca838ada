//! Following up, as in `board::prospects`, with two more of Allis's rules for Connect Four.
//!
//! The follower *claims* the upper cell of each pair from the top of a peg down, and answers a ball
//! on a peg with odd room on another such peg. Besides those with a claimed cell, that refutes:
//!
//! - a line that lies above every cell of a line that the follower has claimed (*aftereven*);
//! - a line with two odd landings, if the follower makes those answer each other (*baseinverse*).
//!
//! All this holds when neither side can complete a row at once.

use super::layout::{Cells, Layout, has_several, numbers};
use super::position::Position;

/// More lines than this are hardly ever all refuted by pairs of landings.
const MOST_PAIRED_LINES: usize = 6;

/// Following up leaves the mover no row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Refutation {
    /// The move by which it also makes one for the follower.
    pub(super) follower_wins_by: Option<usize>,
}

impl Position<'_> {
    #[inline]
    pub(super) fn refutation(&self, layout: &Layout) -> Option<Refutation> {
        if !self.is_movers_last() {
            return self.follow_up(layout, layout.upper, 0);
        }
        // A threat with an odd number of cells above it takes those out of play.
        numbers(self.opponent.threats & !layout.upper).find_map(|threat| {
            let (reached, unreached) = (layout.up_to(1 << threat), layout.above(1 << threat));
            self.follow_up(layout, (layout.upper ^ reached) & !unreached, unreached)
        })
    }

    #[inline]
    fn follow_up(&self, layout: &Layout, upper: Cells, unreached: Cells) -> Option<Refutation> {
        let (claimed, odd_landings) = (upper & self.empty & !self.landings, upper & self.landings);
        let unreached = unreached | layout.above(self.opponent.threats & claimed);
        let denied = claimed | unreached;
        if self.mover.threats & !denied != 0 {
            return None;
        }
        let claimed_lines = || self.opponent.lines.iter().filter(|&line| line & !claimed == 0);
        let (mut to_pair, mut count) = ([0; MOST_PAIRED_LINES], 0);
        for &line in self.mover.lines.iter().filter(|&line| line & denied == 0) {
            let beneath = layout.up_to(line);
            if claimed_lines().all(|own| own & !beneath != 0) {
                let landings = Some(line & odd_landings).filter(|&it| has_several(it))?;
                *to_pair.get_mut(count)? = landings;
                count += 1;
            }
        }
        can_pair(&to_pair[..count], odd_landings).then(|| {
            let wins = self.opponent.threats & claimed != 0 || claimed_lines().next().is_some();
            let last_move = self.count + (self.empty & !unreached).count_ones() as usize;
            Refutation { follower_wins_by: wins.then_some(last_move) }
        })
    }
}

/// Whether the `unpaired` cells make pairs of which each line holds one.
fn can_pair(lines: &[Cells], unpaired: Cells) -> bool {
    let Some(&line) = lines.first() else { return true };
    let cells = || numbers(line & unpaired);
    let pairs = cells().flat_map(|a| cells().take_while(move |&b| b < a).map(move |b| (a, b)));
    pairs.map(|(a, b)| 1 << a | 1 << b).any(|pair: Cells| {
        let (mut rest, mut count) = ([0; MOST_PAIRED_LINES], 0);
        for &line in lines.iter().filter(|&line| line & pair != pair) {
            rest[count] = line;
            count += 1;
        }
        can_pair(&rest[..count], unpaired & !pair)
    })
}
