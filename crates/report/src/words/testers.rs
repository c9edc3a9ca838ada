//! The testers beside what is simulated.

use pegline_lab::{
    Estimate, FEWEST_OCCASIONS, FUN_THAT_MATTERS, Measure, Needed, Placing, PlayTest, Players,
    Separation, Study, percent,
};
use pegline_people::Sight;
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::{Term, board_name};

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
        Some(worded(measure, figure, u64::MAX))
    };
    let line = |topic, measure: Measure, figure, games, simulated| {
        Some(Beside { topic, testers: worded(measure, figure?, games), simulated })
    };
    let (games, rated, timed) =
        (test.sample.outcomes.games(), occasions.rated(), occasions.timed());
    let played = |measure: Measure, figure| {
        line(measure.label(), measure, figure, games, simulated(measure))
    };
    let family_score =
        study.family_score(board).map(|it| format!("its score for families is {:.0}", 100.0 * it));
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

/// The rows that testers overlooked, beside what [`pegline_lab::missed_by_people`] has found.
pub fn misses_beside(test: &PlayTest, simulated: Option<Estimate>) -> Vec<Beside> {
    let (measure, end) = (Measure::MissedWins, Measure::MissedEnd);
    let games = test.sample.outcomes.games() + u64::from(test.abandoned);
    let rows = test.missed_rows().map(|figure| Beside {
        topic: "Missed wins and blocks",
        testers: worded(measure, figure, games),
        simulated: simulated.map(|it| worded(measure, it, u64::MAX)),
    });
    let ends = test.missed_end.estimate().map(|figure| Beside {
        topic: end.label(),
        testers: worded(end, figure, test.missed_end.of),
        simulated: None,
    });
    rows.into_iter().chain(ends).collect()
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

/// Whether the testers' ratings tell the two leaders apart, and what that would take.
pub fn separation(study: &Study, Separation { boards, gap, needed }: Separation) -> String {
    let [first, second] = boards.map(|board| board_name(study, board));
    let lead = match gap.round() as u64 {
        0 => format!("Testers find {first} and {second} equally fun so far"),
        points => format!(
            "Testers rate {first} above {second} for fun, by {} in 100",
            counted(points, "point")
        ),
    };
    match needed {
        Needed::ToBegin(games) => format!(
            "It is too early to rank {first} and {second} by fun. They need at least {} first.",
            counted(games, "more rated game")
        ),
        Needed::About(games) => format!(
            "{lead}. That may be chance. About {} more rated games on the two would probably show \
             a gap of {:.0} points, if there is one.",
            games.next_multiple_of(10),
            gap.max(FUN_THAT_MATTERS)
        ),
        Needed::NoMore => format!(
            "{lead}. So many games would probably have shown a gap of {FUN_THAT_MATTERS} points, so choose \
             between the two on other grounds."
        ),
        Needed::Settled => format!("{lead}. That is more than chance would explain."),
    }
}

/// Whether the ranking's best board is another since the simulated people were fitted.
pub fn refitted(study: &Study, before: Option<Params>, now: Option<Params>) -> String {
    let name = |board: Option<Params>| board.map_or("no board".into(), |it| board_name(study, it));
    let cause = format!("With people fitted to {}", counted(study.config().people.games, "game"));
    match before == now {
        true => format!("{cause}, the answer has not changed: {} ranks first.", name(now)),
        false => format!(
            "{cause}, the answer has changed: {} ranks first, in place of {}.",
            name(now),
            name(before)
        ),
    }
}
