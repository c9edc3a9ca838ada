use pegline_engine::Level;
use pegline_lab::{Audience, Chart, ChartKind, Measure, Study, TestersCount};
use pegline_records::pegs::{Options, Reader};
use pegline_report::{Answer, ChartLayout, beside, caveat, no_answer, remarks, sentence};
use pegline_rules::pegs::Params;

use crate::{played, shipped, study};

fn answer(study: &Study) -> Answer {
    Answer::of(study, &study.ranking()).unwrap()
}

#[test]
fn a_board_that_is_always_drawn_is_not_praised_for_being_fair() {
    let answer = answer(&played(&["3x1x1,3"], &[Level::People], 10));
    assert!(answer.reasons.is_empty(), "{:?}", answer.reasons);
    assert_eq!(answer.weaknesses, ["Draws end 100% of games."]);
}

#[test]
fn with_nothing_that_fits_it_says_which_limit_to_ease_and_by_how_much() {
    let mut study = study();
    study.brief.max_base_mm = Some(75.0);
    assert_eq!(
        no_answer(&study, &study.ranking()),
        [
            "No board fits the brief.",
            "Allow a base of 10 cm (2.5 cm more), and 3 × 3 × 3 (3 in a row) comes first."
        ]
    );
    study.candidates.choose(Some(Params::default()));
    let answer = answer(&study);
    assert_eq!(answer.confidence, "It does not meet the brief.");
    assert_eq!(
        answer.weaknesses[0],
        "It needs a base of 13 cm, 5.5 cm more than the brief allows."
    );
}

#[test]
fn a_sentence_names_a_proof_or_a_flaw_only_where_there_is_one() {
    let study = played(&["3,3", "4,4", "6x2x5,4", "4x2x1-a1,4"], &[Level::People], 10);
    let ranking = study.ranking();
    let told = |name: &str| sentence(&study, ranking.standing(name.parse().unwrap()).unwrap());
    assert!(told("3,3").ends_with("It is proven that the first player can force a win by move 9."));
    assert!(told("4,4").starts_with("The first player wins") && told("4,4").ends_with("minutes."));
    assert!(told("6x2x5,4").ends_with("It falls into 2 separate games, which no row joins."));
    assert!(told("4x2x1-a1,4").ends_with("3 of its pegs lie in no row."));
}

#[test]
fn the_answer_says_what_is_assumed_and_an_old_study_that_it_is_old() {
    let mut study = played(&["4,4"], &[Level::People], 4);
    study.weights.audience = Audience::Family;
    let basis = answer(&study).basis;
    assert!(
        basis.contains("adults on flat boards") && basis.contains("depth is assumed"),
        "{basis}"
    );
    let old = Study::from_json(include_str!("../../../lab/tests/it/study-version-2.json")).unwrap();
    assert!(caveat(&old, &old.ranking()).contains("earlier method"));
    assert!(answer(&old).doubt.contains("earlier method"));
}

#[test]
fn a_remark_gives_the_end_of_a_curve_as_its_chart_shows_it() {
    let (study, ranking) = (shipped(), shipped().ranking());
    for &board in &study.config().boards {
        let chart = Chart { kind: ChartKind::Curve(Measure::BlackScore), boards: vec![board] };
        let Some(ChartLayout::Curve(curve)) = ChartLayout::new(study, &ranking, &chart) else {
            panic!()
        };
        let remarks = remarks(study, board);
        let told = &remarks.iter().find(|it| it.topic == "With more effort").unwrap().text;
        let ends = told.split("ends on ").skip(1).map(|rest| rest.split(' ').next().unwrap());
        let shown =
            curve.lines.iter().map(|line| pegline_lab::percent(line.last().unwrap().up.value));
        assert!(ends.eq(shown), "{told}");
    }
}

#[test]
fn a_copier_who_holds_the_game_is_said_to_break_it() {
    let study = played(&["4x1x4,4"], &[Level::Strong], 30);
    let remarks = remarks(&study, "4x1x4,4".parse().unwrap());
    assert!(remarks.iter().any(|remark| remark.text.contains("break the game")));
}

#[test]
fn fun_time_ages_and_endings_stand_beside_the_simulation() {
    let study = played(&["3,3"], &[Level::People], 10);
    let log = "board;moves;fun;seconds;age;ended;result\n\
        3,3;a1 a2 b1 b2 c1;80;100;9;row;black\n\
        3,3;a1 b2;40;40;41;resigned;white\n\
        3,3;a1 b2 c3;;60;;agreed;draw\n";
    let mut count = TestersCount::new(Vec::new());
    Reader::new(log.as_bytes(), Options::default()).for_each(|it| drop(count.add(&it.unwrap())));
    let lines = beside(&study, &count.finish().boards()[0]);
    let line = |topic| lines.iter().find(|line| line.topic == topic).unwrap();
    assert!(line("Fun").testers.ends_with("(2 games: too few to tell)"));
    assert!(line("Fun").simulated.is_some() && line("Minutes").simulated.is_some());
    assert_eq!(line("Ended early").testers, "1 resigned, 1 agreed drawn");
    assert_eq!(line("Ages").testers, "9–41");
}

/// Half of each board's games are rated 25 below its mean, and half 25 above.
fn rated(games: usize, means: [u32; 3]) -> pegline_lab::Testers {
    let rows = ["3,3", "4,3", "4,4"].into_iter().zip(means).flat_map(|(board, mean)| {
        (0..games).map(move |game| {
            format!("Game {game};{board};a1;{}\n", mean - 25 + 50 * (game as u32 % 2))
        })
    });
    let log = format!("title;board;moves;fun\n{}", String::from_iter(rows));
    let mut count = TestersCount::new(Vec::new()).outcomes_only();
    Reader::new(log.as_bytes(), Options::default()).for_each(|it| drop(count.add(&it.unwrap())));
    count.finish()
}

#[test]
fn the_games_that_would_tell_the_leaders_apart_follow_from_the_gap_and_the_spread() {
    use pegline_lab::Needed;
    let study = pegline_lab::Study::new(Default::default());
    // With 20 games the variance is 625 × 20 / 19, and 3.64² × 2 × 658 / 15² is 78 games on each.
    for (games, means, needed, words) in [
        (4, [30, 70, 55], Needed::ToBegin(12), "at least 12 more rated games"),
        (
            20,
            [30, 70, 55],
            Needed::About(116),
            "About 120 more rated games on the two would probably show a gap of 15",
        ),
        (20, [30, 70, 69], Needed::About(310), "a gap of 10 points"),
        (200, [30, 70, 69], Needed::NoMore, "on other grounds"),
        (20, [30, 70, 40], Needed::Settled, "by 30 points in 100. That is more than chance"),
    ] {
        let testers = rated(games, means);
        let boards = Vec::from_iter(testers.boards().iter().map(|it| it.sample.board));
        let found = testers.separation(&boards).unwrap();
        assert_eq!((found.needed, found.boards), (needed, [boards[1], boards[2]]));
        assert!(pegline_report::separation(&study, found).contains(words), "{words}");
        assert_eq!(testers.separation(&boards[..1]), None);
    }
}

#[test]
fn only_the_fun_counts_against_the_computer_and_an_announced_row_was_not_seen() {
    let log = "board;moves;fun;seconds;computer;ended\n3,3;a1 a2 b1 b2 c1;80;100;White;claimed\n3,3;a1 a2 b1 b2 c1;60;50;laptop;announced\n";
    let mut count = TestersCount::new(Vec::new());
    Reader::new(log.as_bytes(), Options::default()).for_each(|it| drop(count.add(&it.unwrap())));
    let testers = count.finish();
    let test = &testers.boards()[0];
    assert_eq!(test.missed_end.of, 0);
    assert_eq!(
        [test.sample.outcomes.games(), test.occasions.timed(), test.occasions.rated()],
        [1, 1, 2]
    );
}
