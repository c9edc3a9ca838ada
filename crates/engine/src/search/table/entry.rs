use pegline_rules::pegs::Params;

use crate::search::shortcuts::Answer;

/// How an estimate relates to the score at its depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::search) enum Bound {
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

/// What is known about a position. Counts of moves start from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::search) struct Entry {
    /// The move to try first.
    pub(in crate::search) peg: Option<u8>,
    /// Proven, unless 0: a row can be forced within this many moves, by whoever makes the last.
    pub(in crate::search) won_within: u8,
    /// Proven, for each [`side`]: it cannot force a row within this many moves.
    pub(in crate::search) no_win_within: [u8; 2],
    pub(in crate::search) score: i16,
    pub(in crate::search) bound: Bound,
    pub(in crate::search) depth: u8,
    /// The logarithm of the nodes that the entry saves.
    pub(super) work: u8,
}

const _: () = assert!(Params::MAX_PEGS <= u8::MAX as usize);

impl Entry {
    pub(in crate::search) const MAX_DEPTH: usize = 63;

    pub(super) fn pack(self) -> u64 {
        let ([low, high], [black, white]) = (self.score.to_le_bytes(), self.no_win_within);
        let peg = self.peg.map_or(0, |peg| peg + 1);
        let search = self.depth << 2 | self.bound as u8;
        u64::from_le_bytes([self.work, peg, self.won_within, black, white, search, low, high])
    }

    pub(super) fn unpack(word: u64) -> Self {
        let [work, peg, won_within, black, white, search, low, high] = word.to_le_bytes();
        let bounds = [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact];
        Self {
            peg: peg.checked_sub(1),
            won_within,
            no_win_within: [black, white],
            score: i16::from_le_bytes([low, high]),
            bound: bounds[usize::from(search & 3)],
            depth: search >> 2,
            work,
        }
    }

    /// The nodes that the entry saves, to within a factor of two.
    pub(in crate::search) fn nodes(self) -> u64 {
        1 << self.work.saturating_sub(1).min(48)
    }

    /// The move by which the game is proven won, if the position has `count` balls.
    pub(in crate::search) fn proven_end(self, count: usize) -> Option<usize> {
        (self.won_within != 0).then(|| count + usize::from(self.won_within))
    }

    /// The answer of the exact search, if it is known.
    pub(in crate::search) fn answer(self, count: usize, deadline: usize) -> Option<Answer> {
        let attacker = side(deadline);
        match self.proven_end(count) {
            Some(end) if side(end) != attacker => Some(None),
            Some(end) if end <= deadline => Some(Some(end)),
            _ => (count + usize::from(self.no_win_within[attacker]) >= deadline).then_some(None),
        }
    }

    /// Writes down the move to try first, and the move by which the game is proven won.
    pub(in crate::search) fn note(&mut self, count: usize, peg: Option<u8>, end: Option<usize>) {
        let within = end.and_then(|end| u8::try_from(end - count).ok());
        let improves = within.filter(|&within| self.won_within == 0 || within < self.won_within);
        // The move that goes with a proof stays until there is a better proof.
        if self.won_within == 0 || improves.is_some() {
            self.peg = peg.or(self.peg);
        }
        self.won_within = improves.unwrap_or(self.won_within);
    }

    /// Writes down an answer of the exact search.
    pub(in crate::search) fn note_answer(
        &mut self,
        count: usize,
        deadline: usize,
        peg: Option<u8>,
        end: Answer,
    ) {
        self.note(count, peg, end);
        if end.is_none() {
            let safe = &mut self.no_win_within[side(deadline)];
            *safe = u8::try_from(deadline - count).unwrap_or(u8::MAX).max(*safe);
        }
    }
}

/// 0 for whoever makes the moves with odd numbers, and 1 for the other.
fn side(move_number: usize) -> usize {
    usize::from(move_number.is_multiple_of(2))
}
