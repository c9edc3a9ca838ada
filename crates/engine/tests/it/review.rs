use pegline_engine::{Cancel, Level, Misses, Mistake, Review, Skill, Tally, review};
use pegline_rules::pegs::{Game, Params};

use crate::{board, continued, game, peg};

fn reviewed(game: &Game) -> Review {
    review(game, 400_000, &Cancel::new(), |_| {})
}

fn self_play(params: Params, level: Level, seed: u64) -> Game {
    let (mut game, mut player) = (Game::new(params), Skill::new(level, seed));
    while let Some(choice) = player.choose(&game) {
        game.play(choice.peg).unwrap();
    }
    game
}

/// Black leaves the diagonal unfinished and White's row unblocked; then both play on.
fn careless_game() -> Game {
    game(3, 3, &[22, 13, 11, 23, 21, 33, 31])
}

#[test]
fn marks_misses_and_the_start_of_the_forced_win() {
    let review = reviewed(&careless_game());
    let misses: Vec<_> = (review.annotations.iter())
        .filter(|it| it.kind != Mistake::Blunder)
        .map(|it| (it.move_number, it.kind, it.better, it.proven))
        .collect();
    assert_eq!(
        misses,
        [(4, Mistake::MissedBlock, peg(33), true), (5, Mistake::MissedWin, peg(33), true)]
    );
    assert_eq!((review.forced_from, review.moves_after_end), (Some(6), 1));
    assert_eq!(review.advantage[4..], [1.0, -1.0, -1.0]);
    assert!(review.is_complete());
}

#[test]
fn a_move_that_gives_away_a_forced_win_is_a_proven_blunder() {
    // Two in a row with both ends open would win. Black's wasted ball lets White make them.
    let review = reviewed(&game(7, 3, &[33, 66, 17]));
    let blunder = review.annotations.last().unwrap();
    assert_eq!((blunder.move_number, blunder.kind, blunder.proven), (3, Mistake::Blunder, true));
    assert!(blunder.line[0] == blunder.better && !blunder.refutation.is_empty());
    assert_eq!(review.forced_from, None);
}

#[test]
fn a_faultless_win_was_forced_from_the_first_move() {
    let review = reviewed(&game(4, 3, &[22, 44, 32, 12, 42]));
    assert_eq!((review.forced_from, review.annotations), (Some(1), vec![]));
}

#[test]
fn lines_replay_to_wins_for_the_right_side() {
    let mut lines = 0;
    for seed in 0..6 {
        let game = self_play(board(4, 4), Level::Novice, seed);
        for mistake in reviewed(&game).annotations {
            let player = game.params().rules().mover_of(mistake.move_number);
            assert_ne!(mistake.better, game.balls()[mistake.move_number - 1].peg());
            for (moves, line, winner) in [
                (mistake.move_number - 1, &mistake.line, player),
                (mistake.move_number, &mistake.refutation, player.opponent()),
            ] {
                let replayed = continued(&game.truncated(moves), line);
                let expected = (!line.is_empty()).then_some(winner);
                assert_eq!(replayed.winner(), expected, "{game:?}");
                lines += usize::from(!line.is_empty());
            }
        }
    }
    assert!(lines >= 10);
}

#[test]
fn results_come_one_position_at_a_time_until_cancelled() {
    let (cancel, mut seen) = (Cancel::new(), Vec::new());
    let review = review(&careless_game(), 400_000, &cancel, |review| {
        seen.push(review.searched);
        if review.searched == 3 {
            cancel.cancel();
        }
    });
    assert_eq!(seen, [0, 1, 2, 3]);
    assert_eq!((review.searched, review.advantage.len(), review.is_complete()), (3, 7, false));
}

#[test]
fn misses_agree_with_a_count_by_the_rules() {
    for (params, seed) in Params::all().flat_map(|params| (0..4).map(move |seed| (params, seed))) {
        let whole = self_play(params, Level::Random, seed);
        let (mut game, mut expected) = (Game::new(params), Misses::default());
        for played in whole.moves() {
            let rows = |colour, peg| game.rows_through(game.landing(peg).unwrap(), colour);
            let mover = game.to_move();
            for (colour, tallies) in
                [(mover, &mut expected.wins), (mover.opponent(), &mut expected.blocks)]
            {
                let kinds =
                    game.free_pegs().flat_map(|peg| rows(colour, peg)).map(|row| row.kind());
                if let Some(kind) = kinds.min() {
                    let tally = &mut tallies[kind.index()];
                    tally.missed += u64::from(rows(colour, played).next().is_none());
                    tally.chances += 1;
                    break;
                }
            }
            game.play(played).unwrap();
        }
        assert_eq!(Misses::of(&whole), expected, "{whole:?}");
    }
}

#[test]
fn moves_after_the_end_are_no_chances() {
    let misses = Misses::of(&careless_game());
    assert_eq!(misses.all_wins(), Tally { missed: 1, chances: 2 });
    assert_eq!(misses.all_blocks(), Tally { missed: 1, chances: 1 });
}
