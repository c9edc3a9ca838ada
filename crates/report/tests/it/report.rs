use std::collections::HashSet;

use pegline_engine::Level;
use pegline_lab::{Config, Content, Measure, Stretch, Study, TalkSlide};
use pegline_report::{SpeakersNotes, Term, report};
use pegline_rules::pegs::{Game, Params};
use serde_json::{Value, json};

use crate::{ids, played, played_on, study, testers};

fn assert_in_order(page: &str, parts: &[&str]) {
    parts.iter().fold(page, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or early")).1
    });
}

#[test]
fn the_answer_comes_first_and_the_method_last() {
    let page = report(&study(), SpeakersNotes::Included);
    assert_in_order(
        &page,
        &[
            "The board to choose for all players",
            "The chief doubt",
            "<h2>The ranking",
            "heuristic",
            "<h2>The shortlist",
            "<h2>Every board at a glance",
            "Black wins <span>on move 9",
            "<h2>Board by board",
            "Black wins by force on move 9",
            "Two opinions",
            "A typical game",
            "mcts at 128: ",
            "No centre",
            "No forced win within",
            "A typical game",
            "<h2>The talk",
            "(3 in a row)</span> is broken",
            "pegline lab --seed 77 --games 10 --effort 128 --board 3,3 --board 4,4 --level random --level novice",
        ],
    );
    assert!(Measure::all().all(|measure| page.contains(measure.definition())));
    assert!(!page.contains("Partial study"));
}

#[test]
fn the_page_stands_alone_and_every_link_has_one_target() {
    let mut study = study();
    study.candidates.add(Params::default());
    let page = report(&study, SpeakersNotes::Included);
    assert!(["<link", "src=", "@import"].iter().all(|outside| !page.contains(outside)));

    let page = page.split("<script").next().unwrap();
    let targets: HashSet<_> = ids(page).into_iter().collect();
    assert_eq!(targets.len(), ids(page).len());
    for opening in ["href=\"", "url("] {
        for link in page.split(opening).skip(1) {
            let target = link.strip_prefix('#').unwrap().split(['"', ')']).next().unwrap();
            assert!(targets.contains(target), "{target}");
        }
    }
}

#[test]
fn users_words_stay_text() {
    let mut study = study();
    let caption = "<img src=x> & more".to_owned();
    study.candidates.rename(Params::default(), "<i>Mine</i>\"");
    let pinned = TalkSlide::new(Content::Game(Stretch::position(played_on(), 5).into()));
    study.talk.push(TalkSlide { caption: Some(caption), ..pinned });
    study.testers = testers("<code><b>.txt", &played_on());
    assert_in_order(
        &report(&study, SpeakersNotes::Included),
        &[
            "&lt;i&gt;Mine&lt;/i&gt;&quot;",
            "This is a small sample.",
            "<h2>The talk",
            "White to move",
            "&lt;img src=x&gt; &amp; more",
            "&lt;code&gt;&lt;b&gt;.txt",
        ],
    );
}

fn replays(page: &str) -> Vec<Value> {
    let attributes = page.split("data-replay=\"").skip(1).map(|it| it.split('"').next().unwrap());
    attributes.map(|json| serde_json::from_str(&json.replace("&quot;", "\"")).unwrap()).collect()
}

#[test]
fn the_script_is_told_where_balls_land_who_threatens_and_which_row_wins() {
    let mut stretch = Stretch::position(played_on(), 7);
    (stretch.first, stretch.aids.threats) = (2, true);
    let mut study = Study::new(Config::default());
    study.talk = vec![TalkSlide::new(Content::Game(stretch.into()))];
    let [replay] = &replays(&report(&study, SpeakersNotes::Included))[..] else {
        panic!("one game is on the page")
    };
    assert_eq!(
        json!([replay["first"], replay["end"], replay["rows"]]),
        json!([2, 6, {"6": [[1, 3, 5]]}])
    );
    assert_eq!(replay["balls"][1], json!([-1.0, 1.0, 0.312, 1]));
    assert_eq!(replay["threats"][3], json!([[1.0, 1.0, 0.312, 0]]));
    assert!(replay["verdict"].as_str().unwrap().starts_with("White wins on move 6. Straight row"));
}

#[test]
fn a_study_with_no_finished_game_still_makes_a_page() {
    let mut study = Study::new(Config::default());
    study.testers = testers("log.txt", &Game::new(Params::default()));
    let page = report(&study, SpeakersNotes::Included);
    assert_in_order(&page, &["Partial study", "No board is ranked", "No games were finished"]);
    assert!(!page.contains("NaN"));
}

#[test]
fn the_method_tells_only_of_games_that_were_played() {
    let claims =
        ["against a weaker one", "doubling effort", "The experts are", "see in depth", "survey"];
    let made = |study: &Study| {
        let page = report(study, SpeakersNotes::LeftOut);
        let method =
            page.split("<h2>Method").nth(1).unwrap().split("<dl").next().unwrap().to_owned();
        let ranking = page.split("<h3>The ranking<").nth(1).unwrap().split("<dl").next().unwrap();
        claims.map(|claim| method.contains(claim) || ranking.contains(claim))
    };
    assert_eq!(made(&played(&["3,3"], &[Level::Random], 4)), [false; 5]);
    assert_eq!(made(&study()), [true, true, false, false, false]);
    assert_eq!(made(crate::shipped()), [true; 5]);
}

#[test]
fn a_report_has_the_toys_colours_and_names_but_keeps_the_users_words() {
    let mut study = Study::new(Config::default());
    study.toy.materials = pegline_toy::Preset::ALL[2].materials;
    study.title = "Black & White Friday".into();
    let stretch = Stretch::whole(pegline_lab::GameSource::Own(Game::new(Params::default()).into()));
    study.talk = vec![TalkSlide::new(Content::Game(stretch.into()))];
    let page = report(&study, SpeakersNotes::Included);
    assert_eq!(replays(&page)[0]["verdict"], "Red to move.");
    assert_eq!(replays(&page)[0]["paints"]["pegs"][1], "#1f5fb8");
    let rest = page.replace("Black &amp; White Friday", "");
    assert!(rest.len() < page.len() && !rest.contains("Black") && !rest.contains("White"));

    study.talk[0].caption = Some("Black to move".into());
    let page = report(&study, SpeakersNotes::Included);
    assert_eq!(replays(&page)[0]["verdict"], "Red to move.");
    assert!(page.contains("<p>Black to move</p>"));
}
