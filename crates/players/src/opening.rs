//! Under the swap rule a strong first turn would only be taken over.

use pegline_engine::{Cancel, Decision};
use pegline_rules::pegs::{Colour, Game, Rule};

use crate::{Effort, Forfeit, Player};

/// Ends Black's first turn with the ball that leaves the game most even, in the player's own view.
pub(crate) struct EvenOpener<P>(pub(crate) P);

impl<P: Player> Player for EvenOpener<P> {
    fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Decision, Forfeit> {
        let rules = game.params().rules();
        if !rules.has(Rule::Swap) || game.move_count() + 1 != rules.first_turn(Colour::Black) {
            return self.0.choose(game, effort, cancel);
        }
        let pegs = game.distinct_moves();
        let each = match effort {
            Effort::Time(time) => Effort::Time(time / pegs.len().max(1) as u32),
            nodes => nodes,
        };
        let mut evenest: Option<(f32, Decision)> = None;
        for peg in pegs {
            let mut after = game.clone();
            after.play(peg).map_err(Forfeit::new)?;
            let reply = self.0.choose(&after, each, cancel)?;
            let Some(lead) = reply.advantage.map(f32::abs) else { break };
            if evenest.is_none_or(|(least, _)| lead < least) {
                evenest = Some((lead, Decision { peg, ..reply }));
            }
        }
        evenest.map_or_else(|| self.0.choose(game, effort, cancel), |(_, decision)| Ok(decision))
    }

    fn swaps(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<bool, Forfeit> {
        self.0.swaps(game, effort, cancel)
    }

    fn allow_threads(&mut self, threads: usize) {
        self.0.allow_threads(threads);
    }
}
