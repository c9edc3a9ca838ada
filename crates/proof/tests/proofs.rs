//! Strategies from a plain search of the tests' own.

use pegline_proof::{Error, Strategy, verify};
use pegline_rules::pegs::{Colour, Game, Params, Peg};

fn game(board: &str, moves: &[usize]) -> Game {
    let board: Params = board.parse().unwrap();
    let pegs = moves.iter().map(|xy| board.peg_from_one(xy / 10, xy % 10).unwrap());
    Game::from_moves(board, pegs).unwrap()
}

fn wins_after(game: &mut Game, peg: Peg, winner: Colour, plies: usize) -> bool {
    game.play(peg).unwrap();
    let wins = wins_within(game, winner, plies - 1);
    game.undo();
    wins
}

fn wins_within(game: &mut Game, winner: Colour, plies: usize) -> bool {
    if game.is_over() || plies == 0 {
        return game.winner() == Some(winner);
    }
    let (pegs, is_own_turn) = (game.free_pegs().collect::<Vec<_>>(), game.to_move() == winner);
    let mut results = pegs.into_iter().map(|peg| wins_after(game, peg, winner, plies));
    if is_own_turn { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

/// The start of the quickest win, or failing that any move.
fn best(game: &Game, most_plies: usize) -> Peg {
    let wins = |plies| {
        game.free_pegs().find(|&peg| wins_after(&mut game.clone(), peg, game.to_move(), plies))
    };
    (1..=most_plies).step_by(2).find_map(wins).or(game.free_pegs().next()).unwrap()
}

/// Answers until the strategy is complete, refuses a move or has `most` answers.
fn fill(strategy: &mut Strategy, most: usize) {
    while let Some(peg) = strategy.question().map(|game| best(game, 9)) {
        if strategy.answers().len() == most || strategy.answer(peg).is_err() {
            return;
        }
    }
}

fn saved(strategy: &Strategy) -> String {
    let mut file = Vec::new();
    strategy.write(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn refusal(file: &str) -> String {
    verify(file.as_bytes()).unwrap_err().to_string()
}

/// It stands for the proofs that users have saved, so it is never written again.
const VERSION_1: &str = include_str!("proof-version-1.txt");

#[test]
fn a_proof_of_format_version_1_holds_with_either_line_end() {
    for file in [VERSION_1, &VERSION_1.replace('\n', "\r\n")] {
        let proof = verify(file.as_bytes()).unwrap();
        assert_eq!((proof.start(), proof.winner()), (&game("3,3", &[]), Colour::Black));
        assert_eq!(proof.plies(), Some(9));
    }
}

#[test]
fn exactly_the_true_claims_can_be_proven() {
    let mut proven = 0;
    for board in ["3x3x1,3", "4x1x2,3", "3x2x2-a1,3"] {
        let empty = game(board, &[]);
        let pegs = || empty.params().pegs();
        let openings =
            pegs().flat_map(|a| pegs().flat_map(move |b| pegs().map(move |c| [a, b, c])));
        let starts = openings.filter_map(|moves| Game::from_moves(empty.params(), moves).ok());
        for (start, winner) in starts.flat_map(|it| Colour::ALL.map(|colour| (it.clone(), colour)))
        {
            let quickest = (0..=7).find(|&plies| wins_within(&mut start.clone(), winner, plies));
            let proof = Strategy::new(start.clone(), winner).ok().and_then(|mut strategy| {
                fill(&mut strategy, usize::MAX);
                verify(saved(&strategy).as_bytes()).ok()
            });
            proven += usize::from(proof.is_some());
            assert_eq!(proof.and_then(|proof| proof.plies()), quickest, "{winner} in {start:?}");
        }
    }
    assert!(proven > 100);
}

#[test]
fn an_unfinished_strategy_proves_nothing_and_can_be_taken_up_again() {
    let mut strategy = Strategy::new(game("3,3", &[22, 11]), Colour::Black).unwrap();
    fill(&mut strategy, 1);
    assert!(matches!(verify(saved(&strategy).as_bytes()), Err(Error::Unfinished(_))));

    let mut resumed = Strategy::read(saved(&strategy).as_bytes()).unwrap();
    assert_eq!(resumed.question(), strategy.question());
    [&mut strategy, &mut resumed].into_iter().for_each(|it| fill(it, usize::MAX));
    assert_eq!(saved(&resumed), saved(&strategy));
    assert!(resumed.plies().is_some());
}

#[test]
fn a_bad_answer_is_refused_with_its_position_and_changes_nothing() {
    let start = game("3x3x1,3", &[11, 13, 21]);
    let mut strategy = Strategy::new(start.clone(), Colour::White).unwrap();
    let mut flaw = |x, y| strategy.answer(start.params().peg_from_one(x, y).unwrap()).unwrap_err();
    assert_eq!(flaw(1, 1).to_string(), "after \"1,1 1,3 2,1\": peg (1, 1) is full");
    assert_eq!(flaw(2, 2).to_string(), "after \"1,1 1,3 2,1 2,2\": Black wins on peg (3, 1)");
    assert_eq!((strategy.question(), strategy.answers()), (Some(&start), &[][..]));
}

#[test]
fn a_finished_game_is_proven_only_for_its_winner() {
    let (won, full) = (game("3x3x1,3", &[11, 12, 21, 22, 31]), game("3x1x1,3", &[11, 21, 31]));
    assert_eq!(Strategy::new(won.clone(), Colour::Black).unwrap().plies(), Some(0));
    for (start, cause) in [(won, "Black has won"), (full, "nobody wins")] {
        assert!(Strategy::new(start, Colour::White).unwrap_err().to_string().ends_with(cause));
    }
}

#[test]
fn every_cut_and_every_changed_move_is_refused_with_a_place() {
    let file = VERSION_1.trim_end();
    let first_move = file.find('\n').unwrap() + 1;
    for at in 0..file.len() {
        let cut = refusal(&file[..at]);
        assert!(cut.starts_with("line ") && (at < first_move || cut.contains("no move for Black")));
        for digit in ["0", "4", "8", "9", "?", ""].into_iter().filter(|_| at >= first_move) {
            let changed = [&file[..at], digit, &file[at + 1..]].concat();
            if changed.replace('\n', "") != file.replace('\n', "") {
                assert!(refusal(&changed).starts_with("line "), "{changed}");
            }
        }
    }
    assert!(refusal(&format!("{file}0")).contains("more moves than the header counts"));
}

#[test]
fn a_false_header_is_refused() {
    for (old, new, cause) in [
        ("\"version\":1", "\"version\":2", "format version 2"),
        ("proof", "study", "its kind is \"study\""),
        ("3x3x3,3", "3x3x3,4", "m is 4"),
        ("3x3x3,3", "3x3x1,3", "line 2, column "),
        ("[]", "[[4,1]]", "peg (4, 1) is off the board"),
        ("black", "white", "line 2, column "),
        ("black", "red", "neither black nor white"),
        ("\"positions\":", "\"positions\":99999999", "at most 100000000 positions"),
    ] {
        let refusal = refusal(&VERSION_1.replace(old, new));
        assert!(refusal.contains(cause), "{new}: {refusal}");
    }
}
