use bevy_egui::egui::{Button, Ui};
use pegline_rules::counted;

use super::actions::{Recovering, Unsaved};
use crate::viewer::desk::{Escape, Form, Sheet, last_line};
use crate::viewer::widgets::theme;

#[derive(Debug)]
pub(crate) struct Offer {
    work: String,
}

impl Offer {
    pub(super) fn of(Unsaved { games, study }: &Unsaved) -> Self {
        let removed = games.iter().filter(|game| game.is_removed).count();
        let parts = [
            study.as_ref().map(|_| "a study".to_owned()),
            (games.len() > removed).then(|| counted(games.len() - removed, "game")),
            (removed > 0).then(|| format!("the removal of {}", counted(removed, "game"))),
        ];
        let work = Vec::from_iter(parts.into_iter().flatten()).join(" and ");
        Self { work }
    }
}

impl Form for Offer {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Unsaved work");
        ui.label(format!("An earlier window left {} unsaved.", self.work));
        last_line(ui, |ui| {
            let restore = ui.add(Button::new("Restore").fill(theme::SELECTED));
            if sheet.is_new {
                restore.request_focus();
            }
            sheet.controls.wire(restore, "Carry on with it", Recovering::Restore);
            let tip = "It stays in the File menu, and is offered at the next start";
            sheet.controls.text_button(ui, "Later", tip, Escape);
            sheet.controls.text_button(ui, "Discard", "Delete it for good", Recovering::Discard);
        });
    }

    fn comes_unasked(&self) -> bool {
        true
    }
}
