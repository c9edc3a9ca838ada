use std::io::Read;

use super::{Format, Games, Notation, Options, Record};
use crate::sniff::{self, Advice};
use crate::{Losses, ReadError};

/// Reads a log in any layout, one game at a time. It does its own buffering. Memory is constant,
/// except for a workbook or one long JSON value.
///
/// A broken game is a [`Record`] like any other, and reading goes on after it. A [`ReadError`] is
/// the last item. There is always a first item: an input with no game gives [`ReadError::Empty`].
pub struct Reader<R> {
    games: Games<R>,
    progress: Progress,
    losses: Losses,
    advice: Option<Options>,
}

enum Progress {
    Fresh,
    Reading,
    Failed,
}

impl<R: Read> Reader<R> {
    /// Reads nothing yet.
    pub fn new(input: R, format: Format) -> Self {
        Self::with_options(input, format.into())
    }

    /// Like [`Reader::new`], with all that can be said of a log.
    pub fn with_options(input: R, options: Options) -> Self {
        let games = Games::new(input, options);
        Self { games, progress: Progress::Fresh, losses: Losses::default(), advice: None }
    }

    /// What [`write_plain`](super::write_plain) would drop of the input read so far.
    pub fn losses(&self) -> Losses {
        Losses { comments: self.games.comments(), ..self.losses }
    }

    /// What was assumed or left unused in the input read so far, and could change a verdict.
    pub fn remarks(&self) -> &[String] {
        &self.games.clerk.remarks
    }

    /// After [`ReadError::WrongNotation`] or [`ReadError::CountsFromZero`], the options with which
    /// the games are sound.
    pub fn advice(&self) -> Option<&Options> {
        self.advice.as_ref()
    }

    /// Only a doubtful start is worth a closer look, so a live pipe of sound games never waits.
    fn first(&mut self) -> Result<Record, ReadError> {
        let first = self.games.next().unwrap_or(Err(ReadError::Empty));
        let has_names = self.games.clerk.filed() > 0;
        let asked = self.games.clerk.options.clone();
        let lexer = &mut self.games.lexer;
        let advice = match &first {
            Ok(record) if record.is_sound() && has_names => None,
            Ok(record) if record.is_sound() && asked.notation == Notation::Plain => {
                sniff::passing_for_plain(lexer.head(), &asked)
            }
            Ok(record) if record.is_sound() => {
                if record.summary().moves == 1 {
                    lexer.complete_head()?;
                }
                let remark = sniff::remark_on_lines(lexer.head(), &asked);
                self.games.clerk.remarks.extend(remark.map(str::to_owned));
                sniff::passing_for_games(lexer.head(), &asked)
            }
            Ok(_) if has_names => {
                self.games.complete_sample();
                sniff::better_options(&asked, |options| self.games.clerk.retry(options))
            }
            Ok(_) | Err(ReadError::Empty | ReadError::EndlessText { .. }) => {
                lexer.complete_head()?;
                sniff::better_reading(lexer.head(), &asked, self.games.doubt.take())
            }
            Err(_) => None,
        };
        let Some(Advice { error, options }) = advice else { return first };
        self.advice = options;
        Err(error)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = match self.progress {
            Progress::Fresh => self.first(),
            Progress::Reading => self.games.next()?,
            Progress::Failed => return None,
        };
        self.progress = if item.is_ok() { Progress::Reading } else { Progress::Failed };
        if let Ok(record) = &item {
            self.losses += record.losses();
        }
        Some(item)
    }
}
