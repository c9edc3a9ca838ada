use std::cmp::Reverse;

use pegline_playout::Finish;
use pegline_records::pegs::Settlement;
use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

use crate::counts::Counts;
use crate::lines::{self, COMPARED_GAMES, Lines};
use crate::tension::{Course, Tension};
use crate::{Estimate, Outcomes, Share};

/// How many games of a sample may become its examples, and are shown to the evaluator.
pub(crate) const EXAMINED_GAMES: u64 = 100;

/// Finished games on one board, whoever played them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// The board.
    #[serde(flatten)]
    pub board: Params,
    /// Who won, by the colour with which they began.
    #[serde(flatten)]
    pub outcomes: Outcomes,
    /// For each length from 0 to a full board, the games that ended on that move.
    pub lengths: Vec<u32>,
    /// The rows that ended a game, by their kind. Of several rows made at once, the easiest to see counts.
    pub(crate) rows: [u32; 3],
    /// The wins that came of a resignation, with no row.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) resigned: u32,
    /// The different move sequences among the first thousand games.
    pub(crate) distinct: Share,
    #[serde(default, skip_serializing_if = "Lines::is_empty")]
    pub(crate) lines: Lines,
    pub(crate) tension: Tension,
    /// Of the first hundred games, one with the commonest result and near the median length.
    pub typical: Option<Game>,
    /// Of the first hundred, the one that stayed most level. Needs the evaluator.
    pub closest: Option<Game>,
    /// What a later game must beat to be the closest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closest_lead: Option<u32>,
}

impl Sample {
    pub(crate) fn new(board: Params) -> Self {
        Self {
            board,
            outcomes: Outcomes::default(),
            lengths: vec![0; board.cell_count() + 1],
            rows: [0; 3],
            resigned: 0,
            distinct: Share::default(),
            lines: Lines::default(),
            tension: Tension::default(),
            typical: None,
            closest: None,
            closest_lead: None,
        }
    }

    /// What a game is worth beside an independent one, since a repeated line proves nothing more.
    pub(crate) fn variety(&self) -> f64 {
        let games = self.outcomes.games().max(1);
        lines::worth(games, self.lines.count().unwrap_or(self.distinct.count)) / games as f64
    }

    /// The mean number of moves up to the win or the full board.
    pub fn mean_length(&self) -> Option<Estimate> {
        self.counts().mean_length()
    }

    pub(crate) fn counts(&self) -> Counts {
        let moment = |power| -> u64 {
            let lengths = (0u64..).zip(&self.lengths);
            lengths.map(|(length, &games)| u64::from(games) * length.pow(power)).sum()
        };
        Counts {
            outcomes: self.outcomes,
            moves: [1, 2].map(moment),
            enough: self.length_percentile(99),
            lines: None,
            tension: self.tension,
        }
    }

    /// The fewest moves within which `percent` of the games ended.
    pub fn length_percentile(&self, percent: u8) -> Option<usize> {
        let wanted = (self.outcomes.games() * u64::from(percent)).div_ceil(100).max(1);
        let mut ended = 0;
        self.lengths.iter().position(|&games| {
            ended += u64::from(games);
            ended >= wanted
        })
    }

    /// Adds a finished game, in bounded memory: only the first games get more than a count. Moves
    /// after a win are ignored.
    pub(crate) fn add(&mut self, game: &Game, course: Option<Course>) {
        let place = self.outcomes.games();
        self.count(game, course);
        if place < COMPARED_GAMES {
            self.lines.add(game);
            self.distinct = Share { count: self.lines.games(), of: self.distinct.of + 1 };
        }
        let example = || Some(game.truncated(game.length()));
        if place < EXAMINED_GAMES
            && self.typical.as_ref().is_none_or(|old| self.oddness(game) < self.oddness(old))
        {
            self.typical = example();
        }
        if let Some(Course { mean_lead, .. }) = course
            && self.closest_lead.is_none_or(|least| mean_lead < least)
        {
            (self.closest, self.closest_lead) = (example(), Some(mean_lead));
        }
    }

    /// Adds a game that its players ended. An agreed draw counts as a full board, as it would be if
    /// simulated players had it.
    pub(crate) fn add_settled(&mut self, game: &Game, settlement: Settlement) {
        let (length, winner) = match settlement {
            Settlement::Resigned { winner } => (game.length(), Some(game.began_as(winner))),
            Settlement::Agreed => (self.board.cell_count(), None),
        };
        self.resigned += u32::from(winner.is_some());
        self.record(Finish { length, winner, row: None });
    }

    /// Adds a game that is only counted, with its tension.
    pub(crate) fn count(&mut self, game: &Game, course: Option<Course>) {
        self.record(Finish { winner: game.winner_began_as(), ..Finish::of(game) });
        self.tension += course.map(|course| course.tension).unwrap_or_default();
    }

    pub(crate) fn oddness(&self, game: &Game) -> impl Ord + use<> {
        let median = self.length_percentile(50).unwrap_or_default();
        (Reverse(self.outcomes.count(game.winner_began_as())), game.length().abs_diff(median))
    }

    pub(crate) fn ended_by_a_row(&self) -> u64 {
        self.rows.iter().copied().map(u64::from).sum()
    }

    #[inline]
    pub(crate) fn record(&mut self, Finish { length, winner, row }: Finish) {
        self.lengths[length] += 1;
        self.outcomes.record(winner);
        if let Some(kind) = row {
            self.rows[kind.index()] += 1;
        }
    }

    /// Adds games that were only [counted](Self::record).
    pub(crate) fn add_counts(&mut self, other: &Self) {
        self.outcomes += other.outcomes;
        let own = self.lengths.iter_mut().chain(&mut self.rows);
        own.zip(other.lengths.iter().chain(&other.rows)).for_each(|(own, more)| *own += more);
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
