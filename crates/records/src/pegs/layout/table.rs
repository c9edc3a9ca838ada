//! Rows of cells under a header, from text or from a sheet.

use std::sync::Arc;

use crate::diagnostic::quoted;
use crate::lexer::whole_number;
use crate::pegs::entry::{
    Collector, Column, Columns, Common, Entry, Field, Gatherer, Row, Shape, Source, role_of,
};
use crate::pegs::house_rules::{listed_rules, stated_rules};
use crate::pegs::{Options, Role};
use crate::titles::is_rule;
use crate::{Diagnostic, ReadError};

const MOST_NAME_BYTES: usize = 100;

/// The cells of a row that are not empty, each after its column's index.
pub(super) type Cells = Vec<(usize, String)>;

/// What a sheet knows of a row beside its cells.
#[derive(Default)]
pub(super) struct Beside {
    /// They become notes.
    pub(super) comments: Cells,
    pub(super) fault: Option<Diagnostic>,
}

pub(super) struct Table {
    source: Source,
    /// The line of the first header.
    start: usize,
    columns: Option<Columns>,
    /// Whether a row has been read under that header.
    has_rows: bool,
    follows_gap: bool,
    games: Gatherer,
}

/// The cell without its padding, unless that is all it has.
pub(super) fn cell(index: usize, text: &str) -> Option<(usize, String)> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}');
    let text = text.trim_matches(is_padding);
    (!text.is_empty()).then(|| (index, text.to_owned()))
}

/// The columns, if these are names and some name moves.
pub(super) fn header(cells: &[(usize, impl AsRef<str>)], options: &Options) -> Option<Columns> {
    let names = || cells.iter().map(|(index, name)| (*index, name.as_ref()));
    let columns = Columns::of(names(), None, options);
    let is_value = |it: &&Arc<Column>| it.role.is_none() && whole_number(&it.name).is_some();
    let values = columns.all.iter().filter(is_value).count();
    (columns.shape.is_some() && 2 * values < cells.len()).then_some(columns)
}

/// What a row such as `Size: 5`, or the two cells `Size` and `5`, says of all games.
pub(super) fn setting(
    row: Row,
    cells: &[(usize, impl AsRef<str>)],
    options: &Options,
) -> Option<Field> {
    let (index, name, value) = match cells {
        [(index, rules)] if rules.as_ref().starts_with('+') => {
            (*index, "rules", stated_rules(rules.as_ref()).map(|_| rules.as_ref())?)
        }
        [(index, both)] => both.as_ref().split_once([':', '=']).map(|(k, v)| (*index, k, v))?,
        [(_, name), (index, value)] => (*index, name.as_ref(), value.as_ref()),
        _ => return None,
    };
    let is_setting = |role: &Role| match role {
        Role::Rules if listed_rules(value).is_some() => true,
        Role::Black | Role::White | Role::Date | Role::Rules => role_of(value, options).is_none(),
        _ => role.is_of_board() && value.trim_start().starts_with(char::is_numeric),
    };
    let role = role_of(name, options).filter(is_setting)?;
    let column = Column::new(index, name.trim().trim_end_matches(':'), Some(role)).into();
    Some(Field { column, row, text: value.trim().to_owned() })
}

/// Each cell under its column's name.
pub(super) fn fields(columns: &Columns, row: &Row, cells: Cells) -> Vec<Field> {
    let field = |(index, text)| {
        let column =
            columns.at(index).cloned().unwrap_or_else(|| Column::new(index, "", None).into());
        Field { column, row: row.clone(), text }
    };
    cells.into_iter().map(field).collect()
}

pub(super) fn notes(row: &Row, comments: Cells) -> impl Iterator<Item = Field> {
    comments.into_iter().map(|(index, text)| Field {
        column: Column::new(index, "", Some(Role::Note)).into(),
        row: row.clone(),
        text,
    })
}

impl Table {
    /// `facts` are said of all the games.
    pub(super) fn new(source: Source, start: usize, facts: Vec<Field>) -> Self {
        let games = Gatherer::sharing(Common { facts, tags: None });
        Self { source, start, columns: None, has_rows: false, follows_gap: false, games }
    }

    /// Those of the latest header.
    pub(super) fn columns(&self) -> Option<&Columns> {
        self.columns.as_ref()
    }

    pub(super) fn is_above_header(&self, line: usize) -> bool {
        line < self.start
    }

    pub(super) fn read_gap(&mut self) {
        self.follows_gap = true;
    }

    /// A title, a comment or a setting.
    pub(super) fn read_remark(
        &mut self,
        line: usize,
        cells: &[(usize, impl AsRef<str>)],
        collector: &mut Collector,
    ) {
        match setting(self.row(line), cells, &collector.options) {
            Some(setting) => {
                self.games.close(collector);
                self.games.common.facts.retain(|older| older.role() != setting.role());
                self.games.common.facts.push(setting);
            }
            None => collector.comments += 1,
        }
    }

    pub(super) fn read(
        &mut self,
        line: usize,
        cells: Cells,
        mut beside: Beside,
        collector: &mut Collector,
    ) -> Result<(), ReadError> {
        if cells.iter().all(|(_, text)| is_rule(text)) {
            self.read_gap();
        } else if self.is_above_header(line) {
            self.read_remark(line, &cells, collector);
        } else if let Some(columns) = self.new_header(&cells, &collector.options) {
            // A header may be repeated on each page, even in the middle of a game.
            (self.columns, self.has_rows) = (Some(columns), false);
            self.read_gap();
        } else if let Some(columns) = self.columns.take() {
            if !std::mem::replace(&mut self.has_rows, true) {
                columns.check_names(&collector.options)?;
                columns.check()?;
                columns.remarks.iter().for_each(|remark| collector.remark(remark.clone()));
            }
            self.read_row(&columns, self.row(line), cells, std::mem::take(&mut beside), collector);
            (self.columns, self.follows_gap) = (Some(columns), false);
        }
        collector.comments += beside.comments.len();
        Ok(())
    }

    /// Makes the game whose rows are being read invalid.
    pub(super) fn fail(&mut self, fault: Diagnostic) {
        self.games.fail(fault);
    }

    pub(super) fn finish(mut self, collector: &mut Collector) {
        self.games.close(collector);
    }

    fn row(&self, line: usize) -> Row {
        Row { source: self.source.clone(), line }
    }

    fn new_header(&self, cells: &Cells, options: &Options) -> Option<Columns> {
        let Some(old) = &self.columns else { return header(cells, options) };
        let is_same = cells.iter().map(|(_, name)| &**name).eq(old.all.iter().map(|it| &*it.name));
        let is_name =
            |text: &str| text.len() <= MOST_NAME_BYTES && !text.starts_with(char::is_numeric);
        let could_be = is_same || cells.iter().all(|(_, text)| is_name(text));
        could_be.then(|| header(cells, options))?.filter(|new| is_same || new.known() > 1)
    }

    fn read_row(
        &mut self,
        columns: &Columns,
        row: Row,
        mut cells: Cells,
        beside: Beside,
        collector: &mut Collector,
    ) {
        let fault = beside.fault.or(self.rejoin_moves(columns, &row, &mut cells));
        let mut fields = fields(columns, &row, cells);
        let is_by_move = columns.shape == Some(Shape::RowAMove);
        // As `Game 2` or `Total`, where a move's number should be.
        if let [only] = &fields[..]
            && only.role().is_some_and(Role::is_of_move)
            && (only.is(Role::Move) && only.text.starts_with(char::is_alphabetic)
                || only.text.to_lowercase().starts_with("game"))
        {
            collector.comments += 1;
            return self.games.close(collector);
        }
        fields.extend(notes(&row, beside.comments));
        // What a game cannot do without is missed, not assumed.
        let is_needed = |role: Role| role == Role::Moves || role.is_of_board();
        for column in columns.all.iter().filter(|column| column.role.is_some_and(is_needed)) {
            if !fields.iter().any(|field| field.role() == column.role) {
                fields.push(Field {
                    column: column.clone(),
                    row: row.clone(),
                    text: String::new(),
                });
            }
        }
        if is_by_move {
            self.doubt_unbroken_rows(columns, collector);
            self.games.add(row, fields, collector);
            fault.into_iter().for_each(|fault| self.games.fail(fault));
        } else {
            self.games.add_game(Entry { fault, ..Entry::of_row(row, fields) }, collector);
        }
    }

    /// Moves with unquoted commas run on past the header's last column.
    fn rejoin_moves(&self, columns: &Columns, row: &Row, cells: &mut Cells) -> Option<Diagnostic> {
        let last = columns.all.last().filter(|last| cells.iter().any(|it| it.0 > last.index))?;
        let moves = columns.find(Role::Moves).or(columns.find(Role::Peg))?;
        let own = cells.iter().position(|&(index, _)| index >= moves.index)?;
        let (_, next) = cells.iter().find(|&&(index, _)| index > moves.index)?;
        let starts_with_word = next.chars().take_while(|c| c.is_alphabetic()).count() > 2;
        if starts_with_word
            && (moves.index < last.index
                || cells[own].1.contains(' ')
                || moves.role == Some(Role::Peg))
        {
            return None;
        }
        if moves.index < last.index {
            let hint = format!("moves with commas in {} need quotes", quoted(&moves.name));
            let fault = row.fault("this row has more cells than the header").with_hint(hint);
            return matches!(self.source, Source::Table).then_some(fault);
        }
        let (mut text, mut end) = (String::new(), last.index);
        for (index, piece) in cells.drain(own..) {
            text.extend(std::iter::repeat_n(',', index - end));
            let is_tuple = piece.len() <= "1, 1, 1".len() && piece.contains(',');
            text += &if is_tuple { format!("({piece})") } else { piece };
            end = index;
        }
        cells.push((last.index, text));
        None
    }

    /// Says so if nothing tells where games end, and yet there is a sign of several.
    fn doubt_unbroken_rows(&self, columns: &Columns, collector: &mut Collector) {
        if columns.find(Role::Game).or(columns.find(Role::Move)).is_none() && self.games.is_open() {
            let lead = "no column tells one game from the next";
            if self.follows_gap {
                collector.remark(format!("{lead}, and an empty row or a second header does not"));
            }
            if let Some(other) = columns.all.iter().find(|column| column.role.is_none()) {
                collector
                    .remark(format!("{lead}; {} is not taken for the game", quoted(&other.name)));
            }
        }
    }
}
