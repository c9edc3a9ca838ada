use pegline_engine::tuning::{Weights, duel, tune};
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
    let games = duel(&tuned, &untuned, 100, 200, 2);
    assert!(games.score() > 0.55, "{games}");
}
