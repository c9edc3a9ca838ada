//! Fun, times, ages and endings, as people type them.

use pegline_records::pegs::{Occasion, Options, Reader, Record, Settlement};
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
    for (header, time) in [("seconds", "95"), ("SECS", "1:35"), ("time_s", "95s")] {
        assert_eq!(record(header, time).occasion().seconds, Some(95.0), "{header}");
    }
}

#[test]
fn what_cannot_be_used_is_left_out_with_a_warning_and_the_game_stands() {
    for (header, cell) in [("fun", "great"), ("fun", "101"), ("seconds", "1,200"), ("age", "1987")]
    {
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
    assert_eq!(settlement("ended", "resigned"), None);
    assert!(record("ended;result", "resigned;white").warning().is_none());
}
