//! What the lines of bare numbers at the start of a text look like, whatever they would mean.

use pegline_rules::pegs::Params;

use crate::lexer::{Field, Line};
use crate::pegs::Header;
use crate::pegs::typed::is_in_tuples;

/// A header's size counts as a large n. Pairs and triples in a row are no stream, and are left out.
pub(in crate::pegs) struct NumberRows(pub(in crate::pegs) Vec<Vec<i64>>);

impl NumberRows {
    pub(in crate::pegs) fn of(lines: &[Line]) -> Self {
        let row = |line: &Line| numbers(line).filter(|_| !is_in_tuples(line.content()));
        Self(lines.iter().filter_map(row).collect())
    }

    /// `N M`, then rows of N or else just the numbers of a whole game. If `is_strict`, marbles too.
    pub(super) fn is_blizzard(&self, is_strict: bool) -> bool {
        let all = self.0.concat();
        let [n @ 3..=99, spells @ 0..=999, ref rest @ ..] = all[..] else { return false };
        let (n, cells) = (n as usize, (n * n) as usize);
        let is_whole = rest.len() == cells + 2 * spells as usize
            && rest[cells / 2] == 0
            && rest[..cells].iter().all(|marble| (0..=3).contains(marble));
        let rows = self.0[1..].iter().take(n).filter(|row| row.len() == n).count();
        match (self.0[0].len() == 2 && 2 * rows > n, is_strict) {
            (has_rows, true) => has_rows && is_whole,
            (has_rows, false) => has_rows || is_whole && self.0[0].len() != 3 && !is_counted(&all),
        }
    }

    /// N rows of N, whatever became of the header.
    pub(in crate::pegs) fn has_grid(&self) -> bool {
        let mut blocks = self.0.chunk_by(|row, next| row.len() == next.len());
        blocks.any(|rows| rows.len() >= 3 && rows.len() == rows[0].len())
    }

    /// Whether a sound header stands above its first moves.
    pub(super) fn has_plain_game(&self) -> bool {
        (0..self.0.len()).any(|at| {
            let moves = self.0[at + 1..].iter().take(4).take_while(|row| row.len() == 2).count();
            self.0[at].len() == 3 && count_in(&self.0[at]).is_some_and(|it| moves == it.min(4))
        })
    }

    pub(super) fn are_short(&self) -> bool {
        2 * self.0.iter().filter(|row| matches!(row.len(), 2 | 3)).count() > self.0.len()
    }

    /// Whether they are meant to be in the plain format, however broken.
    pub(in crate::pegs) fn look_plain(&self) -> bool {
        let (rows, is_peg_number) = (&self.0, |&number: &i64| number > Params::MAX_SIDE as i64);
        // Headers with no moves make no log, and neither do moves that are off every board.
        let are_openings = if rows.iter().all(|row| row.len() == 3 && row[..] != [0; 3]) {
            let are_moves =
                rows.len() >= 5 && !rows.iter().flat_map(|it| &it[1..]).any(is_peg_number);
            rows.len() > 1 && !are_moves
        } else {
            !rows.iter().any(|row| row.len() == 3 && count_in(row).is_some())
                && rows.iter().filter(|row| row.len() == 2).flatten().any(is_peg_number)
        };
        let is_stream = 2 * rows.iter().filter_map(|row| count_in(row)).count() > rows.len()
            || rows.first().is_some_and(|row| is_counted(row));
        !are_openings && (self.are_short() || is_stream)
    }

    /// Whether they are rows of one length, which their first or second number mostly counts.
    pub(in crate::pegs) fn lack_header(&self) -> bool {
        let rows = &self.0;
        let counts = |column: usize| {
            let is_step =
                |[row, next]: &&[Vec<i64>; 2]| row[column].checked_add(1) == Some(next[column]);
            4 * rows.array_windows().filter(is_step).count() >= 3 * rows.len()
        };
        let are_even = rows.len() >= 5 && rows.iter().all(|row| row.len() == rows[0].len());
        are_even && (3..=8).contains(&rows[0].len()) && (counts(0) || counts(1))
    }
}

pub(super) fn numbers(line: &Line) -> Option<Vec<i64>> {
    let number = |token| match line.field(token)? {
        Field::Number(number) => Some(number),
        Field::Size(_) => (line.tokens.len() > 2).then_some(Params::MAX as i64),
    };
    line.tokens.iter().map(number).collect::<Option<Vec<_>>>().filter(|row| !row.is_empty())
}

/// The count of moves, if the numbers start with a sound header.
pub(super) fn count_in(numbers: &[i64]) -> Option<usize> {
    Some(Header::of_numbers(*numbers.first_chunk()?).check().ok()?.1)
}

/// Whether each third number leads past its moves to the next header, and the last to the end.
pub(super) fn is_counted(mut numbers: &[i64]) -> bool {
    while let [_, _, count @ 0..=512, rest @ ..] = numbers
        && (*count > 0 || numbers[..2] == [0, 0])
        && let Some(next) = rest.get(2 * *count as usize..)
    {
        numbers = next;
    }
    numbers.is_empty()
}
