use std::path::PathBuf;

use pegline_records::pegs::Record;
use pegline_rules::pegs::{Game, Params};

use super::amendment::{Amendment, Subject};
use super::column::Column;
use super::entry::{Goto, Kept, Provenance};
use super::filter::Filter;
use crate::viewer::games::Content;
use crate::viewer::stage::{Drawer, EntryId, Stage};
use crate::viewer::widgets::keys::{Line, keys};
use crate::viewer::widgets::theme::SIDE_WIDTH;

/// The list, widened.
pub(crate) const TABLE: Drawer = Drawer {
    name: "Table of games",
    width: |window| (window - 250.0).clamp(SIDE_WIDTH, 860.0),
    suits: |_| true,
    tab: None,
};

pub(crate) const SUMMARY: Drawer = Drawer { name: "Summary of the logs", ..TABLE };

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Browsing {
    /// Shows a game paused at a turn, or plays it from the start.
    Select(EntryId, Option<usize>),
    Next,
    Previous,
    Filter(Filter),
    /// Opens the table on these games.
    List(Filter),
    /// Shows the empty board, on which the summary marks where rows get missed.
    Misses(Params),
    SortBy(Column),
    AskToDiscard(EntryId),
    /// Forgets one of the games played here.
    Discard(EntryId),
    /// Leaves what is unsaved.
    CloseLogs,
}

/// Changes that can be undone. Those without an id are about the game on the stage.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Editing {
    Put(EntryId, Box<Record>, Then),
    Amend(Box<(Subject, Amendment)>, Then),
    AskForDetails,
    AskToMend,
    Remove,
    RemoveListed,
}

impl Subject {
    pub(crate) fn amended(&self, amendment: Amendment, then: Then) -> Editing {
        Editing::Amend(Box::new((self.clone(), amendment)), then)
    }
}

/// What the stage shows after an edit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Then {
    Stay,
    Show(Box<Game>),
}

/// The effects by which other features put games here.
#[derive(Debug)]
pub(crate) enum Shelving {
    Logs(Vec<(Provenance, Vec<Content>)>, Goto),
    /// What a file that is open holds now.
    Reloaded(PathBuf, Vec<Content>),
    /// The games that testers are playing now, and what their log holds if that has changed.
    Live(Vec<Content>, Option<(PathBuf, Vec<Content>)>),
    /// Keeps a game played here in place of its earlier state, and continues on that stage.
    Own {
        earlier: Option<EntryId>,
        stage: Box<Stage>,
    },
    Restored(Vec<Kept>),
    /// These versions of entries are whole in that file.
    Saved(Vec<(EntryId, usize)>, PathBuf),
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Replay, "Previous, next game", NONE: ArrowUp => Browsing::Previous, ArrowDown => Browsing::Next;
        Replay, TABLE.name, NONE: G => TABLE;
        Replay, SUMMARY.name, SHIFT: G => SUMMARY;
        Replay, "Edit the game's names", NONE: F2 => Editing::AskForDetails;
        Replay, "Remove the game", SHIFT: Delete => Editing::Remove;
    }
}
