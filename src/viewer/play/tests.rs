use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Colour;

use super::*;
use crate::viewer::action::Effects;
use crate::viewer::history::Undoing;
use crate::viewer::jobs::{Hidden, JobOwner};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Pointing, SwapSides, Transport};
use crate::viewer::testing::{Rig, named};

fn computer(kind: Kind, seconds: f32) -> Seat {
    Seat { computer: Some(Computer::Own(kind)), seconds }
}

#[test]
fn two_people_play_to_a_win_and_no_further() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)]);
    assert_eq!(rig.headline(), "Black wins on move 5");
    assert_eq!(rig.listed(), named(&[("Your game 1", 5)]));
}

#[test]
fn undo_and_redo_reach_both_ends_and_a_new_move_clears_redo() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1), (2, 2)]);
    let played = rig.position();
    (0..3).for_each(|_| rig.apply(Undoing::Undo));
    assert_eq!((rig.step(), rig.listed().len()), (0, 0));
    (0..3).for_each(|_| rig.apply(Undoing::Redo));
    assert_eq!(rig.position(), played);
    rig.apply(Undoing::Undo);
    rig.drop_on(&[(3, 3)]);
    assert!(!rig.play.can_redo());
}

#[test]
fn playing_from_the_middle_of_a_game_leaves_it_as_it_is() {
    let mut rig = Rig::on_board(4, 4);
    rig.drop_on(&[(1, 4), (2, 4), (3, 4), (4, 4)]);
    rig.apply(Transport::Seek(2));
    rig.drop_on(&[(4, 1)]);
    assert_eq!(rig.listed(), named(&[("Your game 1", 4), ("Your game 2", 3)]));
}

#[test]
fn a_logged_game_cannot_be_undone() {
    let mut rig = Rig::on_figure(3, 15);
    rig.apply(Undoing::Undo);
    assert_eq!((rig.step(), rig.listed().len()), (15, 3));
}

#[test]
fn the_computer_replies_and_one_undo_takes_back_both_moves() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Playing::Seat(Colour::White, computer(Kind::Level(Level::Novice), 1.0)));
    for peg in [(1, 1), (4, 4)] {
        rig.drop_on(&[peg]);
        let step = rig.step();
        rig.apply(Pointing::Click);
        assert!(rig.thought().is_some() && rig.step() == step);
        rig.work_until(|session| session.thought().is_none());
    }
    assert_eq!(rig.step(), 4);
    rig.apply(Undoing::Undo);
    assert_eq!((rig.step(), rig.thought().is_some()), (2, false));
}

#[test]
fn thinking_stops_when_the_position_changes_or_nobody_looks() {
    let mut rig = Rig::on_board(7, 7);
    rig.apply(Playing::Seat(Colour::White, computer(Kind::Engine, 30.0)));
    let distractions: [(Effects, Effects); 3] = [
        (Transport::Back.into(), Transport::End.into()),
        (Hidden(true).into(), Hidden(false).into()),
        (Mode::Compare.into(), Mode::Play.into()),
    ];
    rig.drop_on(&[(4, 4)]);
    for (away, back) in distractions {
        rig.apply(away);
        assert_eq!(rig.inquiries(), []);
        rig.apply(back);
        assert_eq!(rig.inquiries().len(), 1);
    }
}

#[test]
fn every_kind_of_player_can_take_a_seat() {
    for kind in Kind::all() {
        let mut rig = Rig::on("4x2x3-a1,3".parse().unwrap());
        rig.apply(Mode::Play);
        rig.run(Playing::Seat(Colour::Black, computer(kind, 0.01)));
        assert_eq!((rig.step(), rig.listed().len()), (1, 0), "{kind}");
        rig.drop_on(&[(4, 2)]);
        assert_eq!(rig.listed(), named(&[("Your game 1", 2)]), "{kind}");
    }
}

#[cfg(unix)]
fn against_program(reply: &str) -> Rig {
    let mut rig = Rig::on_board(3, 3);
    rig.apply(Programs(vec![format!("read greeting; echo ready; read request; echo {reply}")]));
    let seat = Seat { computer: Some(Computer::Program(0)), seconds: 0.1 };
    rig.apply(Playing::Seat(Colour::White, seat));
    rig.drop_on(&[(1, 1)]);
    rig.work_until(|session| session.thought().is_none());
    rig
}

#[test]
#[cfg(unix)]
fn a_program_can_take_a_seat() {
    let rig = against_program("move 3,2");
    let game = crate::viewer::games::pegs::position(rig.theatre.stage()).unwrap();
    let moves: Vec<_> = game.moves().map(|peg| peg.counted_from_one()).collect();
    assert_eq!(moves, [[1, 1], [3, 2]]);
}

#[test]
#[cfg(unix)]
fn a_program_with_no_legal_move_leaves_its_seat_to_a_person() {
    let mut rig = against_program("move 9,9");
    let notice = rig.notice();
    assert!(notice.starts_with(r#"Program 1 has no move: it said "move 9,9""#), "{notice}");
    rig.drop_on(&[(2, 2)]);
    assert_eq!(rig.step(), 2);
}

fn under(rules: &str) -> Rig {
    let mut rig = Rig::on(format!("4x4x2,3{rules}").parse().unwrap());
    rig.apply(Mode::Play);
    rig
}

#[test]
fn a_swap_is_kept_in_the_record_and_undone_by_itself() {
    let mut rig = under("+swap");
    let is_kept =
        |rig: &Rig| rig.library.entries().any(|it| it.content.text().contains("[Swapped"));
    rig.drop_on(&[(2, 2)]);
    rig.apply(SwapSides);
    rig.drop_on(&[(1, 1)]);
    rig.apply(Undoing::Undo);
    assert!(is_kept(&rig));
    rig.apply(Undoing::Undo);
    assert_eq!((rig.step(), is_kept(&rig)), (1, false));
    (0..2).for_each(|_| rig.apply(Undoing::Redo));
    assert_eq!((rig.step(), is_kept(&rig)), (2, true));
}

#[test]
fn the_computer_takes_a_winning_ball_over_and_then_plays_black() {
    let mut rig = under("+swap");
    rig.apply(Playing::Seat(Colour::White, computer(Kind::Engine, 0.2)));
    for (peg, balls) in [((2, 2), 1), ((1, 1), 3)] {
        rig.drop_on(&[peg]);
        rig.work_until(|session| session.thought().is_none());
        assert_eq!((rig.step(), rig.position().unwrap().is_swapped()), (balls, true));
    }
}

#[test]
fn one_undo_takes_back_the_computers_two_balls() {
    let mut rig = under("+white2");
    rig.apply(Playing::Seat(Colour::White, computer(Kind::Level(Level::Novice), 1.0)));
    rig.drop_on(&[(1, 1)]);
    for _ in 0..2 {
        rig.run(());
        rig.settle();
    }
    assert_eq!(rig.step(), 3);
    rig.apply(Undoing::Undo);
    assert_eq!(rig.step(), 0);
}

#[test]
fn a_row_loses_or_scores_as_the_rules_say() {
    for (rules, headline, commentary) in [
        ("+misere", "White wins on move 5", "Black completes a row at (3, 1, 1), and loses."),
        (
            "+count",
            "White to move · Black 1, White 0",
            "Black completes a row at (3, 1, 1). Rows: Black 1, White 0.",
        ),
    ] {
        let mut rig = under(rules);
        rig.drop_on(&[(1, 1), (1, 4), (2, 1), (2, 4), (3, 1)]);
        assert_eq!([rig.headline(), rig.commentary()], [headline, commentary]);
    }
}
