//! Choosing the house rules.

use bevy_egui::egui::{Checkbox, RichText, Ui};
use pegline_rules::pegs::{Params, Rule};

/// A switch for each rule. Gives the board as one of them would make it.
pub(crate) fn rule_switches(ui: &mut Ui, board: Params) -> Option<Params> {
    let mut chosen = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 20.0;
        for rule in Rule::ALL {
            let mut is_on = board.rules().has(rule);
            let changed = board.with_rules(board.rules().with(rule, !is_on));
            let switch = Checkbox::new(&mut is_on, RichText::new(rule_name(rule)).size(13.0));
            let switch = ui
                .add_enabled(changed.is_ok(), switch)
                .on_hover_text(format!("+{rule} in a board's name"));
            if switch.on_disabled_hover_text("Then no row on this board would count").changed() {
                chosen = changed.ok();
            }
        }
    });
    chosen
}

/// For a switch.
pub(crate) fn rule_name(rule: Rule) -> String {
    let mut name = rule.label().to_owned();
    name[..1].make_ascii_uppercase();
    name
}

pub(super) fn rules_menu(ui: &mut Ui, board: Params) -> Option<Params> {
    ui.menu_button("Rules", |ui| rule_switches(ui, board)).inner.flatten()
}
