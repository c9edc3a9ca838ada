//! The real window under Xvfb, driven by keys and clicks, and the pictures that need a driver.
#![cfg(target_os = "linux")]

mod desktop;
mod pictures;

use std::fs;

use desktop::{Desktop, wait_until};

/// How many pixels of a picture show each thing that a board is made of.
#[derive(Debug, Default)]
struct Ink {
    wood: usize,
    white_ball: usize,
    accent: usize,
    advice: usize,
}

impl Ink {
    fn of(pixels: impl IntoIterator<Item = [u8; 3]>) -> Self {
        let mut ink = Self::default();
        for pixel in pixels {
            match pixel {
                [245..=255, 165..=185, ..=60] => ink.accent += 1,
                [85..=105, 217..=237, 144..=164] => ink.advice += 1,
                [170..=215, 140..=180, 95..=130] => ink.wood += 1,
                [200..=255, 200..=255, 190..=255] => ink.white_ball += 1,
                _ => {}
            }
        }
        ink
    }
}

/// The room beside the panels and under the banner. Xvfb keeps its screen in an XWD file, which
/// ends with the pixels.
fn board_on_screen(desktop: &Desktop) -> Ink {
    let file = fs::read(desktop.home().join("Xvfb_screen0")).unwrap();
    let (pixels, _) = file[file.len() - 1280 * 720 * 4..].as_chunks::<4>();
    let room = pixels.chunks(1280).take(630).skip(140).flat_map(|row| &row[260..]);
    Ink::of(room.map(|&[blue, green, red, _]| [red, green, blue]))
}

fn wait_for_board(desktop: &Desktop, is_right: impl Fn(&Ink) -> bool) {
    wait_until(
        || is_right(&board_on_screen(desktop)),
        || format!("another board than {:?}", board_on_screen(desktop)),
    );
}

#[test]
fn a_game_is_replayed_played_saved_exported_and_recovered_after_a_kill() {
    let desktop = Desktop::start();
    let window = desktop.open(&mut desktop.pegline(&[]), "Figure 3");
    desktop.xdotool("key End");
    desktop.wait_for_title("Black wins on move 15");
    wait_for_board(&desktop, |ink| ink.wood > 20_000 && ink.white_ball > 3000 && ink.accent > 3000);
    desktop.xdotool("key Home");
    wait_for_board(&desktop, |ink| ink.wood > 20_000 && ink.accent == 0);

    // A click on the base: in a replay, and then in Play. After that, one ball from the keyboard.
    desktop.xdotool("mousemove 760 500 sleep 1 click 1");
    desktop.wait_for_title("Figure 3: Not played: White to move");
    desktop.xdotool("key ctrl+z");
    desktop.wait_for_title("Figure 3: Black to move");
    desktop.xdotool("key ctrl+2 sleep 1 mousemove 761 500 sleep 1 click 1");
    desktop.wait_for_title("Your game 1: White to move");
    desktop.xdotool("key w Return");
    desktop.wait_for_title("Your game 1: Black to move");

    for (key, file) in [("ctrl+s", "game-1.txt"), ("ctrl+e", "picture-1.png")] {
        desktop.xdotool(&format!("key {key} sleep 2 key Return"));
        wait_until(|| desktop.home().join(file).exists(), || file.to_owned());
    }
    assert!(fs::read_to_string(desktop.home().join("game-1.txt")).unwrap().starts_with("4 3 2\n"));
    assert!(pictures::png(&desktop.home().join("picture-1.png")).1.white_ball > 1000);

    desktop.xdotool("key Return");
    desktop.wait_for_title("Your game 1: White to move");
    drop(window);
    let _window = desktop.open(&mut desktop.pegline(&["-n", "5"]), "Empty board");
    desktop.xdotool("sleep 2 key Return");
    desktop.wait_for_title("Your game 1: White to move");
}

#[test]
fn the_best_value_keeps_its_face_in_front_of_its_rim_from_the_far_side() {
    let desktop = Desktop::start();
    let _window = desktop.open(&mut desktop.pegline(&["--move", "14"]), "Figure 3");
    desktop.xdotool("key q key minus key minus");
    wait_for_board(&desktop, |ink| ink.advice > 1000);
    let before = board_on_screen(&desktop).wood;
    desktop.xdotool("mousemove 400 560 mousedown 1 sleep 1 mousemove 900 560 sleep 2 mouseup 1");
    wait_for_board(&desktop, |ink| ink.wood != before && ink.advice > 1000);
}

#[test]
fn the_speakers_window_turns_the_slides_and_closes_without_ending_the_program() {
    let desktop = Desktop::start();
    let _window = desktop.open(&mut desktop.pegline(&[]), "Figure 3");
    let wait_for_speaker = |is_open: bool| {
        let found = || !desktop.xdotool("search --onlyvisible --name Speaker").is_empty();
        wait_until(|| found() == is_open, || format!("a speaker's window: {is_open}"));
    };
    // The keys of slides hold from the frame after F5. The last slide but one has the chosen board.
    desktop.xdotool("key F5");
    let title = || desktop.xdotool("key End Left sleep 0.5 search --name Pegline getwindowname");
    wait_until(|| title().contains("4 × 4 × 4"), || "the recommendation".to_owned());
    desktop.xdotool("key n");
    wait_for_speaker(true);
    desktop.xdotool("search --onlyvisible --name Speaker windowfocus --sync");
    desktop.xdotool("key Home");
    desktop.wait_for_title("Figure 3");
    desktop.xdotool("key n");
    wait_for_speaker(false);
    desktop.xdotool("search --onlyvisible --name Pegline windowfocus --sync");
    desktop.xdotool("key End Left");
    desktop.wait_for_title("4 × 4 × 4");
}

#[test]
fn a_missing_display_or_driver_is_named() {
    let desktop = Desktop::start();
    let no_driver = [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];
    for (variables, words) in [
        (&[("DISPLAY", "")][..], "there is no display"),
        (&[("DISPLAY", "not-a-display")], "cannot connect to the display"),
        (&no_driver, "no graphics driver"),
    ] {
        let output = desktop.pegline(&[]).envs(variables.iter().copied()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(
            message.contains(words)
                && message.contains("pegline judge")
                && !message.contains("panic"),
            "{message}"
        );
    }
}

#[test]
fn the_launcher_passes_on_its_arguments_and_the_exit_status() {
    let launched = |arg| {
        std::process::Command::new(env!("CARGO_BIN_EXE_pegline-window")).arg(arg).output().unwrap()
    };
    assert!(launched("--version").stdout.starts_with(b"pegline "));
    assert_eq!(launched("--no-such-option").status.code(), Some(2));
}
