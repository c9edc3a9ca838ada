use super::*;
use crate::viewer::files::Source;
use crate::viewer::games::pegs::{self, aids::THREATS};
use crate::viewer::jobs::Employer;
use crate::viewer::library::Browsing;
use crate::viewer::settings::Settings;
use crate::viewer::stage::{Overlay, Transport};
use crate::viewer::testing::Rig;

/// Where the advised ball would land.
fn better(rig: &Rig) -> Option<String> {
    let (advice, game) = (rig.theatre.sight().advice?, rig.position()?);
    let peg = game.params().peg(advice.better.x, advice.better.y)?;
    Some(game.truncated(advice.after).landing(peg).ok()?.to_string())
}

#[test]
fn a_hint_shows_the_winning_move_until_the_position_changes() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Question::Hint);
    let won = pegs::advised_win(&rig.theatre).unwrap();
    assert_eq!((better(&rig).unwrap(), won.winning_rows().len()), ("(3, 3, 1)".into(), 1));
    rig.apply(Transport::Back);
    assert!(better(&rig).is_none());
}

#[test]
fn the_forced_win_is_played_out() {
    let mut rig = Rig::on_board(4, 3);
    rig.run(Question::ForcedWin);
    let finding = "Proven: Black wins by force on move 5, and no sooner. Move 3 threatens two rows";
    assert!(rig.notice().starts_with(finding), "{}", rig.notice());
    rig.settle();
    assert_eq!(rig.headline(), "Black wins on move 5");

    rig.apply(Transport::Seek(3));
    assert!(rig.commentary().ends_with("more rows than one ball can block."));
    assert!(
        rig.theatre.sight().overlays.threats
            && !Settings::of(&rig.theatre, &rig.files).overlays.threats
    );
    rig.apply(Overlay::Toggle(THREATS));
    assert!(!rig.theatre.sight().overlays.threats);
}

#[test]
fn a_sample_game_is_played_to_its_end_on_the_chosen_board() {
    let mut rig = Rig::on_board(5, 4);
    rig.run(Question::SampleGame);
    rig.settle();
    assert!(rig.position().unwrap().is_over());
    assert_eq!((rig.params().to_string(), rig.listed().len()), ("5, 4".into(), 0));
}

#[test]
fn a_review_leads_from_mistake_to_mistake_and_shows_the_better_move() {
    let mut rig = Rig::on_figure(2, 4);
    rig.run(Reviewing::Toggle);
    rig.apply(Reviewing::NextMistake);
    assert_eq!(rig.step(), 5);
    assert_eq!(better(&rig).unwrap(), "(3, 3, 1)");
    rig.apply(Browsing::Next);
    assert!(rig.reviewer.review(&rig.theatre).is_none() && rig.inquiries().len() == 1);
}

#[test]
fn a_missed_row_behind_other_balls_takes_the_focus() {
    let log = include_str!("../../../docs/pictures/crowded.txt");
    let mut rig = Rig::opening(Source::pasted(log));
    let before_the_win = rig.stage().script().climax() - 1;
    rig.apply(Transport::Seek(before_the_win));
    rig.settle();
    assert_eq!(rig.stage().focus(), 0.0);
    rig.run(Question::Hint);
    rig.settle();
    assert_eq!(rig.stage().focus(), 1.0);
    rig.apply(Transport::Back);
    rig.settle();
    assert_eq!(rig.stage().focus(), 0.0);
}
