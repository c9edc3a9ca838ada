use std::io::Read;

use super::one_a_line::OneALine;
use super::plain::Plain;
use super::{Format, Notation, Record};
use crate::lexer::Lexer;
use crate::{Losses, ReadError};

/// Runs the lexer through the grammar of one notation, without asking whether it is the right one.
pub(crate) struct Games<R> {
    pub(super) lexer: Lexer<R>,
    grammar: Grammar,
    ended: bool,
    /// What ended the input early. It waits until the games before it have been handed on.
    error: Option<ReadError>,
}

enum Grammar {
    Plain(Box<Plain>),
    OneALine(Box<OneALine>),
}

impl<R: Read> Games<R> {
    pub(crate) fn new(input: R, format: Format) -> Self {
        let grammar = match format.notation {
            Notation::Plain => Grammar::Plain(Box::default()),
            _ => Grammar::OneALine(Box::new(OneALine::new(format))),
        };
        Self { lexer: Lexer::new(input), grammar, ended: false, error: None }
    }

    /// The text seen so far that is not part of any game.
    pub(super) fn text_losses(&self) -> Losses {
        let (titles, cells) = match &self.grammar {
            Grammar::Plain(plain) => (&plain.log.titles, 0),
            Grammar::OneALine(lines) => (&lines.titles, lines.annotated_rows),
        };
        let comments = self.lexer.comments() + titles.passed_over() + cells;
        Losses { titles: titles.taken(), comments, ..Losses::default() }
    }

    fn read_line(&mut self) {
        if let Grammar::Plain(plain) = &mut self.grammar
            && let Some(draft) = plain.awaiting_moves()
        {
            self.lexer.take_digit_pairs(|x, y| draft.try_play(x.into(), y.into()).is_ok());
        }
        let line = self.lexer.next_line().unwrap_or_else(|error| {
            self.error = Some(error);
            None
        });
        self.ended = line.is_none();
        let wants_rest = match (&mut self.grammar, line) {
            (Grammar::Plain(plain), Some(line)) => plain.read(line),
            (Grammar::OneALine(lines), Some(line)) => lines.read(line),
            (Grammar::Plain(plain), None) => return plain.finish(),
            (Grammar::OneALine(lines), None) => return lines.finish(),
        };
        if !wants_rest {
            self.lexer.skip_rest_of_line();
        }
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let finished = match &mut self.grammar {
                Grammar::Plain(plain) => &mut plain.log.finished,
                Grammar::OneALine(lines) => &mut lines.finished,
            };
            if let Some(record) = finished.pop_front() {
                self.lexer.note_game();
                return Some(Ok(record));
            }
            if self.ended {
                return self.error.take().map(Err);
            }
            self.read_line();
        }
    }
}
