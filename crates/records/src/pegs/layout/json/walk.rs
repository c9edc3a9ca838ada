//! Finds the games in a JSON value. An object is a row, and its keys are the columns.

use std::collections::BTreeSet;
use std::sync::Arc;

use pegline_rules::pegs::Params;

use super::value::Value;
use crate::ReadError;
use crate::diagnostic::{listed, quoted};
use crate::pegs::entry::{
    Clerk, Column, Columns, Entry, Field, Gatherer, Row, Shape, Source, role_of,
};
use crate::pegs::role::key;
use crate::pegs::typed::evident_notation;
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

/// An object's keys and values, with those of the objects in it that hold no game.
struct Flattened<'a> {
    cells: Vec<(String, &'a Value)>,
    /// The cell with the moves, if they are a list or text.
    moves: Option<usize>,
    /// The values with games or rows of their own.
    parts: Vec<(&'a str, &'a Value)>,
}

impl Walk {
    pub(super) fn top(
        &mut self,
        value: &Value,
        line: usize,
        clerk: &mut Clerk,
    ) -> Result<(), ReadError> {
        self.line = line;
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
                "no key says that it holds the moves".into()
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
        for name in cells.iter().map(|(name, _)| &**name).chain(parts.iter().map(|&(name, _)| name))
        {
            self.meet(name, &clerk.options);
        }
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
                let is_one_game =
                    matches!(parts[..], [(name, _)] if is_moves_key(name, &clerk.options));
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

    fn meet(&mut self, name: &str, options: &Options) {
        if self.keys.len() < MOST_KEYS_NAMED && !self.keys.contains(name) {
            self.keys.insert(name.to_owned());
        }
        let told = options.columns.iter().map(|(_, told)| key(told));
        self.met.extend(told.filter(|told| *told == key(name)));
    }

    fn row(&self, path: &str) -> Row {
        Row { source: Source::Json(path.into()), line: self.line }
    }
}

impl<'a> Flattened<'a> {
    fn of(entries: &'a [(Box<str>, Value)], options: &Options) -> Self {
        let mut flat = Self { cells: Vec::new(), moves: None, parts: Vec::new() };
        let holds_moves = |(name, value): &&(Box<str>, Value)| is_moves(name, value, options);
        let vagueness = |(name, _): &&(Box<str>, Value)| {
            Role::usual(&key(name)).map(|it| (it.0 == Role::Count, it.1))
        };
        let moves = entries.iter().filter(holds_moves).min_by_key(vagueness);
        for entry @ (name, value) in entries {
            let is_chosen = moves.is_some_and(|moves| std::ptr::eq(moves, entry));
            match value {
                _ if is_chosen && value.has_objects() => flat.parts.push((name, value)),
                _ if moves.is_none() && holds_game(name, value, options) => {
                    flat.parts.push((name, value))
                }
                _ if is_chosen => {
                    flat.moves = Some(flat.cells.len());
                    flat.cells.push((name.to_string(), value));
                }
                Value::Object(inner) => flat.add_inner(name, inner, options),
                // A picture of the board, or the cells of the winning row.
                Value::List(items) if items.len() > 3 || !items.iter().all(Value::is_scalar) => {
                    if !value.has_objects()
                        && role_of(name, options).is_none_or(|it| it == Role::Moves)
                    {
                        flat.cells.push((name.to_string(), value));
                    }
                }
                // A count.
                Value::Number(_) if role_of(name, options) == Some(Role::Moves) => {
                    flat.cells.push(("move count".to_owned(), value));
                }
                _ => flat.cells.push((name.to_string(), value)),
            }
        }
        flat
    }

    /// `"rules": {"size": 5}` says `size`, and `"black": {"name": "Ann"}` says `black name`.
    fn add_inner(&mut self, outer: &str, inner: &'a [(Box<str>, Value)], options: &Options) {
        let outer_role = role_of(outer, options);
        for (name, value) in inner {
            let keeps_name = role_of(name, options).is_some_and(|role| match outer_role {
                Some(Role::Black | Role::White) => false,
                Some(Role::Move | Role::Peg) => true,
                _ => !role.is_of_move() && role != Role::Moves,
            });
            match value {
                Value::Object(deeper) => self.add_inner(name, deeper, options),
                _ if value.has_objects() => {}
                _ if keeps_name => self.cells.push((name.to_string(), value)),
                _ => self.cells.push((format!("{outer} {name}"), value)),
            }
        }
    }
}

fn is_moves_key(name: &str, options: &Options) -> bool {
    matches!(role_of(name, options), Some(Role::Moves | Role::Count))
}

fn is_moves(name: &str, value: &Value, options: &Options) -> bool {
    match value {
        Value::List(_) => is_moves_key(name, options),
        Value::Text(_) | Value::Null => role_of(name, options) == Some(Role::Moves),
        _ => false,
    }
}

/// Whether there is a game, or the moves of one, anywhere in a value under this name.
fn holds_game(name: &str, value: &Value, options: &Options) -> bool {
    match value {
        Value::List(items) if value.has_objects() => items.iter().any(|item| match item {
            Value::Object(entries) if is_move(entries, options) => true,
            _ => holds_game("", item, options),
        }),
        Value::List(_) => key(name).starts_with("game"),
        Value::Object(entries) => entries.iter().any(|(name, value)| {
            is_moves(name, value, options) || holds_game(name, value, options)
        }),
        _ => false,
    }
}

fn is_move(entries: &[(Box<str>, Value)], options: &Options) -> bool {
    let names = entries.iter().map(|(name, _)| &**name).enumerate();
    Columns::of(names, None, options).shape == Some(Shape::RowAMove)
}

/// Whether a list with no objects is several games, and not the moves of one.
fn is_list_of_games(items: &[Value]) -> bool {
    let is_move = |item: &&Value| match item {
        Value::List(numbers) => {
            let is_small = |it: &Value| {
                it.is_scalar()
                    && it.text().parse().is_ok_and(|at: f64| at <= Params::MAX_SIDE as f64)
            };
            matches!(numbers.len(), 2 | 3) && numbers.iter().all(is_small)
        }
        Value::Text(text) => {
            text.len() <= 2
                || (text.len() <= 9
                    && evident_notation(text, true).is_some()
                    && !text.trim().contains(' '))
                || text.starts_with('(')
        }
        _ => true,
    };
    2 * items.iter().filter(is_move).count() <= items.len() && !items.is_empty()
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
