use std::path::PathBuf;

use pegline_records::pegs::Record;
use pegline_rules::counted;
use pegline_rules::pegs::Game;

use super::actions::{Browsing, Editing, SUMMARY, Shelving, TABLE, Then};
use super::change::Change;
use super::closeup::{Closeup, Scope};
use super::details::DetailsForm;
use super::entry::{Entry, Goto, Provenance, file_name};
use super::filter::Filter;
use super::live;
use super::mend::MendForm;
use super::shelf::Shelf;
use super::table::Table;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::games::Content;
use crate::viewer::games::pegs::{self, SetBoard};
use crate::viewer::history::{History, Undoing};
use crate::viewer::jobs::Task;
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Drawer, EntryId, Missed, Open, Stage, Staging};

const LONG_LIST: usize = 10;

#[derive(Default)]
pub(crate) struct Library {
    shelf: Shelf,
    table: Table,
    history: History<Change>,
    /// What was last asked for, and the last answer.
    scope: Option<Scope>,
    closeup: Option<Closeup>,
}

/// What it holds.
impl Library {
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.shelf.all().iter().filter(|entry| entry.is_listed())
    }

    /// What the next window needs to carry on: edits, and the games that were taken out of files.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = (&Entry, bool)> {
        let is_of_file = |entry: &Entry| matches!(entry.provenance(), Some(Provenance::File(_)));
        let all = self.shelf.all().iter().map(|entry| (entry, entry.is_removed));
        all.filter(move |&(entry, is_removed)| {
            entry.is_unsaved() || is_removed && is_of_file(entry)
        })
    }

    pub(crate) fn get(&self, id: EntryId) -> Option<&Entry> {
        self.shelf.get(id)
    }

    /// The entries that the filter lets through, in the table's order.
    pub(crate) fn listed(&self) -> impl ExactSizeIterator<Item = &Entry> {
        (0..self.table.rows().len()).map(|row| self.row(row))
    }

    /// Changes whenever the entries do.
    pub(crate) fn revision(&self) -> usize {
        self.shelf.revision()
    }

    /// The entry of the stage's game, if it has one.
    pub(crate) fn on_stage(&self, stage: &Stage) -> Option<&Entry> {
        self.get(stage.entry()?)
    }

    /// The same, where it is being replayed and can have notes and variations.
    pub(crate) fn explored(&self, stage: &Stage, mode: Mode) -> Option<(&Entry, &Record)> {
        let entry = self.on_stage(stage).filter(|_| mode == Mode::Replay)?;
        Some((entry, entry.content.record().filter(|record| record.params().is_some())?))
    }

    pub(crate) fn can(&self, way: Undoing) -> bool {
        self.history.can(way)
    }

    /// For an empty board beside the summary of its games.
    pub(crate) fn misses(&self, stage: &Stage, drawer: Option<Drawer>) -> Vec<Missed> {
        let is_empty = stage.entry().is_none() && stage.script().turns() == 0;
        let closeup = self.closeup().filter(|_| is_empty && drawer == Some(SUMMARY));
        let closeup = closeup.filter(|closeup| closeup.scope.board == pegs::board(stage));
        closeup.map(|closeup| closeup.misses.clone()).unwrap_or_default()
    }

    pub(super) fn closeup(&self) -> Option<&Closeup> {
        self.closeup.as_ref()
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn row(&self, row: usize) -> &Entry {
        &self.shelf.all()[self.table.rows()[row]]
    }

    /// Where the game on the stage stands in the list.
    pub(super) fn row_of(&self, stage: &Stage) -> Option<usize> {
        let id = stage.entry()?;
        self.listed().position(|entry| entry.id == id)
    }
}

/// How it changes.
impl Library {
    pub(crate) fn browse(&mut self, action: Browsing, stage: &Stage, is_in_view: bool) -> Effects {
        match action {
            Browsing::Select(id, turn) => {
                return self.shelf.get(id).map(|entry| replay(entry, turn)).into();
            }
            Browsing::Next | Browsing::Previous if !is_in_view => return Effects::NONE,
            Browsing::Next => return self.neighbour(1, stage).into(),
            Browsing::Previous => return self.neighbour(-1, stage).into(),
            Browsing::AskToDiscard(id) => return ask_to_discard(id).into(),
            Browsing::List(filter) => {
                return Effects::of(Browsing::Filter(filter)).and(Open(TABLE));
            }
            Browsing::Misses(board) => return Staging::Show(pegs::empty(board)).into(),
            Browsing::Filter(filter) => self.table.set_filter(filter),
            Browsing::SortBy(column) => self.table.sort_by(column),
            Browsing::Discard(id) => self.shelf.retain(|entry| entry.id != id),
            Browsing::CloseLogs => self.shelf.retain(|it| it.id.is_own || it.is_unsaved()),
        }
        self.relist(stage)
    }

    pub(crate) fn edit(&mut self, action: Editing, stage: &Stage, mode: Mode) -> Effects {
        let (shown, position) =
            (self.on_stage(stage).filter(|_| mode != Mode::Compare), pegs::position(stage));
        let removed = |entry: &Entry| Entry { is_removed: true, ..entry.clone() };
        let effects = match action {
            Editing::AskForDetails => {
                let form = shown.and_then(|entry| DetailsForm::of(entry, position));
                return Effects::of(Staging::Pause).and(form.map(Dialog::new));
            }
            Editing::AskToMend => {
                return Effects::of(Staging::Pause)
                    .and(shown.and_then(MendForm::of).map(Dialog::new));
            }
            Editing::Put(id, record, then) => self.put(id, *record, then, position).into(),
            Editing::Amend(both, then) => {
                let (subject, amendment) = *both;
                let amended = subject.apply(amendment, &mut self.shelf);
                amended.and_then(|(id, record)| self.put(id, record, then, position)).into()
            }
            Editing::Remove => {
                let Some(entry) = shown.map(removed) else { return Effects::NONE };
                let notice =
                    Notice::info(format!("Removed {}. Undo brings it back.", entry.name()));
                let next = self.neighbour(1, stage).or_else(|| self.neighbour(-1, stage));
                self.change(vec![entry], position);
                Effects::of(next).and(Mode::Replay).and(notice)
            }
            Editing::RemoveListed => {
                let entries: Vec<_> = self.listed().map(removed).collect();
                let games = counted(entries.len(), "game");
                self.change(entries, None);
                Effects::of(Browsing::Filter(Filter::default()))
                    .and(Mode::Replay)
                    .and(Notice::info(format!("Removed {games}. Undo brings them back.")))
            }
        };
        self.relist(stage).and(effects)
    }

    pub(crate) fn undo(&mut self, way: Undoing, stage: &Stage) -> Effects {
        let back = self.history.go(way, |change| change.make(&mut self.shelf));
        let changed = back.and_then(|Change { entries, position }| {
            Some(self.shelf.get(entries[0].id)?.near(position.as_ref()))
        });
        self.relist(stage).and(changed.map(Staging::Show))
    }

    pub(crate) fn shelve(&mut self, action: Shelving, stage: &Stage) -> Effects {
        let effects = match action {
            Shelving::Logs(logs, goto) => self.add_logs(logs, goto),
            Shelving::Reloaded(path, games) => self.reload(path, games, stage),
            Shelving::Live(games, log) => {
                let restaged = live::shelve(&mut self.shelf, games, log, stage);
                let cleared = self.relist(stage);
                return restaged.map_or(cleared, Effects::of);
            }
            Shelving::Own { earlier, stage } => {
                let stage = self.keep_own(earlier, *stage);
                self.table.refresh(&self.shelf);
                return Staging::Continue(stage).into();
            }
            Shelving::Restored(games) => {
                let last = self.shelf.restore(games).and_then(|id| self.shelf.get(id));
                let mode = |entry: &Entry| entry.id.is_own.then_some(Mode::Play);
                last.map(|entry| replay(entry, Some(usize::MAX)).and(mode(entry))).into()
            }
            Shelving::Saved(versions, path) => {
                self.shelf.mark_saved(&versions, &path);
                Effects::NONE
            }
        };
        self.relist(stage).and(effects)
    }

    /// Keeps the closeup up to date while the summary is open.
    pub(crate) fn follow(&mut self, drawer: Option<Drawer>) -> Option<Task> {
        drawer.filter(|&drawer| drawer == SUMMARY)?;
        let Filter { log, board, .. } = &self.table.filter;
        let board = self.table.summary.nearest_board(*board)?;
        let scope = Scope { listing: self.shelf.listing(), log: log.clone(), board };
        (self.scope.replace(scope.clone()).as_ref() != Some(&scope)).then(|| {
            self.closeup = None;
            Closeup::task(scope, self.entries().filter(|entry| self.table.sums_up(entry)))
        })
    }

    pub(crate) fn hear(&mut self, closeup: Closeup) {
        if self.scope.as_ref() == Some(&closeup.scope) {
            self.closeup = Some(closeup);
        }
    }

    /// Above a long list, the buttons for n and m are easily taken for its filter.
    pub(crate) fn leave_for(&self, SetBoard(board): SetBoard, mode: Mode) -> Effects {
        let is_misleading = mode != Mode::Play && self.listed().len() > LONG_LIST;
        let remark = format!("This is {board}, empty. To list only its games, filter the Table.");
        Effects::of(Staging::Show(pegs::empty(board)))
            .and(is_misleading.then(|| Notice::info(remark)))
    }

    /// Brings the table up to date, and clears the stage if its game has gone.
    fn relist(&mut self, stage: &Stage) -> Effects {
        self.shelf.find_copies();
        self.table.refresh(&self.shelf);
        let is_gone = stage.entry().is_some_and(|id| self.shelf.get(id).is_none());
        is_gone.then(|| Staging::Replace(pegs::empty(pegs::board(stage)))).into()
    }

    fn change(&mut self, entries: Vec<Entry>, position: Option<Game>) {
        if let Some(back) = (Change { entries, position }).make(&mut self.shelf) {
            self.history.record(back);
        }
    }

    fn put(
        &mut self,
        id: EntryId,
        record: Record,
        then: Then,
        at: Option<Game>,
    ) -> Option<Staging> {
        let entry = self.shelf.get(id)?.clone();
        if entry.content.record() != Some(&record) {
            let edited = self.shelf.edited(entry, record.into());
            self.change(vec![edited], at);
        }
        let Then::Show(position) = then else { return None };
        Some(Staging::Continue(self.shelf.get(id)?.near(Some(&position))))
    }

    /// Shows the neighbour's result at once: whoever pages through a log is looking for something.
    fn neighbour(&self, offset: isize, stage: &Stage) -> Option<Effects> {
        let row = self.row_of(stage).map_or(Some(0), |row| row.checked_add_signed(offset));
        let stage = self.row(row.filter(|&row| row < self.listed().len())?).stage();
        let climax = stage.script().climax();
        Some(Effects::of(Staging::Show(stage.at(climax))).and(Mode::Replay))
    }

    fn keep_own(&mut self, earlier: Option<EntryId>, stage: Stage) -> Stage {
        // An undo must not reverse these moves unseen.
        self.history.retain(|change| change.entries.iter().all(|it| Some(it.id) != earlier));
        let content = match earlier.and_then(|id| self.shelf.get(id)) {
            Some(entry) => entry.content.played_on(stage.script()),
            None => Content::of(stage.script()),
        };
        if stage.script().turns() == 0 {
            // What is written on a game outlasts its last move.
            self.shelf.retain(|it| Some(it.id) != earlier || it.content.is_annotated());
            return stage;
        }
        let id = self.shelf.put_own(earlier, content);
        stage.filed_as(self.shelf.get(id).map(Entry::name).unwrap_or_default(), id)
    }

    fn add_logs(&mut self, logs: Vec<(Provenance, Vec<Content>)>, goto: Goto) -> Effects {
        let mut added = Vec::new();
        for (provenance, games) in logs {
            if !matches!(provenance, Provenance::BuiltIn(_)) {
                self.shelf.drop_built_in();
            }
            // Whoever opens a log again wants to see all of it.
            let is_of_it = |entry: &Entry| entry.provenance() == Some(&provenance);
            if self.shelf.all().iter().any(|entry| is_of_it(entry) && entry.saved.is_some()) {
                self.shelf.retain(|entry| !(entry.is_removed && is_of_it(entry)));
            }
            self.table.set_filter(Filter::default());
            added.extend(self.shelf.add_log(provenance, games, None));
        }
        let added: Vec<&Entry> = added.into_iter().filter_map(|id| self.shelf.get(id)).collect();
        go_to(&added, goto)
    }

    fn reload(&mut self, path: PathBuf, games: Vec<Content>, stage: &Stage) -> Effects {
        let (name, read) = (file_name(&path), games.len());
        let before = stage.entry().and_then(|id| self.shelf.get(id)).cloned();
        let log = Provenance::File(path.clone());
        let ids = self.shelf.add_log(log.clone(), games, stage.entry());
        let edits = ids.iter().filter(|&&id| self.get(id).is_some_and(Entry::is_unsaved)).count();
        let mut words = format!("{name} has changed, and now holds {}.", counted(read, "game"));
        if edits > 0 {
            words += &format!(" Your unsaved edits to {} are kept.", counted(edits, "game"));
        }
        // The stage stays in its place in the log, if its game has changed.
        let successor = |old: &Entry| {
            let same_place =
                || ids.iter().filter_map(|&id| self.get(id)).find(|it| it.number == old.number);
            let now = self.get(old.id).or_else(same_place)?;
            (now.id != old.id || now.name() != old.name()).then_some(now)
        };
        let changed =
            before.as_ref().filter(|old| old.provenance() == Some(&log)).and_then(successor);
        let restaged = changed.map(|now| match pegs::position(stage) {
            Some(position) if now.content.record().is_some() => now.near(Some(&position)),
            _ => now.stage().at(stage.playhead().step()),
        });
        Effects::of(restaged.map(Staging::Continue)).and(Notice::info(words).about(&path))
    }
}

fn ask_to_discard(id: EntryId) -> Dialog {
    Dialog::new(Confirm {
        title: "Discard this game?",
        warning: "It leaves the list. Unless it was saved, it is gone for good.".into(),
        verb: "Discard",
        deed: Browsing::Discard(id).into(),
    })
}

fn replay(entry: &Entry, turn: Option<usize>) -> Effects {
    let (stage, turn) = (entry.stage(), turn.or(entry.is_live().then_some(usize::MAX)));
    let stage = match turn.map(|turn| stage.script().step_after(turn)) {
        Some(step) => stage.at(step),
        None => stage.playing(),
    };
    Effects::of(Staging::Show(stage)).and(Mode::Replay)
}

fn go_to(added: &[&Entry], Goto { game, turn }: Goto) -> Effects {
    let Some(first) = added.first() else { return Effects::NONE };
    let number = game.unwrap_or(1);
    let Some(entry) = added.get(number.wrapping_sub(1)) else {
        let games = counted(added.len(), "game");
        let missing = format!("There is no game {number}: the input has {games}.");
        return replay(first, turn).and(Notice::refusal(missing));
    };
    let turns = entry.content.script().turns();
    replay(entry, turn).and(turn.filter(|&turn| turn > turns).map(|turn| {
        Notice::refusal(format!(
            "There is no move {turn}: game {number} has {}.",
            counted(turns, "move")
        ))
    }))
}
