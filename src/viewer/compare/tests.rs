use std::num::NonZero;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pegline_engine::{Cancel, Level};
use pegline_lab::{Contestant, Criterion, Players, Remedy, Study, TestersCount, Weights};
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
use crate::viewer::shell::tests::{Window, click, window};
use crate::viewer::testing::{Rig, small_study};

#[test]
fn a_study_fills_in_live_and_keeps_its_figures_when_stopped() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Mode::Compare);
    rig.agree_to(Running::NewStudy);
    rig.work_until(|session| session.comparison.has_figures());
    rig.run(Running::Stop);
    assert!(rig.comparison.has_figures() && rig.comparison.study().is_partial());
}

#[test]
fn figures_that_are_not_saved_are_replaced_only_after_asking() {
    let mut rig = Rig::with_a_small_study();
    rig.apply(Running::NewStudy);
    let (title, warning) = rig.question().unwrap();
    assert!(title == "Play these games?" && warning.starts_with("This takes about"), "{warning}");
    rig.agree_to(());
    rig.work_until(|session| session.comparison.has_figures());
    rig.run(Running::Stop);
    let played = rig.comparison.study().clone();

    let open = Filing::Open(vec![Source::pasted(&small_study().to_json())]);
    for action in [Effects::of(Running::NewStudy), open.into()] {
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
        rig.comparison.ranking().standings()[0].board.m()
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
    rig.agree_to(Running::NewStudy);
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
    shapes.into_iter().for_each(|shape| rig.agree_to(Running::Test(shape)));
    rig.run(());

    let mut config = small_study().config().clone();
    config.boards.extend(shapes);
    let at_once = Study::new(config).play(NonZero::<usize>::MIN, &Cancel::new(), |_, _| {});
    assert!(rig.comparison.study().has_figures_of(&at_once.unwrap()));
    assert!(
        rig.comparison.ranking().standing(shapes[1]).is_some()
            && rig.comparison.unsaved().is_some()
    );

    shapes.into_iter().for_each(|shape| rig.apply(Running::Remove(shape)));
    assert_eq!(*rig.comparison.study(), small_study());
}

#[test]
fn a_stopped_addition_keeps_the_other_figures_and_carries_on() {
    let (mut rig, shape) = (Rig::with_a_small_study(), "4x4x3,4".parse().unwrap());
    rig.agree_to(Running::Test(shape));
    rig.run(Running::Stop);
    assert!(
        rig.comparison.study().has_figures_of(&small_study())
            && rig.comparison.study().is_partial()
    );
    rig.agree_to(Running::CarryOn);
    rig.run(());
    assert!(
        rig.comparison.ranking().standing(shape).is_some() && !rig.comparison.study().is_partial()
    );
    rig.apply(Running::AskToRemove(shape));
    assert!(rig.question().is_some() && rig.comparison.is_studied(shape));
}

#[test]
fn more_games_are_added_to_those_that_were_played() {
    let mut rig = Rig::with_a_small_study();
    let effort = Effort { games: NonZero::new(25).unwrap(), nodes: 128, ..rig.comparison.effort };
    rig.agree_to(Effects::of(Running::Configure(effort)).and(Running::PlayMore));
    rig.run(());
    let study = rig.comparison.study();
    let samples =
        study.boards().into_iter().flat_map(|board| Level::ALL.map(|it| study.sample(board, it)));
    let games = samples.flatten().map(|it| it.outcomes.games());
    assert_eq!(games.collect::<Vec<_>>(), [25; 8]);
    rig.run(Running::PlayMore);
    assert_eq!(rig.notice(), "The study has all that is asked of it.");
}

#[test]
fn a_study_of_the_first_method_takes_no_new_games() {
    let old = include_str!("../../../crates/lab/tests/it/study-version-1.json");
    let (mut rig, shape) = (Rig::opening(Source::pasted(old)), "7x1x6,4".parse().unwrap());
    rig.apply(Running::Test(shape));
    assert!(rig.notice().contains("cannot be pooled"), "{}", rig.notice());
    assert!(!rig.comparison.is_running() && !rig.comparison.is_studied(shape));
}

#[test]
fn a_board_that_is_taken_out_leaves_the_shortlist() {
    let (mut rig, board) = (Rig::with_a_small_study(), Params::clamped(3, 3));
    rig.apply(Effects::of(Picking::Choose(Some(board))).and(Comparing::Inspect(Some(board))));
    rig.apply(Running::Remove(board));
    assert!(
        !rig.comparison.study().candidates.has(board) && rig.comparison.inspected() != Some(board)
    );
}

fn shipped() -> Harness<'static, Window> {
    let mut rig = Rig::around(Session::new(Settings::default(), crate::examples::study(), 1));
    rig.apply(Mode::Compare);
    window(rig)
}

fn type_into(window: &mut Harness<Window>, role: Role, label: &str, text: &str) {
    window.get_by_role_and_label(role, label).focus();
    window.run_steps(2);
    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.event(Event::Text(text.into()));
    window.key_press(Key::Enter);
    window.run_steps(3);
}

#[test]
fn a_brief_leads_to_a_named_and_chosen_board_and_a_game_on_it() {
    let mut window = shipped();
    click(&mut window, "Families");
    for (limit, most) in [("Longest game", "6"), ("Most balls", "60"), ("Widest base", "20")] {
        type_into(&mut window, Role::SpinButton, limit, most);
    }
    click(&mut window, "Rule a board out");
    click(&mut window, "Score Four");
    let brief = window.state().rig.comparison.study().brief.clone();
    let limits = (brief.max_minutes, brief.max_balls, brief.max_base_mm);
    assert_eq!(
        (limits, brief.excluded),
        ((Some(6.0), Some(60), Some(200.0)), [Params::default()].into())
    );

    let best = window.state().rig.comparison.ranking().best().unwrap().board;
    type_into(&mut window, Role::TextInput, "Its name", "Harbour");
    click(&mut window, "Choose it");
    window.get_by_label("Your choice, for families");
    assert_eq!(window.state().rig.comparison.answer().unwrap().name, format!("“Harbour” {best}"));
    click(&mut window, "Play it");
    let rig = &mut window.state_mut().rig;
    assert_eq!((rig.mode, rig.params()), (Mode::Play, best));
    rig.run(Filing::Open(vec![Source::Figures]));
    rig.apply(Effects::of(Mode::Replay).and(Mode::Play));
    assert_eq!(rig.params(), best, "Play keeps it when a log is opened");
}

#[test]
fn the_table_sorts_and_shows_the_board_that_is_pointed_at() {
    let mut window = shipped();
    click(&mut window, "Table");
    window.get_by_label("Minutes").click();
    window.run_steps(3);
    let ranking = window.state().rig.comparison.ranking();
    let shortest =
        ranking.standings().iter().min_by(|a, b| a.size.minutes.total_cmp(&b.size.minutes));
    let board = shortest.unwrap().board;
    window.get_by_label(&format!("Shortlist {board}")).click();
    window.run_steps(3);
    let rig = &window.state().rig;
    assert!(rig.comparison.study().candidates.has(board));
    assert_eq!(pegs::board(rig.theatre.foremost()), board);
}

#[test]
fn every_figure_of_the_details_leads_to_a_game() {
    let (mut window, board) = (shipped(), Params::default());
    let who = Contestant { kind: Kind::Mcts, effort: 1024 };
    let casual = Contestant::level(Level::Casual, board);
    for (section, figure, remedy, who) in [
        ("Remedies for", "Swap rule, casual", Remedy::Swap, casual),
        ("Curves: from", "Black's score, mcts at 1,024", Remedy::Plain, who),
    ] {
        let details = Effects::of(Mode::Compare).and(Comparing::Page(Page::Details));
        window.state_mut().rig.apply(details.and(Comparing::Inspect(Some(board))));
        window.run_steps(3);
        click(&mut window, section);
        click(&mut window, figure);
        let rig = &window.state().rig;
        assert_eq!(
            pegs::game(rig.stage().script()),
            remedy.example(rig.comparison.study(), board, who)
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
    assert!(
        rig.notice().starts_with("With people fitted to 5 games, the answer"),
        "{}",
        rig.notice()
    );
    let study = rig.comparison.study();
    assert!(study.config().people.games == 5 && !study.is_partial());
    rig.agree_to(Running::NewStudy);
    assert_eq!(rig.comparison.study().config().people.games, 5);
}
