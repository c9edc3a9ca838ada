//! Tells what a file holds, for those who open more than one kind.

use std::io::{self, Cursor, Read};

use pegline_records::ReadError;
use pegline_records::pegs::{Format, Reader};

/// So much is held in memory to be read again, since a pipe cannot be rewound.
const HEAD_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Also whatever fits no kind: the reader of logs is best at saying what is wrong.
    Pegs,
    Blizzard,
    Study,
}

/// The kind of `input`, and all of it to read. Peg games are expected in `format`.
pub(crate) fn peek(mut input: impl Read, format: Format) -> io::Result<(Kind, impl Read)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let kind = if head.iter().filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"{\"") {
        Kind::Study
    } else if let Some(Err(ReadError::IsBlizzard)) = Reader::new(&head[..], format).next() {
        Kind::Blizzard
    } else {
        Kind::Pegs
    };
    // A terminal that has said it is done would be waited for again.
    let rest = if (head.len() as u64) < HEAD_BYTES { 0 } else { u64::MAX };
    Ok((kind, Cursor::new(head).chain(input.take(rest))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_told_and_no_byte_is_lost() {
        let long_log = "3 3 1\n1 1\n".repeat(200_000);
        for (text, expected) in [
            (long_log.as_str(), Kind::Pegs),
            ("", Kind::Pegs),
            ("3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n", Kind::Blizzard),
            ("\u{feff}{\n  \"version\": 1}", Kind::Study),
        ] {
            let (kind, input) = peek(text.as_bytes(), Format::default()).unwrap();
            assert_eq!(kind, expected);
            assert!(io::read_to_string(input).unwrap() == text, "{expected:?}");
        }
    }
}
