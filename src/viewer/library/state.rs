use pegline_rules::counted;

use super::entry::{Entry, Goto, Provenance};
use super::shelf::Shelf;
use super::table::{Column, Filter, Table};
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::games::Content;
use crate::viewer::games::pegs::{self, SetBoard};
use crate::viewer::stage::{Drawer, EntryId, Mode, Stage, Staging, Theatre};
use crate::viewer::widgets::keys::{Line, keys};
use crate::viewer::widgets::theme::SIDE_WIDTH;

const LONG_LIST: usize = 10;

/// The list, widened.
pub(crate) const TABLE: Drawer = Drawer {
    name: "Table of games",
    width: |window| (window - 250.0).clamp(SIDE_WIDTH, 780.0),
    suits: |_| true,
    tab: None,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Browsing {
    /// Shows a game paused at a turn, or plays it from the start.
    Select(EntryId, Option<usize>),
    Next,
    Previous,
    Filter(Filter),
    SortBy(Column),
    AskToDiscard(EntryId),
    /// Forgets one of the games played here.
    Discard(EntryId),
    CloseLogs,
}

/// The effects by which other features put games here.
#[derive(Debug)]
pub(crate) enum Shelving {
    Logs(Vec<(Provenance, Vec<Content>)>, Goto),
    /// Keeps a game played here in place of its earlier state, and continues on that stage.
    Own {
        earlier: Option<EntryId>,
        stage: Stage,
    },
    Restored(Vec<Content>),
    Saved(Vec<EntryId>),
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Replay, "Previous, next game", NONE: ArrowUp => Browsing::Previous, ArrowDown => Browsing::Next;
        Replay, TABLE.name, NONE: G => TABLE;
    }
}

#[derive(Default)]
pub(crate) struct Library {
    shelf: Shelf,
    table: Table,
}

impl Library {
    pub(crate) fn entries(&self) -> &[Entry] {
        self.shelf.entries()
    }

    /// The entries that the filter lets through, in the table's order.
    pub(crate) fn listed(&self) -> impl ExactSizeIterator<Item = &Entry> {
        (0..self.table.rows().len()).map(|row| self.row(row))
    }

    /// Changes whenever the entries do.
    pub(crate) fn revision(&self) -> usize {
        self.shelf.revision()
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn row(&self, row: usize) -> &Entry {
        &self.entries()[self.table.rows()[row]]
    }

    /// Where the game on the stage stands in the list.
    pub(super) fn row_of(&self, stage: &Stage) -> Option<usize> {
        let id = stage.entry()?;
        self.listed().position(|entry| entry.id == id)
    }

    pub(crate) fn browse(&mut self, action: Browsing, theatre: &Theatre) -> Effects {
        match action {
            Browsing::Select(id, turn) => {
                return self.shelf.get(id).map(|entry| replay(entry, turn)).into();
            }
            Browsing::Next => return self.neighbour(1, theatre).into(),
            Browsing::Previous => return self.neighbour(-1, theatre).into(),
            Browsing::AskToDiscard(id) => return ask_to_discard(id).into(),
            Browsing::Filter(filter) => self.table.set_filter(filter),
            Browsing::SortBy(column) => self.table.sort_by(column),
            Browsing::Discard(id) => self.shelf.retain(|entry| entry.id != id),
            Browsing::CloseLogs => self.shelf.retain(|entry| entry.id.is_own),
        }
        self.table.refresh(&self.shelf);
        let is_gone = theatre.stage().entry().is_some_and(|id| self.shelf.get(id).is_none());
        let empty = || Effects::of(Staging::Show(pegs::empty(pegs::board(theatre.stage()))));
        is_gone.then(|| empty().and(theatre.mode())).into()
    }

    pub(crate) fn shelve(&mut self, action: Shelving) -> Effects {
        let effects = match action {
            Shelving::Logs(logs, goto) => self.add_logs(logs, goto),
            Shelving::Own { earlier, stage } => {
                Staging::Continue(self.keep_own(earlier, stage)).into()
            }
            Shelving::Restored(games) => {
                let last = games.into_iter().map(|game| self.shelf.put_own(None, game)).last();
                let last = last.and_then(|id| self.shelf.get(id));
                last.map(|entry| replay(entry, Some(usize::MAX)).and(Mode::Play)).into()
            }
            Shelving::Saved(ids) => {
                ids.into_iter().for_each(|id| self.shelf.mark_saved(id));
                Effects::NONE
            }
        };
        self.table.refresh(&self.shelf);
        effects
    }

    /// Above a long list, the buttons for n and m are easily taken for its filter.
    pub(crate) fn leave_for(&self, SetBoard(board): SetBoard, mode: Mode) -> Effects {
        let is_misleading = mode != Mode::Play && self.listed().len() > LONG_LIST;
        let remark = format!("An empty {board} board. To list only its games, filter the Table.");
        Effects::of(Staging::Show(pegs::empty(board)))
            .and(is_misleading.then(|| Notice::info(remark)))
    }

    /// Shows the neighbour's result at once: whoever pages through a log is looking for something.
    fn neighbour(&self, offset: isize, theatre: &Theatre) -> Option<Effects> {
        let is_in_view = theatre.mode() == Mode::Replay || theatre.drawer() == Some(TABLE);
        let row =
            self.row_of(theatre.stage()).map_or(Some(0), |row| row.checked_add_signed(offset));
        let stage = self.row(row.filter(|&row| is_in_view && row < self.listed().len())?).stage();
        let climax = stage.script().climax();
        Some(Effects::of(Staging::Show(stage.at(climax))).and(Mode::Replay))
    }

    fn keep_own(&mut self, earlier: Option<EntryId>, stage: Stage) -> Stage {
        if stage.script().turns() == 0 {
            self.shelf.retain(|entry| Some(entry.id) != earlier);
            return stage;
        }
        let id = self.shelf.put_own(earlier, Content::of(stage.script()));
        stage.filed_as(self.shelf.get(id).map(Entry::name).unwrap_or_default(), id)
    }

    fn add_logs(&mut self, logs: Vec<(Provenance, Vec<Content>)>, goto: Goto) -> Effects {
        let mut added = Vec::new();
        for (provenance, games) in logs {
            // The built-in games make way for real ones; the File menu brings them back.
            if !matches!(provenance, Provenance::BuiltIn(_)) {
                self.shelf
                    .retain(|entry| !matches!(entry.provenance(), Some(Provenance::BuiltIn(_))));
            }
            self.table.set_filter(Filter::default());
            added.extend(self.shelf.add_log(provenance, games));
        }
        let added: Vec<&Entry> = added.into_iter().filter_map(|id| self.shelf.get(id)).collect();
        go_to(&added, goto)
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
    let stage = entry.stage();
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
        return replay(first, turn).and(Notice::error(missing));
    };
    let turns = entry.content.script().turns();
    replay(entry, turn).and(turn.filter(|&turn| turn > turns).map(|turn| {
        Notice::error(format!(
            "There is no move {turn}: game {number} has {}.",
            counted(turns, "move")
        ))
    }))
}
