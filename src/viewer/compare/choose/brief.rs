//! What the designers ask for.

use bevy_egui::egui::{Checkbox, CollapsingHeader, DragValue, RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Audience, Brief, Study};
use pegline_report::Term;
use pegline_rules::pegs::{Preset, Rule};

use super::limit::{BALLS, BASE, MINUTES, tenths};
use crate::viewer::compare::actions::{Comparing, Picking};
use crate::viewer::games::pegs::rule_name;
use crate::viewer::widgets::{Controls, note, split_line};

/// The first presets are the games that shops sell already.
const KNOWN_GAMES: usize = 3;

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, study: &Study) {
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
    let sizes = format!("Balls {} mm, pegs {} mm apart", brief.ball_mm, brief.pitch_mm);
    fold(ui, "sizes", sizes, |ui| ball_and_pitch(ui, &mut brief));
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

fn ball_and_pitch(ui: &mut Ui, brief: &mut Brief) {
    let millimetres = |ui: &mut Ui, name: &str, mut value: f64, least: f64| {
        let mut is_changed = false;
        split_line(ui, name, |ui| {
            let field = DragValue::new(&mut value).range(least..=least.max(500.0)).speed(0.1);
            let field = field.clamp_existing_to_range(false).update_while_editing(false);
            is_changed = ui.add(field.max_decimals(1).suffix(" mm")).changed();
        });
        is_changed.then_some(tenths(value).max(least))
    };
    millimetres(ui, "A ball", brief.ball_mm, 2.0)
        .into_iter()
        .for_each(|it| brief.scale_to_ball(it));
    brief.pitch_mm =
        millimetres(ui, "From peg to peg", brief.pitch_mm, brief.ball_mm).unwrap_or(brief.pitch_mm);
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
