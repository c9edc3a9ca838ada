//! The narrow list of games.

use bevy_egui::egui::{Align2, Response, RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_rules::counted;

use super::actions::{Browsing, Editing, SUMMARY, TABLE};
use super::entry::Entry;
use super::filter::Filter;
use super::filter_view::search;
use super::state::Library;
use crate::viewer::games::pegs::{Ruling, paint_ball};
use crate::viewer::palette;
use crate::viewer::stage::Stage;
use crate::viewer::widgets::{Controls, Lettering, Voiced, list_row, long_list, split_line, theme};

const ROW_HEIGHT: f32 = 44.0;
/// For the players and the date.
const EXTRA_HEIGHT: f32 = 16.0;
const WORTH_SEARCHING: usize = 8;

pub(crate) fn list(
    ui: &mut Ui,
    controls: &mut Controls,
    library: &Library,
    stage: &Stage,
    if_empty: impl FnOnce(&mut Ui, &mut Controls),
) {
    games_heading(ui, controls, library);
    let table = library.table();
    if table.games == 0 {
        if_empty(ui, controls);
    }
    if table.games >= WORTH_SEARCHING || !table.filter.words.is_empty() {
        search(ui, controls, table, f32::INFINITY);
    }
    let height = ROW_HEIGHT + if table.has_people() { EXTRA_HEIGHT } else { 0.0 };
    let selected = library.row_of(stage);
    long_list(ui, "games", height, library.listed().len(), selected, |ui, row| {
        game_row(ui, controls, library.row(row), height, selected == Some(row));
    });
}

pub(super) fn games_heading(ui: &mut Ui, controls: &mut Controls, library: &Library) {
    let (all, listed) = (library.table().games, library.listed().len());
    let count = if listed == all { counted(all, "game") } else { format!("{listed} of {all}") };
    let wide = TABLE.is_open(controls) || SUMMARY.is_open(controls);
    split_line(ui, RichText::new(count).font(theme::bold(13.0)).weak(), |ui| {
        let table = format!("{}  Table", icon::TABLE);
        controls.toggle(ui, TABLE.is_open(controls), &table, "Sort and filter the games", TABLE);
        let summary = if wide { format!("{}  Summary", icon::SIGMA) } else { icon::SIGMA.into() };
        let tip = "Sum the logs up by board and by tester";
        controls.toggle(ui, SUMMARY.is_open(controls), &summary, tip, SUMMARY);
        if listed < all && !wide {
            let everything = Browsing::Filter(Filter::default());
            controls.icon_button(ui, icon::FUNNEL_X, "Clear the filter", everything);
        }
    });
}

fn game_row(ui: &mut Ui, controls: &mut Controls, entry: &Entry, height: f32, selected: bool) {
    let (name, verdict) = (entry.name(), entry.verdict());
    let verdict = if entry.is_broken() { verdict } else { ui.say(verdict) };
    let record = entry.content.record();
    let response =
        list_row(ui, height, selected, &format!("{name}: {verdict}"), |painter, rect| {
            let (upper, lower) =
                (rect.left_top() + vec2(0.0, 13.0), rect.left_top() + vec2(0.0, 31.0));
            let across = vec2(rect.width(), 0.0);
            let dim = if selected { palette::TEXT } else { palette::DIM_TEXT };
            let title = Lettering::new(&name, 14.0, palette::TEXT)
                .within(0.6 * rect.width())
                .paint(painter, upper, Align2::LEFT_CENTER);
            Lettering::new(entry.content.facts(), 12.0, dim)
                .within(rect.right() - title.right() - 6.0)
                .paint(painter, upper + across, Align2::RIGHT_CENTER);

            let people = Lettering::new(entry.people(), 12.0, dim).within(rect.width());
            people.paint(painter, lower + vec2(0.0, EXTRA_HEIGHT), Align2::LEFT_CENTER);

            let victory = record.and_then(|record| record.summary().victory());
            let indent = record.and_then(|it| Ruling::of(it).winner()).map_or(0.0, |winner| {
                paint_ball(painter, lower + vec2(5.0, 0.0), 4.5, winner);
                15.0
            });
            let colour = if entry.is_broken() { palette::DANGER } else { dim };
            let room = rect.width() - indent - if entry.is_unsaved() { 54.0 } else { 14.0 };
            Lettering::new(&verdict, 12.5, colour).within(room).paint(
                painter,
                lower + vec2(indent, 0.0),
                Align2::LEFT_CENTER,
            );
            let flag = match record {
                _ if entry.is_unsaved() => "unsaved",
                Some(record) if record.warning().is_some() => icon::WARNING,
                _ if victory.is_some_and(|victory| victory.moves_after > 0) => icon::EYE_SLASH,
                _ => "",
            };
            Lettering::new(flag, 12.0, palette::POINTER).within(rect.width()).paint(
                painter,
                lower + across,
                Align2::RIGHT_CENTER,
            );
        });
    respond(controls, entry, response, None);
}

/// A click shows the game at `turn`, and a right click offers its edits.
pub(super) fn respond(
    controls: &mut Controls,
    entry: &Entry,
    response: Response,
    turn: Option<usize>,
) {
    let response = response.on_hover_ui(|ui| drop(ui.label(entry.details())));
    if response.clicked() {
        controls.send(Browsing::Select(entry.id, turn));
    } else if response.secondary_clicked() {
        controls.send(Browsing::Select(entry.id, Some(usize::MAX)));
    }
    response.context_menu(|ui| edit_items(ui, controls, Some(entry)));
}

/// What can be done to the game on the stage, as items of a menu.
pub(crate) fn edit_items(ui: &mut Ui, controls: &mut Controls, entry: Option<&Entry>) {
    ui.add_enabled_ui(entry.is_some_and(|entry| entry.content.record().is_some()), |ui| {
        controls.menu_item(
            ui,
            icon::PENCIL_SIMPLE,
            "Title, players and date…",
            Editing::AskForDetails,
        );
        controls.menu_item(ui, icon::WRENCH, "Mend a move…", Editing::AskToMend);
    });
    ui.add_enabled_ui(entry.is_some(), |ui| {
        controls.menu_item(ui, icon::TRASH, "Remove from the list", Editing::Remove);
    });
}
