use std::sync::LazyLock;

use pegline_engine::Level;
use pegline_lab::{
    Audience, Chart, ChartKind, Config, Content, Criterion, Focus, Measure, Players, Stretch,
    Study, TalkSlide,
};
use pegline_report::Words;
use pegline_rules::pegs::{Colour, Game, Params};
use serde_json::{Value, json};

use crate::{played, played_on, testers};

const AWKWARD: &str = "</script><b> =1+1 \"it's\"\nsecond line";

static PLAYED: LazyLock<Study> =
    LazyLock::new(|| played(&["3,3", "4,3", "4,4"], &[Level::Novice], 8));

fn board(n: usize, m: usize) -> Params {
    Params::clamped(n, m)
}

fn words(study: &Study) -> Vec<Words> {
    let ranking = study.ranking();
    study.talk.iter().map(|slide| Words::of(slide, study, &ranking)).collect()
}

fn drafted() -> Study {
    let mut study = PLAYED.clone();
    study.testers = testers("log.txt", &played_on());
    study.talk = study.draft_talk();
    study
}

#[test]
fn a_draft_goes_from_the_question_to_the_doubts_and_plays_the_broken_boards_out() {
    let study = drafted();
    let headings: Vec<_> = words(&study).into_iter().map(|words| words.heading).collect();
    assert_eq!(
        headings,
        [
            "Which board makes the best game?",
            "What makes a good game for all players?",
            "With best play",
            "4 × 4 × 4 (3 in a row) is broken",
            "3 × 3 × 3 (3 in a row) is broken",
            "The brief",
            "The shortlist",
            "Black's score as players improve",
            "What the testers did on 3 × 3 × 3 (3 in a row)",
            "The ranking, for all players",
            "For all players: 4 × 4 × 4 (4 in a row)",
            "What could change this choice",
        ]
    );
    let games = study.talk[3].games(&study, &study.ranking());
    assert_eq!((games[0].params(), games[0].winner()), (board(4, 3), Some(Colour::Black)));
    assert!(words(&study)[8].caption.contains("played on past 1 of 1 win"));
}

#[test]
fn slides_follow_the_study_and_typed_words_stay() {
    let mut study = drafted();
    study.talk[10].caption = Some(AWKWARD.to_owned());
    study.talk[10].notes = Some(String::new());
    study.title = "Spring range".to_owned();
    Criterion::ALL[..4].iter().for_each(|&criterion| *study.weights.of_mut(criterion) = 0);
    (study.weights.wanted_length, study.weights.audience) = (5, Audience::Family);

    let now = words(&study);
    assert_eq!(now[0].heading, "Spring range");
    assert_eq!(now[1].caption, "The right length: up to 5 moves.");
    assert_eq!(now[10].heading, "For families: 4 × 4 × 4 (3 in a row)");
    assert_eq!((now[10].caption.as_str(), now[10].notes.as_str()), (AWKWARD, ""));
    assert_eq!(study.talk[6].games(&study, &study.ranking())[0].params(), board(4, 3));
}

#[test]
fn drafting_again_loses_nothing_and_doubles_nothing() {
    let mut study = drafted();
    let own = TalkSlide::new(Content::Game(Stretch::position(played_on(), 3).into()));
    let talk = &mut study.talk;
    talk[0].heading = Some("Mine".to_owned());
    let Content::Game(broken) = &mut talk[3].content else { panic!("{:?}", talk[3]) };
    broken.camera = Some([90.0, 10.0, 1.0, 0.0, 0.0]);
    talk.insert(9, own);
    assert_eq!(study.draft_talk(), study.talk);
}

#[test]
fn a_draft_follows_the_shortlist_and_says_what_the_choice_gives_up() {
    let mut study = drafted();
    study.candidates.rename(board(4, 4), "Classic");
    study.candidates.choose(Some(board(3, 3)));
    let now = words(&study);
    let shown = study.talk[6].games(&study, &study.ranking());
    assert_eq!(Vec::from_iter(shown.iter().map(Game::params)), [board(3, 3), board(4, 4)]);
    assert_eq!(now[10].heading, "For all players: 3 × 3 × 3 (3 in a row)");
    assert_eq!(now[11].heading, "What this choice gives up");
    assert!(now[11].caption.starts_with("“Classic” 4 × 4 × 4 (4 in a row) is the best that fits"));
}

#[test]
fn a_talk_outlives_the_figures_that_it_was_made_from() {
    let mut study = Study::new(Config::default());
    assert_eq!(study.draft_talk().len(), 3);
    study.talk = drafted().talk;
    let now = words(&study);
    assert_eq!(now[3].caption, "No forced win is proven on this board.");
    assert_eq!(now[10].heading, "No board can be recommended");
    assert_eq!(study.talk[3].games(&study, &study.ranking()), [Game::new(board(4, 3))]);
}

fn with_every_field() -> Study {
    let mut stretch = Stretch::position(played_on(), 4);
    (stretch.last, stretch.variation_after) = (Some(6), Some(2));
    stretch.camera = Some([-30.5, 80.0, 1.5, 0.1, -0.2]);
    (stretch.aids.focus, stretch.aids.top_layer, stretch.aids.heat) = (Focus::Off, Some(2), true);
    stretch.marks = Some(json!({"advice": [[1, 2, 3]]}));
    let mut slide = TalkSlide::new(Content::Game(stretch.into()));
    [slide.heading, slide.caption, slide.notes] = [(); 3].map(|()| Some(AWKWARD.to_owned()));
    let kind = ChartKind::Matrix(Measure::Draws, Players::Level(Level::Novice));
    let chart = TalkSlide::new(Content::Chart(Chart { kind, boards: vec![board(3, 3)] }));

    let mut study = drafted();
    study.title = AWKWARD.to_owned();
    study.talk.splice(..0, [slide, chart]);
    study
}

#[test]
fn the_title_and_the_talk_are_saved() {
    let study = with_every_field();
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
}

#[test]
fn a_damaged_slide_is_named() {
    let saved: Value = serde_json::from_str(&with_every_field().to_json()).unwrap();
    for (place, value, expected) in [
        ("/talk/0/content/game/last", json!(8), "slide 1 of the talk: its game has no move 8"),
        ("/talk/0/content/game/camera/2", json!(1e300), "number out of range"),
        ("/talk/1/content/chart/kind/matrix/0", json!("joy"), "\"joy\" is not a measure"),
        ("/talk/1/content", json!("film"), "unknown variant `film`"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let error = Study::from_json(damaged.to_string()).unwrap_err().to_string();
        assert!(error.contains(expected), "{place}: {error}");
    }
}
