//! The verdict over the board.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Rules};

use super::about::sample_game_button;
use crate::look::Ending;
use crate::viewer::palette;
use crate::viewer::stage::{Caption, Sight, SwapSides, Tone, Transport};
use crate::viewer::widgets::{Controls, Voiced, theme, tinted};

pub(super) fn banner(
    ui: &mut Ui,
    controls: &mut Controls,
    game: &Game,
    sight: Sight,
    caption: &Caption,
) {
    let is_empty =
        game.move_count() == 0 && caption.tone != Tone::Broken && sight.marks.misses.is_empty();
    if let (Ending::Broken(fault), Tone::Running) = (sight.ending, caption.tone) {
        theme::card().show(ui, |ui| {
            ui.label(tinted("Invalid record: it plays up to the fault", palette::DANGER));
            ui.label(RichText::new(fault).size(13.0));
        });
        return;
    }
    // A variation has a card of its own.
    let is_told = sight.marks_threats && !matches!(sight.ending, Ending::Imagined(_));
    // It would cover the values.
    let is_in_the_way = caption.tone == Tone::Ended && !sight.marks.values.is_empty();
    let has_news = is_empty || is_told || game.score().is_some();
    if is_in_the_way
        || sight.view.is_on_the_bench && caption.tone == Tone::Running
        || caption.tone == Tone::Running && sight.is_replay && !has_news
    {
        return;
    }
    theme::card().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(caption.heading(19.0));
        if is_empty {
            let board = game.params();
            if board.rules() != Rules::NONE {
                ui.label(RichText::new(ui.say(board.rules().in_sentences(board.m()))).size(13.0));
            }
            ui.weak("Click a peg to drop a ball.");
            ui.add_space(3.0);
            sample_game_button(ui, controls);
        } else {
            ui.label(RichText::new(caption.detail.replace(") and ", ")\nand ")).size(13.0));
        }
        let is_at_end = sight.playhead.step() == game.move_count();
        if game.may_swap() && sight.is_live && is_at_end && !sight.awaits_computer {
            ui.add_space(3.0);
            ui.label(ui.say("Drop White's ball, or:"));
            let tip =
                ui.say("Keep Black's first turn as your own. The other player goes on as White");
            controls.button(ui, icon::SWAP, &ui.say("Take Black over"), &tip, SwapSides);
        }
        if is_told && sight.playhead.step() < game.move_count() {
            controls.button(ui, icon::CARET_RIGHT, "Next move", "One step on", Transport::Forward);
        }
        let ignored = sight.playhead.finished().saturating_sub(game.length());
        if ignored > 0 {
            let words = format!("Striped: {} after the win, ignored", counted(ignored, "move"));
            ui.label(RichText::new(words).size(13.0).weak());
        }
    });
}
