//! The narrow list of games.

use bevy_egui::egui::{Align2, RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_records::pegs::Verdict;

use super::widgets::{Lettering, list_row, long_list, note, paint_ball, split_line};
use super::{Screen, theme};
use crate::viewer::model::{Browsing, Content, Dialog, Drawer, Entry, Filter, Ruling, counted};
use crate::viewer::palette;

const ROW_HEIGHT: f32 = 44.0;

impl Screen<'_> {
    pub(super) fn game_list(&mut self, ui: &mut Ui) {
        self.games_heading(ui);
        let (entries, rows) = (self.model.library().entries(), self.model.table().rows());
        if entries.is_empty() {
            note(ui, "Open a log, drop a file on the window, or paste its text.");
            self.button(ui, icon::FOLDER_OPEN, "Open…", "Open a log of games", Dialog::Open);
        }
        let selected = self.model.selected_row();
        long_list(ui, "games", ROW_HEIGHT, rows.len(), selected, |ui, row| {
            self.game_row(ui, &entries[rows[row]], selected == Some(row));
        });
    }

    pub(super) fn games_heading(&mut self, ui: &mut Ui) {
        let (all, listed) = (self.model.library().entries().len(), self.model.table().rows().len());
        let count = if listed == all { counted(all, "game") } else { format!("{listed} of {all}") };
        let wide = self.model.drawer() == Some(Drawer::Table);
        split_line(ui, RichText::new(count).font(theme::bold(13.0)).weak(), |ui| {
            self.toggle(
                ui,
                wide,
                &format!("{}  Table", icon::TABLE),
                "Sort and filter the games",
                Drawer::Table,
            );
            if listed < all && !wide {
                let everything = Browsing::Filter(Filter::default());
                self.icon_button(ui, icon::FUNNEL_X, "Clear the filter", everything);
            }
        });
    }

    fn game_row(&mut self, ui: &mut Ui, entry: &Entry, selected: bool) {
        let (name, verdict) = (entry.name(), verdict(entry));
        let record = entry.content.record();
        let response =
            list_row(ui, ROW_HEIGHT, selected, &format!("{name}: {verdict}"), |painter, rect| {
                let (upper, lower) =
                    (rect.left_top() + vec2(0.0, 13.0), rect.left_top() + vec2(0.0, 31.0));
                let across = vec2(rect.width(), 0.0);
                let dim = if selected { palette::TEXT } else { palette::DIM_TEXT };
                let facts = Lettering::new(facts(entry), 12.0, dim).within(rect.width()).paint(
                    painter,
                    upper + across,
                    Align2::RIGHT_CENTER,
                );
                Lettering::new(&name, 14.0, palette::TEXT)
                    .within(facts.left() - rect.left() - 6.0)
                    .paint(painter, upper, Align2::LEFT_CENTER);

                let victory = record.and_then(|record| record.summary().victory());
                let indent = victory.map_or(0.0, |victory| {
                    paint_ball(painter, lower + vec2(5.0, 0.0), 4.5, victory.winner);
                    15.0
                });
                let colour = if record.is_some_and(|record| !record.is_sound()) {
                    palette::DANGER
                } else {
                    dim
                };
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
        if response.on_hover_ui(|ui| drop(ui.label(details(entry)))).clicked() {
            self.send(Browsing::Select(entry.id, None));
        }
    }
}

fn facts(entry: &Entry) -> String {
    match &entry.content {
        Content::Blizzard { game, .. } => counted(game.spells().len(), "spell"),
        Content::Pegs { record, .. } => {
            let moves = counted(record.summary().moves, "move");
            record.params().map_or(moves.clone(), |params| format!("{params}  ·  {moves}"))
        }
    }
}

pub(super) fn result(entry: &Entry) -> String {
    match &entry.content {
        Content::Blizzard { game, .. } => format!("Blizzard, score {}", game.score()),
        Content::Pegs { record, .. }
            if entry.is_own() && Ruling::of(record) == Ruling::Abandoned =>
        {
            "In play".to_owned()
        }
        Content::Pegs { record, .. } => Ruling::of(record).label().to_owned(),
    }
}

fn verdict(entry: &Entry) -> String {
    match entry.content.record().map(|record| (record.summary().verdict, record.error())) {
        Some((Verdict::Won(victory), _)) => {
            format!("{} on move {}", result(entry), victory.move_number)
        }
        Some((_, Some(error))) => format!("Invalid: {}", error.cause()),
        _ => result(entry),
    }
}

/// Where the game comes from, and what is wrong with it.
pub(super) fn details(entry: &Entry) -> String {
    let Some(log) = entry.provenance() else { return "Played in this window".to_owned() };
    let Some(record) = entry.content.record() else { return log.name() };
    let place = format!(
        "{}\nGame {} of {}, from line {}",
        entry.name(),
        entry.number,
        log.name(),
        record.line()
    );
    record.error().or(record.warning()).map_or(place.clone(), |fault| format!("{place}\n{fault}"))
}
