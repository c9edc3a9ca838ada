//! The order in which moves are tried.

use pegline_rules::pegs::Params;

use super::Searcher;
use crate::board::{ByPeg, Key, PegSet};
use crate::score::Score;

const PEG_BITS: u32 = Params::MAX_PEGS.next_power_of_two().ilog2();
/// History levels off at this, so that old successes fade.
const HISTORY_LIMIT: Score = 4096;

/// Moves to try sooner or later than they would be, and what to add to their rank.
pub(super) type Favour = (PegSet, Score);
pub(super) const NO_FAVOUR: Favour = (PegSet::EMPTY, 0);

/// The moves of a position, best guess first. They are ranked only if the first does not settle it.
pub(super) struct Moves {
    first: Option<usize>,
    unranked: PegSet,
    favoured: PegSet,
    bonus: Score,
    /// Each is a rank with the peg in its low bits.
    ranked: ByPeg<Score>,
    ranked_count: usize,
    /// Those that were put off because another thread was at them.
    deferred: PegSet,
    /// Whether threads should share out these moves.
    shared: bool,
    claim: Option<Key>,
    handed_out: PegSet,
    /// How many those are.
    pub(super) tried: usize,
}

impl Moves {
    /// Drops the moves still to come that are not among `pegs`.
    pub(super) fn keep_only(&mut self, pegs: PegSet) {
        let waiting = self.ranked[..self.ranked_count].iter().map(|&ranked| peg_of(ranked));
        let waiting = waiting.fold(self.unranked, |all, peg| all | PegSet::only(peg));
        (self.unranked, self.ranked_count) = (waiting & pegs, 0);
    }
}

/// Adds a success or a failure to a move's history.
pub(super) fn nudge(record: &mut i16, amount: Score) {
    let old = Score::from(*record);
    *record = (old + amount - old * amount.abs() / HISTORY_LIMIT) as i16;
}

fn peg_of(ranked: Score) -> usize {
    (ranked & ((1 << PEG_BITS) - 1)) as usize
}

impl Searcher<'_> {
    /// `pegs`, starting with `first` if it is one of them.
    #[inline]
    pub(super) fn moves(
        &self,
        pegs: PegSet,
        first: Option<usize>,
        (favoured, bonus): Favour,
    ) -> Moves {
        let first = first.filter(|&peg| pegs.contains(peg));
        Moves {
            first,
            unranked: pegs - first.map_or(PegSet::EMPTY, PegSet::only),
            favoured,
            bonus,
            ranked: [0; _],
            ranked_count: 0,
            deferred: PegSet::EMPTY,
            shared: false,
            claim: None,
            handed_out: PegSet::EMPTY,
            tried: 0,
        }
    }

    /// Lets the other threads help with `moves`, whose subtrees must be worth the trouble.
    pub(super) fn share(&self, moves: &mut Moves) {
        moves.shared = self.shared.is_some_and(|shared| !shared.is_alone());
    }

    /// The next move to try. After the first, one that another thread is at waits until last, by
    /// when its result is likely to be in the table.
    #[inline]
    pub(super) fn next_move(&mut self, moves: &mut Moves) -> Option<usize> {
        self.release(moves);
        let peg = self.next_unclaimed(moves).or_else(|| moves.deferred.next())?;
        moves.handed_out |= PegSet::only(peg);
        moves.tried += 1;
        Some(peg)
    }

    #[inline]
    fn next_unclaimed(&mut self, moves: &mut Moves) -> Option<usize> {
        while let Some(peg) = moves.first.take().or_else(|| self.best_remaining(moves)) {
            let Some(shared) = self.shared.filter(|_| moves.shared) else { return Some(peg) };
            let key = self.board.key_after(peg);
            moves.claim = shared.claim(key).then_some(key);
            if moves.claim.is_some() || moves.tried == 0 {
                return Some(peg);
            }
            moves.deferred |= PegSet::only(peg);
        }
        None
    }

    /// Notes that `peg` settled the position, so that it is tried before those that did not.
    pub(super) fn reward(&mut self, moves: &mut Moves, peg: usize, depth: usize) {
        self.release(moves);
        self.killers[self.board.count()] = Some(peg as u8);
        let failed = moves.handed_out - PegSet::only(peg);
        if !failed.is_empty() {
            let amount = 4 * depth.min(8).pow(2) as Score;
            self.nudge(peg, amount);
            failed.for_each(|peg| self.nudge(peg, -amount));
        }
    }

    fn nudge(&mut self, peg: usize, amount: Score) {
        nudge(
            &mut self.history[self.board.mover().index()][self.board.landing(peg).index()],
            amount,
        );
    }

    /// The move that last settled a position with this many balls.
    pub(super) fn killer(&self) -> Option<usize> {
        self.killers[self.board.count()].map(usize::from)
    }

    fn release(&self, moves: &mut Moves) {
        if let Some((key, shared)) = moves.claim.take().zip(self.shared) {
            shared.release(key);
        }
    }

    fn best_remaining(&self, moves: &mut Moves) -> Option<usize> {
        let history = &self.history[self.board.mover().index()];
        for peg in moves.unranked.by_ref() {
            let favour = moves.bonus * Score::from(moves.favoured.contains(peg));
            let record = Score::from(history[self.board.landing(peg).index()]);
            let rank = self.evaluation.promise(&self.board, peg) + record + favour;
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
        Some(peg_of(best))
    }
}
