//! The controls for playing.

use bevy_egui::egui::{Label, RichText, Slider, Ui};
use egui_phosphor::regular as icon;
use pegline_players::Kind;
use pegline_records::printable;
use pegline_rules::pegs::Colour;

use super::seat::Computer;
use super::state::{Play, Playing, began_as};
use crate::viewer::files::{Filing, Selection};
use crate::viewer::games::pegs::{self, ball_icon};
use crate::viewer::history::Undoing;
use crate::viewer::library::Browsing;
use crate::viewer::stage::{Question, Sight, Stage};
use crate::viewer::widgets::{Controls, Voiced, choose_with_more, split_line};

const THINKING_SECONDS: std::ops::RangeInclusive<f32> = 0.1..=30.0;

pub(crate) fn panel(
    ui: &mut Ui,
    controls: &mut Controls,
    play: &Play,
    stage: &Stage,
    sight: Sight,
) {
    if pegs::game(stage.script()).is_some() {
        Colour::ALL.into_iter().for_each(|colour| choose_seat(ui, controls, play, stage, colour));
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
        controls.undo_buttons(ui, |way| {
            if way == Undoing::Undo { stage.own_entry().is_some() } else { play.can_redo() }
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
    stage.script().about(ui, controls, sight);
}

fn choose_seat(ui: &mut Ui, controls: &mut Controls, play: &Play, stage: &Stage, colour: Colour) {
    let first_colour = began_as(stage, colour);
    let mut seat = play.seat(first_colour);
    ui.horizontal(|ui| {
        ball_icon(ui, colour);
        split_line(ui, ui.sides().name(colour), |ui| {
            let programs = (0..play.commands().len()).map(Computer::Program);
            let computers = Kind::OPPONENTS.map(Computer::Own).into_iter().chain(programs);
            let others = Kind::all().filter(|kind| !Kind::OPPONENTS.contains(kind));
            let more = others.map(|kind| Some(Computer::Own(kind))).collect();
            let players = [None].into_iter().chain(computers.map(Some));
            let label = |it: Option<Computer>| it.map_or("Person".to_owned(), Computer::label);
            let name = format!("{} is played by", ui.sides().name(colour));
            seat.computer = choose_with_more(ui, &name, seat.computer, players, more, label)
                .unwrap_or(seat.computer);
        });
    });
    if let Some(Computer::Program(index)) = seat.computer {
        ui.add(Label::new(RichText::new(printable(&play.commands()[index])).weak()).truncate());
    }
    if seat.computer.is_some_and(Computer::heeds_effort) {
        let slider = Slider::new(&mut seat.seconds, THINKING_SECONDS).logarithmic(true);
        ui.add(slider.max_decimals(1).suffix(" s a move"));
    }
    if seat != play.seat(first_colour) {
        controls.send(Playing::Seat(first_colour, seat));
    }
}

/// For a replay.
pub(crate) fn takeover(ui: &mut Ui, controls: &mut Controls, play: &Play) {
    ui.horizontal(|ui| {
        ui.weak("Computer plays");
        for colour in Colour::ALL {
            let (is_on, tip) =
                (play.has_taken_over(colour), "From this position on, as a variation");
            controls.toggle(ui, is_on, ui.sides().name(colour), tip, Playing::TakeOver(colour));
        }
    });
}
