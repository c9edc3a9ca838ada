//! The columns of a table, with their roles.

use std::sync::Arc;

use pegline_rules::pegs::Colour;

use super::field::Column;
use super::roles::{Candidate, ColumnRoles, Shape, is_same_name};
use crate::ReadError;
use crate::diagnostic::{listed, quoted};
use crate::pegs::{Options, Role};

pub(in crate::pegs) struct Columns {
    /// By rising index.
    pub(in crate::pegs) all: Vec<Arc<Column>>,
    /// `None` if no column holds moves.
    pub(in crate::pegs) shape: Option<Shape>,
    /// Why the names alone cannot be trusted.
    doubt: Option<String>,
    /// What the reader should be told of the choices made.
    pub(in crate::pegs) remarks: Vec<String>,
}

impl Columns {
    /// `moves` is the index of a column that is known to hold the moves.
    pub(in crate::pegs) fn of<'a>(
        names: impl IntoIterator<Item = (usize, &'a str)>,
        moves: Option<usize>,
        options: &Options,
    ) -> Self {
        let (roles, shape) = ColumnRoles::of(names, moves, options);
        let column = |it: &Candidate| {
            let side = it.slot.filter(|_| shape == Some(Shape::RowAMove)).map(|it| Colour::ALL[it]);
            Column { slot: it.slot.unwrap_or(0), side, ..Column::new(it.index, it.name, it.role) }
                .into()
        };
        let ColumnRoles { candidates, doubt, remarks } = roles;
        Self { all: candidates.iter().map(column).collect(), shape, doubt, remarks }
    }

    pub(in crate::pegs) fn find(&self, role: Role) -> Option<&Arc<Column>> {
        self.all.iter().find(|column| column.role == Some(role))
    }

    pub(in crate::pegs) fn at(&self, index: usize) -> Option<&Arc<Column>> {
        self.all.binary_search_by_key(&index, |column| column.index).ok().map(|at| &self.all[at])
    }

    /// How many have a role.
    pub(in crate::pegs) fn known(&self) -> usize {
        self.all.iter().filter(|column| column.role.is_some()).count()
    }

    /// Fails if two columns claim to hold the same thing.
    pub(in crate::pegs) fn check(&self) -> Result<(), ReadError> {
        self.doubt.clone().map_or(Ok(()), |doubt| Err(ReadError::UnclearColumns(doubt)))
    }

    /// Fails if a name in the options is not there, as a slip would leave its column unused.
    pub(in crate::pegs) fn check_names(&self, options: &Options) -> Result<(), ReadError> {
        let is_there = |name| self.all.iter().any(|column| is_same_name(&column.name, name));
        match options.columns.iter().find(|(_, name)| !name.is_empty() && !is_there(name)) {
            Some((_, name)) => Err(self.unclear(&format!("no column is named {}", quoted(name)))),
            None => Ok(()),
        }
    }

    /// For a header that names no moves.
    pub(in crate::pegs) fn lacking_moves(&self, options: &Options) -> ReadError {
        let lack = || self.unclear("no name says which column holds the moves, or x and y");
        self.check_names(options).err().unwrap_or_else(lack)
    }

    fn unclear(&self, cause: &str) -> ReadError {
        let names = listed(self.all.iter().map(|column| &column.name));
        ReadError::UnclearColumns(format!("{cause}; the columns are {names}"))
    }
}
