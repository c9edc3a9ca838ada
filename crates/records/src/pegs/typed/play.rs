//! Plays typed moves, and checks what stands between them.

use std::ops::Range;

use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::grouping::Grouping;
use super::marks::{Mark, Marked, Style, marks, unescaped};
use super::variations::Explorer;
use crate::diagnostic::Place;
use crate::pegs::draft::Draft;
use crate::pegs::numbering::Numbering;
use crate::pegs::{Notation, Origin};

struct Typed<'a> {
    draft: &'a mut Draft,
    text: &'a str,
    notation: Notation,
    place: &'a dyn Fn(Range<usize>) -> Place,
}

/// `place` locates a part of `text`.
pub(in crate::pegs) fn play(
    draft: &mut Draft,
    text: &str,
    notation: Notation,
    place: &dyn Fn(Range<usize>) -> Place,
) {
    let marks = marks(text, Style::new(notation, draft.board()));
    Typed { draft, text, notation, place }.play(&marks);
}

/// How many moves can be read.
pub(in crate::pegs) fn count_moves(marks: &[Marked], notation: Notation) -> usize {
    marks.iter().filter(|(_, mark)| mark.is_readable()).count() / parts(notation)
}

/// How many marks make a move.
fn parts(notation: Notation) -> usize {
    match notation {
        Notation::Xy => 2,
        Notation::Xyz => 3,
        _ => 1,
    }
}

/// Holds `z`, as the log counts, against where the latest ball landed.
pub(in crate::pegs) fn check_level(draft: &mut Draft, z: i64, place: impl FnOnce() -> Place) {
    let level = draft.last_ball().map(|ball| (ball.z() + draft.first()) as i64);
    if let Some(level) = level.filter(|&level| level != z) {
        draft.retract(place().fault(format!("z is {z}, but the ball lands at z = {level}")));
    }
}

impl Typed<'_> {
    fn play(&mut self, marks: &[Marked]) {
        let grouping = Grouping::of(self.text, marks);
        let lengths = self.move_lengths(&grouping);
        // Taken for moves, the id or winner of a table with no header would give a false verdict.
        if parts(self.notation) == 1
            && !marks.iter().any(|(_, mark)| *mark == Mark::Unreadable)
            && let Some((span, cause)) = grouping.doubt(self.notation)
        {
            let hint = "a table needs a first row that names its columns, as in `winner,moves`";
            self.draft.fail((self.place)(span).fault(cause).with_hint(hint.to_owned()));
        }
        let is_move_number = |(_, mark): &&Marked| matches!(mark, Mark::MoveNumber(_));
        let is_label = lengths.len() > 2
            && marks.iter().filter(is_move_number).eq(marks.first().filter(is_move_number));

        let (mut lengths, mut numbering, mut result) =
            (lengths.into_iter(), Numbering::under(self.draft.rules()), None);
        let (mut next, mut variations) = (0, Vec::new());
        while let Some((span, mark)) = marks.get(next).cloned() {
            let (moves, mut length) = (self.draft.recorded(), 1);
            match mark {
                Mark::MoveNumber(_) if is_label => {}
                Mark::MoveNumber(number) => {
                    if let Err(cause) = numbering.meet(number, moves) {
                        self.fail(span, &cause);
                    }
                }
                Mark::Note => {
                    let note = unescaped(&self.text[span.start + 1..span.end - 1]);
                    self.draft.details.note(moves, &note);
                }
                Mark::Glyph => self.draft.details.note(moves, &self.text[span]),
                Mark::Comment => self.draft.details.note(moves, &self.text[span][1..]),
                Mark::Semicolon => self.fail(span, "this `;` could part moves or start a comment"),
                Mark::Variation => variations.push((span, moves)),
                Mark::Unclosed => self.fail(span, "this bracket never closes"),
                Mark::Result(claim) => result = Some((span, claim)),
                Mark::Number(_) | Mark::Lettered(..) | Mark::Letter(_) | Mark::Unreadable => {
                    if let Some((span, _)) = result.take() {
                        self.fail(span, "moves follow the result");
                    }
                    length = lengths.next().unwrap_or(1).min(marks.len() - next);
                    self.check_gaps(&marks[next.saturating_sub(1)..next + length]);
                    self.play_move(&marks[next..next + length]);
                }
            }
            next += length;
        }
        self.explore(variations, numbering);
        if let Some((span, claim)) = result {
            claim.check(self.draft, || (self.place)(span));
        }
    }

    /// Each variation comes with the number of the move before it.
    fn explore(&mut self, variations: Vec<(Range<usize>, usize)>, numbering: Numbering) {
        let Some(game) = self.draft.game().filter(|_| !variations.is_empty()).cloned() else {
            return;
        };
        let mut explorer = Explorer::new(self.text, &mut self.draft.details, &game, numbering);
        let read = variations.into_iter().map(|(span, number)| explorer.read(span, number));
        if let Err((span, cause)) = read.fold(Ok(()), Result::and) {
            self.fail(span, &cause);
        }
    }

    /// How many marks were meant for each move. A group that is no whole moves counts as one.
    fn move_lengths(&self, grouping: &Grouping) -> Vec<usize> {
        let (parts, is_enclosed) = (parts(self.notation), grouping.is_enclosed());
        let mut lengths = Vec::new();
        for &size in &grouping.sizes {
            if parts > 1 && grouping.sizes.len() > 1 && (is_enclosed || size % parts > 0) {
                lengths.push(size);
            } else {
                lengths.extend((0..size).step_by(parts).map(|start| parts.min(size - start)));
            }
        }
        lengths
    }

    fn check_gaps(&mut self, marks: &[Marked]) {
        for [(before, _), (after, _)] in marks.array_windows() {
            let gap = before.end..after.start;
            if gap.len() > 1 && self.text[gap.clone()].matches([',', ';']).count() > 1 {
                let hint = "a dropped move would swap the colours of those after it";
                let place = || (self.place)(gap).fault("a cell among the moves is empty");
                self.draft.garble(|| place().with_hint(hint.to_owned()));
            }
        }
    }

    fn play_move(&mut self, marks: &[Marked]) {
        use Mark::{Letter, Lettered, Number};
        let (notation, parts, locate) = (self.notation, parts(self.notation), self.place);
        let place = || locate(marks[0].0.start..marks[marks.len() - 1].0.end);
        match (marks, parts) {
            (&[(_, Number(index))], 1) => play_index(self.draft, index, place),
            (&[(_, Lettered(x, y))], _) => {
                self.draft.play(x - 1 + self.draft.first() as i64, y, place);
            }
            (&[(_, Letter(x))], _) => {
                let first = self.draft.first() as i64;
                self.draft.play_peg(x - 1 + first, first, place);
            }
            (&[(_, Number(x)), (_, Number(y))], 2) => self.draft.play(x, y, place),
            (&[(_, Number(x)), (_, Number(y)), (_, Number(z))], 3) => {
                self.draft.play(x, y, place);
                check_level(self.draft, z, place);
            }
            _ => self.draft.garble(|| {
                let place = place();
                let cause = format!("{} is no move in the {notation} notation", place.quoted());
                let hint = if self.text.to_lowercase().contains("swap") {
                    Some("a swap is no move, but the tag or column `Swapped`".to_owned())
                } else {
                    (marks.len() != parts)
                        .then(|| format!("a move is {}", counted(parts, "number")))
                };
                place.fault(cause).with_hint(hint)
            }),
        }
    }

    fn fail(&mut self, span: Range<usize>, cause: &str) {
        if !self.draft.is_broken() {
            self.draft.fail((self.place)(span).fault(cause));
        }
    }
}

fn play_index(draft: &mut Draft, written: i64, place: impl FnOnce() -> Place) {
    let first = usize::from(draft.origin() == Some(Origin::One));
    let Some(params) = draft.board() else { return draft.play(-1, -1, place) };
    let index = usize::try_from(written).ok().and_then(|index| index.checked_sub(first));
    if let Some(peg) = index.and_then(|index| params.whole().peg_at_index(index)) {
        let [x, y] = [peg.x(), peg.y()].map(|at| (at + draft.first()) as i64);
        return draft.play_peg(x, y, place);
    }
    if !draft.is_faultless() {
        return draft.play(-1, -1, place);
    }
    let pegs = params.whole().peg_count();
    let hint = match index {
        Some(index) if index == pegs && first == 0 => {
            Some("this log may count pegs from 1".to_owned())
        }
        Some(index) if index < Params::MAX * Params::MAX && params.contest_side().is_some() => {
            Some(format!("it would fit a board with n = {} or more", index.isqrt() + 1))
        }
        _ => None,
    };
    let last = first + pegs - 1;
    let cause = format!("peg {written} is off the board: pegs go from {first} to {last}");
    draft.reject(Some([0, 0]), place().fault(cause).with_hint(hint));
}
