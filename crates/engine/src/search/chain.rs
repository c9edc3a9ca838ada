//! Wins in which every move threatens a row, so that the defender never has a choice.

use super::{Searcher, Stopped};
use crate::board::{Forcing, PegSet, Turn};

/// A first move, and the number of the move that makes the row.
pub(super) type Chain = Option<(usize, usize)>;

impl Searcher<'_> {
    /// Looks for a chain that starts with one of `pegs` and wins by move `deadline`. What it finds
    /// is proven, but it may miss a chain of more than one threat.
    #[inline]
    pub(super) fn chain(
        &mut self,
        pegs: PegSet,
        forcing: &Forcing,
        deadline: usize,
    ) -> Result<Chain, Stopped> {
        let count = self.board.count();
        let deadline = deadline.min(count + 2 * self.chain_length + 1);
        if count + 3 > deadline || !pegs.meets(forcing.all) {
            return Ok(None);
        }
        self.extend_chain(pegs, forcing, deadline)
    }

    fn extend_chain(
        &mut self,
        pegs: PegSet,
        forcing: &Forcing,
        deadline: usize,
    ) -> Result<Chain, Stopped> {
        let count = self.board.count();
        let may_go_on = count + 5 <= deadline;
        let plain = (forcing.all - forcing.sharp).when(may_go_on);
        for peg in (forcing.sharp & pegs).chain(plain & pegs) {
            let end = self.after(peg, |this| match this.board.turn() {
                Turn::Loses(_) => Ok(Some(count + 3)),
                Turn::Blocks(reply) if may_go_on => this.after(reply, |this| {
                    let played = PegSet::only(peg) | PegSet::only(reply);
                    this.follow_threat(forcing, played, deadline)
                }),
                _ => Ok(None),
            })?;
            if let Some(end) = end {
                return Ok(Some((peg, end)));
            }
        }
        Ok(None)
    }

    /// Goes on only with threats that the last two balls made possible or sharper. The others were
    /// there `before`, and trying them in every order would swamp the search.
    fn follow_threat(
        &mut self,
        before: &Forcing,
        played: PegSet,
        deadline: usize,
    ) -> Result<Option<usize>, Stopped> {
        let now = self.board.forcing();
        let fresh = (now.all - before.all) | (now.sharp - before.sharp) | played;
        let pegs = match self.board.turn() {
            Turn::Wins(_) => return Ok(Some(self.board.count() + 1)),
            Turn::Loses(_) | Turn::Full => return Ok(None),
            Turn::Blocks(peg) => PegSet::only(peg),
            Turn::Chooses(pegs) => pegs & fresh,
        };
        Ok(self.extend_chain(pegs, &now, deadline)?.map(|(_, end)| end))
    }
}
