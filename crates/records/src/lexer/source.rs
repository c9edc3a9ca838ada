use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of the start of an input is kept, to tell what kind of file it is.
const HEAD_BYTES: usize = 256 << 10;
const READ_BYTES: usize = 64 << 10;

/// What an input is made of.
pub(crate) enum Input<'a> {
    /// Zip (and so xlsx and ods), gzip, or Excel's older container.
    Packed(Box<dyn Read + 'a>),
    Text(Source<'a>),
}

/// A buffer of decoded text that can look ahead, and remembers how the input began.
pub(crate) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    /// Whether the text came through a decoder, which puts U+FFFD for what it cannot read.
    pub(super) is_transcoded: bool,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    bytes_read: u64,
    head: Vec<u8>,
}

/// As much of the start of a text as has arrived.
#[derive(Clone, Copy)]
pub(crate) struct Head<'a> {
    pub(crate) bytes: &'a [u8],
    /// Whether waiting would add nothing to it.
    pub(crate) is_complete: bool,
}

impl<'a> Input<'a> {
    /// Text is in the encoding of its byte-order mark, or else in `encoding`, or else in UTF-8.
    pub(crate) fn open(
        mut input: impl Read + 'a,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<Self> {
        let mut magic = Vec::new();
        // A terminal that has said it is done would be waited for again.
        let rest = if input.by_ref().take(4).read_to_end(&mut magic)? < 4 { 0 } else { u64::MAX };
        let is_packed =
            matches!(magic[..], [b'P', b'K', 3, 4] | [0x1f, 0x8b, ..] | [0xd0, 0xcf, 0x11, 0xe0]);
        let bytes = Cursor::new(magic).chain(input.take(rest));
        if is_packed {
            return Ok(Self::Packed(Box::new(bytes)));
        }
        let encoding = encoding.filter(|&encoding| encoding != UTF_8);
        let text = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(encoding.is_none())
            .build(bytes);
        Ok(Self::Text(Source { is_transcoded: encoding.is_some(), ..Source::of_utf8(text) }))
    }
}

impl<'a> Source<'a> {
    pub(crate) fn of_utf8(input: impl Read + 'a) -> Self {
        let (is_transcoded, buffer, start, end, ended, bytes_read, head) = Default::default();
        Self { input: Box::new(input), is_transcoded, buffer, start, end, ended, bytes_read, head }
    }

    #[inline]
    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub(super) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// How many bytes have been consumed.
    pub(super) fn offset(&self) -> u64 {
        self.bytes_read - self.unread().len() as u64
    }

    /// Reads until `bytes` are unread, and says whether the input had that many.
    pub(super) fn want(&mut self, bytes: usize) -> io::Result<bool> {
        while self.unread().len() < bytes && !self.ended {
            self.read_more()?;
        }
        Ok(self.unread().len() >= bytes)
    }

    /// Waits for more lines to arrive, and gives the head with them.
    pub(crate) fn longer_head(&mut self) -> io::Result<Head<'_>> {
        let seen = self.head.len();
        while !self.is_head_complete() && last_line_end(&self.head[seen..]).is_none() {
            self.read_more()?;
        }
        let is_complete = self.is_head_complete();
        let end = last_line_end(&self.head).filter(|_| !is_complete);
        Ok(Head { bytes: &self.head[..end.unwrap_or(self.head.len())], is_complete })
    }

    pub(crate) fn complete_head(&mut self) -> io::Result<Head<'_>> {
        while !self.is_head_complete() {
            self.read_more()?;
        }
        self.longer_head()
    }

    fn is_head_complete(&self) -> bool {
        self.ended || self.head.len() == HEAD_BYTES
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.buffer.resize(self.buffer.len().max(self.end + READ_BYTES), 0);
        let count = match self.input.read(&mut self.buffer[self.end..][..READ_BYTES]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        let kept = count.min(HEAD_BYTES - self.head.len());
        self.head.extend_from_slice(&self.buffer[self.end..][..kept]);
        self.end += count;
        self.bytes_read += count as u64;
        self.ended = count == 0;
        Ok(())
    }
}

fn last_line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memrchr2(b'\n', b'\r', bytes).map(|at| at + 1)
}
