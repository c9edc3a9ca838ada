//! `lab --shipped` with a designer's brief.

use serde_json::{Value, json};

use crate::pegline;

const FAMILY: &str =
    "--audience family --max-minutes 6 --max-balls 60 --max-base 200 --exclude 4,4";

fn lab(options: &str) -> crate::Run {
    pegline(&Vec::from_iter(["lab", "--shipped"].into_iter().chain(options.split_whitespace())), "")
}

fn study(options: &str) -> Value {
    serde_json::from_str(&lab(&format!("{options} --format json")).output()).unwrap()
}

#[test]
fn every_board_that_is_listed_keeps_the_limits_and_the_cubes_keep_their_curves() {
    let study = study(FAMILY);
    let standings = study["ranking"]["standings"].as_array().unwrap();
    assert!(standings.len() > 100 && study["ranking"]["answer"]["board"] == standings[0]["board"]);
    for (field, most) in [("minutes", 6.0), ("balls", 60.0), ("base_mm", 200.0)] {
        assert!(standings.iter().all(|it| it[field].as_f64().unwrap() <= most), "{field}");
    }
    let walls = standings.iter().find(|it| it["board"] == "6x2x5,4").unwrap();
    assert_eq!([&walls["separate_games"], &walls["idle_pegs"]], [2, 0]);
    assert!(study["curve"].as_array().unwrap().iter().any(|it| it["board"] == "7x7x7,7"));
}

#[test]
fn with_no_board_that_fits_the_answer_is_null_and_a_way_out_is_given() {
    let ranking = &study("--max-base 30")["ranking"];
    assert_eq!([&ranking["answer"], &ranking["standings"]], [&Value::Null, &json!([])]);
    // One peg would need 4 cm, but nobody can win on it.
    let way = ranking["ease"][0].as_str().unwrap();
    assert!(way.starts_with("Allow a base of 10 cm (7 cm more)"), "{way}");
}

#[test]
fn a_choice_and_its_name_are_kept_with_the_brief() {
    let saved = study(&format!("{FAMILY} --ball 10 --choose 3x4x4,4 --shortlist 4x3x4,4=Harbour"));
    let again = pegline(&["lab", "--study", "-", "--format", "json"], &saved.to_string()).output();
    let again: Value = serde_json::from_str(&again).unwrap();
    assert_eq!(again["ranking"]["answer"]["name"], "“Harbour” 4 × 3 × 4 (4 in a row)");
    assert_eq!([&again["toy"]["sizes"]["pitch"], &again["brief"]["max_minutes"]], [15.0, 6.0]);
}

#[test]
fn a_brief_that_cannot_be_used_is_refused_by_name() {
    lab("--ball 20 --pitch 10").complains(1, &["balls of 20 mm", "pitch of 10 mm"]);
    lab("--max-minutes 0").complains(1, &["most minutes must be above 0"]);
    lab("--ball NaN").complains(2, &["--ball", "a length"]);
    lab("--max-base 20cm").complains(2, &["no unit"]);
    lab("--house-rules swap,castling").complains(2, &["castling", "misere"]);
    lab("--choose 5x5x3-a2,4").complains(1, &["does not have 5 × 5 × 3 without a2", "--board"]);
}
