use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

use super::Ink;

/// With no display.
fn render(args: &str, name: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    command.arg("render").args(args.split_whitespace()).arg("-o").arg(&path).assert().success();
    (folder, path)
}

/// The size, and what shows above the caption.
pub(crate) fn png(path: &Path) -> ((u32, u32), Ink) {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let (pixels, _) = bytes.as_chunks::<3>();
    (reader.info().size(), Ink::of(pixels[..pixels.len() * 4 / 5].iter().copied()))
}

#[test]
fn a_still_shows_the_winning_move_unless_told_otherwise_in_both_qualities() {
    for quality in ["low", "high"] {
        let (size, won) = png(&render(&format!("--size 401x300 --quality {quality}"), "won.png").1);
        assert!(
            size == (401, 300) && won.wood > 1000 && won.white_ball > 200 && won.accent > 300,
            "{won:?}"
        );
    }
    let (_, before) = png(&render("--size 400x300 --move 14", "before.png").1);
    assert!(before.wood > 1000 && before.accent == 0, "{before:?}");
}

#[test]
fn a_blizzard_game_is_drawn_at_any_spell() {
    let picture = |spell: u8| {
        std::fs::read(
            render(&format!("assets/blizzard.txt --size 300x300 --move {spell}"), "spiral.png").1,
        )
        .unwrap()
    };
    assert_ne!(picture(0), picture(2));
}

#[test]
fn a_gif_loops_at_20_frames_a_second_shows_the_falls_and_holds_on_the_result() {
    let (_folder, path) = render("--game 2 --size 200x150 --speed 2", "game.gif");
    let mut decoder = gif::DecodeOptions::new().read_info(File::open(path).unwrap()).unwrap();
    let (mut delays, mut changing) = (Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        changing += usize::from(frame.buffer.iter().any(|&entry| Some(entry) != frame.transparent));
    }
    assert_eq!((decoder.repeat(), delays.pop()), (gif::Repeat::Infinite, Some(300)));
    assert!(delays.iter().all(|&delay| delay == 5));
    assert!(changing > 6 * 4, "only {changing} frames show any of six balls moving");
}

#[test]
fn a_gif_can_start_at_a_later_move() {
    let frames = |from: usize| {
        let (_folder, path) = render(&format!("--size 100x100 --speed 4 --from {from}"), "end.gif");
        gif::DecodeOptions::new().read_info(File::open(path).unwrap()).unwrap().into_iter().count()
    };
    assert!((2..frames(1) / 3).contains(&frames(14)));
}

#[test]
fn a_wall_a_flat_board_and_the_largest_cube_are_drawn_with_their_rows() {
    let folder = tempfile::tempdir().unwrap();
    for size in ["7x1x6", "3x3x1", "8x8x8-d4"] {
        let log = folder.path().join("log.txt");
        let reply = if size == "7x1x6" { 1 } else { 2 };
        std::fs::write(&log, format!("{size} 3 5\n1 1\n1 {reply}\n2 1\n2 {reply}\n3 1\n")).unwrap();
        let args = format!("{} --size 800x600 --quality low --spread", log.display());
        let (_, ink) = png(&render(&args, "shape.png").1);
        assert!(ink.wood > 300 && ink.accent > 20, "{size}: {ink:?}");
    }
}

#[test]
fn a_still_shows_the_marks_that_the_window_hands_over() {
    let marks = tempfile::NamedTempFile::new().unwrap();
    let advice = r#"{"better": {"x": 0, "y": 3}, "after": 2, "line": [], "line_after": 2}"#;
    let values = r#"[[{"x": 0, "y": 0}, {"win": 3}], [{"x": 9, "y": 9}, "draw"]]"#;
    let picture = |json: String| {
        std::fs::write(&marks, json).unwrap();
        let args = format!("--size 300x300 --move 3 --marks {}", marks.path().display());
        std::fs::read(render(&args, "marked.png").1).unwrap()
    };
    let fields = [("advice", advice), ("values", values), ("note", "\"Look\""), ("note", "null")];
    let pictures = fields.map(|(name, value)| picture(format!("{{\"{name}\": {value}}}")));
    assert!(pictures[..3].iter().all(|marked| *marked != pictures[3]));
}

#[test]
fn a_slide_has_its_board_and_its_words() {
    let (size, board) = png(&render("assets/study.json --slide 9 --size 640x360", "slide.png").1);
    assert!(size == (640, 360) && board.wood > 1000 && board.accent > 50, "{board:?}");
    let (_, title) = png(&render("assets/study.json --slide 1 --size 640x360", "title.png").1);
    assert!(title.wood == 0 && title.white_ball > 100, "{title:?}");
}

#[test]
fn a_deck_has_a_photograph_of_a_board_in_the_product_look() {
    let (_folder, deck) =
        render("assets/study.json --slide 9 --look product --quality low", "talk.pdf");
    let stem = deck.with_extension("");
    let extracted =
        std::process::Command::new("pdfimages").arg("-png").args([&deck, &stem]).status();
    assert!(extracted.expect("tests/run installs Poppler").success());
    let ((width, height), ink) = png(&deck.with_file_name("talk-000.png"));
    assert!(width > 700 && height > 700 && ink.wood > 5000, "{width} × {height}: {ink:?}");
}

#[test]
fn a_caption_in_japanese_or_korean_is_no_row_of_boxes() {
    // Boxes would all look alike.
    let [first, second, third] = ["四目", "立体", "오목"].map(|caption| {
        std::fs::read(render(&format!("--size 300x300 --caption {caption}"), "caption.png").1)
            .unwrap()
    });
    assert!(first != second && second != third);
}

#[test]
fn a_product_has_the_toy_its_shadow_and_nothing_else_on_the_backdrop_that_is_asked_for() {
    let (_folder, path) = render("--look product --backdrop transparent --size 320x240", "toy.png");
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let (pixels, _) = bytes.as_chunks::<4>();
    let solid = Ink::of(pixels.iter().filter(|it| it[3] == 255).map(|&[r, g, b, _]| [r, g, b]));
    assert!(solid.wood > 2000 && solid.accent == 0, "{solid:?}");
    assert!(
        pixels.iter().filter(|it| (10..200).contains(&it[3]) && it[..3] == [0; 3]).count() > 1000
    );
    assert!(pixels[..320].iter().chain(&pixels[320 * 239..]).all(|it| it[3] == 0));
}

#[test]
fn a_products_gif_is_a_turntable_on_its_backdrop() {
    let args =
        "--look product --board 7x1x6,4 --backdrop #204060 --quality low --size 96x72 --speed 8";
    let (_folder, path) = render(args, "toy.gif");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames =
        Vec::from_iter(options.read_info(File::open(path).unwrap()).unwrap().into_iter().flatten());
    assert_eq!((frames.len(), &frames[0].buffer[..3]), (15, &[0x20, 0x40, 0x60][..]));
    assert!(frames.iter().all(|frame| frame.buffer.chunks(4).filter(|it| it[3] > 0).count() > 50));
}
