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
    /// The share of games that are over by each move, on up to four boards.
    Lengths(Players),
    /// The winning rows by kind, on up to four boards.
    Rows(Players),
    /// Black's score by opening peg, on one board.
    Openings(Players),
    /// The first player's score under each remedy, on one board.
    Remedies,
    /// A measure on every board of the study.
    Matrix(Measure, Players),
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

    /// What it shows in a few words, naming no board: `Winning rows by kind: casual players`.
    pub fn label(&self, study: &Study, ranking: &Ranking) -> String {
        let label = match self.kind {
            ChartKind::Curve(measure) => return format!("{} as effort grows", measure.label()),
            ChartKind::ByPlayers(measure) => return format!("{} by level", measure.label()),
            ChartKind::Lengths(_) => "Games over by each move",
            ChartKind::Rows(_) => "Winning rows by kind",
            ChartKind::Openings(_) => "Black's score by opening peg",
            ChartKind::Remedies => "Can the first player's lead be mended?",
            ChartKind::Matrix(measure, _) if measure.source() == Source::Proven => "With best play",
            ChartKind::Matrix(measure, _) => measure.label(),
        };
        match self.players(study, ranking) {
            Some(players) => format!("{label}: {}", players.description()),
            None => label.to_owned(),
        }
    }

    /// The [label](Self::label), after the board's name if it shows only one.
    pub fn title(&self, study: &Study, ranking: &Ranking) -> String {
        let label = self.label(study, ranking);
        match self.shown(study, ranking).first().filter(|_| self.is_of_one_board()) {
            Some(board) => format!("{} · {label}", board.in_words()),
            None => label,
        }
    }

    /// How to read it.
    pub fn explanation(&self) -> String {
        match self.kind {
            ChartKind::Curve(_) => {
                "Two kinds of computer player, who think longer towards the right: effort is in \
                 positions or playouts a move. Shading is the 95% interval."
            }
            ChartKind::ByPlayers(measure) => {
                return format!("{} Lines are 95% intervals.", measure.definition());
            }
            ChartKind::Lengths(_) => "The further right a line lies, the longer the games last.",
            ChartKind::Rows(_) => "Of several rows made at once, the easiest to see counts.",
            ChartKind::Openings(_) => "Percent, from above, with mirror images pooled; 50 is even.",
            ChartKind::Remedies => "The first player's score under each rule; 50% is even.",
            ChartKind::Matrix(measure, _) if measure.source() == Source::Proven => {
                "What the solver proved, for n × n pegs and m in a row. An unsolved board is safe \
                 from a forced win only up to the move given."
            }
            ChartKind::Matrix(measure, _) => measure.definition(),
        }
        .to_owned()
    }

    fn is_of_one_board(&self) -> bool {
        matches!(self.kind, ChartKind::Curve(_) | ChartKind::Openings(_) | ChartKind::Remedies)
    }
}
