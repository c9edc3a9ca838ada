use bevy_egui::egui::Ui;

use super::dialog::{Form, Sheet};
use crate::viewer::action::Effects;

/// Asks before something is lost.
#[derive(Debug)]
pub(crate) struct Confirm {
    pub(crate) title: &'static str,
    pub(crate) warning: String,
    pub(crate) verb: &'static str,
    pub(crate) deed: Effects,
}

impl Form for Confirm {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading(self.title);
        ui.label(&self.warning);
        if sheet.confirm(ui, self.verb) {
            sheet.finish(std::mem::take(&mut self.deed));
        }
    }
}
