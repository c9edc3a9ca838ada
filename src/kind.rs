//! Opening an input that may be of more than one kind.

use std::io::{self, Cursor, Read};

use pegline_lab::Study;
use pegline_records::Kind;
use pegline_records::pegs::Options;

/// So much is held in memory to be read again, since a pipe cannot be rewound.
const HEAD_BYTES: u64 = 1 << 20;
const MOST_STUDY_BYTES: u64 = 256 << 20;

/// The kind of `input`, and all of it to read.
pub(crate) fn peek<R: Read>(
    mut input: R,
    options: &Options,
) -> io::Result<(Kind, impl Read + use<R>)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let kind = Kind::of(&head[..], options);
    // A terminal that has said it is done would be waited for again.
    let rest = if (head.len() as u64) < HEAD_BYTES { 0 } else { u64::MAX };
    Ok((kind, Cursor::new(head).chain(input.take(rest))))
}

pub(crate) fn study(input: impl Read) -> anyhow::Result<Study> {
    let mut json = Vec::new();
    input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
    Ok(Study::from_json(json)?)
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
            let (kind, input) = peek(text.as_bytes(), &Options::default()).unwrap();
            assert_eq!(kind, expected);
            assert!(io::read_to_string(input).unwrap() == text, "{expected:?}");
        }
    }
}
