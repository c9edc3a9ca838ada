//! JSON and JSON Lines.

mod shape;
mod value;
mod walk;

use self::value::Value;
use self::walk::Walk;
use super::Games;
use crate::ReadError;
use crate::lexer::Line;
use crate::pegs::entry::{Clerk, Entry, Row, Source};
use crate::pegs::{Notation, Record, is_in_tuples};

/// The most that is held at once. JSON Lines are read one at a time, and have no limit.
const MOST_BYTES: usize = 64 << 20;
/// serde_json's own limit.
const MOST_NESTED: usize = 127;

#[derive(Default)]
pub(super) struct Json {
    /// What is not yet parsed, and its first line.
    text: String,
    line: usize,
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

impl Json {
    pub(super) fn read(&mut self, line: &Line, clerk: &mut Clerk) -> Result<(), ReadError> {
        let (text, trimmed) = (&*line.text, line.text.trim());
        if self.text.is_empty() {
            if trimmed.is_empty() || is_aside(trimmed) {
                return Ok(());
            }
            self.line = line.number;
            let is_whole = trimmed.starts_with('{') && trimmed.ends_with('}');
            if !line.is_cut && (is_whole || (self.is_by_line && trimmed.starts_with("{\""))) {
                self.is_by_line = true;
                return self.read_line(text, clerk);
            }
        }
        self.text.extend([text, if line.is_cut { "" } else { "\n" }]);
        if self.text.len() > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            let cause = format!("it is over {limit} MiB of JSON; JSON Lines may have any size");
            return Err(ReadError::TooLarge(cause));
        }
        Ok(())
    }

    /// The text of a value that runs over many lines, for the lexer's fast path.
    pub(super) fn unfinished(&mut self) -> Option<&mut String> {
        (!self.text.is_empty()).then_some(&mut self.text)
    }

    pub(super) fn finish(mut self, clerk: &mut Clerk) -> Result<(), ReadError> {
        if let Some(records) = self.as_plain(clerk) {
            clerk.finished.extend(records);
            return Ok(());
        }
        let whole = std::mem::take(&mut self.text);
        let lines = whole.split_inclusive('\n');
        let text: String = lines.map(|line| if is_aside(line) { "\n" } else { line }).collect();
        drop(whole);
        let read = self.read_values(&text, clerk);
        self.walk.finish(clerk, read)
    }

    /// A fault on one line costs one game.
    fn read_line(&mut self, text: &str, clerk: &mut Clerk) -> Result<(), ReadError> {
        match self.read_values(text, clerk) {
            Err(error @ ReadError::BadJson(_)) => {
                let row = Row { source: Source::Lines, line: self.line };
                let entry =
                    Entry { fault: Some(row.fault(error)), ..Entry::of_row(row, Vec::new()) };
                self.walk.file_broken(entry, clerk);
                Ok(())
            }
            other => other,
        }
    }

    fn read_values(&mut self, text: &str, clerk: &mut Clerk) -> Result<(), ReadError> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
        let (mut line, mut counted) = (self.line, 0);
        loop {
            let start = text.len() - text[values.byte_offset()..].trim_start().len();
            line += text[counted..start].matches('\n').count();
            counted = start;
            let Some(value) = values.next() else { return Ok(()) };
            self.walk.top(&value.map_err(|error| self.refusal(&error))?, line, clerk)?;
        }
    }

    fn refusal(&self, error: &serde_json::Error) -> ReadError {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let place =
            format!("line {}, column {}", self.line + error.line().max(1) - 1, error.column());
        if cause.starts_with("recursion") {
            ReadError::TooLarge(format!(
                "its JSON is nested more than {MOST_NESTED} deep at {place}"
            ))
        } else {
            ReadError::BadJson(format!("{cause} at {place}"))
        }
    }

    /// The plain format takes brackets for gaps, so `[[4, 4, 1], [2, 2]]` is a header and a move.
    fn as_plain(&self, clerk: &Clerk) -> Option<Vec<Record>> {
        let is_numbers = !self.text.contains('{');
        (is_numbers && clerk.options.notation == Notation::Plain).then_some(())?;
        let games = Games::of_lines(self.text.as_bytes(), clerk.options.clone());
        let records: Vec<_> =
            games.map(|it| it.ok().filter(Record::is_sound)).collect::<Option<_>>()?;
        (!records.is_empty() && !is_in_tuples(&self.text)).then_some(records)
    }
}
