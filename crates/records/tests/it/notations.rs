//! Logs of one game a line.

use pegline_records::ReadError;
use pegline_records::pegs::{Notation, Record};
use pegline_rules::pegs::{Game, Params};
use proptest::prelude::*;

use crate::forms::{any_game, sound_games};
use crate::{WON, seeded, try_read, verdicts};

fn read(log: &str, notation: Notation) -> Vec<Record> {
    try_read(log.as_bytes(), notation.name()).unwrap()
}

fn suggestion(log: &str, notation: Notation) -> Option<Notation> {
    match try_read(log.as_bytes(), notation.name()) {
        Err(ReadError::WrongNotation { fits }) => Some(fits),
        _ => None,
    }
}

fn line(game: &Game, gap: &str, word: impl Fn(usize) -> String) -> String {
    game.moves().map(|peg| word(game.params().peg_index(peg))).collect::<Vec<_>>().join(gap)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_notation_gives_the_same_game(game in any_game(vec![Params::default()])) {
        let a1 = |index| format!("{}{}", char::from(b'a' + index as u8 % 4), index / 4 + 1);
        let logs = [
            (Notation::Index, line(&game, " ", |index| index.to_string())),
            (Notation::Index, line(&game, ",", |index| format!("{index}.0"))),
            (Notation::Hex, line(&game, "", |index| format!("{index:X}"))),
            (Notation::Hex, line(&game, " ", |index| format!("{index:x}"))),
            (Notation::A1, line(&game, ", ", a1)),
            (Notation::A1, line(&game, "", a1).to_uppercase()),
        ];
        for (notation, log) in logs {
            let records = read(&format!("Game 1\n{log} # note\n"), notation);
            prop_assert_eq!(records[0].title(), Some("Game 1"));
            prop_assert_eq!(sound_games(&records), std::slice::from_ref(&game));
        }
    }
}

#[test]
fn a_table_is_read_by_its_column_of_moves() {
    let tables = [
        "id,moves,plies\n7,0 1 0 1 0 1 0,7\n",
        "Export\n#;Moves ;;\n7;0,1,0,1,0,1,0;;\n;;;\n",
        "note\tmoves\n\"two\n\nlines, # and \"\"more\"\"\"\t0 1 0 1 0 1 0\n",
        "\"moves\",\"id\"\n\"0,1,0,1,0,1,0\",\"7\"\n\"moves\",\"id\"\n",
        "id,moves\n7,0,1,0,1,0,1,0",
        "```csv\nid,moves\n# a comment\n#7,0 1 0 1 0 1 0\n```\n",
        "score,moves\n#DIV/0!,0 1 0 1 0 1 0\n",
        "moves\n0,1,0,1,0,1,0\n",
    ];
    for table in tables {
        assert_eq!(verdicts(&read(table, Notation::Index)), "Black 7", "{table}");
        assert_eq!(suggestion(table, Notation::Plain), Some(Notation::Index), "{table}");
    }
}

#[test]
fn a_broken_line_is_one_invalid_game() {
    let cases = [
        (Notation::Index, "0 5", "0 16 5", "may count pegs from 1"),
        (Notation::Index, "0 5", "0 24", "n = 5 or more"),
        (Notation::Index, "0 5", "0 0 0 0 0", "peg (1, 1) is full"),
        (Notation::Index, "0 5", "0 five 5", "`five` is no move in the index notation"),
        (Notation::Index, "id,moves\n1,0 5", "2,", "nothing in the column `moves`"),
        (Notation::Index, "0 5", "#N/A,0,5", "`#N/A` is no move"),
        (Notation::Index, "0 5", "0,,5", "a cell among the moves is empty"),
        (Notation::Hex, "05", "05G1", "`G` is no move"),
        (Notation::A1, "a1", "a1 e2", "peg (5, 2) is off the board"),
        (Notation::A1, "a1", "a1 b c3", "`b` is no move"),
    ];
    for (notation, sound, broken, message) in cases {
        let last = sound.lines().last().unwrap();
        let records = read(&format!("{sound}\n{broken}\n{last}\n"), notation);
        assert_eq!(verdicts(&records), "Draw, Invalid, Draw", "{broken}");
        let error = records[1].error().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_notation_that_fits_is_named() {
    let logs = [
        (Notation::Index, "12\n12,3,15,0\n12,3,15,0,13\n"),
        (Notation::Index, "10 14 13 7 1\n"),
        (Notation::Hex, "05FA3\n0123\n"),
        (Notation::A1, "a1 b2 c3\nd4 d4\n"),
    ];
    for (notation, log) in logs {
        assert_eq!(suggestion(log, Notation::Plain), Some(notation), "{log}");
        assert_eq!(suggestion(log, notation), None);
        assert_eq!(suggestion(WON, notation), Some(Notation::Plain));
    }
    let long = format!("7 7 20\n{}", "1 1\n2 2\n3 3\n4 4\n".repeat(5));
    assert_eq!(suggestion(&long, Notation::Index), Some(Notation::Plain));
    assert_eq!(suggestion("0 99\n0 5\n", Notation::Index), None);
    assert_eq!(suggestion("a1 b2 c3\n", Notation::Index), Some(Notation::A1));
}

#[test]
fn a_broken_plain_log_is_not_taken_for_another_notation() {
    for log in ["1 1\n2 2\n", "8 3 2 1 1 2 2 0 0 0", "3 3 2\n1 1\n9 9\n", "3 3 5 1 1 2 2"] {
        assert_eq!(verdicts(&read(log, Notation::Plain)), "Invalid", "{log}");
    }
}
