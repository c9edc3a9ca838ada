use pegline_engine::Level;
use pegline_rules::blizzard::Size;
use pegline_rules::pegs::Colour;

use super::*;

#[test]
fn two_people_play_to_a_win_and_no_further() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)]);
    assert_eq!(rig.headline(), "Black wins on move 5");
    assert_eq!(rig.listed(), named(&[("Your game 1", 5)]));
}

#[test]
fn a_full_peg_takes_no_ball() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1); 4]);
    assert_eq!((rig.step(), rig.preview()), (3, None));
}

#[test]
fn undo_and_redo_reach_both_ends_and_a_new_move_clears_redo() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1), (2, 2)]);
    let played = rig.stage.position();
    (0..3).for_each(|_| rig.apply(Playing::Undo));
    assert_eq!((rig.step(), rig.listed().len()), (0, 0));
    (0..3).for_each(|_| rig.apply(Playing::Redo));
    assert_eq!(rig.stage.position(), played);
    rig.apply(Playing::Undo);
    rig.drop_on(&[(3, 3)]);
    assert!(!rig.can_redo());
}

#[test]
fn playing_from_the_middle_of_any_game_leaves_it_as_it_is() {
    let mut rig = Rig::on_figure(3, 4);
    rig.drop_on(&[(1, 4), (2, 4)]);
    rig.apply(Transport::Seek(2));
    rig.drop_on(&[(4, 1)]);
    assert_eq!(
        rig.listed()[2..],
        named(&[("Figure 3", 15), ("Your game 1", 6), ("Your game 2", 3)])
    );
}

#[test]
fn a_logged_game_cannot_be_undone() {
    let mut rig = Rig::on_figure(3, 15);
    rig.apply(Playing::Undo);
    assert_eq!((rig.step(), rig.listed().len()), (15, 3));
}

#[test]
fn an_unsaved_game_outlasts_a_change_of_board() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1)]);
    rig.apply(Action::Resize([1, 0]));
    rig.apply(Browsing::CloseLogs);
    assert!(rig.library.entries()[0].is_unsaved());
}

#[test]
fn the_keyboard_drops_balls_and_stays_on_the_board() {
    let mut rig = Rig::on_board(3, 3);
    [[1, 0], [1, 0], [1, 0], [0, -1]]
        .into_iter()
        .for_each(|change| rig.apply(Action::MovePointer(change)));
    rig.apply(Action::Activate);
    assert_eq!(rig.stage.commentary(), "Black drops a ball to (3, 1, 1).");
}

#[test]
fn the_computer_replies_and_one_undo_takes_back_both_moves() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Playing::Seat(Colour::White, Seat::Level(Level::Novice)));
    for peg in [(1, 1), (4, 4)] {
        rig.drop_on(&[peg]);
        assert!(rig.is_thinking() && rig.preview().is_none());
        rig.work_until(|model| !model.is_thinking());
    }
    assert_eq!(rig.step(), 4);
    rig.apply(Playing::Undo);
    assert_eq!((rig.step(), rig.is_thinking()), (2, false));
}

#[test]
fn spells_are_cast_hinted_undone_and_limited() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Action::Deal(Size::clamped(7), 3));
    rig.apply(Playing::Hint);
    let board = rig.resting_marbles().unwrap();
    assert_eq!(rig.advised_spell(), Some(board.best_spell()));

    [[0, 1], [0, 1]].into_iter().for_each(|change| rig.apply(Action::MovePointer(change)));
    let aimed = rig.aimed_spell().unwrap();
    assert_eq!((aimed.direction().number(), aimed.reach()), (1, 2));
    rig.apply(Action::Activate);
    rig.settle();
    assert_eq!(
        (rig.headline(), rig.advised_spell()),
        (format!("Score {}", board.preview(aimed).points()), None)
    );
    rig.apply(Playing::Undo);
    assert_eq!(rig.resting_marbles(), Some(board));

    for _ in 0..101 {
        rig.apply(Action::Activate);
        rig.settle();
    }
    assert_eq!((rig.listed()[0].1, rig.notice()), (100, "A game has at most 100 spells."));
}

#[test]
fn a_click_on_a_ball_does_not_rewind_a_game_under_way() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1); 3]);
    let floor = rig.params().cell(0, 0, 0).unwrap();
    rig.apply(Action::Point(Some(Target::Cell(floor))));
    rig.apply(Action::Activate);
    assert_eq!(rig.step(), 3);
}
