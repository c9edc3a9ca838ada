use std::io::Read;

use super::{Format, Games, Notation, Record};
use crate::{Losses, ReadError, sniff};

/// Reads a log one game at a time, in constant memory. It does its own buffering.
///
/// A broken game is a [`Record`] like any other, and reading goes on after it. A [`ReadError`] is
/// the last item. There is always a first item: an input with no game gives [`ReadError::Empty`].
pub struct Reader<R> {
    games: Games<R>,
    format: Format,
    progress: Progress,
    broken_games: usize,
    shortened_games: usize,
}

enum Progress {
    Fresh,
    Reading,
    Failed,
}

impl<R: Read> Reader<R> {
    /// Reads nothing yet.
    pub fn new(input: R, format: Format) -> Self {
        let games = Games::new(input, format);
        Self { games, format, progress: Progress::Fresh, broken_games: 0, shortened_games: 0 }
    }

    /// What [`write_plain`](super::write_plain) would drop of the input read so far.
    pub fn losses(&self) -> Losses {
        let Self { broken_games, shortened_games, .. } = *self;
        Losses { broken_games, shortened_games, ..self.games.text_losses() }
    }

    /// Only a doubtful start is worth a closer look, so a live pipe of sound games never waits.
    fn first(&mut self) -> Result<Record, ReadError> {
        let first = self.games.next().unwrap_or(Err(ReadError::Empty));
        let lexer = &mut self.games.lexer;
        let mistake = match &first {
            Ok(record) if record.is_sound() => match self.format.notation {
                Notation::Plain => None,
                _ => sniff::passing_for_games(lexer.head()),
            },
            Ok(_) | Err(ReadError::Empty | ReadError::EndlessText { .. }) => {
                lexer.complete_head()?;
                sniff::better_reading(lexer.head(), self.format)
            }
            Err(_) => None,
        };
        mistake.map_or(first, Err)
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
            self.broken_games += usize::from(!record.is_sound());
            self.shortened_games += usize::from(record.warning().is_some());
        }
        Some(item)
    }
}
