use std::path::PathBuf;

use pegline_records::pegs::Format;

use super::recent::Recent;
use super::source::Source;
use crate::viewer::library::Goto;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Filing {
    Browse,
    Paste,
    Open(Vec<Source>),
    OpenAs(Source, Format),
    OpenAt(Vec<Source>, Format, Goto),
    SetFormat(Format),
    Remember(Recent),
    AskWhere(Selection),
    Save(Selection, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Selection {
    Game,
    /// Every game of a log that the list shows.
    List,
}
