use std::collections::HashMap;
use std::time::Duration;

use pegline_engine::{Cancel, Limits, Solution, Value, solve};
use pegline_rules::pegs::{Colour, Game, Outcome, Params, Peg};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::{board, continued, game};

const PLENTY: u64 = 20_000_000;
const WON: i32 = 1000;

/// Plain minimax on the rules crate, remembering positions.
#[derive(Default)]
struct Minimax(HashMap<Vec<u8>, i32>);

impl Minimax {
    /// For the side to move: `WON` less the number of the winning move, its negative, or 0.
    fn value(&mut self, game: &mut Game) -> i32 {
        match game.outcome() {
            Outcome::Won(win) => return win.move_number() as i32 - WON,
            Outcome::Full => return 0,
            Outcome::Open => {}
        }
        let mut cells = vec![0; game.params().cell_count()];
        for (at, &cell) in game.balls().iter().enumerate() {
            cells[game.params().cell_index(cell)] = 1 + at as u8 % 2;
        }
        if let Some(&value) = self.0.get(&cells) {
            return value;
        }
        let pegs: Vec<Peg> = game.free_pegs().collect();
        let value = if pegs.iter().any(|&peg| completes(game, peg, game.to_move())) {
            WON - 1 - game.move_count() as i32
        } else {
            pegs.iter().map(|&peg| self.value_of_move(game, peg)).max().unwrap()
        };
        self.0.insert(cells, value);
        value
    }

    fn value_of_move(&mut self, game: &mut Game, peg: Peg) -> i32 {
        game.play(peg).unwrap();
        let value = -self.value(game);
        game.undo();
        value
    }
}

fn completes(game: &Game, peg: Peg, colour: Colour) -> bool {
    game.rows_through(game.landing(peg).unwrap(), colour).next().is_some()
}

/// Seeded positions with `empty` cells left, in which neither side has a row at hand.
fn quiet_positions(params: Params, empty: usize) -> impl Iterator<Item = Game> {
    quiet_positions_within(params, empty, usize::MAX)
}

/// Those that `attempts` games reach: on some boards nearly every game is won long before.
fn quiet_positions_within(
    params: Params,
    empty: usize,
    attempts: usize,
) -> impl Iterator<Item = Game> {
    let mut random = ChaCha8Rng::seed_from_u64(empty as u64);
    let is_quiet = |game: &Game| {
        game.win().is_none()
            && game.free_pegs().all(|peg| Colour::ALL.iter().all(|&it| !completes(game, peg, it)))
    };
    let games = std::iter::repeat_with(move || {
        let mut game = Game::new(params);
        while game.move_count() + empty < params.cell_count() {
            let after = |peg| continued(&game, &[peg]);
            let mut games = game.free_pegs().sample(&mut random, 4).into_iter().map(after);
            let first = games.next()?;
            game = if is_quiet(&first) { first } else { games.find(is_quiet).unwrap_or(first) };
            game.win().is_none().then_some(())?;
        }
        Some(game)
    });
    games.take(attempts).flatten().filter(is_quiet)
}

fn assert_line_replays(game: &Game, solution: &Solution) {
    let Some(win) = solution.win() else { return };
    let replayed = continued(game, &win.line);
    let row = replayed.win().unwrap_or_else(|| panic!("{game:?}: {solution:?} makes no row"));
    assert_eq!((row.colour(), row.move_number()), (win.winner, replayed.move_count()), "{game:?}");
    assert_eq!(solution.best, win.line.first().copied());
}

/// Nothing that `solution` claims may contradict minimax.
fn assert_sound(game: &Game, solution: &Solution, minimax: &mut Minimax) {
    let (mut game, context) = (game.clone(), format!("{game:?}: {solution:?}"));
    let truth = minimax.value(&mut game);
    let plies = (truth != 0).then(|| (WON - truth.abs()) as usize - game.move_count());
    assert!(plies.is_none_or(|plies| solution.no_win_within < plies), "{context}");
    assert_line_replays(&game, solution);
    let after_best = minimax.value_of_move(&mut game, solution.best.unwrap());
    match &solution.value {
        Value::Unknown => assert!(solution.advantage.abs() < 1.0, "{context}"),
        Value::Draw => assert_eq!((truth, after_best), (0, 0), "{context}"),
        Value::Win(win) => {
            assert_eq!(win.winner == game.to_move(), truth > 0, "{context}");
            assert_eq!(after_best.signum(), truth.signum(), "{context}");
            assert!(plies.is_some_and(|plies| plies <= win.plies()), "{context}");
            if win.shortest {
                assert_eq!((Some(win.plies()), after_best), (plies, truth), "{context}");
            }
        }
    }
}

/// Checks searches of several sizes against minimax. Gives 0, 1 or 2 if the mover loses, draws or
/// wins.
fn solve_soundly(game: &Game) -> usize {
    let mut minimax = Minimax::default();
    let solution = solve(game, &Limits::nodes(PLENTY));
    assert_sound(game, &solution, &mut minimax);
    for limits in [
        Limits::nodes(30),
        Limits::nodes(600),
        Limits::nodes(PLENTY).with_any_win(),
        Limits::nodes(PLENTY).with_any_win().with_table_bytes(0),
    ] {
        assert_sound(game, &solve(game, &limits), &mut minimax);
    }
    summary(&solution).0.map_or(1, |(winner, _)| 2 * usize::from(winner == game.to_move()))
}

#[test]
fn agrees_with_minimax_on_small_and_late_positions() {
    let mut results = [0; 3];
    for (n, m, empty, count) in [
        (3, 3, 19, 6),
        (3, 3, 14, 20),
        (4, 4, 13, 60),
        (4, 4, 12, 60),
        (5, 5, 12, 20),
        (5, 5, 11, 20),
        (6, 6, 10, 5),
        (7, 7, 9, 2),
    ] {
        for game in quiet_positions(board(n, m), empty).take(count) {
            results[solve_soundly(&game)] += 1;
        }
    }
    assert!(results.iter().all(|&count| count >= 10), "{results:?}");
}

/// Parity is where a shape could break a proof, so these have every height and some lack pegs.
#[test]
fn agrees_with_minimax_on_random_shapes() {
    let mut results = [0; 3];
    for seed in 0..400 {
        let params = Params::deal(if seed % 4 == 0 { 8 } else { 5 }, seed);
        let empty = params.cell_count().min(9 + seed as usize % 4);
        for game in quiet_positions_within(params, empty, 12).take(2) {
            results[solve_soundly(&game)] += 1;
        }
    }
    assert!(results.iter().all(|&count| count >= 20), "{results:?}");
}

#[test]
fn finds_the_known_values_of_other_shapes() {
    for (name, value) in [
        ("3x3x1,3", None),
        ("4x3x1,3", Some((Colour::Black, 7))),
        ("3x3x2,3", None),
        ("3x3x3-b2,3", Some((Colour::Black, 9))),
        ("5x1x5,4", None),
        ("6x1x4,4", Some((Colour::White, 24))),
        ("1x6x4,4", Some((Colour::White, 24))),
    ] {
        let solution = solve(&Game::new(name.parse().unwrap()), &Limits::nodes(PLENTY));
        assert_eq!(summary(&solution).0, value, "{name}");
    }
}

#[test]
fn finds_the_shortest_win_on_the_seven_won_boards() {
    for (n, m, plies) in
        [(3, 3, 9), (4, 3, 5), (5, 3, 5), (6, 3, 5), (7, 3, 5), (6, 4, 11), (7, 4, 11)]
    {
        let empty = game(n, m, &[]);
        let solution = solve(&empty, &Limits::nodes(PLENTY));
        let win = solution.win().unwrap();
        assert_eq!((win.winner, win.plies(), win.shortest), (Colour::Black, plies, true));
        assert_eq!(solution.no_win_within, plies - 1);
        assert_line_replays(&empty, &solution);
    }
}

fn summary(solution: &Solution) -> (Option<(Colour, usize)>, usize) {
    assert!(solution.value == Value::Draw || solution.win().is_some_and(|win| win.shortest));
    (solution.win().map(|win| (win.winner, win.plies())), solution.no_win_within)
}

#[test]
fn mirror_images_have_equal_values() {
    let params = board(4, 4);
    for mut game in quiet_positions(params, 22).take(8) {
        let expected = summary(&solve(&game, &Limits::nodes(PLENTY)));
        // Reflecting in a diagonal and in an axis by turns runs through all eight images.
        for step in 0..7 {
            let reflect = |peg: Peg| match step % 2 {
                0 => params.peg(peg.y(), peg.x()).unwrap(),
                _ => params.peg(3 - peg.x(), peg.y()).unwrap(),
            };
            game = Game::from_moves(params, game.moves().map(reflect)).unwrap();
            assert_eq!(summary(&solve(&game, &Limits::nodes(PLENTY))), expected, "{game:?}");
        }
    }
}

#[test]
fn threads_find_the_same_values() {
    for game in quiet_positions(board(4, 4), 30).take(12).chain([game(7, 4, &[])]) {
        let limits = Limits::nodes(10 * PLENTY).with_table_bytes(8 << 20);
        let together = solve(&game, &limits.clone().with_threads(3));
        assert_eq!(summary(&together), summary(&solve(&game, &limits)), "{game:?}");
        assert_line_replays(&game, &together);
    }
}

#[test]
fn an_open_board_is_unknown_with_a_bound_and_repeats_exactly() {
    let search = || solve(&game(4, 4, &[]), &Limits::nodes(500_000));
    let solution = search();
    assert_eq!((&solution.value, solution.nodes), (&Value::Unknown, 500_000));
    assert!(solution.best.is_some() && solution.no_win_within >= 8, "{solution:?}");
    assert_eq!(solution, search());
}

#[test]
fn stopping_at_once_still_gives_a_move() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Limits::time(Duration::MAX).with_cancel(cancel);
    for limits in [cancelled, Limits::time(Duration::ZERO), Limits::nodes(0)] {
        let solution = solve(&game(4, 4, &[11, 44, 21, 43, 31]), &limits);
        assert_eq!((solution.value, solution.best), (Value::Unknown, Some(crate::peg(41))));
    }
}

#[test]
fn a_won_game_is_a_win_in_no_moves() {
    let solution = solve(&game(3, 3, &[22, 13, 11, 23, 21, 33, 31]), &Limits::nodes(100));
    let win = solution.win().unwrap();
    assert_eq!((win.winner, win.plies(), solution.best), (Colour::White, 0, None));
}
