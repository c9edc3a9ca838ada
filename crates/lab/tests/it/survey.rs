use std::num::NonZero;
use std::sync::LazyLock;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Audience, Band, Brief, Config, Measure, Scope, Sketcher, Study};
use pegline_people::Sight;
use pegline_rules::pegs::{Params, Rules};
use serde_json::{Value, json};

use crate::{config, finish, play};

static SURVEYED: LazyLock<Study> = LazyLock::new(|| play(tiny(), 2));

fn tiny() -> Config {
    let mut config = config(&[], &[Level::People], 2);
    config.survey = Some(Scope { longest_side: 3, games: NonZero::new(4).unwrap() });
    config
}

fn stage(study: &Study, board: Params) -> Option<Band> {
    study.survey().boards().find(|it| it.0 == board).map(|it| it.1)
}

#[test]
fn people_play_every_shape_and_experts_only_the_leaders() {
    let mut study = SURVEYED.clone();
    assert!(!study.is_partial() && Params::whole_shapes(3).all(|it| stage(&study, it).is_some()));
    for band in Band::ALL {
        assert!(study.survey().boards().any(|it| it.1 == band), "{band}");
    }
    let boards = || study.survey().boards().map(|it| it.0);
    assert!(boards().any(|it| it.rules() != Rules::NONE) && boards().any(|it| it != it.whole()));
    for rules in [Brief::default().rules, Brief::unlimited().rules] {
        study.brief.rules = rules;
        for &audience in Audience::ALL {
            study.weights.audience = audience;
            assert_eq!(study.ranking().best().unwrap().tried_by, Band::Experts, "{audience}");
        }
    }
}

#[test]
fn a_survey_that_is_stopped_and_saved_ends_as_if_played_at_once() {
    let cancel = Cancel::new();
    let stopped = Study::new(tiny()).play(NonZero::<usize>::MIN, &cancel, |_, _| cancel.cancel());
    let stopped = Study::from_json(stopped.unwrap().to_json()).unwrap();
    assert!(stopped.is_partial() && stopped.survey() != SURVEYED.survey());
    assert_eq!(finish(stopped, 3), *SURVEYED);
}

#[test]
fn a_named_board_climbs_to_the_experts_on_fresh_games_and_is_always_listed() {
    let (board, mut study) = ("3x3x1,3+misere".parse().unwrap(), SURVEYED.clone());
    let unplayed = study.survey().boards().find(|it| it.1 == Band::Beginners).unwrap().0;
    let people = |study: &Study| Measure::Length.among_people(study, unplayed, Sight::Middling);
    let mut more = tiny();
    more.named = [board, unplayed].into();
    study.extend(&more).unwrap();
    study.brief.max_balls = Some(1);
    let study = finish(study, 2);
    assert_eq!([board, unplayed].map(|it| stage(&study, it)), [Some(Band::Experts); 2]);
    assert_ne!(people(&study), people(&SURVEYED));
    let listed = Vec::from_iter(study.ranking().standings().iter().map(|it| it.board));
    assert!(listed.len() == 2 && listed.contains(&board));
}

#[test]
fn other_people_play_every_board_again_and_the_stronger_games_stay() {
    let (mut study, mut people) = (SURVEYED.clone(), tiny().people);
    people.seconds_a_move = Some(12.0);
    study.replace_people(people).unwrap();
    assert!(study.is_partial() && study.ranking().all().is_empty());
    let study = finish(Study::from_json(study.to_json()).unwrap(), 2);
    assert_eq!(study.survey(), SURVEYED.survey(), "only their pace is another");
}

#[test]
fn a_flaw_halves_a_score_unless_flaws_are_fine() {
    let (mut study, apart) = (SURVEYED.clone(), "3x2x3,3".parse().unwrap());
    let minded = study.ranking().standing(apart).unwrap().clone();
    study.weights.minds_flaws = false;
    assert_eq!(minded.flaws.separate_games, 2);
    assert_eq!(study.ranking().standing(apart).unwrap().score, 2.0 * minded.score);
}

#[test]
fn a_sketch_sharpens_towards_what_a_survey_finds() {
    let board = "3x3x2-a1,3".parse().unwrap();
    let sketches = Vec::from_iter(Sketcher::new(&SURVEYED, board).sketches(&Cancel::new()));
    let [first, .., last] = &sketches[..] else { panic!("{sketches:?}") };
    assert_eq!([first.tried_by, last.tried_by], [Band::Beginners, Band::Practised]);
    assert!(last.margin < first.margin && last.size.balls == 16);
    assert!(last.wins[0] > 2.0 * last.wins[1], "{last:?}");
}

#[test]
fn damage_to_a_survey_is_named() {
    let saved: Value = serde_json::from_str(&SURVEYED.to_json()).unwrap();
    for (place, value, expected) in [
        ("people/0/moves/0", json!(1_000_000), "the survey of 3, 3: its lengths do not fit"),
        ("people/0/enough", json!(28), "its lengths do not fit"),
        ("typical", json!("aZ"), "its example is not a finished game"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(&format!("/survey/boards/3x3x3,3/{place}")).unwrap() = value;
        let error = Study::from_json(damaged.to_string()).unwrap_err().to_string();
        assert!(error.contains(expected), "{place}: {error}");
    }
}
