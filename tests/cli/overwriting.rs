//! No output destroys an input, a log, or a study with more in it.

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
fn what_is_precious_is_refused_unless_replace_is_given() {
    let talk = include_str!("../../crates/lab/tests/it/study-version-1.json");
    for (command, name, old, cause) in [
        (SMALL_LAB, "a.txt", LOG, "the log"),
        (SMALL_LAB, "a.csv", "a1 b2 c3 d4 a1\n", "the log"),
        (SMALL_LAB, "a.json", talk, "which has slides"),
        (SMALL_LAB, "a.html", talk, "the study"),
        ("render OUT", "a.svg", LOG, "the input"),
        ("render", "a.svg", "3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n", "the Blizzard game"),
        (MATCH, "a.txt", LOG, "the log"),
        ("convert", "a.txt", "3 3 2\n1 1 # bold\n2 2\n", "more in it"),
        ("convert", "a.pegs", "[Board \"3,3\"]\n1. a1 b2 {Why} *\n", "more in it"),
    ] {
        let complaint = refusal(command, name, old).unwrap_or_default();
        assert!(complaint.contains(cause), "{command} over {name}: {complaint}");
        assert_eq!(refusal(&format!("{command} --replace"), name, old), None);
    }
}

#[test]
fn any_output_can_be_written_over_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    let outputs =
        [(SMALL_LAB, "html json csv xlsx"), ("render", "svg"), ("convert", "txt pegs csv xlsx")];
    for (index, (command, endings)) in outputs.into_iter().enumerate() {
        for ending in endings.split(' ') {
            let path = folder.path().join(format!("{index}.{ending}"));
            let args = Vec::from_iter(command.split(' ').chain(["-o", path.to_str().unwrap()]));
            (0..2).for_each(|_| assert_eq!(pegline(&args, LOG).status, 0, "{args:?}"));
        }
    }
    let sheet = fs::read_to_string(folder.path().join("0.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}n,m,level"), "{sheet}");
}

#[test]
fn a_file_cannot_steer_the_terminal_through_an_error() {
    let study = include_str!("../../crates/lab/tests/it/study-version-1.json").replacen(
        "\"slides\":[",
        "\"slides\":[{\"\\u001b[2J\\u0007\":1},",
        1,
    );
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pegline"));
    command.args(["lab", "--study", "-"]).env("CLICOLOR_FORCE", "1").write_stdin(study);
    let message = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(message.contains("\u{fffd}[2J\u{fffd}") && !message.contains("\u{1b}[2J"), "{message}");
}
