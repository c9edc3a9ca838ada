//! Fits the simulated people to the open logs.

use std::sync::mpsc;
use std::thread;

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use pegline_lab::TestersCount;
use pegline_people::{FitError, Habit, Logs, Model};
use pegline_rules::counted;

use super::actions::Running;
use super::measuring::records;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::{Progress, Task};
use crate::viewer::library::Library;
use crate::viewer::mode::Mode;
use crate::viewer::widgets::Controls;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FitPeople;

pub(crate) fn fit_button(ui: &mut Ui, controls: &mut Controls) {
    let tip =
        "Compare's simulated people take on these testers' habits, and play every board again";
    controls.button(ui, icon::USERS, "Fit people to the logs", tip, FitPeople);
}

pub(crate) fn fit(_: FitPeople, library: &Library) -> Task {
    let records = records(library);
    Task::new("Fitting people to the logs", move |progress| {
        let mut count = TestersCount::new(Vec::new()).outcomes_only();
        for record in records.iter().take_while(|_| !progress.cancel.is_cancelled()) {
            count.add(record);
        }
        match reporting(count.logs(), progress) {
            Ok(model) => Effects::of(Notice::info(findings(&model)))
                .and(Mode::Compare)
                .and(Running::People(model.into())),
            Err(FitError::Stopped) => Effects::NONE,
            Err(error) => Notice::refusal(format!("Cannot fit: {error}.")).into(),
        }
    })
}

/// The fit's threads cannot report for themselves.
fn reporting(logs: &Logs, progress: &Progress) -> Result<Model, FitError> {
    let (cancel, (sender, shares)) = (progress.cancel, mpsc::channel());
    let goes_on = move |share| sender.send(share).is_ok() && !cancel.is_cancelled();
    thread::scope(|scope| {
        let fitting = scope.spawn(|| pegline_people::fit(logs, goes_on));
        shares.iter().for_each(progress.report);
        fitting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn findings(model: &Model) -> String {
    format!(
        "{} were enough to measure {} of {} habits. Depth is {}.",
        counted(model.games, "game"),
        model.measured_habits(),
        Habit::ALL.len(),
        if model.assumes_depth() { "still assumed" } else { "now measured" }
    )
}
