//! The mark in Pegline's pictures and reports, which can always be made again.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The `Software` of a PNG, and the comment of a GIF.
pub(crate) const MAKER: &str = "Pegline";
/// In a GIF the mark follows the palette.
const MARKED_WITHIN: u64 = 1024;

/// A program that saves such a file again drops the mark, or moves it.
pub(crate) fn is_marked(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MARKED_WITHIN).read_to_end(&mut head));
    let has = |lead: &[u8]| {
        let mark = [lead, MAKER.as_bytes()].concat();
        head.windows(mark.len()).any(|bytes| bytes == mark)
    };
    match &head[..] {
        _ if read.is_err() => false,
        [0x89, b'P', b'N', b'G', ..] => {
            head.get(37..).is_some_and(|it| it.starts_with(b"tEXt")) && has(b"tEXtSoftware\0")
        }
        [b'G', b'I', b'F', ..] => has(b"\x21\xfe\x07"),
        _ => pegline_report::OPENINGS.iter().any(|opening| head.starts_with(opening.as_bytes())),
    }
}
