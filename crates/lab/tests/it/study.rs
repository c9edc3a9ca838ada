use std::num::NonZero;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Measure, Source, Study};
use pegline_rules::pegs::Colour;

use crate::{SMALL, board, config, outcomes_only, play};

/// n, m, Black's and the draws' percent, and the mean length, of 200,000 random games played by
/// a separate program.
const RANDOM_PLAY: [(usize, usize, f64, f64, f64); 15] = [
    (3, 3, 60.6, 0.0, 10.8),
    (4, 3, 57.7, 0.0, 12.6),
    (5, 3, 56.1, 0.0, 14.6),
    (6, 3, 55.0, 0.0, 16.8),
    (7, 3, 54.0, 0.0, 19.1),
    (4, 4, 55.2, 0.0, 28.5),
    (5, 4, 54.3, 0.0, 31.7),
    (6, 4, 53.6, 0.0, 35.6),
    (7, 4, 52.9, 0.0, 40.1),
    (5, 5, 52.7, 0.2, 63.5),
    (6, 5, 52.8, 0.0, 68.0),
    (7, 5, 52.4, 0.0, 73.6),
    (6, 6, 51.0, 1.3, 126.1),
    (7, 6, 51.8, 0.0, 132.8),
    (7, 7, 47.9, 6.3, 229.0),
];

#[test]
fn random_play_agrees_with_a_separate_program() {
    let boards = RANDOM_PLAY.map(|(n, m, ..)| (n, m));
    let study = play(outcomes_only(config(&boards, &[Level::Random], 200_000)), 2);
    for (n, m, black, draws, length) in RANDOM_PLAY {
        let expected = [
            (Measure::BlackWins, 100.0, black),
            (Measure::Draws, 100.0, draws),
            (Measure::Length, 1.0, length),
        ];
        for (measure, scale, expected) in expected {
            let found = measure.estimate(&study, board(n, m), Level::Random).unwrap();
            // Both figures are samples, and the other is rounded.
            let allowed = scale * 1.3 * (found.high - found.low) + 0.05;
            assert!((scale * found.value - expected).abs() < allowed, "{n}, {m}: {found:?}");
        }
        assert_eq!(
            study.of_level(board(n, m), Level::Random).unwrap().sample.outcomes.games(),
            200_000
        );
    }
}

#[test]
fn threads_change_nothing_and_the_seed_does() {
    assert_eq!(play(SMALL.config().clone(), 5).to_json(), SMALL.to_json());

    let mut bulk = config(&[(4, 4)], &[Level::Random], 160_001);
    let study = play(bulk.clone(), 1);
    assert_eq!(play(bulk.clone(), 3), study);
    bulk.seed = 2;
    assert!(!play(bulk, 1).has_figures_of(&study));
}

#[test]
fn a_board_gets_the_same_games_whatever_else_is_studied() {
    let alone = play(config(&[(4, 4)], &[Level::Novice], 24), 1);
    assert_eq!(
        alone.of_level(board(4, 4), Level::Novice),
        SMALL.of_level(board(4, 4), Level::Novice)
    );
}

#[test]
fn a_solved_board_is_reported_with_how_often_the_win_is_found() {
    assert_eq!(SMALL.proof(board(3, 3)).unwrap().forced_win(), Some((Colour::Black, 9)));
    assert!(SMALL.proof(board(4, 4)).unwrap().safe_for().is_some());
    assert_eq!(Measure::FindsWin.value(&SMALL, board(4, 4), Level::Strong), None);

    let study = play(config(&[(4, 3)], &[Level::Random, Level::Strong], 24), 2);
    let finds = |level| Measure::FindsWin.value(&study, board(4, 3), level).unwrap();
    assert!(finds(Level::Strong) > 0.8 && finds(Level::Random) < 0.2);
}

#[test]
fn trials_take_their_openings_from_the_survey_and_play_fresh_games() {
    let (study, board) = (play(config(&[(3, 3)], &[Level::Random], 1000), 2), board(3, 3));
    let surveyed = |peg| study.opening_score(board, Level::Random, peg).unwrap().value;
    let played = study.of_level(board, Level::Random).unwrap().clone();
    let (ban, swap) = (played.ban.unwrap(), played.swap.unwrap());
    for peg in board.pegs() {
        assert!(surveyed(peg) <= surveyed(ban.banned[0]));
    }
    assert!(!ban.banned.contains(&ban.opening.unwrap()));
    assert_eq!([ban.outcomes.games(), swap.outcomes.games()], [500, 500]);
}

#[test]
fn the_ladder_scores_the_higher_level() {
    assert!(Measure::Skill.value(&SMALL, board(4, 4), Level::Novice) > Some(0.8));
    assert_eq!(Measure::Skill.value(&SMALL, board(4, 4), Level::Random), None);
}

#[test]
fn the_examples_are_finished_games_with_the_usual_result() {
    let sample = SMALL.sample(board(3, 3), Level::Strong).unwrap();
    assert_eq!(sample.typical.as_ref().unwrap().winner(), Some(Colour::Black));
    assert!(SMALL.closest_game(board(4, 4)).unwrap().is_over());
}

#[test]
fn outcomes_only_leaves_out_the_solver_and_tension() {
    let full = config(&[(3, 3)], &[Level::Novice], 24);
    let study = play(outcomes_only(full), 1);
    let tension =
        [Measure::LeadChanges, Measure::Comebacks, Measure::Suspense, Measure::ForcedMoves];
    for measure in Measure::all() {
        let [bare, full] = [&study, &SMALL].map(|s| measure.value(s, board(3, 3), Level::Novice));
        let needs_solver = measure.source() == Source::Proven || measure == Measure::FindsWin;
        let left_out = needs_solver || tension.contains(&measure);
        assert_eq!(bare, full.filter(|_| !left_out), "{measure:?}");
    }
}

#[test]
fn a_cancelled_study_keeps_what_was_finished() {
    let cancel = Cancel::new();
    let endless = config(&[(4, 4)], &[Level::Novice], u32::MAX);
    let study = Study::new(endless).play(NonZero::<usize>::MIN, &cancel, |progress, so_far| {
        assert!(so_far.is_partial() && progress.done < progress.total);
        cancel.cancel();
    });
    let study = study.unwrap();
    assert!(study.is_partial() && !SMALL.is_partial());
    assert!(study.of_level(board(4, 4), Level::Novice).unwrap().sample.outcomes.games() > 0);
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
}
