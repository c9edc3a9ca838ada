//! Input that is no log at all.

use std::io::{self, Read};

use pegline_records::pegs::{Notation, Reader};
use pegline_records::{ReadError, blizzard};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{Trickle, WON, options, seeded, try_read, verdicts};

fn refusal(input: impl Read) -> ReadError {
    try_read(input, "").unwrap_err()
}

/// Bytes that reach further into the grammars than uniform ones do.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    #[rustfmt::skip]
    let pieces: &[&[u8]] = &[
        b"0", b"1", b"2", b"3", b"3 3 2\n", b"1 1\n", b"3 1\n0 0 0\n", b" ", b" ", b"\n", b"\r", b",",
        b"\"", b"#", b"-", b".", b"a", b"moves", b"99999999999999999999", b"\xef\xbb\xbf", b"\xff\xfe",
        b"\xef\xbc\x93", b"\xe9", b"\x1b", b"game,move,x,y\n", b"n,m,moves\n", b"player,z,peg,result\n", b"{", b"}",
        b"[", b"]", b"(", b")", b"\\", b"1. ", b"a1", b"1-0", b":", b"{\"moves\":", b"[Board \"3,3\"]\n", b"x",
    ];
    let piece = prop_oneof![9 => select(pieces).prop_map(Vec::from), 1 => any::<u8>().prop_map(|b| vec![b])];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn check(bytes: &[u8]) {
    for &notation in Notation::ALL {
        let items: Vec<_> = Reader::new(bytes, options(notation.name())).collect();
        assert!(!items.is_empty());
        for record in items.iter().flatten() {
            assert_eq!(record.game().is_some(), record.params().is_some());
            if let Some(fault) = record.error().or(record.warning()) {
                assert!(fault.line() > 0 && fault.text().get(fault.span()).is_some());
                assert!(!format!("{fault}{}", fault.text()).contains(char::is_control));
            }
        }
    }
    let whole = try_read(bytes, "");
    assert_eq!(format!("{whole:?}"), format!("{:?}", try_read(Trickle(bytes, 1), "")));
    let whole = blizzard::read(bytes, None);
    assert_eq!(format!("{whole:?}"), format!("{:?}", blizzard::read(Trickle(bytes, 1), None)));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn arbitrary_bytes_are_read_or_refused(bytes in any_bytes()) {
        check(&bytes);
    }
}

#[test]
fn input_without_a_game_is_refused() {
    for text in ["", "\n\n", "0 0 0\n", "# a comment\n", "Dear all,\nsee you on Friday.\n"] {
        assert!(matches!(refusal(text.as_bytes()), ReadError::Empty), "{text}");
    }
    assert!(matches!(blizzard::read(io::empty(), None), Err(ReadError::Empty)));
}

#[test]
fn binary_and_endless_input_is_refused() {
    assert!(matches!(refusal(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]), ReadError::Binary { .. }));
    assert!(matches!(refusal(&b"PK\x03\x04"[..]), ReadError::Packed));
    assert!(matches!(refusal(io::repeat(0)), ReadError::Binary { line: 1 }));
    assert!(matches!(refusal(io::repeat(b'7')), ReadError::EndlessToken { line: 1, .. }));
    assert!(matches!(refusal(io::repeat(b' ')), ReadError::EndlessText { line: 1 }));
    assert!(matches!(blizzard::read(io::repeat(b'\n'), None), Err(ReadError::EndlessText { .. })));
}

#[test]
fn games_before_binary_data_keep_their_verdicts() {
    let mut reader = Reader::new(WON.as_bytes().chain(io::repeat(0)), options(""));
    assert_eq!(verdicts(&[reader.next().unwrap().unwrap()]), "Black 5");
    assert!(matches!(reader.next(), Some(Err(ReadError::Binary { line: 8 }))));
    assert!(reader.next().is_none());
}
