//! The sentence under the timeline, and the switch for the review.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use pegline_engine::{Annotation, Mistake};
use pegline_rules::pegs::{Colour, Game};

use super::reviewer::{Reviewer, Reviewing};
use crate::viewer::games::pegs;
use crate::viewer::palette;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::{Controls, split_line, tinted};

pub(crate) fn status_line(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    reviewer: &Reviewer,
    is_thinking: bool,
) {
    let (stage, game) = (theatre.stage(), pegs::game(theatre.stage().script()));
    let mistake = reviewer.mistake_at(theatre, stage.playhead().step());
    let text = match game.zip(mistake).and_then(|(game, mistake)| explain(game, mistake)) {
        Some(explanation) => tinted(explanation, palette::DANGER),
        None if is_thinking => tinted("The computer is thinking…", palette::POINTER),
        None => {
            let commentary = stage.script().commentary(theatre.sight());
            tinted(format!("{}.  {commentary}", stage.title()), palette::TEXT)
        }
    };
    split_line(ui, text, |ui| {
        if game.is_some_and(|game| game.move_count() > 0) {
            let label = format!("{}  Review", icon::CHART_LINE);
            let tip = "Find the mistakes, and where the game was decided";
            controls.toggle(ui, reviewer.is_on(theatre), &label, tip, Reviewing::Toggle);
        }
    });
}

fn explain(game: &Game, mistake: &Annotation) -> Option<String> {
    let better = game.truncated(mistake.move_number - 1).landing(mistake.better).ok()?;
    let mover = Colour::of_move(mistake.move_number);
    let deed = match mistake.kind {
        Mistake::MissedWin => "misses a win at",
        Mistake::MissedBlock => "fails to block at",
        _ => "blunders; better was",
    };
    let basis = if mistake.proven { "proven" } else { "estimated" };
    Some(format!("{mover} {deed} {better}, marked in green ({basis})."))
}
