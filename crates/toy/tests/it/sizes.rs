use std::f64::consts::PI;

use pegline_toy::{Dimension, Length, Outline, Set, Sizes, Toy, Unit};

use super::set;

#[test]
fn a_length_is_read_in_any_unit_or_refused() {
    for (text, mm) in [
        ("20", 20.0),
        (" 2 CM", 20.0),
        ("0.75in", 19.05),
        ("3/4\"", 19.05),
        ("6.5 mm", 6.5),
        ("1 1/2in", 38.1),
    ] {
        assert_eq!(text.parse(), Ok(Length::mm(mm)), "{text}");
    }
    assert_eq!(Unit::Inches.read("1"), Ok(Length::mm(25.4)));
    for text in ["", "-1", "NaN", "inf", "1/0", "2,5", "1 5", "3 ft", "1e9"] {
        assert!(text.parse::<Length>().is_err(), "{text}");
    }
}

#[test]
fn sizes_that_cannot_be_built_are_refused_by_name() {
    for (dimension, mm, named) in [
        (Dimension::Pitch, 19.9, "balls of 20 mm would overlap on pegs with a pitch of 19.9 mm"),
        (Dimension::Hole, 3.0, "a hole of 3 mm will not slide down a peg of 4 mm"),
        (Dimension::Peg, 5.0, "a hole of 5 mm will not slide down a peg of 5 mm"),
        (Dimension::Hole, 15.0, "a hole of 15 mm leaves too little of a ball of 20 mm"),
        (Dimension::Peg, 0.0, "the peg's thickness must be from"),
        (Dimension::Ball, 0.0, "the ball's diameter must be from 2 mm to 500 mm"),
        (Dimension::Thickness, 1.0, "the base's thickness must be from 2 mm to 200 mm, not 1 mm"),
        (Dimension::Margin, 201.0, "the base's margin must be from 0 mm to 200 mm"),
    ] {
        let mut sizes = Sizes::default();
        *dimension.of(&mut sizes) = Length::mm(mm);
        let refusal = sizes.check().unwrap_err().to_string();
        assert!(refusal.starts_with(named), "{refusal}");
    }
    assert!(Toy { balls: Some(0), ..Toy::default() }.check().is_err());
}

#[test]
fn scaling_keeps_even_the_tightest_toy_buildable() {
    let [ball, hole, peg, thickness] = [20.0, 14.0, 13.99, 2.0].map(Length::mm);
    let tight = Sizes { hole, peg, pitch: ball, thickness, ..Sizes::default() };
    for tenths in 20..5000 {
        assert_eq!(
            tight.scaled_to(Length::mm(f64::from(tenths) / 10.0)).check(),
            Ok(()),
            "{tenths}"
        );
    }
    assert_eq!(Sizes::default().scaled_to(Length::mm(10.0)).pitch, Length::mm(15.0));
}

#[test]
fn a_peg_holds_its_balls_and_no_more() {
    for (board, height) in [("4x4x1,4", 1.0), ("4,4", 4.0), ("8x8x8,8", 8.0)] {
        let (sizes, board) = (Sizes::default(), board.parse().unwrap());
        let balls = sizes.peg_height(board).as_mm() / sizes.rise().as_mm();
        assert!(balls < height && balls > height - 0.2, "{balls}");
    }
}

#[test]
fn the_weight_agrees_with_the_formulas_for_a_plank_a_rod_and_a_ring() {
    let plank = 130.0 * 130.0 * 12.0 - 16.0 * PI * 4.0 * 8.0;
    let rods = 16.0 * PI * 4.0 * 81.3;
    // A sphere with a hole through it has the volume of a sphere as high as the hole is long.
    let rings = 64.0 * PI / 6.0 * (20.0_f64.powi(2) - 25.0).powf(1.5);
    let grams = (0.72 * plank + 0.70 * rods + 1.05 * rings) / 1000.0;
    assert!((set("4,4").grams() / grams - 1.0).abs() < 0.015, "{}", set("4,4").grams());
    assert_eq!(Unit::Millimetres.show_weight(1234.0), "1.2 kg");
    assert_eq!(Unit::Inches.show_weight(1234.0), "2.7 lb");
}

#[test]
fn the_box_holds_the_toy_and_its_spare_balls() {
    let set = set("4,4");
    assert_eq!(Unit::Millimetres.show_size(set.size()), "130 × 130 × 87 mm");
    assert_eq!(Unit::Inches.show_size(set.box_size()), "5.4 × 5.4 × 3.7 in");
    let with_spares = Set::new(Toy { balls: Some(34), ..set.toy() }, set.board(), None).unwrap();
    assert_eq!(with_spares.box_size()[2], set.box_size()[2] + Length::mm(20.0));
}

#[test]
fn each_side_has_the_balls_for_its_turns() {
    assert_eq!(set("3,3").balls(), [14, 13]);
    let short =
        Set::new(Toy { balls: Some(13), ..Toy::default() }, set("3,3").board(), None).unwrap();
    assert!(short.shortage().unwrap().contains("can take 14") && set("3,3").shortage().is_none());
    assert_eq!(
        Set::new(Toy::default(), "7,5".parse().unwrap(), Some(120)).unwrap().balls(),
        [60, 60]
    );
}

#[test]
fn a_base_that_follows_the_pegs_leaves_out_an_empty_side() {
    let sizes = Sizes { outline: Outline::Pegs, ..Sizes::default() };
    let board = "4x3x3-a1-a2-a3,3".parse().unwrap();
    assert_eq!(sizes.base(board), [100.0, 100.0].map(Length::mm));
    assert_eq!(Sizes::default().base(board), [130.0, 100.0].map(Length::mm));
}

#[test]
fn a_ball_is_small_up_to_an_inch_and_three_quarters() {
    let is_small = |ball: &str| {
        let sizes = Sizes::default().scaled_to(ball.parse().unwrap());
        Toy { sizes, ..Toy::default() }.small_ball_note().is_some()
    };
    assert_eq!(["20", "1.75in", "44.5"].map(is_small), [true, true, false]);
}
