//! The one place that decides what a text is. It goes by the look of the first lines, and waits for
//! more only while they leave a doubt, so that a live pipe of games keeps up.

use std::collections::BTreeSet;
use std::io;

use super::delimited::{Delimiter, Heading};
use super::numbers::{NumberRows, count_in, is_counted, numbers};
use super::{annotated, json};
use crate::ReadError;
use crate::lexer::{Head, Line, Source, whole_number};
use crate::pegs::entry::Columns;
use crate::pegs::typed::{Mark, Style, count_moves, is_in_tuples, marks};
use crate::pegs::wall::is_wall;
use crate::pegs::{Header, Notation, Options, Role};
use crate::titles::{is_column_names, is_markup};

/// So many lines may stand above a table's header.
pub(super) const MOST_LINES: usize = 100;
/// Enough for the largest Blizzard game, with a gap after each line.
pub(in crate::pegs) const MOST_LOOKED_AT: usize = 500;
/// So many short lines show whether they are games.
const ENOUGH_LINES: usize = 5;

pub(crate) enum Layout {
    Plain,
    /// A game a line, and a doubt about that.
    Typed(Notation, Option<&'static str>),
    Table(Heading),
    /// From this line on.
    Json(usize),
    Annotated(usize),
    /// Something else, such as a Blizzard game or a study.
    Refused(ReadError),
}

/// The first lines of a text.
struct Opening<'a> {
    lines: Vec<Line>,
    is_complete: bool,
    options: &'a Options,
}

impl Layout {
    pub(crate) fn of(source: &mut Source, options: &Options) -> io::Result<Self> {
        loop {
            if let Some(layout) = Self::of_head(source.longer_head()?, options) {
                return Ok(layout);
            }
        }
    }

    /// `None` asks for more, and so never comes of a complete head.
    fn of_head(head: Head, options: &Options) -> Option<Self> {
        let lines = Vec::from_iter(head.lines().take(MOST_LOOKED_AT));
        let is_complete = head.is_complete || lines.len() == MOST_LOOKED_AT;
        let opening = Opening { lines, is_complete, options };
        let (mut heading, mut above, mut unknown) = (None::<Heading>, None, None);
        for line in opening.lines.iter().take(MOST_LINES) {
            if heading.is_none() && json::starts(&line.text, options.notation) {
                return opening.of_brackets(head, line);
            } else if heading.is_none() && annotated::starts_with_tag(&line.text) {
                return Some(Self::Annotated(line.number));
            } else if let Some(found) = Heading::of(line, options)
                && heading.as_ref().is_none_or(|above| above.yields_to(&found, line))
            {
                heading = Some(found);
            } else if is_markup(line) {
                continue;
            } else if let Some(names) = heading.take() {
                if opening.only_labels(&names, line) {
                    return opening.of_lines(options.notation, None);
                } else if names.columns.all.len() == 1 || names.delimiter.filled(&line.text) > 1 {
                    return Some(Self::Table(names));
                }
                heading = Some(names);
            } else {
                let doubt = above.replace(line).and_then(|it| unknown_table(it, line, options));
                match opening.notation_of_game(line) {
                    Some(Notation::Plain) => {
                        return opening.of_lines(Notation::Plain, unknown.or(doubt));
                    }
                    Some(notation) => return opening.of_lines(notation, doubt),
                    None => unknown = unknown.or(doubt),
                }
            }
        }
        (opening.is_complete || opening.lines.len() >= MOST_LINES).then_some(())?;
        let unknown = unknown.filter(|_| !opening.has_game());
        heading.map(Self::Table).or_else(|| opening.of_lines(options.notation, unknown))
    }
}

impl Opening<'_> {
    fn style(&self, notation: Notation) -> Style {
        Style::new(notation, self.options.board)
    }

    /// `unknown` is the refusal if the lines look like a table whose names are not known.
    fn of_lines(&self, notation: Notation, unknown: Option<ReadError>) -> Option<Layout> {
        let rows = NumberRows::of(&self.lines);
        let refusal = match notation {
            Notation::Plain => self.against_plain(&rows, unknown)?,
            // The table's other columns would pass for moves.
            _ if unknown.is_some() => unknown,
            _ => return self.of_typed(notation, &rows),
        };
        Some(refusal.map_or(Layout::Plain, Layout::Refused))
    }

    fn against_plain(
        &self,
        rows: &NumberRows,
        unknown: Option<ReadError>,
    ) -> Option<Option<ReadError>> {
        let first = self.lines.iter().find(|line| line.numbers().count() > 1);
        let is_clear =
            |row: &Vec<i64>| count_in(row).is_some() && (row.len() == 3 || is_counted(row));
        (self.is_complete || unknown.is_none() && rows.0.first().is_some_and(is_clear))
            .then_some(())?;
        Some(if rows.is_blizzard(false) {
            Some(ReadError::IsBlizzard)
        } else if rows.has_plain_game() {
            None
        } else {
            // A line of pairs can start like a stream of games.
            let is_tuples =
                first.is_some_and(|it| numbers(it).is_some() && is_in_tuples(it.content()));
            // So can the columns of a wall.
            let is_columns = self.options.board.filter(|&it| is_wall(it)).is_some_and(|wall| {
                let is_column =
                    |it: Option<i64>| it.is_some_and(|it| (1..=wall.width() as i64).contains(&it));
                first.is_some_and(|it| {
                    it.is_stream() && it.tokens.iter().all(|it| is_column(it.number))
                })
            });
            unknown.or((is_tuples || is_columns).then_some(ReadError::NoNotation))
        })
    }

    /// Lines of small numbers all pass for short games.
    fn of_typed(&self, notation: Notation, rows: &NumberRows) -> Option<Layout> {
        let games = Vec::from_iter(self.lines.iter().filter_map(|line| {
            let marks = marks(line.content(), self.style(notation));
            let is_bare = !marks.is_empty() && marks.iter().all(|(_, mark)| mark.is_readable());
            is_bare.then(|| (line.content(), count_moves(&marks, notation)))
        }));
        let is_short =
            |&(_, moves): &(_, usize)| moves <= if notation == Notation::A1 { 1 } else { 3 };
        if !self.is_complete && games.len() < ENOUGH_LINES && games.first().is_some_and(is_short) {
            return None;
        }
        let has_at_most = |most| games.len() >= 4 && games.iter().all(|game| game.1 <= most);
        let refusal = if rows.is_blizzard(true) {
            ReadError::IsBlizzard
        } else if rows.are_short() && rows.has_plain_game() {
            ReadError::WrongNotation { fits: Notation::Plain }
        } else if rows.lack_header() {
            ReadError::NoHeader
        // A list of first moves would not repeat itself.
        } else if has_at_most(1) && BTreeSet::from_iter(&games).len() < games.len() {
            ReadError::MoveALine
        } else {
            let counts_lines = rows.0.len() >= games.len().max(4)
                && (1..).zip(&rows.0).all(|(count, row)| row[0] == count);
            let doubts = [
                (
                    counts_lines,
                    "the first number of each line is read as a move, though it counts the lines",
                ),
                (
                    has_at_most(2),
                    "each line is read as a game, though none has more than two moves",
                ),
            ];
            return Some(Layout::Typed(
                notation,
                doubts.into_iter().find(|it| it.0).map(|it| it.1),
            ));
        };
        Some(Layout::Refused(refusal))
    }

    /// The plain format takes brackets for gaps, so `[[4, 4, 1], [2, 2]]` is a header and a move.
    fn of_brackets(&self, head: Head, first: &Line) -> Option<Layout> {
        (head.is_complete || json::is_whole_object(&first.text)).then_some(())?;
        let text = String::from_iter(head.lines().skip(first.number - 1).map(|it| it.text + "\n"));
        let all: Vec<_> = head.lines().filter_map(|line| numbers(&line)).flatten().collect();
        // The head may end in the middle of a game.
        let is_game = |count: usize| {
            is_counted(&all) || count_in(&all[(3 + 2 * count).min(all.len())..]).is_some()
        };
        Some(if is_study(&text) {
            Layout::Refused(ReadError::IsStudy)
        } else if self.options.notation == Notation::Plain
            && !text.contains('{')
            && count_in(&all).is_some_and(is_game)
            && !is_in_tuples(&text)
        {
            Layout::Plain
        } else {
            Layout::Json(first.number)
        })
    }

    /// Names such as `x,y` may also label a log of lines, which `line` then starts.
    fn only_labels(&self, heading: &Heading, line: &Line) -> bool {
        let width = heading.columns.all.len();
        match self.options.notation {
            _ if width > 1 && heading.delimiter.width(&line.text) == 1 && is_numbers(line) => true,
            Notation::Plain => starts_plain(line, &self.lines[heading.line - 1], &heading.columns),
            Notation::Xy | Notation::Xyz => width == 1 && line.tokens.len() > 3,
            notation => width == 1 && marks(line.content(), self.style(notation)).len() > 1,
        }
    }

    /// The notation of the game that the line surely starts. `1. a1 b2` can be nothing but a1.
    fn notation_of_game(&self, line: &Line) -> Option<Notation> {
        let is_moves = |notation| {
            let marks = marks(line.content(), self.style(notation));
            marks.iter().filter(|(_, mark)| mark.is_played()).count() > 1
                && marks.iter().all(|&(_, mark)| mark != Mark::Unreadable)
        };
        match self.options.notation {
            Notation::Plain
                if line.text.trim_start().starts_with("1.") && is_moves(Notation::A1) =>
            {
                Some(Notation::A1)
            }
            told => (is_numbers(line) || told != Notation::Plain && is_moves(told)).then_some(told),
        }
    }

    fn has_game(&self) -> bool {
        self.lines.iter().any(|line| self.notation_of_game(line).is_some())
    }
}

/// A log in JSON may have a version too, but then it has moves. Of a study whose keys a script has
/// sorted, only the brief is near the start.
fn is_study(json: &str) -> bool {
    let json = String::from_iter(json.split_whitespace());
    let is_bare = json.matches(['[', '{']).count() == 1 && !json.contains("moves");
    [r#""kind":"study""#, r#""solver_nodes":"#, r#""max_base_mm":"#]
        .iter()
        .any(|key| json.contains(key))
        || json.starts_with(r#"{"version":"#) && is_bare && json.matches(':').count() <= 2
}

/// Whether `line`, under these names, is the start of a plain game.
fn starts_plain(line: &Line, names: &Line, columns: &Columns) -> bool {
    let width = columns.all.last().map_or(0, |last| last.index + 1);
    let has_count = names.tokens.iter().any(|token| names.word(token).eq_ignore_ascii_case("p"));
    let is_counted = |count| line.tokens.len() == Header::FIELDS + 2 * count;
    match Header::of_line(line) {
        _ if has_count && is_column_names(names) => true,
        Some(header) if names.tokens.is_empty() && header.check().is_ok() => true,
        Some(_) if width == 3 && columns.find(Role::X).is_some() => false,
        Some(header) => width < 3 && columns.find(Role::X).is_some() || header.check().is_ok(),
        None => line.tokens.len() > width && leading_count(line).is_some_and(is_counted),
    }
}

/// The count of moves, if the line starts with a sound header.
fn leading_count(line: &Line) -> Option<usize> {
    let fields: Option<Vec<_>> = line.tokens.iter().take(3).map(|it| line.field(it)).collect();
    Some(Header::of_fields(&fields?)?.check().ok()?.1)
}

/// Whether it is two numbers or more, but for slips such as `l5`.
fn is_numbers(line: &Line) -> bool {
    let is_numeral = |token| {
        let word = line.word(token);
        line.field(token).is_some() || (word.len() <= 2 && word.contains(char::is_numeric))
    };
    line.numbers().count() >= 2 && line.tokens.iter().all(is_numeral)
}

/// The refusal, if `above` is a row of names and `line` a row of a table under them.
fn unknown_table(above: &Line, line: &Line, options: &Options) -> Option<ReadError> {
    let is_plain = leading_count(line).is_some() || is_column_names(above);
    if !line.text.contains(char::is_numeric) || is_plain && options.notation == Notation::Plain {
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
