//! The tree search, judged by the rules.

use pegline_playout::TreeSearch;
use pegline_rules::pegs::{Colour, Game, Params, Peg};

fn self_play(board: Params, playouts: u64, seed: u64, mut check: impl FnMut(&Game, Peg)) -> Game {
    let (mut game, mut search) = (Game::new(board), TreeSearch::new(seed));
    while let Some(peg) = search.choose(&game, playouts, || true) {
        check(&game, peg);
        game.play(peg).unwrap();
    }
    game
}

fn completing(game: &Game, colour: Colour) -> Vec<Peg> {
    let threats = game.threats().filter(|threat| threat.playable && threat.colour == colour);
    threats.map(|threat| threat.cell.peg()).collect()
}

#[test]
fn on_any_board_it_takes_a_win_and_else_blocks_a_row() {
    for seed in 0..100 {
        let game = self_play(Params::deal(8, seed), seed % 10, seed, |game, peg| {
            let sides = [game.to_move(), game.to_move().opponent()];
            let urgent = sides.map(|it| completing(game, it)).into_iter().find(|it| !it.is_empty());
            assert!(urgent.is_none_or(|pegs| pegs.contains(&peg)), "{peg} in {game:?}");
        });
        assert!(game.is_over());
    }
}

#[test]
fn with_enough_playouts_it_reaches_the_value_of_a_small_game() {
    for (board, winner) in [("3x3x1,3", None), ("4x3x1,3", Some(Colour::Black))] {
        for seed in 0..10 {
            let game = self_play(board.parse().unwrap(), 5000, seed, |_, _| {});
            assert_eq!(game.winner(), winner, "{game:?}");
        }
    }
}

#[test]
fn the_seed_decides_the_game() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| self_play(Params::default(), 300, seed, |_, _| {}));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn it_stops_when_told_to() {
    let mut looks = 0;
    let peg = TreeSearch::new(1).choose(&Game::new(Params::default()), u64::MAX, || {
        looks += 1;
        looks < 3
    });
    assert!(peg.is_some() && looks == 3);
}
