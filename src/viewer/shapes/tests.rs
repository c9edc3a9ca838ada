use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;
use pegline_rules::pegs::Params;

use super::SHAPES;
use super::reshape::{toggled, with_sides};
use crate::viewer::shell::tests::{click, drag, window};
use crate::viewer::stage::Open;
use crate::viewer::testing::Rig;

fn board(name: &str) -> Params {
    name.parse().unwrap()
}

#[test]
fn a_side_takes_the_row_and_the_removed_pegs_along() {
    let resized = |from, sides| {
        with_sides(board(from), sides).map(Params::name).map_err(|error| error.to_string())
    };
    assert_eq!(resized("5x3x3-a1-e1,5", [4, 3, 3]), Ok("4x3x3-a1,4".into()));
    assert_eq!(resized("3x1x2,3", [2, 1, 2]), Err("the board has no room for a row of 3".into()));
}

#[test]
fn the_last_row_cannot_be_removed() {
    let line = board("4x1x1,3");
    let toggle = |board, x| toggled(board, line.peg(x, 0).unwrap());
    assert!(toggle(line, 1).is_err());
    assert_eq!(toggle(toggle(line, 0).unwrap(), 0), Ok(line));
}

#[test]
fn presets_sliders_and_the_map_make_the_board_and_count_its_rows() {
    let mut window = window(Rig::on_board(4, 4));
    click(&mut window, "Shapes and rules");
    click(&mut window, "Connect Four");
    window.get_by_label("69 possible rows, 42 places");

    click(&mut window, "5 × 5 × 4");
    let height =
        window.get_by_role_and_label(bevy_egui::egui::accesskit::Role::Slider, "Height").rect();
    drag(&mut window, height.center(), height.right_center() + vec2(50.0, 0.0));
    window.get_by_label("Remove peg (3, 3)").scroll_to_me();
    window.run_steps(12);
    click(&mut window, "Remove peg (3, 3)");
    assert_eq!(window.state().rig.params().name(), "5x5x8-c3,4");

    click(&mut window, "m = 6");
    click(&mut window, "Shortlist");
    window.get_by_label_contains("This takes about");
    click(&mut window, "Play them");
    assert!(window.state().rig.comparison.is_studied(board("5x5x8-c3,6")));
}

#[test]
fn house_rules_are_stated_and_outlast_a_change_of_size() {
    let mut window = window(Rig::on_board(4, 4));
    click(&mut window, "Shapes and rules");
    click(&mut window, "House rules");
    click(&mut window, "Rows lose");
    assert!(window.query_all_by_label("The first to line up 4 loses.").count() > 0);
    click(&mut window, "n = 5");
    assert_eq!(window.state().rig.params().name(), "5x5x5,4+misere");
}

#[test]
fn a_board_that_is_in_no_study_gets_figures_that_sharpen() {
    let mut rig = Rig::on(board("3x2x3,3"));
    rig.run(Open(SHAPES));
    let window = window(rig);
    for words in [
        "balls, 10 cm, about 2 minutes",
        "The first player wins",
        "2 separate games",
        "up to practised",
    ] {
        window.get_by_label_contains(words);
    }
}
