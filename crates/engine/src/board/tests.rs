//! The fast board against the rules crate, on seeded random games.

use std::collections::HashSet as Set;

use pegline_rules::pegs::{Colour, Game, Params, Peg};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::{Board, Geometry, MIRRORED_BALLS, PegSet, Turn};
use crate::eval::{self, Evaluation, Weights};

/// Calls `check` on each position of games that avoid rows as long as they can. One board is
/// played on throughout, and `check` must leave it as it was.
fn for_each_position(mut check: impl FnMut(&Game, &mut Board)) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let cubes = Params::all().flat_map(|params| vec![params; 1 + 500 / params.cell_count()]);
    let largest = ["8x8x8,4", "8x8x8,8", "8x8x8-h8,7"].map(|name| name.parse().unwrap());
    for params in cubes.chain(largest).chain((0..60).map(|seed| Params::deal(8, seed))) {
        let (mut game, mut board) = (Game::new(params), Board::empty(params));
        loop {
            check(&game, &mut board);
            let Some(peg) = harmless(&board).choose(&mut random) else { break };
            game.play(board.peg(peg)).unwrap();
            board.play(peg);
        }
    }
}

fn harmless(board: &Board) -> PegSet {
    board.free() - board.threats(board.mover(), 0)
}

fn threats(board: &Board) -> Vec<(usize, Peg, Colour)> {
    let mut threats = Vec::new();
    for (wait, colour) in (0..Params::MAX_SIDE).flat_map(|at| Colour::ALL.map(|it| (at, it))) {
        let pegs = board.threats(colour, wait);
        threats.extend(pegs.map(|peg| (board.landing(peg).layer() + wait, board.peg(peg), colour)));
    }
    threats.sort();
    threats
}

#[test]
fn threats_and_free_pegs_agree_with_the_rules() {
    for_each_position(|game, board| {
        let mut expected: Vec<_> =
            game.threats().map(|it| (it.cell.z(), it.cell.peg(), it.colour)).collect();
        expected.sort();
        assert_eq!(threats(board), expected, "{game:?}");
        assert!(board.free().map(|peg| board.peg(peg)).eq(game.free_pegs()), "{game:?}");
    });
}

#[test]
fn taking_moves_back_leaves_what_a_fresh_board_has() {
    for_each_position(|game, board| {
        for peg in harmless(board) {
            board.play(peg);
            board.undo();
        }
        let fresh = Board::of(game);
        assert_eq!(board.states, fresh.states);
        assert_eq!(board.heights, fresh.heights);
        assert_eq!(board.key().check, fresh.key().check);
        assert_eq!(board.forcing().all, fresh.forcing().all);
    });
}

#[test]
fn forcing_moves_are_those_that_make_a_playable_threat() {
    for_each_position(|game, board| {
        let (mover, forcing) = (board.mover(), board.forcing());
        let Turn::Chooses(pegs) = board.turn() else { return };
        for peg in pegs {
            board.play(peg);
            let forces = !board.threats(mover, 0).is_empty();
            assert_eq!(forcing.all.contains(peg), forces, "{game:?} {peg}");
            if forces && matches!(board.turn(), Turn::Loses(_)) {
                assert!(forcing.sharp.contains(peg), "{game:?} {peg}");
            }
            let spoilt = board.threats(mover, 1) - PegSet::only(peg);
            assert_eq!(spoilt - forcing.spoilable, PegSet::EMPTY, "{game:?} {peg}");
            board.undo();
        }
    });
}

#[test]
fn carried_scores_equal_recomputed_ones() {
    for_each_position(|game, board| {
        let evaluation = Evaluation::linear(game.params());
        let before = evaluation.lines(board);
        for peg in harmless(board).take(3) {
            let carried = before + evaluation.gain(board, peg);
            board.play(peg);
            assert_eq!(-carried, evaluation.lines(board), "{game:?} {peg}");
            board.undo();
        }
    });
}

#[test]
fn the_evaluation_is_the_weighted_sum_that_the_tuner_fits() {
    let mut whole: Option<(Weights, Evaluation)> = None;
    for_each_position(|game, board| {
        whole.take_if(|(weights, _)| weights.params != game.params());
        let (weights, evaluation) = whole.get_or_insert_with(|| {
            let mut weights = Weights::untuned(game.params());
            (0..).zip(&mut weights.values).for_each(|(at, weight)| *weight = (at % 7) as f32);
            let evaluation = Evaluation::new(&weights);
            (weights, evaluation)
        });
        if board.empty_cells() > 0 {
            let mut for_black = 0;
            eval::terms(board, |index, sign| for_black += weights.values[index] as i32 * sign);
            let score = evaluation.score(board, evaluation.lines(board), &board.forcing());
            assert_eq!(score * crate::score::sign(board.mover()), for_black, "{game:?}");
        }
    });
}

#[test]
fn mirror_images_share_a_key_and_a_recommended_move() {
    for_each_position(|game, board| {
        if board.count() >= MIRRORED_BALLS {
            return;
        }
        let (params, views) = (game.params(), &Geometry::of(game.params()).views);
        for symmetry in params.symmetries() {
            let image = |peg| symmetry.image(peg);
            let mut other = Board::of(&Game::from_moves(params, game.moves().map(image)).unwrap());
            let (key, other_key) = (board.key(), other.key());
            assert_eq!((key.place, key.check), (other_key.place, other_key.check));
            for peg in harmless(board).take(2) {
                let same = views.to_board(other_key, views.to_entry(key, peg));
                assert_eq!(board.key_after(peg).check, other.key_after(same).check);
                assert_ne!(board.key_after(peg).check, key.check);
            }
        }
    });
}

#[test]
fn late_positions_share_a_key_just_when_the_same_lines_are_open() {
    let params = Params::new(4, 4).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut start = Board::empty(params);
    while start.empty_cells() > 12 {
        match (start.candidates() & harmless(&start)).choose(&mut random) {
            Some(peg) => start.play(peg),
            None => start = Board::empty(params),
        }
    }
    let (mut keys, mut outlines, mut both, mut positions) =
        <(Set<_>, Set<_>, Set<_>, Set<_>)>::default();
    for _ in 0..500 {
        let mut board = start.clone();
        while let Some(peg) = harmless(&board).choose(&mut random) {
            board.play(peg);
            let open = |line| Colour::ALL.map(|it| board.pattern(line).missing(it) <= params.m());
            let outline = (board.heights, (0..board.states.len()).map(open).collect::<Vec<_>>());
            keys.insert(board.key().check);
            both.insert((board.key().check, outline.clone()));
            outlines.insert(outline);
            positions.insert(board.states.clone());
        }
    }
    assert_eq!((keys.len(), outlines.len()), (both.len(), both.len()));
    assert!(keys.len() < positions.len());
}
