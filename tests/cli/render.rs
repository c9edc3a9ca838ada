//! `render` as far as it needs no graphics driver; the rest is in `tests/window`.

use std::fs;
use std::process::Command;

use super::{BLIZZARD, FIGURES, pegline};

const STUDY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/study.json");

fn svg(args: &[&str], stdin: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.svg");
    pegline(&[&["render", "-o", path.to_str().unwrap()], args].concat(), stdin).output();
    fs::read_to_string(path).unwrap()
}

fn poppler(tool: &str, args: &[&str]) -> String {
    let output = Command::new(tool).args(args).output().expect("tests/run installs Poppler");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_figure_shows_the_winning_move_or_the_end_of_a_draw() {
    assert!(svg(&[], "").contains("Black wins on move 15"));
    assert!(svg(&[FIGURES, "--game", "2"], "").contains("White wins on move 6"));
    assert!(svg(&[FIGURES, "--game", "2", "--move", "5"], "").contains("White to move"));
    assert!(svg(&["-"], "3 3 1\n2 2\n").contains("Draw: the game was abandoned"));
    let resigned = "board;moves;ended\n3,3;b2;White resigned\n";
    assert!(svg(&["-"], resigned).contains("Black wins: White resigned"));
    assert!(svg(&["-n", "7", "-m", "5"], "").contains("7 × 7 × 7"));
}

#[test]
fn a_caption_stays_text() {
    assert!(svg(&["--caption", "<b>&"], "").contains("&lt;b&gt;&amp;"));
}

#[test]
fn a_deck_has_real_text_and_vector_charts_but_no_notes() {
    let mut study: serde_json::Value = serde_json::from_slice(&fs::read(STUDY).unwrap()).unwrap();
    study["talk"] = serde_json::json!([
        {"content": "title", "heading": "Oyun <b> & Ağ 立体", "notes": "Confidential"},
        {"content": {"chart": {"kind": {"curve": "black_score"}}}},
        {"content": "recommendation"},
    ]);
    let folder = tempfile::tempdir().unwrap();
    let deck = folder.path().join("talk.pdf").display().to_string();
    let render = |more: &[&str]| {
        pegline(
            &[&["render", "-", "--preset=playroom", "-o", &deck], more].concat(),
            &study.to_string(),
        )
    };
    let pictures = || {
        let list = poppler("pdfimages", &["-list", &deck]);
        list.lines().filter(|line| line.split_whitespace().nth(2) == Some("image")).count()
    };

    render(&[]).output();
    let text = poppler("pdftotext", &[&deck, "-"]);
    let pages = Vec::from_iter(text.split_terminator('\u{c}'));
    assert_eq!((pages.len(), pictures()), (3, 0));
    for (page, words) in
        pages.iter().zip(["Oyun <b> & Ağ 立体", "practised players", "wins on move"])
    {
        assert!(page.contains(words), "no {words:?} in {page}");
    }
    assert!(!["Confidential", "Black", "White"].iter().any(|word| text.contains(word)), "{text}");

    let logo = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/pegline.svg");
    render(&[]).complains(2, &["--replace"]);
    render(&["--replace", "--theme=light", "--logo", logo]).output();
    assert_eq!(pictures(), 3);

    let unwritable = study.to_string().replace("立体", "\u{10ffa5}");
    pegline(&["render", "-", "--replace", "-o", &deck], &unwritable)
        .complains(1, &["slide 1", "U+10FFA5"]);
}

#[test]
fn a_hebrew_heading_starts_at_the_right() {
    let mut study: serde_json::Value = serde_json::from_slice(&fs::read(STUDY).unwrap()).unwrap();
    study["talk"] = serde_json::json!([{"content": "title", "heading": "אביב 2027 חדש!"}]);
    let folder = tempfile::tempdir().unwrap();
    let deck = folder.path().join("talk.pdf").display().to_string();
    pegline(&["render", "-", "-o", &deck], &study.to_string()).output();

    // With boxes, Poppler lists words and their letters from the left.
    let boxes = poppler("pdftotext", &["-bbox", &deck, "-"]);
    let words = boxes.lines().filter_map(|line| line.strip_suffix("</word>")?.split('>').nth(1));
    let reversed = |word: &str| String::from_iter(word.chars().rev());
    assert_eq!(Vec::from_iter(words.take(3)), [&reversed("חדש!"), "2027", &reversed("אביב")]);
}

#[test]
fn what_is_impossible_is_named_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (args, name, status, words) in [
        (&["--size", "0x600"][..], "a.png", 2, "from 64 to 4096"),
        (&["--size", "99999x600"], "a.gif", 2, "from 64 to 4096"),
        (&["--camera", "10,200"], "a.png", 2, "pitch goes from 0 to 90"),
        (&[], "a.jpg", 2, "must end in .png, .gif, .svg or .pdf"),
        (&[], "a.pdf", 2, "are for a saved study"),
        (&[STUDY, "--view", "top"], "a.pdf", 2, "--view is for a game"),
        (&[STUDY, "--numbers"], "a.png", 2, "an aid for seeing inside is for a game"),
        (&[STUDY, "--slide", "99"], "a.pdf", 1, "there is no slide 99"),
        (&[STUDY, "--logo", FIGURES], "a.pdf", 1, "figures.txt: it is not a PNG, JPEG or SVG"),
        (&["--from", "3"], "a.png", 2, "--from is for a GIF"),
        (&["--look", "product"], "a.svg", 2, "a product is drawn as .png or .gif"),
        (&["--look=product", "--backdrop=transparent"], "a.gif", 2, "give a colour"),
        (&["--look=product", "--numbers"], "a.png", 2, "a product has no"),
        (&["--backdrop=white"], "a.png", 2, "--backdrop is for --look product"),
        (&["--pitch=5"], "a.svg", 1, "would overlap"),
        (&["--heat"], "a.svg", 2, "only --focus and --numbers"),
        (&["--move", "16"], "a.png", 1, "there is no move 16: the game has 15"),
        (&[FIGURES, "--game", "4"], "a.gif", 1, "there is no game 4"),
        (&[BLIZZARD, "--move", "99"], "a.png", 1, "there is no spell 99"),
        (&[BLIZZARD], "a.svg", 1, "as .png or .gif"),
        (&[], "missing/a.svg", 1, "there is no folder"),
    ] {
        let path = folder.path().join(name);
        pegline(&[&["render", "-o", path.to_str().unwrap()], args].concat(), "")
            .complains(status, &[words]);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(not(feature = "viewer"))]
#[test]
fn the_headless_build_says_how_to_get_the_rest() {
    for args in [&[][..], &["render", "-o", "unwritten.png"]] {
        pegline(args, "").complains(1, &["without `--no-default-features`"]);
    }
}
