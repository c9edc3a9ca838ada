//! A byte-order mark, else the encoding that is given, else UTF-8.

use pegline_records::pegs::{Output, Reader, Record};
use pegline_rules::pegs::Colour;

use crate::messy::Encoding;
use crate::{SHORT, WON, options, read, read_as, verdicts};

const LOG: &str = "black,moves\nAnn,a1\nŞahin,a1 b2 a1 b2 a1 b2 a1\n";

fn turkish() -> Vec<u8> {
    encoding_rs::WINDOWS_1254.encode(LOG).0.into()
}

#[test]
fn a_mark_comes_before_the_encoding_that_is_given() {
    let marked = [Encoding::Utf8Bom, Encoding::Utf16Le, Encoding::Utf16Be].map(|it| it.encode(LOG));
    for log in marked.into_iter().chain([turkish()]) {
        assert_eq!(read_as(log, "encoding=windows-1254")[1].player(Colour::Black), Some("Şahin"));
    }
    assert_eq!(read_as(&Encoding::Utf16Le.encode(WON)[2..], "encoding=utf-16le"), read(WON));
}

#[test]
fn joined_files_may_each_have_a_mark() {
    let records = read(format!("\u{feff}{WON}\u{feff}Second\n{SHORT}"));
    assert_eq!(Vec::from_iter(records.iter().map(Record::title)), [None, Some("Second")]);
}

#[test]
fn text_that_does_not_decode_keeps_its_verdict_and_is_never_saved() {
    let log = turkish();
    let mut reader = Reader::new(&log[..], options(""));
    let mut records = Vec::from_iter(reader.by_ref().flatten());
    assert_eq!((&*verdicts(&records), reader.undecoded_line()), ("Draw, Black 7", Some(3)));
    for output in [Output::Pegs, Output::Csv, Output::Xlsx] {
        let error = output.write(Vec::new(), &records).unwrap_err().to_string();
        assert!(error.starts_with("game 2 ") && error.contains("did not decode"), "{error}");
    }
    records[1].set_player(Colour::Black, "Şahin");
    assert_eq!(Output::Csv.write(Vec::new(), &records).unwrap(), 2);
}

#[test]
fn a_replacement_character_that_was_saved_is_text_like_any_other() {
    assert!(!read("black,moves\n\u{fffd}ahin,a1\n")[0].is_undecoded());
}
