//! A row of a sheet, and what in it may not be as it looks.

use crate::Diagnostic;
use crate::pegs::entry::{Column, Columns, Field, Row, Shape};
use crate::pegs::layout::table::Cells;
use crate::pegs::{Notation, Options, Origin, Role};

/// What a formula with no stored value shows.
pub(super) const NO_VALUE: &str = "(formula)";
/// A spreadsheet keeps so many digits of a number.
const EXACT_DIGITS: usize = 15;

#[derive(Default)]
pub(super) struct SheetRow {
    /// From 1.
    pub(super) line: usize,
    pub(super) cells: Cells,
    /// What the cells that are merged with one above show.
    pub(super) merged: Cells,
    pub(super) comments: Cells,
    /// The columns whose cells hold numbers, and not text.
    pub(super) numbers: Vec<usize>,
}

impl SheetRow {
    /// Gives each merged cell its value, unless that would repeat a note or hide where a game ends.
    /// Merged moves are made again only in a row that says more than a note. Says whether the row
    /// is the rest of a game or a header that has been read.
    pub(super) fn fill_merged(&mut self, columns: &Columns) -> bool {
        let is_by_move = columns.shape == Some(Shape::RowAMove);
        let has = |cells: &Cells, is: &dyn Fn(Role) -> bool| {
            cells.iter().any(|(index, _)| columns.at(*index).and_then(|it| it.role).is_some_and(is))
        };
        let holds_moves = |role: Role| role == Role::Moves || role.is_of_move();
        let is_new =
            has(&self.cells, &|it| if is_by_move { it.is_of_move() } else { it != Role::Note });
        let is_header = self
            .merged
            .iter()
            .any(|(at, text)| columns.at(*at).is_some_and(|it| *it.name == **text));
        if has(&self.merged, &holds_moves) && (is_header || !is_new) {
            return is_header || !is_by_move;
        }
        let tells_games = || columns.find(Role::Game).or(columns.find(Role::Move)).is_some();
        for (index, text) in std::mem::take(&mut self.merged) {
            let is_repeated = columns.at(index).is_some_and(|column| match column.role {
                _ if *column.name == text => false,
                Some(role) if holds_moves(role) => true,
                role => !is_by_move || role != Some(Role::Note) && tells_games(),
            });
            if is_repeated && let Err(at) = self.cells.binary_search_by_key(&index, |cell| cell.0) {
                self.cells.insert(at, (index, text));
            }
        }
        false
    }

    /// The first cell that bears on a verdict and may have lost something. With no `columns`, all do.
    pub(super) fn fault(
        &self,
        row: &Row,
        columns: Option<&Columns>,
        options: &Options,
    ) -> Option<Diagnostic> {
        self.cells.iter().find_map(|(index, text)| {
            let is_hex_number = options.notation == Notation::Hex && self.numbers.contains(index);
            (is_hex_number || text == NO_VALUE).then_some(())?;
            let role = columns.map_or(Some(Role::Moves), |columns| columns.at(*index)?.role)?;
            let is_alone = columns.is_some() || self.cells.len() == 1 || text.len() > 1;
            let may_lack_digits = options.origin != Some(Origin::One) || text.len() > EXACT_DIGITS;
            let (cause, hint) = match role {
                Role::Moves if is_hex_number && is_alone && may_lack_digits => (
                    "these moves were kept as a number, which drops leading zeros and late digits",
                    "format the cell as text, and type them again",
                ),
                _ if is_hex_number => return None,
                _ if role.is_of_board()
                    || role.is_of_move()
                    || matches!(role, Role::Moves | Role::Rules)
                    || role == Role::Game
                        && columns.is_some_and(|it| it.shape != Some(Shape::RowAGame)) =>
                {
                    (
                        "this formula has no stored value",
                        "open the workbook in a spreadsheet, and save it again",
                    )
                }
                _ => return None,
            };
            let field = Field {
                column: Column::new(*index, "", None).into(),
                row: row.clone(),
                text: text.clone(),
            };
            Some(field.whole().fault(cause).with_hint(hint.to_owned()))
        })
    }
}
