use std::num::NonZero;

use egui_kittest::kittest::Queryable;
use pegline_engine::{Cancel, Level};
use pegline_lab::{Audience, Contestant, Criterion, Players, Remedy, Study, TestersCount, Weights};
use pegline_players::Kind;
use pegline_records::pegs::Record;
use pegline_rules::pegs::{Game, Params};

use super::*;
use crate::viewer::action::Effects;
use crate::viewer::desk::Escape;
use crate::viewer::files::{Filing, Source};
use crate::viewer::games::pegs;
use crate::viewer::jobs::Tracking;
use crate::viewer::library::{Browsing, Kept};
use crate::viewer::mode::Mode;
use crate::viewer::recovery::{Recovering, Unsaved};
use crate::viewer::session::Session;
use crate::viewer::settings::Settings;
use crate::viewer::shell::tests::{click, window};
use crate::viewer::testing::{Rig, small_study};

#[test]
fn a_study_fills_in_live_and_keeps_its_figures_when_stopped() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Mode::Compare);
    rig.apply(Comparing::Run);
    rig.work_until(|session| session.comparison.has_figures());
    rig.run(Comparing::Stop);
    assert!(rig.comparison.has_figures() && rig.comparison.study().is_partial());
}

#[test]
fn figures_that_are_not_saved_are_replaced_only_after_asking() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Comparing::Run);
    assert_eq!(rig.question(), None, "the opened study is in a file");
    rig.work_until(|session| session.comparison.has_figures());
    rig.run(Comparing::Stop);
    let played = rig.comparison.study().clone();

    let open = Filing::Open(vec![Source::pasted(&small_study().to_json())]);
    for action in [Effects::of(Comparing::Run), open.into()] {
        rig.apply(Escape);
        rig.run(action);
        assert!(matches!(rig.question(), Some(("Replace the study?", _))));
        assert_eq!(*rig.comparison.study(), played);
    }
    let yes = rig.yes();
    rig.apply(yes);
    assert_eq!((rig.question(), rig.comparison.study()), (None, &small_study()));
    assert_eq!(rig.comparison.unsaved(), None);
}

#[test]
fn a_cancelled_measurement_is_made_at_the_next_visit() {
    let mut rig = Rig::opening(Source::pasted(crate::examples::FIGURES));
    rig.apply(Mode::Compare);
    let task = rig.agenda.activities()[0].id;
    rig.run(Tracking::End(task));
    assert!(!rig.comparison.has_figures());
    rig.apply(Mode::Replay);
    rig.run(Mode::Compare);
    assert!(rig.comparison.has_figures());
}

#[test]
fn the_weights_rank_the_boards_again() {
    let mut rig = Rig::with_a_small_study();
    let mut best_for_length = |wanted_length| {
        let mut weights = Weights::default();
        *weights.of_mut(Criterion::Length) = u8::MAX;
        weights.wanted_length = wanted_length;
        rig.apply(Comparing::Weights(weights));
        rig.comparison.ranking().standings[0].board.m()
    };
    assert_eq!([5, 40].map(&mut best_for_length), [3, 4]);
}

#[test]
fn open_logs_become_testers_figures_and_built_in_games_do_not() {
    let mut built_in = Rig::opening(Source::Figures);
    built_in.run(Mode::Compare);
    assert!(!built_in.comparison.has_figures());

    let mut rig =
        Rig::opening(Source::pasted(&format!("{}3 3 1\n9 9\n", crate::examples::FIGURES)));
    rig.run(Mode::Compare);
    let study = rig.comparison.study();
    assert_eq!(study.sample(Params::clamped(3, 3), Players::Testers).unwrap().outcomes.white, 1);
    assert_eq!(study.testers.broken(), 1);
}

#[test]
fn an_offer_with_a_study_waits_whole_for_unsaved_figures() {
    let mut rig = Rig::on_board(4, 4);
    let games = vec![Kept {
        content: Rig::on_figure(2, 5).entry().unwrap().content.clone(),
        whence: None,
        is_removed: false,
    }];
    rig.apply(Unsaved { games, study: Some(small_study()) });
    rig.apply(Comparing::Run);
    rig.work_until(|session| session.comparison.has_figures());
    rig.apply(Recovering::Restore);
    assert!(rig.comparison.study().is_partial() && rig.recovery.on_offer().study.is_some());
    assert_eq!(rig.recovery.on_offer().games.len(), 1);
}

#[test]
fn a_study_has_its_own_testers_again_once_the_logs_are_closed() {
    let (mut study, mut count) = (small_study(), TestersCount::new(vec!["old.txt".into()]));
    count.add(&Record::from_game(&Game::new(Params::default()), None));
    study.testers = count.finish();
    let mut rig = Rig::opening(Source::pasted(&study.to_json()));
    let log = Source::Text { name: "Piped", bytes: crate::examples::FIGURES.as_bytes().into() };
    rig.run(Filing::Open(vec![log]));
    rig.run(Mode::Compare);
    assert_eq!(rig.comparison.study().testers.files(), ["Piped"]);
    rig.run(Browsing::CloseLogs);
    assert_eq!(rig.comparison.study().testers, study.testers);
    assert_eq!(rig.mode, Mode::Compare);
}

#[test]
fn a_shape_is_played_and_ranked_without_playing_the_other_boards_again() {
    let shapes = ["5x5x4-c3,4", "7x1x6,4"].map(|name| name.parse::<Params>().unwrap());
    let mut rig = Rig::with_a_small_study();
    rig.run(Effects::of(Comparing::Add(shapes[0])).and(Comparing::Add(shapes[1])));

    let mut config = small_study().config().clone();
    config.boards.extend(shapes);
    let at_once = Study::new(config).play(NonZero::<usize>::MIN, &Cancel::new(), |_, _| {});
    assert_eq!(*rig.comparison.study(), at_once.unwrap());
    assert!(
        rig.comparison.ranking().standing(shapes[1]).is_some()
            && rig.comparison.unsaved().is_some()
    );

    shapes.into_iter().for_each(|shape| rig.apply(Comparing::Remove(shape)));
    assert_eq!(*rig.comparison.study(), small_study());
}

#[test]
fn a_stopped_addition_keeps_the_other_figures_and_carries_on() {
    let (mut rig, shape) = (Rig::with_a_small_study(), "4x4x3,4".parse().unwrap());
    rig.apply(Comparing::Add(shape));
    rig.run(Comparing::Stop);
    assert!(
        rig.comparison.study().has_figures_of(&small_study())
            && rig.comparison.study().is_partial()
    );
    rig.run(Comparing::CarryOn);
    assert!(
        rig.comparison.ranking().standing(shape).is_some() && !rig.comparison.study().is_partial()
    );
    rig.apply(Comparing::AskToRemove(shape));
    assert!(rig.question().is_some() && rig.comparison.is_studied(shape));
}

#[test]
fn more_games_are_added_to_those_that_were_played() {
    let mut rig = Rig::with_a_small_study();
    let effort = Effort { games: NonZero::new(25).unwrap(), nodes: 128, ..rig.comparison.effort };
    rig.run(Effects::of(Comparing::Configure(effort)).and(Comparing::PlayMore));
    let study = rig.comparison.study();
    let samples =
        study.boards().into_iter().flat_map(|board| Level::ALL.map(|it| study.sample(board, it)));
    let games = samples.flatten().map(|it| it.outcomes.games());
    assert_eq!(games.collect::<Vec<_>>(), [25; 8]);
    rig.run(Comparing::PlayMore);
    assert_eq!(rig.notice(), "The study has all that is asked of it.");
}

#[test]
fn a_study_of_the_first_method_takes_no_new_games() {
    let old = include_str!("../../../crates/lab/tests/it/study-version-1.json");
    let (mut rig, shape) = (Rig::opening(Source::pasted(old)), "7x1x6,4".parse().unwrap());
    rig.apply(Comparing::Add(shape));
    assert!(rig.notice().contains("cannot be pooled"), "{}", rig.notice());
    assert!(!rig.comparison.is_running() && !rig.comparison.is_studied(shape));
}

#[test]
fn a_board_takes_its_slide_with_it() {
    let (mut rig, board) = (Rig::with_a_small_study(), Params::clamped(3, 3));
    for action in [Comparing::Choose, Comparing::Inspect, Comparing::Remove] {
        rig.apply(action(board));
    }
    assert!(rig.comparison.study().ticked.is_empty() && rig.comparison.inspected() != Some(board));
}

#[test]
fn compare_opens_on_the_shipped_answer_and_every_figure_leads_to_a_game() {
    let mut rig = Rig::around(Session::new(Settings::default(), crate::examples::study(), 1));
    rig.apply(Mode::Compare);
    let best = rig.comparison.ranking().standings[0].board;
    let mut window = window(rig);
    window.get_by_label(&best.in_words());
    window.get_by_label_contains("The chief doubt");
    window.get_by_label("families").click();
    window.run_steps(2);
    assert_eq!(window.state().rig.comparison.study().weights.audience, Audience::Family);
    assert_eq!(window.state().rig.comparison.unsaved(), None);

    let best = window.state().rig.comparison.ranking().standings[0].board;
    let who = Contestant { kind: Kind::Mcts, effort: 1024 };
    let casual = Contestant::level(Level::Casual, best);
    for (page, figure, remedy, who) in [
        (Page::Curves, "Black's score, mcts at 1,024", Remedy::Plain, who),
        (Page::Remedies, "Swap rule, casual", Remedy::Swap, casual),
    ] {
        window.state_mut().rig.apply(Effects::of(Mode::Compare).and(Comparing::Page(page)));
        window.run_steps(3);
        click(&mut window, figure);
        let rig = &window.state().rig;
        assert_eq!(
            pegs::game(rig.stage().script()),
            remedy.example(rig.comparison.study(), best, who)
        );
    }
}

#[test]
fn people_are_fitted_to_the_open_logs_and_a_new_study_keeps_them() {
    let mut rig = Rig::with_a_small_study();
    rig.run(FitPeople);
    assert!(rig.notice().contains("needs 5 different games"), "{}", rig.notice());

    let games = ["b2 a1 c1", "a1 b2 c3", "b2 a2", "c1 b2 b1 a1", "b1 b2 a1 c1"];
    let log = String::from_iter(games.map(|moves| format!("3x3x1,3;{moves}\n")));
    rig.run(Filing::Open(vec![Source::pasted(&format!("board;moves\n{log}"))]));
    rig.run(FitPeople);
    let study = rig.comparison.study();
    assert!(study.config().people.games == 5 && !study.is_partial());
    rig.apply(Comparing::RunAnyway);
    assert_eq!(rig.comparison.study().config().people.games, 5);
}
