//! Bytes in, lines of numbers and words out, in constant memory.

mod encoding;
mod line;
mod source;

use std::io::{self, Read};

use encoding::{Decoder, Units};
pub(crate) use line::{Field, Line, Token, is_gap, narrow, whole_number};
use source::Source;

use crate::ReadError;

/// The longest word. Longer lines are handed on in pieces of at most this size.
pub(crate) const MAX_TOKEN_BYTES: usize = 64 << 10;
/// The most text from the start of one game to the start of the next.
pub(crate) const MAX_GAME_BYTES: u64 = 4 << 20;

const LINE_FEED: Option<u16> = Some(b'\n' as u16);
const CARRIAGE_RETURN: Option<u16> = Some(b'\r' as u16);

/// How the piece of text before the unread bytes ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Line,
    /// A line feed after this is part of the same line end.
    CarriageReturn,
    /// At a byte-order mark, which starts a line of the grammar but not one of the file.
    Bom,
    /// At a gap in a long line.
    Cut,
}

pub(crate) struct Lexer<R> {
    source: Source<R>,
    units: Units,
    decoder: Decoder,
    ending: Ending,
    line: Line,
    skipping: bool,
    game_offset: u64,
    comments: usize,
}

impl<R: Read> Lexer<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            units: Units::Bytes,
            decoder: Decoder::default(),
            ending: Ending::Line,
            line: Line::default(),
            skipping: false,
            game_offset: 0,
            comments: 0,
        }
    }

    /// The next line, which may be blank.
    pub(crate) fn next_line(&mut self) -> Result<Option<&Line>, ReadError> {
        while self.advance(Line::fill)? {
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
        Ok(self.advance(Line::hold)?.then_some(&self.line))
    }

    /// A fast path: as many whole lines as the buffer holds, if they need no decoding.
    pub(crate) fn take_utf8_lines(&mut self, text: &mut String) {
        let unread = self.source.unread();
        let length = memchr::memrchr(b'\n', unread).map_or(0, |end| end + 1);
        if self.units == Units::Bytes
            && self.ending == Ending::Line
            && let Ok(lines) = str::from_utf8(&unread[..length])
        {
            text.push_str(lines);
            self.line.number += memchr::memchr_iter(b'\n', lines.as_bytes()).count();
            self.source.consume(length);
        }
    }

    /// What is left of the input, up to `most` bytes, for what turns out to be no text.
    pub(crate) fn take_bytes(&mut self, most: u64) -> io::Result<Vec<u8>> {
        self.source.take_rest(most)
    }

    /// The fast path: offers lines of two ASCII digits straight from the buffer. It stops at any
    /// other line, and at one that `accept` refuses, and leaves those to [`Lexer::next_line`].
    #[inline]
    pub(crate) fn take_digit_pairs(&mut self, mut accept: impl FnMut(u8, u8) -> bool) {
        if self.units != Units::Bytes || self.ending != Ending::Line {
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

    /// How many lines so far had a comment.
    pub(crate) fn comments(&self) -> usize {
        self.comments
    }

    /// The first bytes of the input, as far as they have been read.
    pub(crate) fn head(&self) -> &[u8] {
        self.source.head()
    }

    /// Waits for as much of the input as [`Lexer::head`] can hold.
    pub(crate) fn complete_head(&mut self) -> io::Result<()> {
        self.source.complete_head()
    }

    fn advance(&mut self, take: impl Fn(&mut Line, &str)) -> Result<bool, ReadError> {
        self.line.resumes = self.ending == Ending::Cut;
        if !self.line.resumes {
            self.begin_line()?;
        }
        if !self.source.want(1)? {
            return Ok(false);
        }
        self.line.number += usize::from(matches!(self.ending, Ending::Line));
        let line = self.line.number;
        if self.source.offset() - self.game_offset > MAX_GAME_BYTES {
            return Err(ReadError::EndlessText { line });
        }

        let piece = self.find_piece()?;
        let length = piece.map_or(MAX_TOKEN_BYTES, |(length, _)| length);
        let text = self.decoder.decode(self.units, &self.source.unread()[..length]);
        if encoding::is_binary(&text) {
            return Err(ReadError::Binary { line });
        }
        let (_, ending) = piece.ok_or(ReadError::EndlessToken { line })?;
        take(&mut self.line, &text);
        self.line.is_cut = ending == Ending::Cut;
        self.source.consume(length);
        self.ending = ending;
        if matches!(ending, Ending::Line | Ending::CarriageReturn) {
            self.source.consume(self.units.width().min(self.source.unread().len()));
        }
        // A line feed that is already here is taken now, to keep CRLF on the fast path.
        if ending == Ending::CarriageReturn && self.source.unread().len() >= self.units.width() {
            self.end_carriage_return();
        }
        Ok(true)
    }

    fn end_carriage_return(&mut self) {
        if self.units.first(self.source.unread()) == LINE_FEED {
            self.source.consume(self.units.width());
        }
        self.ending = Ending::Line;
    }

    fn begin_line(&mut self) -> Result<(), ReadError> {
        if self.ending == Ending::CarriageReturn {
            self.source.want(self.units.width())?;
            self.end_carriage_return();
        }
        self.source.want(self.units.lookahead())?;
        if self.source.offset() == 0 && encoding::is_packed(self.source.unread()) {
            return Err(ReadError::Packed);
        }
        let (units, bom) = self.units.of_line(self.source.unread());
        self.units = units;
        self.source.consume(bom);
        Ok(())
    }

    /// The length in bytes of the next line or piece, unless it is one endless word.
    fn find_piece(&mut self) -> io::Result<Option<(usize, Ending)>> {
        let mut searched = 0;
        let piece = loop {
            let unread = self.source.unread();
            let held = &unread[..unread.len().min(MAX_TOKEN_BYTES)];
            if let Some(at) = self.units.find_line_end(&held[searched..]).map(|at| searched + at) {
                let is_return = self.units.first(&held[at..]) == CARRIAGE_RETURN;
                break Some((at, if is_return { Ending::CarriageReturn } else { Ending::Line }));
            }
            let length = held.len();
            if length == MAX_TOKEN_BYTES {
                break self.units.find_last_gap(held).map(|gap| (gap, Ending::Cut));
            }
            if !self.source.want(length + 1)? {
                break Some((length, Ending::Line));
            }
            searched = length - length % self.units.width();
        };
        Ok(piece.map(|(length, ending)| {
            let bom = self.units.find_bom(&self.source.unread()[..length]);
            bom.map_or((length, ending), |at| (at, Ending::Bom))
        }))
    }
}
