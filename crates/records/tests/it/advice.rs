//! What a log that fails is told.

use pegline_records::pegs::{Advice, Output, Reader};

use crate::{check_all, options, outcome, read};

fn advice(log: &str, words: &str) -> Option<Advice> {
    let mut reader = Reader::new(log.as_bytes(), options(words));
    assert!(!reader.next().unwrap().is_ok_and(|record| record.is_sound()), "{log}");
    reader.advice().cloned()
}

#[test]
fn advice_is_given_only_if_it_works() {
    let cases = [
        ("1 6 11\n3 3 9\n4 3 2\n", Some("index")),
        ("16 3 12 1\n", Some("index origin=1")),
        ("{0, 0}, {1, 1}, {0, 0},\n", Some("xy origin=0")),
        ("(3,3) (1,1) (2,2) (4,4)\n", Some("xy")),
        ("(1,1,1) (1,1,2)\n", Some("xyz")),
        ("{\"moves\": [{\"x\": 0, \"y\": 1}]}", Some("origin=0")),
        ("1,\"2, 0\",\"3, 0\",\"2, 2\"", None),
        ("7,0 5 0 5 0", None),
        ("a1\nb2\na1\nb2\na1\n", None),
        ("1. a1 b2 2. a1 a1 a1 a1", None),
    ];
    for (log, advised) in cases {
        assert_eq!(advice(log, "").map(|it| it.options), advised.map(options), "{log}");
        assert!(advised.is_none_or(|words| !outcome(log, words).contains('|')), "{log}");
    }
}

#[test]
fn advice_never_picks_a_board_or_one_of_two_origins() {
    for (log, given, advised, needs_board, may_count_from_one) in [
        ("3344556\n", "board=", "hex board=", true, true),
        ("24 3 12 0\n", "board=", "index board=", true, false),
        ("a1 b1 a1 b1 a1\n", "board=", "a1 board=", true, false),
        (r#"{"history": [3, 3, 0]}"#, "board=", "index board=", true, false),
        (r#"{"board": "3,3", "history": [3, 3, 0]}"#, "board=", "index board=", false, false),
        ("4455667\n7766554\n", "board=7x1x6,4", "hex origin=1 board=7x1x6,4", false, false),
    ] {
        let expected = Advice { options: options(advised), needs_board, may_count_from_one };
        assert_eq!(advice(log, given), Some(expected), "{log}");
    }
}

#[test]
fn a_foreign_layout_gets_one_refusal_but_broken_games_open() {
    let refusal = "it is in no layout that Pegline reads; line";
    let broken = "3 3 3\n1 1\n2 2\n".repeat(35);
    let mut saved = Vec::new();
    Output::Csv
        .write(&mut saved, &read(format!("3 3 1\n1 1\n{}", "9 9 1\n1 1\n".repeat(35)))[1..])
        .unwrap();
    let invalid = ["Invalid"; 35].join(", ");
    check_all(&[
        ("101,250,17,99,1200\n".repeat(35), "", "", refusal),
        ("121213 11\n".repeat(35), "hex origin=1 board=7x1x6,4", "", refusal),
        (format!("game,moves\n{}", "1,Nf3 d5 g3\n".repeat(35)), "", "", refusal),
        (broken, "", &*invalid, "the header says 3 moves"),
        (String::from_utf8(saved).unwrap(), "board=", &*invalid, "nothing in the column `board`"),
    ]);
}
