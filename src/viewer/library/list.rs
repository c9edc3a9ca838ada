//! The narrow list of games.

use bevy_egui::egui::{Align2, RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_rules::counted;

use super::entry::Entry;
use super::state::{Browsing, Library, TABLE};
use super::table::Filter;
use crate::viewer::games::pegs::paint_ball;
use crate::viewer::palette;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::{Controls, Lettering, list_row, long_list, split_line, theme};

const ROW_HEIGHT: f32 = 44.0;

pub(crate) fn list(
    ui: &mut Ui,
    controls: &mut Controls,
    library: &Library,
    theatre: &Theatre,
    if_empty: impl FnOnce(&mut Ui, &mut Controls),
) {
    games_heading(ui, controls, library, theatre);

    if library.entries().is_empty() {
        if_empty(ui, controls);
    }
    let selected = library.row_of(theatre.stage());
    long_list(ui, "games", ROW_HEIGHT, library.listed().len(), selected, |ui, row| {
        game_row(ui, controls, library.row(row), selected == Some(row));
    });
}

pub(super) fn games_heading(
    ui: &mut Ui,
    controls: &mut Controls,
    library: &Library,
    theatre: &Theatre,
) {
    let (all, listed) = (library.entries().len(), library.listed().len());
    let count = if listed == all { counted(all, "game") } else { format!("{listed} of {all}") };
    let wide = theatre.drawer() == Some(TABLE);
    split_line(ui, RichText::new(count).font(theme::bold(13.0)).weak(), |ui| {
        controls.toggle(
            ui,
            wide,
            &format!("{}  Table", icon::TABLE),
            "Sort and filter the games",
            TABLE,
        );
        if listed < all && !wide {
            let everything = Browsing::Filter(Filter::default());
            controls.icon_button(ui, icon::FUNNEL_X, "Clear the filter", everything);
        }
    });
}

fn game_row(ui: &mut Ui, controls: &mut Controls, entry: &Entry, selected: bool) {
    let (name, verdict) = (entry.name(), entry.verdict());
    let record = entry.content.record();
    let response =
        list_row(ui, ROW_HEIGHT, selected, &format!("{name}: {verdict}"), |painter, rect| {
            let (upper, lower) =
                (rect.left_top() + vec2(0.0, 13.0), rect.left_top() + vec2(0.0, 31.0));
            let across = vec2(rect.width(), 0.0);
            let dim = if selected { palette::TEXT } else { palette::DIM_TEXT };
            let facts = Lettering::new(entry.content.facts(), 12.0, dim)
                .within(0.7 * rect.width())
                .paint(painter, upper + across, Align2::RIGHT_CENTER);
            Lettering::new(&name, 14.0, palette::TEXT)
                .within(facts.left() - rect.left() - 6.0)
                .paint(painter, upper, Align2::LEFT_CENTER);

            let victory = record.and_then(|record| record.summary().victory());
            let indent = victory.map_or(0.0, |victory| {
                paint_ball(painter, lower + vec2(5.0, 0.0), 4.5, victory.winner);
                15.0
            });
            let colour = if entry.is_broken() { palette::DANGER } else { dim };
            Lettering::new(&verdict, 12.5, colour).within(rect.width()).paint(
                painter,
                lower + vec2(indent, 0.0),
                Align2::LEFT_CENTER,
            );
            let flag = match record {
                _ if entry.is_unsaved() => "unsaved",
                Some(record) if record.warning().is_some() => icon::WARNING,
                _ => "",
            };
            Lettering::new(flag, 12.0, palette::POINTER).within(rect.width()).paint(
                painter,
                lower + across,
                Align2::RIGHT_CENTER,
            );
        });
    if response.on_hover_ui(|ui| drop(ui.label(entry.details()))).clicked() {
        controls.send(Browsing::Select(entry.id, None));
    }
}
