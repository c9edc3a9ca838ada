//! The list of games widened into a table, to sort and filter.

use bevy_egui::egui::{
    Align, Button, DragValue, Label, Layout, RichText, ScrollArea, Sense, TextWrapMode, Ui,
};
use egui_extras::TableBuilder;
use egui_phosphor::regular as icon;
use pegline_rules::pegs::RowKind;

use super::entry::Entry;
use super::list::games_heading;
use super::state::{Browsing, Library};
use super::table::{Column, Filter, Table};
use crate::viewer::games::pegs::Ruling;
use crate::viewer::palette;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::{Controls, choose, has_changed, tinted};

const ROW_HEIGHT: f32 = 24.0;
const SHAPE_WIDTH: f32 = 88.0;

/// A column's title, width and meaning.
fn heading(column: Column) -> (&'static str, f32, &'static str) {
    match column {
        Column::Game => ("Game", 104.0, "In the order of the log"),
        Column::Board => ("Board", 50.0, "n, m, or the shape and m"),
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

fn cell(column: Column, entry: &Entry) -> String {
    let record = entry.content.record();
    let text = match column {
        Column::Game => Some(entry.name()),
        Column::Result => Some(entry.result()),
        Column::Board => record.and_then(|record| record.params()).map(|params| params.to_string()),
        Column::Row => column.value(entry).map(|kind| RowKind::ALL[kind].to_string()),
        _ => column.value(entry).map(|number| number.to_string()),
    };
    text.unwrap_or_default()
}

/// A drop-down list whose first choice is to let everything through.
fn any_or<T: Copy + PartialEq>(
    ui: &mut Ui,
    any: &str,
    value: &mut Option<T>,
    all: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) {
    let options = std::iter::once(None).chain(all.into_iter().map(Some));
    *value = choose(ui, any, *value, options, |option| option.map_or(any.to_owned(), &label))
        .unwrap_or(*value);
}

pub(crate) fn table(ui: &mut Ui, controls: &mut Controls, library: &Library, theatre: &Theatre) {
    games_heading(ui, controls, library, theatre);
    filters(ui, controls, library);
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| rows(ui, controls, library, theatre));
}

fn filters(ui: &mut Ui, controls: &mut Controls, library: &Library) {
    let mut filter = library.table().filter.clone();
    ui.horizontal_wrapped(|ui| {
        any_or(
            ui,
            "Any board",
            &mut filter.board,
            library.table().boards.iter().copied(),
            |params| format!("Board {params}"),
        );
        any_or(ui, "Any result", &mut filter.ruling, Ruling::ALL, |ruling| {
            ruling.label().to_owned()
        });
        any_or(ui, "Any row", &mut filter.row, RowKind::ALL, |kind| kind.to_string());
        ui.checkbox(&mut filter.loser_made_row, "The loser made a row too");
    });
    ui.horizontal_wrapped(|ui| {
        let ((mut first, mut last), most) =
            (filter.winning_move.clone().into_inner(), *Filter::ANY_MOVE.end());
        ui.weak("Won on move");
        ui.add(DragValue::new(&mut first).range(1..=last));
        ui.weak("to");
        ui.add(DragValue::new(&mut last).range(first..=most));
        filter.winning_move = first..=last;
        ui.weak("  Played on for at least");
        ui.add(DragValue::new(&mut filter.least_moves_after).range(0..=most));
        if filter != Filter::default() && ui.button(format!("{}  Clear", icon::X)).clicked() {
            filter = Filter::default();
        }
    });
    if filter != library.table().filter {
        controls.send(Browsing::Filter(filter));
    }
}

fn rows(ui: &mut Ui, controls: &mut Controls, library: &Library, theatre: &Theatre) {
    let (table, selected) = (library.table(), library.row_of(theatre.stage()));
    ui.spacing_mut().item_spacing = [4.0, 0.0].into();
    ui.spacing_mut().button_padding.x = 0.0;
    let follow = selected.filter(|_| has_changed(ui, "table row", theatre.stage().entry()));
    let reordered =
        has_changed(ui, "table order", (table.sorted_by, table.descending, table.filter.clone()));
    let mut builder =
        TableBuilder::new(ui).striped(true).sense(Sense::CLICK).animate_scrolling(false);
    builder = builder
        .auto_shrink(false)
        .max_scroll_height(f32::INFINITY)
        .min_scrolled_height(0.0)
        .cell_layout(Layout::left_to_right(Align::Center));
    for column in Column::ALL {
        let has_shapes = || table.boards.iter().any(|board| board.contest_side().is_none());
        let width =
            if column == Column::Board && has_shapes() { SHAPE_WIDTH } else { heading(column).1 };
        builder = builder.column(egui_extras::Column::exact(width).clip(true));
    }
    if let Some(row) = follow.or(reordered.then_some(0)) {
        builder = builder.scroll_to_row(row, None);
    }

    let header = builder.header(38.0, |mut header| {
        for column in Column::ALL {
            header.col(|ui| column_title(ui, controls, table, column));
        }
    });
    header.body(|body| {
        body.rows(ROW_HEIGHT, table.rows().len(), |mut row| {
            let entry = library.row(row.index());
            let colour = if entry.is_broken() { palette::DANGER } else { palette::TEXT };
            row.set_selected(selected == Some(row.index()));
            for column in Column::ALL {
                let text = tinted(cell(column, entry), colour).size(13.0);
                let (_, response) = row.col(|ui| {
                    drop(ui.add(Label::new(text).truncate().show_tooltip_when_elided(false)))
                });
                if response.on_hover_ui(|ui| drop(ui.label(entry.details()))).clicked() {
                    controls.send(Browsing::Select(entry.id, column.moment(entry)));
                }
            }
        });
    });
}

fn column_title(ui: &mut Ui, controls: &mut Controls, table: &Table, column: Column) {
    let (title, _, meaning) = heading(column);
    let title = match (table.sorted_by == column, table.descending) {
        (false, _) => RichText::new(title).weak(),
        (true, false) => tinted(format!("{title} {}", icon::CARET_UP), palette::POINTER),
        (true, true) => tinted(format!("{title} {}", icon::CARET_DOWN), palette::POINTER),
    };
    let response = ui.add(
        Button::new(title.size(12.5)).wrap_mode(TextWrapMode::Extend).frame_when_inactive(false),
    );
    controls.wire(response, &format!("{meaning}. Click to sort."), Browsing::SortBy(column));
}
