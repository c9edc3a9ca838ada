//! `.pegs` files: tags, then numbered moves with `{notes}` and `(variations)`, as in chess's PGN.

use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::lexer::Line;
use crate::pegs::Role;
use crate::pegs::claim::score;
use crate::pegs::entry::{Collector, Column, Columns, Entry, Field, Row, Source};
use crate::pegs::typed::{MOST_NESTED, braced, is_in_words, too_nested};
use crate::titles::is_rule;

#[derive(Default)]
pub(super) struct Annotated {
    /// Each with the place of its value.
    tags: Vec<(Row, String, String)>,
    /// The first line of the moves, and their text.
    moves: Option<(usize, String)>,
    is_in_note: bool,
    open_variations: usize,
    follows_gap: bool,
    /// With it, the rest of the game is passed over.
    too_nested: Option<Diagnostic>,
}

/// Whether a line starts like `[Name "`.
pub(super) fn starts_with_tag(text: &str) -> bool {
    let name = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(name, _)| {
        name.ends_with(' ')
            && !name.trim().is_empty()
            && !name.trim_end().ends_with([',', '[', '{'])
    })
}

/// The name and value of a leading `[Name "value"]`, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.split_once('"').filter(|_| starts_with_tag(text))?;
    let (mut chars, mut value) = (rest.char_indices().peekable(), String::new());
    while let Some((at, c)) = chars.next() {
        // People forget to guard a quote, so only one before a bracket ends the value.
        if c == '"'
            && let Some(after) = rest[at + 1..].trim_start().strip_prefix(']')
        {
            return Some((name.trim_start()[1..].trim(), value, after));
        }
        value
            .push(chars.next_if(|it| c == '\\' && matches!(it.1, '\\' | '"')).map_or(c, |it| it.1));
    }
    None
}

/// PGN's way to leave a tag out. A space beside them makes such marks a value.
pub(in crate::pegs) fn is_left_out(value: &str) -> bool {
    value.trim().is_empty() || value.chars().all(|c| matches!(c, '?' | '.'))
}

impl Annotated {
    pub(super) fn read(&mut self, line: &Line, collector: &mut Collector) {
        let follows_gap = std::mem::replace(&mut self.follows_gap, line.text.trim().is_empty());
        let (mut text, mut column) = (&*line.text, 0);
        // Even inside a note, so that one unclosed brace costs one game.
        while let Some((name, value, rest)) = tag(text).filter(|_| follows_gap || !self.is_inside())
        {
            let is_first = follows_gap && column == 0;
            if self.moves.is_some() || is_first && self.tags.iter().any(|it| it.1 == name) {
                self.close(collector);
            }
            let before = column + text.chars().take_while(|&c| c != '"').count() + 1;
            let row = Row { source: Source::Annotated { before }, line: line.number };
            self.tags.push((row, name.to_owned(), value));
            column += text[..text.len() - rest.len()].chars().count();
            text = rest;
        }
        // The moves keep their columns.
        self.read_moves(&(" ".repeat(column) + text), line, follows_gap, collector);
    }

    fn is_inside(&self) -> bool {
        self.is_in_note || self.open_variations > 0
    }

    fn read_moves(
        &mut self,
        whole: &str,
        line: &Line,
        follows_gap: bool,
        collector: &mut Collector,
    ) {
        let is_inside = self.is_inside();
        if self.too_nested.is_some() {
            return;
        }
        let text = whole.trim_start();
        if text.starts_with("1. ") && follows_gap && !is_inside && self.moves.is_some() {
            self.close(collector);
        }
        let is_comment = !is_inside && text.starts_with(['#', '%'])
            || self.moves.is_none() && text.starts_with(';');
        collector.comments += usize::from(is_comment);
        let is_blank = is_comment || (!is_inside && text.starts_with("```"));
        let is_decoration = is_rule(text) && !text.starts_with('{') && text.trim_end() != "*";
        if self.moves.is_none() && (is_blank || is_decoration) {
            return;
        }
        let text = if is_blank { "" } else { whole };
        let (text, comment) = text.split_at(self.follow_brackets(text, line.number));
        // `1. a1 b1; 2. a1 b1` is left as it is, for the moves' reader to doubt.
        let is_glued = text.ends_with(char::is_alphanumeric) && !is_in_words(comment);
        let note = match comment.strip_prefix(';') {
            Some(rest) if is_glued && rest.trim_start().starts_with(char::is_numeric) => {
                format!(" {comment}")
            }
            rest => rest.map(braced).unwrap_or_default(),
        };
        let (_, moves) = self.moves.get_or_insert_with(|| (line.number, String::new()));
        moves.extend([text, &note, if line.is_cut { "" } else { "\n" }]);
        if !self.is_inside() && text.split_whitespace().next_back().and_then(score).is_some() {
            self.close(collector);
        }
    }

    pub(super) fn close(&mut self, collector: &mut Collector) {
        let Self { tags, moves, too_nested, .. } = std::mem::take(self);
        let first_lines =
            tags.iter().map(|tag| tag.0.line).chain(moves.as_ref().map(|moves| moves.0));
        let Some(line) = first_lines.min() else { return };
        let row = |line| Row { source: Source::Annotated { before: 0 }, line };
        let names = tags.iter().map(|(_, name, _)| &**name).chain(["moves"]).enumerate();
        let columns = Columns::of(names, Some(tags.len()), &collector.options);
        let fields = (columns.all.iter().zip(&tags))
            .filter(|(_, (_, _, text))| !is_left_out(text))
            .map(|(column, (row, _, text))| Field {
                column: column.clone(),
                row: row.clone(),
                text: text.trim().to_owned(),
            });
        let moves = moves.filter(|_| too_nested.is_none()).map(|(line, text)| {
            let column = Column::new(tags.len(), "moves", Some(Role::Moves)).into();
            Field { column, row: row(line), text }
        });
        let mut entry = Entry::of_row(row(line), fields.chain(moves).collect());
        entry.fault = too_nested.or(columns.check().err().map(|doubt| row(line).fault(doubt)));
        collector.file(entry);
    }

    /// Says where the line's comment starts.
    fn follow_brackets(&mut self, text: &str, line: usize) -> usize {
        let mut bytes = text.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match (byte, self.is_in_note) {
                (b'\\', true) => drop(bytes.next()),
                (b'{' | b'}', _) => self.is_in_note = byte == b'{',
                (b'(', false) if self.open_variations == MOST_NESTED => {
                    let place = Place::among(line, text, at..at + 1).with_column(0);
                    self.too_nested = Some(place.fault(too_nested()));
                    break;
                }
                (b';', false) => return at,
                (b'(', false) => self.open_variations += 1,
                (b')', false) => self.open_variations = self.open_variations.saturating_sub(1),
                _ => {}
            }
        }
        text.len()
    }
}
