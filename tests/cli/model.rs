//! `model`, and the toy's options. `tests/models` has other programs read the files.

use std::fs;

use super::{Run, pegline};

fn model(args: &str, name: &str, stdin: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let args = ["model", "-o", path.to_str().unwrap()].into_iter().chain(args.split_whitespace());
    (pegline(&Vec::from_iter(args), stdin), fs::read(path).ok())
}

#[test]
fn the_ending_chooses_the_format_and_the_parts_are_listed() {
    for (name, start) in
        [("a.3MF", "PK"), ("a.stl", "Pegline"), ("a.glb", "glTF"), ("a.svg", "<svg")]
    {
        let (run, file) =
            model("--board 3x2x2,3 --ball 1in --pitch 32 --preset heirloom", name, "");
        let output = run.output();
        assert!(file.unwrap().starts_with(start.as_bytes()), "{name}");
        for words in ["114.8 × 82.8 × 15.24 mm", "6  Maple ball", "small balls"] {
            assert!(output.contains(words), "no {words} in {output}");
        }
        assert_eq!(output.contains("0.2 mm wider"), ["a.3MF", "a.stl"].contains(&name));
    }
}

#[test]
fn a_study_keeps_its_toy_and_gives_its_answer_with_the_balls_that_it_needs() {
    let lab = "lab --shipped --choose 7,5 --ball 16 --outline pegs --white-material glass:red --format json";
    let study = pegline(&Vec::from_iter(lab.split(' ')), "").output();
    let answer =
        &serde_json::from_str::<serde_json::Value>(&study).unwrap()["ranking"]["standings"];
    let standing = answer.as_array().unwrap().iter().find(|it| it["board"] == "7x7x7,5").unwrap();
    assert_eq!(standing["base_mm"], 176.0);
    let output = model("-", "a.svg", &study).0.output();
    assert!(output.starts_with("7 × 7 × 7 (5 in a row): 176 × 176 ×"), "{output}");
    assert!(
        output.contains(&format!("{}  Red ball", standing["balls"].as_u64().unwrap() / 2)),
        "{output}"
    );
}

#[test]
fn what_cannot_be_built_is_refused_by_name_and_leaves_no_file() {
    for (args, name, status, words) in [
        ("--pitch 19", "a.stl", 1, "balls of 20 mm would overlap"),
        ("--hole 3", "a.stl", 1, "a hole of 3 mm will not slide down a peg of 4 mm"),
        ("--ball 0", "a.stl", 1, "the ball's diameter must be from 2 mm"),
        ("--ball -3", "a.stl", 2, "a length is from 0"),
        ("--ball 2,5", "a.stl", 2, "a length is from 0"),
        ("--clearance 4", "a.3mf", 1, "a clearance of 4 mm is too wide"),
        ("--clearance 0.1", "a.svg", 2, "--clearance is for a file to print"),
        ("--base-material teak", "a.glb", 2, "is no material"),
        ("", "a.obj", 2, "must end in .3mf, .stl, .glb or .svg"),
    ] {
        let (run, file) = model(&format!("--board 4,4 {args}"), name, "");
        run.complains(status, &[words]);
        assert_eq!(file, None);
    }
}

#[test]
fn sides_that_look_alike_are_made_with_a_warning() {
    let (run, file) = model("--board 3,3 --black-material beech --white-material oak", "a.glb", "");
    run.complains(0, &["hard to tell apart"]);
    assert!(file.is_some());
}
