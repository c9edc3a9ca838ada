//! JSON and JSON Lines.

use std::collections::BTreeMap;

use pegline_rules::pegs::Colour;

use crate::{check_all, outcome, read_as};

#[test]
fn every_shape_gives_the_same_game_at_any_indentation() {
    let objects = |x: &str, y: &str| {
        let moves = [1, 2, 1, 2, 1].map(|at| format!(r#"{{"{x}":{at},"{y}":"{at}"}}"#));
        moves.join(",")
    };
    let cases = [
        ("[0,5,0,5,0]".to_owned(), "index board=4,3"),
        ("[[0,5,0,5,0]]".into(), "index board=4,3"),
        ("[[1,1],[2,2],[1,1],[2,2],[1,1]]".into(), "board=4,3"),
        ("[[0,0,0],[1,1,0],[0,0,1],[1,1,1],[0,0,2]]".into(), "origin=0 board=4,3"),
        (r#"["a1","b2","a1","b2","a1"]"#.into(), "board=4,3"),
        (r#"{"m":3,"games":[{"id":1,"pegs":[1,6,1,6,1]}]}"#.into(), "index origin=1"),
        (r#"{"games":["a1 b2 a1 b2 a1"],"rules":{"size":3,"connect":3}}"#.into(), ""),
        (r#"{"moves":"a1 b2 a1 b2 a1","settings":[{"m":3}]}"#.into(), ""),
        (r#"{"size":[2,2,3],"m":3,"data":[0,3,0,3,0]}"#.into(), "index moves=data"),
        (format!(r#"{{"plies":[{}],"board":"3,3","winner":"black"}}"#, objects("row", "col")), ""),
        (
            format!(r#"{{"m":3,"moves":[{}],"line":[{{"x":1,"y":1}}]}}"#, objects("i", "j")),
            "x=i y=j",
        ),
        (format!("[{}]", objects("x", "y")), "board=4,3"),
    ];
    for (json, words) in cases {
        let indented = serde_json::to_string_pretty(&json.parse::<serde_json::Value>().unwrap());
        let fenced = format!("// a log\n```json\n{json}\n```\n");
        check_all(&[json, indented.unwrap(), fenced].map(|log| (log, words, "Black 5", "")));
    }
}

#[test]
fn games_are_neither_joined_nor_dropped() {
    #[rustfmt::skip]
    check_all(&[
        ("[[0,5,0,5,0],[0,5,10]]", "index board=4,3", "Black 5, Draw", ""),
        (r#"["a1 b2 a1 b2 a1", "c3 c4"]"#, "board=4,3", "Black 5, Draw", ""),
        ("{\"m\":3}\n{\"moves\":\"a1 b2 a1 b2 a1\"}\n{\"m\":4,\"moves\":\"a1 b2 a1 b2 a1\"}", "", "Black 5, Draw", ""),
        ("{\"game\":1,\"x\":1,\"y\":1}\n{\"game\":1,\"x\":1,\"y\":1}\n{\"game\":2,\"x\":1,\"y\":1}", "", "Draw, Draw", ""),
        ("[[3,3,1],[2,2]]", "", "Draw", ""),
        ("{\"moves\":[0]}\n{\"moves\":[0,\n{\"moves\":[0]}", "index", "Draw, Invalid, Draw", "line 2: it is not valid JSON"),
        (r#"[{"moves":[0]},{"mvoes":[0]},{"moves":[0]}]"#, "index", "Draw, Invalid, Draw", "`[1]`: this game has no moves"),
        (r#"{"games":[{"moves":[0]},{"moves":[0,null]}]}"#, "index", "Draw, Invalid", "`games[1].moves`: `null` is no move"),
        (r#"{"moves":[{"x":1,"y":1},{},{"x":1,"y":1}]}"#, "", "Invalid", "a move is missing"),
        (r#"{"m":3,"m":4,"moves":"a1"}"#, "", "", "both `m` and `m`"),
        (r#"{"data":[0,5,0]}"#, "index", "", "the keys are `data`"),
        (r#"{"data":[{"folge":[0]},{"folge":[5]}]}"#, "index", "", "the keys are `data`, `folge`"),
        (r#"{"moves":[0,5,0]}"#, "", "", "the index notation"),
        (r#"{"moves":[[0,0],[1,1]]}"#, "index", "", "the xy notation"),
        ("[\n0,\n5,\n", "index", "", "not valid JSON"),
    ]);
}

#[test]
fn keys_that_are_not_moves_are_kept() {
    let json =
        r#"{"room":"blue","games":[{"black":{"name":"Ann"},"moves":[{"peg":"a1","note":"?"}]}]}"#;
    let game = &read_as(json, "")[0];
    assert_eq!(game.player(Colour::Black), Some("Ann"));
    assert_eq!((game.tags().next(), game.notes().next()), (Some(("room", "blue")), Some((1, "?"))));
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["[", "{\"a\":"] {
        assert!(outcome(opening.repeat(100_000), "").contains("nested more than 127"), "{opening}");
    }
}

#[test]
fn any_number_of_outer_keys_of_any_length_reach_each_game() {
    let long = "x".repeat(5000);
    let keys = String::from_iter((0..300).map(|it| format!(r#""f{it}": "{long}", "#)));
    let outer = format!(
        r#"{{{keys} "title": "Friday", "rules": [{{"a": 1}}, {{}}], "games": [{{"f7": "own", "moves": "a1"}}, "b2"]}}"#
    );
    let games = read_as(outer, "");
    for (game, seventh) in games.iter().zip(["own", &long]) {
        let tags = BTreeMap::from_iter(game.tags());
        assert_eq!((game.tags().count(), tags["f7"], tags["f299"]), (302, seventh, &*long));
        assert_eq!((tags["log title"], tags["rules"]), ("Friday", r#"[{"a":1},{}]"#));
    }
    let one = read_as(format!(r#"{{{keys} "moves": [{{"x": 1, "y": 1}}]}}"#), "");
    assert_eq!((games.len(), one[0].tags().count()), (2, 300));
}
