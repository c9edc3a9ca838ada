use pegline_rules::pegs::Params;

use super::*;
use crate::viewer::files::Source;
use crate::viewer::games::pegs::Ruling;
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
    let figure_2 = &rig.library.entries()[1];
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
    assert!(rig.library.entries()[0].is_unsaved());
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
    assert_eq!((rig.listed().len(), rig.step(), rig.params().to_string()), (0, 0, "5, 4".into()));
}
