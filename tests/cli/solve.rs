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

#[test]
fn moves_may_be_in_any_notation_of_a_log() {
    let on = |notation, moves| {
        solve(&["--board=3,3", "--nodes=9999", "--notation", notation, "--moves", moves])
    };
    let expected = on("plain", "2,2 1,3 1,1");
    for (notation, moves) in [("index", "4,6,0"), ("hex", "460"), ("a1", "B2a3 a1")] {
        assert_eq!(on(notation, moves), expected, "{notation}");
    }
    assert_eq!(on("a1", ""), on("plain", ""));
    pegline(&["solve", "--board=3,3", "--notation=a1", "--moves=b2 what now"], "")
        .complains(1, &["move 2", "no move in the a1 notation"]);
}

#[test]
fn candidates_list_every_move_best_first() {
    let found = solve(&["--board", "3x3x1,3", "--moves", "2,2 2,1 1,1 3,3", "--candidates"]);
    let claims = found["candidates"].as_array().unwrap().iter();
    let claims: Vec<_> = claims.map(|it| json!([it["peg"], it["value"], it["plies"]])).collect();
    assert_eq!(claims.len(), 5);
    assert_eq!(claims[0], json!([found["best"], "black", 3]));
    assert_eq!(claims[4][1], "draw");
}

#[test]
fn a_proof_goes_on_from_its_file_and_then_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof").display().to_string();
    let prove = |nodes| solve(&["--board", "6,4", "--nodes", nodes, "--proof", &file]);
    assert_eq!(prove("1000")["proof"], json!({"complete": false, "positions": 0}));
    pegline(&["verify", &file], "").complains(1, &["unfinished search"]);
    pegline(&["solve", "--board", "4,4", "--proof", &file], "").complains(1, &["another position"]);
    assert_eq!(prove("100000000")["proof"]["complete"], true);
    assert!(pegline(&["verify", &file], "").output().contains("Black wins 6x6x6,4"));
}

#[test]
fn a_proof_never_overwrites_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("log.txt");
    std::fs::write(&file, "3 3 1\n1 1\n").unwrap();
    pegline(&["solve", "--board", "3,3", "--proof", file.to_str().unwrap()], "")
        .complains(1, &["neither a proof nor"]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "3 3 1\n1 1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_cannot_be_had_is_refused_or_if_it_is_the_default_made_smaller() {
    let status = |options: &str| {
        let script =
            format!("ulimit -d 200000; exec \"$0\" solve --board 7x1x4,4 --threads 1 {options}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pegline")]).output().unwrap().status.code()
    };
    assert_eq!(status("--table 16000"), Some(1));
    assert_eq!(status("--time 600 --candidates"), Some(0));
}

#[test]
fn a_copied_position_names_its_own_board() {
    let copied = "[Board \"3x3x2,3\"]\n\n1. a1 {Why not} a2 (1... b1) 2. b1 b2 *\n";
    for text in [copied.to_owned(), copied.replace('\n', " ")] {
        let found = solve(&["--moves", &text]);
        assert_eq!((&found["best"], &found["plies"]), (&json!([3, 1]), &json!(1)));
    }
    pegline(&["solve", "--board", "4,4", "--moves", copied], "")
        .complains(1, &["not on the board that is given"]);
    pegline(&["solve", "-n", "4", "--moves", "1,1"], "").complains(2, &["--board"]);
}

#[test]
fn moves_may_count_from_another_origin() {
    let solved = |notation, origin, moves| {
        let options = ["--notation", notation, "--origin", origin, "--moves", moves];
        pegline(&[&["solve", "--board", "7x1x6,4", "--nodes", "1000"][..], &options].concat(), "")
            .output()
    };
    let expected = solved("a1", "1", "d d c c b");
    assert_eq!(solved("hex", "1", "44332"), expected);
    assert_eq!(solved("plain", "0", "3,0 3,1 2,0 2,1 1,0"), expected);
}
