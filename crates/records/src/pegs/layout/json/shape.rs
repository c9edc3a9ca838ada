//! What a JSON value is to a log: a cell, the moves of a game, or something with games in it.

use std::borrow::Cow;

use pegline_rules::pegs::Params;

use super::value::{Member, Type, Value};
use crate::ReadError;
use crate::pegs::entry::{Columns, Shape, role_of};
use crate::pegs::role::key;
use crate::pegs::typed::evident_notation;
use crate::pegs::{Options, Role};

/// Not counting those that hold games.
const MOST_KEYS: usize = 10_000;

/// An object's keys and values, with those of the objects in it that hold no game.
#[derive(Default)]
pub(super) struct Flattened<'a> {
    pub(super) cells: Vec<Member<'a>>,
    /// The cell with the moves, if they are a list or text.
    pub(super) moves: Option<usize>,
    /// The values with games or rows of their own.
    pub(super) parts: Vec<Member<'a>>,
}

impl<'a> Flattened<'a> {
    pub(super) fn of(object: Value<'a>, options: &Options) -> Result<Self, ReadError> {
        let mut flat = Self::default();
        let vagueness = |name: &str| Role::usual(&key(name)).map(|it| (it.0 == Role::Count, it.1));
        let moves = object.members().enumerate().filter(|(_, member)| is_moves(member, options));
        let moves = moves.min_by_key(|(_, (name, _))| vagueness(name)).map(|(index, _)| index);
        for (index, (name, value)) in object.members().enumerate() {
            let (is_chosen, role) = (moves == Some(index), role_of(&name, options));
            let only_item = value.items().next().filter(|_| value.items().nth(1).is_none());
            match value.kind() {
                _ if is_chosen && value.has_objects() => flat.parts.push((name, value)),
                _ if moves.is_none() && holds_game(&name, value, options) => {
                    flat.parts.push((name, value))
                }
                _ if is_chosen => {
                    flat.moves = Some(flat.cells.len());
                    flat.add(name, value)?;
                }
                Type::Object => flat.add_inner(&name, value, options)?,
                Type::List
                    if let Some(inner) = only_item.filter(|it| it.kind() == Type::Object) =>
                {
                    flat.add_inner(&name, inner, options)?;
                }
                // A picture of the board, or the cells of the winning row.
                Type::List
                    if role.is_some_and(|it| it != Role::Moves && it != Role::Rules)
                        && !is_short_list(value) =>
                {
                    flat.add(format!("{name} list").into(), value)?;
                }
                Type::Number if role == Some(Role::Moves) => {
                    flat.add("move count".into(), value)?
                }
                _ => flat.add(name, value)?,
            }
        }
        Ok(flat)
    }

    fn add(&mut self, name: Cow<'a, str>, value: Value<'a>) -> Result<(), ReadError> {
        self.cells.push((name, value));
        let refusal =
            || ReadError::TooLarge(format!("one of its objects has over {MOST_KEYS} keys"));
        (self.cells.len() <= MOST_KEYS).then_some(()).ok_or_else(refusal)
    }

    /// `"rules": {"size": 5}` says `size`, and `"black": {"name": "Ann"}` says `black name`.
    fn add_inner(
        &mut self,
        outer: &str,
        inner: Value<'a>,
        options: &Options,
    ) -> Result<(), ReadError> {
        let outer_role = role_of(outer, options);
        inner.members().try_for_each(|(name, value)| {
            let keeps_name = role_of(&name, options).is_some_and(|role| match outer_role {
                Some(Role::Black | Role::White) => false,
                Some(Role::Move | Role::Peg) => true,
                _ => !role.is_of_move() && role != Role::Moves,
            });
            match value.kind() {
                Type::Object => self.add_inner(&name, value, options),
                _ if keeps_name && !value.has_objects() => self.add(name, value),
                _ => self.add(format!("{outer} {name}").into(), value),
            }
        })
    }
}

fn is_short_list(list: Value) -> bool {
    list.items().enumerate().all(|(index, item)| index < 3 && item.is_scalar())
}

pub(super) fn is_moves_key(name: &str, options: &Options) -> bool {
    matches!(role_of(name, options), Some(Role::Moves | Role::Count))
}

pub(super) fn is_moves((name, value): &Member, options: &Options) -> bool {
    match value.kind() {
        Type::List => is_moves_key(name, options),
        Type::Text | Type::Null => role_of(name, options) == Some(Role::Moves),
        Type::Number | Type::Object => false,
    }
}

/// Whether there is a game, or the moves of one, anywhere in a value under this name.
fn holds_game(name: &str, value: Value, options: &Options) -> bool {
    match value.kind() {
        Type::List if value.has_objects() => {
            value.items().any(|item| is_move(item, options) || holds_game("", item, options))
        }
        Type::List => key(name).starts_with("game"),
        _ => value.members().any(|it| is_moves(&it, options) || holds_game(&it.0, it.1, options)),
    }
}

fn is_move(value: Value, options: &Options) -> bool {
    let names = Vec::from_iter(value.members().take(MOST_KEYS).map(|(name, _)| name));
    let names = names.iter().map(|name| &**name).enumerate();
    Columns::of(names, None, options).shape == Some(Shape::RowAMove)
}

/// Whether a list with no objects is several games, and not the moves of one.
pub(super) fn is_list_of_games(list: Value) -> bool {
    let is_small = |it: Value| it.text().parse().is_ok_and(|at: f64| at <= Params::MAX_SIDE as f64);
    let is_move = |item: Value| match item.kind() {
        Type::List => is_short_list(item) && item.items().count() > 1 && item.items().all(is_small),
        Type::Text => {
            let text = item.text();
            let is_word = text.len() <= 9 && !text.contains(' ');
            text.len() <= 2
                || text.starts_with('(')
                || is_word && evident_notation(&text, true, None).is_some()
        }
        _ => true,
    };
    let first = Vec::from_iter(list.items().take(Params::MAX_CELLS).map(is_move));
    2 * first.iter().filter(|&&is_move| is_move).count() <= first.len() && !first.is_empty()
}
