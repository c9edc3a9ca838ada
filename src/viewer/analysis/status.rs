//! The sentence under the timeline, and the switches for the review and the values.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::reviewer::{Reviewer, Reviewing};
use super::valuer::{Valuer, Valuing};
use crate::look::Ending;
use crate::viewer::games::pegs;
use crate::viewer::library::Editing;
use crate::viewer::palette;
use crate::viewer::stage::{Sight, Stage};
use crate::viewer::widgets::{Controls, Voiced, split_line, tinted};

pub(crate) fn status_line(
    ui: &mut Ui,
    controls: &mut Controls,
    stage: &Stage,
    sight: Sight,
    reviewer: &Reviewer,
    valuer: &Valuer,
    is_thinking: bool,
) {
    let game = pegs::game(stage.script());
    let text = match &stage.marks().remark {
        Some(remark) => tinted(ui.say(remark), palette::DANGER),
        None if is_thinking => tinted("The computer is thinking…", palette::POINTER),
        None => {
            let commentary = stage.script().commentary(sight);
            tinted(format!("{}.  {commentary}", stage.title()), palette::TEXT)
        }
    };
    split_line(ui, text, |ui| {
        let Some(game) = game else { return };
        let tip = "Show what every move is worth";
        controls.toggle(
            ui,
            valuer.is_on(),
            &format!("{}  Values", icon::PERCENT),
            tip,
            Valuing::Toggle,
        );
        if game.move_count() > 0 {
            let label = format!("{}  Review", icon::CHART_LINE);
            let tip = "Find the mistakes, and where the game was decided";
            controls.toggle(ui, reviewer.is_on(), &label, tip, Reviewing::Toggle);
        }
        if matches!(stage.ending(), Ending::Broken(_)) {
            controls.button(
                ui,
                icon::WRENCH,
                "Mend",
                "Put the faulty move right",
                Editing::AskToMend,
            );
        }
        if let Some(advice) =
            stage.marks().advice.as_ref().filter(|_| stage.marks().remark.is_some())
        {
            let tip = "Go back a move, and look for a better one";
            controls.button(ui, icon::PUZZLE_PIECE, "Try again", tip, Reviewing::TryAgain);
            if advice.line.len() > 1 {
                let tip = "Walk through the forced win, a move at a time";
                controls.button(ui, icon::FOOTPRINTS, "The win", tip, Reviewing::Walk);
            }
        }
    });
}
