//! Mending and renaming.

use pegline_records::pegs::Mending;
use pegline_rules::pegs::{Colour, Params};

use crate::variations::{game, moves, record};
use crate::{read, verdicts};

#[test]
fn a_mended_game_is_judged_again_and_keeps_its_notes() {
    let broken = record("1. a1 b2 (1... c3) 2. a9 {slip} b2 {late} 3. a1 b2 4. a1 *");
    let (board, a1) = (Params::default(), game("a1").moves().next().unwrap());
    for (number, mending, expected) in [
        (3, Mending::Replace(a1), "2. a1 {slip} 2... b2 {late} 3. a1 b2 4. a1 1-0"),
        (3, Mending::Remove, "2. b2 {late} 2... a1 3. b2 a1 *"),
        (3, Mending::Insert(a1), "2. a1 a9 {slip} 3. b2 {late} 3... a1 4. b2 a1 *"),
    ] {
        let mended = moves(&broken.mended(board, number, mending));
        assert!(mended.ends_with(expected) && mended.contains("(1... c3)"), "{mended}");
    }
    let cut = broken.mended(board, 3, Mending::Cut);
    assert_eq!(moves(&cut), "1. a1 b2 {slip} {late} (1... c3) *");
    let still = broken.mended(board, 3, Mending::Keep);
    assert!(still.error().unwrap().to_string().starts_with("move 3: peg (1, 9) is off"));
}

#[test]
fn a_wrong_count_or_board_is_mended_without_touching_the_moves() {
    let broken =
        read("3 3 1\n1 1\n3 3 6\n1 1\n2 2\n1 1\n2 2\n1 1\n9 3 5\n1 1\n2 2\n1 1\n2 2\n1 1\n");
    assert_eq!(verdicts(&broken), "Draw, Invalid, Invalid");
    let mended = broken.iter().map(|it| it.mended(Params::clamped(3, 3), 1, Mending::Keep));
    assert_eq!(verdicts(&Vec::from_iter(mended)), "Draw, Black 5, Black 5");
}

#[test]
fn a_new_main_line_keeps_the_old_one_as_a_variation() {
    let record = record("{All} 1. a1 b2 {old} (1... c3 {new} 2. d4 (2. a2)) 2. a1 *");
    assert_eq!(
        moves(&record.with_main_line(&game("a1 c3 d4"))),
        "{All}\n1. a1 c3 {new} (1... b2 {old} 2. a1) 2. d4 (2. a2) *"
    );
}

#[test]
fn names_are_trimmed_and_safe_and_an_empty_one_is_none() {
    let mut record = record("1. a1 *");
    record.set_title(" Final\u{1b} ");
    record.set_player(Colour::White, "  ");
    record.set_date("6 March 2026");
    assert_eq!(
        (record.title(), record.player(Colour::White), record.date()),
        (Some("Final\u{fffd}"), None, Some("2026-03-06"))
    );
}
