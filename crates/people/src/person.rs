use pegline_rules::pegs::{Game, Peg};
use rand::{Rng, RngExt};

use crate::Habits;
use crate::choice::Chooser;
use crate::situation::Situation;

/// Somebody with these habits, on any board and under any rules.
#[derive(Debug)]
pub struct Person {
    chooser: Chooser,
    situation: Situation,
}

impl Person {
    /// They remember nothing from one move to the next.
    pub fn new(habits: Habits) -> Self {
        Self { chooser: Chooser::new(habits), situation: Situation::default() }
    }

    /// Each free peg, with the chance that they play it next.
    pub fn chances(&mut self, game: &Game) -> impl Iterator<Item = (Peg, f64)> + Clone {
        self.situation.look_at(game);
        let pegs = self.situation.places.iter().map(|place| place.peg);
        pegs.zip(self.chooser.chances(&self.situation))
    }

    /// Their move, unless the board is full.
    pub fn choose(&mut self, game: &Game, rng: &mut impl Rng) -> Option<Peg> {
        let (mut left, mut chosen) = (rng.random::<f64>(), None);
        for (peg, chance) in self.chances(game) {
            (left, chosen) = (left - chance, Some(peg));
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    /// Whether they take Black over. No log that was fitted has a swap, so this is an assumption:
    /// the chance is the share of the pegs that they like less than Black's last.
    pub fn swaps(&mut self, game: &Game, rng: &mut impl Rng) -> bool {
        let mut before = game.clone();
        let Some(ball) = before.undo() else { return false };
        let chances = self.chances(&before);
        let played = chances.clone().find(|&(peg, _)| peg == ball.peg()).map_or(0.0, |it| it.1);
        let merit = |(_, other): (Peg, f64)| 0.5 + 0.5 * f64::from(played.total_cmp(&other) as i8);
        rng.random::<f64>() * (chances.clone().count() as f64) < chances.map(merit).sum()
    }
}
