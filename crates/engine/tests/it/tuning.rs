use pegline_engine::tuning::{self, Course, Network, Side, Weights, duel, train, tune};
use pegline_rules::pegs::Params;

use crate::board;

#[test]
fn only_the_boards_with_rows_of_six_or_more_have_tuned_weights_and_all_read_back() {
    for params in Params::all() {
        let weights = Weights::tuned(params);
        assert_eq!(weights != Weights::untuned(params), params.m() > 5, "{params}");
        let text = weights.to_string();
        assert_eq!(Weights::parse(params, &text).map(|it| it.to_string()), Some(text));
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

/// The network's score against the untuned weights, each with so many nodes.
fn against_linear(network: &Network, board: &str, nodes: [u64; 2]) -> f64 {
    let board = board.parse().unwrap();
    let (weights, correction) = network.on(board);
    let learned = Side { weights, correction: Some(correction), nodes: nodes[0] };
    let linear = Side { weights: Weights::untuned(board), correction: None, nodes: nodes[1] };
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
    let met = ["4,4", "5,4", "5,5", "4,4+no-axis"];
    for board in met.into_iter().chain(["5x5x3,4", "6x3x4,4", "6x6x3,5", "4x4x5,4+no-space+white2"])
    {
        let score = against_linear(Network::shared(), board, [400; 2]);
        assert!(score > 0.65, "{board}: {score}");
    }
}

#[test]
fn the_shipped_network_beats_the_linear_score_with_half_the_nodes() {
    let score = against_linear(Network::best(board(4, 4)), "4,4", [200, 400]);
    assert!(score > 0.6, "{score}");
}

fn against_untuned(weights: Weights, board: Params) -> f64 {
    let sides = [weights, Weights::untuned(board)];
    duel(sides.map(|weights| Side { weights, correction: None, nodes: 500 }), 50, 3).score()
}

#[test]
fn on_large_and_tall_boards_the_networks_weights_alone_beat_the_untuned_ones() {
    for board in ["7,5", "5x5x7,5", "5x5x8,5", "6x5x8,5"].map(|name| name.parse().unwrap()) {
        let score = against_untuned(Network::shared().weights(board), board);
        assert!(score > 0.55, "{board}: {score}");
    }
}

#[test]
fn shorter_pegs_borrow_their_cubes_weights_for_whichever_colour_has_the_parity() {
    for board in ["7x7x5,6", "7x7x5,6+black2"].map(|name| name.parse().unwrap()) {
        let score = against_untuned(Weights::tuned(board), board);
        assert!(score > 0.55, "{board}: {score}");
    }
}

#[test]
fn the_solvers_chances_are_borne_out_by_its_games() {
    for boards in [["5x5x3,4", "5x4x4,4"], ["4,4+no-space", "4,4+black2"]] {
        let games = boards.map(|board| tuning::forecasts(board.parse().unwrap(), 100, 1000, 3));
        let factor = tuning::best_factor(&games.concat());
        assert!((0.75..1.33).contains(&factor), "{boards:?}: {factor}");
    }
}
