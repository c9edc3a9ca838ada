//! JSON and JSON Lines.

mod shape;
mod value;
mod walk;

use serde::de::IgnoredAny;

use self::value::{Value, brackets};
use self::walk::Walk;
use crate::ReadError;
use crate::lexer::Line;
use crate::pegs::Notation;
use crate::pegs::entry::{Collector, Row, Source};

/// The most that is held at once. JSON Lines are read one at a time, and have no limit.
const MOST_BYTES: usize = 64 << 20;
const MOST_NESTED: isize = 127;

#[derive(Default)]
pub(super) struct Json {
    /// One line of JSON Lines, or else all the rest of the input.
    text: String,
    /// Once the text is all there, how much of it has been walked.
    walked: Option<usize>,
    /// The line at that place.
    line: usize,
    /// Whether the text is one line, so that a fault in it costs one game.
    is_one_line: bool,
    /// Whether whole objects have come one a line.
    is_by_line: bool,
    walk: Walk,
}

/// Whether a line opens JSON, and is not just numbers in brackets.
pub(super) fn starts(text: &str, notation: Notation) -> bool {
    let mut chars = text.chars().filter(|c| !c.is_whitespace());
    let is_open = || text.matches('[').count() > text.matches(']').count();
    match [(); 3].map(|()| chars.next()) {
        [Some('{'), None | Some('"' | '}'), _] | [Some('['), Some('{'), None | Some('"')] => true,
        [Some('['), None, _] | [Some('['), Some('['), Some('[' | '{' | '"')] => true,
        [Some('['), Some('['), _] => is_open() || !matches!(notation, Notation::Xy | Notation::Xyz),
        [Some('['), Some('"'), _] => true,
        [Some('['), Some('0'..='9'), _] => is_open(),
        _ => false,
    }
}

/// A comment or a Markdown fence.
fn is_aside(line: &str) -> bool {
    ["```", "//", "#"].iter().any(|start| line.trim_start().starts_with(start))
}

pub(super) fn is_whole_object(line: &str) -> bool {
    line.trim_start().starts_with('{') && line.trim_end().ends_with('}')
}

impl Json {
    pub(super) fn read(&mut self, line: &Line) -> Result<(), ReadError> {
        let text = if is_aside(&line.text) && !line.resumes { "" } else { &line.text };
        if self.text.is_empty() {
            if text.trim().is_empty() {
                return Ok(());
            }
            self.line = line.number;
            let is_next = self.is_by_line && text.trim_start().starts_with("{\"");
            self.is_one_line = !line.is_cut && (is_whole_object(text) || is_next);
            self.is_by_line |= self.is_one_line;
            self.walked = self.is_one_line.then_some(0);
        }
        self.text.extend([text, if line.is_cut || self.is_one_line { "" } else { "\n" }]);
        if self.text.len() > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            let cause = format!("it is over {limit} MiB of JSON; JSON Lines may have any size");
            return Err(ReadError::TooLarge(cause));
        }
        Ok(())
    }

    /// At the end of the input. Says whether that leaves anything to walk.
    pub(super) fn end_text(&mut self) -> bool {
        self.walked = (!self.text.is_empty()).then_some(0);
        self.is_walking()
    }

    pub(super) fn is_walking(&self) -> bool {
        self.walked.is_some()
    }

    /// Walks on by about a game, so that the games of a long value are never all held.
    pub(super) fn step(&mut self, collector: &mut Collector) -> Result<(), ReadError> {
        if self.walk.is_inside() {
            return self.walk.step(&self.text, collector);
        }
        let from = self.walked.unwrap_or_default();
        let mut at = from;
        match self.check_next(from).map(|()| Value::next_in(&self.text, &mut at)) {
            Ok(Some(value)) => {
                let line =
                    self.line + self.text[from..value.start_in(&self.text)].matches('\n').count();
                (self.walked, self.line) = (Some(at), line + value.0.matches('\n').count());
                return self.walk.begin(&self.text, value, line, collector);
            }
            Ok(None) => {}
            Err(error @ ReadError::BadJson(_)) if self.is_one_line => {
                let row = Row { source: Source::Lines, line: self.line };
                self.walk.add_broken(row.clone(), row.fault(error), collector);
            }
            Err(error) => return Err(error),
        }
        self.text.clear();
        self.walked = None;
        Ok(())
    }

    pub(super) fn finish(self, collector: &mut Collector) -> Result<(), ReadError> {
        self.walk.finish(collector)
    }

    /// Whether the value after `from`, if there is one, is valid and shallow enough.
    fn check_next(&self, from: usize) -> Result<(), ReadError> {
        let rest = &self.text[from..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let fault = values.next().and_then(Result::err);
        let value = if fault.is_some() { rest } else { &rest[..values.byte_offset()] };
        if let Some((at, _)) = brackets(value).find(|&(_, depth)| depth > MOST_NESTED) {
            let line = self.line + rest[..at].matches('\n').count();
            let cause = format!("its JSON is nested more than {MOST_NESTED} deep at line {line}");
            return Err(ReadError::TooLarge(cause));
        }
        let Some(fault) = fault else { return Ok(()) };
        let (message, line) = (fault.to_string(), self.line + fault.line().max(1) - 1);
        let cause = message.split(" at line ").next().unwrap_or_default();
        Err(ReadError::BadJson(format!("{cause} at line {line}, column {}", fault.column())))
    }
}
