//! The review of the game on the stage.

use pegline_engine::{Annotation, Review};
use pegline_rules::pegs::Game;

use super::{Drawer, Inquiry, Mode, Model, Transport};

#[derive(Default)]
pub(super) struct Reviewing {
    /// Stays on from one game to the next.
    is_on: bool,
    /// What is known so far, and of which game.
    found: Option<(Game, Review)>,
}

impl Model {
    pub(in crate::viewer) fn is_reviewing(&self) -> bool {
        self.reviewing.is_on
    }

    pub(in crate::viewer) fn review(&self) -> Option<&Review> {
        self.reviewing
            .found
            .as_ref()
            .filter(|_| self.reviewed_game().is_some())
            .map(|(_, review)| review)
    }

    pub(in crate::viewer) fn mistake_at(&self, move_number: usize) -> Option<&Annotation> {
        self.review()?.annotations.iter().find(|annotation| annotation.move_number == move_number)
    }

    pub(super) fn toggle_review(&mut self) {
        if self.stage.script().pegs().is_none() {
            return;
        }
        self.reviewing.is_on = !(self.reviewing.is_on && self.mode == Mode::Replay);
        if self.reviewing.is_on {
            self.set_mode(Mode::Replay);
            self.drawer = Some(Drawer::Moves);
        }
    }

    pub(super) fn next_mistake(&mut self) {
        let Some(review) = self.review() else {
            self.reviewing.is_on = false;
            return self.toggle_review();
        };
        let mut moves = review.annotations.iter().map(|annotation| annotation.move_number);
        match moves.clone().find(|&number| number > self.stage.playhead().step()).or(moves.next()) {
            Some(number) => self.stage.control(Transport::Seek(number)),
            None if review.is_complete() => self.inform("The review has found no mistake."),
            None => self.inform("The review has found no mistake so far."),
        }
    }

    fn reviewed_game(&self) -> Option<&Game> {
        let wanted = self.reviewing.is_on && self.mode == Mode::Replay;
        self.stage.script().pegs().filter(|game| wanted && game.move_count() > 0)
    }

    pub(super) fn unfinished_review(&self) -> Option<Inquiry> {
        let unfinished = !self.review().is_some_and(Review::is_complete);
        self.reviewed_game().filter(|_| unfinished).cloned().map(Inquiry::Review)
    }

    pub(super) fn reviewed(&mut self, review: Review) {
        self.reviewing.found = self.reviewed_game().cloned().zip(Some(review));
    }

    pub(super) fn forget_stale_review(&mut self) {
        self.reviewing.found.take_if(|(game, _)| self.stage.script().pegs() != Some(game));
    }
}
