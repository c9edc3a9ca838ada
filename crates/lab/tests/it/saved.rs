use std::sync::LazyLock;

use pegline_engine::Level;
use pegline_lab::{
    Audience, Brief, Content, Criterion, Measure, OpenError, Stretch, Study, TalkSlide,
};
use pegline_rules::pegs::Params;
use serde_json::{Value, json};

use crate::{SMALL, board, config, game, play, testers};

static CURVED: LazyLock<Study> = LazyLock::new(|| {
    let mut config = config(&[(3, 3), (4, 4)], &[Level::Random, Level::Novice], 3);
    config.effort = 64;
    play(config, 2)
});

fn with_everything() -> Study {
    let game = game(board(3, 3), &[22, 13, 11, 23, 21, 33, 31]);
    let mut study = CURVED.clone();
    *study.weights.of_mut(Criterion::Tense) = 9;
    study.weights.audience = Audience::Family;
    study.testers = testers([game.clone()]);
    study.candidates.rename(board(4, 4), "Harbour");
    study.candidates.choose(Some(board(3, 3)));
    (study.brief.max_minutes, study.brief.excluded) = (None, [board(5, 4)].into());
    study.talk = vec![TalkSlide::new(Content::Game(Stretch::position(game, 6).into()))];
    study
}

fn saved() -> Value {
    serde_json::from_str(&with_everything().to_json()).unwrap()
}

fn edited(saved: &Value, place: &str, value: Value) -> Result<Study, OpenError> {
    let mut saved = saved.clone();
    *saved.pointer_mut(place).unwrap() = value;
    Study::from_json(saved.to_string())
}

#[test]
fn a_study_comes_back_as_it_was() {
    let study = with_everything();
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
}

#[test]
fn any_shape_is_ranked_beside_the_cubes_and_comes_back() {
    let mut config = config(&[(3, 3)], &[Level::Random, Level::Novice], 4);
    (config.effort, config.solver_nodes) = (256, 1000);
    config.boards.extend(["1x1x3,3", "8x8x2-a1,4"].map(|name| name.parse::<Params>().unwrap()));
    config.boards.extend((0..12).map(|seed| Params::deal(5, seed)));
    config.boards.extend((0..12).map(|seed| Params::deal_with_rules(4, seed)));
    let mut study = play(config.clone(), 2);
    assert_eq!(study.ranking().standings().len(), config.boards.len());

    let game = game(Params::shaped(8, 8, 8, 8).unwrap(), &[88, 88]);
    study.testers = testers([game.clone()]);
    config.boards.into_iter().for_each(|board| study.candidates.add(board));
    study.talk.push(TalkSlide::new(Content::Game(Stretch::position(game, 2).into())));
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
}

/// Whether all that `old` holds is in `new`, apart from the figures that are worked out again and what
/// version 3 writes otherwise.
fn is_kept(old: &Value, new: &Value) -> bool {
    const DERIVED: [&str; 8] =
        ["version", "measures", "tester_measures", "ranking", "slides", "swap", "swapped", "files"];
    match (old, new) {
        (Value::Object(old), _) => (old.iter())
            .filter(|(key, _)| !DERIVED.contains(&key.as_str()))
            .all(|(key, field)| is_kept(field, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

/// The files stand for the studies that users have saved, so they are never written again.
#[test]
fn a_study_of_each_format_version_opens_whole() {
    for file in [include_str!("study-version-1.json"), include_str!("study-version-2.json")] {
        let again = Study::from_json(file).unwrap().to_json();
        let [old, new] = [file, &again].map(|json| serde_json::from_str::<Value>(json).unwrap());
        assert!(is_kept(&old, &new), "{again}");
        assert!(!is_kept(&old, &saved()), "another study passes for it");
        let study = Study::from_json(again).unwrap();
        assert!(
            study.is_outdated() && study.brief == Brief::unlimited() && !study.weights.minds_flaws
        );
    }
}

#[test]
fn pinned_positions_become_the_talk_and_an_older_swap_keeps_its_score() {
    for file in [include_str!("study-version-1.json"), include_str!("study-version-2.json")] {
        let (old, study) =
            (serde_json::from_str::<Value>(file).unwrap(), Study::from_json(file).unwrap());
        let talk = &study.talk;
        for (slide, new) in old["slides"].as_array().unwrap().iter().zip(talk) {
            match (&new.content, slide.get("position")) {
                (Content::Game(it), Some(pin)) => {
                    assert_eq!(
                        (json!(it.first), json!(new.caption)),
                        (pin["move"].clone(), pin["caption"].clone())
                    );
                    assert_eq!(json!(it.game(&study))["moves"], pin["game"]["moves"]);
                }
                (Content::Boards(it), None) => assert!(study.candidates.has(it[0])),
                other => panic!("{other:?}"),
            }
        }
        assert!(talk.len() >= old["slides"].as_array().unwrap().len());
        for row in old["results"].as_array().unwrap() {
            let cube = || format!("{},{}", row["n"], row["m"]);
            let board: Params =
                row["board"].as_str().map_or_else(cube, str::to_owned).parse().unwrap();
            let level: Level = row["level"].as_str().unwrap().parse().unwrap();
            let before = row["measures"]["after_swap"]["value"].as_f64().unwrap();
            assert!(
                (Measure::AfterSwap.value(&study, board, level).unwrap() - before).abs() < 1e-9
            );
        }
    }
}

#[test]
fn an_older_study_forgets_its_testers_folders() {
    let mut old: Value = serde_json::from_str(include_str!("study-version-2.json")).unwrap();
    old["testers"]["files"] = json!(["/home/ann/a.txt", "C:\\logs\\b.txt"]);
    let again = Study::from_json(old.to_string()).unwrap().to_json();
    assert!(again.contains(r#""files":["a.txt","b.txt"]"#));
}

#[test]
fn windows_encodings_are_read() {
    let text = format!("\u{feff}{}", with_everything().to_json());
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Study::from_json(text).unwrap(), with_everything());
    assert_eq!(Study::from_json(utf16).unwrap(), with_everything());
    assert!(matches!(Study::from_json(b"{\"\xe7\"}"), Err(OpenError::Encoding)));
}

#[test]
fn another_version_is_named_whatever_its_shape() {
    let error = Study::from_json(r#"{"version": 99, "results": "elsewhere"}"#).unwrap_err();
    let expected = "it is a study of version 99, but this Pegline reads only versions 1 to ";
    assert!(error.to_string().starts_with(expected), "{error}");
}

#[test]
fn other_files_are_not_studies() {
    let settings = r#"{"version": 1, "kind": "settings"}"#;
    for text in ["", "3 3 1\n1 1\n", "{\"game\": 1}", "[]", settings, &SMALL.to_json()[..500]] {
        assert!(matches!(Study::from_json(text), Err(OpenError::NotAStudy(_))), "{text}");
    }
}

#[test]
fn damage_is_named() {
    let saved = saved();
    let faults = [
        ("/results/0/black", json!(99), "the random result for 3, 3: it does not have the study's"),
        ("/results/0/n", json!(9), "n and m do not agree with the board 3x3x3,3"),
        ("/results/0/board", json!("3x3x9,3"), "the height is 9"),
        ("/results/0/level", json!("novice"), "the novice result for 3, 3: it is there twice"),
        ("/results/0/lengths", json!([]), "its lengths do not fit the board"),
        ("/results/0/rows/0", json!(99), "its rows do not add up"),
        ("/results/1/ladder/count", json!(99), "a count exceeds its total"),
        ("/results/0/swap/opening", json!([7, 7]), "an opening is off the board"),
        ("/results/0/typical/moves", json!([[1, 1]]), "not a finished game"),
        ("/results", json!([]), "has no result"),
        ("/curve/0/effort", json!(100), "search at 100 on 3, 3: it is not on the study's curves"),
        ("/curve/0/player", json!("mcts"), "mcts at 64 on 3, 3: it is there twice"),
        ("/curve/1/black", json!(99), "its lengths do not add up"),
        ("/proofs/0/move", json!(8), "the proof for 3, 3: it names an impossible move"),
        ("/testers/boards/0/openings", json!([]), "the play-test of 3, 3: its openings"),
        ("/toy/sizes/pitch", json!(5), "the toy: balls of 20 mm would overlap on pegs"),
        ("/fitted_rates/0", json!(1.5), "a fitted rate"),
        ("/talk/0/content/game/first", json!(8), "slide 1 of the talk: its game has no move 8"),
        (
            "/talk/0/content/game/source/own/moves",
            json!([[1, 1], [1, 1], [1, 1], [1, 1]]),
            "is full",
        ),
    ];
    for (place, value, expected) in faults {
        let error = edited(&saved, place, value).unwrap_err().to_string();
        assert!(error.contains(expected), "{place}: {error}");
    }
}

/// The places of the numbers that are read back, of each array only the first two.
fn numbers(value: &Value, place: String) -> Vec<String> {
    let inside = |key: &dyn std::fmt::Display, value| numbers(value, format!("{place}/{key}"));
    match value {
        Value::Number(number) if number.is_u64() => vec![place],
        Value::Array(items) => (0..2).zip(items).flat_map(|(at, item)| inside(&at, item)).collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| inside(key, field)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn an_extreme_number_anywhere_is_refused_or_harmless() {
    let saved = saved();
    for place in numbers(&saved, String::new()) {
        for extreme in [0, u32::MAX.into(), u64::MAX] {
            let Ok(study) = edited(&saved, &place, json!(extreme)) else { continue };
            // JSON writes a figure that is not a number as null.
            let again = study.to_json();
            let has_scores = study.ranking().all().iter().all(|it| it.score.is_finite());
            assert!(!again.contains("\"low\":null") && has_scores, "{place}");
        }
    }
}

#[test]
fn a_study_of_version_3_keeps_the_ball_and_the_pitch_of_its_brief() {
    let study = Study::from_json(include_str!("study-version-3.json")).unwrap();
    let board = study.boards().into_iter().next().unwrap();
    let sizes = study.toy.sizes;
    assert_eq!([sizes.ball, sizes.pitch].map(|it| it.as_mm()), [40.0, 50.0]);
    assert_eq!(study.ranking().standing(board).unwrap().size.base_mm, 180.0);
}

#[test]
fn a_study_of_version_4_keeps_its_toy_its_names_and_its_pictures() {
    let study = Study::from_json(include_bytes!("study-version-4.json")).unwrap();
    let board = study.boards().into_iter().next().unwrap();
    assert_eq!((study.title.as_str(), study.candidates.name(board)), ("Spring range", "Harbour"));
    assert_eq!(study.toy.materials.sides().say("Black wins"), "Red wins");
    let logo = study.talk_style.logo.clone().unwrap();
    assert_eq!((study.talk_style.theme, logo.size()), (pegline_lab::Theme::Light, [4, 2]));
    assert_eq!(study.talk[0].content, pegline_lab::Content::Picture(logo));
    assert!(study.talk[1].product_look);
}
