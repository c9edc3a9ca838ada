//! Tells what an input is when it is not what was expected, mostly by trying to read its start
//! in each of the other ways. The answer is only ever a suggestion.

use pegline_rules::pegs::Params;

use crate::lexer::{Field, Lexer};
use crate::pegs::{Format, Games, Header, Notation};
use crate::{ReadError, blizzard};

/// How `head` should be read, given that its first game in `asked` is broken or missing.
pub(crate) fn better_reading(head: &[u8], asked: Format) -> Option<ReadError> {
    let lines = lines_of_numbers(head);
    if has_blizzard_shape(&lines) || blizzard::is_sound(head) {
        return Some(ReadError::IsBlizzard);
    }
    let fits = fitting_notation(head, &lines, asked.params)?;
    let is_better = match (asked.notation, fits) {
        (notation, _) if notation == fits => false,
        (Notation::Plain, _) => true,
        (_, Notation::Plain) => reads_well(head, Format::default()),
        _ => !reads_well(head, asked),
    };
    is_better.then_some(ReadError::WrongNotation { fits })
}

/// Lines of small numbers all pass for short games in the index and hex notations.
pub(crate) fn passing_for_games(head: &[u8]) -> Option<ReadError> {
    let lines = lines_of_numbers(head);
    if has_blizzard_shape(&lines) && blizzard::is_sound(head) {
        Some(ReadError::IsBlizzard)
    } else if has_short_lines(&lines) && reads_well(head, Format::default()) {
        Some(ReadError::WrongNotation { fits: Notation::Plain })
    } else {
        None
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
        [_] => reads_well(head, Format::default()),
        [first, ..] if first.len() == 3 => reads_well(head, Format::default()),
        _ => fitting_notation(head, &lines, Params::default()).is_some(),
    }
}

fn fitting_notation(head: &[u8], lines: &[Vec<i64>], params: Params) -> Option<Notation> {
    if has_short_lines(lines) || is_counted_stream(lines) {
        return Some(Notation::Plain);
    }
    // From the strictest to the most lenient: `a1 b2` and `12 3` are hex too.
    let notations = [Notation::Plain, Notation::A1, Notation::Index, Notation::Hex];
    let boards = [params, Params::clamped(Params::MAX, Params::MAX)];
    notations.into_iter().find(|&notation| {
        boards.into_iter().any(|params| reads_well(head, Format { notation, params }))
    })
}

/// Whether most games are sound.
fn reads_well(head: &[u8], format: Format) -> bool {
    let games = Games::new(head, format).map_while(Result::ok);
    games.map(|record| if record.is_sound() { 1 } else { -1 }).sum::<isize>() > 0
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

/// A header's size counts as a large n.
fn lines_of_numbers(head: &[u8]) -> Vec<Vec<i64>> {
    let mut lexer = Lexer::new(head);
    let mut lines = Vec::new();
    while let Ok(Some(line)) = lexer.next_line() {
        let number = |token| match line.field(token)? {
            Field::Number(number) => Some(number),
            Field::Size(_) => (line.tokens.len() > 2).then_some(Params::MAX as i64),
        };
        let numbers: Option<Vec<i64>> = line.tokens.iter().map(number).collect();
        lines.extend(numbers.filter(|numbers| !numbers.is_empty()));
    }
    lines
}
