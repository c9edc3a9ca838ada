//! The panels as a user meets them, with widgets found by their labels.

use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::help::Help;
use super::*;
use crate::viewer::files::Source;
use crate::viewer::present::Presenting;
use crate::viewer::stage::Transport;
use crate::viewer::testing::Rig;

pub(crate) struct Window {
    pub(crate) rig: Rig,
    shell: Shell,
    pub(crate) board: Rect,
    pub(crate) is_speakers: bool,
    has_fonts: bool,
}

pub(crate) fn window(rig: Rig) -> Harness<'static, Window> {
    let state = Window {
        rig,
        shell: Shell::new("a test".into()),
        board: Rect::NOTHING,
        is_speakers: false,
        has_fonts: false,
    };
    let frame = |ui: &mut Ui, window: &mut Window| {
        // Fonts take effect from the next frame.
        if !std::mem::replace(&mut window.has_fonts, true) {
            return theme::install(ui.ctx());
        }
        let mut shown = Shown::default();
        match window.is_speakers {
            true => shown.actions = window.shell.show_speaker(ui, &window.rig, 1),
            false => window.shell.show(ui, &window.rig, &mut shown),
        }
        window.board = shown.stages.first().copied().unwrap_or(Rect::NOTHING);
        window.rig.apply(shown.actions);
    };
    let mut harness = Harness::builder()
        .with_size(vec2(1024.0, 640.0))
        .with_step_dt(0.05)
        .build_ui_state(frame, state);
    harness.run_steps(3);
    harness
}

pub(crate) fn click(harness: &mut Harness<Window>, label: &str) {
    harness.get_by_label_contains(label).click();
    harness.run_steps(4);
}

pub(crate) fn drag(harness: &mut Harness<Window>, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in
        [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
    {
        harness.event(event);
        harness.step();
    }
}

fn press(harness: &mut Harness<Window>, modifiers: Modifiers, key: Key) {
    harness.key_press_modifiers(modifiers, key);
    harness.run_steps(3);
}

#[test]
fn the_size_buttons_make_only_valid_boards() {
    let mut window = window(Rig::on_board(5, 5));
    assert!(window.get_by_label("m = 6").accesskit_node().is_disabled());
    click(&mut window, "n = 3");
    assert_eq!(window.state().rig.params().name(), "3x3x3,3");
}

#[test]
fn the_lists_give_verdicts_and_mark_ignored_moves() {
    let mut window = window(Rig::opening(Source::Figures));
    window.get_by_label("Figure 1: Draw, abandoned");
    click(&mut window, "Figure 2: White wins on move 6");
    click(&mut window, "Moves");
    window.get_by_label("6. (3, 3, 1) wins");
    click(&mut window, "7. (3, 1, 1) ignored");
    window.get_by_label("Striped: 1 move after the win, ignored");
}

#[test]
fn a_click_on_the_board_drops_a_ball_but_a_drag_or_a_click_on_the_panel_does_not() {
    let mut window = window(Rig::on_board(5, 4));
    let middle = window.state().board.center() + vec2(0.0, 100.0);
    let before = window.state().rig.theatre.sight().view.orbit();
    drag(&mut window, middle - vec2(60.0, 0.0), middle);
    assert_ne!(window.state().rig.theatre.sight().view.orbit(), before);
    drag(&mut window, Pos2::new(100.0, 450.0), middle);
    drag(&mut window, Pos2::new(100.0, 450.0), Pos2::new(100.0, 450.0));
    assert_eq!(window.state().rig.step(), 0);
    drag(&mut window, middle, middle);
    assert_eq!(window.state().rig.step(), 1);
}

#[test]
fn the_timeline_scrubs() {
    let mut window = window(Rig::on_figure(3, 0));
    window.state_mut().rig.apply(Transport::PlayOrPause);
    let track = window.get_by_label("Timeline").rect();
    drag(&mut window, track.center(), track.right_center() + vec2(200.0, 0.0));
    let playhead = window.state().rig.stage().playhead();
    assert_eq!((playhead.step(), playhead.is_playing()), (15, false));
}

#[test]
fn the_wheel_steps_through_the_moves_over_the_timeline_and_the_list() {
    let mut window = window(Rig::on_figure(3, 4));
    click(&mut window, "Moves");
    for (label, notches, step) in [("Timeline", -2.0, 6), ("1. (1, 1, 1)", 1.0, 5)] {
        window.hover_at(window.get_by_label(label).rect().center());
        window.step();
        let (unit, phase) = (egui::MouseWheelUnit::Line, egui::TouchPhase::Move);
        window.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, notches),
            phase,
            modifiers: Modifiers::NONE,
        });
        window.run_steps(3);
        assert_eq!(window.state().rig.step(), step);
    }
}

#[test]
fn a_note_is_typed_after_one_key_and_shown_over_the_board() {
    let mut window = window(Rig::on_figure(3, 4));
    press(&mut window, Modifiers::NONE, Key::C);
    window.event(Event::Text("Look here".into()));
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert!(!window.state().rig.desk.has_dialog());
    window.get_by_label_contains("Look here");
}

#[test]
fn keys_reach_the_board_only_while_no_dialog_is_open() {
    let mut window = window(Rig::on_figure(3, 4));
    press(&mut window, Modifiers::SHIFT, Key::Questionmark);
    assert!(window.state().rig.desk.form::<Help>().is_some());
    press(&mut window, Modifiers::NONE, Key::End);
    press(&mut window, Modifiers::NONE, Key::Escape);
    press(&mut window, Modifiers::NONE, Key::ArrowLeft);
    assert_eq!((window.state().rig.desk.has_dialog(), window.state().rig.step()), (false, 3));
}

#[test]
fn the_arrows_turn_slides_only_while_presenting() {
    let mut rig = Rig::on_figure(3, 4);
    ["Early", "Late"].into_iter().for_each(|words| rig.apply(Presenting::Pin(words.into())));
    let mut window = window(rig);
    press(&mut window, Modifiers::NONE, Key::ArrowRight);
    press(&mut window, Modifiers::NONE, Key::F5);
    window.get_by_label("Early");
    press(&mut window, Modifiers::NONE, Key::ArrowRight);
    window.get_by_label("Late");
    assert_eq!(window.state().rig.step(), 5);
}

#[test]
fn enter_exports_after_a_format_is_chosen() {
    let mut window = window(Rig::on_figure(3, 4));
    press(&mut window, Modifiers::COMMAND, Key::E);
    window.get_by_label("GIF").click();
    window.run_steps(4);
    window.get_by_label("From move");
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(window.state().rig.agenda.activities()[0].label, "Writing picture-1.gif");
}

#[test]
fn the_name_keeps_the_focus_while_typing_changes_the_format() {
    let mut window = window(Rig::replaying("1. a1 {Good} *", 1));
    press(&mut window, Modifiers::COMMAND, Key::S);
    press(&mut window, Modifiers::NONE, Key::Backspace);
    window.get_by_label_contains("no place for 1 note");
    window.input_mut().events.push(Event::Text("s".into()));
    window.run_steps(2);
    press(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(window.state().rig.agenda.activities()[0].label, "Writing game-1.pegs");
}

#[test]
fn open_takes_a_typed_path_to_a_file() {
    let mut window = window(Rig::on_board(4, 4));
    press(&mut window, Modifiers::COMMAND, Key::O);
    press(&mut window, Modifiers::NONE, Key::Slash);
    press(&mut window, Modifiers::COMMAND, Key::A);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/figures.txt");
    window.input_mut().events.push(Event::Text(path.into()));
    window.run_steps(4);
    press(&mut window, Modifiers::NONE, Key::Enter);
    window.state_mut().rig.finish_tasks();
    assert_eq!(window.state().rig.listed().len(), 3);
}

#[test]
fn a_broken_game_says_why_while_it_plays() {
    let window = window(Rig::opening(Source::pasted("3 3 3\n1 1\n2 2\n9 9\n")));
    window.get_by_label("Invalid record: it plays up to the fault");
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the window opens the path".into())
    }
}

#[test]
fn a_dropped_log_in_another_notation_is_read_once_its_board_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.csv");
    std::fs::write(&path, "a1 b1 a1 b1 a1 b1 a1\n").unwrap();
    let finish_opening = |window: &mut Harness<Window>| {
        window.state_mut().rig.finish_tasks();
        window.run_steps(3);
    };
    let mut window = window(Rig::on_board(4, 4));
    window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.step();
    finish_opening(&mut window);
    window.get_by_label_contains("does not say which board");
    window.get_by_label("Board").click();
    window.run_steps(4);
    window.get_by_label("on 4 × 4 × 4 (4 in a row)").click();
    window.run_steps(4);
    finish_opening(&mut window);
    window.get_by_label("Black wins on move 7");
    window.get_by_label("Open").click();
    window.run_steps(4);
    finish_opening(&mut window);
    window.get_by_label("Game 1: Black wins on move 7");
}

#[test]
fn the_panel_rests_with_the_pointer_on_the_board() {
    let mut window = window(Rig::on_figure(3, 9));
    window.hover_at(window.state().board.center());
    window.run_steps(40);
    assert!(window.state().rig.theatre.sight().pointer.is_some());
    assert!(!window.ctx.has_requested_repaint(), "{:?}", window.ctx.repaint_causes());
}

#[test]
fn no_key_has_two_meanings() {
    let mut seen = std::collections::HashSet::new();
    for shortcut in input::keymap().shortcuts() {
        assert!(seen.insert(shortcut), "{shortcut:?}");
    }
}

#[test]
fn every_dialog_of_the_file_menu_opens_and_escape_closes_it() {
    let mut window = window(Rig::on_figure(3, 4));
    for (item, words) in [
        ("Paste games", "Ctrl+V on the board"),
        ("Save this game", "notes and variations are all kept"),
        ("Save the listed games", "notes and variations are all kept"),
        ("Export a picture", "with the camera"),
        ("Pin to the talk", "It becomes a slide"),
        ("Settings", "drawing with a test"),
        ("About, and licences", "contains the libraries and fonts"),
    ] {
        click(&mut window, "File");
        click(&mut window, item);
        window.get_by_label_contains(words);
        (0..2).for_each(|_| press(&mut window, Modifiers::NONE, Key::Escape));
        assert!(!window.state().rig.desk.has_dialog(), "{item}");
    }
}
