//! All that a person can ask of the window.

use std::path::PathBuf;

use pegline_records::pegs::Format;
use pegline_rules::blizzard::{Position, Size};
use pegline_rules::pegs::{Cell, Params, Peg};

use super::{
    Column, Comparing, EntryId, Filter, Notice, Output, Playing, Recovering, Source, Steering,
    Successor, TaskId, Transport,
};
use crate::look::Quality;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Action {
    Transport(Transport),
    Steer(Steering),
    Overlay(Overlay),
    Browse(Browsing),
    Play(Playing),
    File(Filing),
    Recover(Recovering),
    Compare(Comparing),
    SetMode(Mode),
    SetBoard(Params),
    /// Changes n and m by so much; on a Blizzard board, the first number changes N.
    Resize([isize; 2]),
    /// A new Blizzard board.
    Deal(Size, u32),
    SetSpeed(f32),
    Faster,
    Slower,
    SetQuality(Quality),
    Point(Option<Target>),
    /// Moves the pointer to the right and away, as on a map of the board.
    MovePointer([isize; 2]),
    /// A click on whatever is pointed at.
    Activate,
    ToggleReview,
    NextMistake,
    ToggleDrawer(Drawer),
    Show(Dialog),
    /// Closes whatever was opened last.
    Escape,
    DismissNotice(Notice),
    /// Whether anyone can see the window.
    SetVisible(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) enum Mode {
    Replay,
    Play,
    Compare,
}

/// Something on the board that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Target {
    Peg(Peg),
    Cell(Cell),
    Square(Position),
}

/// Each toggles its overlay, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Overlay {
    Focus,
    Spread,
    Threats,
    Numbers,
    Heat,
    TopLayer(usize),
    HideLayer,
    ShowLayer,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Browsing {
    /// Shows a game paused at a move, or plays it from the start.
    Select(EntryId, Option<usize>),
    Next,
    Previous,
    Filter(Filter),
    SortBy(Column),
    /// Forgets one of the games played here.
    Discard(EntryId),
    CloseLogs,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Filing {
    Open(Vec<Source>),
    OpenAs(Source, Format),
    SetFormat(Format),
    /// Asks before replacing a file.
    Write(Output, PathBuf),
    Overwrite(Output, PathBuf),
    Cancel(TaskId),
}

/// One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) enum Drawer {
    Moves,
    Layers,
    Table,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Dialog {
    Help,
    Settings,
    Open,
    Paste,
    /// Asks where to write.
    Write(Output),
    Overwrite {
        output: Output,
        path: PathBuf,
        warning: String,
    },
    Discard(EntryId),
    /// Asks before figures that are not saved are replaced.
    ReplaceStudy(Successor),
    /// Offers what an earlier window left unsaved.
    Recover,
    /// Asks for the caption of a position pinned to the presentation.
    Pin,
}

macro_rules! into_action {
    ($($group:ty => $variant:ident),*) => {$(
        impl From<$group> for Action {
            fn from(action: $group) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

into_action!(
    Transport => Transport,
    Steering => Steer,
    Overlay => Overlay,
    Browsing => Browse,
    Playing => Play,
    Filing => File,
    Recovering => Recover,
    Comparing => Compare,
    Mode => SetMode,
    Drawer => ToggleDrawer,
    Dialog => Show
);
