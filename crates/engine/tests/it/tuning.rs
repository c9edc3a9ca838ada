use pegline_engine::tuning::{self, Course, Network, Side, Weights, duel, train, tune};
use pegline_rules::pegs::Params;

use crate::board;

#[test]
fn the_boards_with_longer_rows_have_tuned_weights_and_all_read_back() {
    for params in Params::all() {
        let weights = Weights::tuned(params);
        assert_eq!(weights != Weights::untuned(params), params.m() > 3, "{params}");
        assert_eq!(Weights::parse(params, &weights.to_string()), Some(weights));
    }
}

#[test]
fn a_little_self_play_beats_the_untuned_weights() {
    let untuned = Weights::untuned(board(4, 4));
    let tuned = tune(&untuned, 8_000, 200, 1);
    let games = duel(
        [tuned, untuned].map(|weights| Side { weights, correction: None, nodes: 200 }),
        100,
        2,
    );
    assert!(games.score() > 0.55, "{games}");
}

/// The network's score against the linear weights that the levels use, each with so many nodes.
fn against_linear(network: &Network, board: &str, nodes: [u64; 2]) -> f64 {
    let board = board.parse().unwrap();
    let (weights, correction) = network.on(board);
    let learned = Side { weights, correction: Some(correction), nodes: nodes[0] };
    let linear = Side { weights: Weights::tuned(board), correction: None, nodes: nodes[1] };
    duel([learned, linear], 100, 3).score()
}

#[test]
fn a_little_self_play_on_two_shapes_teaches_a_third() {
    let boards = ["4x3x4,4", "4x4x3,4"].map(|name| (name.parse().unwrap(), 2)).into();
    let course = Course { start: None, boards, rounds: 10, positions: 1_000, nodes: 100, seed: 1 };
    let score = against_linear(&train(&course, |_, _, _| {}), "5x3x4,4", [100; 2]);
    assert!(score > 0.55, "{score}");
}

#[test]
fn the_shared_network_beats_the_linear_score_on_shapes_met_and_not() {
    for board in ["4,4", "5,4", "5,5", "5x5x3,4", "6x3x4,4", "6x6x3,5"] {
        let score = against_linear(Network::shared(), board, [1_000; 2]);
        assert!(score > 0.55, "{board}: {score}");
    }
}

#[test]
fn the_shipped_network_beats_the_linear_score_with_half_the_nodes() {
    let score = against_linear(Network::best(board(4, 4)), "4,4", [200, 400]);
    assert!(score > 0.6, "{score}");
}

#[test]
fn on_a_large_board_the_shared_linear_weights_beat_its_own() {
    let sides = [Network::shared().on(board(7, 5)).0, Weights::tuned(board(7, 5))];
    let games = duel(sides.map(|weights| Side { weights, correction: None, nodes: 1_000 }), 100, 3);
    assert!(games.score() > 0.55, "{games}");
}

#[test]
fn shorter_pegs_are_played_with_their_cubes_weights_which_beat_the_untuned_ones() {
    let shape = "5x5x4,4".parse().unwrap();
    let sides = [Weights::tuned(shape), Weights::untuned(shape)];
    let games = duel(sides.map(|weights| Side { weights, correction: None, nodes: 500 }), 100, 2);
    assert!(games.score() > 0.55, "{games}");
}

#[test]
fn the_solvers_chances_are_borne_out_by_its_games() {
    for boards in [["5x5x3,4", "5x4x4,4"], ["4,4+no-space", "4,4+black2"]] {
        let games = boards.map(|board| tuning::forecasts(board.parse().unwrap(), 100, 1000, 3));
        let factor = tuning::best_factor(&games.concat());
        assert!((0.75..1.33).contains(&factor), "{boards:?}: {factor}");
    }
}
