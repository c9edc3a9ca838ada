use std::num::NonZeroU32;
use std::path::PathBuf;

use pegline_lab::{Measure, Players, Slide, Study, Testers, Weights};
use pegline_rules::pegs::Params;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparing {
    Configure(Effort),
    /// Asks first, if figures would be lost.
    Run,
    RunAnyway,
    Stop,
    /// Has one more board played, at once if the study has been run.
    Add(Params),
    PlayWaiting,
    AskToRemove(Params),
    /// Takes a board out, with its figures.
    Remove(Params),
    Measure(Measure),
    Players(Players),
    Weights(Weights),
    /// Shows one board's figures.
    Inspect(Params),
    /// Adds a board to the presentation, or takes it out.
    Choose(Params),
    Slides(Vec<Slide>),
    ReplayTypical(Params),
    ReplayClosest(Params),
    AskWhere(Output),
    Save(Output, PathBuf),
}

/// How the next study is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort {
    pub(crate) games: NonZeroU32,
    pub(crate) seed: u64,
    pub(crate) use_testers_rates: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Output {
    Study,
    Report,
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
        progress: Option<f32>,
    },
    Measured(Box<Testers>),
    Saved(Box<Study>),
}
