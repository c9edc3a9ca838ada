//! What kind of toy the board in the drawer would make.

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
use pegline_report::{centimetres, duration, fairness, flaws, tried_by};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::sketch::Sketch;
use crate::viewer::compare::{Comparison, Picking, Running};
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, note, theme, tinted};

pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    board: Params,
    comparison: &Comparison,
    sketch: &Sketch,
) {
    ui.spacing_mut().item_spacing.y = 3.0;
    shortlist_button(ui, controls, board, comparison);
    let Some(standing) = sketch.standing(board, comparison) else {
        return drop(note(ui, "Simulated people are trying it…"));
    };
    let size = standing.size;
    let balls = counted(u64::from(size.balls), "ball");
    let line = format!("{balls}, {}, {}", centimetres(size.base_mm), duration(size.minutes));
    ui.label(RichText::new(line).font(theme::bold(14.0)));
    ui.label(RichText::new(fairness(standing)).size(13.0));
    flaws(standing.flaws)
        .into_iter()
        .for_each(|it| drop(ui.label(tinted(it, palette::DANGER).small())));
    note(
        ui,
        if sketch.is_sharpening() {
            "More games are sharpening this."
        } else {
            tried_by(standing.tried_by)
        },
    );
}

fn shortlist_button(ui: &mut Ui, controls: &mut Controls, board: Params, comparison: &Comparison) {
    let (study, star) = (comparison.study(), format!("{}  Shortlist", icon::STAR));
    match study.find(board) {
        Some(known) => {
            let is_listed = study.candidates.has(known);
            controls.toggle(
                ui,
                is_listed,
                &star,
                "Keep it, under Compare",
                Picking::Shortlist(known),
            );
        }
        None => {
            let tip = "Has it played and ranked beside the other boards, under Compare";
            controls.text_button(ui, &star, tip, Running::Test(board));
        }
    }
}
