use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

use super::annotated::Annotated;
use super::decide::Layout;
use super::delimited::{Delimited, Heading};
use super::json::Json;
use super::one_a_line::OneALine;
use super::plain::Plain;
use super::workbook::{self, BareSheet};
use crate::lexer::{Input, Lexer, Source};
use crate::pegs::entry::Collector;
use crate::pegs::{Options, Record};
use crate::titles::is_rule;
use crate::{Lack, ReadError};

/// Runs an input through the grammar of its layout, without asking whether the options fit.
pub(in crate::pegs) struct Games<'a> {
    pub(in crate::pegs) lexer: Lexer<'a>,
    pub(in crate::pegs) collector: Collector,
    grammar: Grammar<'a>,
    /// The lines before this one stand above the games.
    first_line: usize,
    /// The sheet that is being read as a text, and those that will be.
    sheet: Option<String>,
    sheets: VecDeque<BareSheet>,
    /// What ended the input early. It waits until the games before it have been handed on.
    error: Option<ReadError>,
}

enum Grammar<'a> {
    Unopened(Box<dyn Read + 'a>),
    Plain(Box<Plain>),
    OneALine(Box<OneALine>),
    Delimited(Box<Delimited>),
    Json(Box<Json>),
    Annotated(Box<Annotated>),
    Ended,
}

impl<'a> Games<'a> {
    /// Reads nothing yet.
    pub(in crate::pegs) fn new(input: impl Read + 'a, options: Options) -> Self {
        let (lexer, collector) =
            (Lexer::new(Source::of_utf8(io::empty())), Collector::new(options));
        let (grammar, (first_line, sheet, sheets, error)) =
            (Grammar::Unopened(Box::new(input)), Default::default());
        Self { lexer, collector, grammar, first_line, sheet, sheets, error }
    }

    /// How many lines so far had text that is not part of any game.
    pub(in crate::pegs) fn comments(&self) -> usize {
        let passed_over = match &self.grammar {
            Grammar::Plain(plain) => plain.log.titles.passed_over(),
            Grammar::OneALine(lines) => lines.titles.passed_over(),
            _ => 0,
        };
        self.lexer.comments + self.collector.comments + passed_over
    }

    /// Reads on until the collector has enough games to try other options on.
    pub(in crate::pegs) fn complete_sample(&mut self) {
        while self.collector.wants_sample() && !matches!(self.grammar, Grammar::Ended) {
            self.step();
        }
    }

    fn step(&mut self) {
        match self.read_on() {
            Ok(true) => {}
            Ok(false) => self.finish(),
            Err(error) => self.fail(error),
        }
    }

    /// Says whether there is more.
    fn read_on(&mut self) -> Result<bool, ReadError> {
        let line = match &mut self.grammar {
            Grammar::Plain(plain) => {
                if let Some(draft) = plain.awaiting_moves() {
                    self.lexer.take_digit_pairs(|x, y| draft.try_play(x.into(), y.into()).is_ok());
                }
                self.lexer.next_line()?
            }
            Grammar::OneALine(_) => self.lexer.next_line()?,
            Grammar::Json(json) if json.is_walking() => {
                return json.step(&mut self.collector).map(|()| true);
            }
            Grammar::Unopened(_) => return self.open().map(|()| true),
            _ => self.lexer.next_text()?,
        };
        let (collector, mut wants_rest) = (&mut self.collector, true);
        let Some(line) = line else {
            let Grammar::Json(json) = &mut self.grammar else { return Ok(false) };
            return Ok(json.end_text());
        };
        match &mut self.grammar {
            Grammar::Plain(plain) => wants_rest = plain.read(line),
            _ if line.number < self.first_line => {
                collector.comments += usize::from(!is_rule(&line.text))
            }
            Grammar::OneALine(lines) => match Heading::of_moves(line, &collector.options) {
                // Logs may be joined.
                Some(heading) => {
                    lines.finish(collector);
                    let mut table = Delimited::new(&heading);
                    table.read(line, collector)?;
                    self.grammar = Grammar::Delimited(table.into());
                }
                None => wants_rest = lines.read(line, collector),
            },
            Grammar::Delimited(table) => table.read(line, collector)?,
            Grammar::Annotated(annotated) => annotated.read(line, collector),
            Grammar::Json(json) => {
                json.read(line)?;
                self.lexer.note_game();
            }
            Grammar::Unopened(_) | Grammar::Ended => {}
        }
        if !wants_rest {
            self.lexer.skip_rest_of_line();
        }
        Ok(true)
    }

    fn open(&mut self) -> Result<(), ReadError> {
        let Grammar::Unopened(input) = std::mem::replace(&mut self.grammar, Grammar::Ended) else {
            return Ok(());
        };
        match Input::open(input, self.collector.options.encoding)? {
            Input::Text(source) => self.begin(source),
            Input::Packed(bytes) => {
                workbook::read(bytes, &mut self.collector).map(|it| self.sheets = it)
            }
        }
    }

    fn begin(&mut self, source: Source<'a>) -> Result<(), ReadError> {
        self.collector.comments += self.lexer.comments;
        self.lexer = Lexer::new(source);
        let options = &self.collector.options;
        (self.first_line, self.grammar) = match Layout::of(&mut self.lexer.source, options)? {
            Layout::Plain => (0, Grammar::Plain(Plain::counting_from(options.origin).into())),
            Layout::Typed(notation, doubt) => {
                let board =
                    options.board.ok_or(ReadError::NoBoard(Lack::of(options.side, options.m)))?;
                self.collector.remarks.extend(doubt.map(str::to_owned));
                (0, Grammar::OneALine(OneALine::new(notation, board).into()))
            }
            Layout::Table(heading) => (0, Grammar::Delimited(Delimited::new(&heading).into())),
            Layout::Json(line) => (line, Grammar::Json(Box::default())),
            Layout::Annotated(line) => (line, Grammar::Annotated(Box::default())),
            Layout::Refused(error) => return Err(error),
        };
        Ok(())
    }

    /// The games before the error keep their verdicts.
    fn fail(&mut self, error: ReadError) {
        self.error.get_or_insert(error);
        self.sheets.clear();
        self.finish();
    }

    fn finish(&mut self) {
        let collector = &mut self.collector;
        let finished = match std::mem::replace(&mut self.grammar, Grammar::Ended) {
            Grammar::Plain(mut plain) => {
                plain.finish();
                collector.comments += plain.log.titles.passed_over();
                return collector.finished.append(&mut plain.log.finished);
            }
            Grammar::OneALine(mut lines) => return lines.finish(collector),
            Grammar::Annotated(mut annotated) => return annotated.close(collector),
            Grammar::Delimited(table) => table.finish(collector),
            Grammar::Json(json) => json.finish(collector),
            Grammar::Unopened(_) | Grammar::Ended => return,
        };
        self.error = self.error.take().or(finished.err());
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let finished = match &mut self.grammar {
                Grammar::Plain(plain) => &mut plain.log.finished,
                _ => &mut self.collector.finished,
            };
            if let Some(mut record) = finished.pop_front() {
                self.lexer.note_game();
                if let Some((fault, sheet)) = record.diagnostic.as_mut().zip(self.sheet.as_ref()) {
                    fault.move_to_sheet(sheet);
                }
                return Some(Ok(record));
            } else if !matches!(self.grammar, Grammar::Ended) {
                self.step();
            } else if let Some(BareSheet { name, text }) = self.sheets.pop_front() {
                self.sheet = Some(name);
                self.begin(Source::of_utf8(Cursor::new(text))).unwrap_or_else(|it| self.fail(it));
            } else {
                return self.error.take().map(Err);
            }
        }
    }
}
