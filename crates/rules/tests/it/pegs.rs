//! The peg rules against published figures and against a naive scan of the whole board.

use std::collections::{BTreeSet, HashMap};

use pegline_rules::pegs::{Colour, Game, MoveError, Outcome, Params, ParamsError, Row, RowKind};
use proptest::prelude::*;

type Point = [i32; 3];

fn game(n: usize, m: usize, moves: &[(usize, usize)]) -> Game {
    let params = Params::new(n, m).unwrap();
    let pegs = moves.iter().map(|&(x, y)| params.peg_from_one(x, y).unwrap());
    Game::from_moves(params, pegs).unwrap()
}

fn points(row: Row) -> Vec<Point> {
    row.cells().map(|cell| cell.coordinates().map(|c| c as i32)).collect()
}

/// Every run of m or more of one colour, found by walking from every ball in all 26 directions.
fn scan(balls: &HashMap<Point, Colour>, colour: Colour, m: usize) -> BTreeSet<Vec<Point>> {
    let steps = (0..27).map(|i| [i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1]).filter(|&s| s != [0; 3]);
    let mut runs = BTreeSet::new();
    for step in steps {
        for start in balls.keys() {
            let at = |k: i32| -> Point { std::array::from_fn(|i| start[i] + k * step[i]) };
            let owned = |point: &Point| balls.get(point) == Some(&colour);
            let mut run: Vec<Point> = (0..).map(at).take_while(owned).collect();
            if run.len() >= m && !owned(&at(-1)) {
                run.sort();
                runs.insert(run);
            }
        }
    }
    runs
}

fn ball_map(game: &Game) -> HashMap<Point, Colour> {
    let cells = game.balls().iter().map(|cell| cell.coordinates().map(|c| c as i32));
    cells.zip(Colour::ALL.into_iter().cycle()).collect()
}

fn any_game() -> impl Strategy<Value = Game> {
    let cubes = prop::sample::select(Params::all().collect::<Vec<_>>());
    let boards = prop_oneof![cubes, any::<u64>().prop_map(|seed| Params::deal(8, seed))];
    (boards, prop::collection::vec(any::<prop::sample::Index>(), 0..250)).prop_map(
        |(params, picks)| {
            let mut game = Game::new(params);
            for pick in picks.iter().take(params.cell_count()) {
                let free: Vec<_> = game.free_pegs().collect();
                game.play(*pick.get(&free)).unwrap();
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_win_is_the_first_row_that_a_scan_finds(game in any_game()) {
        let m = game.params().m();
        let quiet = game.win().map_or(game.move_count(), |win| win.move_number() - 1);
        for colour in Colour::ALL {
            prop_assert!(scan(&ball_map(&game.truncated(quiet)), colour, m).is_empty());
        }
        if let Some(win) = game.win() {
            let scanned = scan(&ball_map(&game.truncated(win.move_number())), win.colour(), m);
            prop_assert_eq!(win.rows().len(), scanned.len());
            prop_assert_eq!(win.rows().iter().copied().map(points).collect::<BTreeSet<_>>(), scanned);
        }
    }

    #[test]
    fn undoing_equals_never_having_played(game in any_game(), keep in any::<prop::sample::Index>()) {
        let keep = keep.index(game.move_count() + 1);
        let undone = game.truncated(keep);
        let fresh = Game::from_moves(game.params(), game.moves().take(keep)).unwrap();
        prop_assert_eq!(undone.outcome(), fresh.outcome());
        prop_assert!(undone.threats().eq(fresh.threats()));
        prop_assert!(undone.free_pegs().eq(fresh.free_pegs()));
    }

    #[test]
    fn a_threat_is_the_one_gap_in_a_line(game in any_game()) {
        let balls = ball_map(&game);
        let mut gaps = BTreeSet::new();
        for (line, colour) in game.params().lines().flat_map(|line| Colour::ALL.map(|c| (line, c))) {
            let missing: Vec<_> = points(line).into_iter().filter(|p| balls.get(p) != Some(&colour)).collect();
            if let [gap @ [x, y, z]] = missing[..] && !balls.contains_key(&gap) {
                gaps.insert((gap, colour, z == 0 || balls.contains_key(&[x, y, z - 1])));
            }
        }
        let threats = game.threats().map(|t| (t.cell.coordinates().map(|c| c as i32), t.colour, t.playable));
        prop_assert_eq!(threats.collect::<BTreeSet<_>>(), gaps);
    }

    #[test]
    fn every_symmetry_keeps_the_verdict(game in any_game()) {
        let verdict = |game: &Game| (game.winner(), game.length(), game.winning_rows().len());
        for symmetry in game.params().symmetries() {
            let image = Game::from_moves(game.params(), game.moves().map(|peg| symmetry.image(peg)));
            prop_assert_eq!(verdict(&image.unwrap()), verdict(&game));
        }
    }

    #[test]
    fn cells_hold_the_colours_played(game in any_game()) {
        let balls = ball_map(&game);
        for cell in game.params().cells() {
            prop_assert_eq!(game.colour_at(cell), balls.get(&cell.coordinates().map(|c| c as i32)).copied());
        }
    }
}

#[test]
fn line_counts_match_the_known_figures() {
    let counts: Vec<_> = Params::all().map(|params| params.lines().count()).collect();
    assert_eq!(
        counts,
        [49, 224, 76, 603, 302, 109, 1264, 756, 392, 148, 2285, 1516, 927, 494, 193]
    );
}

#[test]
fn score_four_has_48_axes_24_plane_diagonals_and_4_space_diagonals() {
    let count = |kind| Params::default().lines().filter(|line| line.kind() == kind).count();
    assert_eq!(RowKind::ALL.map(count), [48, 24, 4]);
}

/// Covers all 13 directions and every edge, which random games reach only by luck.
#[test]
fn every_line_can_be_completed() {
    for params in [Params::new(5, 3).unwrap(), Params::new(7, 7).unwrap()] {
        for line in params.lines() {
            let completed = Colour::ALL.into_iter().any(|colour| {
                let game = stack_up(params, line, colour);
                let covers = |row: Row| line.cells().all(|cell| row.contains(cell));
                line.cells().all(|cell| game.rows_through(cell, colour).any(covers))
            });
            assert!(completed, "{line} on {params}");
        }
    }
}

/// Gives `colour` every cell of `line`, passing on other pegs when it is the wrong side's turn.
fn stack_up(params: Params, line: Row, colour: Colour) -> Game {
    let mut game = Game::new(params);
    for cell in line.cells() {
        while game.landing(cell.peg()) != Ok(cell) {
            game.play(cell.peg()).unwrap();
        }
        if game.to_move() != colour {
            let spare = game.free_pegs().find(|&peg| line.cells().all(|cell| cell.peg() != peg));
            game.play(spare.unwrap()).unwrap();
        }
        game.play(cell.peg()).unwrap();
    }
    game
}

pub(crate) fn perft(game: &mut Game, depth: usize) -> usize {
    match depth {
        _ if game.win().is_some() => 0,
        1 => game.free_pegs().count(),
        _ => (game.params().pegs())
            .map(|peg| {
                game.play(peg).map_or(0, |_| {
                    let below = perft(game, depth - 1);
                    game.undo();
                    below
                })
            })
            .sum(),
    }
}

#[test]
fn perft_matches_the_known_figures() {
    let known: [(usize, &[usize]); 2] = [
        (3, &[9, 81, 729, 6552, 58680, 493608, 4183744, 32185664]),
        (4, &[16, 256, 4096, 65536, 1048560, 16775760, 268358160]),
    ];
    for (n, counts) in known {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(perft(&mut game(n, n, &[]), depth), count, "n = {n}, depth {depth}");
        }
    }
}

#[test]
fn a_win_reports_over_long_rows_in_full() {
    #[rustfmt::skip]
    let game = game(4, 3, &[
        (1, 1), (2, 2), (1, 1), (3, 3), (3, 3), (1, 1), (3, 3), (3, 3),
        (4, 4), (1, 1), (4, 4), (4, 4), (4, 4), (4, 1), (2, 2),
    ]);
    let win = game.win().unwrap();
    let rows: Vec<_> = win.rows().iter().map(Row::to_string).collect();
    assert_eq!((win.colour(), win.move_number()), (Colour::Black, 15));
    assert_eq!(rows, ["(1, 1, 2)–(4, 4, 2)", "(1, 1, 1)–(4, 4, 4)"]);
}

#[test]
fn a_row_after_the_win_changes_nothing() {
    let game = game(3, 3, &[(2, 2), (1, 3), (1, 1), (2, 3), (2, 1), (3, 3), (3, 1)]);
    let win = game.win().unwrap();
    assert_eq!((win.colour(), win.move_number(), game.move_count()), (Colour::White, 6, 7));
    assert_eq!((game.winner(), game.length(), game.moves_after_win()), (Some(Colour::White), 6, 1));
}

#[test]
fn illegal_moves_are_refused_and_change_nothing() {
    let mut game = game(3, 3, &[(1, 1); 3]);
    let full = game.params().peg_from_one(1, 1).unwrap();
    let foreign = Params::default().peg_from_one(4, 1).unwrap();
    assert_eq!(game.play(full), Err(MoveError::Full(full)));
    assert_eq!(game.play(foreign), Err(MoveError::OffBoard { x: 4, y: 1, n: 3 }));
    assert_eq!((game.move_count(), game.outcome()), (3, Outcome::Open));
}

#[test]
fn a_bare_n_names_only_the_15_contest_boards() {
    assert_eq!(Params::new(8, 3), Err(ParamsError::Size(8)));
    assert_eq!(Params::new(259, 3), Err(ParamsError::Size(259)));
    assert_eq!(Params::new(4, 5), Err(ParamsError::RowLength { n: 4, m: 5 }));
    assert_eq!(Params::new(4, 2), Err(ParamsError::RowLength { n: 4, m: 2 }));
    assert_eq!(Params::clamped(4, 7), Params::default());
}
