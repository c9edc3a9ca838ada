//! The sheet of keys.

use bevy_egui::egui::{Grid, ScrollArea, TextWrapMode, Ui};

use crate::viewer::desk::{Form, Sheet};
use crate::viewer::games::pegs;
use crate::viewer::palette;
use crate::viewer::widgets::keys::{Group, Keymap, paste_key};
use crate::viewer::widgets::{Voiced, heading, note, tinted};

#[derive(Debug)]
pub(super) struct Help;

impl Form for Help {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        sheet.closable_title(ui, "Keys");
        let script = sheet.theatre.foremost().script();
        let board = pegs::game(script).map(|game| game.params());
        let aim = board.map(|it| it.rules().in_sentences(it.m())).unwrap_or_default();
        ui.label(ui.say(format!("{} {aim}", script.kind().rules)));
        let height = (ui.ctx().content_rect().height() - 170.0).max(60.0);
        ScrollArea::both().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.horizontal_top(|ui| {
                for column in [&Group::ALL[..2], &Group::ALL[2..4], &Group::ALL[4..]] {
                    Grid::new(column[0].title()).spacing([12.0, 4.0]).show(ui, |ui| {
                        column.iter().for_each(|&group| key_group(ui, sheet.controls.keymap, group))
                    });
                    ui.add_space(14.0);
                }
            });
        });
        note(
            ui,
            format!(
                "Tab reaches every control and Enter presses it. {} opens the games on the clipboard.",
                paste_key()
            ),
        );
    }

    fn width(&self) -> f32 {
        900.0
    }
}

fn key_group(ui: &mut Ui, keymap: &Keymap, group: Group) {
    ui.vertical(|ui| heading(ui, group.title()));
    ui.end_row();
    for line in keymap.lines(group) {
        ui.label(tinted(line.keys(), palette::POINTER).size(13.0));
        ui.label(tinted(line.meaning, palette::TEXT).size(13.0));
        ui.end_row();
    }
}
