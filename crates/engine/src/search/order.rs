//! The order in which moves are tried.

use pegline_rules::pegs::Params;

use super::Searcher;
use crate::board::{Key, PegSet};
use crate::score::Score;

const PEG_BITS: u32 = 6;
const HISTORY_LIMIT: Score = 512;

/// The moves of a position, best guess first. They are ranked only if the first does not settle it.
pub(super) struct Moves {
    first: Option<usize>,
    unranked: PegSet,
    favoured: PegSet,
    /// Each is a rank with the peg in its low bits.
    ranked: [Score; Params::MAX * Params::MAX],
    ranked_count: usize,
    /// Those that were put off because another thread was at them.
    deferred: PegSet,
    /// Whether threads should share out these moves.
    shared: bool,
    claim: Option<Key>,
    /// How many have been handed out.
    pub(super) tried: usize,
}

impl Searcher<'_> {
    /// `pegs`, starting with `first` if it is one of them, and leaning to `favoured`.
    #[inline]
    pub(super) fn moves(&self, pegs: PegSet, first: Option<usize>, favoured: PegSet) -> Moves {
        let first = first.filter(|&peg| pegs.contains(peg));
        Moves {
            first,
            unranked: pegs - first.map_or(PegSet::EMPTY, PegSet::only),
            favoured,
            ranked: [0; _],
            ranked_count: 0,
            deferred: PegSet::EMPTY,
            shared: false,
            claim: None,
            tried: 0,
        }
    }

    /// Lets the other threads help with `moves`, whose subtrees must be worth the trouble.
    pub(super) fn share(&self, moves: &mut Moves) {
        moves.shared = self.crew.is_some_and(|crew| !crew.is_alone());
    }

    /// The next move to try. After the first, one that another thread is at waits until last, by
    /// when its result is likely to be in the table.
    #[inline]
    pub(super) fn next_move(&mut self, moves: &mut Moves) -> Option<usize> {
        self.release(moves);
        moves.tried += 1;
        while let Some(peg) = moves.first.take().or_else(|| self.best_remaining(moves)) {
            let Some(crew) = self.crew.filter(|_| moves.shared) else { return Some(peg) };
            let key = self.board.key_after(peg);
            moves.claim = crew.claim(key).then_some(key);
            if moves.claim.is_some() || moves.tried == 1 {
                return Some(peg);
            }
            moves.deferred |= PegSet::only(peg);
        }
        moves.deferred.next()
    }

    /// Notes that `peg` settled the position, so that it is tried early in others.
    pub(super) fn reward(&mut self, moves: &mut Moves, peg: usize, depth: usize) {
        self.release(moves);
        self.killers[self.board.count()] = Some(peg as u8);
        self.nudge(peg, (depth * depth).min(64) as Score);
    }

    /// Notes that `peg` did not settle the position.
    pub(super) fn penalise(&mut self, peg: usize, depth: usize) {
        self.nudge(peg, -(depth.min(16) as Score));
    }

    /// The move that last settled a position with this many balls.
    pub(super) fn killer(&self) -> Option<usize> {
        self.killers[self.board.count()].map(usize::from)
    }

    fn nudge(&mut self, peg: usize, amount: Score) {
        let history =
            &mut self.history[self.board.mover().index()][self.board.landing(peg).index()];
        let old = Score::from(*history);
        *history = (old + amount - old * amount.abs() / HISTORY_LIMIT) as i16;
    }

    fn release(&self, moves: &mut Moves) {
        if let Some((key, crew)) = moves.claim.take().zip(self.crew) {
            crew.release(key);
        }
    }

    fn best_remaining(&self, moves: &mut Moves) -> Option<usize> {
        let history = &self.history[self.board.mover().index()];
        let killer = self.killer();
        for peg in moves.unranked.by_ref() {
            let rank = self.evaluation.gain(&self.board, peg)
                + Score::from(history[self.board.landing(peg).index()]) * 4 / 8
                + 400 * Score::from(moves.favoured.contains(peg))
                + 100 * Score::from(killer == Some(peg));
            moves.ranked[moves.ranked_count] = rank << PEG_BITS | peg as Score;
            moves.ranked_count += 1;
        }
        let ranked = &mut moves.ranked[..moves.ranked_count];
        let (mut best, others) = ranked.split_last_mut().map(|(last, others)| (*last, others))?;
        // One pass of a bubble sort, which has no branch to mispredict.
        for other in others {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        moves.ranked_count -= 1;
        Some((best & ((1 << PEG_BITS) - 1)) as usize)
    }
}
