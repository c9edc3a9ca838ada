//! Bytes in, lines of numbers and words out, in constant memory.

mod line;
mod source;

use std::io;

use encoding_rs::UTF_8;
pub(crate) use line::{Field, Line, Token, is_gap, narrow, whole_number};
pub(crate) use source::{Head, Input, Source};

use crate::ReadError;

/// The longest word. Longer lines are handed on in pieces of at most this size.
pub(crate) const MAX_TOKEN_BYTES: usize = 64 << 10;
/// The most text from the start of one game to the start of the next.
pub(crate) const MAX_GAME_BYTES: usize = 4 << 20;

/// How the piece of text before the unread bytes ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Line,
    /// A line feed after this is part of the same line end.
    CarriageReturn,
    /// At a gap in a long line.
    Cut,
}

pub(crate) struct Lexer<'a> {
    pub(crate) source: Source<'a>,
    ending: Ending,
    line: Line,
    skipping: bool,
    game_offset: u64,
    /// How many lines so far had a comment.
    pub(crate) comments: usize,
    /// The first line with bytes that are no text in the encoding.
    pub(crate) undecoded: Option<usize>,
}

impl Head<'_> {
    /// Up to any that is no text.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let mut lexer = Lexer::new(Source::of_utf8(self.bytes));
        std::iter::from_fn(move || lexer.next_text().ok()?.map(Line::split))
    }
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(source: Source<'a>) -> Self {
        let (line, skipping, game_offset, comments, undecoded) = Default::default();
        Self { source, ending: Ending::Line, line, skipping, game_offset, comments, undecoded }
    }

    /// The next line, which may be blank.
    pub(crate) fn next_line(&mut self) -> Result<Option<&Line>, ReadError> {
        while self.advance(MAX_TOKEN_BYTES, Line::fill)? {
            if !(self.skipping && self.line.resumes) {
                self.skipping = self.line.comment.is_some();
                self.comments += usize::from(self.skipping);
                return Ok(Some(&self.line));
            }
        }
        Ok(None)
    }

    /// The next line without its tokens, for a grammar that has its own.
    pub(crate) fn next_text(&mut self) -> Result<Option<&Line>, ReadError> {
        Ok(self.advance(MAX_GAME_BYTES, Line::hold)?.then_some(&self.line))
    }

    /// The fast path: offers lines of two ASCII digits straight from the buffer. It stops at any
    /// other line, and at one that `accept` refuses, and leaves those to [`Lexer::next_line`].
    #[inline]
    pub(crate) fn take_digit_pairs(&mut self, mut accept: impl FnMut(u8, u8) -> bool) {
        if self.ending != Ending::Line {
            return;
        }
        let unread = self.source.unread();
        let (mut rest, mut lines) = (unread, 0);
        while let [x @ b'0'..=b'9', b' ' | b',' | b'\t' | b';', y @ b'0'..=b'9', end @ ..] = rest
            && let [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] = end
            && accept(x - b'0', y - b'0')
        {
            rest = after;
            lines += 1;
        }
        self.line.number += lines;
        self.source.consume(unread.len() - rest.len());
    }

    /// Drops the pieces still to come of a long line.
    pub(crate) fn skip_rest_of_line(&mut self) {
        self.skipping = true;
    }

    /// Tells the guard against endless text that reading is getting somewhere.
    pub(crate) fn note_game(&mut self) {
        self.game_offset = self.source.offset();
    }

    fn advance(&mut self, most: usize, take: impl Fn(&mut Line, &str)) -> Result<bool, ReadError> {
        if self.ending == Ending::CarriageReturn {
            self.source.want(1)?;
            self.end_carriage_return();
        }
        if !self.source.want(1)? {
            return Ok(false);
        }
        self.line.resumes = self.ending == Ending::Cut;
        self.line.number += usize::from(!self.line.resumes);
        let line = self.line.number;
        if self.source.offset() - self.game_offset > MAX_GAME_BYTES as u64 {
            return Err(ReadError::EndlessText { line });
        }

        let piece = self.find_piece(most)?;
        let length = piece.map_or(most, |(length, _)| length);
        let bytes = &self.source.unread()[..length];
        if is_binary(bytes) {
            return Err(ReadError::Binary { line });
        }
        (_, self.ending) = piece.ok_or(ReadError::EndlessToken { line, bytes: most })?;
        let (text, is_damaged) = UTF_8.decode_without_bom_handling(bytes);
        if is_damaged || self.source.is_transcoded && text.contains(char::REPLACEMENT_CHARACTER) {
            self.undecoded.get_or_insert(line);
        }
        // Each of several joined files may have a byte-order mark.
        take(&mut self.line, text.trim_start_matches('\u{feff}'));
        self.line.is_cut = self.ending == Ending::Cut;
        self.source.consume(bytes.len());
        if !self.line.is_cut && !self.source.unread().is_empty() {
            self.source.consume(1);
        }
        // A line feed that is already here is taken now, to keep CRLF on the fast path.
        if self.ending == Ending::CarriageReturn && !self.source.unread().is_empty() {
            self.end_carriage_return();
        }
        Ok(true)
    }

    fn end_carriage_return(&mut self) {
        self.source.consume(self.source.unread().starts_with(b"\n").into());
        self.ending = Ending::Line;
    }

    /// The length of the next line or piece, unless it is one word of `most` bytes.
    fn find_piece(&mut self, most: usize) -> io::Result<Option<(usize, Ending)>> {
        let mut searched = 0;
        loop {
            let unread = self.source.unread();
            let held = &unread[..unread.len().min(most)];
            if let Some(at) = memchr::memchr2(b'\n', b'\r', &held[searched..]) {
                let is_return = held[searched + at] == b'\r';
                let ending = if is_return { Ending::CarriageReturn } else { Ending::Line };
                return Ok(Some((searched + at, ending)));
            }
            searched = held.len();
            if searched == most {
                let gap = held.iter().rposition(|byte| b" \t,;[\"".contains(byte));
                return Ok(gap.map(|gap| (gap + 1, Ending::Cut)));
            }
            if !self.source.want(searched + 1)? {
                return Ok(Some((searched, Ending::Line)));
            }
        }
    }
}

/// A stray control character is damage to one line; several mean that this is not text.
/// Escape does not count, since terminals' logs are full of it.
fn is_binary(line: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    line.iter().copied().fold(u8::MAX, u8::min) < b' ' && line.iter().filter(is_control).count() > 2
}
