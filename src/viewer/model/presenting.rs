//! What the Compare mode puts on its stages: one board, several side by side, or a slide.

use pegline_lab::Slide;
use pegline_rules::pegs::{Game, Params};

use super::{Comparison, Ending, Mode, Model, Stage, Transport};

const MOST_SIDE_BY_SIDE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Presentation {
    /// The matrix, with the inspected board beside it.
    Off,
    SideBySide,
    /// Full screen. The slide after the study's last is the comparison.
    Slide(usize),
}

impl Comparison {
    pub(in crate::viewer) fn is_presenting(&self) -> bool {
        matches!(self.presentation, Presentation::Slide(_))
    }

    /// The study's slide that is on show, if one is.
    pub(in crate::viewer) fn slide(&self) -> Option<&Slide> {
        let Presentation::Slide(index) = self.presentation else { return None };
        self.study.slides.get(index)
    }

    pub(super) fn present(&mut self, presentation: Presentation) {
        self.presentation = presentation;
        let playing = |board: Params| {
            let mut stage = self.typical(board);
            stage.play();
            stage
        };
        let paused = |mut stage: Stage, step: usize| {
            stage.control(Transport::Seek(step));
            stage
        };
        let stages = match (presentation, self.slide()) {
            (Presentation::Off, _) => self
                .inspected()
                .map(|board| paused(self.typical(board), usize::MAX))
                .into_iter()
                .collect(),
            (_, Some(Slide::Board(board))) => vec![playing(*board)],
            (_, Some(Slide::Position { game, move_shown, .. })) => {
                vec![paused(Stage::new("", game.clone(), Ending::Open), *move_shown)]
            }
            (_, None) => self.compared().into_iter().take(MOST_SIDE_BY_SIDE).map(playing).collect(),
        };
        // New figures keep arriving while the study runs, and must not restart what is already on show.
        let games = |stages: &[Stage]| {
            stages.iter().map(|stage| stage.script().pegs().cloned()).collect::<Vec<_>>()
        };
        if presentation != Presentation::Off || games(&stages) != games(&self.stages) {
            self.stages = stages;
        }
    }

    pub(super) fn turn_slide(&mut self, by: isize) {
        if let Presentation::Slide(index) = self.presentation
            && let Some(index) =
                index.checked_add_signed(by).filter(|&index| index <= self.study.slides.len())
        {
            self.present(Presentation::Slide(index));
        }
    }

    fn typical(&self, board: Params) -> Stage {
        let game = self.study.typical_game(board).cloned().unwrap_or_else(|| Game::new(board));
        Stage::new(pegline_report::board_name(board), game, Ending::Open)
    }
}

impl Model {
    pub(super) fn start_presentation(&mut self, presentation: Presentation) {
        self.set_mode(Mode::Compare);
        let comparison = &mut self.comparison;
        // With no board chosen, the shortlist becomes the choice, and is saved as such.
        let unchosen: Vec<_> = comparison
            .compared()
            .into_iter()
            .filter(|&board| !comparison.is_chosen(board))
            .collect();
        comparison.study.slides.extend(unchosen.into_iter().map(Slide::Board));
        if comparison.compared().is_empty()
            && (presentation == Presentation::SideBySide || comparison.study.slides.is_empty())
        {
            self.inform("Run the study first: there is nothing to show yet.");
        } else {
            comparison.present(presentation);
        }
    }

    pub(super) fn pin_stage(&mut self, caption: String) {
        let stage = self.foremost_stage();
        let position = stage.script().pegs().map(|game| (stage.playhead().step(), game.clone()));
        self.pin(position, caption);
    }

    pub(super) fn pin_advice(&mut self, caption: String) {
        let position = self.advised_win().map(|game| (game.move_count(), game));
        self.pin(position, caption);
    }

    fn pin(&mut self, position: Option<(usize, Game)>, caption: String) {
        self.dialog = None;
        let Some((move_shown, game)) = position else {
            return self.inform("Only a position of the peg game can be pinned.");
        };
        self.comparison.study.slides.push(Slide::Position { game, move_shown, caption });
        self.inform("Pinned. The presentation is under Compare.");
    }
}
