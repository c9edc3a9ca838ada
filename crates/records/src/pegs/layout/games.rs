use std::collections::VecDeque;
use std::io::Read;

use super::annotated::Annotated;
use super::delimited::{Delimited, Heading};
use super::json::Json;
use super::one_a_line::OneALine;
use super::opening::{Layout, Opening};
use super::plain::Plain;
use super::workbook;
use crate::ReadError;
use crate::lexer::{Lexer, Line};
use crate::pegs::entry::Clerk;
use crate::pegs::{Notation, Options, Record};

/// Runs the lexer through the grammar of the input's layout, without asking whether the options fit.
pub(crate) struct Games<R> {
    pub(in crate::pegs) lexer: Lexer<R>,
    pub(in crate::pegs) clerk: Clerk,
    /// Why the input, if it reads badly, should rather be refused as a table.
    pub(in crate::pegs) doubt: Option<ReadError>,
    grammar: Grammar,
    /// Lines that were read to choose the grammar, and that it has yet to see.
    held: VecDeque<Line>,
    is_exhausted: bool,
    /// What ended the input early. It waits until the games before it have been handed on.
    error: Option<ReadError>,
}

enum Grammar {
    Opening(Box<Opening>),
    Plain(Box<Plain>),
    OneALine(Box<OneALine>),
    Delimited(Box<Delimited>),
    Json(Box<Json>),
    Annotated(Box<Annotated>),
    Ended,
}

impl<R: Read> Games<R> {
    pub(crate) fn new(input: R, options: Options) -> Self {
        Self {
            lexer: Lexer::new(input),
            clerk: Clerk::new(options),
            doubt: None,
            grammar: Grammar::Opening(Box::default()),
            held: VecDeque::new(),
            is_exhausted: false,
            error: None,
        }
    }

    /// For text that is known to have no names in it.
    pub(super) fn of_lines(input: R, options: Options) -> Self {
        let mut games = Self::new(input, options);
        games.grammar = games.grammar_of(Layout::Lines(games.clerk.options.notation));
        games
    }

    /// How many lines so far had text that is not part of any game.
    pub(in crate::pegs) fn comments(&self) -> usize {
        let passed_over = match &self.grammar {
            Grammar::Plain(plain) => plain.log.titles.passed_over(),
            Grammar::OneALine(lines) => lines.titles.passed_over(),
            _ => 0,
        };
        self.lexer.comments() + self.clerk.comments + passed_over
    }

    /// Reads on until the clerk has enough games to try other options on.
    pub(in crate::pegs) fn complete_sample(&mut self) {
        while self.clerk.wants_sample() && !matches!(self.grammar, Grammar::Ended) {
            self.step();
        }
    }

    fn step(&mut self) {
        if let Err(error) = self.read_line() {
            self.error.get_or_insert(error);
            self.grammar = Grammar::Ended;
        }
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let held = self.held.pop_front();
        let line = match &mut self.grammar {
            _ if held.is_some() || self.is_exhausted => Ok(held.as_ref()),
            Grammar::Plain(plain) => {
                if let Some(draft) = plain.awaiting_moves() {
                    self.lexer.take_digit_pairs(|x, y| draft.try_play(x.into(), y.into()).is_ok());
                }
                self.lexer.next_line()
            }
            Grammar::Opening(_) | Grammar::OneALine(_) => self.lexer.next_line(),
            _ => self.lexer.next_text(),
        };
        let line = match line {
            Ok(Some(line)) => line,
            Ok(None) => return self.finish(),
            Err(ReadError::Packed) => {
                self.grammar = Grammar::Ended;
                let bytes = self.lexer.take_bytes(workbook::MOST_BYTES + 1)?;
                return workbook::read(&bytes, &mut self.clerk);
            }
            Err(error) => {
                self.error = Some(error);
                return self.finish();
            }
        };
        let (clerk, mut wants_rest) = (&mut self.clerk, true);
        match &mut self.grammar {
            Grammar::Plain(plain) => wants_rest = plain.read(line),
            Grammar::OneALine(lines) => match Heading::of_moves(line, &clerk.options) {
                // Logs may be joined.
                Some(heading) => {
                    lines.finish(clerk);
                    self.held.push_front(line.clone());
                    self.grammar = self.grammar_of(Layout::Table(heading));
                }
                None => wants_rest = lines.read(line, clerk),
            },
            Grammar::Delimited(table) => table.read(line, clerk)?,
            Grammar::Annotated(annotated) => annotated.read(line, clerk),
            Grammar::Json(json) => {
                json.read(line, clerk)?;
                if let Some(text) = json.unfinished() {
                    self.lexer.take_utf8_lines(text);
                }
                self.lexer.note_game();
            }
            Grammar::Opening(opening) => {
                if let Some(layout) = opening.read(line, &clerk.options)? {
                    self.begin(layout);
                }
            }
            Grammar::Ended => {}
        }
        if !wants_rest && self.held.is_empty() {
            self.lexer.skip_rest_of_line();
        }
        Ok(())
    }

    fn begin(&mut self, layout: Layout) {
        let grammar = self.grammar_of(layout);
        if let Grammar::Opening(opening) = std::mem::replace(&mut self.grammar, grammar) {
            (self.held, self.doubt) = (opening.lines.into(), opening.doubt);
            self.clerk.comments += opening.skipped;
        }
    }

    fn grammar_of(&self, layout: Layout) -> Grammar {
        match layout {
            Layout::Lines(Notation::Plain) => {
                Grammar::Plain(Plain::counting_from(self.clerk.options.origin).into())
            }
            Layout::Lines(notation) => Grammar::OneALine(OneALine::new(notation).into()),
            Layout::Table(heading) => Grammar::Delimited(Delimited::new(&heading).into()),
            Layout::Json => Grammar::Json(Box::default()),
            Layout::Annotated => Grammar::Annotated(Box::default()),
        }
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.is_exhausted = true;
        if let Grammar::Opening(opening) = &mut self.grammar {
            let layout = opening.conclude(&self.clerk.options);
            self.begin(layout);
            return Ok(());
        }
        let clerk = &mut self.clerk;
        match std::mem::replace(&mut self.grammar, Grammar::Ended) {
            Grammar::Plain(mut plain) => {
                plain.finish();
                clerk.comments += plain.log.titles.passed_over();
                clerk.finished.append(&mut plain.log.finished);
            }
            Grammar::OneALine(mut lines) => lines.finish(clerk),
            Grammar::Delimited(table) => table.finish(clerk),
            Grammar::Annotated(mut annotated) => annotated.close(clerk),
            Grammar::Json(json) => json.finish(clerk)?,
            Grammar::Opening(_) | Grammar::Ended => {}
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let finished = match &mut self.grammar {
                Grammar::Plain(plain) => &mut plain.log.finished,
                _ => &mut self.clerk.finished,
            };
            if let Some(record) = finished.pop_front() {
                self.lexer.note_game();
                return Some(Ok(record));
            }
            if matches!(self.grammar, Grammar::Ended) {
                return self.error.take().map(Err);
            }
            self.step();
        }
    }
}
