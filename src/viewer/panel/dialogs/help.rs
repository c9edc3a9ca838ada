//! The sheet of keys.

use bevy_egui::egui::{Grid, ScrollArea, TextWrapMode, Ui};

use crate::viewer::palette;
use crate::viewer::panel::widgets::{heading, note, tinted};
use crate::viewer::panel::{Screen, keys};

const PEG_RULES: &str = "Black and White take turns to drop balls on n × n pegs. The first to \
    line up m, in any direction, wins.";
pub(in crate::viewer::panel) const BLIZZARD_RULES: &str = "Score as much as you can in up to 100 \
    spells. Click a square in line with the shark, and its spell strikes every marble up to there. \
    The rest close up, and runs of four or more explode, each marble scoring its number. Then \
    every run regroups into two marbles: its length, and its kind.";

impl Screen<'_> {
    pub(super) fn help(&mut self, ui: &mut Ui) {
        self.closable_title(ui, "Keys");
        let is_blizzard = self.model.foremost_stage().script().storm().is_some();
        ui.label(if is_blizzard { BLIZZARD_RULES } else { PEG_RULES });
        let height = (ui.ctx().content_rect().height() - 170.0).max(60.0);
        ScrollArea::both().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.horizontal_top(|ui| {
                for column in keys::GROUPS.chunks(2) {
                    Grid::new(column[0].title)
                        .spacing([12.0, 4.0])
                        .show(ui, |ui| column.iter().for_each(|group| key_group(ui, group)));
                    ui.add_space(14.0);
                }
            });
        });
        note(
            ui,
            "Tab reaches every control and Enter presses it. Ctrl+V opens the games on the clipboard.",
        );
    }
}

fn key_group(ui: &mut Ui, group: &keys::Group) {
    ui.vertical(|ui| heading(ui, group.title));
    ui.end_row();
    for line in &group.lines {
        ui.label(tinted(line.keys(), palette::POINTER).size(13.0));
        ui.label(tinted(line.meaning, palette::TEXT).size(13.0));
        ui.end_row();
    }
}
