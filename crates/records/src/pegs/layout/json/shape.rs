//! What a JSON value is to a log: a cell, the moves of a game, or something with games in it.

use pegline_rules::pegs::Params;

use super::value::Value;
use crate::pegs::entry::{Columns, Shape, role_of};
use crate::pegs::role::key;
use crate::pegs::typed::evident_notation;
use crate::pegs::{Options, Role};

/// An object's keys and values, with those of the objects in it that hold no game.
pub(super) struct Flattened<'a> {
    pub(super) cells: Vec<(String, &'a Value)>,
    /// The cell with the moves, if they are a list or text.
    pub(super) moves: Option<usize>,
    /// The values with games or rows of their own.
    pub(super) parts: Vec<(&'a str, &'a Value)>,
}

impl<'a> Flattened<'a> {
    pub(super) fn of(entries: &'a [(Box<str>, Value)], options: &Options) -> Self {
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
                Value::List(items) if let [Value::Object(inner)] = &items[..] => {
                    flat.add_inner(name, inner, options)
                }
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

pub(super) fn is_moves_key(name: &str, options: &Options) -> bool {
    matches!(role_of(name, options), Some(Role::Moves | Role::Count))
}

pub(super) fn is_moves(name: &str, value: &Value, options: &Options) -> bool {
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
pub(super) fn is_list_of_games(items: &[Value]) -> bool {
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
