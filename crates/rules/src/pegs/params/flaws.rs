use serde::Serialize;

use super::Params;
use crate::pegs::Cell;
use crate::pegs::row::Direction;

/// What is wrong with a board before anyone plays on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Flaws {
    /// The groups of pegs that no row joins to each other. A sound board is one.
    pub separate_games: usize,
    /// The pegs that lie in no row.
    pub idle_pegs: usize,
}

impl Flaws {
    /// Whether there is any.
    pub fn any(self) -> bool {
        self.separate_games > 1 || self.idle_pegs > 0
    }
}

impl Params {
    /// How its rows join its pegs.
    pub fn flaws(self) -> Flaws {
        let mut games: Vec<u64> = Vec::new();
        for mut joined in self.pegs_of_rows() {
            games.retain(|&game| {
                let is_apart = game & joined == 0;
                joined |= if is_apart { 0 } else { game };
                is_apart
            });
            games.push(joined);
        }
        let in_rows: u32 = games.iter().map(|game| game.count_ones()).sum();
        Flaws { separate_games: games.len(), idle_pegs: self.peg_count() - in_rows as usize }
    }

    /// A bit for each slot. Any row can slide to the floor or the top, so only those are tried.
    fn pegs_of_rows(self) -> impl Iterator<Item = u64> {
        let starts =
            self.pegs().flat_map(move |peg| [0, self.height() - 1].map(|z| Cell::new(peg, z)));
        starts.flat_map(move |start| {
            let counted = Direction::ALL.into_iter().filter(move |&it| self.rules.counts(it));
            counted.filter_map(move |direction| {
                (0..self.m as i8).rev().try_fold(0, |pegs, steps| {
                    Some(pegs | 1 << direction.step(self, start, steps)?.peg().slot())
                })
            })
        })
    }
}
