use std::iter::repeat_n;

use pegline_engine::Level;
use pegline_lab::{Config, Measure, Players, Share, Study};
use pegline_rules::pegs::{Game, RowKind};

use crate::{board, config, game, logged, outcomes_only, play, testers};

/// Black makes an axis row on move 5, which White fails to block.
fn quick() -> Game {
    game(board(3, 3), &[11, 12, 21, 22, 31])
}

/// White makes an axis row on move 6, and two more balls follow.
fn played_on() -> Game {
    game(board(3, 3), &[22, 13, 11, 23, 21, 33, 31, 31])
}

/// Black makes a plane diagonal on move 5.
fn diagonal() -> Game {
    game(board(3, 3), &[11, 12, 22, 21, 33])
}

fn tested(games: impl IntoIterator<Item = Game>) -> Study {
    let mut study = Study::new(Config::default());
    study.testers = testers(games);
    study
}

#[test]
fn each_measure_of_five_made_games() {
    let study = tested([quick(), quick(), played_on(), diagonal(), quick().truncated(2)]);
    let expected = [
        (Measure::BlackWins, 0.75),
        (Measure::WhiteWins, 0.25),
        (Measure::Draws, 0.0),
        (Measure::BlackShare, 0.75),
        (Measure::Length, 5.25),
        (Measure::Fill, 5.25 / 27.0),
        (Measure::Balls, 6.0),
        (Measure::AxisWins, 0.75),
        (Measure::PlaneWins, 0.25),
        (Measure::SpaceWins, 0.0),
        (Measure::Distinct, 0.75),
        (Measure::Abandoned, 0.2),
        (Measure::MissedEnd, 0.25),
        (Measure::PlayedOn, 2.0),
        (Measure::MissedWins, 1.0 / 5.0),
    ];
    for (measure, expected) in expected {
        let found = measure.value(&study, board(3, 3), Players::Testers).unwrap();
        assert!((found - expected).abs() < 1e-9, "{measure:?} is {found}");
    }
    assert_eq!(study.typical_game(board(3, 3)), Some(quick()));
    assert!(study.testers.on(board(3, 3)).unwrap().is_small());
}

#[test]
fn forced_moves_are_the_block_and_the_win() {
    let forced = Measure::ForcedMoves.value(&tested([quick()]), board(3, 3), Players::Testers);
    assert_eq!(forced, Some(0.4));
}

#[test]
fn broken_games_are_only_counted_and_outcomes_only_skips_the_tension() {
    let mut study = Study::new(Config::default());
    study.testers = logged("board;moves\n3,3;z9\n3,3;a1 a2 b1 b2 c1\n3,3;a1 a1 a1 a1\n");
    let value = |measure: Measure| measure.value(&study, board(3, 3), Players::Testers);
    assert_eq!(study.testers.broken(), 2);
    assert_eq!((value(Measure::BlackWins), value(Measure::ForcedMoves)), (Some(1.0), None));
}

#[test]
fn an_opening_stands_for_its_mirror_images() {
    let study = tested([quick(), played_on()]);
    let score = |x, y| {
        let peg = board(3, 3).peg_from_one(x, y).unwrap();
        study.opening_score(board(3, 3), Players::Testers, peg).map(|score| score.value)
    };
    assert_eq!([score(3, 3), score(2, 2), score(1, 2)], [Some(1.0), Some(0.0), None]);
}

#[test]
fn games_that_were_only_abandoned_are_not_draws() {
    let study = tested([Game::new(board(4, 4)), game(board(4, 4), &[11])]);
    assert_eq!(study.testers.on(board(4, 4)).unwrap().abandoned, 2);
    assert_eq!(Measure::Draws.value(&study, board(4, 4), Players::Testers), None);
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
}

#[test]
fn rates_are_fitted_where_there_were_enough_chances() {
    let testers = testers(repeat_n(quick(), 15).chain([diagonal()]));
    let test = testers.on(board(3, 3)).unwrap();
    assert_eq!(test.missed_wins[RowKind::Axis.index()], Share { count: 0, of: 15 });
    assert_eq!(test.missed_blocks[RowKind::Axis.index()], Share { count: 15, of: 15 });

    let fitted = testers.fitted_rates();
    assert_eq!(RowKind::ALL.map(|kind| fitted.rate(kind)), [Some(0.5), None, None]);
    let plane =
        |rates: Option<pegline_engine::Overlook>| rates.unwrap().rate(RowKind::PlaneDiagonal);
    assert_eq!(plane(fitted.overlook(Level::Novice)), plane(Level::Novice.assumed_overlook()));
}

#[test]
fn fitted_rates_reach_the_levels_that_model_people() {
    let assumed = outcomes_only(config(&[(4, 4)], &[Level::Novice], 100));
    let mut fitted = assumed.clone();
    fitted.fitted_rates = testers(repeat_n(quick(), 15)).fitted_rates();
    let [careless, usual] = [fitted, assumed]
        .map(|config| Measure::AxisWins.value(&play(config, 2), board(4, 4), Level::Novice));
    assert!(careless > usual, "half of all axis rows go unseen");
}

#[test]
fn a_row_that_stays_overlooked_counts_once_and_one_game_gives_a_wide_interval() {
    // Black could complete the front edge from the fifth move on, and neither side looks there.
    let study = tested([game(board(7, 4), &[11, 77, 21, 75, 31, 57, 14, 63, 26, 44, 16, 52])]);
    let test = study.testers.on(board(7, 4)).unwrap();
    let once = Share { count: 1, of: 1 };
    assert_eq!([test.missed_wins[0], test.missed_blocks[0]], [once; 2]);
    let missed = Measure::MissedWins.estimate(&study, board(7, 4), Players::Testers).unwrap();
    assert!(missed.low < 0.25, "{missed:?}");
}

#[test]
fn a_game_given_twice_counts_once_but_the_same_moves_by_others_count_again() {
    let row = |who| format!("{who};3,3;a1 a2 b1 b2 c1\n");
    let testers = logged(&format!("black;board;moves\n{}", ["Ann", "Bo", "Ann"].map(row).concat()));
    assert_eq!((testers.boards()[0].sample.outcomes.games(), testers.repeats()), (2, 1));
}

#[test]
fn fun_time_and_endings_are_counted() {
    let mut study = play(config(&[(3, 3)], &[Level::People], 10), 1);
    let log = "board;moves;fun;seconds;age;ended;result\n\
        3,3;a1 a2 b1 b2 c1;80;100;9;row;black\n\
        3,3;a1 b2;40;40;41;resigned;white\n\
        3,3;a1 b2 c3;;60;;agreed;draw\n";
    study.set_testers(logged(log));
    let value = |measure: Measure| measure.value(&study, board(3, 3), Players::Testers).unwrap();
    assert_eq!(
        [Measure::Fun, Measure::SecondsAMove, Measure::BlackScore].map(value),
        [60.0, 20.0, 0.5]
    );
    assert_eq!(value(Measure::Length), (5.0 + 2.0 + 27.0) / 3.0);
}

#[test]
fn minutes_follow_the_testers_once_ten_games_are_timed_unless_a_time_was_set() {
    let pace = |games: usize, own: Option<u16>| {
        let mut study = Study::new(Config::default());
        study.weights.seconds_a_move = own.unwrap_or(study.weights.seconds_a_move);
        let rows = String::from_iter((0..games).map(|it| format!("T{it};3,3;a1 b2;40\n")));
        study.set_testers(logged(&format!("black;board;moves;seconds\n{rows}")));
        study.weights.seconds_a_move
    };
    assert_eq!([pace(9, None), pace(10, None), pace(10, Some(3))], [7, 20, 3]);
}
