//! What the Compare mode puts on its stages: one board, several side by side, or a slide.

use pegline_lab::{Slide, Study};
use pegline_rules::pegs::{Game, Params};

use super::actions::{Presentation, Presenting};
use super::pin::Pin;
use crate::viewer::action::Effects;
use crate::viewer::compare::{Comparing, Comparison};
use crate::viewer::desk::{Dialog, Notice};
use crate::viewer::games::pegs;
use crate::viewer::stage::{Mode, Stage, Staging, Theatre};

const MOST_SIDE_BY_SIDE: usize = 3;

#[derive(Default)]
pub(crate) struct Presenter {
    presentation: Presentation,
}

impl Presenter {
    pub(crate) fn presentation(&self) -> Presentation {
        self.presentation
    }

    pub(crate) fn is_presenting(&self) -> bool {
        matches!(self.presentation, Presentation::Slide(_))
    }

    /// The study's slide that is on show, if one is.
    pub(super) fn slide<'a>(&self, study: &'a Study) -> Option<&'a Slide> {
        let Presentation::Slide(index) = self.presentation else { return None };
        study.slides.get(index)
    }

    pub(crate) fn update(
        &mut self,
        action: Presenting,
        comparison: &Comparison,
        theatre: &Theatre,
    ) -> Effects {
        let slides = || comparison.study().slides.clone();
        match action {
            Presenting::Start(presentation) => start(presentation, comparison),
            Presenting::Go(presentation) => self.go(presentation, comparison),
            Presenting::NextSlide => self.turn_slide(1, comparison),
            Presenting::PreviousSlide => self.turn_slide(-1, comparison),
            // The position that is about to be pinned must not run on behind the dialog.
            Presenting::AskForCaption => {
                Effects::of(Staging::Pause).and(Dialog::new(Pin::default()))
            }
            Presenting::Pin(caption) => {
                let stage = theatre.foremost();
                let position =
                    pegs::game(stage.script()).map(|game| (stage.playhead().step(), game.clone()));
                pin(slides(), position, caption)
            }
            Presenting::PinAdvice(caption) => {
                let position = pegs::advised_win(theatre).map(|game| (game.move_count(), game));
                pin(slides(), position, caption)
            }
            Presenting::RemoveSlide(index) => {
                let mut slides = slides();
                (index < slides.len())
                    .then(|| slides.remove(index))
                    .map(|_| Comparing::Slides(slides))
                    .into()
            }
            Presenting::MoveSlideUp(index) => {
                let mut slides = slides();
                if (1..slides.len()).contains(&index) {
                    slides.swap(index - 1, index);
                }
                Comparing::Slides(slides).into()
            }
        }
    }

    /// Keeps the inspected board beside the matrix.
    pub(crate) fn follow(&mut self, comparison: &Comparison, theatre: &Theatre) -> Effects {
        if theatre.mode() != Mode::Compare {
            self.presentation = Presentation::Off;
        }
        if theatre.mode() != Mode::Compare || self.presentation != Presentation::Off {
            return Effects::NONE;
        }
        let wanted = comparison.inspected().map(|board| typical_game(comparison.study(), board));
        // New figures keep arriving while the study runs, and must not restart what is on show.
        let shown = theatre.stages().iter().filter_map(|stage| pegs::game(stage.script()));
        let is_shown = shown.eq(&wanted);
        let stages = wanted.into_iter().map(|game| board_stage(game).at(usize::MAX));
        (!is_shown).then(|| Staging::Lineup(stages.collect())).into()
    }

    fn go(&mut self, presentation: Presentation, comparison: &Comparison) -> Effects {
        self.presentation = presentation;
        let playing =
            |board: Params| board_stage(typical_game(comparison.study(), board)).playing();
        let stages = match (presentation, self.slide(comparison.study())) {
            (Presentation::Off, _) => return Effects::NONE,
            (_, Some(Slide::Board(board))) => vec![playing(*board)],
            (_, Some(Slide::Position { game, move_shown, .. })) => {
                vec![pegs::stage("", game.clone()).at(*move_shown)]
            }
            (_, None) => {
                comparison.compared().into_iter().take(MOST_SIDE_BY_SIDE).map(playing).collect()
            }
        };
        Staging::Lineup(stages).into()
    }

    fn turn_slide(&self, by: isize, comparison: &Comparison) -> Effects {
        let Presentation::Slide(index) = self.presentation else { return Effects::NONE };
        let index =
            index.checked_add_signed(by).filter(|&index| index <= comparison.study().slides.len());
        index.map(|index| Presenting::Go(Presentation::Slide(index))).into()
    }
}

fn start(presentation: Presentation, comparison: &Comparison) -> Effects {
    let (compared, mut slides) = (comparison.compared(), comparison.study().slides.clone());
    if compared.is_empty() && (presentation == Presentation::SideBySide || slides.is_empty()) {
        let nothing = Notice::info("No board is ranked, so there is nothing to show yet.");
        return Effects::of(Mode::Compare).and(nothing);
    }
    // With no board chosen, the shortlist becomes the choice, and is saved as such.
    slides.extend(
        compared.into_iter().filter(|&board| !comparison.is_chosen(board)).map(Slide::Board),
    );
    Effects::of(Mode::Compare).and(Comparing::Slides(slides)).and(Presenting::Go(presentation))
}

fn pin(mut slides: Vec<Slide>, position: Option<(usize, Game)>, caption: String) -> Effects {
    let Some((move_shown, game)) = position else {
        return Notice::info("Only a position of the peg game can be pinned.").into();
    };
    slides.push(Slide::Position { game, move_shown, caption });
    Effects::of(Comparing::Slides(slides))
        .and(Notice::info("Pinned. The presentation is under Compare."))
}

fn typical_game(study: &Study, board: Params) -> Game {
    study.typical_game(board).cloned().unwrap_or_else(|| Game::new(board))
}

fn board_stage(game: Game) -> Stage {
    pegs::stage(pegline_report::board_name(game.params()), game)
}
