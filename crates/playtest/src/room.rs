//! An evening with its files, shared by the server, the computer and the host.

use std::collections::HashMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::sync::watch;

use crate::disk::{Error, Journal, Log};
use crate::evening::{Evening, Event, Games, Moment, Progress, Question, Refusal, TableGlance};
use crate::{Plan, limits};

pub(crate) struct Room {
    evening: Mutex<Evening>,
    journal: Journal,
    /// Held while games are filed.
    log: Mutex<Log>,
    /// Rung when a table changes: one bell for each table's phones, and one for the computer.
    bells: Mutex<HashMap<usize, watch::Sender<()>>>,
    computers_bell: Condvar,
    trouble: Mutex<Option<String>>,
}

/// An evening, as its host sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glance {
    /// Those that have players.
    pub tables: Vec<TableGlance>,
    /// How many of its games are in the log.
    pub games_filed: usize,
    /// Why the last thing could not be saved.
    pub trouble: Option<String>,
}

impl Room {
    /// The evening that the log's journal left off, or a new one if that is over. Also its secret.
    pub(crate) fn open(plan: &Plan) -> Result<(Self, String), Error> {
        let log = Log::at(&plan.log)?;
        let journal = Journal::beside(&plan.log)?;
        let (evening, secret) = journal.replay()?;
        let silence = Duration::from_millis(now().saturating_sub(evening.latest()));
        let secret = secret.filter(|_| log.exists() && silence < limits::NIGHT);
        // A crash may have left half a game at its end, which filing will mend.
        if !matches!(evening.filing(), Some((_, Progress::Begun))) {
            log.check().inspect_err(|_| journal.remove_if_empty())?;
        }
        log.create()?;
        let (bells, computers_bell, trouble) = Default::default();
        let room = Self {
            evening: evening.into(),
            journal,
            log: log.into(),
            bells,
            computers_bell,
            trouble,
        };
        room.file_games(Games::Closed)?;
        room.end_pause()?;
        if let Some(secret) = secret {
            return Ok((room, secret));
        }
        room.file_games(Games::Open)?;
        *room.evening() = Evening::default();
        let secret = room.journal.start_over()?;
        Ok((room, secret))
    }

    pub(crate) fn evening(&self) -> MutexGuard<'_, Evening> {
        locked(&self.evening)
    }

    /// Nobody may be told of it before the next [`Room::settle`].
    pub(crate) fn apply(&self, evening: &mut Evening, event: &Event) -> Result<(), Refusal> {
        let now = now();
        let keep = || self.noting_trouble(self.journal.add(event, now));
        if let Some(table) = evening.apply(event, now, keep)? {
            locked(&self.bells).get(&table).inspect(|bell| bell.send_replace(()));
            self.computers_bell.notify_one();
        }
        Ok(())
    }

    /// One of the host's own events, which is on disk when this returns.
    pub(crate) fn record(&self, event: &Event) -> Result<(), Error> {
        let (mut evening, now) = (self.evening(), now());
        self.journal.add(event, now)?;
        evening.apply(event, now, || Ok(())).expect("the host is never refused");
        drop(evening);
        self.journal.sync()
    }

    /// Another table's filing may have synced a game's last rating, and left the game unfiled.
    pub(crate) fn is_settled(&self) -> bool {
        self.journal.is_synced() && !self.evening().has_games_to_file()
    }

    /// Puts on disk all that has happened. A game that the log cannot take waits in the journal.
    pub(crate) fn settle(&self) -> Result<(), Refusal> {
        self.noting_trouble(self.journal.sync())?;
        let has_games = self.evening().has_games_to_file();
        if !has_games || self.noting_trouble(self.file_games(Games::Closed)).is_ok() {
            *locked(&self.trouble) = None;
        }
        Ok(())
    }

    pub(crate) fn file_games(&self, which: Games) -> Result<(), Error> {
        let log = locked(&self.log);
        let last = self.evening().filing();
        if let Some((filing, Progress::Begun)) = last {
            log.complete(&filing)?;
            self.record(&Event::Filed)?;
        }
        let games = self.evening().unfiled(which);
        if !games.is_empty() {
            let filing = log.filing(games, which == Games::Open)?;
            self.record(&Event::Filing(filing.clone()))?;
            log.complete(&filing)?;
            self.record(&Event::Filed)?;
        }
        Ok(())
    }

    /// Games that a stop cut short leave the log and go on, unless someone has changed its end.
    fn end_pause(&self) -> Result<(), Error> {
        let (log, last) = (locked(&self.log), self.evening().filing());
        match last {
            Some((filing, Progress::Done)) if filing.is_for_pause && log.ends_with(&filing)? => {
                self.record(&Event::Unfiling)?;
                log.take_back(&filing)
            }
            Some((filing, Progress::TakenBack)) => log.take_back(&filing),
            _ => Ok(()),
        }
    }

    /// It rings at the table's next change.
    pub(crate) fn bell(&self, table: usize) -> watch::Receiver<()> {
        locked(&self.bells).entry(table).or_default().subscribe()
    }

    /// The computer's, after waiting a little for one.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let evening = self.evening();
        let questions = evening.questions();
        if questions.is_empty() {
            _ = self.computers_bell.wait_timeout(evening, Duration::from_millis(200));
        }
        questions
    }

    pub(crate) fn glance(&self) -> Glance {
        let evening = self.evening();
        let (tables, games_filed) = (evening.tables_in_play(), evening.games_filed());
        drop(evening);
        let tables = tables.iter().map(|table| table.glance()).collect();
        Glance { tables, games_filed, trouble: locked(&self.trouble).clone() }
    }

    fn noting_trouble(&self, outcome: Result<(), Error>) -> Result<(), Refusal> {
        outcome.map_err(|error| {
            *locked(&self.trouble) = Some(error.to_string());
            Refusal::Unsaved
        })
    }
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Moment)
}
