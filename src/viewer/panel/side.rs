//! The left panel: the board's size, and under it the games or the controls for playing.

use bevy_egui::egui::{
    Button, DragValue, Label, RichText, ScrollArea, Slider, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use pegline_engine::Level;
use pegline_rules::blizzard::{Board, Size};
use pegline_rules::pegs::{Colour, Params};

use super::dialogs::BLIZZARD_RULES;
use super::widgets::{ball_icon, choose, heading, note, split_line};
use super::{Screen, keys, theme};
use crate::viewer::model::{Action, Dialog, Drawer, Mode, Output, Playing, Script, Seat};

const THINKING_SECONDS: std::ops::RangeInclusive<f32> = 0.1..=30.0;

impl Screen<'_> {
    pub(super) fn side(&mut self, ui: &mut Ui) {
        match self.model.stage().script() {
            Script::Pegs(game) => self.board_size(ui, game.params()),
            Script::Blizzard(storm) => self.spiral_size(ui, storm.game().start()),
        }
        ui.separator();
        match (self.model.mode(), self.model.drawer()) {
            (_, Some(Drawer::Table)) => self.game_table(ui),
            (Mode::Play, _) => drop(
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.play_controls(ui)),
            ),
            _ => self.game_list(ui),
        }
    }

    fn board_size(&mut self, ui: &mut Ui, params: Params) {
        let (n, m) = (params.n(), params.m());
        self.size_row(ui, "n", "pegs a side", [1, 0], n, |n| Some(Params::clamped(n, m)));
        self.size_row(ui, "m", "in a row to win", [0, 1], m, |m| Params::new(n, m).ok());
        note(ui, format!("{n} × {n} pegs; {m} in a row wins"));
    }

    /// `board` gives what a value would make, or `None` if it makes no board.
    fn size_row(
        &mut self,
        ui: &mut Ui,
        name: &str,
        meaning: &str,
        larger: [isize; 2],
        current: usize,
        board: impl Fn(usize) -> Option<Params>,
    ) {
        let keys = [larger.map(|change| -change), larger]
            .map(|change| keys::key_of(&Action::Resize(change)).unwrap_or_default());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.add_sized(vec2(22.0, 25.0), Label::new(RichText::new(name).font(theme::bold(16.0))));
            for value in Params::MIN..=Params::MAX {
                let button = Button::new(value.to_string())
                    .selected(value == current)
                    .min_size(vec2(35.0, 25.0));
                let response = ui.add_enabled(board(value).is_some(), button);
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        WidgetType::Button,
                        response.enabled(),
                        format!("{name} = {value}"),
                    )
                });
                let response = response
                    .on_hover_text(format!("{value} {meaning}  ({})", keys.join(", ")))
                    .on_disabled_hover_text("A row cannot be longer than n");
                if let Some(params) =
                    board(value).filter(|_| response.clicked() && value != current)
                {
                    self.send(Action::SetBoard(params));
                }
            }
        });
    }

    fn spiral_size(&mut self, ui: &mut Ui, start: &Board) {
        let (size, old_seed) = (start.size(), self.model.deal_seed());
        let (mut n, mut seed) = (size.n(), old_seed);
        ui.horizontal(|ui| {
            ui.label(RichText::new("N").font(theme::bold(16.0)));
            ui.spacing_mut().slider_width = 140.0;
            ui.add(Slider::new(&mut n, Size::MIN..=Size::MAX).step_by(2.0));
        });
        ui.horizontal(|ui| {
            if ui
                .button(format!("{}  Deal", icon::SHUFFLE))
                .on_hover_text("A random board, from the next seed")
                .clicked()
            {
                seed = seed.wrapping_add(1);
            }
            if *start == Board::deal(size, old_seed.into()) {
                ui.add(DragValue::new(&mut seed).prefix("seed "));
            }
            self.text_button(
                ui,
                "Pegs",
                "Back to the peg game",
                Action::SetBoard(Params::default()),
            );
        });
        if (n, seed) != (size.n(), old_seed) {
            self.send(Action::Deal(Size::clamped(n), seed));
        }
    }

    fn play_controls(&mut self, ui: &mut Ui) {
        let pegs = self.model.stage().script().pegs();
        if pegs.is_some() {
            Colour::ALL.into_iter().for_each(|colour| self.seat(ui, colour));
            ui.separator();
        }
        ui.horizontal(|ui| {
            self.button(
                ui,
                icon::PLUS,
                "New",
                "Start again; this game stays in the list",
                Playing::NewGame,
            );
            ui.add_enabled_ui(self.model.can_undo(), |ui| {
                self.icon_button(ui, icon::ARROW_U_UP_LEFT, "Undo", Playing::Undo)
            });
            ui.add_enabled_ui(self.model.can_redo(), |ui| {
                self.icon_button(ui, icon::ARROW_U_UP_RIGHT, "Redo", Playing::Redo)
            });
            if let Some(own) = self.model.entry().filter(|entry| entry.is_own()) {
                self.icon_button(ui, icon::TRASH, "Discard this game", Dialog::Discard(own.id));
            }
        });
        ui.horizontal(|ui| {
            self.button(ui, icon::LIGHTBULB, "Hint", "Show the best turn", Playing::Hint);
            ui.add_enabled_ui(self.model.stage().script().turns() > 0, |ui| {
                self.button(
                    ui,
                    icon::FLOPPY_DISK,
                    "Save",
                    "Save the game as a record",
                    Dialog::Write(Output::Game),
                );
            });
        });
        ui.separator();
        match pegs {
            Some(game) => self.about_board(ui, game.params()),
            None => {
                heading(ui, "How to play");
                note(ui, BLIZZARD_RULES);
            }
        }
    }

    fn seat(&mut self, ui: &mut Ui, colour: Colour) {
        let seat = self.model.seat(colour);
        let engine =
            if let Seat::Engine { .. } = seat { seat } else { Seat::Engine { seconds: 1.0 } };
        let seats = [Seat::Person].into_iter().chain(Level::ALL.map(Seat::Level)).chain([engine]);
        let mut chosen = None;
        ui.horizontal(|ui| {
            ball_icon(ui, colour);
            split_line(ui, colour.to_string(), |ui| {
                chosen =
                    choose(ui, &format!("{colour} is played by"), seat, seats, |seat| match seat {
                        Seat::Person => "Person".to_owned(),
                        Seat::Level(level) => format!("Computer: {level}"),
                        Seat::Engine { .. } => "Full engine".to_owned(),
                    });
            });
        });
        if let Seat::Engine { mut seconds } = seat
            && ui
                .add(
                    Slider::new(&mut seconds, THINKING_SECONDS)
                        .logarithmic(true)
                        .max_decimals(1)
                        .suffix(" s a move"),
                )
                .changed()
        {
            chosen = Some(Seat::Engine { seconds });
        }
        if let Some(seat) = chosen {
            self.send(Playing::Seat(colour, seat));
        }
    }
}
