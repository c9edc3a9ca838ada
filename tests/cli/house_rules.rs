//! House rules on the command line.

use serde_json::{Value, json};

use crate::pegline;

fn json_of(command: &str, stdin: &str) -> Value {
    let args = Vec::from_iter(command.split(' ').chain(["--format", "json"]));
    serde_json::from_str(&pegline(&args, stdin).output()).unwrap()
}

#[test]
fn judge_gives_the_score_only_where_rows_are_counted() {
    let judged = |rules| {
        json_of(&format!("judge --notation index --board 3x3x1,3{rules}"), "0 3 1 4 2 6 5 8 7")
    };
    let facts = |rules| ["winner", "move", "score"].map(|key| judged(rules)[key].clone());
    assert_eq!(facts("+count"), [json!("black"), json!(9), json!([1, 0])]);
    assert_eq!(facts("+count+misere"), [json!("white"), json!(9), json!([1, 0])]);
    assert_eq!(facts("+misere"), [json!("white"), json!(5), Value::Null]);
}

#[test]
fn a_proof_is_written_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let proof = folder.path().join("proof");
    let proof = proof.to_str().unwrap();
    pegline(&["solve", "--board", "3x3x1,3+black2", "--proof", proof], "").output();
    let said = pegline(&["verify", proof], "").output();
    assert!(said.starts_with("Verified: Black wins 3x3x1,3+black2"), "{said}");
}

#[test]
fn a_senseless_set_is_a_wrong_call() {
    let args = ["solve", "--board", "7x1x6,4+no-axis+no-plane"];
    pegline(&args, "").complains(2, &["under +no-axis+no-plane, no row on this board would count"]);
}

#[test]
#[cfg(unix)]
fn a_program_is_offered_the_swap_and_the_log_keeps_it_but_not_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("games.xlsx");
    let (log, program) =
        (log.to_str().unwrap(), format!("cmd:{} engine", env!("CARGO_BIN_EXE_pegline")));
    let players = ["--player", &program, "--player", "engine", "--nodes", "50000"];
    let rest = ["match", "--board", "4x4x2,3+swap", "--pairs", "1", "-o", log];
    pegline(&[&rest[..], &players].concat(), "").output();
    let judged = pegline(&["judge", log, "--format", "json"], "").output();
    assert_eq!(judged.matches(r#""Swapped":"yes""#).count(), 2, "{judged}");
    assert!(judged.contains("cmd:pegline engine"), "{judged}");
}
