//! Hands out a Blizzard file's numbers in the groups that the grammar asks for.

use std::ops::Range;
use std::rc::Rc;

use pegline_rules::blizzard::Size;

use crate::diagnostic::Place;
use crate::lexer::{Lexer, Line, Token};
use crate::titles::Titles;
use crate::{Diagnostic, ReadError};

/// A number, and where it stands.
pub(super) struct Field {
    pub(super) value: usize,
    line: Rc<Line>,
    span: Range<usize>,
}

impl Field {
    pub(super) fn fault(&self, cause: impl ToString) -> Diagnostic {
        self.line.place(self.span.clone()).fault(cause)
    }
}

pub(super) struct Fields<'a, 'input> {
    lexer: &'a mut Lexer<'input>,
    pub(super) titles: Titles,
    line: Rc<Line>,
    taken: usize,
    /// Whether the header shared its line, so that line ends mean nothing.
    is_stream: bool,
}

impl<'a, 'input> Fields<'a, 'input> {
    /// Skips the text above the header.
    pub(super) fn new(lexer: &'a mut Lexer<'input>) -> Result<Self, ReadError> {
        let mut titles = Titles::default();
        let mut damaged: Option<Place> = None;
        loop {
            let line = lexer.next_line()?.ok_or(ReadError::Empty)?;
            if line.is_stream() || (line.tokens.len() > 1 && line.first_word().is_none()) {
                let is_stream = line.tokens.len() > 2;
                if let Some(header) = damaged.filter(|_| is_stream && could_be_row(line)) {
                    let cause = format!("{} is not a header, yet rows follow", header.quoted());
                    let hint = "a game starts with two whole numbers: N and M".to_owned();
                    return Err(header.fault(cause).with_hint(hint).into());
                }
                if line.tokens.len() == 3 {
                    let cause = "the header has 2 numbers, N and M, but this line has 3";
                    return Err(line.whole().fault(cause).into());
                }
                let line = Rc::new(line.clone());
                return Ok(Self { lexer, titles, line, taken: 0, is_stream });
            } else if !line.tokens.is_empty() {
                titles.offer(line);
                let whole = line.whole();
                let is_numeric = whole.marked().starts_with(char::is_numeric);
                damaged = (is_numeric && line.tokens.len() <= 2).then_some(whole);
            }
        }
    }

    /// The next `count` numbers, or none at the end of the input. `what` names them in an error.
    /// Outside a stream, a line holds one group, the whole grid, or several spells.
    pub(super) fn group(
        &mut self,
        count: usize,
        what: &str,
    ) -> Result<Option<Vec<Field>>, ReadError> {
        let mut group = Vec::with_capacity(count);
        while group.len() < count {
            if self.taken == self.line.tokens.len() {
                if !self.next_line(|line| line.numbers().next().is_some())? {
                    return Ok(None);
                }
                self.check_length(count, what)?;
            }
            group.push(self.field(&self.line.tokens[self.taken])?);
            self.taken += 1;
        }
        Ok(Some(group))
    }

    /// The first number after the game, if there is one. Text may follow a game.
    pub(super) fn surplus(&mut self) -> Result<Option<Place>, ReadError> {
        let is_numbers = |line: &Line| line.is_stream() || line.first_word().is_none();
        let found = self.taken < self.line.tokens.len() || self.next_line(is_numbers)?;
        Ok(found.then(|| self.line.place_of(&self.line.tokens[self.taken])))
    }

    pub(super) fn comments(&self) -> usize {
        self.lexer.comments + self.titles.passed_over()
    }

    fn next_line(&mut self, wanted: impl Fn(&Line) -> bool) -> Result<bool, ReadError> {
        while let Some(line) = self.lexer.next_line()? {
            if line.tokens.is_empty() {
                continue;
            } else if wanted(line) {
                (self.line, self.taken) = (Rc::new(line.clone()), 0);
                return Ok(true);
            }
            self.titles.offer(line);
        }
        Ok(false)
    }

    fn check_length(&self, count: usize, what: &str) -> Result<(), Diagnostic> {
        let found = self.line.tokens.len();
        if let Some(word) = self.line.first_word() {
            Err(self.line.place_of(word).not_a_number())
        } else if self.is_stream
            || found == count
            || (count == 2 && found.is_multiple_of(2))
            || found >= count * count
        {
            Ok(())
        } else {
            let cause = format!("{what} has {count} numbers, but this line has {found}");
            let hint = (2 < found && found < count).then(|| "an empty cell is a 0".to_owned());
            Err(self.line.whole().fault(cause).with_hint(hint))
        }
    }

    fn field(&self, token: &Token) -> Result<Field, Diagnostic> {
        let place = || self.line.place_of(token);
        let number = token.number.ok_or_else(|| place().not_a_number())?;
        let value = (usize::try_from(number)).map_err(|_| {
            place().fault(format!("{number} is negative, which nothing here can be"))
        })?;
        Ok(Field { value, line: Rc::clone(&self.line), span: token.span.clone() })
    }
}

fn could_be_row(line: &Line) -> bool {
    Size::new(line.tokens.len()).is_ok()
}
