//! What speaks for a board and against it. A figure is a reason only if it is good in itself, and
//! not merely less bad than a rival's.

use std::cmp::Reverse;

use pegline_lab::{Audience, Band, Criterion, Finding, Measure, Players, Standing, Study, percent};
use pegline_rules::counted;

use super::boards::FAIR;
use super::{Term, board_name, centimetres, fairness, length_wish, listed, points};

/// How far from even a band's score must lie on an unfair board.
const UNFAIR: f64 = 0.1;
const FEW_DRAWS: f64 = 0.1;
const MANY_DRAWS: f64 = 0.25;
/// A difference of marks that is worth a mention.
const TELLING: f64 = 0.02;

pub(super) enum Point {
    For(String),
    Against(String),
}

/// The weightiest criterion first.
pub(super) fn points_of(study: &Study, standing: &Standing) -> Vec<Point> {
    let point = |criterion| match criterion {
        Criterion::Fair => fair(study, standing),
        Criterion::Decisive => decisive(study, standing),
        Criterion::Skill => skill(study, standing),
        Criterion::Tense => tense(study, standing),
        Criterion::Length => length(study, standing),
    };
    valued(study).filter_map(point).collect()
}

fn valued(study: &Study) -> impl Iterator<Item = Criterion> {
    let mut all = Criterion::ALL;
    all.sort_by_key(|&it| Reverse(study.weights.of(it)));
    all.into_iter().filter(|&it| study.weights.of(it) > 0)
}

/// What the solver proved, if that counts for the audience.
fn finding(study: &Study, standing: &Standing) -> Option<Finding> {
    let proof = study.proof(standing.board).filter(|_| study.weights.audience != Audience::Family);
    proof.map(|proof| proof.finding)
}

/// A game that is often drawn is even, and stays open, only because nothing happens.
fn is_seldom_drawn(standing: &Standing) -> bool {
    standing.wins.iter().sum::<f64>() >= 1.0 - MANY_DRAWS
}

fn fair(study: &Study, standing: &Standing) -> Option<Point> {
    let figure = |measure: Measure, band| Some(measure.in_band(study, standing.board, band)?.value);
    let (audience, has_people) = (study.weights.audience, study.config().has_people());
    let bands = Band::ALL.into_iter().filter(|&band| audience.heeds(band, has_people));
    let leads = bands.filter_map(|band| Some((band, figure(Measure::BlackScore, band)? - 0.5)));
    let (band, lead) = leads.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
    let is_broken = matches!(finding(study, standing), Some(Finding::Win { .. }));
    if lead.abs() >= UNFAIR {
        let [first, second] = [Measure::BlackWins, Measure::WhiteWins].map(|it| figure(it, band));
        let (way, first, second) =
            (if lead > 0.0 { "first" } else { "second" }, percent(first?), percent(second?));
        return Some(Point::Against(format!(
            "It pays to go {way}: among {band} the first player wins {first} of games, and the \
             second {second}."
        )));
    }
    (lead.abs() <= FAIR && !is_broken && is_seldom_drawn(standing))
        .then(|| Point::For(format!("Going first matters little. {}", fairness(standing))))
}

fn decisive(study: &Study, standing: &Standing) -> Option<Point> {
    let draws = Measure::Draws.value(study, standing.board, Players::Average)?;
    match draws {
        MANY_DRAWS.. => Some(Point::Against(format!("Draws end {} of games.", percent(draws)))),
        _ if finding(study, standing) == Some(Finding::Draw) => None,
        0.0 => Some(Point::For("Somebody wins: no game was drawn.".to_owned())),
        ..0.01 => Some(Point::For("Somebody wins: under 1% of games are drawn.".to_owned())),
        ..=FEW_DRAWS => {
            Some(Point::For(format!("Somebody wins: only {} of games are drawn.", percent(draws))))
        }
        _ => None,
    }
}

fn skill(study: &Study, standing: &Standing) -> Option<Point> {
    let score = Measure::Skill.value(study, standing.board, Players::Average)?;
    let figure = format!("the better player scores {}.", percent(score));
    match score {
        0.7.. => Some(Point::For(format!("Skill pays: {figure}"))),
        ..=0.55 => Some(Point::Against(format!("Skill hardly pays: {figure}"))),
        _ => None,
    }
}

fn tense(study: &Study, standing: &Standing) -> Option<Point> {
    let [open, comebacks] = [Measure::Suspense, Measure::Comebacks]
        .map(|it| it.value(study, standing.board, Players::Average));
    match (open?, comebacks?) {
        (open @ ..0.5, _) => Some(Point::Against(format!(
            "It is decided early: the result stays open for {} of a game.",
            percent(open)
        ))),
        (open @ 0.7.., comebacks @ 0.2..) if is_seldom_drawn(standing) => {
            Some(Point::For(format!(
                "It is tense: the result stays open for {} of a game, and {} of winners come from behind.",
                percent(open),
                percent(comebacks)
            )))
        }
        _ => None,
    }
}

fn length(study: &Study, standing: &Standing) -> Option<Point> {
    let (wish, moves) =
        (length_wish(study.weights), counted(standing.moves.round() as u64, "move"));
    match standing.marks[Criterion::Length as usize]? {
        ..0.75 => Some(Point::Against(format!("A game lasts {moves}, and you wanted {wish}."))),
        0.9.. if !study.weights.shorter_is_fine => {
            Some(Point::For(format!("It has the length that you wanted: {moves}.")))
        }
        _ => None,
    }
}

/// What the chosen board loses to the best that fits, and what it gains.
pub(super) fn trade(study: &Study, chosen: &Standing, best: &Standing) -> Vec<String> {
    let ahead = |one: &Standing, other: &Standing| {
        let lead = |of: Criterion| {
            let (more, less) = (one.marks[of as usize]?, other.marks[of as usize]?);
            let name = of.label().to_lowercase();
            (more - less >= TELLING)
                .then(|| format!("“{name}” ({} to {})", points(more), points(less)))
        };
        Vec::from_iter(valued(study).filter_map(lead))
    };
    let (own, theirs) = (chosen.size, best.size);
    let savings = [
        (theirs.minutes - own.minutes >= 0.5)
            .then(|| format!("is {:.1} minutes quicker", theirs.minutes - own.minutes)),
        (own.balls < theirs.balls)
            .then(|| format!("saves {}", counted(u64::from(theirs.balls - own.balls), "ball"))),
        (own.base_mm < theirs.base_mm)
            .then(|| format!("is {} narrower", centimetres(theirs.base_mm - own.base_mm))),
    ];
    let (losses, gains) = (ahead(best, chosen), ahead(chosen, best));
    let gains = (!gains.is_empty()).then(|| format!("leads on {}", listed(gains)));
    let gains = Vec::from_iter(gains.into_iter().chain(savings.into_iter().flatten()));
    let scores = format!(
        "{} is the best that fits: it scores {}, {} your choice scores {}.",
        board_name(study, best.board),
        points(best.score),
        if chosen.score > best.score { "though" } else { "and" },
        points(chosen.score)
    );
    let losses = (!losses.is_empty()).then(|| format!("That board leads on {}.", listed(losses)));
    let flaw = (chosen.flaws.any() && study.weights.minds_flaws)
        .then(|| "The flaw in your choice's shape halves its score.".to_owned());
    let gains = (!gains.is_empty()).then(|| format!("Your choice {}.", listed(gains)));
    [scores].into_iter().chain(flaw).chain(losses).chain(gains).collect()
}
