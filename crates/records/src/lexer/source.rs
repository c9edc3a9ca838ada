use std::io::{self, Read};

use super::MAX_TOKEN_BYTES;

/// How much of the start of an input is kept, to tell what kind of file it is.
const HEAD_BYTES: usize = 64 << 10;

/// A read buffer that can look ahead, and remembers how the input began.
pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    bytes_read: u64,
    head: Vec<u8>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let buffer = vec![0; MAX_TOKEN_BYTES + HEAD_BYTES];
        Self { input, buffer, start: 0, end: 0, ended: false, bytes_read: 0, head: Vec::new() }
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

    /// As much of the start of the input as has been read.
    pub(super) fn head(&self) -> &[u8] {
        &self.head
    }

    pub(super) fn complete_head(&mut self) -> io::Result<()> {
        while self.head.len() < HEAD_BYTES && !self.ended {
            self.read_more()?;
        }
        Ok(())
    }

    pub(super) fn take_rest(&mut self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = self.unread().to_vec();
        if !self.ended {
            let room = most.saturating_sub(bytes.len() as u64);
            self.input.by_ref().take(room).read_to_end(&mut bytes)?;
        }
        (self.start, self.ended) = (self.end, true);
        Ok(bytes)
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let count = match self.input.read(&mut self.buffer[self.end..]) {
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
