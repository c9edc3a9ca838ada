use std::ops::Range;
use std::sync::Arc;

use pegline_rules::pegs::Colour;

use crate::diagnostic::{Place, quoted};
use crate::pegs::Role;
use crate::pegs::details::Tag;
use crate::pegs::house_rules::appended_rules;
use crate::{Diagnostic, printable};

/// What a row is part of, which decides how a place in it is named.
#[derive(Clone)]
pub(in crate::pegs) enum Source {
    Lines,
    /// A `.pegs` file, with so many characters before the field in its line.
    Annotated {
        before: usize,
    },
    Table,
    Sheet(Arc<str>),
    /// The way to an object, as `games[2]`.
    Json(Arc<str>),
}

#[derive(Clone)]
pub(in crate::pegs) struct Row {
    pub(in crate::pegs) source: Source,
    pub(in crate::pegs) line: usize,
}

#[derive(Clone)]
pub(in crate::pegs) struct Column {
    pub(in crate::pegs) name: Arc<str>,
    /// From 0.
    pub(in crate::pegs) index: usize,
    pub(in crate::pegs) role: Option<Role>,
    /// Which move of its row it belongs to, if a row has several.
    pub(in crate::pegs) slot: usize,
    /// Whose moves it holds, on a scoresheet.
    pub(in crate::pegs) side: Option<Colour>,
}

/// A value under a name.
#[derive(Clone)]
pub(in crate::pegs) struct Field {
    pub(in crate::pegs) column: Arc<Column>,
    pub(in crate::pegs) row: Row,
    pub(in crate::pegs) text: String,
}

/// What is said of many games at once.
#[derive(Clone, Default)]
pub(in crate::pegs) struct Common {
    pub(in crate::pegs) facts: Vec<Field>,
    /// What has no role is not copied to each game, so there may be any amount of it.
    pub(in crate::pegs) tags: Option<Arc<[Tag]>>,
}

/// A game as its log has it, not yet played.
pub(in crate::pegs) struct Entry {
    pub(in crate::pegs) start: Row,
    /// What is said of the whole game.
    pub(in crate::pegs) facts: Vec<Field>,
    pub(in crate::pegs) shared_tags: Option<Arc<[Tag]>>,
    /// What is said of each move, unless one fact holds them all.
    pub(in crate::pegs) turns: Vec<Turn>,
    pub(in crate::pegs) fault: Option<Diagnostic>,
}

pub(in crate::pegs) struct Turn {
    pub(super) row: Row,
    pub(super) fields: Vec<Field>,
}

impl Row {
    pub(in crate::pegs) fn fault(&self, cause: impl ToString) -> Diagnostic {
        let line = self.line;
        let cell = match &self.source {
            Source::Sheet(sheet) => Some(format!("sheet {}, row {line}", quoted(sheet))),
            Source::Json(path) if !path.is_empty() => Some(format!("line {line}, `{path}`")),
            _ => None,
        };
        Place::new(line, "", 0..0).in_cell(cell).fault(cause)
    }
}

impl Column {
    pub(in crate::pegs) fn new(index: usize, name: &str, role: Option<Role>) -> Self {
        let name = match name {
            "" => format!("column {}", letters(index)),
            _ => printable(name),
        };
        Self { name: name.into(), index, role, slot: 0, side: None }
    }
}

impl Field {
    pub(in crate::pegs) fn role(&self) -> Option<Role> {
        self.column.role
    }

    pub(in crate::pegs) fn is(&self, role: Role) -> bool {
        self.role() == Some(role)
    }

    pub(super) fn is_board_with_rules(&self) -> bool {
        self.role().is_some_and(Role::is_of_board) && appended_rules(&self.text).is_some()
    }

    pub(super) fn with_role(&self, role: Option<Role>, text: String) -> Self {
        Self {
            column: Column { role, ..(*self.column).clone() }.into(),
            row: self.row.clone(),
            text,
        }
    }

    pub(in crate::pegs) fn whole(&self) -> Place {
        self.place(0..self.text.len())
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        match self.row.source {
            Source::Lines => Place::among(self.row.line, &self.text, span),
            Source::Annotated { before } => {
                Place::among(self.row.line, &self.text, span).with_column(before)
            }
            _ => self.showing(&self.text, span),
        }
    }

    /// This field's place, with other text to show for it.
    pub(super) fn showing(&self, text: &str, span: Range<usize>) -> Place {
        let (Column { name, index, .. }, line) = (&*self.column, self.row.line);
        let cell = match &self.row.source {
            Source::Lines | Source::Annotated { .. } => None,
            Source::Table => Some(format!("line {line}, column {}", quoted(name))),
            Source::Sheet(sheet) => {
                Some(format!("sheet {}, cell {}{line}", quoted(sheet), letters(*index)))
            }
            Source::Json(path) => {
                let dot = if path.is_empty() { "" } else { "." };
                Some(format!("line {line}, `{path}{dot}{name}`"))
            }
        };
        Place::new(line, text, span).in_cell(cell)
    }
}

impl Entry {
    /// A game that is all in one row.
    pub(in crate::pegs) fn of_row(start: Row, fields: Vec<Field>) -> Self {
        let (moves, facts) =
            fields.into_iter().partition(|field| field.role().is_some_and(Role::is_of_move));
        let turns = if Vec::is_empty(&moves) { Vec::new() } else { Turn::by_slot(&start, moves) };
        Self { turns, start, facts, shared_tags: None, fault: None }
    }

    pub(super) fn fact(&self, role: Role) -> Option<&Field> {
        self.facts.iter().find(|fact| fact.is(role) && !fact.text.is_empty())
    }

    /// Takes on what is said of many games at once, where it says nothing of its own.
    pub(in crate::pegs) fn inherit(&mut self, common: &[Field]) {
        let topic = |field: &Field| match field.role() {
            Some(role) if role.is_of_board() && role != Role::M => Ok(Role::Board),
            role => role.ok_or(field.column.name.clone()),
        };
        let own = self.facts.len();
        for field in common {
            let is_said = |own: &Field| !own.text.is_empty() && topic(own) == topic(field);
            if !self.facts[..own].iter().any(is_said) {
                self.facts.push(field.clone());
            } else if let Some(rules) =
                appended_rules(&field.text).filter(|_| field.is_board_with_rules())
            {
                // A mere size leaves the rules standing. Beside a whole name they are in doubt.
                let is_named = self.fact(Role::Board).or(self.fact(Role::Rules)).is_some();
                self.facts
                    .push(field.with_role((!is_named).then_some(Role::Rules), rules.to_string()));
            }
        }
    }
}

impl Turn {
    /// The moves of one row, up to the last that has a field.
    pub(super) fn by_slot(row: &Row, fields: Vec<Field>) -> Vec<Self> {
        let empty = || Self { row: row.clone(), fields: Vec::new() };
        let mut turns = vec![empty()];
        for field in fields {
            let slot = field.column.slot;
            turns.resize_with(turns.len().max(slot + 1), empty);
            turns[slot].fields.push(field);
        }
        turns
    }

    pub(super) fn get(&self, role: Role) -> Option<&Field> {
        self.fields.iter().find(|field| field.is(role))
    }

    pub(super) fn has_move(&self) -> bool {
        [Role::X, Role::Y, Role::Peg].into_iter().any(|role| self.get(role).is_some())
    }
}

/// A spreadsheet's name for a column.
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
