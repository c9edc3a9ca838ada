//! `.pegs` files: tags, then numbered moves with `{notes}` and `(variations)`, as in chess's PGN.

use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::lexer::Line;
use crate::pegs::Role;
use crate::pegs::claim::score;
use crate::pegs::entry::{Clerk, Column, Columns, Entry, Field, Row, Source};
use crate::pegs::typed::{MOST_NESTED, too_nested};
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

/// The name and value of a line `[Name "value"]`.
pub(super) fn tag(text: &str) -> Option<(&str, String)> {
    let (name, value) = text.trim().strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    let mut chars = value.trim_end().strip_suffix('"')?.chars().peekable();
    let mut value = String::new();
    while let Some(c) = chars.next() {
        value.push(chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    (name.ends_with(' ') && !name.trim_end().ends_with([',', '[', '{']) && !name.trim().is_empty())
        .then_some((name.trim(), value))
}

impl Annotated {
    pub(super) fn read(&mut self, line: &Line, clerk: &mut Clerk) {
        let follows_gap = std::mem::replace(&mut self.follows_gap, line.text.trim().is_empty());
        let is_inside = self.is_in_note || self.open_variations > 0;
        // Even inside a note, so that one unclosed brace costs one game.
        if let Some((name, value)) = tag(&line.text).filter(|_| follows_gap || !is_inside) {
            if self.moves.is_some()
                || self.tags.iter().any(|(_, known, _)| follows_gap && known == name)
            {
                self.close(clerk);
            }
            let before = line.text.chars().take_while(|&c| c != '"').count() + 1;
            let row = Row { source: Source::Annotated { before }, line: line.number };
            return self.tags.push((row, name.to_owned(), value));
        }
        if self.too_nested.is_some() {
            return;
        }
        let text = line.text.trim_start();
        if text.starts_with("1. ") && follows_gap && !is_inside && self.moves.is_some() {
            self.close(clerk);
        }
        let is_comment = !is_inside && text.starts_with(['#', '%', ';']);
        clerk.comments += usize::from(is_comment);
        let is_blank = is_comment || (!is_inside && text.starts_with("```"));
        let is_decoration = is_rule(text) && !text.starts_with('{') && text.trim_end() != "*";
        if self.moves.is_none() && (is_blank || is_decoration) {
            return;
        }
        let text = if is_blank { "" } else { &line.text };
        let (_, moves) = self.moves.get_or_insert_with(|| (line.number, String::new()));
        moves.extend([text, if line.is_cut { "" } else { "\n" }]);
        self.follow_brackets(text, line.number);
        let last_word = text.split_whitespace().next_back();
        if !self.is_in_note && self.open_variations == 0 && last_word.and_then(score).is_some() {
            self.close(clerk);
        }
    }

    pub(super) fn close(&mut self, clerk: &mut Clerk) {
        let Self { tags, moves, too_nested, .. } = std::mem::take(self);
        let first_lines =
            tags.iter().map(|tag| tag.0.line).chain(moves.as_ref().map(|moves| moves.0));
        let Some(line) = first_lines.min() else { return };
        let row = |line| Row { source: Source::Annotated { before: 0 }, line };
        let names = tags.iter().map(|(_, name, _)| &**name).chain(["moves"]).enumerate();
        let columns = Columns::of(names, Some(tags.len()), &clerk.options);
        let fields = (columns.all.iter().zip(&tags))
            .map(|(column, (row, _, text))| Field {
                column: column.clone(),
                row: row.clone(),
                text: text.trim().to_owned(),
            })
            // PGN's way to leave a tag out.
            .filter(|field| !field.text.chars().all(|c| matches!(c, '?' | '.')));
        let moves = moves.filter(|_| too_nested.is_none()).map(|(line, text)| {
            let column = Column::new(tags.len(), "moves", Some(Role::Moves)).into();
            Field { column, row: row(line), text }
        });
        let mut entry = Entry::of_row(row(line), fields.chain(moves).collect());
        entry.fault = too_nested.or(columns.check().err().map(|doubt| row(line).fault(doubt)));
        clerk.file(entry);
    }

    fn follow_brackets(&mut self, text: &str, line: usize) {
        let mut bytes = text.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match (byte, self.is_in_note) {
                (b'\\', true) => drop(bytes.next()),
                (b'{' | b'}', _) => self.is_in_note = byte == b'{',
                (b'(', false) if self.open_variations == MOST_NESTED => {
                    let place = Place::among(line, text, at..at + 1).with_column(0);
                    self.too_nested = Some(place.fault(too_nested()));
                    return;
                }
                (b'(', false) => self.open_variations += 1,
                (b')', false) => self.open_variations = self.open_variations.saturating_sub(1),
                _ => {}
            }
        }
    }
}
