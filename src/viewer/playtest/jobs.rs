//! Keeps an eye on a running evening, and simulates the misses to hold its testers' against.

use std::fmt;
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pegline_lab::missed_by_people;
use pegline_playtest::Host;
use pegline_records::pegs::{Options, Reader};

use super::actions::{EveningNews, Simulation};
use crate::viewer::action::Effects;
use crate::viewer::games::Content;
use crate::viewer::jobs::{Answerable, Reporter};
use crate::viewer::library::Shelving;

const INTERVAL: Duration = Duration::from_millis(250);

/// A host that the window can take back at once, though a thread is watching it.
#[derive(Clone)]
pub(super) struct Lookout {
    host: Arc<Mutex<Option<Host>>>,
    log: PathBuf,
}

impl Lookout {
    pub(super) fn new(host: Host, log: PathBuf) -> Self {
        Self { host: Arc::new(Mutex::new(Some(host))), log }
    }

    pub(super) fn take_host(&self) -> Option<Host> {
        self.host.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub(super) fn logged_games(&self) -> Option<(PathBuf, Vec<Content>)> {
        let records = Reader::new(File::open(&self.log).ok()?, Options::default());
        let games = records.map(|record| record.map(Content::from)).collect::<Result<_, _>>();
        Some((self.log.clone(), games.ok()?))
    }
}

impl Answerable for Lookout {
    fn answer(&self, reporter: &Reporter) {
        let (mut seen, mut filed) = (None, None);
        while !reporter.cancel.is_cancelled() {
            let glance =
                self.host.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(Host::glance);
            if let Some(glance) = glance.filter(|glance| seen.as_ref() != Some(glance)) {
                let has_grown = filed.replace(glance.games_filed) != Some(glance.games_filed);
                let log = has_grown.then(|| self.logged_games()).flatten();
                let games = glance.tables.iter().filter_map(|table| table.game.clone());
                let live = Shelving::Live(games.map(Content::from).collect(), log);
                seen = Some(glance.clone());
                reporter.send(Effects::of(live).and(EveningNews::Glance(glance)));
            }
            thread::sleep(INTERVAL);
        }
    }
}

impl PartialEq for Lookout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.host, &other.host)
    }
}

impl fmt::Debug for Lookout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Lookout").field(&self.log).finish()
    }
}

impl Answerable for Simulation {
    fn answer(&self, reporter: &Reporter) {
        let missed = |&board| missed_by_people(&self.people, board, &reporter.cancel);
        reporter.send(EveningNews::Misses(
            self.clone().into(),
            self.boards.iter().map(missed).collect(),
        ));
    }
}
