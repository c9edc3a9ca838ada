//! What threats and pairs say about the next few moves.

use pegline_rules::pegs::{Colour, RowKind};

use super::pattern::Pattern;
use super::{ABOVE_LANDING, Board, LANDING, PegSet};

/// What the side to move is faced with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// A ball on this peg completes a row.
    Wins(usize),
    /// Whatever is played, the opponent completes a row next. This peg is as good as any.
    Loses(usize),
    /// Only this peg stops the opponent's row.
    Blocks(usize),
    /// No row is at hand. These pegs, one at least, do not open a cell that the opponent needs.
    Chooses(PegSet),
    /// There is no move.
    Full,
}

/// The mover's ways to force a reply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forcing {
    /// The moves that threaten to complete a row next.
    pub(crate) all: PegSet,
    /// Those of them that may threaten more than one ball can stop. None that does is left out.
    pub(crate) sharp: PegSet,
    /// Includes every peg that a move elsewhere could spoil for the opponent.
    pub(crate) spoilable: PegSet,
}

impl Board {
    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        let (mover, opponent) = (self.mover(), self.mover().opponent());
        if let Some(peg) = self.threats(mover, 0).first() {
            return Turn::Wins(peg);
        }
        let (urgent, spoilt) = (self.threats(opponent, 0), self.threats(opponent, 1));
        match urgent.first() {
            Some(peg) if urgent.has_several() || urgent.meets(spoilt) => Turn::Loses(peg),
            Some(peg) => Turn::Blocks(peg),
            None if (self.free() - spoilt).is_empty() => {
                self.free().first().map_or(Turn::Full, Turn::Loses)
            }
            None => Turn::Chooses(self.free() - spoilt),
        }
    }

    /// The moves that are worth a look: the rest lose at once, or pass up a win.
    pub(crate) fn candidates(&self) -> PegSet {
        match self.turn() {
            Turn::Wins(peg) | Turn::Loses(peg) | Turn::Blocks(peg) => PegSet::only(peg),
            Turn::Chooses(pegs) => pegs,
            Turn::Full => PegSet::EMPTY,
        }
    }

    /// Holds for a mover who cannot complete a row at once.
    #[inline]
    pub(crate) fn forcing(&self) -> Forcing {
        let mover = self.mover();
        let (beneath, two_beneath) = (self.threats(mover, 1), self.threats(mover, 2));
        let (mut all, mut sharp, mut near) = (beneath, beneath & two_beneath, PegSet::EMPTY);
        for pair in &self.pairs[mover.index()] {
            let [first, second] = pair.spots.map(|spot| self.nearness[spot.index()]);
            let playable = pair.pegs.when(first * second == LANDING * LANDING);
            sharp |= playable.when(playable.meets(all | two_beneath));
            all |= playable;
            near |= pair.pegs.when(first * second == LANDING * ABOVE_LANDING);
        }
        Forcing { all, sharp: sharp | (all & near), spoilable: beneath | near }
    }

    /// The easiest kind of row that `colour` could complete now, with a peg that does it.
    pub(crate) fn plainest_row(&self, colour: Colour) -> Option<(RowKind, usize)> {
        let geometry = self.geometry();
        let rows = self.threats(colour, 0).flat_map(|peg| {
            let crossings = &geometry.ball(self.landing(peg), colour).crossings;
            (crossings.iter().map(|crossing| usize::from(crossing.line)))
                .filter(|&line| self.pattern(line).missing(colour) == 1)
                .map(move |line| (geometry.lines[line].kind, peg))
        });
        rows.min()
    }

    pub(super) fn pattern(&self, line: usize) -> Pattern {
        self.geometry.patterns[self.states[line]]
    }
}
