use pegline_engine::Level;
use pegline_lab::{Criterion, Measure, Players, Ranking};

use crate::{SMALL, board, config, play};

/// Criteria that are not named count for nothing.
fn ranked(weights: &[(Criterion, u8)], wanted_length: u16) -> Ranking {
    let mut study = SMALL.clone();
    study.weights.wanted_length = wanted_length;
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
    assert!(ranked(&[], 40).standings.is_empty());
}

#[test]
fn a_score_is_the_weighted_mean_of_the_marks() {
    let standing = &ranked(&[(Criterion::Fair, 3), (Criterion::Tense, 1)], 40).standings[0];
    let [fair, _, _, tense, _] = standing.marks.map(Option::unwrap);
    assert!((standing.score - (3.0 * fair + tense) / 4.0).abs() < 1e-12);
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
        Criterion::Length => value(Measure::Length) / 40.0,
    });
    for (mark, expected) in study.ranking().standings[0].marks.into_iter().zip(expected) {
        assert!((mark.unwrap() - expected).abs() < 1e-12, "{mark:?} is not {expected}");
    }
}

#[test]
fn a_clear_lead_always_comes_first_and_a_tie_is_named() {
    let clear = ranked(&[(Criterion::Length, 1)], 40);
    assert_eq!((clear.standings[0].comes_first, clear.standings[0].tied_with.len()), (1.0, 0));

    let tied = ranked(&[(Criterion::Decisive, 1)], 40);
    assert_eq!(tied.standings[0].tied_with, [tied.standings[1].board]);
    assert!(tied.standings[1].comes_first > 0.0);
    assert!(tied.caveat.contains("heuristic") && tied.caveat.contains("cannot be told apart"));
}

#[test]
fn the_sentence_and_the_key_figures_give_the_same_average() {
    let (board, ranking) = (board(4, 4), SMALL.ranking());
    let score = |players: Players| Measure::BlackScore.value(&SMALL, board, players).unwrap();
    let sum: f64 =
        [Level::Novice, Level::Casual, Level::Strong].map(|l| score(l.into())).iter().sum();
    assert!((score(Players::Average) - sum / 3.0).abs() < 1e-12);

    let sentence = &ranking.standing(board).unwrap().sentence;
    let [(_, black), _, _, (_, skill)] = &SMALL.key_figures(board)[..] else { panic!("not four") };
    assert!(sentence.contains(&format!("Black scores {black} ")), "{sentence}");
    assert!(sentence.contains(&format!("better player scores {skill}")), "{sentence}");
}

#[test]
fn random_play_ranks_nothing() {
    let ranking = play(config(&[(3, 3)], &[Level::Random], 10), 1).ranking();
    assert!(ranking.shortlist().is_empty());
    assert!(ranking.caveat.starts_with("No board is ranked"));
}

#[test]
fn the_sentence_names_a_proof_only_where_there_is_one() {
    let ranking = SMALL.ranking();
    let sentence = |n| &ranking.standing(board(n, n)).unwrap().sentence;
    assert!(sentence(3).contains("avours Black in simulated play"), "{}", sentence(3));
    assert!(sentence(3).ends_with("it is proven that Black wins by force on move 9."));
    assert!(!sentence(4).contains("proven"));
}
