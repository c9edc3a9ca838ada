use std::collections::HashSet;
use std::num::NonZero;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Measure, Slide, Study, Testers, TestersCount, run};
use pegline_report::report;
use pegline_rules::pegs::{Game, Params};

use crate::{ids, played_on};

fn study() -> Study {
    let mut config = Config::default();
    (config.seed, config.games, config.solver_nodes) = (77, NonZero::new(10).unwrap(), 100_000);
    config.boards = [Params::clamped(3, 3), Params::default()].into();
    config.levels = [Level::Random, Level::Novice].into();
    run(config, NonZero::<usize>::MIN, &Cancel::new(), |_, _| {}).unwrap()
}

fn testers(file: &str, game: &Game) -> Testers {
    let mut count = TestersCount::new(vec![file.to_owned()]);
    count.add(Some(game));
    count.finish()
}

fn assert_in_order(page: &str, parts: &[&str]) {
    parts.iter().fold(page, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or early")).1
    });
}

#[test]
fn the_answer_comes_first_and_the_method_last() {
    let page = report(&study());
    assert_in_order(
        &page,
        &[
            "<h2>The answer",
            "The chief doubt",
            "<h2>Shortlist",
            "heuristic",
            "<h2>The n × m matrix",
            "Black wins by force on move 9",
            "No forced win within",
            "A typical game",
            "mcts at 1,024: ",
            "Two opinions",
            "No centre peg",
            "A typical game",
            "pegline lab --seed 77 --games 10 --board 3,3 --board 4,4 --level random --level novice",
        ],
    );
    assert!(Measure::all().all(|measure| page.contains(measure.definition())));
    assert!(!page.contains("Partial study") && !page.contains("<h2>Presentation"));
}

#[test]
fn the_page_stands_alone_and_every_link_has_one_target() {
    let mut study = study();
    study.slides = vec![Slide::Board(Params::default()); 2];
    let page = report(&study);
    assert!(["<script", "<link", "src=", "@import"].iter().all(|outside| !page.contains(outside)));

    let targets: HashSet<_> = ids(&page).into_iter().collect();
    assert_eq!(targets.len(), ids(&page).len());
    for opening in ["href=\"", "url("] {
        for link in page.split(opening).skip(1) {
            let target = link.strip_prefix('#').unwrap().split(['"', ')']).next().unwrap();
            assert!(targets.contains(target), "{target}");
        }
    }
}

#[test]
fn slides_end_on_the_comparison_and_users_words_stay_text() {
    let mut study = study();
    let caption = "<img src=x> & more".to_owned();
    study.slides = vec![
        Slide::Position { game: played_on(), move_shown: 5, caption },
        Slide::Board(Params::clamped(7, 7)),
    ];
    study.testers = testers("</code><b>.txt", &played_on());
    assert_in_order(
        &report(&study),
        &[
            "<h2>Presentation",
            "&lt;img src=x&gt; &amp; more",
            "White to move",
            "7 × 7 × 7, 7 in a row",
            "3. The comparison",
            "This is a small sample.",
            "&lt;/code&gt;&lt;b&gt;.txt",
        ],
    );
}

#[test]
fn a_study_with_no_finished_game_still_makes_a_page() {
    let mut study = Study::new(Config::default());
    study.testers = testers("log.txt", &Game::new(Params::default()));
    let page = report(&study);
    assert_in_order(&page, &["Partial study", "No board is ranked", "No games were finished"]);
    assert!(!page.contains("NaN"));
}
