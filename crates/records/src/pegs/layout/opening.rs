//! Tells an input's layout from its first lines. It stops at the first game, so that a live pipe
//! never waits for it.

use pegline_rules::pegs::Params;

use super::delimited::{Delimiter, Heading};
use super::{annotated, json};
use crate::ReadError;
use crate::lexer::{Line, whole_number};
use crate::pegs::entry::Columns;
use crate::pegs::typed::{Mark, marks};
use crate::pegs::{Header, Notation, Options, Role};
use crate::titles::{is_column_names, is_markup};

/// So many lines may stand above a table's header.
pub(super) const MOST_LINES: usize = 100;

pub(super) enum Layout {
    Lines(Notation),
    Table(Heading),
    Json,
    Annotated,
}

#[derive(Default)]
pub(super) struct Opening {
    /// What the chosen grammar must be shown.
    pub(super) lines: Vec<Line>,
    /// How many lines of text it is not shown.
    pub(super) skipped: usize,
    /// Set if a line looks like the header of a table, but names no moves.
    pub(super) doubt: Option<ReadError>,
    heading: Option<Heading>,
    /// The latest line that said something.
    previous: Option<usize>,
}

impl Opening {
    pub(super) fn read(
        &mut self,
        line: &Line,
        options: &Options,
    ) -> Result<Option<Layout>, ReadError> {
        let named = (json::starts(&line.text, options.notation).then_some(Layout::Json))
            .or_else(|| annotated::tag(&line.text).map(|_| Layout::Annotated));
        if named.is_some() && self.heading.is_none() {
            self.skipped = self.lines.drain(..).filter(|line| !is_markup(line)).count();
            self.lines.push(line.clone());
            return Ok(named);
        }
        self.lines.push(line.clone());
        if let Some(heading) = Heading::of(line, options) {
            self.heading = Some(heading);
        } else if !is_markup(line) {
            let layout = match &self.heading {
                Some(_) => self.below_heading(line, options),
                None => self.without_heading(line, options)?,
            };
            self.previous = Some(self.lines.len() - 1);
            if layout.is_some() {
                return Ok(layout);
            }
        }
        Ok((line.is_cut || self.lines.len() >= MOST_LINES).then(|| self.conclude(options)))
    }

    /// The layout, with no more lines to go by.
    pub(super) fn conclude(&mut self, options: &Options) -> Layout {
        self.heading.take().map_or(Layout::Lines(options.notation), Layout::Table)
    }

    /// Names such as `x,y` may also label a log of lines.
    fn below_heading(&mut self, line: &Line, options: &Options) -> Option<Layout> {
        let heading = self.heading.as_ref()?;
        let width = heading.columns.all.len();
        let has_cells = heading.delimiter.filled(&line.text) > 1;
        let is_lines = match options.notation {
            _ if width > 1 && heading.delimiter.width(&line.text) == 1 && is_numbers(line) => true,
            Notation::Plain => {
                let names = self.lines.iter().find(|names| names.number == heading.line)?;
                starts_plain(line, names, &heading.columns)
            }
            Notation::Xy | Notation::Xyz => width == 1 && line.tokens.len() > 3,
            notation => width == 1 && marks(line.content(), notation).len() > 1,
        };
        if is_lines {
            self.heading = None;
        }
        (is_lines || width == 1 || has_cells).then(|| self.conclude(options))
    }

    fn without_heading(
        &mut self,
        line: &Line,
        options: &Options,
    ) -> Result<Option<Layout>, ReadError> {
        let above = self.previous.map(|index| &self.lines[index]);
        let doubt = above.and_then(|above| unknown_table(above, line, options));
        let notation = match options.notation {
            Notation::Plain if is_numbered_a1(line) => Notation::A1,
            notation => notation,
        };
        let is_game = is_numbers(line) || (notation != Notation::Plain && is_moves(line, notation));
        match doubt {
            // Its other columns would pass for moves.
            Some(doubt) if is_game && notation != Notation::Plain => return Err(doubt),
            _ => self.doubt = self.doubt.take().or(doubt),
        }
        Ok(is_game.then_some(Layout::Lines(notation)))
    }
}

/// Whether `line`, under these names, is the start of a plain game.
fn starts_plain(line: &Line, names: &Line, columns: &Columns) -> bool {
    let width = columns.all.last().map_or(0, |last| last.index + 1);
    let has_count = names.tokens.iter().any(|token| names.word(token).eq_ignore_ascii_case("p"));
    let is_counted = |(_, count)| line.tokens.len() == Header::FIELDS + 2 * count;
    match Header::of_line(line) {
        _ if has_count && is_column_names(names) => true,
        Some(header) if names.tokens.is_empty() && header.check().is_ok() => true,
        Some(_) if width == 3 && columns.find(Role::X).is_some() => false,
        Some(header) => width < 3 && columns.find(Role::X).is_some() || header.check().is_ok(),
        None => line.tokens.len() > width && leading_header(line).is_some_and(is_counted),
    }
}

fn leading_header(line: &Line) -> Option<(Params, usize)> {
    let fields: Option<Vec<_>> =
        line.tokens.iter().take(3).map(|token| line.field(token)).collect();
    Header::of_fields(&fields?)?.check().ok()
}

/// Whether it is two numbers or more, but for slips such as `l5`.
fn is_numbers(line: &Line) -> bool {
    let is_numeral = |token| {
        let word = line.word(token);
        line.field(token).is_some() || (word.len() <= 2 && word.contains(char::is_numeric))
    };
    line.numbers().count() >= 2 && line.tokens.iter().all(is_numeral)
}

fn is_moves(line: &Line, notation: Notation) -> bool {
    let marks = marks(line.content(), notation);
    marks.iter().filter(|(_, mark)| mark.is_played()).count() > 1
        && marks.iter().all(|&(_, mark)| mark != Mark::Unreadable)
}

/// `1. a1 b2` can be nothing else.
fn is_numbered_a1(line: &Line) -> bool {
    line.text.trim_start().starts_with("1.") && is_moves(line, Notation::A1)
}

/// The refusal, if `above` is a row of names and `line` a row of a table under them.
fn unknown_table(above: &Line, line: &Line, options: &Options) -> Option<ReadError> {
    if !line.text.contains(char::is_numeric)
        || leading_header(line).is_some() && options.notation == Notation::Plain
    {
        return None;
    }
    Delimiter::SEPARATORS.into_iter().find_map(|delimiter| {
        let names = delimiter.names(above.content());
        let is_name = |(_, name): &(usize, &str)| whole_number(name).is_none();
        if names.len() < 2 || !names.iter().all(is_name) || delimiter.filled(&line.text) < 2 {
            return None;
        }
        let columns = Columns::of(names, None, options);
        let is_as_wide = delimiter.width(&above.text) == delimiter.width(&line.text);
        let is_named = [Role::Game, Role::Result].iter().any(|&role| columns.find(role).is_some());
        (is_as_wide || is_named).then(|| columns.lacking_moves(options))
    })
}
