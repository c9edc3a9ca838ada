//! The dialog that mends a game at one move, and shows what comes of it.

use bevy_egui::egui::{Button, DragValue, Grid, Sense, Ui, vec2};
use pegline_records::pegs::{Mending, Record};
use pegline_rules::pegs::{Params, Peg};

use super::actions::{Editing, Then};
use super::amendment::{Amendment, Subject};
use super::entry::Entry;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::games::pegs::{Logged, choose_board, paint_board};
use crate::viewer::palette;
use crate::viewer::widgets::{note, tinted};

const REMEDIES: [(&str, fn(Peg) -> Mending); 5] = [
    ("It was meant to be this peg", Mending::Replace),
    ("This peg is missing before it", Mending::Insert),
    ("It was not played", |_| Mending::Remove),
    ("The game ended before it", |_| Mending::Cut),
    ("The moves are right as they are", |_| Mending::Keep),
];
/// So many of them, the first, need a peg.
const WITH_PEG: usize = 2;

#[derive(Debug)]
pub(super) struct MendForm {
    subject: Subject,
    board: Option<Params>,
    number: usize,
    remedy: usize,
    pub(super) peg: Option<Peg>,
}

impl MendForm {
    pub(super) fn of(entry: &Entry) -> Option<Self> {
        let (subject, record) = (Subject::of(entry)?, entry.content.record()?);
        let (legal, recorded) = (record.moves().len(), record.summary().moves);
        let is_about_a_move = record.params().is_some() && legal < recorded;
        Some(Self {
            subject,
            board: record.params(),
            number: (legal + 1).min(recorded).max(1),
            remedy: if is_about_a_move { 0 } else { REMEDIES.len() - 1 },
            peg: None,
        })
    }

    /// `None` while the board or a peg is still to be chosen.
    fn mended(&self) -> Option<Record> {
        let peg = self.peg.or(self.board?.pegs().next().filter(|_| self.remedy >= WITH_PEG))?;
        Some(self.subject.record.mended(self.board?, self.number, REMEDIES[self.remedy].1(peg)))
    }

    pub(super) fn answer(&self) -> Option<Editing> {
        let mended = self.mended()?;
        let position = mended.game()?.truncated(self.number);
        Some(self.subject.amended(Amendment::Moves(mended), Then::Show(position.into())))
    }

    fn choose_peg(&mut self, ui: &mut Ui) {
        let Some(board) = self.board else { return };
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        Grid::new("pegs").spacing([2.0, 2.0]).min_col_width(24.0).show(ui, |ui| {
            for y in (0..board.depth()).rev() {
                for x in 0..board.width() {
                    let (peg, name) = (board.peg(x, y), format!("{},{}", x + 1, y + 1));
                    let button = Button::new(name).selected(peg.is_some() && peg == self.peg);
                    if ui.add_enabled(peg.is_some(), button.small()).clicked() {
                        self.peg = peg;
                    }
                }
                ui.end_row();
            }
        });
    }
}

impl Form for MendForm {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        ui.heading("Mend this game");
        if let Some(fault) = self.subject.record.error().or(self.subject.record.warning()) {
            ui.label(tinted(fault.to_string(), palette::DANGER));
        }
        ui.horizontal(|ui| {
            ui.label("Move");
            ui.add(
                DragValue::new(&mut self.number).range(1..=self.subject.record.summary().moves + 1),
            );
            if let Some(board) = choose_board(ui, self.board) {
                (self.board, self.peg) = (Some(board), None);
            }
        });
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (index, (words, _)) in REMEDIES.into_iter().enumerate() {
                    ui.radio_value(&mut self.remedy, index, words);
                }
            });
            ui.add_enabled_ui(self.remedy < WITH_PEG, |ui| self.choose_peg(ui));
        });
        let mended = self.mended().map(Logged::new);
        ui.horizontal(|ui| {
            let (room, _) = ui.allocate_exact_size(vec2(190.0, 140.0), Sense::hover());
            let so_far = || self.subject.record.game().map(|game| game.truncated(self.number - 1));
            if let Some(game) = mended.as_ref().map(Logged::game).or_else(so_far) {
                paint_board(ui.painter(), room, &game.truncated(game.length()));
            }
            ui.vertical(|ui| match &mended {
                Some(game) if game.record.is_sound() => ui.strong(game.verdict(false)),
                Some(game) => {
                    let fault = game.record.error().map(ToString::to_string).unwrap_or_default();
                    ui.label(tinted(format!("Still invalid, at {fault}"), palette::DANGER))
                }
                None if self.board.is_none() => note(ui, "Choose the board that it was played on."),
                None => note(ui, "The board before that move. Choose a peg."),
            });
        });
        if sheet.confirm_if(ui, "Mend", mended.is_some()) {
            sheet.finish(self.answer());
        }
    }

    fn width(&self) -> f32 {
        540.0
    }
}
