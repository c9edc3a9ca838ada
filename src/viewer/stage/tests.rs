use super::*;
use crate::look::Vantage;
use crate::viewer::render::probe::Probe;
use crate::viewer::testing::Rig;

#[test]
fn playing_waits_at_the_win_and_can_go_on_past_it() {
    let mut rig = Rig::on_figure(2, 0);
    rig.apply(Transport::PlayOrPause);
    rig.settle();
    assert_eq!(rig.step(), 6);
    rig.apply(Transport::PlayOrPause);
    rig.settle();
    assert_eq!(rig.commentary(), "Black's row of move 7 comes too late: it is ignored.");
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
        (rig.step(), rig.stage().playhead().elapsed())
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
fn the_camera_turns_the_short_way_and_comes_to_rest() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Steering::Turn([710.0, 500.0]));
    assert_eq!(rig.theatre.sight().view.orbit().pitch, 90.0);
    rig.apply(Steering::Reset);
    assert!((rig.theatre.sight().view.orbit().yaw - 18.0).abs() < 1e-3);
    rig.settle();
    assert_eq!(rig.theatre.sight().view.orbit(), Vantage::Corner.into());
}

#[test]
fn a_jump_in_mid_fall_ends_in_the_same_entities_as_playing_up_to_it() {
    let (mut played, mut played_scene) = (Rig::on_figure(3, 0), Probe::new());
    played.apply(Transport::PlayOrPause);
    while played.theatre.is_moving() {
        played.advance(0.21);
        played.draw(&mut played_scene);
    }

    let (mut jumped, mut jumped_scene) = (Rig::on_figure(3, 9), Probe::new());
    for step in [3, 14, 0, 15] {
        jumped.apply(Transport::Forward);
        jumped.advance(0.2);
        jumped.draw(&mut jumped_scene);
        jumped.apply(Transport::Seek(step));
        jumped.draw(&mut jumped_scene);
    }
    jumped.settle();
    assert_eq!(jumped.draw(&mut jumped_scene), played.draw(&mut played_scene));
}
