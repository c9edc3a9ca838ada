//! The model's chances, and a fit that finds again the habits that games were played with.

use pegline_people::{Basis, FitError, Form, Habit, Habits, Logs, Model, Person, Sight, fit};
use pegline_rules::pegs::{Game, Params};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Unlike the shipped ones, and unlike a fit's first guesses.
fn known() -> Habits {
    let values = [0.9, 0.7, 0.8, 2.0, 1.2, 0.6, 0.35, 0.5, 0.3, 0.7, 0.1, 0.7, 0.4, 0.75, 0.85];
    let mut habits = Model::shipped().habits();
    Habit::ALL.into_iter().zip(values).for_each(|(habit, value)| habits[habit] = value);
    habits
}

fn played(habits: Habits, boards: &[&str], games: usize) -> Logs {
    let (mut person, mut rng) = (Person::new(habits), Xoshiro256PlusPlus::seed_from_u64(7));
    let mut logs = Logs::default();
    for board in boards.iter().cycle().take(games) {
        let mut game = Game::new(board.parse().unwrap());
        while !game.is_over() {
            game.play(person.choose(&game, &mut rng).unwrap()).unwrap();
        }
        logs.add(&game, Some(3.0 * game.move_count() as f64));
    }
    logs
}

/// The chance of the peg with this index, after those.
fn chance(habits: Habits, board: &str, moves: &[usize], next: usize) -> f64 {
    let board: Params = board.parse().unwrap();
    let game = Game::from_moves(board, moves.iter().map(|&it| board.peg_at_index(it).unwrap()));
    let (game, mut person) = (game.unwrap(), Person::new(habits));
    person.chances(&game).find(|&(peg, _)| board.peg_index(peg) == next).unwrap().1
}

/// Within one and a half times the 95% interval's reach, since a dozen are checked at once.
fn assert_recovers(model: &Model, truth: Habits, habit: Habit) {
    let reading = model.reading(habit);
    let [low, high] = [reading.low, reading.high].map(|end| end + 0.5 * (end - reading.value));
    assert_eq!(reading.basis, Basis::Fitted, "{habit:?}: {reading:?}");
    assert!((low..=high).contains(&truth[habit]), "{habit:?}: {reading:?}");
}

#[test]
fn on_any_board_the_chances_cover_the_free_pegs_and_add_up_to_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 0..150 {
        let mut habits = Model::shipped().habits_with(Sight::ALL[seed % 3]);
        if seed % 5 == 0 {
            Habit::ALL
                .into_iter()
                .for_each(|it| habits[it] = f64::from(u8::from(it != Habit::Lapse)));
        }
        let mut person = Person::new(habits);
        let mut game = Game::new(Params::deal_with_rules(5, seed as u64));
        while !game.is_over() {
            let (pegs, chances): (Vec<_>, Vec<_>) = person.chances(&game).unzip();
            assert!(pegs.into_iter().eq(game.free_pegs()));
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{game:?}");
            assert!(chances.iter().all(|&chance| chance >= 0.0));
            game.play(person.choose(&game, &mut rng).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_row_is_seen_by_its_kind_and_a_win_comes_before_a_block() {
    let mut habits = known();
    habits[Habit::Lapse] = 1.0;
    let assert_near = |moves: &[usize], board, next, seen: f64, anywhere: f64| {
        let found = chance(habits, board, moves, next);
        assert!((found - seen - anywhere).abs() < 1e-9, "{moves:?}: {found}");
    };
    assert_near(&[0, 3, 1, 4], "3x3x1,3", 2, 0.9, 0.1 * 0.3 / 5.0);
    assert_near(&[0, 3, 1, 4], "3x3x1,3", 5, 0.1 * 0.7, 0.1 * 0.3 / 5.0);
    assert_near(&[0, 1, 4], "3x3x1,3", 8, 0.49, 0.51 / 6.0);
    // Both sides have passed their rows by once.
    assert_near(&[0, 4, 1, 5, 15, 11], "4x4x1,3", 2, 0.27, 0.73 * 0.79 / 10.0);
    // A stack on the centre peg hides a diagonal through it, and no row along the edge.
    assert_near(&[0, 4, 4, 4, 2], "3,3", 1, 0.7, 0.3 / 8.0);
    assert_near(&[4, 4, 0], "3,3", 8, 0.49 * 0.75, (1.0 - 0.49 * 0.75) / 9.0);
}

#[test]
fn only_stacked_balls_depend_on_the_sight_in_depth() {
    let by_sight = |board, moves: &[usize], next| {
        Sight::ALL.map(|sight| chance(Model::shipped().habits_with(sight), board, moves, next))
    };
    let [poor, middling, keen] = by_sight("3x3x1,3", &[0, 1, 4], 8);
    assert_eq!([poor, keen], [middling; 2]);
    // A ball on the third peg lets White make a row on the second level.
    let [poor, middling, keen] = by_sight("4x1x4,3", &[0, 0, 3, 1, 3, 1], 2);
    assert!(poor > middling && middling > keen);
}

#[test]
fn a_central_first_ball_is_mostly_taken_over_and_one_in_a_corner_is_not() {
    let board: Params = "5,4+swap".parse().unwrap();
    let (mut person, mut rng) = (Person::new(known()), Xoshiro256PlusPlus::seed_from_u64(1));
    let [centre, corner] = [12, 0].map(|index| {
        let game = Game::from_moves(board, board.peg_at_index(index)).unwrap();
        (0..100).filter(|_| person.swaps(&game, &mut rng)).count()
    });
    assert!(centre > 90 && corner < 20, "{centre} {corner}");
}

#[test]
fn flat_games_give_their_habits_back_and_leave_depth_assumed() {
    let boards = ["5x5x1,4", "4x4x1,3+misere", "6x4x1,4+white2", "4x4x1,3"];
    let model = fit(&played(known(), &boards, 500), |_| true).unwrap();
    for habit in Habit::ALL {
        match habit.is_of_depth() {
            true => assert_eq!(model.reading(habit), Model::shipped().reading(habit)),
            false => assert_recovers(&model, known(), habit),
        }
    }
    assert!(model.assumes_depth() && model.loss().unwrap() < model.uniform_loss - 0.2);
    assert_eq!((model.left_out(), model.seconds_a_move), ("boards", Some(3.0)));
}

#[test]
fn games_in_three_dimensions_give_the_habits_of_depth_back() {
    let model =
        fit(&played(known(), &["4,4", "3,3", "4x4x3,3", "7x1x6,4"], 800), |_| true).unwrap();
    for habit in Habit::ALL.into_iter().filter(|&habit| habit != Habit::AvoidsRow) {
        assert_recovers(&model, known(), habit);
    }
    assert!(!model.assumes_depth());
    assert_eq!(model.reading(Habit::AvoidsRow).basis, Basis::Shipped);
}

#[test]
fn habits_that_the_players_lack_are_left_out() {
    let mut habits = known();
    for (habit, value) in [
        (Habit::Attention, 0.0),
        (Habit::SecondLook, 1.0),
        (Habit::Lapse, 0.0),
        (Habit::Diagonal, 1.0),
    ] {
        habits[habit] = value;
    }
    let model = fit(&played(habits, &["4x4x1,4"], 200), |_| true).unwrap();
    assert_eq!((model.form, model.left_out()), (Form::Rows, "games"));
    assert_eq!(model.reading(Habit::Attention).basis, Basis::Unused);
}

#[test]
fn a_few_games_leave_most_habits_as_shipped_and_fewer_are_refused() {
    let logs = |games| played(known(), &["3x3x1,3"], games);
    assert_eq!(fit(&logs(4), |_| true), Err(FitError::TooFewGames(4)));
    assert_eq!(fit(&logs(5), |_| false), Err(FitError::Stopped));
    let model = fit(&logs(5), |_| true).unwrap();
    assert_eq!((model.reading(Habit::Attack).basis, model.seconds_a_move), (Basis::Shipped, None));
    assert_eq!(Model::from_json(model.to_json().as_bytes()).unwrap(), model);
}

#[test]
fn a_damaged_file_is_refused_by_name() {
    let refusal = |change: fn(&mut serde_json::Value)| {
        let mut json = serde_json::from_str(&Model::shipped().to_json()).unwrap();
        change(&mut json);
        Model::from_json(json.to_string().as_bytes()).unwrap_err().to_string()
    };
    assert!(
        refusal(|it| it["habits"]["lapse"]["value"] = 2.into()).contains("\"lapse\" needs 0 ≤")
    );
    assert!(refusal(|it| it["habits"] = serde_json::json!({})).contains("\"sees_win\" is missing"));
    assert!(refusal(|it| it["seconds_a_move"] = (-5).into()).contains("not from 0 to 600"));
    assert!(refusal(|it| it["kind"] = "study".into()).contains("its kind is \"study\""));
}
