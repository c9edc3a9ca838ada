use pegline_rules::pegs::Params;

use super::details::DetailsForm;
use super::mend::MendForm;
use super::*;
use crate::viewer::files::{Filing, Source};
use crate::viewer::games::pegs::Ruling;
use crate::viewer::history::Undoing;
use crate::viewer::stage::Resize;
use crate::viewer::testing::Rig;

#[test]
fn the_table_sorts_filters_and_goes_to_the_moment() {
    let mut rig = Rig::opening(Source::Figures);
    let order = |rig: &Rig| rig.listed().into_iter().map(|(_, moves)| moves).collect::<Vec<_>>();
    rig.apply(Browsing::SortBy(Column::WinningMove));
    assert_eq!(order(&rig), [7, 15, 3]);
    rig.apply(Browsing::SortBy(Column::WinningMove));
    assert_eq!(order(&rig), [15, 7, 3]);

    for (filter, expected) in [
        (Filter { board: Params::new(3, 3).ok(), ..Filter::default() }, vec![7, 3]),
        (Filter { ruling: Some(Ruling::Abandoned), ..Filter::default() }, vec![3]),
        (Filter { row: Some(pegline_rules::pegs::RowKind::Axis), ..Filter::default() }, vec![7]),
        (Filter { winning_move: 7..=20, ..Filter::default() }, vec![15]),
        (Filter { least_moves_after: 1, ..Filter::default() }, vec![7]),
        (Filter { loser_made_row: true, ..Filter::default() }, vec![7]),
    ] {
        rig.apply(Browsing::Filter(filter.clone()));
        assert_eq!(order(&rig), expected, "{filter:?}");
    }
    let figure_2 = rig.library.entries().nth(1).unwrap();
    assert_eq!(
        [Column::Game, Column::Row, Column::LoserRow].map(|column| column.moment(figure_2)),
        [None, Some(6), Some(7)]
    );
}

#[test]
fn an_unsaved_game_outlasts_a_change_of_board() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1)]);
    rig.apply(Resize([1, 0]));
    rig.apply(Browsing::CloseLogs);
    assert!(rig.library.entries().next().unwrap().is_unsaved());
}

#[test]
fn a_game_is_discarded_only_after_asking_and_leaves_its_board_empty() {
    let mut rig = Rig::on_board(5, 4);
    rig.drop_on(&[(1, 1)]);
    let id = rig.entry().unwrap().id;
    rig.apply(Browsing::AskToDiscard(id));
    assert_eq!(rig.listed().len(), 1);
    let yes = rig.yes();
    rig.apply(yes);
    assert_eq!((rig.listed().len(), rig.step(), rig.params().name()), (0, 0, "5x5x5,4".into()));
}

const WEEK: &str = "black,white,date,room,board,moves,note\n\
    Ann,Bo,2026-03-06,10,\"3,3\",a1 b2 a1 b2 a1 c3,tired\n\
    bo,Cy,2026-03-05,9,\"3,3\",a1 a2 b2 a3 c3,\n\
    Cy,Ann,,9,\"4,4\",a1 b2,\n\
    Ann,Ann,2026-03-07,,\"3,3\",a1 b2 a9 b2 a1,\n";

fn numbers(rig: &Rig) -> Vec<usize> {
    rig.library.listed().map(|entry| entry.number).collect()
}

#[test]
fn the_logs_own_columns_sort_filter_and_are_searched() {
    let mut rig = Rig::opening(Source::pasted(WEEK));
    let room = Column::Tag("room".into());
    for (column, expected) in [(room.clone(), [2, 3, 1, 4]), (Column::Date, [2, 1, 4, 3])] {
        rig.apply(Browsing::SortBy(column));
        assert_eq!(numbers(&rig), expected);
    }
    rig.apply(Browsing::SortBy(Column::Game));
    for (filter, expected) in [
        (Filter { words: "TIRED bo".into(), ..Filter::default() }, vec![1]),
        (Filter { tester: Some("Bo".into()), ..Filter::default() }, vec![1, 2]),
        (Filter { cells: vec![(room, "9".into())], ..Filter::default() }, vec![2, 3]),
    ] {
        rig.apply(Browsing::Filter(filter));
        assert_eq!(numbers(&rig), expected);
    }
}

#[test]
fn every_figure_of_the_summary_leads_to_that_many_games() {
    let mut rig = Rig::opening(Source::pasted(WEEK));
    let summary = &rig.library.table().summary;
    let counts =
        |group: &super::summary::Group| Vec::from_iter(group.figures().iter().map(|it| it.count));
    assert_eq!(counts(&summary.boards[0]), [3, 2, 0, 0, 0, 0, 1, 1, 1, 0, 0]);
    assert_eq!(counts(&summary.testers[1]), [2, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0]);
    let groups = summary.boards.iter().chain(&summary.testers);
    for figure in Vec::from_iter(groups.flat_map(|group| group.figures())) {
        rig.apply(Browsing::List(figure.filter.clone()));
        assert_eq!(numbers(&rig).len(), figure.count, "{:?}", figure.filter);
    }
}

#[test]
fn renaming_mending_and_removing_are_undone_in_turn() {
    let mut rig = Rig::opening(Source::pasted(WEEK));
    let texts = |rig: &Rig| Vec::from_iter(rig.library.listed().map(|entry| entry.content.text()));
    let before = texts(&rig);
    rig.apply(Editing::AskForDetails);
    rig.desk.form::<DetailsForm>().unwrap().fields[0] = "Final".into();
    let answer = rig.desk.form::<DetailsForm>().unwrap().answer();
    rig.apply(answer);
    assert_eq!(rig.stage().title(), "Final");

    (0..3).for_each(|_| rig.apply(Browsing::Next));
    rig.apply(Editing::AskToMend);
    rig.desk.form::<MendForm>().unwrap().peg = rig.params().peg(0, 0);
    let answer = rig.desk.form::<MendForm>().unwrap().answer();
    rig.apply(answer);
    assert_eq!(rig.entry().unwrap().verdict(), "Black wins on move 5");

    rig.apply(Editing::Remove);
    assert_eq!((numbers(&rig), rig.entry().unwrap().number), (vec![1, 2, 3], 3));
    rig.apply(Editing::RemoveListed);
    assert_eq!((numbers(&rig), rig.step()), (vec![], 0));
    (0..4).for_each(|_| rig.apply(Undoing::Undo));
    assert_eq!(texts(&rig), before);
}

#[test]
fn the_summary_keeps_to_one_log_and_marks_its_misses_on_the_empty_board() {
    let mut rig = Rig::opening(Source::pasted(WEEK));
    rig.run(Filing::Open(vec![Source::Figures]));
    let games = |rig: &Rig| -> usize {
        rig.library.table().summary.boards.iter().map(|it| it.figures()[0].count).sum()
    };
    assert_eq!(games(&rig), 7);
    rig.apply(Browsing::Filter(Filter {
        log: Some(Provenance::Text(PASTED)),
        ..Filter::default()
    }));
    rig.run(SUMMARY);
    assert_eq!((games(&rig), numbers(&rig).len()), (4, 4));
    let overlooked = &rig.library.closeup().unwrap().overlooked;
    assert_eq!(overlooked[..], [(rig.library.row(0).id, 5)]);

    assert!(rig.stage().marks().misses.is_empty());
    rig.apply(Browsing::Misses(Params::new(3, 3).unwrap()));
    let misses = rig.stage().marks().misses.iter().map(|it| (it.spot.x, it.spot.z, it.times));
    assert_eq!(Vec::from_iter(misses), [(0, Some(2), 1), (2, Some(0), 1)]);
    assert_eq!(rig.headline(), "Where rows get missed");
}

#[test]
fn a_resigned_game_is_won_and_an_agreed_one_is_not_abandoned() {
    let log = "board;moves;ended\n3,3;b2;White resigned\n3,3;a1;agreed\n3,3;c1;\n";
    let mut rig = Rig::opening(Source::pasted(log));
    let verdicts = Vec::from_iter(rig.library.entries().map(Entry::verdict));
    assert_eq!(verdicts, ["Black wins: White resigned", "Draw, agreed", "Draw, abandoned"]);
    let figures = rig.library.table().summary.boards[0].figures();
    assert_eq!(Vec::from_iter(figures[..6].iter().map(|it| it.count)), [3, 1, 0, 0, 1, 1]);
    let resigned = rig.library.row(0).id;
    rig.apply(Browsing::Select(resigned, Some(1)));
    rig.settle();
    assert_eq!(rig.headline(), "Black wins: White resigned");
}
