//! Finds the games in a JSON value. An object is a row, and its keys are the columns.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::shape::{Flattened, is_list_of_games, is_moves, is_moves_key};
use super::value::Value;
use crate::ReadError;
use crate::diagnostic::{listed, quoted};
use crate::pegs::entry::{Clerk, Column, Columns, Entry, Field, Gatherer, Row, Shape, Source};
use crate::pegs::role::key;
use crate::pegs::{Options, Role};

/// What an object hands down to the games inside it is copied to each, so it is bounded.
const MOST_HANDED_DOWN: usize = 40;
const MOST_HANDED_BYTES: usize = 1000;
const MOST_KEYS_NAMED: usize = 100;

#[derive(Default)]
pub(super) struct Walk {
    /// For values that stand one after the other, as the items of a list do.
    top: Gatherer,
    keys: BTreeSet<String>,
    /// The names in the options that have been met.
    met: BTreeSet<String>,
    line: usize,
}

impl Walk {
    pub(super) fn top(
        &mut self,
        value: &Value,
        line: usize,
        clerk: &mut Clerk,
    ) -> Result<(), ReadError> {
        self.line = line;
        self.meet(value, &clerk.options);
        let mut rows = std::mem::take(&mut self.top);
        let walked = self.item(value, "", &mut rows, clerk);
        self.top = rows;
        walked
    }

    pub(super) fn file_broken(&mut self, entry: Entry, clerk: &mut Clerk) {
        match entry.fault {
            Some(fault) if self.top.is_open() => self.top.fail(fault),
            _ => clerk.file(entry),
        }
    }

    /// `read` is how the reading ended.
    pub(super) fn finish(
        mut self,
        clerk: &mut Clerk,
        read: Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.top.close(clerk);
        read?;
        let mut told = clerk.options.columns.iter().map(|(_, name)| name);
        let cause = match told.find(|name| !name.is_empty() && !self.met.contains(&key(name))) {
            Some(name) => format!("no key is named {}", quoted(name)),
            None if clerk.filed() == 0 && !self.keys.is_empty() => {
                "no name says which key holds the moves, or x and y".into()
            }
            None => return Ok(()),
        };
        Err(ReadError::UnclearColumns(format!("{cause}; the keys are {}", listed(&self.keys))))
    }

    /// A value that stands by itself or in a list. `rows` is shared with its neighbours.
    fn item(
        &mut self,
        value: &Value,
        path: &str,
        rows: &mut Gatherer,
        clerk: &mut Clerk,
    ) -> Result<(), ReadError> {
        match value {
            Value::Object(entries) => self.object(entries, path, rows, clerk),
            Value::List(items) if value.has_objects() || is_list_of_games(items) => {
                rows.close(clerk);
                self.list(items, path, rows.common.clone(), clerk)
            }
            _ => {
                let row = self.row(path);
                let column = Column::new(0, "moves", Some(Role::Moves)).into();
                let field = Field {
                    column,
                    row: Row { source: Source::Lines, ..row.clone() },
                    text: value.text(),
                };
                self.file(Entry::of_row(row, vec![field]), rows, clerk);
                Ok(())
            }
        }
    }

    fn list(
        &mut self,
        items: &[Value],
        path: &str,
        common: Vec<Field>,
        clerk: &mut Clerk,
    ) -> Result<(), ReadError> {
        let mut rows = Gatherer::default();
        rows.common = common;
        for (index, item) in items.iter().enumerate() {
            let path = format!("{path}[{index}]");
            if item.is_scalar() && rows.is_open() {
                rows.fail(self.row(&path).fault("this is no move like those beside it"));
            } else {
                self.item(item, &path, &mut rows, clerk)?;
            }
        }
        rows.close(clerk);
        Ok(())
    }

    fn object(
        &mut self,
        entries: &[(Box<str>, Value)],
        path: &str,
        rows: &mut Gatherer,
        clerk: &mut Clerk,
    ) -> Result<(), ReadError> {
        let Flattened { cells, moves, parts } = Flattened::of(entries, &clerk.options);
        let names = cells.iter().map(|(name, _)| &**name).enumerate();
        let columns = Columns::of(names, moves, &clerk.options);
        columns.check()?;
        columns.remarks.iter().for_each(|remark| clerk.remark(remark.clone()));
        let row = self.row(path);
        let field = |(column, (_, value)): (&Arc<Column>, &(_, &Value))| Field {
            column: column.clone(),
            row: row.clone(),
            text: value.text(),
        };
        let is_said = |field: &Field| {
            !field.text.is_empty()
                || field.role().is_some_and(|it| it == Role::Moves || it.is_of_board())
        };
        let fields: Vec<_> = columns.all.iter().zip(&cells).map(field).filter(is_said).collect();

        match columns.shape {
            _ if !parts.is_empty() => {
                rows.close(clerk);
                let is_one_game = match parts[..] {
                    [(_, Value::Object(inner))] => {
                        inner.iter().any(|(name, value)| is_moves(name, value, &clerk.options))
                    }
                    [(name, _)] => is_moves_key(name, &clerk.options),
                    _ => false,
                };
                let common = handed_down(fields, &rows.common, is_one_game);
                for (name, part) in parts {
                    let path = format!("{path}{}{name}", if path.is_empty() { "" } else { "." });
                    let mut inner = Gatherer::default();
                    inner.common = common.clone();
                    match part {
                        Value::List(items) if key(name) == "games" => {
                            self.list(items, &path, inner.common, clerk)?
                        }
                        _ => {
                            self.item(part, &path, &mut inner, clerk)?;
                            inner.close(clerk);
                        }
                    }
                }
            }
            Some(Shape::RowAGame) => self.file(Entry::of_row(row, fields), rows, clerk),
            Some(Shape::RowAMove) => rows.add(row, fields, clerk),
            None if rows.is_open() => rows.add(row, fields, clerk),
            None if clerk.filed() > 0
                && !fields.iter().any(|it| it.role().is_some_and(Role::is_of_board)) =>
            {
                self.file(Entry::of_row(row, fields), rows, clerk);
            }
            // A heading, such as the first of JSON Lines may be.
            None => {
                clerk.comments += 1;
                if fields.iter().any(|field| field.is(Role::Game)) {
                    clerk.remark(format!("line {}: an object with no moves is no game", self.line));
                }
                rows.common = handed_down(fields, &rows.common, false);
            }
        }
        Ok(())
    }

    fn file(&self, mut entry: Entry, rows: &mut Gatherer, clerk: &mut Clerk) {
        rows.close(clerk);
        entry.inherit(&rows.common);
        clerk.file(entry);
    }

    /// Notes the keys, to name them in a refusal.
    fn meet(&mut self, value: &Value, options: &Options) {
        match value {
            Value::List(items) => items.iter().for_each(|item| self.meet(item, options)),
            Value::Object(entries) => {
                for (name, value) in entries {
                    if self.keys.len() < MOST_KEYS_NAMED && !self.keys.contains(&**name) {
                        self.keys.insert(name.to_string());
                    }
                    let told = options.columns.iter().map(|(_, told)| key(told));
                    self.met.extend(told.filter(|told| *told == key(name)));
                    self.meet(value, options);
                }
            }
            _ => {}
        }
    }

    fn row(&self, path: &str) -> Row {
        Row { source: Source::Json(path.into()), line: self.line }
    }
}

/// What an object says, followed by what was handed down to it. Only one game can have its id,
/// title and result.
fn handed_down(mut fields: Vec<Field>, older: &[Field], is_one_game: bool) -> Vec<Field> {
    let is_shared = |role: Role| {
        role.is_of_board() || matches!(role, Role::Black | Role::White | Role::Date | Role::First)
    };
    if !is_one_game {
        fields.retain(|field| {
            field.role().is_none_or(is_shared) && field.text.len() <= MOST_HANDED_BYTES
        });
    }
    fields
        .retain(|field| field.role().is_none_or(|role| !role.is_of_move() && role != Role::Moves));
    let row = Row { source: Source::Lines, line: 0 };
    let mut all = Entry::of_row(row, fields);
    all.inherit(older);
    if all.facts.len() > MOST_HANDED_DOWN {
        all.facts.sort_by_key(|field| field.role().is_none());
        all.facts.truncate(MOST_HANDED_DOWN);
    }
    all.facts
}
