use std::num::NonZeroU32;
use std::path::PathBuf;

use pegline_lab::{Measure, Players, Progress, Study, TalkSlide, Testers, Weights};
use pegline_people::Model;
use pegline_report::SpeakersNotes;
use pegline_rules::pegs::Params;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparing {
    Configure(Effort),
    /// Starts a new study. Asks first, if figures would be lost.
    Run,
    RunAnyway,
    Stop,
    /// Plays what the study lacks.
    CarryOn,
    /// The same, after asking it for the games and the effort that are set.
    PlayMore,
    /// Has the level `people` play again, by this model.
    People(Box<Model>),
    Add(Params),
    AskToRemove(Params),
    /// Takes a board out, with its figures.
    Remove(Params),
    Page(Page),
    Measure(Measure),
    Players(Players),
    Weights(Weights),
    /// Shows one board's figures.
    Inspect(Params),
    /// Ticks a board, or unticks it.
    Choose(Params),
    Talk(Vec<TalkSlide>),
    Title(String),
    ReplayTypical(Params),
    ReplayClosest(Params),
    AskWhere(Output),
    Save(Output, PathBuf),
}

/// How the next study is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort {
    pub(crate) games: NonZeroU32,
    /// The most for a move on a curve.
    pub(crate) nodes: u64,
    pub(crate) seed: u64,
    pub(crate) use_testers_rates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Answer,
    Boards,
    Curves,
    Remedies,
    Charts,
}

impl Page {
    pub(crate) const ALL: [Self; 5] =
        [Self::Answer, Self::Boards, Self::Charts, Self::Curves, Self::Remedies];

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Answer => "The answer",
            Self::Boards => "All boards",
            Self::Curves => "Curves",
            Self::Remedies => "Remedies",
            Self::Charts => "Charts",
        }
    }

    pub(super) fn question(self) -> &'static str {
        match self {
            Self::Answer => "Which board, and for whom?",
            Self::Boards => "How does every board do?",
            Self::Curves => "How does one board play, from beginners to experts?",
            Self::Remedies => "Can a rule take the first player's lead away?",
            Self::Charts => "How do the chosen boards differ?",
        }
    }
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
    /// Whether a file holds it.
    pub(crate) is_saved: bool,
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
    Saved(Box<Study>),
}
