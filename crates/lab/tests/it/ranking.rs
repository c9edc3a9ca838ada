use pegline_engine::Level;
use pegline_lab::{Audience, Criterion, Measure, Players, Ranking};
use pegline_people::Sight;

use crate::{SMALL, board, config, play};

/// Criteria that are not named count for nothing.
fn ranked(weights: &[(Criterion, u8)], wanted_length: u16) -> Ranking {
    let mut study = SMALL.clone();
    (study.weights.wanted_length, study.weights.shorter_is_fine) = (wanted_length, false);
    for &(criterion, weight) in Criterion::ALL.map(|any| (any, 0)).iter().chain(weights) {
        *study.weights.of_mut(criterion) = weight;
    }
    study.ranking()
}

#[test]
fn the_weights_decide_the_order() {
    let ranks = |ranking: Ranking| [3, 4].map(|n| ranking.standing(board(n, n)).unwrap().rank);
    assert_eq!(ranks(ranked(&[(Criterion::Fair, 1)], 40)), [2, 1]);
    assert_eq!(ranks(ranked(&[(Criterion::Length, 1)], 8)), [1, 2]);
    assert!(ranked(&[], 40).standings().is_empty());
}

#[test]
fn a_score_is_the_weighted_geometric_mean_of_the_marks() {
    let ranking = ranked(&[(Criterion::Fair, 3), (Criterion::Tense, 1)], 40);
    let standing = &ranking.standings()[0];
    let [fair, _, _, tense, _] = standing.marks.map(Option::unwrap);
    assert!((standing.score - (fair.powi(3) * tense).powf(0.25)).abs() < 1e-12);
}

#[test]
fn each_mark_follows_its_definition() {
    let study = play(config(&[(3, 3)], &[Level::Random, Level::Casual], 24), 2);
    let value = |measure: Measure| measure.value(&study, board(3, 3), Level::Casual).unwrap();
    let tension = [Measure::Suspense, Measure::Comebacks, Measure::LeadChanges];
    let expected = Criterion::ALL.map(|criterion| match criterion {
        Criterion::Fair => {
            (1.0 - (value(Measure::BlackWins) - value(Measure::WhiteWins)).abs()) / 2.0
        }
        Criterion::Decisive => 1.0 - value(Measure::Draws),
        Criterion::Skill => (2.0 * value(Measure::Skill) - 1.0).max(0.0),
        Criterion::Tense => tension.map(|part| value(part).min(1.0)).iter().sum::<f64>() / 3.0,
        Criterion::Length => 1.0,
    });
    for (mark, expected) in study.ranking().standings()[0].marks.into_iter().zip(expected) {
        assert!((mark.unwrap() - expected).abs() < 1e-12, "{mark:?} is not {expected}");
    }
}

#[test]
fn a_clear_lead_always_comes_first_and_a_tie_is_named() {
    let clear = ranked(&[(Criterion::Length, 1)], 40);
    assert_eq!((clear.standings()[0].comes_first, clear.standings()[0].tied_with.len()), (1.0, 0));

    let tied = ranked(&[(Criterion::Decisive, 1)], 40);
    assert_eq!(tied.standings()[0].tied_with, [tied.standings()[1].board]);
    assert!(tied.standings()[1].comes_first > 0.0);
}

#[test]
fn a_standing_and_the_key_figures_give_the_same_average() {
    let (board, ranking) = (board(4, 4), SMALL.ranking());
    let score = |players: Players| Measure::BlackScore.value(&SMALL, board, players).unwrap();
    let people = Measure::BlackScore.among_people(&SMALL, board, Sight::Middling).unwrap();
    let sum = people.value + score(Level::Casual.into()) + score(Level::Strong.into());
    assert!((score(Players::Average) - sum / 3.0).abs() < 1e-12);

    let standing = ranking.standing(board).unwrap();
    let average = |measure: Measure| measure.value(&SMALL, board, Players::Average).unwrap();
    for (own, measure) in [
        (standing.wins[0], Measure::BlackWins),
        (standing.wins[1], Measure::WhiteWins),
        (standing.size.minutes, Measure::Minutes),
        (standing.size.balls.into(), Measure::Balls),
    ] {
        assert!((own - average(measure)).abs() < 1e-9, "{measure:?}");
    }
}

#[test]
fn random_play_ranks_nothing() {
    let ranking = play(config(&[(3, 3)], &[Level::Random], 10), 1).ranking();
    assert!(ranking.all().is_empty() && ranking.answer().is_none());
}

#[test]
fn a_board_that_is_nearly_always_drawn_cannot_buy_its_place_by_being_fair() {
    let mut config = config(&[], &[Level::People], 20);
    config.boards = ["6x4x1,5", "5x5x1,4+black2"].map(|name| name.parse().unwrap()).into();
    let mut study = play(config, 2);
    study.weights.audience = Audience::Family;
    let ranking = study.ranking();
    let [lively, drawn] = ranking.standings() else { panic!("not two") };
    assert_eq!(drawn.board.name(), "6x4x1,5");
    assert!(drawn.marks[Criterion::Fair as usize] > lively.marks[Criterion::Fair as usize]);
}

#[test]
fn a_short_game_is_marked_down_only_if_that_is_asked_for() {
    let mark = |shorter_is_fine, wanted_length| {
        let mut study = SMALL.clone();
        (study.weights.shorter_is_fine, study.weights.wanted_length) =
            (shorter_is_fine, wanted_length);
        study.ranking().standing(board(4, 4)).unwrap().marks[Criterion::Length as usize].unwrap()
    };
    assert!(mark(true, 200) == 1.0 && mark(false, 200) < 0.32);
    assert!(mark(true, 5) == mark(false, 5) && mark(true, 5) < 0.5);
}

#[test]
fn families_are_the_simulated_people() {
    let mut study = SMALL.clone();
    study.weights.audience = Audience::Family;
    let length = |sight| Measure::Length.among_people(&study, board(4, 4), sight).unwrap().value;
    let average = Measure::Length.value(&study, board(4, 4), Players::Average).unwrap();
    assert!((average - length(Sight::Middling)).abs() < 1e-9);
    assert_ne!(length(Sight::Poor), length(Sight::Keen));
}
