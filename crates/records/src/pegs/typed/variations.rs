//! Plays a `(variation)` and those nested in it, with no recursion.

use std::ops::Range;

use pegline_rules::pegs::{Game, Peg};

use super::marks::{Mark, Style, marks, note_length, unescaped};
use crate::diagnostic::quoted;
use crate::pegs::details::Details;
use crate::pegs::numbering::Numbering;
use crate::pegs::wall::is_wall;

/// Twice what a game of the largest board can need.
pub(in crate::pegs) const MOST_NESTED: usize = 1024;

pub(super) type Fault = (Range<usize>, String);

pub(in crate::pegs) fn too_nested() -> String {
    format!("variations are nested more than {MOST_NESTED} deep")
}

pub(super) struct Explorer<'a> {
    text: &'a str,
    details: &'a mut Details,
    played: Vec<Peg>,
    /// That of the main line.
    numbering: Numbering,
    /// The line that is being read.
    game: Game,
    open: Vec<Opened>,
}

struct Opened {
    /// How many moves come before it.
    after: usize,
    /// The move that it stands in for.
    replaced: Option<Peg>,
    /// What stands before its first move, and goes to that.
    early_note: String,
}

impl<'a> Explorer<'a> {
    /// `game` has the legal moves of the main line.
    pub(super) fn new(
        text: &'a str,
        details: &'a mut Details,
        game: &Game,
        numbering: Numbering,
    ) -> Self {
        Self {
            text,
            details,
            numbering,
            played: game.moves().collect(),
            game: game.clone(),
            open: Vec::new(),
        }
    }

    /// `span` is a whole variation with its brackets, which stands after move `number`. From a
    /// fault on it is kept as a note.
    pub(super) fn read(&mut self, span: Range<usize>, number: usize) -> Result<(), Fault> {
        let read = self.start(&span, number).and_then(|()| self.follow(span.clone()));
        read.inspect_err(|(fault, _)| {
            self.add(&format!("Not read: {}", &self.text[fault.start..span.end]));
        })
    }

    fn start(&mut self, span: &Range<usize>, number: usize) -> Result<(), Fault> {
        let legal = &self.played[..number.min(self.played.len())];
        self.game = Game::from_moves(self.game.params(), legal.iter().copied())
            .expect("they have been played");
        self.open.clear();
        let bracket = span.start..span.start + 1;
        match number - legal.len() {
            0 => self.open(bracket),
            // In place of the game's first faulty move.
            1 => {
                self.open.push(Opened {
                    after: legal.len(),
                    replaced: None,
                    early_note: "".into(),
                });
                Ok(())
            }
            _ => Err((bracket, "this variation follows an illegal move".into())),
        }
    }

    fn follow(&mut self, span: Range<usize>) -> Result<(), Fault> {
        let mut at = span.start + 1;
        while let Some(next) = self.text[at..span.end].find(['(', ')', '{']).map(|it| at + it) {
            self.play_all(at..next)?;
            at = next + 1;
            match self.text.as_bytes()[next] {
                b'(' => self.open(next..at)?,
                b')' => self.close(),
                _ => {
                    at = note_length(&self.text[next..]).map_or(span.end, |length| next + length);
                    self.note(&unescaped(&self.text[next + 1..at - 1]));
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, bracket: Range<usize>) -> Result<(), Fault> {
        if self.open.len() == MOST_NESTED {
            return Err((bracket, too_nested()));
        }
        if !self.has_moved() {
            return Err((bracket, "a variation must follow the move that it replaces".into()));
        }
        let replaced = self.game.undo().map(|ball| ball.peg());
        self.open.push(Opened { after: self.game.move_count(), replaced, early_note: "".into() });
        Ok(())
    }

    fn close(&mut self) {
        let Some(Opened { after, replaced, early_note }) = self.open.pop() else { return };
        while self.game.move_count() > after {
            self.game.undo();
        }
        if let Some(peg) = replaced {
            self.game.play(peg).expect("it was played here before");
        }
        self.add(&early_note);
    }

    fn has_moved(&self) -> bool {
        self.game.move_count() > self.open.last().map_or(0, |opened| opened.after)
    }

    fn note(&mut self, text: &str) {
        match (self.has_moved(), self.open.last_mut()) {
            (false, Some(opened)) => opened.early_note.extend([text, "\n"]),
            _ => self.add(text),
        }
    }

    fn play_all(&mut self, span: Range<usize>) -> Result<(), Fault> {
        let style = Style::of_variation(self.game.params());
        for (within, mark) in marks(&self.text[span.clone()], style) {
            let own = span.start + within.start..span.start + within.end;
            self.play(mark, &self.text[own.clone()]).map_err(|cause| (own, cause))?;
        }
        Ok(())
    }

    fn play(&mut self, mark: Mark, written: &str) -> Result<(), String> {
        let due = self.numbering.after(self.game.move_count());
        match mark {
            Mark::Result(_) => Ok(()),
            Mark::MoveNumber(number) if number == due => Ok(()),
            Mark::MoveNumber(number) => Err(format!(
                "number {number} stands where {due} is due; a variation replaces the move before it"
            )),
            Mark::Lettered(x, y) => self.drop_ball(x as usize, Some(y as usize)),
            Mark::Letter(x) => self.drop_ball(x as usize, None),
            Mark::Comment | Mark::Glyph => {
                self.note(written.trim_start_matches(';'));
                Ok(())
            }
            _ => Err(format!("{} in a variation is no move in the a1 notation", quoted(written))),
        }
    }

    fn drop_ball(&mut self, x: usize, second: Option<usize>) -> Result<(), String> {
        let (board, second) = (self.game.params(), second.unwrap_or(1));
        let peg = board.peg_from_one(x, if is_wall(board) { 1 } else { second });
        let ball = peg.and_then(|peg| self.game.play(peg));
        let height = ball.map_err(|error| format!("in a variation, {error}"))?.z() + 1;
        if is_wall(board) && second != 1 && second != height {
            self.game.undo();
            return Err(format!("in a variation, the ball lands at {height}, and not at {second}"));
        }
        let early = self.open.last_mut().map(|it| std::mem::take(&mut it.early_note));
        self.add(&early.unwrap_or_default());
        Ok(())
    }

    fn add(&mut self, note: &str) {
        self.details.add_line(&self.played, &Vec::from_iter(self.game.moves()), note);
    }
}
