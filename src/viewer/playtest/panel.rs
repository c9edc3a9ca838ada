//! The page Play-test: the host's controls, and the tables.

use bevy_egui::egui::{
    Button, CentralPanel, Color32, Label, Panel, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2,
};
use egui_phosphor::regular as icon;
use pegline_playtest::{Paper, QrCode, TableGlance};
use pegline_report::board_name;
use pegline_rules::counted;

use super::actions::Hosting;
use super::evidence;
use super::state::{Evening, Running};
use crate::viewer::action::Effects;
use crate::viewer::compare::{Comparing, Comparison, Page};
use crate::viewer::desk::Clipboard;
use crate::viewer::games::pegs::plan_icon;
use crate::viewer::library::file_name;
use crate::viewer::mode::Mode;
use crate::viewer::palette;
use crate::viewer::widgets::theme::{self, SIDE_WIDTH, fixed};
use crate::viewer::widgets::{Controls, choose, heading, note, split_line, tinted};

/// In a narrower window the tables go under the host's controls.
const ROOM_FOR_TABLES: f32 = 1000.0;
/// With less of the top bar left, the sign is only an icon.
const ROOM_FOR_SIGN: f32 = 280.0;

pub(crate) fn page(
    ui: &mut Ui,
    controls: &mut Controls,
    evening: &Evening,
    comparison: &Comparison,
) {
    let is_wide = ui.available_width() >= ROOM_FOR_TABLES;
    let scrolling = |ui: &mut Ui, show: &mut dyn FnMut(&mut Ui)| {
        ScrollArea::vertical().auto_shrink(false).show(ui, show);
    };
    fixed(Panel::left("evening")).exact_size(SIDE_WIDTH).show(ui, |ui| {
        scrolling(ui, &mut |ui| {
            match &evening.running {
                Some(running) => hosting(ui, controls, running),
                None => planning(ui, controls, evening, comparison),
            }
            ui.separator();
            if let Some(running) = evening.running.as_ref().filter(|_| !is_wide) {
                tables(ui, controls, running);
                ui.separator();
            }
            on_paper(ui, controls);
        })
    });
    if let Some(running) = evening.running.as_ref().filter(|_| is_wide) {
        let panel = fixed(Panel::right("tables")).exact_size(SIDE_WIDTH + 30.0);
        panel.show(ui, |ui| scrolling(ui, &mut |ui| tables(ui, controls, running)));
    }
    CentralPanel::default()
        .frame(theme::panel().fill(theme::SUNKEN.into()))
        .show(ui, |ui| scrolling(ui, &mut |ui| evidence::show(ui, controls, evening, comparison)));
}

/// For the top bar, so that nobody forgets an open door.
pub(crate) fn sign(ui: &mut Ui, controls: &mut Controls, evening: &Evening) {
    let Some(Running { link, .. }) = &evening.running else { return };
    let (words, colour) = match link.is_open_to_network() {
        true => ("Open to the network", palette::ACCENT),
        false => ("Hosting", palette::DIM_TEXT),
    };
    let label = if ui.available_width() < ROOM_FOR_SIGN {
        icon::WIFI_HIGH.into()
    } else {
        format!("{}  {words}", icon::WIFI_HIGH)
    };
    let button = ui.add(Button::new(tinted(label, colour)));
    if button.on_hover_text(format!("{words}: an evening of play-tests is running")).clicked() {
        controls.send(Effects::of(Mode::Compare).and(Comparing::Page(Page::PlayTest)));
    }
}

fn planning(ui: &mut Ui, controls: &mut Controls, evening: &Evening, comparison: &Comparison) {
    heading(ui, "An evening with testers");
    ui.label("They play the shortlist on their own phones, and rate each game.");
    for board in evening.boards(comparison) {
        ui.horizontal(|ui| {
            plan_icon(ui, board, 22.0);
            ui.add(Label::new(board_name(comparison.study(), board)).wrap());
        });
    }
    let mut announces = evening.announces;
    let tip =
        "A wooden board announces nothing, so by default a player has to see a row and claim it";
    let response = ui.checkbox(&mut announces, "Announce rows");
    controls.wire(response, tip, Hosting::Announce(announces));
    let start =
        ui.add(Button::new(format!("{}  Start an evening…", icon::PLAY)).fill(theme::SELECTED));
    controls.wire(start, "At first only this computer can join", Hosting::AskWhere);
    if let Some(log) = &evening.last_log {
        let tip = format!("Add to {}, and let its unfinished games go on", file_name(log));
        controls.button(
            ui,
            icon::ARROW_CLOCKWISE,
            "Go on with the last one",
            &tip,
            Hosting::Start(log.clone()),
        );
    }
}

fn hosting(
    ui: &mut Ui,
    controls: &mut Controls,
    Running { plan, link, code, networks, glance, .. }: &Running,
) {
    let mut is_open = link.is_open_to_network();
    if is_open {
        heading(ui, "Testers scan this");
        qr_code(ui, code);
    } else {
        heading(ui, "The evening has begun");
        ui.label("Only this computer can open the link. Phones need the local network, and then get a code to scan.");
    }
    ui.add(Label::new(RichText::new(link.to_string()).small()).selectable(true));
    controls.button(
        ui,
        icon::COPY,
        "Copy the link",
        "To send it, or to try it here",
        Clipboard(link.to_string()),
    );
    let response = ui.checkbox(&mut is_open, "Let the local network in");
    let tip = "The link is not encrypted, so use a network that you trust";
    controls.wire(response, tip, Hosting::LetIn(is_open));
    if link.is_open_to_network() {
        ui.label(
            tinted("Anyone on this network who has the link can play.", palette::ACCENT).small(),
        );
        if networks.len() > 1 {
            let other =
                choose(ui, "Network", plan.address, networks.iter().copied(), |it| it.to_string());
            controls.send(other.map(Hosting::ListenOn));
        }
    }
    note(ui, format!("{} added to {}", counted(glance.games_filed, "game"), file_name(&plan.log)));
    if let Some(trouble) = &glance.trouble {
        ui.label(tinted(trouble, palette::DANGER));
    }
    let tip = "Unfinished games go in the log as they stand";
    controls.button(ui, icon::STOP, "Stop the evening", tip, Hosting::Stop);
}

/// In whole pixels, which a camera reads best.
fn qr_code(ui: &mut Ui, code: &QrCode) {
    let pixel = ui.pixels_per_point().recip();
    let square = (ui.available_width() / code.len() as f32 / pixel).floor() * pixel;
    let (room, _) = ui.allocate_exact_size(Vec2::splat(square * code.len() as f32), Sense::hover());
    let corner = (room.min / pixel).round() * pixel;
    let mut mesh = bevy_egui::egui::Mesh::default();
    for (y, row) in code.iter().enumerate() {
        for (x, &is_dark) in row.iter().enumerate() {
            let place = Rect::from_min_size(
                corner + square * vec2(x as f32, y as f32),
                Vec2::splat(square),
            );
            mesh.add_colored_rect(place, if is_dark { Color32::BLACK } else { Color32::WHITE });
        }
    }
    ui.painter().add(mesh);
}

fn tables(ui: &mut Ui, controls: &mut Controls, Running { glance, .. }: &Running) {
    heading(ui, &counted(glance.tables.len(), "table"));
    if glance.tables.is_empty() {
        note(ui, "Each shows here as its players sit down.");
    }
    for TableGlance { number, players: [black, white], board, doing, game } in &glance.tables {
        ui.horizontal(|ui| {
            ui.scope(|ui| plan_icon(ui, *board, 26.0)).response.on_hover_text(board.to_string());
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                split_line(ui, format!("{number}.  {black} – {white}"), |ui| {
                    let (tip, watch) = (format!("Watch table {number}"), Hosting::Watch(*number));
                    ui.add_enabled_ui(game.is_some(), |ui| {
                        controls.icon_button(ui, icon::EYE, &tip, watch)
                    });
                });
                note(ui, doing);
            });
        });
    }
}

fn on_paper(ui: &mut Ui, controls: &mut Controls) {
    heading(ui, "For tables with no phone");
    let [sheets, workbook] = [Paper::Sheets, Paper::Workbook].map(Hosting::AskWherePaper);
    controls.button(
        ui,
        icon::PRINTER,
        "Rules and score sheets…",
        "To print, for each board",
        sheets,
    );
    controls.button(ui, icon::TABLE, "Workbook…", "To type the score sheets into", workbook);
}
