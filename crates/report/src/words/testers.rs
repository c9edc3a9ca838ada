//! The testers beside what is simulated.

use pegline_lab::{
    Estimate, FEWEST_OCCASIONS, Measure, Placing, PlayTest, Players, Study, percent,
};
use pegline_people::Sight;
use pegline_rules::counted;

use super::Term;

/// One figure of the testers', with the nearest that the simulation has.
#[derive(Clone, Debug, PartialEq)]
pub struct Beside {
    /// What it is, in a word or two.
    pub topic: &'static str,
    /// The testers' figure and its interval, or why there is none.
    pub testers: String,
    /// The simulation's, if the board is in the study.
    pub simulated: Option<String>,
}

/// For whatever the logs of one board say. They need not be the study's own testers.
pub fn beside(study: &Study, test: &PlayTest) -> Vec<Beside> {
    let (board, occasions) = (test.sample.board, &test.occasions);
    let simulated = |measure: Measure| {
        let of_people = measure.among_people(study, board, Sight::Middling);
        let figure = of_people.or_else(|| measure.estimate(study, board, Players::Average))?;
        Some(measure.format(figure.value))
    };
    let line = |topic, measure: Measure, figure, games, simulated| {
        Some(Beside { topic, testers: worded(measure, figure?, games), simulated })
    };
    let (games, rated, timed) =
        (test.sample.outcomes.games(), occasions.rated(), occasions.timed());
    let played = |measure: Measure, figure| {
        line(measure.label(), measure, figure, games, simulated(measure))
    };
    let family_score = study.family_score(board).map(|it| format!("scores {:.0}", 100.0 * it));
    let seconds = Some(study.weights.seconds_a_move.to_string());
    let plain = |topic, testers| Beside { topic, testers, simulated: None };
    let settled = (test.resigned() + test.agreed > 0)
        .then(|| format!("{} resigned, {} agreed drawn", test.resigned(), test.agreed));
    [
        played(Measure::BlackScore, test.sample.outcomes.black_score()),
        played(Measure::Length, test.sample.mean_length()),
        line("Fun", Measure::Fun, occasions.fun(), rated, family_score),
        line("Minutes", Measure::Minutes, occasions.minutes(), timed, simulated(Measure::Minutes)),
        line("Seconds a move", Measure::SecondsAMove, occasions.seconds_a_move(), timed, seconds),
        settled.map(|words| plain("Ended early", words)),
        occasions.ages().map(|ages| plain("Ages", ages)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn worded(measure: Measure, figure: Estimate, games: u64) -> String {
    let value = measure.format(figure.value);
    match measure.format_interval(figure).filter(|_| games >= FEWEST_OCCASIONS) {
        Some(interval) => format!("{value} ({interval})"),
        None if games >= FEWEST_OCCASIONS => value,
        None => format!("{value} ({}: too few to tell)", counted(games, "game")),
    }
}

/// Where the testers stand among the levels.
pub fn placing(Placing { missed, between, .. }: Placing) -> String {
    let [worse, better] = between
        .map(|it| it.map(|(level, rate)| format!("{} ({})", level.in_play(), percent(rate))));
    let place = match (worse, better) {
        (Some(worse), Some(better)) => format!("between {worse} and {better}"),
        (Some(worse), None) => format!("above {worse}"),
        (None, better) => format!("no higher than {}", better.unwrap_or_default()),
    };
    format!(
        "The testers miss {} of wins and blocks, which puts them {place}.",
        percent(missed.value)
    )
}
