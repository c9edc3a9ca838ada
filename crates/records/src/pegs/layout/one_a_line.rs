//! The notations in which each line is a whole game, or numbered moves run on over several.

use std::ops::Range;

use pegline_rules::pegs::Params;

use crate::diagnostic::Place;
use crate::lexer::{Line, is_gap};
use crate::pegs::draft::Draft;
use crate::pegs::entry::Collector;
use crate::pegs::house_rules::stated_rules;
use crate::pegs::typed::{self, Mark, Marked, Style, count_moves, marks};
use crate::pegs::{Notation, Options, Record};
use crate::titles::{Titles, title};

pub(super) struct OneALine {
    notation: Notation,
    board: Params,
    pub(super) titles: Titles,
    /// A game that may go on: numbered moves with no result yet, or a list that is wrapped.
    open: Option<Typed>,
    /// Whether the latest title ends in a bracket, as `moves = [` does.
    title_opens_list: bool,
}

struct Typed {
    line: usize,
    last_line: usize,
    title: Option<Box<str>>,
    text: String,
    /// Whether the marks since the last move number make less than a pair of moves.
    is_in_turn: bool,
    open_brackets: isize,
    is_wrapped: bool,
}

impl OneALine {
    pub(super) fn new(notation: Notation, board: Params) -> Self {
        Self { notation, board, titles: Titles::default(), open: None, title_opens_list: false }
    }

    /// Reads a line, and says whether any further pieces of it should be read too.
    pub(super) fn read(&mut self, line: &Line, collector: &mut Collector) -> bool {
        if line.tokens.is_empty() {
            if self.open.as_ref().is_some_and(|open| open.is_wrapped) {
                self.close(collector);
            }
            return true;
        }
        if let Some(rules) = stated_rules(line.content()) {
            self.close(collector);
            match self.board.with_rules(rules) {
                Ok(board) => self.board = board,
                Err(error) => collector.remark(line.whole().fault(error).to_string()),
            }
            return false;
        }
        let (name, text) = self.split_name(line.content());
        let marks = self.marks(text);
        let goes_on =
            name.is_none() && self.open.as_ref().is_some_and(|open| self.continues(open, &marks));
        // On a wall `ABBA` could be a game, but not above one that is written otherwise.
        let is_title = |open: &mut Typed| {
            let is_spelled = |text: &str| text.contains(|c: char| is_gap(c) || c.is_numeric());
            self.notation == Notation::A1
                && open.title.is_none()
                && is_word(&open.text)
                && is_spelled(text.trim())
                && is_game(text, &marks, self.notation)
        };
        let heading = self.open.take_if(is_title).map(|open| title(open.text.trim()));
        if !goes_on || heading.is_some() {
            self.close(collector);
            if !is_game(text, &marks, self.notation) {
                self.titles.offer(line);
                self.title_opens_list = text.trim_end().ends_with(['(', '[', '{']);
                return false;
            }
        }
        let since_number = marks.rsplit(|(_, mark)| matches!(mark, Mark::MoveNumber(_))).next();
        let is_in_turn = since_number.is_some_and(|tail| self.moves(tail) == 1);
        let is_numbered = !self.is_label(&marks) && first_number(&marks).is_some();
        let title = name.map(title).or(heading).or_else(|| self.titles.take());
        let (line, is_cut) = (line.number, line.is_cut);
        let is_bare = !text.contains(['(', '[', '{']);
        let new = Typed {
            line,
            last_line: line,
            title,
            text: String::new(),
            is_in_turn,
            open_brackets: (std::mem::take(&mut self.title_opens_list) && is_bare).into(),
            is_wrapped: false,
        };
        let open = self.open.get_or_insert(new);
        open.text.extend(std::iter::repeat_n('\n', line - open.last_line));
        open.text.push_str(text);
        (open.last_line, open.is_in_turn) = (line, is_in_turn && is_numbered);
        open.open_brackets += text.matches(['(', '[', '{']).count() as isize;
        open.open_brackets -= text.matches([')', ']', '}']).count() as isize;
        let was_wrapped = open.is_wrapped;
        open.is_wrapped = open.open_brackets > 0 && (text.trim_end().ends_with(',') || is_bare);
        let may_be_title = self.notation == Notation::A1 && is_word(&open.text);
        let may_go_on = may_be_title || open.is_wrapped || is_numbered || (goes_on && !was_wrapped);
        if is_cut {
            let error =
                Place::new(line, text, 0..0).fault("this line is far too long to be one game");
            let title = self.open.take().and_then(|open| open.title);
            collector.finished.push_back(Draft::without_board(title, error).finish());
        } else if !may_go_on || matches!(marks.last(), Some((_, Mark::Result(_)))) {
            self.close(collector);
        }
        false
    }

    pub(super) fn finish(&mut self, collector: &mut Collector) {
        self.close(collector);
        collector.comments += self.titles.passed_over();
    }

    fn close(&mut self, collector: &mut Collector) {
        let Some(Typed { line, title, text, .. }) = self.open.take() else { return };
        let mut draft = Draft::new(line, title, self.board).counting_from(collector.options.origin);
        typed::play(&mut draft, &text, self.notation, &|span| Place::among(line, &text, span));
        collector.finished.push_back(draft.finish());
    }

    /// The name before the moves of `Final: a1 b2 c3`, and the rest.
    fn split_name<'a>(&self, text: &'a str) -> (Option<&'a str>, &'a str) {
        let is_named = |&(name, moves): &(&str, &str)| {
            let marks = self.marks(moves);
            name.contains(char::is_alphabetic)
                && !name.contains('{')
                && self.moves(&marks) > 2
                && is_game(moves, &marks, self.notation)
        };
        match text.split_once(": ").filter(is_named) {
            Some((name, moves)) => (Some(name.trim()), moves),
            None => (None, text),
        }
    }

    fn continues(&self, open: &Typed, marks: &[Marked]) -> bool {
        let is_clean = marks.iter().all(|&(_, mark)| mark != Mark::Unreadable);
        match (first_number(marks), self.moves(marks)) {
            _ if open.is_wrapped => true,
            (Some(number), _) => number > 1 && !self.is_label(marks),
            (None, 0) => is_clean,
            (None, moves) => is_clean && moves == 1 && open.is_in_turn,
        }
    }

    /// Whether the line's one number counts games, as in `2. a1 b2 c3`, and not moves.
    fn is_label(&self, marks: &[Marked]) -> bool {
        matches!(marks, [(_, Mark::MoveNumber(_)), rest @ ..] if first_number(rest).is_none() && self.moves(rest) > 2)
    }

    fn marks(&self, text: &str) -> Vec<Marked> {
        marks(text, Style::new(self.notation, Some(self.board)))
    }

    fn moves(&self, marks: &[Marked]) -> usize {
        count_moves(marks, self.notation)
    }
}

/// Reads `text` as the moves of one game on `board`, in a notation of one game a line. None of it
/// passes for a title, and with no move it is the empty board.
pub fn read_moves(text: &str, board: Params, options: &Options) -> Record {
    let mut draft = Draft::new(1, None, board).counting_from(options.origin);
    let place = |span: Range<usize>| Place::new(1, text, span);
    typed::play(&mut draft, text, options.notation, &place);
    draft.finish()
}

fn is_word(text: &str) -> bool {
    text.trim().chars().all(char::is_alphabetic)
}

fn first_number(marks: &[Marked]) -> Option<i64> {
    marks
        .iter()
        .find_map(|(_, mark)| if let &Mark::MoveNumber(it) = mark { Some(it) } else { None })
}

/// A game with a damaged move must not pass as a title, so one that is mostly moves counts.
/// The bar is lower if it starts like a game, and not like `Game 1`. A long run of moves counts
/// among any words.
fn is_game(text: &str, marks: &[Marked], notation: Notation) -> bool {
    let played = marks.iter().filter(|(_, mark)| mark.is_played()).count();
    let readable = played - marks.iter().filter(|&&(_, mark)| mark == Mark::Unreadable).count();
    let start = marks.first().map_or(0, |(span, _)| span.start);
    let opening = text[start..].split(is_gap).next().unwrap_or_default();
    let long_run = if notation == Notation::Hex { 12 } else { 5 };
    let mut runs = marks.split(|&(_, mark)| mark == Mark::Unreadable);
    match played {
        0 => false,
        _ if runs.any(|run| run.len() >= long_run) => true,
        _ if opening.contains(char::is_numeric) || opening.starts_with('#') => {
            2 * readable >= played
        }
        _ => 4 * readable >= 3 * played,
    }
}
