//! The plain format: a line of three numbers is a header, a line of two is a move, and a longer
//! one is a stream. A size such as `5x5x4` may stand for a header's first number.

use super::log::Log;
use super::stream::Stream;
use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::lexer::Line;
use crate::pegs::draft::Draft;
use crate::pegs::house_rules::stated_rules;
use crate::pegs::{Header, Origin};
use crate::titles::is_column_names;

#[derive(Default)]
pub(super) struct Plain {
    pub(super) log: Log,
    stream: Stream,
    /// Text since the last numbers. Only what follows tells a title from damage.
    text: Option<Text>,
    /// The first word after two numbers, which explains a log that turns out to have no game.
    first_remark: Option<Place>,
}

impl Plain {
    pub(super) fn counting_from(origin: Option<Origin>) -> Self {
        Self { log: Log { origin, ..Log::default() }, ..Self::default() }
    }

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
            return self.read_stream(line);
        }
        if self.stream.interrupt(line, &mut self.log) {
            self.text = None;
        } else if let Some(header) = Header::of_line(line) {
            self.text = None;
            self.log.header(&header, line.whole());
        } else if let Some([x, y]) = line.exactly() {
            self.read_move(x, y, line);
        } else if let Some(rules) =
            stated_rules(line.content()).filter(|_| self.log.moves_due() == 0)
        {
            self.log.rules = rules;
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
        if let Some(remark) = self.first_remark.take().filter(|_| !self.log.has_had_a_game) {
            let hint = "a remark beside numbers needs a `#` before it".to_owned();
            self.log.titles.discard();
            self.log.open_broken(remark.not_a_number().with_hint(hint));
            self.log.close();
        }
    }

    fn read_stream(&mut self, line: &Line) -> bool {
        if self.text_resembles() == Some(Resembles::Header) {
            self.open_headerless(line);
            return false;
        }
        if self.log.moves_due() > 0 {
            self.blame_text();
        }
        self.text = None;
        self.stream.read(line, &mut self.log)
    }

    fn read_move(&mut self, x: i64, y: i64, line: &Line) {
        let is_complete = self.log.declared.is_some() && self.log.moves_due() == 0;
        let starts_anew = match self.text_resembles() {
            Some(Resembles::Header) => true,
            Some(_) => is_complete,
            None => false,
        };
        if starts_anew || self.log.draft.is_none() {
            self.open_headerless(line);
        }
        self.blame_text();
        if let Some(draft) = &mut self.log.draft {
            draft.play(x, y, || line.whole());
        }
    }

    fn read_text(&mut self, line: &Line) {
        self.log.titles.offer(line);
        let before_moves = self.log.draft.as_ref().is_some_and(|draft| draft.recorded() == 0);
        if before_moves && is_column_names(line) {
            return;
        }
        if self.first_remark.is_none() && line.tokens.iter().take(2).all(|t| t.number.is_some()) {
            self.first_remark = line.first_word().map(|word| line.place_of(word));
        }
        let text = Text::of(line);
        if text.resembles == Resembles::Numbers
            && self.log.moves_due() > 0
            && let Some(draft) = &mut self.log.draft
        {
            draft.garble(|| text.among_moves());
            self.log.titles.discard();
        } else if self.text_resembles() != Some(Resembles::Header) || !is_column_names(line) {
            self.text = Some(text);
        }
    }

    fn open_headerless(&mut self, first_move: &Line) {
        let error = match self.text.take().filter(|text| text.resembles != Resembles::Title) {
            Some(Text { line, .. }) => {
                self.log.titles.discard();
                line.fault(format!("{} is not a header, yet moves follow", line.quoted()))
            }
            None => first_move.whole().fault("these moves have no header"),
        };
        let hint = "a game starts with three whole numbers: n, m and its count of moves";
        self.log.open_broken(error.with_hint(hint.to_owned()));
    }

    fn blame_text(&mut self) {
        if let Some(text) = self.text.take() {
            self.log.titles.discard();
            self.log.fail(text.among_moves());
        }
    }

    fn text_resembles(&self) -> Option<Resembles> {
        self.text.as_ref().map(|text| text.resembles)
    }
}

/// A line that is neither a header, a move nor a stream.
struct Text {
    line: Place,
    word: Option<Place>,
    resembles: Resembles,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Resembles {
    /// `4 4 l5`
    Header,
    /// `2 x`, `l 2`, `23`
    Numbers,
    Title,
}

impl Text {
    fn of(line: &Line) -> Self {
        let whole = line.whole();
        let is_numeral = |word: &str| {
            word.len() == 1 || (word.len() <= 4 && word.contains(|c: char| c.is_ascii_digit()))
        };
        let all_numerals = line.tokens.iter().all(|token| is_numeral(line.word(token)));
        let resembles = match (line.tokens.len(), line.numbers().count()) {
            (3, 2) if all_numerals => Resembles::Header,
            (2, 1) if all_numerals => Resembles::Numbers,
            _ if whole.marked().starts_with(char::is_numeric) => Resembles::Numbers,
            _ => Resembles::Title,
        };
        Self { line: whole, word: line.first_word().map(|word| line.place_of(word)), resembles }
    }

    fn among_moves(&self) -> Diagnostic {
        match &self.word {
            Some(word) => word.not_a_number(),
            None => self.line.fault("a move is two numbers, x and y, but this line has one"),
        }
    }
}
