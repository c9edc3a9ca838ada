//! Tells what a file holds, for those who open more than one kind.

use std::io::{self, Cursor, Read};

use pegline_lab::Study;
use pegline_records::ReadError;
use pegline_records::pegs::{Format, Reader};

/// So much is held in memory to be read again, since a pipe cannot be rewound.
const HEAD_BYTES: u64 = 1 << 20;
const MOST_STUDY_BYTES: u64 = 64 << 20;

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
    let kind = kind_of(&head, format);
    // A terminal that has said it is done would be waited for again.
    let rest = if (head.len() as u64) < HEAD_BYTES { 0 } else { u64::MAX };
    Ok((kind, Cursor::new(head).chain(input.take(rest))))
}

pub(crate) fn study(input: impl Read) -> anyhow::Result<Study> {
    let mut json = Vec::new();
    input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
    Ok(Study::from_json(json)?)
}

fn kind_of(head: &[u8], format: Format) -> Kind {
    let refusal = || Reader::new(head, format).next().and_then(Result::err);
    let graphic: String =
        head.iter().filter(|it| it.is_ascii_graphic()).map(|&it| char::from(it)).collect();
    if graphic.starts_with("{\"") {
        // A log in JSON may have a version too, but then it has moves.
        let is_study =
            [r#""kind":"study""#, r#""solver_nodes":"#].iter().any(|it| graphic.contains(it))
                || graphic.starts_with(r#"{"version":"#)
                    && graphic.matches(['[', '{']).count() == 1
                    && refusal().is_some();
        if is_study { Kind::Study } else { Kind::Pegs }
    } else if !graphic.starts_with("PK") && matches!(refusal(), Some(ReadError::IsBlizzard)) {
        Kind::Blizzard
    } else {
        Kind::Pegs
    }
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
            (r#"{"version": 1, "moves": "a1 b2"}"#, Kind::Pegs),
        ] {
            let (kind, input) = peek(text.as_bytes(), Format::default()).unwrap();
            assert_eq!(kind, expected);
            assert!(io::read_to_string(input).unwrap() == text, "{expected:?}");
        }
    }
}
