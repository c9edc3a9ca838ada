//! The solver, its candidates and its proofs under house rules, against plain minimax.

use std::collections::HashMap;

use pegline_engine::{Cancel, Limits, Misses, Mistake, Prover, Value, analyse, review, solve};
use pegline_proof::{Strategy, verify};
use pegline_rules::pegs::{Colour, Game, Params, RowKind};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::continued;

/// Who wins with best play, and on which move.
type Verdict = Option<(Colour, usize)>;

fn minimax(game: &mut Game, known: &mut HashMap<Vec<Option<Colour>>, Verdict>) -> Verdict {
    if game.is_over() {
        return game.win().map(|win| (win.colour(), win.move_number()));
    }
    let key = Vec::from_iter(game.params().cells().map(|cell| game.colour_at(cell)));
    if let Some(&verdict) = known.get(&key) {
        return verdict;
    }
    let mover = game.to_move();
    let after = Vec::from_iter(game.free_pegs()).into_iter().map(|peg| {
        game.play(peg).unwrap();
        let verdict = minimax(game, known);
        game.undo();
        verdict
    });
    let merit = |verdict: &Verdict| {
        verdict.map_or(0, |(winner, on)| (1000 - on as i32) * if winner == mover { 1 } else { -1 })
    };
    let best = after.max_by_key(merit).unwrap();
    known.insert(key, best);
    best
}

/// Every opening of two balls on small boards, from its start to its end.
fn openings() -> impl Iterator<Item = Game> {
    let shapes = ["3x3x1,3", "3x1x3,3", "4x1x3,3", "4x3x1,3+no-plane", "5x1x2,3", "3x1x1,3"];
    let boards = ["+black2", "+white2", "+black2+white2"].into_iter().flat_map(move |rules| {
        shapes.map(|shape| format!("{shape}{rules}").parse::<Params>().unwrap())
    });
    boards.flat_map(|board| {
        let moves = move |count| Game::from_moves(board, board.pegs().take(count)).unwrap();
        (0..=3).map(moves).filter(|game| !game.is_over())
    })
}

/// Those, and open games on random shapes and rules with at most ten cells left.
fn positions() -> impl Iterator<Item = Game> {
    let late = (0..700).filter_map(|seed| {
        let (mut game, mut random) =
            (Game::new(Params::deal_with_rules(4, seed)), ChaCha8Rng::seed_from_u64(seed));
        while game.params().cell_count() - game.move_count() > 10 {
            let quiet = game.free_pegs().filter(|&peg| game.winner_after(peg).is_none());
            game.play(quiet.choose(&mut random)?).unwrap();
        }
        Some(game)
    });
    openings().chain(late)
}

fn verdict_of(value: &Value, game: &Game) -> Verdict {
    assert_ne!(*value, Value::Unknown, "{game:?}");
    value.win().map(|win| {
        let end = continued(game, &win.line);
        assert_eq!((end.winner(), end.length()), (Some(win.winner), end.move_count()), "{game:?}");
        (win.winner, end.length())
    })
}

#[test]
fn the_solver_and_every_candidate_agree_with_minimax() {
    let mut verdicts = HashMap::new();
    for (game, bytes) in positions().zip([1 << 8, 1 << 16].into_iter().cycle()) {
        let (limits, known) =
            (Limits::nodes(50_000_000).with_table_bytes(bytes), &mut HashMap::new());
        let expected = minimax(&mut game.clone(), known);
        assert_eq!(verdict_of(&solve(&game, &limits).value, &game), expected, "{game:?}");
        for it in analyse(&game, &limits, |_| {}).candidates {
            let expected = minimax(&mut continued(&game, &[it.peg]), known);
            assert_eq!(
                verdict_of(&it.value, &game).map(|it| it.0),
                expected.map(|it| it.0),
                "{game:?}"
            );
        }
        *verdicts.entry(expected.map(|it| it.0)).or_insert(0) += 1;
    }
    assert!(verdicts.len() == 3 && verdicts.values().all(|&count| count > 40), "{verdicts:?}");
}

#[test]
fn a_search_that_is_cut_short_claims_nothing_false() {
    for (game, nodes) in positions().zip([1, 30, 300].into_iter().cycle()) {
        let (found, expected) =
            (solve(&game, &Limits::nodes(nodes)), minimax(&mut game.clone(), &mut HashMap::new()));
        assert!(
            expected.is_none_or(|(_, on)| on > game.move_count() + found.no_win_within),
            "{game:?}"
        );
        if found.value != Value::Unknown {
            assert_eq!(
                verdict_of(&found.value, &game).map(|it| it.0),
                expected.map(|it| it.0),
                "{game:?}"
            );
        }
    }
}

#[test]
fn every_win_has_a_proof_and_the_loser_has_none() {
    for game in positions() {
        let (prover, mut file) = (
            Prover::new(game.clone(), Limits::nodes(50_000_000).with_table_bytes(1 << 16)),
            Vec::new(),
        );
        let winner = prover.run().unwrap().win().map(|win| win.winner);
        prover.write(&mut file).unwrap();
        assert_eq!(verify(&file[..]).ok().map(|proof| proof.winner()), winner, "{game:?}");
        for loser in Colour::ALL.into_iter().filter(|&it| Some(it) != winner) {
            let best_tries = Strategy::new(game.clone(), loser).and_then(|mut strategy| {
                while let Some(asked) = strategy.question() {
                    strategy.answer(solve(asked, &Limits::nodes(2000)).best.unwrap())?;
                }
                Ok(())
            });
            assert!(best_tries.is_err(), "{game:?}");
        }
    }
}

#[test]
fn other_lines_and_openings_get_the_fast_search() {
    for rules in ["+no-upright", "+black2", "+white2"] {
        let game = Game::new(format!("5x1x5,4{rules}").parse().unwrap());
        assert_ne!(solve(&game, &Limits::nodes(5_000_000)).value, Value::Unknown, "{rules}");
    }
}

#[test]
fn under_misere_the_mistake_is_to_make_a_row() {
    let board: Params = "3x3x1,3+misere".parse().unwrap();
    let game =
        Game::from_moves(board, [4, 0, 8, 1, 3, 2].map(|it| board.peg_at_index(it).unwrap()));
    let game = game.unwrap();
    assert_eq!(Misses::of(&game), Misses::default());
    let mistakes = review(&game, 100_000, &Cancel::new(), |_| {}).annotations;
    assert!(mistakes.iter().all(|it| it.kind == Mistake::Blunder && it.proven));
    assert_eq!(mistakes.last().map(|it| it.move_number % 2), Some(0), "White loses it");
}

#[test]
fn a_block_can_wait_for_the_second_ball_of_a_turn() {
    let board: Params = "3x3x1,3+black2+white2".parse().unwrap();
    let game = Game::from_moves(board, [0, 1, 4, 2].map(|it| board.peg_at_index(it).unwrap()));
    let blocks = Misses::of(&game.unwrap()).blocks[RowKind::Axis.index()];
    assert_eq!((blocks.chances, blocks.missed), (1, 0));
}
