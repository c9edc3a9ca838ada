//! The controls for playing.

use bevy_egui::egui::{Label, RichText, Slider, Ui};
use egui_phosphor::regular as icon;
use pegline_players::Kind;
use pegline_records::printable;
use pegline_rules::pegs::Colour;

use super::seat::Computer;
use super::state::{Play, Playing};
use crate::viewer::files::{Filing, Selection};
use crate::viewer::games::pegs::{self, ball_icon};
use crate::viewer::library::Browsing;
use crate::viewer::stage::{Question, Theatre};
use crate::viewer::widgets::{Controls, choose, split_line};

const THINKING_SECONDS: std::ops::RangeInclusive<f32> = 0.1..=30.0;

pub(crate) fn panel(ui: &mut Ui, controls: &mut Controls, play: &Play, theatre: &Theatre) {
    let stage = theatre.stage();
    if pegs::game(stage.script()).is_some() {
        Colour::ALL.into_iter().for_each(|colour| choose_seat(ui, controls, play, colour));
        ui.separator();
    }
    ui.horizontal(|ui| {
        controls.button(
            ui,
            icon::PLUS,
            "New",
            "Start again; this game stays in the list",
            Playing::NewGame,
        );
        ui.add_enabled_ui(stage.own_entry().is_some(), |ui| {
            controls.icon_button(ui, icon::ARROW_U_UP_LEFT, "Undo", Playing::Undo)
        });
        ui.add_enabled_ui(play.can_redo(), |ui| {
            controls.icon_button(ui, icon::ARROW_U_UP_RIGHT, "Redo", Playing::Redo)
        });
        if let Some(own) = stage.own_entry() {
            controls.icon_button(ui, icon::TRASH, "Discard this game", Browsing::AskToDiscard(own));
        }
    });
    ui.horizontal(|ui| {
        controls.button(ui, icon::LIGHTBULB, "Hint", "Show the best turn", Question::Hint);
        ui.add_enabled_ui(stage.script().turns() > 0, |ui| {
            controls.button(
                ui,
                icon::FLOPPY_DISK,
                "Save",
                "Save the game as a record",
                Filing::AskWhere(Selection::Game),
            );
        });
    });
    ui.separator();
    stage.script().about(ui, controls, theatre.sight());
}

fn choose_seat(ui: &mut Ui, controls: &mut Controls, play: &Play, colour: Colour) {
    let mut seat = play.seat(colour);
    ui.horizontal(|ui| {
        ball_icon(ui, colour);
        split_line(ui, colour.to_string(), |ui| {
            let programs = (0..play.commands().len()).map(Computer::Program);
            let computers = Kind::all().map(Computer::Own).chain(programs);
            let players = [None].into_iter().chain(computers.map(Some));
            let label = |it: Option<Computer>| it.map_or("Person".to_owned(), Computer::label);
            let name = format!("{colour} is played by");
            seat.computer =
                choose(ui, &name, seat.computer, players, label).unwrap_or(seat.computer);
        });
    });
    if let Some(Computer::Program(index)) = seat.computer {
        ui.add(Label::new(RichText::new(printable(&play.commands()[index])).weak()).truncate());
    }
    if seat.computer.is_some_and(Computer::heeds_effort) {
        let slider = Slider::new(&mut seat.seconds, THINKING_SECONDS).logarithmic(true);
        ui.add(slider.max_decimals(1).suffix(" s a move"));
    }
    if seat != play.seat(colour) {
        controls.send(Playing::Seat(colour, seat));
    }
}

/// For a replay.
pub(crate) fn takeover(ui: &mut Ui, controls: &mut Controls, play: &Play) {
    ui.horizontal(|ui| {
        ui.weak("Computer plays");
        for colour in Colour::ALL {
            let (is_on, tip) =
                (play.has_taken_over(colour), "From this position on, as a variation");
            controls.toggle(ui, is_on, &colour.to_string(), tip, Playing::TakeOver(colour));
        }
    });
}
