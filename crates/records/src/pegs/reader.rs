use std::io::Read;

use super::advice::{self, Advice, Refusal};
use super::layout::Games;
use super::{Options, Record};
use crate::{Losses, ReadError};

/// Reads a log in any layout, one game at a time. It does its own buffering. Memory is constant,
/// except for a workbook or one long JSON value.
///
/// A broken game is a [`Record`] like any other, and reading goes on after it. A [`ReadError`] is
/// the last item. There is always a first item: an input with no game gives [`ReadError::Empty`].
pub struct Reader<'a> {
    games: Games<'a>,
    progress: Progress,
    losses: Losses,
    advice: Option<Advice>,
}

enum Progress {
    Fresh,
    Reading,
    Failed,
}

impl<'a> Reader<'a> {
    /// Reads nothing yet.
    pub fn new(input: impl Read + 'a, options: Options) -> Self {
        let games = Games::new(input, options);
        Self { games, progress: Progress::Fresh, losses: Losses::default(), advice: None }
    }

    /// What [`write_plain`](super::write_plain) would drop of the input read so far.
    pub fn losses(&self) -> Losses {
        Losses { comments: self.games.comments(), ..self.losses }
    }

    /// What was left unused in the input read so far, and could change a verdict.
    pub fn remarks(&self) -> &[String] {
        &self.games.clerk.remarks
    }

    /// The first line so far with bytes that are no text in the encoding.
    pub fn undecoded_line(&self) -> Option<usize> {
        self.games.lexer.undecoded
    }

    /// After [`ReadError::WrongNotation`] or [`ReadError::WrongOrigin`], how to read the log.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    fn first(&mut self) -> Result<Record, ReadError> {
        let first = self.games.next().unwrap_or(Err(ReadError::Empty));
        let Some((error, advice)) = self.refusal(&first)? else { return first };
        self.advice = advice;
        Err(error)
    }

    /// Only a failed start is worth a closer look, so a live pipe of sound games never waits.
    fn refusal(&mut self, first: &Result<Record, ReadError>) -> Result<Option<Refusal>, ReadError> {
        use ReadError::{Empty, EndlessText, NoBoard, NoNotation, WrongNotation};
        let asked = self.games.clerk.options.clone();
        Ok(match first {
            Ok(record) if record.is_sound() => None,
            Ok(_) if self.games.clerk.filed() > 0 => {
                self.games.complete_sample();
                let clerk = &self.games.clerk;
                advice::on_games(&asked, |options| clerk.retry(options))
                    .or_else(|| Some((NoBoard(clerk.first_lack()?), None)))
                    .or_else(|| advice::on_foreign(&clerk.retry(&asked)))
            }
            Ok(_)
            | Err(Empty | EndlessText { .. } | NoBoard(_) | NoNotation | WrongNotation { .. }) => {
                let head = self.games.lexer.source.complete_head()?;
                advice::on_lines(head, &asked)
                    .or_else(|| advice::on_foreign(&advice::sample(head, &asked)))
            }
            Err(_) => None,
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut item = match self.progress {
            Progress::Fresh => self.first(),
            Progress::Reading => self.games.next()?,
            Progress::Failed => return None,
        };
        self.progress = if item.is_ok() { Progress::Reading } else { Progress::Failed };
        if let Ok(record) = &mut item {
            self.losses += record.losses();
            if self.games.lexer.undecoded.is_some() {
                record.mark_undecoded();
            }
        }
        Some(item)
    }
}
