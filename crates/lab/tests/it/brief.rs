use pegline_engine::Level;
use pegline_lab::{Breach, Brief, BriefError, Change, Size, Study};
use pegline_rules::pegs::{Params, Rule};

use crate::{SMALL, board, config};

fn named(name: &str) -> Params {
    name.parse().unwrap()
}

#[test]
fn a_limit_that_is_no_number_is_refused_by_name() {
    let brief = Brief { max_minutes: Some(f64::NAN), ..Brief::default() };
    assert_eq!(brief.check(), Err(BriefError("most minutes")));
}

#[test]
fn a_board_stays_ruled_out_when_it_is_turned_or_gets_a_house_rule() {
    let excluded = ["3x5x4-a2,4", "4,4+swap"].map(named).into();
    let (brief, size) =
        (Brief { excluded, ..Brief::unlimited() }, Size { minutes: 1.0, balls: 1, base_mm: 1.0 });
    let is_out = |name| brief.breaches(named(name), size).count() > 0;
    assert_eq!(["5x3x4-b1,4", "3x5x4-a2,4+misere", "4,4+swap"].map(is_out), [true; 3]);
    assert_eq!(["5x3x4,4", "3x5x4-a2,3", "4,4"].map(is_out), [false; 3]);
}

#[test]
fn a_named_board_is_ranked_whatever_the_brief_but_recommended_only_within_it() {
    let mut study = SMALL.clone();
    let ranked = |study: &Study| {
        let ranking = study.ranking();
        let standings =
            Vec::from_iter(ranking.standings().iter().map(|it| (it.board.m(), it.fits)));
        (ranking.answer().map(|it| it.board.m()), standings)
    };
    study.brief.max_balls = Some(30);
    assert_eq!(ranked(&study), (Some(3), vec![(3, true), (4, false)]));
    study.brief.max_balls = Some(2);
    assert_eq!(ranked(&study), (None, vec![(4, false), (3, false)]));
    study.candidates.choose(Some(board(4, 4)));
    assert_eq!(ranked(&study).0, Some(4));
}

#[test]
fn where_no_one_limit_can_let_a_board_in_the_fewest_are_named() {
    let mut study = SMALL.clone();
    (study.brief.max_balls, study.brief.max_base_mm) = (Some(2), Some(50.0));
    let ranking = study.ranking();
    let balls = ranking.standing(board(3, 3)).unwrap().size.balls;
    let [turn] = &ranking.turns[..] else { panic!("{:?}", ranking.turns) };
    assert_eq!(turn.change, Change::Ease(vec![Breach::Balls(balls), Breach::Base(100.0)]));
}

#[test]
fn asking_for_a_board_allows_its_house_rules() {
    let mut config = config(&[], &[Level::People], 1);
    config.boards = [named("4,4+misere")].into();
    let mut study = Study::new(config.clone());
    config.boards = [named("4,4+swap")].into();
    study.extend(&config).unwrap();
    assert_eq!(study.brief.rules, [Rule::Swap, Rule::Misere].into());
}
