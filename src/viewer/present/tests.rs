use pegline_lab::Slide;
use pegline_rules::pegs::Params;

use super::*;
use crate::viewer::analysis::Reviewing;
use crate::viewer::compare::{Comparing, Output};
use crate::viewer::desk::Escape;
use crate::viewer::files::Source;
use crate::viewer::games::pegs;
use crate::viewer::stage::Transport;
use crate::viewer::testing::Rig;

fn boards_on_stage(rig: &Rig) -> Vec<String> {
    rig.theatre.stages().iter().map(|stage| pegs::board(stage).to_string()).collect()
}

#[test]
fn the_presentation_steps_through_the_choice_and_ends_on_the_comparison() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Comparing::Choose(Params::clamped(5, 4)));
    rig.apply(Comparing::ReplayTypical(Params::clamped(3, 3)));
    rig.apply(Transport::Seek(3));
    rig.apply(Presenting::Pin("Too quick".into()));
    rig.apply(Comparing::Choose(Params::clamped(4, 4)));

    rig.apply(Presenting::PRESENT);
    let mut shown = Vec::new();
    for _ in 0..5 {
        shown.push(boards_on_stage(&rig).join(" | "));
        rig.apply(Presenting::NextSlide);
    }
    assert_eq!(shown, ["5, 4", "3, 3", "4, 4", "5, 4 | 4, 4", "5, 4 | 4, 4"]);
    rig.apply(Escape);
    assert!(!rig.presenter.is_presenting());
}

#[test]
fn the_presentation_is_saved_with_the_study_and_appears_in_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let [study, report] = ["study.json", "report.html"].map(|name| folder.path().join(name));
    let mut rig = Rig::with_a_small_study();
    rig.apply(Presenting::Pin("Black & White".into()));
    rig.run(Comparing::Save(Output::Study, study.clone()));
    rig.run(Comparing::Save(Output::Report, report.clone()));

    let reopened = Rig::opening(Source::File(study));
    assert!(
        matches!(&reopened.comparison.study().slides[..], [Slide::Position { caption, .. }] if caption == "Black & White")
    );
    assert!(std::fs::read_to_string(report).unwrap().contains("Black &amp; White"));
}

#[test]
fn boards_side_by_side_pause_together_even_when_one_has_ended() {
    let mut rig = Rig::with_a_small_study();
    for (n, m) in [(4, 3), (5, 4)] {
        rig.apply(Comparing::Choose(Params::clamped(n, m)));
    }
    rig.apply(Presenting::Start(Presentation::SideBySide));
    while !rig.theatre.stages()[0].is_at_end() {
        rig.advance(0.1);
    }
    assert!(rig.theatre.stages()[1].playhead().is_playing());
    rig.apply(Transport::PlayOrPause);
    assert!(rig.theatre.stages().iter().all(|stage| !stage.playhead().is_playing()));
}

#[test]
fn the_position_is_pinned_as_it_was_when_the_dialog_opened() {
    let mut rig = Rig::on_figure(3, 4);
    rig.apply(Transport::PlayOrPause);
    rig.apply(Presenting::AskForCaption);
    rig.settle();
    rig.apply(Presenting::Pin(String::new()));
    assert!(matches!(rig.comparison.study().slides[..], [Slide::Position { move_shown: 4, .. }]));
}

#[test]
fn a_missed_win_can_be_pinned_as_it_would_have_been_made() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Reviewing::Toggle);
    rig.apply(Presenting::PinAdvice("Missed".into()));
    rig.apply(Presenting::PRESENT);
    assert_eq!(rig.theatre.caption(rig.theatre.foremost()).headline, "Black wins on move 5");
}
