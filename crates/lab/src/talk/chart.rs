//! Names a chart. The report crate lays it out and draws it.

use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use super::or_shortlist;
use crate::{Measure, Players, Ranking, Source, Study};

/// One chart of a study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    /// What it shows.
    pub kind: ChartKind,
    /// Of which boards. With none, the shortlist; a chart of one board takes the first.
    #[serde(default)]
    pub boards: Vec<Params>,
}

/// What a [`Chart`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChartKind {
    /// A measure of one board as effort doubles.
    Curve(Measure),
    /// A measure of up to four boards, for each level and the testers.
    ByPlayers(Measure),
    /// The same for each band, as the ranking has it.
    ByBand(Measure),
    /// The share of games that are over by each move, on up to four boards.
    Lengths(Players),
    /// The winning rows by kind, on up to four boards.
    Rows(Players),
    /// Black's score by opening peg, on one board.
    Openings(Players),
    /// The first player's score under each remedy, on one board.
    Remedies,
    /// A measure on every board that is studied in full.
    Matrix(Measure, Players),
    /// Every board by its minutes and its balls, with the brief.
    Map,
}

impl Chart {
    /// The chart of whichever boards come first.
    pub fn of_shortlist(kind: ChartKind) -> Self {
        Self { kind, boards: Vec::new() }
    }

    /// The boards that it shows today.
    pub fn shown(&self, study: &Study, ranking: &Ranking) -> Vec<Params> {
        let boards = or_shortlist(&self.boards, ranking);
        match self.kind {
            ChartKind::Matrix(..) => study.boards().into_iter().collect(),
            _ if self.is_of_one_board() => boards.take(1).collect(),
            _ => boards.collect(),
        }
    }

    /// Whose games it shows. The average has no games, so where a chart counts them, the first
    /// board's [representative](Study::representative) stands in.
    pub fn players(&self, study: &Study, ranking: &Ranking) -> Option<Players> {
        match self.kind {
            ChartKind::Lengths(Players::Average) | ChartKind::Openings(Players::Average) => {
                study.representative(*self.shown(study, ranking).first()?)
            }
            ChartKind::Lengths(players) | ChartKind::Openings(players) => Some(players),
            ChartKind::Rows(players) => Some(players),
            ChartKind::Matrix(measure, players) => match measure.source() {
                Source::Proven => None,
                Source::Simulated => Some(players),
                Source::Testers => Some(Players::Testers),
            },
            _ => None,
        }
    }

    /// Whether it shows just the first of its boards.
    pub fn is_of_one_board(&self) -> bool {
        matches!(self.kind, ChartKind::Curve(_) | ChartKind::Openings(_) | ChartKind::Remedies)
    }
}
