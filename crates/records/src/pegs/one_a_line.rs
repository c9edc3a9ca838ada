//! The notations in which each line, or each row of a table, is a whole game.

use std::collections::VecDeque;
use std::ops::Range;

use pegline_rules::pegs::Params;

use super::draft::Draft;
use super::table::Table;
use super::{Format, Notation, Record};
use crate::diagnostic::Place;
use crate::lexer::{Line, narrow};
use crate::titles::{Titles, is_markup};

/// A move as it is written, which may be off the board.
#[derive(Clone, Copy)]
enum Move {
    Index(i64),
    Coordinates(i64, i64),
}

/// Where a move stands in its line, and what it says if it can be read.
type Written = (Range<usize>, Option<Move>);

pub(super) struct OneALine {
    format: Format,
    table: Option<Table>,
    pub(super) titles: Titles,
    pub(super) finished: VecDeque<Record>,
    /// How many games stood beside other cells of a table.
    pub(super) annotated_rows: usize,
}

impl OneALine {
    pub(super) fn new(format: Format) -> Self {
        let (titles, finished) = Default::default();
        Self { format, table: None, titles, finished, annotated_rows: 0 }
    }

    /// Reads a line, and says whether any further pieces of it should be read too.
    pub(super) fn read(&mut self, line: &Line) -> bool {
        let in_row = self.table.as_ref().is_some_and(Table::is_in_row);
        if !in_row && let Some(table) = Table::from_header(line) {
            self.table = Some(table);
        } else if let Some(table) = self.table.as_mut().filter(|_| in_row || is_row(line)) {
            if let Some((row, cell)) = table.read(line) {
                self.annotated_rows += 1;
                self.read_game(&cell, split_moves(&cell, self.format.notation), &row);
            }
            return true;
        } else if line.tokens.is_empty() {
            return true;
        } else if let moves = split_moves(line, self.format.notation)
            && is_game(line, &moves)
        {
            self.read_game(line, moves, &line.whole());
        } else {
            self.titles.offer(line);
        }
        false
    }

    pub(super) fn finish(&mut self) {
        if let Some(row) = self.table.take().and_then(Table::unfinished_row) {
            let error = row.fault("a quote opens in this row and never closes");
            self.finished.push_back(Draft::without_board(None, error).finish());
        }
    }

    fn read_game(&mut self, line: &Line, moves: Vec<Written>, start: &Place) {
        let Format { notation, params } = self.format;
        let mut draft = Draft::new(start.line(), self.titles.take(), params);
        let mut previous_end = None;
        for (span, step) in moves {
            let gap = previous_end.replace(span.end).unwrap_or(span.start)..span.start;
            if gap.len() > 1 && line.text[gap.clone()].matches([',', ';']).count() > 1 {
                let hint = "a dropped move would swap the colours of those after it".to_owned();
                draft.garble(
                    line.place(gap).fault("a cell among the moves is empty").with_hint(hint),
                );
            }
            let place = || line.place(span.clone());
            match step {
                Some(Move::Coordinates(x, y)) => draft.play(x, y, place),
                Some(Move::Index(index)) => play_index(&mut draft, params, index, place),
                None => {
                    let place = place();
                    let cause = format!("{} is no move in the {notation} notation", place.quoted());
                    draft.garble(place.fault(cause));
                }
            }
        }
        if draft.recorded() == 0 {
            draft.fail(start.fault("this row has nothing in the column `moves`"));
        } else if line.is_cut {
            draft.fail(start.fault("this line is far too long to be one game"));
        }
        self.finished.push_back(draft.finish());
    }
}

/// In a table, `#7` starts a row and no comment.
fn is_row(line: &Line) -> bool {
    let is_numbered =
        line.text.strip_prefix('#').is_some_and(|id| id.starts_with(char::is_numeric));
    is_numbered || !(line.tokens.is_empty() || is_markup(line))
}

/// Hex and a1 need no gaps between their moves.
fn split_moves(line: &Line, notation: Notation) -> Vec<Written> {
    let mut moves = Vec::with_capacity(line.tokens.len());
    for token in &line.tokens {
        let start = token.span.start;
        let mut chars = (line.word(token).char_indices())
            .map(|(at, c)| (start + at..start + at + c.len_utf8(), narrow(c)))
            .peekable();
        match notation {
            Notation::Index | Notation::Plain => {
                moves.push((token.span.clone(), token.number.map(Move::Index)));
            }
            Notation::Hex => moves.extend(
                chars.map(|(span, c)| (span, c.to_digit(16).map(|d| Move::Index(d.into())))),
            ),
            Notation::A1 => {
                while let Some((span, letter)) = chars.next() {
                    let x = letter.to_digit(36).filter(|&value| value > 9).map(|value| value - 9);
                    let digit = chars.next_if(|(_, c)| x.is_some() && c.is_ascii_digit());
                    let y = digit.as_ref().and_then(|(_, digit)| digit.to_digit(10));
                    let end = digit.map_or(span.end, |(span, _)| span.end);
                    let step = x.zip(y).map(|(x, y)| Move::Coordinates(x.into(), y.into()));
                    moves.push((span.start..end, step));
                }
            }
        }
    }
    moves
}

/// A game with a damaged move must not pass as a title, so one that is mostly moves counts.
/// The bar is lower if it starts like a game, and not like `Game 1`.
fn is_game(line: &Line, moves: &[Written]) -> bool {
    let readable = moves.iter().filter(|(_, step)| step.is_some()).count();
    let opening = line.tokens.first().map_or("", |token| line.word(token));
    if opening.contains(char::is_numeric) || opening.starts_with('#') {
        2 * readable >= moves.len()
    } else {
        4 * readable >= 3 * moves.len()
    }
}

fn play_index(draft: &mut Draft, params: Params, index: i64, place: impl FnOnce() -> Place) {
    let unsigned = usize::try_from(index).ok();
    if let Some(peg) = unsigned.and_then(|index| params.whole().peg_at_index(index)) {
        let [x, y] = peg.counted_from_one();
        return draft.play(x as i64, y as i64, place);
    }
    let pegs = params.whole().peg_count();
    let hint = match unsigned {
        Some(index) if index == pegs => Some("this log may count pegs from 1".to_owned()),
        Some(index) if index < Params::MAX * Params::MAX && params.contest_side().is_some() => {
            Some(format!("it would fit a board with n = {} or more", index.isqrt() + 1))
        }
        _ => None,
    };
    let cause = format!("peg {index} is off the board: pegs go from 0 to {}", pegs - 1);
    draft.reject(place().fault(cause).with_hint(hint));
}
