use std::collections::HashSet;

use pegline_engine::{Evaluator, Faults, Level, Misses, Overlook, Skill};
use pegline_rules::pegs::{Colour, Game, Params, RowKind};

use crate::{board, game, peg};

fn play(params: Params, mut players: [Skill; 2]) -> Game {
    let mut game = Game::new(params);
    while let Some(choice) = players[game.to_move().index()].choose(&game) {
        game.play(choice.peg).unwrap();
    }
    game
}

fn seeded(levels: [Level; 2], seed: u64) -> [Skill; 2] {
    [Skill::new(levels[0], 2 * seed), Skill::new(levels[1], 2 * seed + 1)]
}

fn overlooking(level: Level, seed: u64, rates: Overlook) -> Skill {
    Skill::with_faults(level, seed, Faults { overlook: Some(rates), habits: None })
}

#[test]
fn names_parse_back() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().unwrap_err().to_string().contains("\"expert\""));
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_vary() {
    for level in Level::ALL {
        let game = |seed| play(board(4, 4), seeded([level; 2], seed));
        assert_eq!(game(1), game(1));
        let distinct: HashSet<Vec<_>> = (0..8).map(|seed| game(seed).moves().collect()).collect();
        assert_eq!(distinct.len(), 8, "{level}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for params in [board(4, 4), board(5, 5)] {
        for &[lower, higher] in Level::ALL.array_windows() {
            let wins = (0..40).filter(|&seed| {
                let colour = Colour::ALL[seed % 2];
                let levels = Colour::ALL.map(|it| if it == colour { higher } else { lower });
                let game = play(params, seeded(levels, seed as u64));
                game.winner() == Some(colour)
            });
            let wins = wins.count();
            assert!(wins >= 28, "{higher} won {wins} of 40 against {lower} on {params}");
        }
    }
}

#[test]
fn rows_are_missed_at_about_the_rates_given() {
    let rates = Overlook::new([0.1, 0.3, 0.6]).unwrap();
    let players = |seed: u64| [0, 1].map(|side| overlooking(Level::Novice, 2 * seed + side, rates));
    let games: Vec<_> =
        (0..2000).map(|seed| Misses::of(&play(board(4, 4), players(seed)))).collect();
    for kind in RowKind::ALL {
        let tallies =
            games.iter().flat_map(|game| [game.wins, game.blocks].map(|by| by[kind.index()]));
        let (missed, chances) =
            tallies.fold((0, 0), |sums, tally| (sums.0 + tally.missed, sums.1 + tally.chances));
        let measured = missed as f64 / chances as f64;
        // A ball sometimes lands in an overlooked row by luck.
        assert!((0.6..1.1).contains(&(measured / rates.rate(kind))), "{kind}: {measured}");
    }
}

#[test]
fn the_strong_level_overlooks_nothing() {
    let mut player = overlooking(Level::Strong, 0, Overlook::new([1.0; 3]).unwrap());
    let choice = player.choose(&game(4, 4, &[12, 44, 22, 34, 32]));
    assert_eq!(choice.unwrap().peg, peg(42));
}

#[test]
fn rates_must_be_chances() {
    for wrong in [-0.1, 1.1, f64::NAN] {
        assert_eq!(Overlook::new([0.0, wrong, 1.0]), None);
    }
}

#[test]
fn the_evaluator_sees_forced_moves_and_wins() {
    let mut evaluator = Evaluator::new();
    let quiet = evaluator.assess(&game(4, 4, &[11, 12, 44, 21, 14]));
    assert!(!quiet.forced && quiet.advantage > 0.0 && quiet.advantage < 1.0, "{quiet:?}");
    assert!(evaluator.assess(&game(4, 4, &[11, 44, 21, 43, 31])).forced);
    assert_eq!(evaluator.assess(&game(4, 3, &[22, 11, 32])).advantage, 1.0);
    assert_eq!(evaluator.assess(&game(3, 3, &[22, 13, 11, 23, 21, 33])).advantage, -1.0);
    assert_eq!(evaluator.assess(&game(4, 4, &[11, 12, 44, 21, 14])), quiet);
}

/// A fixed horizon once made Black lose most of these games at one level or another.
#[test]
fn no_level_throws_away_the_lead_on_a_board_that_black_wins_by_force() {
    for name in ["3,3", "6,4", "7,4", "4x3x1,3", "6x5x1,4", "3x3x3-b2,3"] {
        for level in [Level::Novice, Level::Casual, Level::Strong] {
            for first_seed in [0, 1000, 2000] {
                let games = (first_seed..first_seed + 50)
                    .map(|seed| play(name.parse().unwrap(), seeded([level; 2], seed)));
                let lost = games.filter(|game| game.winner() == Some(Colour::White)).count();
                assert!(lost < 32, "{level} lost {lost} of 50 as Black on {name}");
            }
        }
    }
}
