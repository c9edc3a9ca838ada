//! The controls above the table.

use bevy_egui::egui::{DragValue, TextEdit, Ui};
use egui_phosphor::regular as icon;
use pegline_report::row_name;
use pegline_rules::pegs::RowKind;

use super::actions::{Browsing, Editing};
use super::column::Column;
use super::entry::Provenance;
use super::filter::Filter;
use super::table::Table;
use crate::viewer::games::pegs::Ruling;
use crate::viewer::widgets::{Controls, Voiced, choose};

pub(super) fn search(ui: &mut Ui, controls: &mut Controls, table: &Table, width: f32) {
    let mut words = table.filter.words.clone();
    let hint = format!("{}  Search names and notes", icon::MAGNIFYING_GLASS);
    let field = TextEdit::singleline(&mut words).id_salt("search").hint_text(hint).margin(4);
    if ui.add(field.desired_width(width)).changed() {
        controls.send(Browsing::Filter(Filter { words, ..table.filter.clone() }));
    }
}

/// Where there is more than one.
pub(super) fn logs(ui: &mut Ui, controls: &mut Controls, table: &Table) {
    let mut log = table.filter.log.as_ref();
    if table.logs.len() > 1 {
        any_or(ui, "All logs", &mut log, &table.logs, Provenance::name);
    }
    if log != table.filter.log.as_ref() {
        controls.send(Browsing::Filter(Filter { log: log.cloned(), ..table.filter.clone() }));
    }
}

pub(super) fn filters(ui: &mut Ui, controls: &mut Controls, table: &Table) {
    let mut filter = table.filter.clone();
    ui.horizontal_wrapped(|ui| {
        search(ui, controls, table, 190.0);
        logs(ui, controls, table);
        testers(ui, table, &mut filter);
        for (column, values) in &table.choices {
            let name = if let Column::Tag(name) = column { name } else { "date" };
            let mut chosen = table.filter.cells.iter().find(|it| it.0 == *column).map(|it| &it.1);
            let before = chosen;
            any_or(ui, &format!("Any {name}"), &mut chosen, values, String::clone);
            if chosen != before {
                filter.cells.retain(|it| it.0 != *column);
                filter.cells.extend(chosen.map(|text| (column.clone(), text.clone())));
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        let boards = table.boards.iter().copied();
        any_or(ui, "Any board", &mut filter.board, boards, |board| board.to_string());
        let sides = ui.sides();
        any_or(ui, "Any result", &mut filter.ruling, Ruling::ALL, |it| sides.say(it.label()));
        any_or(ui, "Any row", &mut filter.row, RowKind::ALL, |kind| row_name(kind).to_owned());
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
        if filter != Filter::default() {
            if ui.button(format!("{}  Clear", icon::X)).clicked() {
                filter = Filter::default();
            }
            let tip = "Take the listed games off the list; no file changes";
            controls.button(ui, icon::TRASH, "Remove these", tip, Editing::RemoveListed);
        }
    });
    if filter != table.filter {
        controls.send(Browsing::Filter(filter));
    }
}

fn testers(ui: &mut Ui, table: &Table, filter: &mut Filter) {
    if table.summary.testers.is_empty() {
        return;
    }
    let mut tester = table.filter.tester.as_ref();
    let names = table.summary.testers.iter().map(|group| &group.name);
    any_or(ui, "Any tester", &mut tester, names, String::clone);
    filter.tester = tester.cloned();
    filter.tester_won = filter.tester_won.filter(|_| tester.is_some());
    if tester.is_some() {
        let result = |won| if won { "who won" } else { "who lost" }.to_owned();
        any_or(ui, "Won or lost", &mut filter.tester_won, [true, false], result);
    }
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
