//! The JSON and CSV of today, beside what each release printed for the same call.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Deserializer, Value};

use super::{STUDY, call};

/// A game with a fault after its win, and a broken one.
const FAULTY: &str = "3 3 6\n1 1\n1 2\n2 1\n2 2\n3 1\n9 9\n3 3 1\n9 9\n";
const LAB: &str = "lab --board 3,3 --board 4,4 --level casual --games 4 --solver-nodes 100000 \
                   --records FIGURES";
const ANNOTATED: &str =
    "n,m,moves,black,white,date,room,note\n4,4,a1 b1,Red,Blue,2026-03-02,North,Slow\n";
const MATCH: &str = "match --board 3,3 --player random --player mcts:8 --pairs 2";

/// What each release printed, of those that could make the call.
fn released(name: &str) -> Vec<String> {
    let releases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/promises/released");
    let files = fs::read_dir(releases).unwrap().map(|it| it.unwrap().path().join(name));
    let printed = Vec::from_iter(files.filter_map(|file| fs::read_to_string(file).ok()));
    assert!(!printed.is_empty(), "no release has {name}");
    printed
}

fn objects(json: &str) -> Vec<Value> {
    Deserializer::from_str(json).into_iter().map(Result::unwrap).collect()
}

/// The place of every field, and again with each type that it is seen to have.
fn fields(value: &Value, place: &str) -> BTreeSet<String> {
    let inside = match value {
        Value::Null => BTreeSet::new(),
        Value::Bool(_) => [format!("{place}: boolean")].into(),
        Value::Number(number) if number.is_f64() => [format!("{place}: fraction")].into(),
        Value::Number(_) => [format!("{place}: integer")].into(),
        Value::String(_) => [format!("{place}: text")].into(),
        Value::Array(items) => {
            items.iter().flat_map(|it| fields(it, &format!("{place}[]"))).collect()
        }
        Value::Object(object) => {
            object.iter().flat_map(|(key, it)| fields(it, &format!("{place}.{key}"))).collect()
        }
    };
    inside.into_iter().chain([place.to_owned()]).collect()
}

#[test]
fn every_json_field_keeps_its_place_and_type() {
    let figures_and_faults = fs::read_to_string(crate::FIGURES).unwrap() + FAULTY;
    for (name, line, stdin) in [
        ("judge.json", "judge FIGURES -", FAULTY),
        ("annotated.json", "judge", ANNOTATED),
        ("solve.json", "solve -n 3 -m 3 --nodes 1000000", ""),
        ("candidates.json", "solve -n 3 -m 3 --nodes 1000000 --candidates", ""),
        ("verify.json", "verify PROOF", ""),
        ("match.json", MATCH, ""),
        ("review.json", "review --nodes 200000", &figures_and_faults),
        ("blizzard.json", "blizzard BLIZZARD", ""),
        ("lab.json", LAB, ""),
    ] {
        let fields_of = |json: &String| fields(&objects(json).into(), "");
        let new = fields_of(&call(&format!("{line} --format json"), stdin).stdout);
        for old in released(name).iter().map(fields_of) {
            // The docs name no count of the swap rule's, and CHANGELOG.md says how they changed.
            let lost: Vec<_> = old.difference(&new).filter(|it| !it.contains(".swap")).collect();
            assert!(old.len() > 1 && lost.is_empty(), "`pegline {line}` has lost {lost:?}");
        }
    }
}

#[test]
fn every_csv_column_keeps_its_place() {
    for (name, line) in [("judge.csv", "judge FIGURES"), ("lab.csv", "lab --study STUDY")] {
        let header = |sheet: &String| sheet.lines().next().unwrap().to_owned() + ",";
        let new = header(&call(&format!("{line} --format csv"), "").output());
        for old in released(name).iter().map(header) {
            assert!(new.starts_with(&old), "`pegline {line}` printed\n{old}\nand now\n{new}");
        }
    }
}

/// Every plain value under its JSON pointer.
fn leaves(value: &Value, place: String) -> Vec<(String, &Value)> {
    let inside = |key: &dyn std::fmt::Display, value| leaves(value, format!("{place}/{key}"));
    match value {
        Value::Array(items) => (0..).zip(items).flat_map(|(at, it)| inside(&at, it)).collect(),
        Value::Object(object) => object.iter().flat_map(|(key, it)| inside(key, it)).collect(),
        _ => vec![(place, value)],
    }
}

#[track_caller]
fn assert_kept(old: &Value, new: &Value, is_promised: impl Fn(&str) -> bool) {
    for (place, value) in leaves(old, String::new()) {
        assert!(!is_promised(&place) || new.pointer(&place) == Some(value), "{place} was {value}");
    }
}

#[test]
fn verdicts_and_scores_keep_their_values() {
    for (name, line) in [("judge.json", "judge FIGURES -"), ("blizzard.json", "blizzard BLIZZARD")]
    {
        let new = objects(&call(&format!("{line} --format json"), FAULTY).stdout).into();
        for old in released(name) {
            assert_kept(&objects(&old).into(), &new, |place| !place.ends_with("/file"));
        }
    }
}

#[test]
fn a_study_of_version_1_opens_whole() {
    let [old, new] =
        [fs::read_to_string(STUDY).unwrap(), call("lab --study STUDY --format json", "").output()]
            .map(|json| objects(&json).remove(0));
    for part in ["/results/0", "/proofs/0", "/testers/boards/0", "/slides/1/position/caption"] {
        assert!(old.pointer(part).is_some(), "the old study has no {part} to lose");
    }
    assert_eq!(old.pointer("/slides/1/position/caption"), new.pointer("/talk/1/caption"));
    let worked_out_again =
        ["/version", "measures/", "/ranking/", "/slides/", "/swap", "/testers/files"];
    assert_kept(&old, &new, |place| !worked_out_again.iter().any(|part| place.contains(part)));
}
