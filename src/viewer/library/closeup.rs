//! A closer look at the logged games of one board, which takes too long for a frame.

use std::collections::BTreeMap;

use pegline_engine::RowAtHand;
use pegline_lab::{Share, Testers, TestersCount};
use pegline_records::pegs::Record;
use pegline_rules::pegs::{Cell, Params};

use super::entry::{Entry, Provenance};
use crate::viewer::games::Content;
use crate::viewer::jobs::Task;
use crate::viewer::stage::{EntryId, Missed};

/// Which games are looked at.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scope {
    pub(super) listing: usize,
    pub(super) log: Option<Provenance>,
    pub(super) board: Params,
}

/// As an action, it has been worked out.
#[derive(Debug)]
pub(crate) struct Closeup {
    pub(super) scope: Scope,
    pub(super) testers: Testers,
    pub(super) misses: Vec<Missed>,
    /// The games whose end was overlooked, each with its winning move.
    pub(super) overlooked: Vec<(EntryId, usize)>,
}

impl Closeup {
    pub(super) fn task<'a>(scope: Scope, entries: impl Iterator<Item = &'a Entry>) -> Task {
        let games = Vec::from_iter(entries.map(|entry| (entry.id, entry.content.clone())));
        Task::new("Summing the logs up", move |progress| {
            let games = games.iter().take_while(|_| !progress.cancel.is_cancelled());
            Some(Self::of(scope, games)).filter(|_| !progress.cancel.is_cancelled())
        })
    }

    fn of<'a>(scope: Scope, games: impl Iterator<Item = &'a (EntryId, Content)>) -> Self {
        let mut count = TestersCount::new(Vec::new()).outcomes_only();
        let (mut by_cell, mut overlooked) = (BTreeMap::<Cell, Share>::new(), Vec::new());
        let is_of_board = |record: &&Record| record.params() == Some(scope.board);
        for (id, content) in games {
            let Some(record) = content.record().filter(is_of_board) else { continue };
            for row in count.add(record).iter().flat_map(RowAtHand::all) {
                *by_cell.entry(row.cell).or_default() += Share { count: row.missed.into(), of: 1 };
            }
            let victory = record.summary().victory().filter(|victory| victory.moves_after > 0);
            overlooked.extend(victory.map(|victory| (*id, victory.move_number)));
        }
        let missed = |(cell, Share { count, of }): (Cell, Share)| {
            (count > 0).then(|| Missed { spot: cell.into(), times: count, chances: of })
        };
        let misses = by_cell.into_iter().filter_map(missed).collect();
        Self { scope, testers: count.finish(), misses, overlooked }
    }
}
