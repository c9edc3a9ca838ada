//! The encoding is decided line by line, because people join files that were saved differently.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

const UTF_8_BOM: &[u8] = b"\xef\xbb\xbf";

/// The code units of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Units {
    /// UTF-8, or a legacy encoding that extends ASCII.
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl Units {
    pub(super) fn width(self) -> usize {
        if self == Self::Bytes { 1 } else { 2 }
    }

    /// How many bytes [`Units::of_line`] looks at.
    pub(super) fn lookahead(self) -> usize {
        if self == Self::Bytes { 4 } else { 256 }
    }

    /// The units of the line that starts `ahead`, and the length of its byte-order mark.
    pub(super) fn of_line(self, ahead: &[u8]) -> (Self, usize) {
        match (self, ahead) {
            (_, [0xef, 0xbb, 0xbf, ..]) => (Self::Bytes, UTF_8_BOM.len()),
            (_, [0xff, 0xfe, ..]) => (Self::Utf16Le, 2),
            (_, [0xfe, 0xff, ..]) => (Self::Utf16Be, 2),
            (Self::Bytes, [1..=0x7f, 0, 1..=0x7f, 0, ..]) => (Self::Utf16Le, 0),
            (Self::Bytes, [0, 1..=0x7f, 0, 1..=0x7f, ..]) => (Self::Utf16Be, 0),
            (Self::Bytes, _) => (self, 0),
            _ if has_ascii_numbers(&ahead[..ahead.len().min(self.lookahead())]) => (Self::Bytes, 0),
            _ => (self, 0),
        }
    }

    /// The code unit that `bytes` begin with.
    pub(super) fn first(self, bytes: &[u8]) -> Option<u16> {
        match self {
            Self::Bytes => bytes.first().map(|&byte| byte.into()),
            Self::Utf16Le => bytes.first_chunk().map(|&pair| u16::from_le_bytes(pair)),
            Self::Utf16Be => bytes.first_chunk().map(|&pair| u16::from_be_bytes(pair)),
        }
    }

    /// Where the first line feed or carriage return is.
    pub(super) fn find_line_end(self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Bytes => memchr::memchr2(b'\n', b'\r', bytes),
            _ => self.offsets(bytes, b"\n\r").next(),
        }
    }

    /// Where a line that is too long to hold can be cut without splitting a word.
    pub(super) fn find_last_gap(self, bytes: &[u8]) -> Option<usize> {
        self.offsets(bytes, b" \t,;[\"").next_back().map(|gap| gap + self.width())
    }

    /// Where another file starts, joined to one that had no final line end.
    pub(super) fn find_bom(self, line: &[u8]) -> Option<usize> {
        match self {
            Self::Bytes if line.is_ascii() => None,
            Self::Bytes => memchr::memmem::find(line, UTF_8_BOM),
            _ => line.chunks(2).position(|unit| self.first(unit) == Some(0xfeff)).map(|i| 2 * i),
        }
    }

    fn offsets(self, bytes: &[u8], ascii: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
        (0..bytes.len()).step_by(self.width()).filter(move |&at| {
            ascii.iter().any(|&wanted| self.first(&bytes[at..]) == Some(wanted.into()))
        })
    }
}

/// UTF-16 cannot end a line with two numbers before its first zero byte.
fn has_ascii_numbers(bytes: &[u8]) -> bool {
    let mut before_zero = bytes.windows(4).take_while(|window| window[3] != 0);
    before_zero.any(|window| {
        matches!(window, [b'0'..=b'9', b' ' | b'\t' | b',' | b';', b'0'..=b'9', b'\r' | b'\n'])
    })
}

/// Turns lines into text, learning the legacy encoding from the lines that are not UTF-8.
#[derive(Default)]
pub(super) struct Decoder {
    detector: Option<Box<EncodingDetector>>,
    bytes_studied: usize,
}

impl Decoder {
    /// The detector is slow, and has long made up its mind by then.
    const STUDY_BYTES: usize = 16 << 10;

    pub(super) fn decode<'a>(&mut self, units: Units, line: &'a [u8]) -> Cow<'a, str> {
        let encoding = match units {
            Units::Utf16Le => UTF_16LE,
            Units::Utf16Be => UTF_16BE,
            Units::Bytes => match str::from_utf8(line) {
                Ok(text) => return Cow::Borrowed(text),
                // No-break spaces between numbers are too little to guess from.
                Err(_) if line.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) => WINDOWS_1252,
                Err(_) => self.guess(line),
            },
        };
        encoding.decode_without_bom_handling(line).0
    }

    fn guess(&mut self, line: &[u8]) -> &'static encoding_rs::Encoding {
        let detector = self
            .detector
            .get_or_insert_with(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)));
        if self.bytes_studied < Self::STUDY_BYTES {
            self.bytes_studied += line.len();
            detector.feed(line, false);
            detector.feed(b"\n", false);
        }
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// A stray control character is damage to one line; several mean that this is not text.
/// Escape does not count, since terminals' logs are full of it.
pub(super) fn is_binary(text: &str) -> bool {
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    text.bytes().fold(u8::MAX, u8::min) < b' ' && text.bytes().filter(is_control).count() >= 3
}

/// Zip (and so xlsx and ods), gzip, and Excel's older format.
pub(super) fn is_packed(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}
