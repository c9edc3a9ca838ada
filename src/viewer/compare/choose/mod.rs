//! The first page: the brief, its answer, and all the boards.

mod answer;
mod brief;
mod card;
mod deeds;
mod limit;
mod map;
mod shortlist;
mod table;

use bevy_egui::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui, vec2};
use pegline_lab::{Chart, ChartKind, grouped};
use pegline_rules::pegs::Params;

use super::actions::{Comparing, Listing};
use super::state::Comparison;
use crate::viewer::charts::chart_menu;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::Controls;
use crate::viewer::widgets::theme::{self, SIDE_WIDTH, fixed};

/// In a narrower window the board's card would leave the map no room.
const ROOM_FOR_THE_CARD: f32 = 760.0;
/// In less the map could not be read, so the page scrolls instead.
const LEAST_HEIGHT: f32 = 500.0;

pub(super) fn page(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    let window = ui.available_width();
    fixed(Panel::left("brief")).exact_size(SIDE_WIDTH).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            brief::show(
                ui,
                controls,
                comparison.study(),
                comparison.inspected().unwrap_or_default(),
            );
            ui.separator();
            shortlist::show(ui, controls, comparison);
        });
    });
    if let Some(board) = comparison.inspected().filter(|_| window >= ROOM_FOR_THE_CARD) {
        let panel = fixed(Panel::right("card")).frame(Frame::NONE);
        let panel = panel.exact_size((0.27 * window).clamp(230.0, 520.0));
        panel.show(ui, |ui| card::show(ui, controls, comparison, theatre, board));
    }
    let sheet = theme::panel().fill(theme::SUNKEN.into()).inner_margin(Margin::symmetric(18, 10));
    let pointed = CentralPanel::default().frame(sheet).show(ui, |ui| {
        let size = ui.available_size().max(vec2(0.0, LEAST_HEIGHT));
        let whole = |ui: &mut Ui| {
            answer_with_deeds(ui, controls, comparison, window < ROOM_FOR_THE_CARD);
            ui.separator();
            boards(ui, controls, comparison)
        };
        ScrollArea::vertical().show(ui, |ui| ui.allocate_ui(size, whole).inner).inner
    });
    controls
        .send((pointed.inner != comparison.pointed()).then_some(Comparing::Point(pointed.inner)));
}

/// Its height is fixed, so that the map stays still under the pointer as the answer changes.
fn answer_with_deeds(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    lacks_card: bool,
) {
    let area = ScrollArea::vertical().id_salt("answer").auto_shrink(false);
    area.max_height((0.45 * ui.available_height()).min(300.0)).show(ui, |ui| {
        if let Some(board) = comparison.inspected().filter(|_| lacks_card) {
            ui.horizontal_wrapped(|ui| deeds::buttons(ui, controls, comparison.study(), board));
        }
        answer::show(ui, controls, comparison);
    });
}

/// Gives the board that the pointer is on.
fn boards(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) -> Option<Params> {
    let ranking = comparison.ranking();
    ui.horizontal(|ui| {
        for (listing, name, tip) in [
            (Listing::Map, "Map", "Every board, by minutes and balls"),
            (Listing::Table, "Table", "The boards that fit, with their figures"),
        ] {
            controls.toggle(
                ui,
                comparison.listing == listing,
                name,
                tip,
                Comparing::Listing(listing),
            );
        }
        let [fitting, all] = [ranking.fitting(), ranking.all()].map(|it| grouped(it.len() as u64));
        ui.label(format!("Within the brief: {fitting} of {all}"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            chart_menu(ui, controls, &Chart::of_shortlist(ChartKind::Map));
        });
    });
    match comparison.listing {
        Listing::Map => map::show(ui, controls, comparison),
        Listing::Table => table::show(ui, controls, comparison),
    }
}
