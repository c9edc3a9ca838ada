use pegline_rules::pegs::{Game, Params};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::board::{Board, Turn};

/// Large enough to clip and to saturate now and then.
fn noise(params: Params, random: &mut ChaCha8Rng) -> Correction {
    let layout = Layout::new(params);
    let rows = layout.meanings.iter().map(|meaning| {
        let size = match meaning {
            Meaning::Nothing => 0,
            Meaning::Gap(..) => 600,
            _ => 9000,
        };
        Row([0; WIDTH].map(|_| random.random_range(-size..=size)))
    });
    Correction { rows: rows.collect(), layout }
}

#[test]
fn the_vector_path_move_by_move_equals_the_portable_path_from_scratch() {
    let mut distinct = std::collections::HashSet::new();
    for seed in 0..30 {
        let (params, random) = (Params::deal(6, seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let (network, mut board) = (noise(params, random), Board::empty(params));
        let mut running = Accumulator::new(&network);
        for _ in 0..60 {
            let correction = running.correction(&board);
            assert_eq!(correction, Accumulator::new(&network).portable(&board), "{params}");
            distinct.insert(correction);
            match board.turn() {
                Turn::Chooses(pegs) if random.random_bool(0.7) => {
                    board.play(pegs.choose(random).unwrap())
                }
                _ if board.count() > 0 => board.undo(),
                _ => {}
            }
        }
    }
    assert!(distinct.len() > 500, "{}", distinct.len());
}

#[test]
fn mirror_images_score_alike() {
    for seed in 0..20 {
        let (params, random) = (Params::deal(6, seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let (mut network, mut game) = (noise(params, random), Game::new(params));
        // Sums that saturate depend on the order of the pegs.
        network.rows.iter_mut().for_each(|row| row.0 = row.0.map(|weight| weight / 8));
        for _ in 0..params.cell_count().min(2 * params.m() - 2) - 1 {
            game.play(game.free_pegs().choose(random).unwrap()).unwrap();
        }
        let score = |game: &Game| Accumulator::new(&network).correction(&Board::of(game));
        for symmetry in params.symmetries() {
            let image = Game::from_moves(params, game.moves().map(|peg| symmetry.image(peg)));
            assert_eq!(score(&image.unwrap()), score(&game), "{params}");
        }
    }
}

#[test]
fn the_shipped_networks_read_back_and_stay_small() {
    let shared = include_bytes!("../networks/shared.bin");
    assert!(Network::best("6x3x4,4".parse().unwrap()).to_bytes() == shared);
    for (name, bytes) in SPECIALISTS {
        assert!(Network::best(name.parse().unwrap()).to_bytes() == bytes, "{name}");
    }
    assert!(shared.len() + SPECIALISTS.iter().map(|it| it.1.len()).sum::<usize>() < 1_000_000);
    assert_eq!(Network::from_bytes(&shared[1..]), None);
}

#[test]
fn the_longest_rows_on_the_largest_board_have_room() {
    for m in 3..=Params::MAX_SIDE {
        let layout = Layout::new(Params::shaped(8, 8, 8, m).unwrap());
        assert!(layout.meanings.len() <= u16::MAX.into());
        let (_, last_lane) = layout.linear_place(Weights::steps(layout.params).count() - 1);
        assert!(last_lane < WIDTH);
    }
}
