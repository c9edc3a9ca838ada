use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::{BLIZZARD, FIGURES, pegline};

const WON: &str = "3 3 5\n1 1\n2 2\n1 1\n2 2\n1 1\n";
const BROKEN: &str = "3 3 2\n1 1\n0 2\n";

fn spawn_judge() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
    command.arg("judge").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn the_figures_get_their_verdicts_in_both_languages() {
    assert_eq!(pegline(&["judge", FIGURES], "").output(), "Draw\nWhite 6\nBlack 15\n");
    assert_eq!(pegline(&["judge", FIGURES, "--lang=az"], "").output(), "Heç-heçə\nAğ 6\nQara 15\n");
}

#[test]
fn json_has_an_object_for_each_game_of_each_file() {
    let run =
        pegline(&["judge", "--format=json", FIGURES, "-"], BROKEN).complains(1, &["<stdin>:3"]);
    let games: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let draw = json!({
        "game": 1, "n": 3, "m": 3, "moves": 3, "winner": null, "move": null, "rows": [],
        "board": "3x3x3,3", "title": "Figure 1", "file": FIGURES,
    });
    assert_eq!(games[0], draw);
    assert_eq!((&games[1]["winner"], &games[1]["move"]), (&json!("white"), &json!(6)));
    assert_eq!(games[2]["rows"][1], json!([[1, 1, 1], [2, 2, 2], [3, 3, 3], [4, 4, 4]]));
    assert_eq!((&games[3]["game"], games[3].get("winner")), (&json!(4), None));
    assert!(games[3]["error"].as_str().unwrap().starts_with("line 3: peg (0, 2)"));
}

#[test]
fn csv_has_the_columns_of_the_game_table() {
    let table = pegline(&["judge", "--format=csv", FIGURES], "").output();
    let starts = [
        "game,title,n,m,moves_recorded,result,winning_move,moves_after_win,row_kind,loser_row_move,",
        "1,Figure 1,3,3,3,abandoned,,,,,",
        "2,Figure 2,3,3,7,white,6,1,axis,7,",
        "3,Figure 3,4,3,15,black,15,0,plane diagonal,,",
    ];
    assert_eq!(table.lines().count(), starts.len());
    for (line, start) in table.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_title_is_no_formula_in_csv() {
    let table = pegline(&["judge", "--format=csv"], &format!("=SUM(A1,B1)\n{WON}")).output();
    assert!(table.contains("\n1,\"'=SUM(A1,B1)\",3,"), "{table}");
}

#[test]
fn a_broken_game_keeps_its_line_of_the_output() {
    let run = pegline(&["judge"], &format!("{WON}{BROKEN}{WON}"))
        .complains(1, &["game 2: peg (0, 2) is off the board", "<stdin>:9", "9 | 0 2", "from 0"]);
    assert_eq!(run.stdout, "Black 5\nInvalid\nBlack 5\n");
    assert!(!run.stderr.contains('\u{1b}'));
}

#[test]
fn a_warning_is_no_failure() {
    let log = WON.replace("3 3 5", "3 3 6") + "1 1\n";
    assert_eq!(pegline(&["judge"], &log).complains(0, &["warning", "is full"]).stdout, "Black 5\n");
}

#[test]
fn diagnostics_are_capped() {
    let run = pegline(&["judge"], &BROKEN.repeat(50)).complains(1, &["first 20 of 50 errors"]);
    assert_eq!((run.stdout.lines().count(), run.stderr.matches("-->").count()), (50, 20));
}

#[test]
fn a_file_that_fails_does_not_stop_the_next() {
    let folder = env!("CARGO_MANIFEST_DIR");
    let run = pegline(&["judge", "no-such-file", folder, BLIZZARD, "-", FIGURES], "").complains(
        1,
        &["no-such-file", "a folder", "`pegline blizzard`", "<stdin>: there is no game"],
    );
    assert_eq!(run.stdout, "Draw\nWhite 6\nBlack 15\n");
}

#[test]
fn another_notation_is_named_and_then_read_on_the_given_board() {
    let log = "0 1 0 1 0 1 0\n";
    assert_eq!(pegline(&["judge"], log).complains(1, &["--notation index"]).stdout, "");
    assert_eq!(
        pegline(&["judge", "--notation=index", "-n5"], log).complains(1, &["-m"]).stdout,
        ""
    );
    assert_eq!(pegline(&["judge", "--notation=index", "-n5", "-m3"], log).output(), "Black 5\n");
}

#[test]
fn a_board_that_does_not_exist_is_a_wrong_call() {
    pegline(&["judge", "-n8"], "").complains(2, &["n is 8"]);
    pegline(&["judge", "-n4", "-m5"], "").complains(2, &["m is 5"]);
}

#[test]
fn a_verdict_comes_at_the_next_header_and_a_closed_pipe_ends_quietly() {
    let mut judge = spawn_judge();
    let mut input = judge.stdin.take().unwrap();
    write!(input, "{WON}{WON}").unwrap();
    let first = BufReader::new(judge.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "Black 5");

    while input.write_all(WON.as_bytes()).is_ok() {}
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}
