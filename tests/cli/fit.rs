use std::fs;

use serde_json::Value;

use crate::{FIGURES, pegline};

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&pegline(&[args, &["--format", "json"]].concat(), "").output()).unwrap()
}

#[test]
fn a_fit_to_careless_games_is_saved_and_then_plays_in_matches_and_studies() {
    let folder = tempfile::tempdir().unwrap();
    let [log, model] = ["log.pegs", "people.json"].map(|name| folder.path().join(name));
    let [log, model] = [&log, &model].map(|path| path.to_str().unwrap());
    let board = ["--board", "4x4x1,3"];
    let play = |players: [&str; 2], more: &[&str]| {
        let players = ["match", "--player", players[0], "--player", players[1], "--opening", "0"];
        json(&[&players[..], &board, more].concat())
    };
    play(["random"; 2], &["-o", log]);

    let text = pegline(&["fit", log, log, "-o", model, "--credit", "Friday"], "").output();
    assert!(text.starts_with("Fitted to 100 games on 1 board"), "{text}");
    assert!(text.contains("given before: 100 games") && text.contains("Any free peg alike"));
    let saved: Value = serde_json::from_slice(&fs::read(model).unwrap()).unwrap();
    assert_eq!((&saved["kind"], &saved["credit"]), (&"people".into(), &"Friday".into()));
    assert!(saved["habits"]["sees_win"]["high"].as_f64().unwrap() < 0.5);
    assert_eq!(saved["habits"]["hidden"]["basis"], "assumed");
    pegline(&["fit", log, "-o", model], "").complains(2, &["--replace"]);

    let score =
        |more: &[&str]| play(["people", "random"], more)["score"]["value"].as_f64().unwrap();
    assert!(score(&["--people", model]) + 0.2 < score(&[]));

    let lab = |more: &[&str]| {
        let small =
            ["lab", "--level", "people", "--games", "5", "--effort", "0", "--outcomes-only"];
        json(&[&small[..], &board, more].concat())
    };
    let [given, fitted] = [lab(&["--people", model]), lab(&["--records", log, "--fit"])];
    assert_eq!(given["people"]["habits"], saved["habits"]);
    assert_eq!(given["results"], fitted["results"]);
    assert_ne!(given["results"], lab(&[])["results"]);
}

#[test]
fn too_few_games_and_a_file_that_is_no_model_are_refused_by_name() {
    pegline(&["fit", FIGURES], "").complains(1, &["needs 5 different games", "have 3"]);
    pegline(&["engine", "--people", FIGURES], "").complains(1, &["figures.txt", "no model"]);
}

#[test]
fn a_match_counts_a_repeated_game_once() {
    let engine = ["--player", "engine:100"];
    let result =
        json(&[&["match", "--opening", "0", "--pairs", "20"][..], &engine, &engine].concat());
    assert_eq!((&result["games"], &result["distinct"]), (&40.into(), &2.into()));
    assert!(result["score"]["low"].as_f64().unwrap() < 0.15);
}
