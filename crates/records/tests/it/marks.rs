//! What `.pegs` files take from PGN beside moves, notes and variations.

use crate::variations::{moves, record};
use crate::{check_all, read};

#[test]
fn marks_and_comments_are_kept_and_never_played() {
    for (typed, tidy) in [
        ("1. a1 b1 ; b2! (or {so}\n2. a1 *", r"1. a1 b1 {b2! (or \{so\}} 2. a1 *"),
        ("1. a1\n; c3\nb1 * ; the end", "1. a1 {c3} 1... b1 {the end} *"),
        ("1. a1 {a; b} b1 *", "1. a1 {a; b} 1... b1 *"),
        (
            "1. a1 $1 b2 ?! 2. a1+ b2#! 3. c3$14 $2 {good} *",
            "1. a1 $1 b2?! 2. a1+ b2#! 3. c3 $14 $2 {good} *",
        ),
        (
            "1. a1 (1. b2! {or} c3 ?? ; no )\n2. d4 $3) *",
            "1. a1 (1. b2! {or} 1... c3?? {no )} 2. d4 $3) *",
        ),
    ] {
        assert_eq!(moves(&record(typed)), tidy);
        assert_eq!(moves(&record(tidy)), tidy);
    }
}

#[test]
fn a_line_may_hold_several_tags_and_the_moves() {
    let games = read(
        "[Board \"3,3\"][Black \"A \"B\" C\"] [Room \"2\"] 1. a1 b2 2. a1 b2 3. a1 1-0\n[Room \"3\"] 1. a9 *",
    );
    assert_eq!(Vec::from_iter(games[0].texts()), ["A \"B\" C", "2"]);
    assert_eq!(games[0].summary().victory().map(|win| win.move_number), Some(5));
    assert_eq!(games[1].error().unwrap().cell(), Some("line 2, column 15"));
}

#[test]
fn with_no_tags_a_mark_in_doubt_is_a_fault() {
    let a1 = "a1 board=4,3";
    check_all(&[
        ("1. a1 b2; 2. a1 b2; 3. a1", a1, "Black 5", ""),
        ("1. a1 b2 2. a1 b2 ; then a1 wins\n*", a1, "Draw", ""),
        ("1. a1 b2 2. a1 b2 ; a1!", a1, "Invalid", "could part moves or start a comment"),
        ("1. a1 b2; 2. a1 b2; 3. a1; Black wins", a1, "Invalid", "is no move"),
        ("1. a1 b2; 2. a1 bl; 3. a1", a1, "Invalid", "is no move"),
        ("[Board \"4,3\"]\n1. a1 b2; 2. a1 b2; 3. a1 1-0", "", "Invalid", "could part moves"),
        ("[Board \"4,3\"]\n1. a1 b2 2. a1 # b2 3. a1 1-0", "", "Black 5", ""),
        ("a1 ? a1 b2 a1", a1, "Invalid", "`?` is no move"),
    ]);
}
