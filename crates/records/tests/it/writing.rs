//! Whatever is written reads back with no option.

use pegline_records::pegs::{Output, Reader, Record};
use pegline_rules::pegs::{Colour, Params};
use proptest::prelude::*;

use crate::forms::{any_game, sound_games};
use crate::{options, read, read_as, seeded, verdicts};

const LOG: &str = "game,title,date,black,white,board,winner,=Room,history,moves,note\n\
    7,=1+1,2026-03-06,\"Zoë \"\"Z\"\"\",'@Bo,\"3,3\",White,007,x;=2+2;y,\"a1 b2 {a \\} b\nc} a1 b2 a1\",-5 + 1\n\
    8,,01/02/2026,,,\"5x5x4-c3,4\",,2.5,,a1 c3 zz e5,\n\
    9,,,,,\"3,3\",,,,a1 b2 a1 b2 a1 a1 c3,\n\
    10,,,,,9,,,,a1,\n";

fn written(output: Output, records: &[Record]) -> Vec<u8> {
    let mut bytes = Vec::new();
    output.write(&mut bytes, records).unwrap();
    bytes
}

fn said(record: &Record) -> String {
    let players = Colour::ALL.map(|colour| record.player(colour));
    let tags: Vec<_> = record.tags().map(|(_, value)| value).collect();
    let notes: Vec<_> = record.notes().collect();
    let (title, date, moves) = (record.title(), record.date(), record.moves());
    format!("{title:?} {date:?} {players:?} {tags:?} {notes:?} {moves:?} {:?}", record.summary())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_game_reads_back(game in any_game((0..15).map(|seed| Params::deal(8, seed)).collect())) {
        for &output in Output::ALL {
            let bytes = written(output, &[Record::from_game(&game, Some("Final"))]);
            prop_assert_eq!(sound_games(&read(bytes)), std::slice::from_ref(&game));
        }
    }
}

#[test]
fn names_notes_and_faults_read_back() {
    let records = read_as(LOG, "board=");
    assert_eq!(verdicts(&records), "Black 5, Invalid, Black 5, Invalid");
    let expected: Vec<_> = records.iter().map(said).collect();
    for output in [Output::Pegs, Output::Csv, Output::Xlsx] {
        let again = read_as(written(output, &records), "board=");
        assert_eq!(Vec::from_iter(again.iter().map(said)), expected, "{output:?}");
        assert!(again[0].warning().unwrap().cause().contains("the log says `White`"));
        assert_eq!(
            written(Output::Pegs, &read_as(written(output, &again), "board=")),
            written(Output::Pegs, &again)
        );
    }
}

#[test]
fn users_text_is_no_formula() {
    let csv = String::from_utf8(written(Output::Csv, &read(LOG))).unwrap();
    for guarded in [",'=1+1,", ",'@Bo,", ",'-5 + 1,", ",'=Room", ",x;'=2+2;y"] {
        assert!(csv.contains(guarded), "no {guarded} in {csv}");
    }
}

#[test]
fn each_format_says_what_it_cannot_hold() {
    let log = "[Title \"A\"]\n[Black \"Ann\"]\n# checked\n1. a1 {good} (1. b2) b2 *\n";
    let mut reader = Reader::new(log.as_bytes(), options(""));
    assert_eq!(reader.by_ref().count(), 1);
    let lost = |output: Output| output.loses(reader.losses()).to_string();
    assert_eq!([lost(Output::Pegs), lost(Output::Csv)], ["1 comment", "1 comment and 1 variation"]);
    assert!(lost(Output::Plain).ends_with("other columns of 1 game, 1 note and 1 variation"));
}

#[test]
fn odd_text_reads_back_as_typed() {
    let long = "x".repeat(70_000);
    for text in [
        "Mon. 14:30",
        "10:30 a.m.",
        "1/2/26 9:5",
        "?",
        "...",
        "-0",
        "1e5",
        "a \"b\"] c",
        "_x000D_",
        &long,
    ] {
        let cell = format!("\"{}\"", text.replace('"', "\"\""));
        let records =
            read(format!("game,date,black,id,moves,note\n1,{cell},{cell},{cell},a1 b2,{cell}\n"));
        assert_eq!(records[0].date(), Some(text));
        for output in [Output::Pegs, Output::Csv, Output::Xlsx] {
            if (output, text) != (Output::Xlsx, &long) {
                assert_eq!(
                    said(&read(written(output, &records))[0]),
                    said(&records[0]),
                    "{output:?}"
                );
            }
        }
    }
}

#[test]
fn a_game_that_would_not_read_back_is_named_and_nothing_is_written() {
    for (output, length, cause) in [
        (Output::Xlsx, 40_000, "a cell holds at most 32767 characters"),
        (Output::Pegs, 2 << 20, "its moves would not read back"),
    ] {
        let (mut records, mut file) = (read("title,moves\nOne,a1\nTwo,b2\n"), Vec::new());
        records[1].set_note(&[], &"x ".repeat(length / 2));
        let error = output.write(&mut file, &records).unwrap_err().to_string();
        assert!(
            error.starts_with("game 2 (`Two`) cannot be saved") && error.contains(cause),
            "{error}"
        );
        assert!(file.is_empty());
    }
}
