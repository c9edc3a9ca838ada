//! The plain format: a line of three numbers is a header, a line of two is a move, and a longer
//! one is a stream.

use std::collections::VecDeque;

use pegline_rules::pegs::Params;

use super::Record;
use super::draft::Draft;
use super::stream::Stream;
use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::lexer::Line;
use crate::losses::counted;
use crate::titles::{Titles, is_column_names};

pub(super) const END: [i64; 3] = [0, 0, 0];

/// The games of a plain log, whichever way their headers and moves are laid out in lines.
#[derive(Default)]
pub(super) struct Log {
    pub(super) titles: Titles,
    pub(super) finished: VecDeque<Record>,
    pub(super) draft: Option<Draft>,
    /// The count in the open game's header, and where it is, while that can still be checked.
    pub(super) declared: Option<(usize, Place)>,
}

impl Log {
    /// How many moves the open game still lacks.
    pub(super) fn moves_due(&self) -> usize {
        let both = self.declared.as_ref().zip(self.draft.as_ref());
        both.map_or(0, |((count, _), draft)| count.saturating_sub(draft.recorded()))
    }

    pub(super) fn header(&mut self, numbers: [i64; 3], place: Place) {
        self.close();
        if numbers == END {
            return self.titles.discard();
        }
        match check_header(numbers) {
            Ok((params, count)) => {
                self.draft = Some(Draft::new(place.line(), self.titles.take(), params));
                self.declared = Some((count, place));
            }
            Err(cause) => {
                let [n, m, p] = numbers;
                let swapped = check_header([m, n, p]).is_ok();
                let hint = swapped.then(|| "n and m may be swapped".to_owned());
                self.open_broken(place.fault(cause).with_hint(hint));
            }
        }
    }

    pub(super) fn open_broken(&mut self, error: Diagnostic) {
        self.close();
        self.draft = Some(Draft::without_board(self.titles.take(), error));
    }

    pub(super) fn fail(&mut self, error: Diagnostic) {
        match &mut self.draft {
            Some(draft) => draft.fail(error),
            None => self.open_broken(error),
        }
    }

    fn close(&mut self) {
        let Some(mut draft) = self.draft.take() else { return };
        let found = draft.recorded();
        if let Some((count, header)) = self.declared.take().filter(|&(count, _)| count != found) {
            let cause =
                format!("the header says {}, but the game has {found}", counted(count, "move"));
            let slip = if found < count { "dropped" } else { "doubled" };
            let hint = format!("a {slip} line would swap the colours of the moves after it");
            draft.fail(header.fault(cause).with_hint(hint));
        }
        self.finished.push_back(draft.finish());
    }
}

/// The board and the count of moves, or what is wrong with them.
pub(crate) fn check_header(numbers: [i64; 3]) -> Result<(Params, usize), String> {
    let [Ok(n), Ok(m), Ok(p)] = numbers.map(usize::try_from) else {
        return Err("a header has no negative numbers".to_owned());
    };
    let params = Params::new(n, m).map_err(|error| error.to_string())?;
    match params.cell_count() {
        cells if (1..=cells).contains(&p) => Ok((params, p)),
        cells => Err(format!("the count of moves is {p}, but must be from 1 to {cells}")),
    }
}

#[derive(Default)]
pub(super) struct Plain {
    pub(super) log: Log,
    stream: Stream,
    /// Text since the last numbers. Only what follows tells a title from damage.
    text: Option<Text>,
}

struct Text {
    line: Place,
    word: Option<Place>,
}

impl Text {
    fn among_moves(&self) -> Diagnostic {
        match &self.word {
            Some(word) => word.not_a_number(),
            None => self.line.fault("a move is two numbers, x and y, but this line has one"),
        }
    }

    fn starts_with_digit(&self) -> bool {
        self.line.marked().starts_with(char::is_numeric)
    }
}

impl Plain {
    /// The game that a move would simply join, for the lexer's fast path.
    pub(super) fn awaiting_moves(&mut self) -> Option<&mut Draft> {
        self.log.draft.as_mut().filter(|_| self.text.is_none() && self.stream.is_idle())
    }

    /// Reads a line, and says whether any further pieces of it should be read too.
    pub(super) fn read(&mut self, line: &Line) -> bool {
        if line.tokens.is_empty() {
            return true;
        }
        if self.stream.claims(line, &self.log) {
            if self.log.moves_due() > 0 {
                self.blame_text();
            }
            self.text = None;
            return self.stream.read(line, &mut self.log);
        }
        if self.stream.interrupt(line, &mut self.log) {
            self.text = None;
        } else if let Some(numbers) = line.exactly() {
            self.text = None;
            self.log.header(numbers, line.whole());
        } else if let Some([x, y]) = line.exactly() {
            self.read_move(x, y, line);
        } else {
            self.read_text(line);
        }
        false
    }

    pub(super) fn finish(&mut self) {
        self.stream.finish(&mut self.log);
        if self.log.moves_due() > 0 {
            self.blame_text();
        }
        self.log.close();
    }

    fn read_move(&mut self, x: i64, y: i64, line: &Line) {
        let is_complete = self.log.declared.is_some() && self.log.moves_due() == 0;
        let is_broken = self.log.draft.as_ref().is_some_and(Draft::is_broken);
        let numeric_text = self.text.as_ref().is_some_and(Text::starts_with_digit);
        let starts_anew = is_complete && self.text.is_some() && (numeric_text || !is_broken);
        if self.log.draft.is_none() || starts_anew {
            self.open_headerless(line);
        }
        self.blame_text();
        if let Some(draft) = &mut self.log.draft {
            draft.play(x, y, || line.whole());
        }
    }

    fn open_headerless(&mut self, first_move: &Line) {
        let hint = "a game starts with three whole numbers: n, m and its count of moves".to_owned();
        let error = match self.text.take() {
            Some(text) if text.starts_with_digit() => {
                self.log.titles.discard();
                text.line.fault(format!("{} is not a header, yet moves follow", text.line.quoted()))
            }
            _ => first_move.whole().fault("these moves have no header"),
        };
        self.log.open_broken(error.with_hint(hint));
    }

    fn read_text(&mut self, line: &Line) {
        self.log.titles.offer(line);
        let before_moves = self.log.draft.as_ref().is_some_and(|draft| draft.recorded() == 0);
        if before_moves && is_column_names(line) {
            return;
        }
        let text = Text { line: line.whole(), word: line.first_word().map(|w| line.place_of(w)) };
        if self.log.moves_due() > 0
            && text.starts_with_digit()
            && let Some(draft) = &mut self.log.draft
        {
            draft.garble(text.among_moves());
            self.log.titles.discard();
        } else {
            self.text = Some(text);
        }
    }

    fn blame_text(&mut self) {
        if let Some(text) = self.text.take() {
            self.log.titles.discard();
            self.log.fail(text.among_moves());
        }
    }
}
