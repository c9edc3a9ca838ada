//! No output destroys anything but a picture or report that Pegline can make again.

use std::fs;

use crate::pegline;

const LOG: &str = "3 3 2\n1 1\n2 2\n";
const SMALL_LAB: &str = "lab --board 3,3 --games 2 --level random --effort 0";
const MATCH: &str = "match --board 3,3 --player random --player random --pairs 1";

/// Runs the command with `-o` on a file that holds `old`. Returns its complaint, unless it wrote.
fn refusal(command: &str, name: &str, old: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, old).unwrap();
    let words = command.split(' ').chain(["-o", "OUT"]);
    let args =
        Vec::from_iter(words.map(|it| if it == "OUT" { path.to_str().unwrap() } else { it }));
    let run = pegline(&args, LOG);
    let is_whole = fs::read(&path).unwrap() == old.as_bytes();
    assert!(run.status == 0 || (run.status == 2 && is_whole), "{run:?}");
    (run.status != 0).then_some(run.stderr)
}

#[test]
fn any_other_file_is_refused_unless_replace_is_given() {
    for (command, name, old) in [
        (SMALL_LAB, "a.csv", "Partie;Züge\n1;a1 b2\n"),
        (SMALL_LAB, "a.html", "<!DOCTYPE html><p>Pegline"),
        ("render", "a.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>"),
        ("render OUT", "a.svg", LOG),
        (MATCH, "a.txt", LOG),
        ("convert", "budget.xlsx", "rent, 900"),
    ] {
        let complaint = refusal(command, name, old).unwrap_or_default();
        assert!(complaint.contains("--replace"), "{command} over {name}: {complaint}");
        assert_eq!(refusal(&format!("{command} --replace"), name, old), None);
    }
    assert_eq!(refusal("convert", "empty.txt", ""), None);
}

#[test]
fn only_pictures_and_reports_are_written_over_the_last_ones() {
    let folder = tempfile::tempdir().unwrap();
    let outputs = [
        (SMALL_LAB, "html", 0),
        ("render", "svg", 0),
        #[cfg(feature = "viewer")]
        ("render --size 64x64 --game 1", "png gif", 0),
        (SMALL_LAB, "json csv xlsx", 2),
        ("convert", "txt pegs csv xlsx", 2),
    ];
    for (index, (command, endings, status)) in outputs.into_iter().enumerate() {
        for ending in endings.split(' ') {
            let path = folder.path().join(format!("{index}.{ending}"));
            let args = Vec::from_iter(command.split(' ').chain(["-o", path.to_str().unwrap()]));
            assert_eq!([(); 2].map(|()| pegline(&args, LOG).status), [0, status], "{args:?}");
        }
    }
}

#[test]
fn the_study_that_is_resumed_may_be_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("study.json");
    let path = path.to_str().unwrap();
    pegline(&Vec::from_iter(SMALL_LAB.split(' ').chain(["-o", path])), "").output();
    pegline(&["lab", "--resume", path, "--games", "4", "--title", "More", "-o", path], "").output();
    assert!(fs::read_to_string(path).unwrap().contains("More"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_cannot_steer_the_terminal_through_an_error() {
    let study = include_str!("../../crates/lab/tests/it/study-version-1.json").replacen(
        "\"levels\":[",
        "\"levels\":[\"\\u001b[2J\\u0007\",",
        1,
    );
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pegline"));
    command.args(["lab", "--study", "-"]).env("CLICOLOR_FORCE", "1").write_stdin(study);
    let message = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(message.contains("\u{fffd}[2J\u{fffd}") && !message.contains("\u{1b}[2J"), "{message}");
}
