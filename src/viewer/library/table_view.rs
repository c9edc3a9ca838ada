//! The list of games widened into a table, to sort and filter.

use bevy_egui::egui::{
    Align, Button, Label, Layout, RichText, ScrollArea, Sense, TextWrapMode, Ui,
};
use egui_extras::TableBuilder;
use egui_phosphor::regular as icon;
use pegline_report::row_name;
use pegline_rules::pegs::{Colour, RowKind};

use super::actions::Browsing;
use super::column::Column;
use super::entry::Entry;
use super::filter_view::filters;
use super::list::{games_heading, respond};
use super::state::Library;
use super::table::Table;
use crate::viewer::palette;
use crate::viewer::stage::Stage;
use crate::viewer::widgets::{Controls, Voiced, has_changed, tinted};

const ROW_HEIGHT: f32 = 24.0;
const SHAPE_WIDTH: f32 = 190.0;

/// A column's title, width and meaning.
fn heading(column: &Column) -> (&str, f32, &'static str) {
    match column {
        Column::Game => ("Game", 104.0, "In the order of the log"),
        Column::Player(Colour::Black) => ("Black", 76.0, "Who moved first"),
        Column::Player(Colour::White) => ("White", 76.0, "Who moved second"),
        Column::Date => ("Date", 80.0, "When it was played"),
        Column::Tag(name) => (name, 96.0, "As the log has it"),
        Column::Note => ("Note", 220.0, "The game's first note"),
        Column::Board => ("Board", 122.0, "Width × depth × height"),
        Column::Result => ("Result", 112.0, "Who made the first row"),
        Column::Moves => ("Moves", 56.0, "How many moves were recorded"),
        Column::WinningMove => ("Won\non", 48.0, "The winning move"),
        Column::MovesAfter => ("Played\non", 56.0, "Moves played after the win"),
        Column::Row => ("Row", 100.0, "The kind of the winning row"),
        Column::LoserRow => {
            ("Loser's\nrow", 60.0, "The move at which the loser later made a row too")
        }
        Column::MissedWins => {
            ("Missed\nwins", 60.0, "Turns on which a row could have been completed")
        }
        Column::MissedBlocks => {
            ("Missed\nblocks", 60.0, "Turns on which the opponent's row had to be stopped")
        }
    }
}

fn cell(column: &Column, entry: &Entry) -> String {
    let record = entry.content.record();
    let text = match column {
        Column::Game => Some(entry.name()),
        Column::Result => Some(entry.result()),
        Column::Board => record.and_then(|record| record.params()).map(|params| params.to_string()),
        Column::Row => column.value(entry).map(|kind| row_name(RowKind::ALL[kind]).to_owned()),
        _ => (column.value(entry).map(|number| number.to_string()))
            .or_else(|| column.text(entry).map(|text| text.replace('\n', " "))),
    };
    text.unwrap_or_default()
}

pub(crate) fn table(ui: &mut Ui, controls: &mut Controls, library: &Library, stage: &Stage) {
    games_heading(ui, controls, library);
    filters(ui, controls, library.table());
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| rows(ui, controls, library, stage));
}

fn rows(ui: &mut Ui, controls: &mut Controls, library: &Library, stage: &Stage) {
    let (table, selected) = (library.table(), library.row_of(stage));
    ui.spacing_mut().item_spacing = [4.0, 0.0].into();
    ui.spacing_mut().button_padding.x = 0.0;
    let follow = selected.filter(|_| has_changed(ui, "table row", stage.entry()));
    let reordered = has_changed(
        ui,
        "table order",
        (table.sorted_by.clone(), table.descending, table.filter.clone()),
    );
    let sides = ui.sides();
    let mut builder =
        TableBuilder::new(ui).striped(true).sense(Sense::CLICK).animate_scrolling(false);
    builder = builder
        .auto_shrink(false)
        .max_scroll_height(f32::INFINITY)
        .min_scrolled_height(0.0)
        .cell_layout(Layout::left_to_right(Align::Center));
    for column in &table.columns {
        let has_shapes = || table.boards.iter().any(|board| board.contest_side().is_none());
        let width =
            if *column == Column::Board && has_shapes() { SHAPE_WIDTH } else { heading(column).1 };
        builder = builder.column(egui_extras::Column::exact(width).clip(true));
    }
    if let Some(row) = follow.or(reordered.then_some(0)) {
        builder = builder.scroll_to_row(row, None);
    }

    let header = builder.header(38.0, |mut header| {
        for column in &table.columns {
            header.col(|ui| column_title(ui, controls, table, column));
        }
    });
    header.body(|body| {
        body.rows(ROW_HEIGHT, table.rows().len(), |mut row| {
            let entry = library.row(row.index());
            let colour = if entry.is_broken() { palette::DANGER } else { palette::TEXT };
            row.set_selected(selected == Some(row.index()));
            for column in &table.columns {
                let words = cell(column, entry);
                let words = if *column == Column::Result { sides.say(words) } else { words };
                let text = tinted(words, colour).size(13.0);
                let (_, response) = row.col(|ui| {
                    drop(ui.add(Label::new(text).truncate().show_tooltip_when_elided(false)))
                });
                respond(controls, entry, response, column.moment(entry));
            }
        });
    });
}

fn column_title(ui: &mut Ui, controls: &mut Controls, table: &Table, column: &Column) {
    let (title, _, meaning) = heading(column);
    let title = if let &Column::Player(colour) = column { ui.sides().name(colour) } else { title };
    let title = match (table.sorted_by == *column, table.descending) {
        (false, _) => RichText::new(title).weak(),
        (true, false) => tinted(format!("{title} {}", icon::CARET_UP), palette::POINTER),
        (true, true) => tinted(format!("{title} {}", icon::CARET_DOWN), palette::POINTER),
    };
    let response = ui.add(
        Button::new(title.size(12.5)).wrap_mode(TextWrapMode::Extend).frame_when_inactive(false),
    );
    controls.wire(
        response,
        &format!("{meaning}. Click to sort."),
        Browsing::SortBy(column.clone()),
    );
}
