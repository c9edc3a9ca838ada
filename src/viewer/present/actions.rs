use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Presentation {
    /// The matrix, with the inspected board beside it.
    #[default]
    Off,
    SideBySide,
    /// Full screen. The slide after the study's last is the comparison.
    Slide(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Presenting {
    /// Makes the shortlist the choice if there is none, and then goes there.
    Start(Presentation),
    Go(Presentation),
    NextSlide,
    PreviousSlide,
    AskForCaption,
    /// Adds the position on the stage, with this caption.
    Pin(String),
    /// Adds the position in which the advised row is made.
    PinAdvice(String),
    RemoveSlide(usize),
    MoveSlideUp(usize),
}

impl Presenting {
    pub(crate) const PRESENT: Self = Self::Start(Presentation::Slide(0));
    pub(crate) const BACK: Self = Self::Go(Presentation::Off);
}

pub(crate) fn keys() -> Vec<Line> {
    use Presenting::{NextSlide, PreviousSlide};
    keys! {
        Window, "Pin to the presentation", NONE: P => Presenting::AskForCaption;
        Window, "Present", NONE: F5 => Presenting::PRESENT;
        Slides, "Previous slide", NONE: ArrowLeft => PreviousSlide, ArrowUp => PreviousSlide, PageUp => PreviousSlide;
        Slides, "Next slide", NONE: ArrowRight => NextSlide, ArrowDown => NextSlide, PageDown => NextSlide;
    }
}
