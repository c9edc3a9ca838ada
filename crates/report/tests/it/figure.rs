use pegline_report::{Caption, FigureOptions, RowFocus, figure, shown_rows, verdict};
use pegline_rules::pegs::{Game, Params};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{game, ids, played_on};

fn two_rows() -> Game {
    game(4, 3, &[11, 22, 11, 33, 33, 11, 33, 33, 44, 11, 44, 44, 44, 41, 22])
}

fn options(change: impl FnOnce(&mut FigureOptions)) -> FigureOptions {
    let mut options = FigureOptions::default();
    change(&mut options);
    options
}

#[test]
fn the_verdict_names_the_winner_or_the_side_to_move() {
    assert_eq!(verdict(&two_rows()), "Black wins on move 15");
    assert_eq!(verdict(&played_on()), "White wins on move 6");
    assert_eq!(verdict(&played_on().truncated(5)), "White to move");
}

#[test]
fn rows_are_named_by_kind_and_ends() {
    assert_eq!(shown_rows(&played_on()).unwrap(), "Straight row (1, 3, 1)–(3, 3, 1)");
    assert_eq!(
        shown_rows(&two_rows()).unwrap(),
        "Diagonal (1, 1, 2)–(4, 4, 2) and space diagonal (1, 1, 1)–(4, 4, 4)"
    );
}

#[test]
fn every_ball_is_drawn_and_late_ones_are_marked() {
    let svg = figure(&played_on(), &FigureOptions::default());
    assert_eq!(svg.matches("<circle").count(), 7);
    assert_eq!(svg.matches("class=\"ignored\"").count(), 1);
    assert!(svg.contains("the crossed ball came after the win"));
}

#[test]
fn focus_comes_on_only_where_the_row_is_hidden() {
    // Black's row is at the back, and White has two balls in front of it.
    let game = game(3, 3, &[13, 22, 23, 21, 33]);
    let focused = |yaw, row_focus| {
        let options = options(|it| (it.yaw, it.pitch, it.row_focus) = (yaw, 5.0, row_focus));
        figure(&game, &options).contains("glow")
    };
    assert!(focused(0.0, RowFocus::Auto));
    assert!(!focused(180.0, RowFocus::Auto));
    assert!(focused(180.0, RowFocus::On));
    assert!(!focused(0.0, RowFocus::Off));
}

#[test]
fn from_the_front_x_grows_to_the_right_and_y_away() {
    let centre = |peg, yaw| {
        let svg = figure(&game(3, 3, &[peg]), &options(|it| it.yaw = yaw));
        let fields: Vec<&str> = svg.split("<circle").nth(1).unwrap().split('"').collect();
        [fields[1], fields[3]].map(|number| number.parse::<f64>().unwrap())
    };
    assert!(centre(31, 0.0)[0] > centre(11, 0.0)[0]);
    assert!(centre(13, 0.0)[1] < centre(11, 0.0)[1]);
    assert!(centre(31, 30.0)[1] > centre(11, 30.0)[1], "from the right, high x is nearer");
}

#[test]
fn move_numbers_can_be_switched_on() {
    let numbered = options(|it| it.move_numbers = true);
    assert!(figure(&two_rows(), &numbered).contains(">15</text>"));
    assert!(!figure(&two_rows(), &FigureOptions::default()).contains(">15</text>"));
}

#[test]
fn different_figures_share_no_ids() {
    let [first, second] = [played_on(), two_rows()].map(|g| figure(&g, &FigureOptions::default()));
    assert!(!ids(&first).is_empty());
    assert!(ids(&first).iter().all(|id| !ids(&second).contains(id)));
}

#[test]
fn a_caption_stays_text() {
    let caption = Caption::Text("<script>&\u{1b}".to_owned());
    let svg = figure(&played_on(), &options(|it| it.caption = caption));
    assert!(svg.contains(">&lt;script&gt;&amp;</text>"));
    assert!(!svg.contains('\u{1b}'));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_options_give_finite_coordinates(
        size in any::<[u16; 2]>(),
        yaw in prop::num::f32::ANY,
        pitch in prop::num::f32::ANY,
        caption in "[ a-eə字,1]{0,900}",
    ) {
        let (size, caption) = (size.map(u32::from), Caption::Text(caption));
        let options = options(|it| (it.size, it.yaw, it.pitch, it.caption) = (size, yaw, pitch, caption));
        let svg = figure(&two_rows(), &options);
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains(" r=\"-"));
    }
}

#[test]
fn any_shape_fits_the_page_and_shows_its_removed_pegs() {
    for params in (0..60).map(|seed| Params::deal(8, seed)) {
        let full = Game::from_moves(params, params.cells().map(|cell| cell.peg())).unwrap();
        let svg = figure(&full, &FigureOptions::default());
        assert_eq!(svg.matches("class=\"socket\"").count(), params.removed_pegs().count());
        for (attribute, page) in [(" cx=\"", 800.0), (" cy=\"", 600.0)] {
            let values = svg.split(attribute).skip(1).filter_map(|rest| rest.split('"').next());
            let mut places = values.filter_map(|value| value.parse::<f64>().ok());
            assert!(places.all(|at| (0.0..page).contains(&at)), "{params:?}");
        }
    }
}

#[test]
fn words_follow_the_house_rules() {
    let said = |board: &str, pegs: &[usize]| {
        let board: Params = board.parse().unwrap();
        let game = Game::from_moves(board, pegs.iter().filter_map(|&it| board.peg_at_index(it)));
        let game = game.unwrap();
        [verdict(&game), shown_rows(&game).unwrap_or_default()]
    };
    let row = "Black made the straight row (1, 1, 1)–(3, 1, 1)";
    assert_eq!(said("3x3x1,3+misere", &[0, 3, 1, 4, 2]), ["White wins on move 5", row]);
    assert_eq!(said("3x3x1,3+count", &[0, 3, 1, 4, 2]), ["White to move · Black 1, White 0", row]);
    assert_eq!(
        said("3x3x1,3+count", &[0, 3, 1, 4, 2, 6, 5, 8, 7]),
        ["Black wins with 1 row to 0", ""]
    );
}
