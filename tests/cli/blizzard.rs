use serde_json::{Value, json};

use crate::{BLIZZARD, FIGURES, pegline};

#[test]
fn the_example_scores_77_with_a_chain_and_an_overflow() {
    assert_eq!(pegline(&["blizzard", BLIZZARD], "").output(), "77\n");
    let game: Value =
        pegline(&["blizzard", BLIZZARD, "--format=json"], "").output().parse().unwrap();
    assert_eq!((&game["spells"][0]["waves"], &game["spells"][2]["lost"]), (&json!(3), &json!(4)));
}

#[test]
fn json_tells_what_each_spell_did() {
    let output =
        pegline(&["blizzard", "--format=json"], "3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n").output();
    let spell = json!({
        "direction": "down", "reach": 1, "struck": 1, "waves": 1, "exploded": [0, 4, 0],
        "points": 8, "lost": 0,
    });
    let expected = json!({ "score": 8, "exploded": [0, 4, 0], "spells": [spell] });
    assert_eq!(output.parse::<Value>().unwrap(), expected);
}

#[test]
fn a_starting_run_is_a_warning_and_a_gap_an_error() {
    let run = pegline(&["blizzard"], "3 1\n0 0 0\n2 0 0\n2 2 2\n1 1\n");
    assert_eq!(run.complains(0, &["warning", "run of 4"]).stdout, "8\n");
    let run = pegline(&["blizzard"], "3 1\n0 0 0\n2 0 0\n2 0 2\n1 1\n");
    assert_eq!(run.complains(1, &["gap in the spiral", "<stdin>:4:3"]).stdout, "");
}

#[test]
fn peg_games_are_sent_to_judge() {
    pegline(&["blizzard", FIGURES], "").complains(1, &["`pegline judge`"]);
}
