//! Tells what an input is when it is not what was expected, mostly by trying to read its start
//! in each of the other ways. The answer is only ever a suggestion.

use std::collections::BTreeSet;

use pegline_rules::pegs::Params;

use crate::lexer::{Field, Lexer};
use crate::pegs::{Games, Header, Notation, Options, Origin, Record, is_in_tuples};
use crate::{ReadError, blizzard};

/// So many games are tried in each other way.
const SAMPLE: usize = 200;

/// A refusal, and the options that would avoid it.
pub(crate) struct Advice {
    pub(crate) error: ReadError,
    pub(crate) options: Option<Options>,
}

impl Advice {
    fn to_read(options: Options, asked: &Options) -> Option<Self> {
        let counts_from_zero = options.origin == Some(Origin::Zero) && asked.origin.is_none();
        let error = match options.notation {
            fits if fits != asked.notation => ReadError::WrongNotation { fits },
            _ if counts_from_zero => ReadError::CountsFromZero,
            // The broken games say what else is wrong.
            _ => return None,
        };
        Some(Self { error, options: Some(options) })
    }
}

impl From<ReadError> for Advice {
    fn from(error: ReadError) -> Self {
        Self { error, options: None }
    }
}

/// How `head` should be read, given that its first game as `asked` is broken or missing.
/// `as_table` is the refusal if it looked like a table with unknown names.
pub(crate) fn better_reading(
    head: &[u8],
    asked: &Options,
    as_table: Option<ReadError>,
) -> Option<Advice> {
    let lines = lines_of_numbers(head);
    if has_blizzard_shape(&lines) || blizzard::is_sound(head) {
        return Some(ReadError::IsBlizzard.into());
    }
    let read = |options: &Options| games(head, options);
    if let Some(error) = as_table.filter(|_| !read(asked).iter().any(Record::is_sound)) {
        return Some(error.into());
    }
    match (looks_plain(head, &lines), asked.notation) {
        (true, Notation::Plain) => None,
        (true, _) if is_plain(head) => Advice::to_read(Options::default(), asked),
        (true, Notation::Index | Notation::Hex) => None,
        _ if lacks_header(&lines) => Some(ReadError::NoHeader.into()),
        _ => better_options(asked, read),
    }
}

/// Options with which `read` gives sound games, if those that were asked for do not.
pub(crate) fn better_options(
    asked: &Options,
    read: impl Fn(&Options) -> Vec<Record>,
) -> Option<Advice> {
    if are_sound(&read(asked)) {
        return None;
    }
    let read_in = |notation| {
        let mut options = asked.clone();
        options.notation = notation;
        read(&options)
    };
    let are_half = |notation, count: fn(&Record) -> usize| {
        let records = read_in(notation);
        let all: usize = records.iter().map(|record| record.summary().moves).sum();
        all > 0 && 2 * records.iter().map(count).sum::<usize>() >= all
    };
    // Most damaged games in a1 or index are sound in hex.
    let is_chance = |options: &Options| {
        options.notation == Notation::Hex
            && (are_half(Notation::A1, Record::readable_moves)
                || asked.notation == Notation::Index
                    && are_half(Notation::Index, |it| it.moves().len()))
    };
    let has_moves = |&it: &Notation| read_in(it).iter().any(|record| record.readable_moves() > 0);
    let legible: Vec<_> = Notation::ALL.iter().copied().filter(has_moves).collect();
    let mut others = other_options(asked).filter(|options| legible.contains(&options.notation));
    match others.find(|options| are_sound(&read(options))).filter(|it| !is_chance(it)) {
        Some(better) => Advice::to_read(better, asked),
        None => is_a_move_a_line(&read_in(Notation::A1)).then(|| ReadError::MoveALine.into()),
    }
}

/// A line of pairs or triples can start like a stream of plain games.
pub(crate) fn passing_for_plain(head: &[u8], asked: &Options) -> Option<Advice> {
    let mut lexer = Lexer::new(head);
    let is_tuples = loop {
        let line = lexer.next_line().ok()??;
        if line.numbers().count() > 1 {
            break is_in_tuples(line.content());
        }
    };
    let mut others = other_options(asked).filter(|it| is_tuples && it.notation != Notation::Plain);
    Advice::to_read(others.find(|options| are_sound(&games(head, options)))?, asked)
}

/// Lines of small numbers all pass for short games in the notations of one game a line.
pub(crate) fn passing_for_games(head: &[u8], asked: &Options) -> Option<Advice> {
    let lines = lines_of_numbers(head);
    if has_blizzard_shape(&lines) && blizzard::is_sound(head) {
        Some(ReadError::IsBlizzard.into())
    } else if has_short_lines(&lines) && is_plain(head) {
        Advice::to_read(Options::default(), asked)
    } else if lacks_header(&lines) {
        Some(ReadError::NoHeader.into())
    } else {
        is_a_move_a_line(&games(head, asked)).then(|| ReadError::MoveALine.into())
    }
}

/// What should be said of lines that are read as games, and may be something else.
pub(crate) fn remark_on_lines(head: &[u8], asked: &Options) -> Option<&'static str> {
    let (lines, records) = (lines_of_numbers(head), games(head, asked));
    if records.len() < 4 {
        None
    } else if lines.len() == records.len()
        && (1..).zip(&lines).all(|(count, line)| line[0] == count)
    {
        Some("the first number of each line is read as a move, though it counts the lines")
    } else {
        let are_short = records.iter().all(|record| record.summary().moves <= 2);
        are_short.then_some("each line is read as a game, though none has more than two moves")
    }
}

/// Whether `head`, which is no sound Blizzard game, is a log of peg games instead.
pub(crate) fn is_pegs(head: &[u8]) -> bool {
    let lines = lines_of_numbers(head);
    match &lines[..] {
        _ if has_grid(&lines) => false,
        [first, ..] if first.len() == 2 => false,
        [first, second, ..] if first.len() == 3 && second.len() == 2 => true,
        // On one line, a broken Blizzard game looks like a game of peg numbers.
        [_] => is_plain(head),
        [first, ..] if first.len() == 3 => is_plain(head),
        _ => {
            let reads_well = |options: Options| are_sound(&games(head, &options));
            looks_plain(head, &lines) || other_options(&Options::default()).any(reads_well)
        }
    }
}

/// From the strictest notation to the most lenient, since `a1 b2` and `12 3` are hex too. In each,
/// from the least change to the greatest.
fn other_options(asked: &Options) -> impl Iterator<Item = Options> {
    use Notation::{A1, Hex, Index, Xy, Xyz};
    let larger = (5..=Params::MAX).map(|n| Params::new(n, Params::default().m()).ok());
    let boards: Vec<_> =
        [asked.board].into_iter().chain(larger.filter(|_| asked.board.is_none())).collect();
    let mut others = Vec::new();
    for notation in [asked.notation, A1, Index, Xy, Xyz, Hex] {
        let unusual = match notation {
            Index => Some(Origin::One),
            A1 | Hex => None,
            _ => Some(Origin::Zero),
        };
        for &board in &boards {
            for origin in [asked.origin, asked.origin.or(unusual)] {
                let mut options = asked.clone();
                (options.notation, options.board, options.origin) = (notation, board, origin);
                others.extend((options != *asked && !others.contains(&options)).then_some(options));
            }
        }
    }
    others.into_iter()
}

fn games(head: &[u8], options: &Options) -> Vec<Record> {
    Games::new(head, options.clone()).map_while(Result::ok).take(SAMPLE).collect()
}

/// Whether most games are legal to their last move.
fn are_sound(records: &[Record]) -> bool {
    let is_whole = |it: &&Record| it.is_sound() && it.moves().len() == it.summary().moves;
    2 * records.iter().filter(is_whole).count() > records.len() && !is_a_move_a_line(records)
}

/// A list of first moves would not repeat itself.
fn is_a_move_a_line(records: &[Record]) -> bool {
    let different: BTreeSet<_> = records.iter().map(Record::moves).collect();
    records.len() >= 5
        && different.len() < records.len()
        && records.iter().all(|it| it.summary().moves == 1)
}

/// Whether most games are sound in the plain format.
fn is_plain(head: &[u8]) -> bool {
    let records = games(head, &Options::default());
    2 * records.iter().filter(|record| record.is_sound()).count() > records.len()
}

/// Whether it is meant to be in the plain format, however broken.
fn looks_plain(head: &[u8], lines: &[Vec<i64>]) -> bool {
    let is_peg_number = |&number: &i64| number > Params::MAX_SIDE as i64;
    let has_header = |line: &Vec<i64>| matches!(line[..], [n, m, p] if Header::of_numbers([n, m, p]).check().is_ok());
    // Headers with no moves make no log, and neither do moves that are off every board.
    let are_openings = if lines.iter().all(|line| line.len() == 3 && line[..] != [0; 3]) {
        let are_moves =
            lines.len() >= 5 && !lines.iter().flat_map(|line| &line[1..]).any(is_peg_number);
        lines.len() > 1 && !are_moves
    } else {
        !lines.iter().any(has_header)
            && lines.iter().filter(|line| line.len() == 2).flatten().any(is_peg_number)
    };
    !are_openings && (has_short_lines(lines) || is_counted_stream(lines)) || is_plain(head)
}

/// Whether they are rows of one length, which their first or second number mostly counts.
fn lacks_header(lines: &[Vec<i64>]) -> bool {
    let counts = |column: usize| {
        let steps = lines
            .array_windows()
            .filter(|[row, next]| row[column].checked_add(1) == Some(next[column]));
        4 * steps.count() >= 3 * lines.len()
    };
    let are_rows = lines.len() >= 5 && lines.iter().all(|line| line.len() == lines[0].len());
    are_rows && (3..=8).contains(&lines[0].len()) && (counts(0) || counts(1))
}

fn has_short_lines(lines: &[Vec<i64>]) -> bool {
    2 * lines.iter().filter(|line| matches!(line.len(), 2 | 3)).count() > lines.len()
}

/// Whether most lines start with a header, or the first is as long as its third number says.
fn is_counted_stream(lines: &[Vec<i64>]) -> bool {
    let has_header = |line: &&Vec<i64>| {
        line.first_chunk().is_some_and(|&h| Header::of_numbers(h).check().is_ok())
    };
    let is_counted = |line: &Vec<i64>| match line.strip_suffix(&[0; 3]).unwrap_or(line) {
        [_, _, count, moves @ ..] => moves.len() as i64 == count.saturating_mul(2),
        _ => false,
    };
    2 * lines.iter().filter(has_header).count() > lines.len()
        || lines.first().is_some_and(is_counted)
}

/// `N M`, then rows of N.
fn has_blizzard_shape(lines: &[Vec<i64>]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let [n @ 3..=99, _] = first[..] else { return false };
    2 * rest.iter().take(n as usize).filter(|row| row.len() == n as usize).count() > n as usize
}

/// N rows of N, whatever became of the header.
fn has_grid(lines: &[Vec<i64>]) -> bool {
    let mut blocks = lines.chunk_by(|row, next| row.len() == next.len());
    blocks.any(|rows| rows.len() >= 3 && rows.len() == rows[0].len())
}

/// A header's size counts as a large n. Pairs and triples in a row are no stream, and are left out.
fn lines_of_numbers(head: &[u8]) -> Vec<Vec<i64>> {
    let mut lexer = Lexer::new(head);
    let mut lines = Vec::new();
    while let Ok(Some(line)) = lexer.next_line() {
        let number = |token| match line.field(token)? {
            Field::Number(number) => Some(number),
            Field::Size(_) => (line.tokens.len() > 2).then_some(Params::MAX as i64),
        };
        let numbers: Option<Vec<i64>> = line.tokens.iter().map(number).collect();
        lines
            .extend(numbers.filter(|numbers| !numbers.is_empty() && !is_in_tuples(line.content())));
    }
    lines
}
