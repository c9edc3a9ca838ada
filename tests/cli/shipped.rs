//! The study that comes with the program.

use std::num::NonZero;
use std::sync::LazyLock;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Audience, Band, Brief, Config, Contestant, Measure, Scope, Study};
use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Params, Preset};
use serde_json::Value;

use crate::pegline;

static JSON: LazyLock<String> =
    LazyLock::new(|| pegline(&["lab", "--shipped", "--format", "json"], "").output());
static SHIPPED: LazyLock<Study> = LazyLock::new(|| Study::from_json(&*JSON).unwrap());

#[test]
fn it_is_whole_and_has_the_cubes_and_the_presets() {
    let mut study = SHIPPED.clone();
    let boards = Params::all().chain(Preset::ALL.iter().map(|preset| preset.params));
    assert_eq!(study.config().boards, boards.collect());
    study.extend(SHIPPED.config()).unwrap();
    assert!(!study.is_partial());
    assert!(include_bytes!("../../assets/study.json").len() < 5_000_000);
    let ranking = study.ranking();
    assert!(Params::whole_shapes(Params::MAX_SIDE).all(|board| ranking.standing(board).is_some()));
}

#[test]
fn the_answer_to_a_usual_brief_has_200_games_of_experts() {
    let (mut study, saved) = (SHIPPED.clone(), serde_json::from_str::<Value>(&JSON).unwrap());
    let small = Brief {
        max_minutes: Some(6.0),
        max_balls: Some(60),
        max_base_mm: Some(200.0),
        ..Brief::default()
    };
    for brief in [Brief::default(), small] {
        for &audience in Audience::ALL {
            (study.brief, study.weights.audience) = (brief.clone(), audience);
            let best = study.ranking().best().unwrap().board;
            let experts = &saved["survey"]["boards"][best.name()]["experts"];
            let games = ["black", "white", "draws"].map(|it| experts[it].as_u64().unwrap());
            assert_eq!(games.iter().sum::<u64>(), 200, "{best}");
        }
    }
}

/// If this fails, the players have changed: raise the lab's method, and make the study again.
#[test]
fn its_survey_is_the_one_that_would_be_played_today() {
    let saved: Value = serde_json::from_str(&JSON).unwrap();
    let leaders = SHIPPED.survey().boards().filter(|&(_, stage)| stage == Band::Experts);
    let (board, _) = leaders.min_by_key(|(board, _)| board.cell_count().abs_diff(12)).unwrap();
    let mut config = SHIPPED.config().clone();
    config.survey = Some(Scope { longest_side: 0, ..Scope::WHOLE });
    (config.boards, config.named) = (Default::default(), [board].into());
    let cancel = Cancel::new();
    let has_it = |study: &Study| study.survey().boards().any(|it| it == (board, Band::Experts));
    let stop = |_, study: Study| {
        if has_it(&study) {
            cancel.cancel();
        }
    };
    let again = Study::new(config).play(NonZero::new(2).unwrap(), &cancel, stop).unwrap();
    let again: Value = serde_json::from_str(&again.to_json()).unwrap();
    assert_eq!(again["survey"]["boards"][board.name()], saved["survey"]["boards"][board.name()]);
}

#[test]
fn a_board_with_a_full_curve_has_200_distinct_games_of_the_engine() {
    let finalists = SHIPPED.config().boards.iter().filter_map(|&board| {
        let is_expert = |who: &Contestant| who.effort >= Band::Experts.least_effort();
        let experts = SHIPPED.curve(board).filter(|who| who.kind == Kind::Search).filter(is_expert);
        let distinct = experts.map(|who| {
            let games = SHIPPED.tally(board, who).unwrap().sample.outcomes.games();
            games as f64 * Measure::Distinct.of(&SHIPPED, board, who).unwrap().value
        });
        Some((board, distinct.reduce(|one, other| one + other)?))
    });
    let finalists = Vec::from_iter(finalists);
    assert!(finalists.len() >= 3 && finalists.iter().all(|it| it.1 >= 200.0), "{finalists:?}");
}

/// If this fails, the players have changed: raise the lab's method, and make the study again.
#[test]
fn its_first_games_are_those_that_would_be_played_today() {
    let shipped: Value = serde_json::from_str(&JSON).unwrap();
    let replay = |change: &dyn Fn(&mut Config)| {
        let mut config = SHIPPED.config().clone();
        (config.games, config.outcomes_only, config.survey) = (NonZero::<u32>::MIN, true, None);
        change(&mut config);
        let study = Study::new(config).play(NonZero::new(2).unwrap(), &Cancel::new(), |_, _| {});
        serde_json::from_str::<Value>(&study.unwrap().to_json()).unwrap()
    };
    let best = Params::default();
    let every_board = replay(&|config| config.effort = 256);
    let far_up = replay(&|config| (config.boards, config.effort) = ([best].into(), 1 << 14));
    for (study, list, keys) in [
        (&every_board, "results", ["board", "level", "level"]),
        (&every_board, "curve", ["board", "player", "effort"]),
        (&far_up, "curve", ["board", "player", "effort"]),
    ] {
        let rows = study[list].as_array().unwrap();
        assert!(rows.len() > 10);
        for row in rows {
            let name = keys.map(|key| &row[key]);
            let same = shipped[list]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| keys.map(|key| &it[key]) == name);
            assert!(
                same.unwrap()["lines"].as_array().unwrap().contains(&row["lines"][0]),
                "{name:?}"
            );
        }
    }
}

#[test]
fn no_level_has_black_behind_where_black_soon_wins_by_force_and_open_games_differ() {
    for &board in &SHIPPED.config().boards {
        let win = SHIPPED.proof(board).unwrap().forced_win();
        // Connect Four's win takes 41 moves, and short of perfect play its parity favours White.
        let is_soon_blacks = matches!(win, Some((Colour::Black, ..20)));
        for level in Level::ALL {
            let figure = |measure: Measure| measure.estimate(&SHIPPED, board, level).unwrap();
            assert!(
                !is_soon_blacks || figure(Measure::BlackScore).high > 0.5,
                "{level} on {board}"
            );
            assert!(win.is_some() || figure(Measure::Distinct).value >= 0.5, "{level} on {board}");
        }
    }
}

#[test]
fn the_manual_gives_its_command_and_its_answer() {
    let unwrapped =
        |text: &str| text.replace("\\\n", "").split_whitespace().collect::<Vec<_>>().join(" ");
    let [manual, readme] =
        [include_str!("../../docs/lab.md"), include_str!("../../README.md")].map(unwrapped);
    assert!(manual.contains(&pegline_report::command(&SHIPPED)));
    let answer = SHIPPED.ranking().answer().unwrap().clone();
    for page in [manual, readme] {
        assert!(page.contains(&format!("**{}**", answer.board)));
        assert!(page.contains(&format!(
            "first {} of the time",
            pegline_lab::percent(answer.certainty.choices)
        )));
    }
}
