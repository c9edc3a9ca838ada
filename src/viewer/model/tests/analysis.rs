use pegline_rules::pegs::Colour;

use super::*;

#[test]
fn thinking_stops_when_the_position_changes_or_nobody_looks() {
    let mut rig = Rig::on_board(7, 7);
    rig.apply(Playing::Seat(Colour::White, Seat::Engine { seconds: 30.0 }));
    let distractions: [(Action, Action); 3] = [
        (Transport::Back.into(), Transport::End.into()),
        (Action::SetVisible(false), Action::SetVisible(true)),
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
fn a_hint_shows_the_winning_move_until_the_position_changes() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Playing::Hint);
    let advice = rig.advice().unwrap();
    assert_eq!((advice.better.0.to_string(), advice.rows.len()), ("(3, 3, 1)".into(), 1));
    rig.apply(Transport::Back);
    assert!(rig.advice().is_none());
}

#[test]
fn the_forced_win_is_played_out() {
    let mut rig = Rig::on_board(4, 3);
    rig.run(Playing::ShowForcedWin);
    let finding = "Proven: Black wins by force on move 5, and no sooner. Move 3 threatens two rows";
    assert!(rig.notice().starts_with(finding), "{}", rig.notice());
    rig.settle();
    assert_eq!(rig.headline(), "Black wins on move 5");

    rig.apply(Transport::Seek(3));
    assert!(rig.stage.commentary().ends_with("more rows than one ball can block."));
    assert!(rig.overlays().threats && !rig.settings().overlays.threats);
    rig.apply(Overlay::Threats);
    assert!(!rig.overlays().threats);
}

#[test]
fn a_sample_game_is_played_to_its_end_on_the_chosen_board() {
    let mut rig = Rig::on_board(5, 4);
    rig.run(Playing::SampleGame);
    rig.settle();
    assert!(rig.stage.position().unwrap().is_over());
    assert_eq!((rig.params().to_string(), rig.listed().len()), ("5, 4".into(), 0));
}

#[test]
fn a_review_leads_from_mistake_to_mistake_and_shows_the_better_move() {
    let mut rig = Rig::on_figure(2, 4);
    rig.run(Action::ToggleReview);
    rig.apply(Action::NextMistake);
    assert_eq!(rig.step(), 5);
    assert_eq!(rig.advice().unwrap().better.0.to_string(), "(3, 3, 1)");
    rig.apply(Browsing::Next);
    assert!(rig.review().is_none() && rig.inquiries().len() == 1);
}

#[test]
fn a_missed_row_behind_other_balls_takes_the_focus() {
    let log = include_str!("../../../../docs/pictures/crowded.txt");
    let mut rig = Rig::opening(Source::pasted(log));
    let before_the_win = rig.stage.script().climax() - 1;
    rig.apply(Transport::Seek(before_the_win));
    rig.settle();
    assert_eq!(rig.stage.focus(), 0.0);
    rig.run(Playing::Hint);
    rig.settle();
    assert_eq!(rig.stage.focus(), 1.0);
    rig.apply(Transport::Back);
    rig.settle();
    assert_eq!(rig.stage.focus(), 0.0);
}
