use pegline_engine::{Evaluator, Misses, Tally};
use pegline_records::pegs::{Occasion, Settlement};
use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

use super::occasions::Occasions;
use crate::examples::Examples;
use crate::lines::COMPARED_GAMES;
use crate::openings::Openings;
use crate::sample::EXAMINED_GAMES;
use crate::stats::Mean;
use crate::tension::Course;
use crate::{Estimate, Sample, Share};

/// Fewer games, or fewer chances to see a row, say little.
pub(crate) const SMALL_SAMPLE: u64 = 30;

/// What a row at hand asks of a player.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    Win,
    Block,
}

/// What testers did on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayTest {
    /// The games that were won, filled the board or were settled, each up to its end.
    #[serde(flatten)]
    pub sample: Sample,
    /// The games left with no row and room to play on. They are not in the sample.
    pub abandoned: u32,
    /// The draws in the sample that were agreed.
    #[serde(default)]
    pub agreed: u32,
    /// The fun, the times and the ages.
    #[serde(default)]
    pub occasions: Occasions,
    /// The won games that were played on.
    pub missed_end: Share,
    /// For how many moves.
    pub(crate) played_on: Mean,
    /// By [`RowKind::index`], the chances to complete a row that were not taken.
    pub missed_wins: [Share; 3],
    /// By [`RowKind::index`], the rows that had to be blocked and were not.
    pub missed_blocks: [Share; 3],
    /// By [`Deed`], the sum over the games of the square of their chances. Older studies have none.
    #[serde(default)]
    squared_chances: [u64; 2],
    pub(crate) openings: Openings,
    #[serde(default)]
    pub(crate) examples: Examples,
}

impl PlayTest {
    /// Whether fewer than 30 games were finished: too few to go by.
    pub fn is_small(&self) -> bool {
        self.sample.outcomes.games() < SMALL_SAMPLE
    }

    /// Whether its logs say more than the moves: fun, times, ages or how games ended.
    pub fn has_occasions(&self) -> bool {
        self.occasions != Occasions::default() || self.resigned() + self.agreed > 0
    }

    /// The share of rows that could be made or had to be blocked, and were not.
    pub fn missed_rows(&self) -> Option<Estimate> {
        self.missed_share(&[Deed::Win, Deed::Block])
    }

    /// The games that were resigned.
    pub fn resigned(&self) -> u32 {
        self.sample.resigned
    }

    pub(crate) fn share_of_all(&self, count: u32) -> Share {
        Share { count: count.into(), of: u64::from(self.abandoned) + self.sample.outcomes.games() }
    }

    pub(crate) fn missed(&self, deeds: &[Deed]) -> Share {
        Share::total(
            deeds.iter().flat_map(|&it| [self.missed_wins, self.missed_blocks][it as usize]),
        )
    }

    /// One game's chances go together, so the interval is that of so many equal games as would be as
    /// spread out as these (Kish's effective size).
    pub(crate) fn missed_share(&self, deeds: &[Deed]) -> Option<Estimate> {
        let Share { count, of } = self.missed(deeds);
        let roots = deeds.iter().map(|&deed| (self.squared_chances[deed as usize] as f64).sqrt());
        let games =
            (of as f64 / roots.sum::<f64>()).powi(2).min(self.share_of_all(0).of.min(of) as f64);
        Estimate::of_rate(count as f64 / of as f64, games)
    }

    pub(super) fn new(board: Params) -> Self {
        Self {
            sample: Sample::new(board),
            abandoned: 0,
            agreed: 0,
            occasions: Occasions::default(),
            squared_chances: [0; 2],
            missed_end: Share::default(),
            played_on: Mean::default(),
            missed_wins: Default::default(),
            missed_blocks: Default::default(),
            openings: Openings::new(board),
            examples: Examples::default(),
        }
    }

    pub(super) fn add(
        &mut self,
        game: &Game,
        occasion: &Occasion,
        evaluator: Option<&mut Evaluator>,
    ) {
        self.occasions.add(occasion, game.move_count());
        let misses = Misses::once_a_row(game);
        self.squared_chances[Deed::Win as usize] += misses.all_wins().chances.pow(2);
        self.squared_chances[Deed::Block as usize] += misses.all_blocks().chances.pow(2);
        let own = self.missed_wins.iter_mut().chain(&mut self.missed_blocks);
        for (own, Tally { missed, chances }) in
            own.zip(misses.wins.into_iter().chain(misses.blocks))
        {
            *own += Share { count: missed, of: chances };
        }
        if let Some(settlement) = occasion.settlement {
            self.agreed += u32::from(settlement == Settlement::Agreed);
            return self.sample.add_settled(game, settlement);
        }
        if !game.is_over() {
            self.abandoned += 1;
            return;
        }
        let evaluator = evaluator.filter(|_| self.sample.outcomes.games() < EXAMINED_GAMES);
        self.sample.add(game, evaluator.map(|evaluator| Course::of(game, evaluator)));
        self.openings.record(game);
        self.examples.offer_row(game);
        if self.sample.outcomes.games() <= COMPARED_GAMES {
            self.examples.offer_opening(game);
        }
        if game.win().is_some() && !occasion.is_announced {
            let moves_after = game.moves_after_win();
            self.missed_end.record(moves_after > 0);
            if moves_after > 0 {
                self.played_on.record(moves_after as f64);
            }
        }
    }
}
