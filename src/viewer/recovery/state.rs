use super::actions::{Recovering, Unsaved};
use super::offer::Offer;
use crate::viewer::action::Effects;
use crate::viewer::compare::{Adopt, Comparison};
use crate::viewer::desk::{Close, Dialog, Notice};
use crate::viewer::library::Shelving;

#[derive(Default)]
pub(crate) struct Recovery {
    on_offer: Unsaved,
}

impl Recovery {
    /// Until it is restored or discarded.
    pub(crate) fn on_offer(&self) -> &Unsaved {
        &self.on_offer
    }

    pub(crate) fn offer(&mut self, work: Unsaved) -> Effects {
        self.on_offer = work;
        (!self.on_offer.is_empty()).then_some(Recovering::Ask).into()
    }

    pub(crate) fn update(&mut self, action: Recovering, comparison: &Comparison) -> Effects {
        let close = Effects::of(Close::Dialog);
        match action {
            Recovering::Ask => Dialog::new(Offer::of(&self.on_offer)).into(),
            // The games wait too: they share the study's file, and would be offered again.
            Recovering::Restore
                if self.on_offer.study.is_some() && comparison.has_work_to_lose() =>
            {
                close.and(Notice::info(
                    "Save the open study first: the restored one would replace it.",
                ))
            }
            Recovering::Restore => {
                let Unsaved { games, study } = std::mem::take(&mut self.on_offer);
                let study = study.map(|study| Adopt {
                    study: Box::new(study),
                    is_saved: false,
                    file: None,
                });
                close.and(Shelving::Restored(games)).and(study)
            }
            Recovering::Discard => {
                self.on_offer = Unsaved::default();
                close
            }
        }
    }
}
