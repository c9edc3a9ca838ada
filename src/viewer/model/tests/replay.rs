use super::*;
use crate::look::{Focus, Vantage};

#[test]
fn the_figures_end_as_the_problem_says() {
    let ending = |figure| {
        let Caption { headline, detail, .. } = Rig::on_figure(figure, usize::MAX).stage.caption();
        format!("{headline}. {detail}")
    };
    assert_eq!(ending(1), "Draw: the game was abandoned. No row in 3 moves on n = 3, m = 3");
    assert_eq!(ending(2), "White wins on move 6. Axis row (1, 3, 1)–(3, 3, 1)");
    assert_eq!(
        ending(3),
        "Black wins on move 15. Plane diagonal (1, 1, 2)–(4, 4, 2) and space diagonal (1, 1, 1)–(4, 4, 4)"
    );
}

#[test]
fn playing_waits_at_the_win_and_can_go_on_past_it() {
    let mut rig = Rig::on_figure(2, 0);
    rig.apply(Transport::PlayOrPause);
    rig.settle();
    assert_eq!(rig.step(), 6);
    rig.apply(Transport::PlayOrPause);
    rig.settle();
    assert_eq!(rig.stage.commentary(), "Black's row of move 7 comes too late: it is ignored.");
    assert_eq!(rig.headline(), "White wins on move 6");
}

#[test]
fn the_verdict_waits_for_the_ball_to_land() {
    let mut rig = Rig::on_figure(2, 5);
    rig.apply(Transport::Forward);
    rig.advance(0.1);
    assert_eq!((rig.step(), rig.headline().as_str()), (6, "White to move"));
    rig.settle();
    assert_eq!(rig.headline(), "White wins on move 6");
}

#[test]
fn the_pace_is_the_same_at_any_frame_rate() {
    let after_five_seconds = |frames: u16| {
        let mut rig = Rig::on_figure(3, 0);
        rig.apply(Transport::PlayOrPause);
        (0..frames).for_each(|_| rig.advance(5.0 / f32::from(frames)));
        (rig.step(), rig.stage.playhead().elapsed())
    };
    let (slow, fast) = (after_five_seconds(4), after_five_seconds(1200));
    assert!(slow.0 > 3 && slow.0 == fast.0 && (slow.1 - fast.1).abs() < 1e-3, "{slow:?} {fast:?}");
}

#[test]
fn stepping_and_jumping_pause() {
    use Transport::{Back, End, Forward, Seek, Start};
    for (transport, step) in
        [(Forward, 5), (Back, 3), (Start, 0), (End, 15), (Seek(9), 9), (Seek(99), 15)]
    {
        let mut rig = Rig::on_figure(3, 4);
        rig.apply(Transport::PlayOrPause);
        rig.apply(transport);
        rig.settle();
        assert_eq!(rig.step(), step, "{transport:?}");
    }
}

#[test]
fn resizing_makes_only_valid_boards_and_keeps_the_games() {
    let mut rig = Rig::on_figure(3, 15);
    let mut resize = |change| {
        rig.apply(Action::Resize(change));
        rig.params().to_string()
    };
    assert_eq!(
        [[0, 1], [0, 1], [-1, 0], [-1, 0], [9, 0]].map(&mut resize),
        ["4, 4", "4, 4", "3, 3", "3, 3", "7, 3"]
    );
    assert_eq!((rig.step(), rig.listed().len()), (0, 3));
}

#[test]
fn a_click_on_a_ball_goes_to_its_move() {
    let mut rig = Rig::on_figure(3, 12);
    let cell = rig.params().cell(2, 2, 1).unwrap();
    rig.apply(Action::Point(Some(Target::Cell(cell))));
    rig.apply(Action::Activate);
    assert_eq!((rig.step(), rig.listed().len()), (5, 3));
}

#[test]
fn row_focus_is_on_where_the_row_is_hidden_and_toggles_back_to_that_default() {
    let mut open = Rig::on_figure(2, 6);
    open.settle();
    assert_eq!(open.stage.focus(), 0.0);

    // White builds a wall along the near edge, in front of Black's row.
    let mut buried = Rig::on_board(5, 5);
    buried.drop_on(&[
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (1, 5),
        (4, 2),
        (2, 5),
        (4, 2),
    ]);
    buried.drop_on(&[(1, 4), (4, 1), (5, 5), (4, 1), (1, 1), (4, 1), (3, 3)]);
    assert_eq!((buried.headline().as_str(), buried.stage.focus()), ("Black wins on move 19", 1.0));
    buried.apply(Overlay::Focus);
    buried.settle();
    assert_eq!(buried.stage.focus(), 0.0);
    buried.apply(Overlay::Focus);
    assert_eq!(buried.view.overlays.focus, Focus::Auto);
}

#[test]
fn the_camera_turns_the_short_way_and_comes_to_rest() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Steering::Turn([710.0, 500.0]));
    assert_eq!(rig.view.orbit().pitch, 90.0);
    rig.apply(Steering::Reset);
    assert!((rig.view.orbit().yaw - 18.0).abs() < 1e-3);
    rig.settle();
    assert_eq!(rig.view.orbit(), Vantage::Corner.into());
}

#[test]
fn blizzard_steps_by_phase_and_by_spell() {
    let mut rig = Rig::opening(Source::BlizzardExample);
    let game = rig.stage.script().storm().unwrap().game().clone();
    let first_spell = game.traces().next().unwrap().len();
    rig.apply(Transport::Start);
    rig.apply(Transport::Forward);
    assert_eq!((rig.step(), rig.stage.turns_begun()), (1, 1));
    rig.apply(Transport::NextTurn);
    assert_eq!(
        (rig.step(), rig.headline()),
        (first_spell, format!("Score {}", game.tallies()[0].points()))
    );
    rig.apply(Transport::Forward);
    rig.apply(Transport::PreviousTurn);
    assert_eq!(rig.step(), first_spell);
    rig.apply(Transport::End);
    assert_eq!(rig.headline(), format!("Score {}", game.score()));
}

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
