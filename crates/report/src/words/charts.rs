use pegline_lab::{Chart, ChartKind, Ranking, Source, Study};

use super::{Term, board_name, description};

/// The words around a [`Chart`].
pub trait ChartWords {
    /// What it shows in a few words, naming no board: `Winning rows by kind: casual players`.
    fn label(&self, study: &Study, ranking: &Ranking) -> String;

    /// The [label](Self::label), after the board's name if it shows only one.
    fn title(&self, study: &Study, ranking: &Ranking) -> String;

    /// How to read it.
    fn explanation(&self) -> String;
}

impl ChartWords for Chart {
    fn label(&self, study: &Study, ranking: &Ranking) -> String {
        let label = match self.kind {
            ChartKind::Curve(measure) => return format!("{} as effort grows", measure.label()),
            ChartKind::ByPlayers(measure) => return format!("{} by level", measure.label()),
            ChartKind::ByBand(measure) => return format!("{} as players improve", measure.label()),
            ChartKind::Lengths(_) => "Games over by each move",
            ChartKind::Rows(_) => "Winning rows by kind",
            ChartKind::Openings(_) => "Black's score by opening peg",
            ChartKind::Remedies => "Can the first player's lead be mended?",
            ChartKind::Matrix(measure, _) if measure.source() == Source::Proven => "With best play",
            ChartKind::Matrix(measure, _) => measure.label(),
            ChartKind::Map => "Every board, by minutes and balls",
        };
        match self.players(study, ranking) {
            Some(players) => format!("{label}: {}", description(players)),
            None => label.to_owned(),
        }
    }

    fn title(&self, study: &Study, ranking: &Ranking) -> String {
        let label = self.label(study, ranking);
        match self.shown(study, ranking).first().filter(|_| self.is_of_one_board()) {
            Some(&board) => format!("{} · {label}", board_name(study, board)),
            None => label,
        }
    }

    fn explanation(&self) -> String {
        match self.kind {
            ChartKind::Curve(_) => {
                "Two kinds of computer player, who think longer towards the right: effort is in \
                 positions or playouts a move. Shading is the 95% interval."
            }
            ChartKind::ByPlayers(measure) | ChartKind::ByBand(measure) => {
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
            ChartKind::Map => {
                "Each dot is a board, and a larger one makes a better game. Grey ones miss the brief."
            }
        }
        .to_owned()
    }
}
