//! The summary as two tables, whose figures lead to their games.

use bevy_egui::egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_lab::Study;

use super::actions::Browsing;
use super::closeup_view::closeup;
use super::filter_view::logs;
use super::list::games_heading;
use super::state::Library;
use super::summary::{Figure, Group};
use crate::viewer::mode::Mode;
use crate::viewer::widgets::{Controls, Voiced, note, theme};

const NAME_WIDTH: f32 = 140.0;
const ROW_HEIGHT: f32 = 22.0;
/// For each figure of a group.
const WIDTHS: [f32; 11] = [52.0, 46.0, 46.0, 46.0, 54.0, 76.0, 54.0, 84.0, 74.0, 74.0, 74.0];
/// A log of engines' games may name a player for each.
const MOST_GROUPS: usize = 200;

pub(crate) fn summary(
    ui: &mut Ui,
    controls: &mut Controls,
    library: &Library,
    study: &Study,
    more: impl FnOnce(&mut Ui, &mut Controls),
) {
    games_heading(ui, controls, library);
    let summary = &library.table().summary;
    logs(ui, controls, library.table());
    if summary.boards.is_empty() {
        note(ui, "No log of peg games is open.");
        return;
    }
    ui.horizontal_wrapped(|ui| {
        more(ui, controls);
        let tip = "The open logs are Compare's testers";
        controls.button(ui, icon::SCALES, "Compare with the simulation", tip, Mode::Compare);
    });
    note(
        ui,
        "An end is overlooked when the players go on after a row is made. It is counted out of the \
         games that were won, in all and by the kind of row. Click a figure to list its games.",
    );
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        groups(ui, controls, ["Board", "Black\nwins", "White\nwins"], &summary.boards);
        ui.add_space(10.0);
        closeup(ui, controls, library, study);
        ui.add_space(10.0);
        if summary.testers.is_empty() {
            note(ui, "No game names its players. Columns called black and white would.");
        } else {
            groups(ui, controls, ["Tester", "Won", "Lost"], &summary.testers);
        }
    });
}

fn groups(ui: &mut Ui, controls: &mut Controls, [name, first, second]: [&str; 3], all: &[Group]) {
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
    let titles = [
        "Games",
        first,
        second,
        "Full\nboard",
        "Agreed\ndraw",
        "Abandoned",
        "Invalid",
        "Ends\noverlooked",
        "straight\nrow",
        "diagonal",
        "space\ndiagonal",
    ];
    ui.horizontal(|ui| {
        cell(ui, NAME_WIDTH, 36.0, |ui| {
            drop(ui.label(RichText::new(name).font(theme::bold(14.0))))
        });
        for (title, width) in titles.into_iter().zip(WIDTHS) {
            let title = Label::new(RichText::new(ui.say(title)).size(12.5).weak()).extend();
            cell(ui, width, 36.0, |ui| drop(ui.add(title)));
        }
    });
    for group in all.iter().take(MOST_GROUPS) {
        ui.horizontal(|ui| {
            cell(ui, NAME_WIDTH, ROW_HEIGHT, |ui| drop(ui.add(Label::new(&group.name).truncate())));
            for (figure, width) in group.figures().into_iter().zip(WIDTHS) {
                cell(ui, width, ROW_HEIGHT, |ui| link(ui, controls, figure));
            }
        });
    }
    ui.spacing_mut().item_spacing = spacing;
    if all.len() > MOST_GROUPS {
        note(ui, format!("The first {MOST_GROUPS} of {}. The table finds the rest.", all.len()));
    }
}

fn cell(ui: &mut Ui, width: f32, height: f32, add: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, height), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(vec2(width, height));
        add(ui);
    });
}

fn link(ui: &mut Ui, controls: &mut Controls, Figure { count, out_of, filter }: Figure) {
    let words = match out_of {
        Some(0) => "–".to_owned(),
        Some(won) => format!("{count} of {won}"),
        None => count.to_string(),
    };
    if count == 0 {
        ui.weak(words);
    } else {
        controls.wire(ui.link(words), "List these games", Browsing::List(filter));
    }
}
