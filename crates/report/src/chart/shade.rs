use pegline_lab::{Measure, Players, Study};
use pegline_rules::pegs::Params;

/// A lead of 65 : 35 is neither good nor bad.
const BEARABLE_LEAD: f64 = 0.3;

/// What the colour of a heat map's cell says of its figure, and how strongly, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    /// It makes a good game.
    Good(f64),
    /// It spoils the game.
    Bad(f64),
    /// It is only more, or less.
    Neutral(f64),
}

impl Shade {
    /// How to read the colours.
    pub const LEGEND: &str =
        "Blue is good for a game and red is bad. A stronger grey is only more.";

    /// `None` if the study has no such figure. A share is shaded as it is, so that the best of bad
    /// figures looks bad and the worst of good ones good.
    pub fn of(measure: Measure, study: &Study, board: Params, players: Players) -> Option<Self> {
        use Measure::*;
        let value = measure.value(study, board, players)?;
        let amount = match measure.is_share() || value == 0.0 {
            true => value,
            false => value / highest(measure, study).max(value),
        };
        Some(match measure {
            _ if measure.is_balance() => Self::of_balance(value),
            ForcedWin => Self::Bad(1.0),
            // Equal players score a half.
            Skill => Self::Good((2.0 * value - 1.0).max(0.0)),
            NoWinWithin | LeadChanges | Comebacks | Suspense | Distinct | Fun => Self::Good(amount),
            Draws | FindsWin | Abandoned | MissedEnd | PlayedOn => Self::Bad(amount),
            MissedWins | MissedBlocks => Self::Bad(amount),
            _ => Self::Neutral(amount),
        })
    }

    /// Of one player's part of the whole: even is best.
    pub fn of_balance(share: f64) -> Self {
        match (2.0 * share - 1.0).abs() {
            lead if lead < BEARABLE_LEAD => Self::Good(1.0 - lead / BEARABLE_LEAD),
            lead => Self::Bad((lead - BEARABLE_LEAD) / (1.0 - BEARABLE_LEAD)),
        }
    }
}

/// On any board, whoever played.
fn highest(measure: Measure, study: &Study) -> f64 {
    let on_each_board = |players| {
        study.boards().into_iter().filter_map(move |it| measure.value(study, it, players))
    };
    study.players().into_iter().flat_map(on_each_board).fold(0.0, f64::max)
}
