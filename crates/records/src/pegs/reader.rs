use std::io::Read;

use pegline_rules::pegs::{Params, Rules};

use super::advice::{self, Advice, Refusal};
use super::layout::Games;
use super::{Options, Record};
use crate::lexer::Head;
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
        &self.games.collector.remarks
    }

    /// The first line so far with bytes that are no text in the encoding.
    pub fn undecoded_line(&self) -> Option<usize> {
        self.games.lexer.undecoded
    }

    /// After [`ReadError::WrongNotation`] or [`ReadError::WrongOrigin`], how to read the log.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    fn remark_on_unused_rules(&mut self, record: &Record) {
        let told = self.games.collector.options.board.map_or(Rules::NONE, Params::rules);
        let lacks = |own: Params| told.iter().any(|rule| !own.rules().has(rule));
        if told != Rules::NONE && record.params().is_some_and(lacks) {
            self.games.collector.remark(format!(
                "{told} is not applied to games that name their own board or rules"
            ));
        }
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
        let asked = self.games.collector.options.clone();
        Ok(match first {
            Ok(record) if record.is_sound() => None,
            Ok(_) if self.games.collector.filed() > 0 => {
                self.games.complete_sample();
                let collector = &self.games.collector;
                advice::on_games(&asked, |options| collector.retry(options))
                    .or_else(|| Some((NoBoard(collector.first_lack()?), None)))
                    .or_else(|| advice::on_foreign(&collector.retry(&asked)))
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
            self.remark_on_unused_rules(record);
            if self.games.lexer.undecoded.is_some() {
                record.mark_undecoded();
            }
        }
        Some(item)
    }
}

/// Whether a text that is no sound Blizzard game is a log of peg games instead.
pub(crate) fn is_log(head: Head) -> bool {
    let rows = advice::number_rows(head);
    let lengths = Vec::from_iter(rows.0.iter().take(2).map(Vec::len));
    match (&lengths[..], Reader::new(head.bytes, Options::default()).next()) {
        ([2, ..], _) => false,
        _ if rows.has_grid() => false,
        ([3, 2], _) | (_, Some(Err(ReadError::NoBoard(_)))) => true,
        (_, Some(Ok(record))) => record.is_sound(),
        // On one line, a broken Blizzard game looks like a game of peg numbers.
        ([_] | [3, _], _) => false,
        (_, refusal) => matches!(refusal, Some(Err(ReadError::WrongNotation { .. }))),
    }
}
