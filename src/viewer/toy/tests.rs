use bevy::math::{URect, UVec2};
use bevy_egui::egui::{Key, Shape, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pegline_toy::{Format, Length, Preset, Toy};

use super::Modelling;
use crate::viewer::analysis::{Reviewing, Valuing};
use crate::viewer::compare::{Comparing, Picking};
use crate::viewer::files::Source;
use crate::viewer::games::pegs::aids::THREATS;
use crate::viewer::games::pegs::{self, TOY};
use crate::viewer::mode::Mode;
use crate::viewer::present::{Presentation, Presenting};
use crate::viewer::shell::tests::{Window, click, drag, window};
use crate::viewer::stage::{Overlay, Staging, Transport};
use crate::viewer::testing::Rig;
use crate::viewer::{analysis, library, shapes};

fn designing() -> Harness<'static, Window> {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(TOY);
    window(rig)
}

fn red_and_yellow() -> Comparing {
    Comparing::Toy(Toy { materials: Preset::ALL[2].materials, ..Toy::default() })
}

fn toy(window: &Harness<Window>) -> Toy {
    window.state().rig.theatre.toy()
}

fn drag_slider(window: &mut Harness<Window>, name: &str, by: f32) {
    let rail = window.get_by_role_and_label(bevy_egui::egui::accesskit::Role::Slider, name).rect();
    drag(window, rail.center(), rail.center() + vec2(by, 0.0));
    window.run_steps(2);
}

#[test]
fn dragging_the_ball_scales_the_toy_and_its_figures_and_leaves_work_to_save() {
    let mut window = designing();
    window.get_by_label("130 × 130 × 87 mm");
    window.get_by_label_contains("small balls");
    drag_slider(&mut window, "Ball", 200.0);
    assert_eq!([toy(&window).sizes.ball, toy(&window).sizes.pitch], [60.0, 90.0].map(Length::mm));
    click(&mut window, "inches");
    window.get_by_label("15.4 × 15.4 × 10.3 in");
    assert!(window.query_by_label_contains("small balls").is_none());
    assert_eq!(window.state().rig.comparison.unsaved().map(|study| study.toy), Some(toy(&window)));
}

#[test]
fn a_size_that_cannot_be_built_is_refused_by_name() {
    let mut window = designing();
    drag_slider(&mut window, "Peg", 200.0);
    window.get_by_label_contains("a hole of 5 mm will not slide down a peg of 13 mm");
    assert_eq!(toy(&window), Toy::default());
}

#[test]
fn a_preset_names_the_sides_but_the_log_keeps_black_and_white() {
    let mut window = designing();
    click(&mut window, "Materials");
    click(&mut window, "Playroom");
    let rig = &mut window.state_mut().rig;
    rig.drop_on(&[(1, 1), (2, 2), (1, 1), (2, 2), (1, 1), (2, 2), (1, 1)]);
    assert_eq!(rig.headline(), "Red wins on move 7");
    assert!(!rig.entry().unwrap().content.text().contains("Red"));
}

#[test]
fn sides_that_are_hard_to_tell_apart_are_warned_of() {
    let mut window = designing();
    let mut alike = Toy::default();
    (alike.materials.black, alike.materials.white) =
        ("matt:#c62828".parse().unwrap(), "matt:#2e7d32".parse().unwrap());
    window.state_mut().rig.apply(Comparing::Toy(alike));
    click(&mut window, "Materials");
    window.get_by_label_contains("red-green colour blindness");
}

fn assert_no_black_or_white(window: &mut Harness<Window>) {
    fn texts(shape: &Shape) -> Vec<String> {
        match shape {
            Shape::Text(text) => vec![text.galley.text().to_owned()],
            Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
            _ => Vec::new(),
        }
    }
    window.run_steps(4);
    let shown = Vec::from_iter(window.output().shapes.iter().flat_map(|it| texts(&it.shape)));
    let stale =
        Vec::from_iter(shown.iter().filter(|it| it.contains("Black") || it.contains("White")));
    assert!(!shown.is_empty() && stale.is_empty(), "{stale:?}");
}

#[test]
fn no_screen_about_a_game_says_black_or_white_of_a_red_and_yellow_toy() {
    let mut rig =
        Rig::opening(Source::pasted("[Board \"4,4\"]\n1. a1 b2 2. a1 b2 3. a1 c3 4. a1 1-0"));
    rig.apply(red_and_yellow());
    rig.apply(Overlay::Toggle(THREATS));
    rig.run(Reviewing::Toggle);
    rig.apply(Valuing::Toggle);
    let mut window = window(rig);
    window.set_size(vec2(1600.0, 1200.0));
    for drawer in [analysis::MOVES, library::TABLE, library::SUMMARY, shapes::SHAPES] {
        window.state_mut().rig.apply(drawer);
        for _ in 0..8 {
            window.state_mut().rig.apply(Transport::NextTurn);
            assert_no_black_or_white(&mut window);
        }
        window.state_mut().rig.apply(Transport::Start);
    }
    click(&mut window, "House rules");
    window.state_mut().rig.apply(Mode::Play);
    window.state_mut().rig.apply(Staging::Show(pegs::empty("4,4+swap+black2".parse().unwrap())));
    assert_no_black_or_white(&mut window);
    window.state_mut().rig.drop_on(&[(1, 1), (2, 2)]);
    assert_no_black_or_white(&mut window);
    window.key_press(Key::F1);
    assert_no_black_or_white(&mut window);
}

#[test]
fn nor_does_compare_or_any_slide() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Comparing::OpenShipped);
    rig.apply(red_and_yellow());
    let mut window = window(rig);
    window.set_size(vec2(1600.0, 3000.0));
    for label in
        ["Table", "Details", "How sure", "side by side", "Curves:", "Remedies for", "All figures"]
    {
        assert_no_black_or_white(&mut window);
        window.get_all_by_label_contains(label).next().unwrap().click();
    }
    assert_no_black_or_white(&mut window);
    window.state_mut().rig.apply(Presenting::EDIT);
    window.state_mut().rig.apply(Presenting::Draft);
    for index in 0..window.state().rig.comparison.study().talk.len() {
        window.state_mut().rig.apply(Presenting::Select(index));
        assert_no_black_or_white(&mut window);
    }
}

#[test]
fn boards_side_by_side_are_whole_and_share_one_scale() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Comparing::OpenShipped);
    for board in ["3,3", "7,5"] {
        rig.apply(Picking::Shortlist(board.parse().unwrap()));
    }
    rig.apply(Presenting::Go(Presentation::SideBySide));
    rig.settle();
    let room = URect { min: UVec2::ZERO, max: UVec2::new(400, 500) };
    let scales = Vec::from_iter(
        rig.theatre.poses([room; 4]).iter().map(|(pose, _)| pose.lens.points_per_unit()),
    );
    assert!(scales.len() > 2 && scales.iter().all(|&it| it == scales[0]), "{scales:?}");
    assert!(rig.theatre.stages().iter().all(|stage| stage.focus() == 0.0));
}

#[test]
fn a_model_is_written_in_the_format_of_its_name() {
    let (mut rig, folder) = (Rig::on_board(3, 3), tempfile::tempdir().unwrap());
    let set = rig.comparison.study().set(rig.params()).unwrap();
    let write =
        |name| Modelling::Write(set.into(), set.usual_clearance(), folder.path().join(name));
    rig.run(write("toy.glb"));
    assert_eq!(
        std::fs::read(folder.path().join("toy.glb")).unwrap(),
        set.file(Format::Gltf, Length::default()).unwrap()
    );
    rig.run(write("toy.obj"));
    assert!(rig.notice().contains("ends in .3mf"), "{}", rig.notice());
}
