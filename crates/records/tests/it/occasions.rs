//! Fun, times, ages and endings, as people type them.

use pegline_records::pegs::{Occasion, Options, Output, Reader, Record, Role, Settlement};
use pegline_rules::pegs::Colour;

/// An unfinished game with these further columns, and what is said of its log.
fn read(header: &str, cells: &str) -> (Record, String) {
    let text = format!("board;moves;{header}\n4,4;a1 b2 c3;{cells}\n");
    let mut reader = Reader::new(text.as_bytes(), Options::default());
    (reader.next().unwrap().unwrap(), reader.remarks().concat())
}

fn record(header: &str, cells: &str) -> Record {
    read(header, cells).0
}

#[test]
fn each_role_is_read_in_its_usual_spellings() {
    let typed = record("Black fun;White fun;Duration (s);Ages", "72,5;80%;95;8-10").occasion();
    assert_eq!((typed.fun, typed.ages), (vec![72.5, 80.0], vec![8.0, 10.0]));
    let listed =
        first(br#"{"board": "4,4", "moves": "a1", "fun": [80, 60], "ages": [8, 41]}"#).occasion();
    assert_eq!((listed.fun, listed.ages), (vec![80.0, 60.0], vec![8.0, 41.0]));
    for (header, time) in [("seconds", "95"), ("SECS", "1:35"), ("time_s", "95s")] {
        assert_eq!(record(header, time).occasion().seconds, Some(95.0), "{header}");
    }
}

#[test]
fn what_cannot_be_used_is_left_out_with_a_warning_and_the_game_stands() {
    for (header, cell) in [
        ("fun", "great"),
        ("fun", "101"),
        ("seconds", "1,200"),
        ("seconds", "01:35:00"),
        ("seconds", "1"),
        ("age", "1987"),
        ("age", "8 1/2"),
        ("age", "18 months"),
        ("age", "Grade 3"),
        ("age", "10/08/26"),
        ("ended", "resigned"),
        ("ended", "disagreement"),
    ] {
        let (record, remarks) = read(header, cell);
        assert_eq!(record.occasion(), Occasion::default(), "{cell}");
        assert!(record.is_sound() && remarks.contains(header), "{remarks}");
    }
    assert_eq!(record("fun (1-5)", "4").occasion(), Occasion::default());
}

#[test]
fn a_resignation_takes_its_winner_from_the_result_or_from_its_own_words() {
    let settlement = |header, cells| record(header, cells).occasion().settlement;
    let won = |winner| Some(Settlement::Resigned { winner });
    assert_eq!(settlement("ended;result", "resigned;white"), won(Colour::White));
    assert_eq!(settlement("termination", "White resigns"), won(Colour::Black));
    assert_eq!(settlement("ended", "Draw agreed"), Some(Settlement::Agreed));
    assert_eq!(settlement("ended;result", "Black resigned;black"), None);
    for words in ["White gave up", "resigned by white", "Black won by resignation"] {
        assert_eq!(settlement("ended", words), won(Colour::Black), "{words}");
    }
    let pegs = first(b"[Board \"4,4\"]\n[Termination \"resigned\"]\n\n1. b2 a1 2. a3 1-0\n");
    assert_eq!((pegs.occasion().settlement, pegs.warning()), (won(Colour::Black), None));
    assert!(record("ended;result", "resigned;white").warning().is_none());
}

fn first(log: &[u8]) -> Record {
    Reader::new(log, Options::default()).next().unwrap().unwrap()
}

#[test]
fn an_occasion_comes_back_from_every_format_and_is_the_same_game() {
    let given = record("fun;seconds;age;ended;result", "70;30;8-10;resigned;white");
    assert!(given.occasion().settlement.is_some());
    for output in [Output::Pegs, Output::Csv, Output::Xlsx] {
        let mut saved = Vec::new();
        output.write(&mut saved, std::slice::from_ref(&given)).unwrap();
        let again = first(&saved);
        assert_eq!((again.occasion(), again.warning()), (given.occasion(), None));
        assert_eq!(again.identity(), given.identity());
    }
    assert_eq!(
        record("fun;seconds", "70;30").identity(),
        record("seconds;fun", "30;70").identity()
    );
}

#[test]
fn a_column_that_is_left_out_is_kept_and_not_counted() {
    let mut options = Options::default();
    options.columns.push((Role::Fun, String::new()));
    let log = &b"board;moves;fun\n4,4;a1;4\n"[..];
    let record = Reader::new(log, options).next().unwrap().unwrap();
    assert_eq!(Vec::from_iter(record.tags()), [("logged fun", "4")]);
    assert_eq!(first(record.to_pegs().as_bytes()).occasion(), Occasion::default());
}

#[test]
fn the_times_of_single_moves_are_not_taken_for_the_games() {
    let log = &b"game;board;move;peg;seconds\n1;4,4;1;a1;4\n1;4,4;2;b1;6\n"[..];
    let mut reader = Reader::new(log, Options::default());
    assert_eq!(reader.next().unwrap().unwrap().occasion().seconds, None);
    assert!(reader.remarks().concat().contains("changes from move to move"));
}
