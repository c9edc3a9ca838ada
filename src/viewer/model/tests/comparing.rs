use pegline_lab::{Criterion, Players, Slide, TestersCount, Weights};

use super::*;

fn with_a_small_study() -> Rig {
    Rig::opening(Source::pasted(&small_study().to_json()))
}

fn boards_on_stage(rig: &Rig) -> Vec<String> {
    rig.stages().iter().map(|stage| stage.script().pegs().unwrap().params().to_string()).collect()
}

#[test]
fn a_study_fills_in_live_and_keeps_its_figures_when_stopped() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Mode::Compare);
    rig.apply(Comparing::Run);
    rig.work_until(|model| model.comparison().has_figures());
    rig.run(Comparing::Stop);
    assert!(rig.comparison.has_figures() && rig.comparison.study.is_partial());
}

#[test]
fn figures_that_are_not_saved_are_replaced_only_after_asking() {
    let mut rig = with_a_small_study();
    rig.apply(Comparing::Run);
    assert_eq!(rig.dialog(), None, "the opened study is in a file");
    rig.work_until(|model| model.comparison().has_figures());
    rig.run(Comparing::Stop);
    let played = rig.comparison.study.clone();

    let open = Filing::Open(vec![Source::pasted(&small_study().to_json())]);
    for action in [Action::from(Comparing::Run), open.into()] {
        rig.apply(Action::Escape);
        rig.run(action);
        assert!(matches!(rig.dialog(), Some(Dialog::ReplaceStudy(_))));
        assert_eq!(rig.comparison.study, played);
    }
    let Some(Dialog::ReplaceStudy(opened)) = rig.dialog.clone() else { unreachable!() };
    rig.apply(Comparing::Replace(opened));
    assert_eq!((rig.dialog(), &rig.comparison.study), (None, &small_study()));
    assert_eq!(rig.comparison.unsaved(), None);
}

#[test]
fn a_cancelled_measurement_is_made_at_the_next_visit() {
    let mut rig = Rig::opening(Source::pasted(crate::examples::FIGURES));
    rig.apply(Mode::Compare);
    let task = rig.activities[0].id;
    rig.run(Filing::Cancel(task));
    assert!(!rig.comparison.has_figures());
    rig.apply(Mode::Replay);
    rig.run(Mode::Compare);
    assert!(rig.comparison.has_figures());
}

#[test]
fn the_weights_rank_the_boards_again() {
    let mut rig = with_a_small_study();
    let mut best_for_length = |wanted_length| {
        let mut weights = Weights::default();
        *weights.of_mut(Criterion::Length) = u8::MAX;
        weights.wanted_length = wanted_length;
        rig.apply(Comparing::Weights(weights));
        rig.comparison.ranking.standings[0].board.m()
    };
    assert_eq!([5, 40].map(&mut best_for_length), [3, 4]);
}

#[test]
fn the_presentation_steps_through_the_choice_and_ends_on_the_comparison() {
    let mut rig = with_a_small_study();
    rig.apply(Comparing::Choose(Params::clamped(5, 4)));
    rig.apply(Comparing::ReplayTypical(Params::clamped(3, 3)));
    rig.apply(Transport::Seek(3));
    rig.apply(Comparing::Pin("Too quick".into()));
    rig.apply(Comparing::Choose(Params::clamped(4, 4)));

    rig.apply(Comparing::Present);
    let mut shown = Vec::new();
    for _ in 0..5 {
        shown.push(boards_on_stage(&rig).join(" | "));
        rig.apply(Comparing::NextSlide);
    }
    assert_eq!(shown, ["5, 4", "3, 3", "4, 4", "5, 4 | 4, 4", "5, 4 | 4, 4"]);
    rig.apply(Action::Escape);
    assert!(!rig.comparison.is_presenting());
}

#[test]
fn the_presentation_is_saved_with_the_study_and_appears_in_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let [study, report] = ["study.json", "report.html"].map(|name| folder.path().join(name));
    let mut rig = with_a_small_study();
    rig.apply(Comparing::Pin("Black & White".into()));
    rig.run(Filing::Write(Output::Study, study.clone()));
    rig.run(Filing::Write(Output::Report, report.clone()));

    let reopened = Rig::opening(Source::File(study));
    assert!(
        matches!(&reopened.comparison.study.slides[..], [Slide::Position { caption, .. }] if caption == "Black & White")
    );
    assert!(std::fs::read_to_string(report).unwrap().contains("Black &amp; White"));
}

#[test]
fn open_logs_become_testers_figures_and_built_in_games_do_not() {
    let mut built_in = Rig::opening(Source::Figures);
    built_in.run(Mode::Compare);
    assert!(!built_in.comparison.has_figures());

    let mut rig =
        Rig::opening(Source::pasted(&format!("{}3 3 1\n9 9\n", crate::examples::FIGURES)));
    rig.run(Mode::Compare);
    let study = &rig.comparison.study;
    assert_eq!(study.sample(Params::clamped(3, 3), Players::Testers).unwrap().outcomes.white, 1);
    assert_eq!(study.testers.broken(), 1);
}

#[test]
fn boards_side_by_side_pause_together_even_when_one_has_ended() {
    let mut rig = with_a_small_study();
    for (n, m) in [(4, 3), (5, 4)] {
        rig.apply(Comparing::Choose(Params::clamped(n, m)));
    }
    rig.apply(Comparing::SideBySide);
    while !rig.stages()[0].is_at_end() {
        rig.advance(0.1);
    }
    assert!(rig.stages()[1].playhead().is_playing());
    rig.apply(Transport::PlayOrPause);
    assert!(rig.stages().iter().all(|stage| !stage.playhead().is_playing()));
}

#[test]
fn the_position_is_pinned_as_it_was_when_the_dialog_opened() {
    let mut rig = Rig::on_figure(3, 4);
    rig.apply(Transport::PlayOrPause);
    rig.apply(Dialog::Pin);
    rig.settle();
    rig.apply(Comparing::Pin(String::new()));
    assert!(matches!(rig.comparison.study.slides[..], [Slide::Position { move_shown: 4, .. }]));
}

#[test]
fn an_offer_with_a_study_waits_whole_for_unsaved_figures() {
    let mut rig = Rig::on_board(4, 4);
    let games = vec![Rig::on_figure(2, 5).library().entries()[0].content.clone()];
    rig.offer_recovered(Unsaved { games, study: Some(small_study()) });
    rig.apply(Comparing::Run);
    rig.work_until(|model| model.comparison().has_figures());
    rig.apply(Recovering::Restore);
    assert!(rig.comparison.study.is_partial() && rig.recovered.study.is_some());
    assert_eq!(rig.recovered.games.len(), 1);
}

#[test]
fn a_missed_win_can_be_pinned_as_it_would_have_been_made() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Action::ToggleReview);
    rig.apply(Comparing::PinAdvice("Missed".into()));
    rig.apply(Comparing::Present);
    assert_eq!(rig.stages()[0].caption().headline, "Black wins on move 5");
}

#[test]
fn a_study_has_its_own_testers_again_once_the_logs_are_closed() {
    let (mut study, mut count) = (small_study(), TestersCount::new(vec!["old.txt".into()]));
    count.add(Some(&Game::new(Params::default())));
    study.testers = count.finish();
    let mut rig = Rig::opening(Source::pasted(&study.to_json()));
    rig.run(Filing::Open(vec![Source::pasted(crate::examples::FIGURES)]));
    rig.run(Mode::Compare);
    assert_eq!(rig.comparison.study.testers.files(), ["Pasted text"]);
    rig.run(Browsing::CloseLogs);
    assert_eq!(rig.comparison.study.testers, study.testers);
}
