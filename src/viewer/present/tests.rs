use std::path::Path;

use bevy_egui::egui::{Event, Key, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pegline_lab::{
    Audience, Chart, ChartKind, Content, Measure, Study, TalkSlide, TalkStyle, Theme, Topic,
};
use pegline_rules::pegs::Params;

use super::actions::PictureUse;
use super::*;
use crate::viewer::action::Effects;
use crate::viewer::analysis::Reviewing;
use crate::viewer::compare::{Comparing, Output, Picking, Running};
use crate::viewer::desk::{Escape, Notice};
use crate::viewer::files::{Filing, Source};
use crate::viewer::games::pegs;
use crate::viewer::games::pegs::aids::NUMBERS;
use crate::viewer::history::Undoing;
use crate::viewer::shell::tests::{Window, click, drag, window};
use crate::viewer::stage::{Overlay, Pointing, Steering, Transport, Viewing};
use crate::viewer::testing::Rig;
use crate::viewer::variations::Exploring;

fn talk(rig: &Rig) -> Vec<TalkSlide> {
    rig.comparison.study().talk.clone()
}

fn boards_on_stage(rig: &Rig) -> String {
    Vec::from_iter(rig.theatre.stages().iter().map(|it| pegs::board(it).short_name())).join(" | ")
}

fn type_heading(rig: &mut Rig, heading: &str) {
    let mut slide = rig.presenter.slide(&rig.comparison).unwrap();
    slide.heading = Some(heading.into());
    rig.apply(Presenting::Change(slide.into(), "Heading"));
}

#[test]
fn a_released_study_shows_its_slides_and_ends_on_the_comparison() {
    let released = include_str!("../../../crates/lab/tests/it/study-version-1.json");
    let slides = Study::from_json(released).unwrap().talk.len() - 1;
    let mut rig = Rig::opening(Source::pasted(released));
    rig.apply(Presenting::PRESENT);
    for _ in 0..slides {
        assert_eq!(rig.theatre.stages().len(), 1);
        rig.apply(Presenting::NEXT);
    }
    assert!(slides > 0 && matches!(talk(&rig)[rig.presenter.index()].content, Content::Boards(_)));
    rig.apply(Escape);
    assert!(!rig.presenter.is_presenting() && rig.comparison.unsaved().is_none());
}

#[test]
fn every_edit_is_undone_and_typing_counts_as_one() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Presenting::EDIT);
    let mut talks = vec![talk(&rig)];
    let add = Presenting::Add(Content::Text(Topic::Blank));
    for edit in [
        Presenting::Draft,
        add,
        Presenting::Duplicate,
        Presenting::Move { from: 0, to: 4 },
        Presenting::Delete,
    ] {
        rig.apply(edit);
        assert_ne!(talks.last(), Some(&talk(&rig)));
        talks.push(talk(&rig));
    }
    ["M", "Mi", "Mine"].into_iter().for_each(|typed| type_heading(&mut rig, typed));
    let last = talk(&rig);
    for earlier in talks.iter().rev() {
        rig.apply(Undoing::Undo);
        assert_eq!(talk(&rig), *earlier);
    }
    talks.iter().for_each(|_| rig.apply(Undoing::Redo));
    assert_eq!(talk(&rig), last);
}

#[test]
fn a_theme_is_undone_before_the_edit_that_came_before_it() {
    let mut rig = Rig::with_a_small_study();
    let light = TalkStyle { theme: Theme::Light, logo: None };
    rig.apply(Effects::of(Presenting::EDIT).and(Presenting::Draft));
    let drafted = talk(&rig);
    // The second changes nothing, and so is no step.
    [light.clone(), light].into_iter().for_each(|it| rig.apply(Presenting::Style(it)));
    for (way, theme) in [(Undoing::Undo, Theme::Dark), (Undoing::Redo, Theme::Light)] {
        rig.apply(way);
        assert_eq!((rig.comparison.study().talk_style.theme, &talk(&rig)), (theme, &drafted));
    }
}

#[test]
fn typed_words_outlast_a_new_draft_new_figures_and_another_study() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Effects::of(Presenting::EDIT).and(Presenting::Draft));
    type_heading(&mut rig, "Mine");
    rig.apply(Comparing::Title("Spring".into()));
    let mut weights = rig.comparison.study().weights;
    weights.audience = Audience::Expert;
    rig.apply(Effects::of(Comparing::Weights(weights)).and(Presenting::Draft));
    rig.agree_to(Running::NewStudy);
    rig.apply(Running::Stop);
    rig.run(Filing::Open(vec![Source::pasted(&crate::viewer::testing::small_study().to_json())]));
    let typed = Vec::from_iter(talk(&rig).into_iter().filter_map(|slide| slide.heading));
    assert_eq!((typed, rig.comparison.study().title.as_str()), (vec!["Mine".to_owned()], "Spring"));
}

#[test]
fn the_talk_is_saved_with_the_study_and_appears_in_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let [study, report] = ["study.json", "report.html"].map(|name| folder.path().join(name));
    let mut rig = Rig::with_a_small_study();
    rig.apply(Presenting::Pin("Black & White".into()));
    assert!(rig.comparison.unsaved().is_some());
    rig.run(Comparing::Save(Output::Study, study.clone()));
    rig.run(Comparing::Save(Output::REPORT, report.clone()));
    assert_eq!(
        (talk(&Rig::opening(Source::File(study))), rig.comparison.unsaved()),
        (talk(&rig), None)
    );
    assert!(std::fs::read_to_string(report).unwrap().contains("Black &amp; White"));
}

#[test]
fn a_pinned_position_looks_as_it_did_and_leaves_the_users_aids_alone() {
    let mut rig = Rig::replaying("1. a1 b2 2. a1 b2 3. d4 (3. a1 c3 {Oops} 4. a1) *", 4);
    rig.apply(Effects::of(Exploring::NextVariation).and(Transport::Forward));
    rig.run(
        Effects::of(Reviewing::Toggle)
            .and(Overlay::Toggle(NUMBERS))
            .and(Steering::Turn([50.0, 9.0])),
    );
    rig.settle();
    let look = |rig: &Rig| {
        let sight = rig.theatre.sight();
        (
            sight.marks.clone(),
            sight.overlays,
            sight.view.orbit(),
            sight.ending.clone(),
            sight.playhead.step(),
        )
    };
    let seen = look(&rig);
    assert!(seen.0.advice.is_some() && seen.0.note.is_some());
    rig.apply(
        Effects::of(Presenting::Pin(String::new()))
            .and(Overlay::Toggle(NUMBERS))
            .and(Presenting::PRESENT),
    );
    assert_eq!((look(&rig), rig.theatre.own_overlays().numbers), (seen, false));
    rig.apply(Escape);
    assert!(!rig.theatre.sight().overlays.numbers);
}

#[test]
fn a_slide_can_be_played_on_and_blanked_and_then_is_itself_again() {
    let mut rig = Rig::on_figure(3, 4);
    rig.apply(Effects::of(Presenting::Pin("Here".into())).and(Presenting::PRESENT));
    let (before, peg) = (talk(&rig), Params::default().peg(3, 0).unwrap());
    rig.apply(
        Effects::of(Viewing::Attend(0)).and(Pointing::At(Some(peg.into()))).and(Pointing::Click),
    );
    rig.settle();
    assert_eq!(rig.theatre.caption(rig.theatre.foremost()).headline, "Not played: White to move");
    rig.apply(Effects::of(Presenting::Blank).and(Presenting::NEXT));
    assert!(!rig.presenter.is_blank && rig.presenter.is_played_on);
    rig.apply(Presenting::Restore);
    assert_eq!(
        (rig.theatre.foremost().playhead().step(), talk(&rig), rig.listed().len()),
        (4, before, 3)
    );
}

#[test]
fn boards_side_by_side_pause_together_even_when_one_has_ended() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Picking::Choose(Some(Params::clamped(4, 3))));
    rig.apply(Picking::Shortlist(Params::clamped(5, 4)));
    rig.apply(Presenting::Go(Presentation::SideBySide));
    assert_eq!(boards_on_stage(&rig), "4,3 | 5,4");
    while !rig.theatre.stages()[0].is_at_end() {
        rig.advance(0.1);
    }
    assert!(rig.theatre.stages()[1].playhead().is_playing());
    rig.apply(Transport::PlayOrPause);
    assert!(rig.theatre.stages().iter().all(|stage| !stage.playhead().is_playing()));
}

#[test]
fn a_missed_win_can_be_pinned_as_it_would_have_been_made() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Reviewing::Toggle);
    rig.apply(Presenting::PinAdvice("Missed".into()));
    rig.apply(Presenting::PRESENT);
    assert_eq!(
        rig.theatre.caption(rig.theatre.foremost()).headline,
        "Not played: Black wins on move 5"
    );
}

#[test]
fn a_slide_is_dragged_to_its_place_and_typed_on() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Presenting::EDIT);
    let mut window = window(rig);
    click(&mut window, "Draft a talk");
    let [first, third] =
        ["Slide 1", "Slide 3"].map(|label| window.get_by_label(label).rect().center());
    drag(&mut window, first, third + vec2(0.0, 5.0));
    window.run_steps(2);
    assert_eq!(talk(&window.state().rig)[2].content, Content::Title);

    window.get_by_label_contains("The study's title").click();
    window.step();
    window.event(Event::Text("Spring".into()));
    window.run_steps(2);
    assert_eq!(window.state().rig.comparison.study().title, "Spring");
}

#[test]
fn a_long_caption_never_reaches_the_board() {
    let mut rig = Rig::on_figure(3, 4);
    let caption = "Look at this. ".repeat(300);
    rig.apply(Effects::of(Presenting::Pin(caption.clone())).and(Presenting::PRESENT));
    let window = window(rig);
    let (words, board) = (window.get_by_label(&caption).rect(), window.state().board);
    assert!(
        !words.intersects(board) && board.width() > 500.0 && words.bottom() < 640.0,
        "{words} {board}"
    );
}

#[test]
fn a_chart_is_saved_as_svg() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, path) = (Rig::with_a_small_study(), folder.path().join("chart.svg"));
    rig.run(Presenting::ExportChart(
        Chart::of_shortlist(ChartKind::Curve(Measure::Draws)),
        path.clone(),
    ));
    assert!(std::fs::read_to_string(path).unwrap().contains("as effort grows"));
}

#[test]
fn a_draft_plays_a_broken_board_out_only_if_it_is_on_the_shortlist() {
    let mut study = crate::examples::study();
    let games = |talk: Vec<TalkSlide>| {
        talk.iter().filter(|it| matches!(it.content, Content::Game(_))).count()
    };
    assert_eq!(games(study.draft_talk()), 0);
    study.candidates.add("5,3".parse().unwrap());
    assert_eq!(games(study.draft_talk()), 1);
}

#[test]
fn notes_and_notices_are_in_the_speakers_window_and_never_on_the_audiences_screen() {
    let mut rig = Rig::with_a_small_study();
    let slide = |heading: &str| TalkSlide {
        heading: Some(heading.into()),
        notes: Some(format!("Say {heading}")),
        ..TalkSlide::new(Content::Title)
    };
    rig.apply(Comparing::Talk(["one", "two", "three"].map(slide).into()));
    rig.apply(Effects::of(Presenting::PRESENT).and(Presenting::ToggleNotes));
    assert!(rig.presenter.has_speaker());
    rig.apply(Notice::info("Saved"));
    let mut window = window(rig);
    let labels = ["one", "Say one", "two", "Say two", "three", "Start the timer again", "Saved"];
    let shown = |window: &Harness<Window>| labels.map(|it| window.query_by_label(it).is_some());
    assert_eq!(shown(&window), [true, false, false, false, false, false, false]);

    window.state_mut().is_speakers = true;
    window.run_steps(2);
    assert_eq!(shown(&window), [true, true, true, false, false, true, true]);
    click(&mut window, "Next slide");
    assert_eq!(shown(&window), [false, false, true, true, true, true, false]);
    window.key_press(Key::Escape);
    window.run_steps(2);
    assert!(!window.state().rig.presenter.has_speaker());
}

#[test]
fn a_picture_and_a_logo_are_taken_from_files_and_outlast_another_study() {
    let [icon, text] = ["packaging/pegline.svg", "README.md"]
        .map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it));
    let mut rig = Rig::with_a_small_study();
    rig.apply(Presenting::EDIT);
    rig.run(pictures::import(vec![icon.clone()], PictureUse::Logo));
    assert!(rig.comparison.unsaved().is_some() && talk(&rig).is_empty());
    rig.run(pictures::import(vec![icon, text], PictureUse::Slide));
    assert!(
        rig.desk.notices().iter().any(|it| it.text.starts_with("Cannot use README.md: it is not"))
    );

    rig.agree_to(Running::NewStudy);
    rig.apply(Running::Stop);
    let study = rig.comparison.study();
    assert!(matches!(&study.talk[..], [TalkSlide { content: Content::Picture(_), .. }]));
    assert!(study.talk_style.logo.is_some());
}

#[test]
fn a_talk_never_grows_too_large_to_be_opened() {
    let photo = include_bytes!("../../../docs/pictures/product.png");
    let photo = pegline_picture::Picture::import(&photo[..], 1280).unwrap();
    let room = (40 << 20) / photo.url().len();
    let mut rig = Rig::with_a_small_study();
    rig.apply(Comparing::Talk(vec![TalkSlide::new(Content::Picture(photo)); room - 1]));
    rig.apply(Effects::of(Presenting::Duplicate).and(Presenting::Duplicate));
    assert_eq!((talk(&rig).len(), rig.desk.notices().len()), (room, 1));
}
