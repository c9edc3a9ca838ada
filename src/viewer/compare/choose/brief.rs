//! What the designers ask for.

use bevy_egui::egui::{Checkbox, CollapsingHeader, RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Audience, Brief, Study};
use pegline_report::Term;
use pegline_rules::pegs::{Params, Preset, Rule};
use pegline_toy::Toy;

use super::limit::{BALLS, BASE, MINUTES};
use crate::viewer::compare::actions::{Comparing, Picking};
use crate::viewer::games::pegs::rule_name;
use crate::viewer::widgets::{Controls, note, split_line};

/// The first presets are the games that shops sell already.
const KNOWN_GAMES: usize = 3;

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, study: &Study, shown: Params) {
    let mut brief = study.brief.clone();
    split_line(ui, RichText::new("The brief").heading(), |ui| {
        if brief != Brief::default() && ui.small_button("Reset").clicked() {
            brief = Brief::default();
        }
    });
    audiences(ui, controls, study);
    ui.spacing_mut().item_spacing.y = 3.0;
    brief.max_minutes = MINUTES.show(ui, brief.max_minutes).unwrap_or(brief.max_minutes);
    if let Some(most) = BALLS.show(ui, brief.max_balls.map(f64::from)) {
        brief.max_balls = most.map(|balls| balls as u16);
    }
    if let Some(most) = BASE.show(ui, brief.max_base_mm.map(|mm| mm / 10.0)) {
        brief.max_base_mm = most.map(|cm| (1000.0 * cm).round() / 100.0);
    }
    ui.checkbox(&mut brief.only_3d, RichText::new("3D boards only").size(13.0))
        .on_hover_text("No walls, and no boards that are one ball high");
    let Toy { sizes, unit, .. } = study.toy;
    let sizes = format!("Balls {}, pegs {} apart", unit.show(sizes.ball), unit.show(sizes.pitch));
    let link = ui.link(RichText::new(sizes).size(13.0));
    controls.wire(link, "Design the toy: sizes and materials", Picking::Design(shown));
    let rules = match brief.rules.len() {
        0 => "No house rules".to_owned(),
        count => format!("House rules allowed: {count}"),
    };
    fold(ui, "rules", rules, |ui| house_rules(ui, &mut brief));
    ruled_out(ui, controls, &mut brief);
    controls.send((brief != study.brief).then_some(Comparing::Brief(brief)));
}

fn audiences(ui: &mut Ui, controls: &mut Controls, study: &Study) {
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 6.0);
        for &audience in Audience::ALL {
            let mut theirs = study.weights;
            theirs.audience = audience;
            let (is_chosen, action) = (theirs == study.weights, Comparing::Weights(theirs));
            controls.toggle(ui, is_chosen, audience.label(), audience.definition(), action);
        }
    });
}

fn fold(ui: &mut Ui, id: &str, title: String, body: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(title).size(13.0)).id_salt(id).show_unindented(ui, body);
}

fn house_rules(ui: &mut Ui, brief: &mut Brief) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 20.0);
    for rule in Rule::ALL {
        let mut is_allowed = brief.rules.contains(&rule);
        ui.add(Checkbox::new(&mut is_allowed, RichText::new(rule_name(rule)).size(13.0)));
        _ = if is_allowed { brief.rules.insert(rule) } else { brief.rules.remove(&rule) };
    }
}

fn ruled_out(ui: &mut Ui, controls: &mut Controls, brief: &mut Brief) {
    ui.menu_button(format!("{}  Rule a board out", icon::PROHIBIT), |ui| {
        for Preset { name, params } in &Preset::ALL[..KNOWN_GAMES] {
            let item = ui.button(format!("{name}: {params}"));
            controls.send(item.clicked().then_some(Picking::RuleOut(*params)));
        }
        note(ui, "For any other, pick it on the map or in the table.");
    });
    brief.excluded.retain(|board| {
        let mut stays = true;
        split_line(ui, RichText::new(format!("Not {board}")).size(13.0), |ui| {
            stays = !ui.small_button(icon::X).on_hover_text("Let it in again").clicked();
        });
        stays
    });
}
