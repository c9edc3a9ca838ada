use serde_json::{Value, json};

use crate::pegline;

fn solve(args: &[&str]) -> Value {
    let output = pegline(&[&["solve", "--format", "json"], args].concat(), "").output();
    serde_json::from_str(&output).unwrap()
}

#[test]
fn the_line_of_a_proven_win_replays_to_it() {
    let found = solve(&["-n", "3", "-m", "3"]);
    let claims = ["value", "plies", "shortest", "best"].map(|key| found[key].clone());
    assert_eq!(claims, [json!("black"), json!(9), json!(true), found["line"][0].clone()]);
    let moves = found["line"].as_array().unwrap().iter().map(|at| format!("{} {}\n", at[0], at[1]));
    let record = format!("3 3 9\n{}", moves.collect::<String>());
    assert_eq!(pegline(&["judge"], &record).output(), "Black 9\n");
}

#[test]
fn an_open_board_is_unknown_with_a_move_and_a_bound() {
    let found = solve(&["-n", "5", "-m", "4", "--time", "0.05", "--threads", "2", "--table", "2"]);
    assert_eq!((&found["value"], &found["plies"]), (&json!("unknown"), &Value::Null));
    assert!(found["best"].is_array() && found["no_win_within"].is_u64(), "{found}");
    let text = pegline(&["solve", "-n", "5", "-m", "4", "--nodes", "50000"], "").output();
    assert!(text.starts_with("Unknown: no forced win for either side within "), "{text}");
}

#[test]
fn text_counts_from_the_position_given() {
    let text = |moves| pegline(&["solve", "-n", "3", "-m", "3", "--moves", moves], "").output();
    let expected = "Black wins in 1 move, on move 5, and no sooner.\nLine:      3,3\n";
    assert!(text("2,2 1,3 1,1 2,3").starts_with(expected));
    assert_eq!(text("2,2 1,3 1,1 2,3 2,1 3,3 3,1"), "White has won, on move 6.\n");
}

#[test]
fn an_illegal_move_is_named() {
    for (moves, words) in [
        ("1,1 1,1 1,1 1,1", ["move 4", "full"]),
        ("1,1 4,2", ["move 2", "off the board"]),
        ("1,1 2;2", ["move 2, \"2;2\"", "x,y"]),
        ("-1,1", ["move 1", "x,y"]),
    ] {
        pegline(&["solve", "-n", "3", "-m", "3", "--moves", moves], "").complains(1, &words);
    }
}

#[test]
fn impossible_limits_are_wrong_calls() {
    pegline(&["solve", "-n", "4", "-m", "5"], "").complains(2, &["m is 5"]);
    for option in ["--time=0", "--time=-1", "--time=nan", "--time=inf", "--threads=0", "--table=0"]
    {
        pegline(&["solve", "-n", "4", "-m", "4", option], "").complains(2, &["invalid value"]);
    }
}
