use pegline_rules::pegs::{Colour, Game, Params, RowKind};
use serde::{Deserialize, Serialize};

use crate::saved::fields;
use crate::tension::Tension;
use crate::{Estimate, Outcomes, Share};

/// Finished games on one board, whoever played them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// The board.
    #[serde(flatten, with = "fields::one")]
    pub board: Params,
    /// Who won.
    #[serde(flatten)]
    pub outcomes: Outcomes,
    /// For each length from 0 to a full board, the games that ended on that move.
    pub lengths: Vec<u32>,
    /// The wins by [`RowKind::index`]. Of several rows made at once, the easiest to see counts.
    pub(crate) rows: [u32; 3],
    /// The different move sequences among the first thousand games.
    pub(crate) distinct: Share,
    pub(crate) tension: Tension,
    /// Of the first hundred games, one with the commonest result and nearest the median length.
    #[serde(with = "fields::optional")]
    pub typical: Option<Game>,
    /// Of the first hundred, the one that stayed most level. Needs the evaluator.
    #[serde(with = "fields::optional")]
    pub closest: Option<Game>,
}

impl Sample {
    pub(crate) fn new(board: Params) -> Self {
        Self {
            board,
            outcomes: Outcomes::default(),
            lengths: vec![0; board.cell_count() + 1],
            rows: [0; 3],
            distinct: Share::default(),
            tension: Tension::default(),
            typical: None,
            closest: None,
        }
    }

    /// The mean number of moves up to the win or the full board.
    pub(crate) fn mean_length(&self) -> Option<Estimate> {
        let moment = |power: i32| -> f64 {
            let lengths = (0..).map(f64::from).zip(&self.lengths);
            lengths.map(|(length, &games)| f64::from(games) * length.powi(power)).sum()
        };
        Estimate::of_mean(moment(0), moment(1), moment(2))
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

    /// Counts a game that ended on move `length`, with a row of the given kind or in a draw.
    #[inline]
    pub(crate) fn record(&mut self, length: usize, row: Option<RowKind>) {
        self.lengths[length] += 1;
        self.outcomes.record(row.map(|_| Colour::of_move(length)));
        if let Some(kind) = row {
            self.rows[kind.index()] += 1;
        }
    }

    pub(crate) fn add_counts(&mut self, other: &Self) {
        self.outcomes += other.outcomes;
        self.tension += other.tension;
        let own = self.lengths.iter_mut().chain(&mut self.rows);
        own.zip(other.lengths.iter().chain(&other.rows)).for_each(|(own, more)| *own += more);
    }
}
