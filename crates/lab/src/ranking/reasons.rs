//! Why the first board is first, each time with a figure that bears it out.

use pegline_rules::pegs::Params;

use super::marks::nearness;
use super::{Criterion, LEAST_MARK, Standing};
use crate::{Finding, Measure, Players, Study, percent};

/// From the criteria on which it gains most over the runner-up.
pub(super) fn reasons(study: &Study, first: &Standing, second: Option<&Standing>) -> Vec<String> {
    let gain = |of: Criterion| {
        let theirs = second.and_then(|it| it.marks[of as usize]).unwrap_or_default();
        let weight = Some(study.weights.of(of)).filter(|&weight| weight > 0)?;
        let ratio = first.marks[of as usize]?.max(LEAST_MARK) / theirs.max(LEAST_MARK);
        Some((f64::from(weight) * ratio.ln(), of))
    };
    let mut gains: Vec<_> = Criterion::ALL.into_iter().filter_map(gain).collect();
    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut name = second.map(|it| format!(" ({})", it.board.in_words()));
    let reason = |(gain, of): (f64, Criterion)| {
        let rival = second.map(|it| it.board).filter(|_| gain > 0.0);
        let Some(evidence) = rival.and_then(|rival| comparison(study, of, first.board, rival))
        else {
            return Some(facts(of)[0].of(study, first.board)? + ".");
        };
        let name = name.take().unwrap_or_default();
        Some(format!("{} than the runner-up{name}. {evidence}.", claim(of)))
    };
    gains.into_iter().filter_map(reason).take(2).collect()
}

fn claim(criterion: Criterion) -> &'static str {
    match criterion {
        Criterion::Fair => "It is fairer",
        Criterion::Decisive => "It is more decisive",
        Criterion::Skill => "It rewards skill more",
        Criterion::Tense => "It is tenser",
        Criterion::Length => "It is nearer the wanted length",
    }
}

/// A measure, and the words before and after its figure.
struct Fact(&'static str, Measure, &'static str);

fn facts(criterion: Criterion) -> &'static [Fact] {
    match criterion {
        Criterion::Fair => &[Fact("Whoever starts scores ", Measure::BlackScore, "")],
        Criterion::Decisive => &[Fact("Draws end ", Measure::Draws, " of games")],
        Criterion::Skill => &[Fact("The better player scores ", Measure::Skill, "")],
        Criterion::Tense => &[
            Fact("The result stays open for ", Measure::Suspense, " of a game"),
            Fact("The winner has come from behind in ", Measure::Comebacks, " of games"),
            Fact("The lead changes ", Measure::LeadChanges, " times in ten moves"),
        ],
        Criterion::Length => &[Fact("A game lasts ", Measure::Length, " moves")],
    }
}

impl Fact {
    fn of(&self, study: &Study, board: Params) -> Option<String> {
        Some(format!("{}{}{}", self.0, self.figure(study, board)?, self.2))
    }

    fn figure(&self, study: &Study, board: Params) -> Option<String> {
        let value = self.1.value(study, board, Players::Average)?;
        Some(match self.1 {
            Measure::Length => format!("{value:.0}"),
            Measure::LeadChanges => self.1.format(value),
            _ => percent(value),
        })
    }

    /// Greater for the better figure.
    fn merit(&self, study: &Study, board: Params) -> Option<f64> {
        let value = self.1.value(study, board, Players::Average)?;
        Some(match self.1 {
            Measure::BlackScore => -(value - 0.5).abs(),
            Measure::Draws => -value,
            Measure::Length => nearness(value, study.weights.into()),
            _ => value,
        })
    }
}

/// `None` unless a proof or a figure shows what the marks say.
fn comparison(study: &Study, criterion: Criterion, board: Params, rival: Params) -> Option<String> {
    let proof = study.proof(rival).filter(|proof| match proof.finding {
        Finding::Win { .. } => criterion == Criterion::Fair,
        Finding::Draw => criterion == Criterion::Decisive,
        Finding::Open { .. } => false,
    });
    let lead =
        |fact: &'static Fact| Some((fact.merit(study, board)? - fact.merit(study, rival)?, fact));
    let shows = |(lead, fact): &(f64, &Fact)| {
        *lead > 0.0 && fact.figure(study, board) != fact.figure(study, rival)
    };
    let best =
        facts(criterion).iter().filter_map(lead).filter(shows).max_by(|a, b| a.0.total_cmp(&b.0));
    Some(match best {
        Some((_, fact)) => {
            format!("{}, against {}", fact.of(study, board)?, fact.figure(study, rival)?)
        }
        None => format!("That one is solved: {}", proof?),
    })
}
