//! Closing the window while a file is being written.

use bevy_egui::egui::{Button, Ui};

use crate::viewer::action::Effects;
use crate::viewer::desk::{Dialog, Escape, Form, Notice, Sheet, last_line};
use crate::viewer::jobs::{Agenda, Tracking};
use crate::viewer::widgets::theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leaving {
    /// Asks, if there is anything to wait for.
    Ask,
    WhenDone,
    /// Stops whatever is being written, which leaves the old files as they were.
    Now,
}

#[derive(Default)]
pub(crate) struct Departure {
    is_wanted: bool,
}

#[derive(Debug)]
pub(super) struct StillWriting(String);

impl Departure {
    pub(crate) fn update(&mut self, action: Leaving, agenda: &Agenda) -> Effects {
        let unfinished = agenda.awaited().next();
        self.is_wanted = action != Leaving::Ask || unfinished.is_none();
        match (action, unfinished) {
            (_, None) => Effects::NONE,
            (Leaving::Ask, Some(it)) => Dialog::new(StillWriting(it.label.clone())).into(),
            (Leaving::WhenDone, _) => Notice::info("The window closes when that is done.").into(),
            (Leaving::Now, _) => agenda.awaited().map(|it| Tracking::End(it.id)).collect(),
        }
    }

    /// A failure or a question must be seen, so the window then stays.
    pub(crate) fn stay(&mut self) {
        self.is_wanted = false;
    }

    pub(crate) fn is_due(&self, agenda: &Agenda) -> bool {
        self.is_wanted && agenda.awaited().next().is_none()
    }
}

impl Form for StillWriting {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Wait for it?");
        ui.label(format!("{} is not finished.", self.0));
        last_line(ui, |ui| {
            let wait = ui.add(Button::new("Wait, then close").fill(theme::SELECTED));
            if sheet.is_new {
                wait.request_focus();
            }
            if wait.clicked() {
                sheet.finish(Leaving::WhenDone);
            }
            sheet.controls.text_button(ui, "Close now", "Nothing is written", Leaving::Now);
            sheet.controls.text_button(ui, "Stay", "Keep the window open", Escape);
        });
    }
}
