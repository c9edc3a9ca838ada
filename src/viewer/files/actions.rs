use std::path::PathBuf;

use pegline_records::pegs::Options;

use super::recent::{Habit, Recent};
use super::source::Source;
use crate::disk::Stamp;
use crate::viewer::library::Goto;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Filing {
    Browse,
    Paste,
    Open(Vec<Source>),
    OpenAs(Source, Options),
    OpenAt(Vec<Source>, Options, Goto),
    /// Opens the logs that the last window had open.
    Resume(Goto),
    /// Shows how a log would be read with these options, and lets them be changed.
    Preview(Source, Options),
    SetOptions(Options),
    Remember(Recent),
    Learn(Habit),
    /// A log has been read as it was at that moment.
    Watch(Recent, Stamp),
    Changed {
        path: PathBuf,
        stamp: Stamp,
        is_still: bool,
    },
    CloseLogs,
    AskWhere(Selection),
    Save(Selection, PathBuf),
    Copy(Extent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Selection {
    Game,
    /// Every game of a log that the list shows.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    Position,
    Game,
}
