//! What can be done with any board.

use bevy_egui::egui::{Button, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::Study;
use pegline_rules::pegs::Params;

use crate::viewer::compare::actions::Picking;
use crate::viewer::widgets::{Controls, theme};

pub(super) fn buttons(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    let candidates = &study.candidates;
    if candidates.chosen() == Some(board) {
        let chosen = format!("{}  Chosen", icon::CHECK);
        controls.toggle(
            ui,
            true,
            &chosen,
            "Leave the answer to the ranking",
            Picking::Choose(None),
        );
    } else {
        let choose = Button::new(format!("{}  Choose it", icon::CHECK)).fill(theme::SELECTED);
        let tip = "Make it the answer of the talk and the report";
        controls.wire(ui.add(choose), tip, Picking::Choose(Some(board)));
    }
    controls.button(ui, icon::HAND_POINTING, "Play it", "Try it yourself", Picking::Play(board));
    let (star, is_listed) = (format!("{}  Shortlist", icon::STAR), candidates.has(board));
    controls.toggle(ui, is_listed, &star, "Keep it, to compare", Picking::Shortlist(board));
    controls.button(ui, icon::PROHIBIT, "Rule out", "Never recommend it", Picking::RuleOut(board));
}
