use std::num::NonZeroU32;
use std::path::PathBuf;

use pegline_lab::{
    Brief, Measure, Players, Progress, Study, TalkSlide, TalkStyle, Testers, Weights,
};
use pegline_people::Model;
use pegline_report::SpeakersNotes;
use pegline_rules::pegs::Params;
use pegline_toy::Toy;

use super::order::Column;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparing {
    Page(Page),
    Listing(Listing),
    /// By this column, or the other way round if it is so already.
    SortBy(Column),
    Measure(Measure),
    Players(Players),
    Brief(Brief),
    Toy(Toy),
    Weights(Weights),
    /// Shows a board for as long as the pointer is on it.
    Point(Option<Params>),
    /// Shows a board until another is picked. `None` goes back to the answer.
    Inspect(Option<Params>),
    Talk(Vec<TalkSlide>),
    Title(String),
    Style(TalkStyle),
    ReplayTypical(Params),
    ReplayClosest(Params),
    AskWhere(Output),
    Save(Output, PathBuf),
    OpenShipped,
}

/// What the designer does with one board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Picking {
    Play(Params),
    /// Sets it up beside the drawer for the toy.
    Design(Params),
    /// Puts it on the shortlist, or takes it off.
    Shortlist(Params),
    Rename(Params, String),
    /// `None` leaves the answer to the ranking.
    Choose(Option<Params>),
    RuleOut(Params),
}

/// What has games played. Whatever takes long says how long, and asks first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Running {
    Configure(Effort),
    NewStudy,
    /// Plays what the study lacks.
    CarryOn,
    /// The same, after asking it for the games and the effort that are set.
    PlayMore,
    /// Has the level `people` play again, by this model.
    People(Box<Model>),
    /// Shortlists a board, and has it played up to the experts of a survey, or else in full.
    Test(Params),
    /// With every level, curve and remedy.
    StudyInFull(Params),
    /// Plays this study in place of the open one, with no question.
    Begin(Box<Study>),
    Stop,
    AskToRemove(Params),
    /// Takes a board out, with its figures.
    Remove(Params),
}

/// How the next study is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort {
    pub(crate) games: NonZeroU32,
    /// The most for a move on a curve.
    pub(crate) nodes: u64,
    pub(crate) seed: u64,
    pub(crate) use_testers_rates: bool,
    pub(crate) has_survey: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Choose,
    Details,
    PlayTest,
}

/// How the first page shows all the boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Listing {
    Map,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Output {
    Study,
    Report(SpeakersNotes),
}

impl Output {
    /// As it is first offered.
    pub(crate) const REPORT: Self = Self::Report(SpeakersNotes::LeftOut);
}

/// Puts another study in place of the open one.
#[derive(Debug)]
pub(crate) struct Adopt {
    pub(crate) study: Box<Study>,
    /// Whether it can be opened again as it is.
    pub(crate) is_saved: bool,
    pub(crate) file: Option<PathBuf>,
}

/// What the study's jobs report.
#[derive(Debug)]
pub(crate) enum StudyNews {
    /// `progress` is `None` once the study is finished.
    Played {
        study: Box<Study>,
        progress: Option<Progress>,
    },
    Measured(Box<Testers>),
    Saved(Box<Study>, PathBuf),
}
