//! Every command on boards that are no cubes.

use serde_json::{Value, json};

use crate::pegline;

/// Black makes the bottom row of a wall, and the game after it has a move on a removed peg.
const LOG: &str = "7x1x6 4 7 1 1 1 1 2 1 2 1 3 1 3 1 4 1\n3x3x3-b2 3 1\n2 2\n3 3 1\n1 1\n";

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn board_of(object: &Value) -> Value {
    json!([object["board"], object["n"], object["m"]])
}

#[test]
fn a_move_on_a_removed_peg_costs_no_other_game_its_verdict() {
    let run = pegline(&["judge"], LOG).complains(1, &["game 2", "peg (2, 2) is removed"]);
    assert_eq!(run.stdout, "Black 7\nInvalid\nDraw\n");
}

#[test]
fn json_and_csv_name_the_board_and_give_n_only_for_a_cube() {
    for command in ["judge", "review"] {
        let games = objects(&pegline(&[command, "--format", "json"], LOG).stdout);
        assert_eq!(board_of(&games[0]), json!(["7x1x6,4", null, 4]));
        assert_eq!(board_of(&games[2]), json!(["3x3x3,3", 3, 3]));
    }
    let table = pegline(&["judge", "--format", "csv"], LOG).stdout;
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows[0].contains(",board,") && rows[1].starts_with("1,,,4,"), "{table}");
    assert!(rows[1].contains(",\"7x1x6,4\","), "{table}");
}

#[test]
fn an_index_counts_along_the_width_and_a_removed_peg_keeps_its_number() {
    let judge = |line| pegline(&["judge", "--notation", "index", "--board", "4x3x1-b1,3"], line);
    assert_eq!(judge("3 0 7 4 11\n").output(), "Black 5\n");
    judge("0 2 1 3\n").complains(1, &["peg (2, 1) is removed"]);
    judge("0 2 12 3\n").complains(1, &["pegs go from 0 to 11"]);
}

#[test]
fn tic_tac_toe_is_a_draw() {
    let found =
        objects(&pegline(&["solve", "--board", "3x3x1,3", "--format", "json"], "").output());
    assert_eq!((&found[0]["value"], &found[0]["board"]), (&json!("draw"), &json!("3x3x1,3")));
}

#[test]
fn an_impossible_board_is_a_wrong_call() {
    for command in ["judge", "solve", "review", "lab"] {
        pegline(&[command, "--board", "5x5x9,4"], "").complains(2, &["the height is 9"]);
    }
    pegline(&["solve", "--board", "4,4", "-n", "4"], "").complains(2, &["cannot be used with"]);
    pegline(&["solve"], "").complains(2, &["required"]);
}

#[test]
fn play_tests_are_read_on_the_one_shape_that_is_studied() {
    let lab = |boards: &[&str]| {
        let quick =
            ["lab", "--games", "2", "--level", "random", "--outcomes-only", "--format", "csv"];
        pegline(
            &[&quick, boards, &["--notation", "a1", "--records", "-"]].concat(),
            "a1 a2 b1 b2 c1\n",
        )
    };
    let tested =
        |table: String| table.lines().find(|row| row.contains("testers")).unwrap().to_owned();
    assert!(tested(lab(&["--board=3x3x1,3"]).output()).ends_with("\"3x3x1,3\""));
    let both = ["--board=3x3x1,3", "--board=3x3x2,3", "--records-board=3x3x2,3"];
    assert!(tested(lab(&both).output()).ends_with("\"3x3x2,3\""));
    lab(&both[..2]).complains(1, &["--records-board"]);
}

#[test]
fn a_table_with_no_board_is_not_silently_read_on_4_4_in_a_study_of_shapes() {
    let study = "lab --games 2 --level random --outcomes-only --board=3x3x1,3 --board=3x3x2,3";
    let args: Vec<&str> = study.split(' ').chain(["--records", "-"]).collect();
    pegline(&args, "game,x,y\n1,1,1\n1,2,2\n").complains(1, &["--records-board"]);
}
