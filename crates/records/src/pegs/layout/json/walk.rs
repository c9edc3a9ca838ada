//! Finds the games in a JSON value, a step at a time. An object is a row, and its keys are the columns.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::shape::{Flattened, is_list_of_games, is_moves, is_moves_key};
use super::value::{Member, Type, Value};
use crate::diagnostic::{listed, quoted};
use crate::pegs::entry::{
    Collector, Column, Columns, Common, Entry, Field, Gatherer, Row, Shape, Source, remark_on_rules,
};
use crate::pegs::house_rules::listed_rules;
use crate::pegs::role::key;
use crate::pegs::{Options, Role};
use crate::{Diagnostic, ReadError, printable};
use pegline_rules::pegs::Rules;

const MOST_KEYS_NAMED: usize = 100;

#[derive(Default)]
pub(super) struct Walk {
    /// For values that stand one after the other, as the items of a list do.
    top: Gatherer,
    /// The lists and objects that are being walked, outermost first.
    open: Vec<Container>,
    keys: BTreeSet<String>,
    /// The names in the options that have been met.
    met: BTreeSet<String>,
    line: usize,
}

struct Container {
    path: String,
    rows: Gatherer,
    rest: Rest,
}

/// Places in the text.
enum Rest {
    Items { at: usize, index: usize },
    Parts(std::vec::IntoIter<(Box<str>, usize)>),
}

impl Walk {
    /// Starts on a value of `json` that is inside no other.
    pub(super) fn begin(
        &mut self,
        json: &str,
        value: Value,
        line: usize,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        self.line = line;
        if collector.filed() == 0 || self.unmet(&collector.options).is_some() {
            self.meet(value, &collector.options);
        }
        self.visit(json, value, String::new(), collector)
    }

    pub(super) fn is_inside(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn step(&mut self, json: &str, collector: &mut Collector) -> Result<(), ReadError> {
        let Some(Container { path, rows, rest }) = self.open.last_mut() else { return Ok(()) };
        let next = match rest {
            Rest::Items { at, index } => {
                *index += 1;
                Value::next_in(json, at)
                    .map(|item| (item, format!("{path}[{}]", *index - 1), false))
            }
            Rest::Parts(parts) => parts.next().and_then(|(name, mut at)| {
                rows.close(collector);
                let path = format!("{path}{}{name}", if path.is_empty() { "" } else { "." });
                Some((Value::next_in(json, &mut at)?, path, key(&name) == "games"))
            }),
        };
        match next {
            Some((list, path, true)) if list.kind() == Type::List => {
                self.enter_list(json, list, path, collector)
            }
            Some((item, path, _)) if item.is_scalar() && rows.is_open() => {
                let fault = self.row(&path).fault("this is no move like those beside it");
                self.rows().fail(fault);
            }
            Some((value, path, _)) => return self.visit(json, value, path, collector),
            None => self.open.pop().iter_mut().for_each(|done| done.rows.close(collector)),
        }
        Ok(())
    }

    /// For a line of JSON Lines that does not parse.
    pub(super) fn add_broken(&mut self, row: Row, fault: Diagnostic, collector: &mut Collector) {
        if self.top.is_open() {
            return self.top.fail(fault);
        }
        self.top
            .add_game(Entry { fault: Some(fault), ..Entry::of_row(row, Vec::new()) }, collector);
    }

    pub(super) fn finish(mut self, collector: &mut Collector) -> Result<(), ReadError> {
        self.top.close(collector);
        let cause = match self.unmet(&collector.options) {
            Some(name) => format!("no key is named {}", quoted(name)),
            None if collector.filed() == 0 && !self.keys.is_empty() => {
                "no name says which key holds the moves, or x and y".into()
            }
            None => return Ok(()),
        };
        Err(ReadError::UnclearColumns(format!("{cause}; the keys are {}", listed(&self.keys))))
    }

    /// Those of the innermost container.
    fn rows(&mut self) -> &mut Gatherer {
        self.open.last_mut().map_or(&mut self.top, |container| &mut container.rows)
    }

    fn visit(
        &mut self,
        json: &str,
        value: Value,
        path: String,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        match value.kind() {
            Type::Object => return self.visit_object(json, value, path, collector),
            Type::List if value.has_objects() || is_list_of_games(value) => {
                self.enter_list(json, value, path, collector);
            }
            _ => {
                let column = Column::new(0, "moves", Some(Role::Moves)).into();
                let row = Row { source: Source::Lines, line: self.line };
                let entry =
                    Entry::of_row(self.row(&path), vec![Field { column, row, text: value.text() }]);
                self.rows().add_game(entry, collector);
            }
        }
        Ok(())
    }

    fn enter_list(&mut self, json: &str, list: Value, path: String, collector: &mut Collector) {
        self.rows().close(collector);
        let rows = Gatherer::sharing(self.rows().common.clone());
        self.open.push(Container {
            path,
            rows,
            rest: Rest::Items { at: list.start_in(json) + 1, index: 0 },
        });
    }

    fn visit_object(
        &mut self,
        json: &str,
        object: Value,
        path: String,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        let Flattened { cells, moves, parts } = Flattened::of(object, &collector.options)?;
        let names = cells.iter().map(|(name, _)| &**name).enumerate();
        let columns = Columns::of(names, moves, &collector.options);
        columns.check()?;
        columns.remarks.iter().for_each(|remark| collector.remark(remark.clone()));
        let row = self.row(&path);
        let field = |(column, (_, value)): (&Arc<Column>, &Member)| Field {
            column: column.clone(),
            row: row.clone(),
            text: value.text(),
        };
        let is_of_board = |field: &Field| field.role().is_some_and(Role::is_of_board);
        let is_said = |it: &Field| !it.text.is_empty() || it.is(Role::Moves) || is_of_board(it);
        let fields: Vec<_> = columns.all.iter().zip(&cells).map(field).filter(is_said).collect();

        let rows = self.rows();
        match columns.shape {
            _ if !parts.is_empty() => {
                rows.close(collector);
                let is_one_game = matches!(&parts[..], [(name, part)] if match part.kind() {
                    Type::Object => part.members().any(|member| is_moves(&member, &collector.options)),
                    _ => is_moves_key(name, &collector.options),
                });
                let rows =
                    Gatherer::sharing(handed_down(fields, &rows.common, is_one_game, collector));
                let parts =
                    parts.into_iter().map(|(name, part)| (name.into(), part.start_in(json)));
                self.open.push(Container {
                    path,
                    rows,
                    rest: Rest::Parts(Vec::from_iter(parts).into_iter()),
                });
            }
            Some(Shape::RowAGame) => rows.add_game(Entry::of_row(row, fields), collector),
            Some(Shape::RowAMove) => rows.add(row, fields, collector),
            None if rows.is_open() => rows.add(row, fields, collector),
            None if collector.filed() > 0 && !fields.iter().any(is_of_board) => {
                rows.add_game(Entry::of_row(row, fields), collector);
            }
            // A heading, such as the first of JSON Lines may be.
            None => {
                collector.comments += 1;
                if fields.iter().any(|field| field.is(Role::Game)) {
                    collector
                        .remark(format!("line {}: an object with no moves is no game", row.line));
                }
                rows.common = handed_down(fields, &rows.common, false, collector);
            }
        }
        Ok(())
    }

    /// A name in the options that no key has had.
    fn unmet<'a>(&self, options: &'a Options) -> Option<&'a String> {
        let mut told = options.columns.iter().map(|(_, name)| name);
        told.find(|name| !name.is_empty() && !self.met.contains(&key(name)))
    }

    /// Notes the keys, to name them in a refusal.
    fn meet(&mut self, value: Value, options: &Options) {
        value.items().filter(|item| item.has_objects()).for_each(|item| self.meet(item, options));
        for (name, value) in value.members() {
            let told = options.columns.iter().map(|(_, told)| key(told));
            self.met.extend(told.filter(|told| *told == key(&name)));
            if self.keys.len() < MOST_KEYS_NAMED && !self.keys.contains(&*name) {
                self.keys.insert(name.into_owned());
            }
            self.meet(value, options);
        }
    }

    fn row(&self, path: &str) -> Row {
        Row { source: Source::Json(path.into()), line: self.line }
    }
}

/// What an object says, followed by what was handed down to it. Only one game can have its id,
/// title and result; for several, those are tags.
fn handed_down(
    fields: Vec<Field>,
    older: &Common,
    is_one_game: bool,
    collector: &mut Collector,
) -> Common {
    /// Far more than a name or a date takes.
    const MOST_COPIED_BYTES: usize = 1000;
    let is_fact = |field: &Field| match field.role() {
        Some(role) if role.is_of_move() || role == Role::Moves => false,
        _ if is_one_game => true,
        Some(Role::Black | Role::White | Role::Date | Role::First) => {
            field.text.len() <= MOST_COPIED_BYTES
        }
        Some(Role::Rules) => listed_rules(&field.text).is_some(),
        role => role.is_some_and(Role::is_of_board),
    };
    let (facts, others): (_, Vec<_>) = fields.into_iter().partition(is_fact);
    let mut all = Entry::of_row(Row { source: Source::Lines, line: 0 }, facts);
    all.inherit(&older.facts);

    let mut tags = Vec::new();
    for field in others.into_iter().filter(|field| !field.text.is_empty()) {
        remark_on_rules(&field, Rules::NONE).into_iter().for_each(|it| collector.remark(it));
        let Field { column, text, .. } = field;
        let name = column
            .role
            .filter(|&role| role != Role::Rules)
            .map_or(column.name.clone(), |_| format!("log {}", column.name).into());
        tags.push((name, printable(&text).into()));
    }
    let tags = (!tags.is_empty()).then(|| {
        let own = BTreeSet::from_iter(tags.iter().map(|(name, _)| name.clone()));
        let outer = older.tags.iter().flat_map(|tags| tags.iter());
        tags.into_iter().chain(outer.filter(|(name, _)| !own.contains(name)).cloned()).collect()
    });
    Common { facts: all.facts, tags: tags.or_else(|| older.tags.clone()) }
}
