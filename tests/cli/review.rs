use serde_json::{Value, json};

use crate::{FIGURES, pegline};

#[test]
fn json_has_an_object_for_each_game() {
    let output = pegline(&["review", FIGURES, "--format", "json"], "").output();
    let games: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.len(), 3);
    let ending = ["forced_from", "moves_after_end", "complete"].map(|key| games[1][key].clone());
    assert_eq!(ending, [json!(6), json!(1), json!(true)]);
    let missed_win = json!({
        "move": 5, "kind": "missed-win", "better": [3, 3], "proven": true,
        "line": [[3, 3]], "refutation": [[3, 3]],
    });
    assert_eq!(games[1]["annotations"].as_array().unwrap().last(), Some(&missed_win));
}

#[test]
fn text_names_the_end_and_the_mistakes() {
    let text = pegline(&["review", FIGURES, "--game", "2"], "").output();
    let start = "Game 2, on 3 × 3 × 3 (3 in a row): White won on move 6, with a forced win from move 6. \
                 Play went on for 1 move.\n";
    assert!(text.starts_with(start), "{text}");
    assert!(text.contains("4. White 2,3  missed block  better 3,3  proven"), "{text}");
}

#[test]
fn a_broken_game_does_not_stop_the_others() {
    let run = pegline(&["review", "--format", "json"], "3 3 1\n4 4\n3 3 1\n2 2\n");
    let output = run.complains(1, &["game 1", "off the board"]).stdout;
    let lines: Vec<&str> = output.lines().collect();
    assert!(lines[0].starts_with(r#"{"game":1,"error":"#), "{output}");
    assert!(lines[1].contains(r#""annotations":[]"#), "{output}");
}

#[test]
fn the_games_before_unreadable_data_are_still_reviewed() {
    let run = pegline(&["review"], "3 3 1\n2 2\n3 3 1\n\0\0\0\0\0");
    assert!(
        run.complains(1, &["binary data"]).stdout.starts_with("Game 1, on 3 × 3 × 3 (3 in a row)")
    );
}

#[test]
fn a_game_that_is_not_there_is_an_error() {
    pegline(&["review", FIGURES, "--game", "4"], "").complains(1, &["no game 4"]);
}

#[test]
fn the_game_table_counts_misses_by_kind_of_row() {
    let table = pegline(&["judge", FIGURES, "--format", "csv"], "").output();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    let counted = rows[0].iter().zip(&rows[2]).filter(|(name, count)| {
        (name.contains("missed") || name.contains("chances")) && **count != "0"
    });
    let counted: Vec<String> = counted.map(|(name, count)| format!("{name} {count}")).collect();
    let expected = [
        "missed_wins 1",
        "missed_blocks 1",
        "axis_win_chances 1",
        "plane_missed_wins 1",
        "plane_win_chances 1",
        "plane_missed_blocks 1",
        "plane_block_chances 1",
    ];
    assert_eq!(counted, expected);
}
