//! Boards side by side under their key figures, in the window or as a full-screen presentation.

use bevy_egui::egui::{self, Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use pegline_lab::{Slide, Study};
use pegline_report::board_name;
use pegline_rules::pegs::Params;

use super::actions::{Presentation, Presenting};
use super::slide_list::present_button;
use super::state::Presenter;
use crate::viewer::compare::{Comparison, played_by};
use crate::viewer::games::pegs;
use crate::viewer::palette;
use crate::viewer::stage::{Caption, Theatre, pace, stage_view, transport};
use crate::viewer::widgets::theme::{self, fixed};
use crate::viewer::widgets::{Controls, tinted};

pub(crate) fn lineup(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    // Words grow with the screen, to be read from the back of a room.
    let room = ui.ctx().content_rect().size();
    let scale = (room.x / 1280.0).min(room.y / 720.0).max(0.6)
        * if presenter.is_presenting() { 1.2 } else { 1.0 };
    fixed(egui::Panel::bottom("lineup controls")).show(ui, |ui| {
        ui.horizontal(|ui| lineup_controls(ui, controls, presenter, comparison, theatre))
    });
    fixed(egui::Panel::top("lineup words"))
        .show(ui, |ui| lineup_words(ui, presenter, comparison, theatre, scale));

    let stages = theatre.stages();
    let room = ui.available_rect_before_wrap();
    let column = vec2(room.width() / stages.len().max(1) as f32, room.height());
    for (index, stage) in stages.iter().enumerate() {
        let rect = Rect::from_min_size(room.min + vec2(index as f32 * column.x, 0.0), column);
        let (picture, below) = rect.split_top_bottom_at_y(rect.bottom() - 52.0 * scale);
        stage_view(ui, controls, theatre, stage, picture);
        ui.scope_builder(
            UiBuilder::new().max_rect(below).layout(Layout::top_down(Align::Center)),
            |ui| verdict(ui, &theatre.caption(stage), scale),
        );
    }
    if stages.is_empty() {
        ui.painter().rect_filled(room, 0, palette::BACKDROP);
    }
}

fn lineup_words(
    ui: &mut Ui,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
    scale: f32,
) {
    let large = |ui: &mut Ui, text: &str| {
        ui.vertical_centered(|ui| ui.label(RichText::new(text).font(theme::bold(26.0 * scale))));
    };
    match presenter.slide(comparison.study()) {
        Some(Slide::Position { caption, game, .. }) if caption.trim().is_empty() => {
            return large(ui, &board_name(game.params()));
        }
        Some(Slide::Position { caption, .. }) => return large(ui, caption),
        None if presenter.is_presenting() => large(ui, &conclusion(comparison)),
        _ => {}
    }
    let boards: Vec<Params> = theatre.stages().iter().map(pegs::board).collect();
    let alone = boards.len() == 1;
    ui.columns(boards.len().max(1), |columns| {
        for (&board, ui) in boards.iter().zip(columns) {
            let card =
                theme::card().fill(if alone { palette::PANEL } else { theme::SUNKEN }.into());
            card.show(ui, |ui| {
                ui.vertical_centered(|ui| board_words(ui, comparison, board, alone, scale))
            });
        }
    });
}

fn lineup_controls(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    if let Presentation::Slide(index) = presenter.presentation() {
        controls.icon_button(ui, icon::ARROW_LEFT, "Previous slide", Presenting::PreviousSlide);
        ui.weak(format!("{} / {}", index + 1, comparison.study().slides.len() + 1));
        controls.icon_button(ui, icon::ARROW_RIGHT, "Next slide", Presenting::NextSlide);
    } else {
        let stages = theatre.stages();
        if let Some(stage) =
            stages.iter().find(|stage| stage.playhead().is_playing()).or(stages.first())
        {
            transport(ui, controls, stage);
        }
        pace(ui, controls, theatre.speed());
        present_button(ui, controls);
    }
    let footnote = match presenter.slide(comparison.study()) {
        Some(Slide::Position { .. }) => "",
        _ => "Typical games are replayed. The ranking is a heuristic from simulated players.",
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        controls.button(ui, icon::X, "Back", "Back to the study  (Escape)", Presenting::BACK);
        ui.add(egui::Label::new(RichText::new(footnote).weak()).truncate());
    });
}

/// What the last slide says.
fn conclusion(comparison: &Comparison) -> String {
    let Some(best) = comparison.ranking().standings.first() else { return "The comparison".into() };
    let lead = if best.tied_with.is_empty() { "comes first" } else { "is just ahead" };
    format!("The comparison: {} {lead}", board_name(best.board))
}

fn board_words(ui: &mut Ui, comparison: &Comparison, board: Params, alone: bool, scale: f32) {
    let standing = comparison.ranking().standing(board);
    let rank = standing.map(|standing| standing.rank);
    let place = rank.map(|rank| format!("  ·  ranked {rank}")).unwrap_or_default();
    let size = if alone { 28.0 } else { 16.0 };
    let colour = if rank == Some(1) { palette::ACCENT } else { palette::TEXT };
    ui.label(tinted(board_name(board) + &place, colour).font(theme::bold(size * scale)));
    if let Some(standing) = standing.filter(|_| alone) {
        ui.label(RichText::new(&standing.sentence).size(17.0 * scale));
    }
    key_figures(ui, comparison.study(), board, scale);
}

fn key_figures(ui: &mut Ui, study: &Study, board: Params, scale: f32) {
    let size = 13.0 * scale;
    if let Some(proof) = study.proof(board) {
        ui.label(RichText::new(format!("Proven: {proof}")).size(size));
    }
    let figures = study.key_figures(board);
    if let Some(players) = study.summed_up_by(board) {
        ui.label(RichText::new(played_by(players)).size(size * 0.9).weak());
    }
    let width = ui.available_width().min(620.0 * scale);
    ui.allocate_ui(vec2(width, 0.0), |ui| {
        ui.columns(figures.len().max(1), |columns| {
            for ((measure, value), ui) in figures.iter().zip(columns) {
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(RichText::new(value).font(theme::bold(size * 1.5)));
                    ui.label(RichText::new(measure.label()).size(size * 0.85).weak())
                        .on_hover_text(measure.definition());
                });
            }
        });
    });
}

fn verdict(ui: &mut Ui, caption: &Caption, scale: f32) {
    let text = caption.heading(16.0 * scale);
    let button = egui::Button::new(text).fill(palette::PANEL).sense(egui::Sense::hover());
    ui.add(button.min_size(vec2(0.0, 34.0 * scale)));
}
