//! Work that an earlier window left unsaved.

use pegline_lab::Study;

use super::{Content, Dialog, Mode, Model};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Recovering {
    Restore,
    Discard,
}

#[derive(Default)]
pub(in crate::viewer) struct Unsaved {
    pub(in crate::viewer) games: Vec<Content>,
    pub(in crate::viewer) study: Option<Study>,
}

impl Unsaved {
    pub(in crate::viewer) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.study.is_none()
    }
}

impl Model {
    /// What is on offer, until it is restored or discarded.
    pub(in crate::viewer) fn recovered(&self) -> &Unsaved {
        &self.recovered
    }

    pub(in crate::viewer) fn offer_recovered(&mut self, work: Unsaved) {
        self.dialog = (!work.is_empty()).then_some(Dialog::Recover);
        self.recovered = work;
    }

    pub(super) fn recover(&mut self, answer: Recovering) {
        self.dialog = None;
        let would_replace = self.recovered.study.is_some() && self.comparison.has_unsaved_figures();
        if answer == Recovering::Restore && would_replace {
            // The games wait too: they share the study's file, and would be offered again.
            return self.inform("Save the open study first: the restored one would replace it.");
        }
        let Unsaved { games, study } = std::mem::take(&mut self.recovered);
        if answer == Recovering::Discard {
            return;
        }
        if let Some(last) = games.into_iter().map(|game| self.library.put_own(None, game)).last() {
            self.select(last, Some(usize::MAX));
            self.set_mode(Mode::Play);
        }
        if let Some(study) = study {
            self.open_study(study);
            self.comparison.saved = None;
        }
    }
}
