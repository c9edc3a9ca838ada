use std::path::PathBuf;

use pegline_lab::{Chart, Content, TalkSlide, TalkStyle};
use pegline_picture::Picture;

use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Presentation {
    /// The pages of Compare.
    #[default]
    Off,
    SideBySide,
    Editing,
    /// Full screen.
    Showing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PictureUse {
    Slide,
    Logo,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Presenting {
    /// To show a talk that has no slides, it drafts one.
    Go(Presentation),
    /// Shows the talk from the slide that is being edited.
    ShowFromHere,
    /// From showing to where that was started, and from there to the pages.
    Back,
    Turn(isize),
    Select(usize),
    /// Undoes whatever was done to the slide's boards.
    Restore,
    Blank,
    /// Opens or closes the speaker's window.
    ToggleNotes,
    SwapScreens,
    RestartTimer,

    Draft,
    /// After the slide that is selected.
    Add(Content),
    Duplicate,
    Delete,
    Move {
        from: usize,
        to: usize,
    },
    /// In place of the selected slide. Changes to one field in a row are undone together.
    Change(Box<TalkSlide>, &'static str),
    Style(TalkStyle),

    AskForPicture(PictureUse),
    Use(Picture, PictureUse),

    AskForCaption,
    /// Adds the position on the stage, as it looks, with this caption.
    Pin(String),
    /// Adds the position in which the advised row is made.
    PinAdvice(String),

    AskWhereForSlides,
    /// To a PDF, or else to a new folder.
    ExportSlides(PathBuf),
    ExportChart(Chart, PathBuf),
}

impl Presenting {
    pub(crate) const PRESENT: Self = Self::Go(Presentation::Showing);
    pub(crate) const EDIT: Self = Self::Go(Presentation::Editing);
    pub(crate) const NEXT: Self = Self::Turn(1);
    pub(crate) const PREVIOUS: Self = Self::Turn(-1);
}

pub(crate) fn keys() -> Vec<Line> {
    use Presenting as P;
    keys! {
        Window, "Pin to the talk", NONE: P => P::AskForCaption;
        Window, "Present", NONE: F5 => P::PRESENT;
        Slides, "Previous slide", NONE: ArrowLeft => P::PREVIOUS, ArrowUp => P::PREVIOUS, PageUp => P::PREVIOUS;
        Slides, "Next slide", NONE: ArrowRight => P::NEXT, ArrowDown => P::NEXT, PageDown => P::NEXT;
        Slides, "First, last slide", NONE: Home => P::Turn(isize::MIN), End => P::Turn(isize::MAX);
        Slides, "Blank the screen", NONE: B => P::Blank, Period => P::Blank;
        Slides, "Back to the slide; notes", NONE: R => P::Restore, N => P::ToggleNotes;
    }
}
