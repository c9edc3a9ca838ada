use pegline_engine::tuning::{Course, Network, Side, Weights, duel, train, tune};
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
    let games =
        duel([tuned, untuned].map(|weights| Side { weights, network: None, nodes: 200 }), 100, 2);
    assert!(games.score() > 0.55, "{games}");
}

#[test]
fn a_little_self_play_makes_a_network_that_beats_the_linear_score() {
    let board = "5x1x6,4".parse().unwrap();
    let network = train(
        board,
        Course { rounds: 4, positions: 4_000, nodes: 100, carry: 0.7, seed: 1 },
        |_, _, _| {},
    );
    let sides = [Some(network), None].map(|network| Side {
        weights: Weights::tuned(board),
        network,
        nodes: 100,
    });
    let games = duel(sides, 200, 2);
    assert!(games.wins > games.losses * 3 / 2, "{games}");
}

#[test]
fn every_shipped_network_beats_the_linear_score() {
    for board in Params::all().filter(|&board| Network::trained(board).is_some()) {
        let sides = [Network::trained(board), None].map(|network| Side {
            weights: Weights::tuned(board),
            network,
            // With fewer, the lead on 6, 5 is within the chance of so few games.
            nodes: 1_000,
        });
        let games = duel(sides, 100, 3);
        assert!(games.score() > 0.55, "{board}: {games}");
    }
}

#[test]
fn the_shipped_network_beats_the_linear_score_with_half_the_nodes() {
    let board = board(4, 4);
    let sides = [(Network::trained(board), 200), (None, 400)].map(|(network, nodes)| Side {
        weights: Weights::tuned(board),
        network,
        nodes,
    });
    let games = duel(sides, 100, 3);
    assert!(games.score() > 0.6, "{games}");
}

#[test]
fn shorter_pegs_are_played_with_their_cubes_weights_which_beat_the_untuned_ones() {
    let shape = "5x5x4,4".parse().unwrap();
    let sides = [Weights::tuned(shape), Weights::untuned(shape)];
    let games = duel(sides.map(|weights| Side { weights, network: None, nodes: 500 }), 100, 2);
    assert!(games.score() > 0.55, "{games}");
}
