//! The state of an evening, which follows from its events alone.

mod computer;
mod event;
mod logged;
mod rota;
mod round;
mod table;
mod tester;
mod view;

use std::collections::HashMap;

use pegline_records::pegs::Record;
use pegline_rules::pegs::{Colour, Params};

pub(crate) use self::computer::Question;
pub(crate) use self::event::{Act, Event, Filing, Moment, Phone, Refusal, Way};
use self::table::Programme;
pub(crate) use self::table::Table;
pub(crate) use self::tester::{AGE_BANDS, FUN, Tester};
use crate::limits;

#[derive(Default)]
pub(crate) struct Evening {
    programme: Programme,
    port: Option<u16>,
    tables: Vec<Table>,
    /// The table at which each phone last sat.
    phones: HashMap<Phone, usize>,
    events: u64,
    latest: Moment,
    filing: Option<(Filing, Progress)>,
    games_filed: usize,
}

/// How far the last filing has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Begun,
    Done,
    TakenBack,
}

/// Which games are to go in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Games {
    /// Those that are over and rated.
    Closed,
    /// The others, as they stand.
    Open,
}

/// One table, as the host sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableGlance {
    /// From 1.
    pub number: usize,
    /// Black and White.
    pub players: [String; 2],
    /// The board that it is on.
    pub board: Params,
    /// What it is doing, in a few words.
    pub doing: String,
    /// Its game so far, from the first ball until both have rated it.
    pub game: Option<Record>,
}

impl Evening {
    /// Changes nothing unless the event can happen and `keep` succeeds. Says which table changed.
    pub(crate) fn apply(
        &mut self,
        event: &Event,
        now: Moment,
        keep: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Option<usize>, Refusal> {
        let changed = self.table_after(event, now)?;
        if changed.is_some() && self.events >= limits::EVENTS {
            return Err(Refusal::TooMuch("This evening's record is full."));
        }
        keep()?;
        (self.events, self.latest) = (self.events + 1, now);
        let Some(mut table) = changed else {
            self.note(event);
            return Ok(None);
        };
        let number = table.number;
        table.revision += 1;
        self.phones.extend(table.phones_present().map(|phone| (phone.clone(), number)));
        match self.tables.get_mut(number) {
            Some(old) => *old = table,
            None => self.tables.push(table),
        }
        Ok(Some(number))
    }

    fn table_after(&self, event: &Event, now: Moment) -> Result<Option<Table>, Refusal> {
        Ok(Some(match event {
            Event::Sat { phone, .. } | Event::Joined { phone, .. }
                if self.table_of(phone).is_some() =>
            {
                return Err(Refusal::Stale);
            }
            Event::Sat { .. }
                if self.tables.len() >= limits::TABLES || self.programme.boards.is_empty() =>
            {
                return Err(Refusal::TooMuch("There is no room for another table."));
            }
            Event::Sat { phone, way, testers, code } => {
                Table::new(self.tables.len(), (phone, *way, *code), testers, &self.programme)?
            }
            Event::Joined { phone, tester, code } => {
                let mut table = self.waiting_under(*code).ok_or(Refusal::NoSuchCode)?.clone();
                table.join(phone, tester)?;
                table
            }
            Event::Acted { table, act } => {
                let mut table = self.tables.get(*table).ok_or(Refusal::NotYours)?.clone();
                table.act(act, &self.programme, now)?;
                table
            }
            Event::Opened { .. } | Event::Filing(_) | Event::Filed | Event::Unfiling => {
                return Ok(None);
            }
        }))
    }

    /// The host's own events.
    fn note(&mut self, event: &Event) {
        match event {
            Event::Opened { boards, announces, port } => {
                self.programme = Programme { boards: boards.clone(), announces: *announces };
                self.port = Some(*port);
                self.tables.iter_mut().for_each(|table| table.round.note_restart(self.latest));
                // A game that stays in the log cannot go on.
                for table in self.tables.iter_mut().filter(|table| table.round.is_filed) {
                    table.start_next(&self.programme);
                    table.revision += 1;
                }
                self.filing.take_if(|(_, progress)| *progress == Progress::Done);
            }
            Event::Filing(filing) => self.filing = Some((filing.clone(), Progress::Begun)),
            Event::Filed => self.advance_filing(Progress::Done),
            Event::Unfiling => self.advance_filing(Progress::TakenBack),
            _ => {}
        }
    }

    fn advance_filing(&mut self, to: Progress) {
        let Some((filing, progress)) = &mut self.filing else { return };
        let (is_filed, count) = (to == Progress::Done, filing.games.len());
        *progress = to;
        self.games_filed = if is_filed {
            self.games_filed + count
        } else {
            self.games_filed.saturating_sub(count)
        };
        for &(table, round) in &filing.games {
            let Some(table) = self.tables.get_mut(table) else { continue };
            table.closed.retain(|it| it.number != round);
            if table.round.number == round {
                table.round.is_filed = is_filed;
            }
        }
    }

    /// Where it has a seat now.
    pub(crate) fn table_of(&self, phone: &Phone) -> Option<&Table> {
        let table = &self.tables[*self.phones.get(phone)?];
        table.phones_present().any(|it| it == phone).then_some(table)
    }

    pub(crate) fn waiting_under(&self, code: u16) -> Option<&Table> {
        self.tables.iter().find(|table| table.code == code && table.awaits_partner())
    }

    pub(crate) fn questions(&self) -> Vec<Question> {
        self.tables.iter().filter_map(Table::question).collect()
    }

    /// Those on offer, and any that a table has from before a restart.
    pub(crate) fn boards_in_use(&self) -> Vec<Params> {
        let mut boards = self.programme.boards.clone();
        for table in &self.tables {
            let board = table.round.game.params();
            boards.extend((!boards.contains(&board)).then_some(board));
        }
        boards
    }

    /// Each with its table and its round.
    pub(crate) fn unfiled(&self, games: Games) -> Vec<((usize, usize), Record)> {
        let rounds = self.tables.iter().flat_map(|table| {
            let rounds = if games == Games::Closed {
                &table.closed[..]
            } else {
                std::slice::from_ref(&table.round)
            };
            rounds.iter().map(move |round| (table, round))
        });
        (rounds.filter(|(_, round)| round.game.move_count() > 0 && !round.is_filed))
            .map(|(table, round)| ((table.number, round.number), logged::record(table, round)))
            .collect()
    }

    pub(crate) fn filing(&self) -> Option<(Filing, Progress)> {
        self.filing.clone()
    }

    pub(crate) fn games_filed(&self) -> usize {
        self.games_filed
    }

    pub(crate) fn has_games_to_file(&self) -> bool {
        self.tables.iter().any(|table| !table.closed.is_empty())
    }

    pub(crate) fn port(&self) -> Option<u16> {
        self.port
    }

    pub(crate) fn latest(&self) -> Moment {
        self.latest
    }

    /// Those that still have players.
    pub(crate) fn tables_in_play(&self) -> Vec<Table> {
        let is_in_play = |table: &&Table| !table.is_broken_up() || table.round.is_begun();
        self.tables.iter().filter(is_in_play).cloned().collect()
    }
}

impl Table {
    pub(crate) fn glance(&self) -> TableGlance {
        let (round, moves) = (&self.round, self.round.game.move_count());
        let doing = match round.ending {
            Some(_) => "rating".to_owned(),
            None if self.awaits_partner() => format!("waiting for a partner, code {}", self.code),
            None if round.is_begun() => format!("move {}, {}", moves + 1, logged::played(self.way)),
            None => "reading the rules".to_owned(),
        };
        let mut game = (moves > 0).then(|| logged::record(self, round));
        if let (Some(game), None) = (&mut game, round.ending) {
            ["Ended", "Row seen"].into_iter().for_each(|tag| game.set_tag(tag, ""));
        }
        TableGlance {
            number: self.number + 1,
            players: Colour::ALL.map(|colour| self.name(round.seat_of(colour))),
            board: round.game.params(),
            doing,
            game,
        }
    }
}
