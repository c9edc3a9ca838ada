use bevy::math::{Vec2, Vec3};
use pegline_rules::pegs::Params;

use super::aids::{HEAT, SPREAD, THREATS};
use super::position::Position;
use super::scene::Layout;
use super::*;
use crate::look::Focus;
use crate::viewer::action::Effects;
use crate::viewer::files::Source;
use crate::viewer::library::Browsing;
use crate::viewer::render::BALL;
use crate::viewer::render::probe::Probe;
use crate::viewer::stage::{Caption, Overlay, Pointing, Resize, Steering, Transport};
use crate::viewer::testing::Rig;

fn count(rig: &mut Rig, name: &str) -> usize {
    rig.settle();
    rig.draw(&mut Probe::new())[0]
        .iter()
        .filter(|(part, _)| part.name == name)
        .map(|(_, all)| all.len())
        .sum()
}

fn preview(rig: &Rig) -> bool {
    Position::new(game(rig.stage().script()).unwrap(), rig.theatre.sight()).preview().is_some()
}

#[test]
fn the_figures_end_as_the_problem_says() {
    let ending = |figure| {
        let rig = Rig::on_figure(figure, usize::MAX);
        let Caption { headline, detail, .. } = rig.theatre.caption(rig.stage());
        format!("{headline}. {detail}")
    };
    assert_eq!(
        ending(1),
        "Draw: the game was abandoned. No row in 3 moves on 3 × 3 × 3 (3 in a row)"
    );
    assert_eq!(ending(2), "White wins on move 6. Straight row (1, 3, 1)–(3, 3, 1)");
    assert_eq!(
        ending(3),
        "Black wins on move 15. Diagonal (1, 1, 2)–(4, 4, 2) and space diagonal (1, 1, 1)–(4, 4, 4)"
    );
}

#[test]
fn resizing_makes_only_valid_boards_and_keeps_the_games() {
    let mut rig = Rig::on_figure(3, 15);
    let mut resize = |change| {
        rig.apply(Resize(change));
        rig.params().name()
    };
    assert_eq!(
        [[0, 1], [0, 1], [-1, 0], [-1, 0], [9, 0]].map(&mut resize),
        ["4x4x4,4", "4x4x4,4", "3x3x3,3", "3x3x3,3", "7x7x7,3"]
    );
    assert_eq!((rig.step(), rig.listed().len()), (0, 3));
}

#[test]
fn a_full_peg_takes_no_ball() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1); 4]);
    assert_eq!((rig.step(), preview(&rig)), (3, false));
}

#[test]
fn the_keyboard_drops_balls_and_stays_on_the_board() {
    let mut rig = Rig::on_board(3, 3);
    [[1, 0], [1, 0], [1, 0], [0, -1]]
        .into_iter()
        .for_each(|change| rig.apply(Pointing::Move(change)));
    rig.apply(Pointing::Click);
    assert_eq!(rig.commentary(), "Black drops a ball to (3, 1, 1).");
}

#[test]
fn a_click_on_a_ball_goes_to_its_move() {
    let mut rig = Rig::on_figure(3, 12);
    let cell = rig.params().cell(2, 2, 1).unwrap();
    rig.apply(Pointing::At(Some(cell.into())));
    rig.apply(Pointing::Click);
    assert_eq!((rig.step(), rig.listed().len()), (5, 3));
}

#[test]
fn a_click_on_a_ball_does_not_rewind_a_game_under_way() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1); 3]);
    let floor = rig.params().cell(0, 0, 0).unwrap();
    rig.apply(Pointing::At(Some(floor.into())));
    rig.apply(Pointing::Click);
    assert_eq!(rig.step(), 3);
}

#[test]
fn row_focus_is_on_where_the_row_is_hidden_and_toggles_back_to_that_default() {
    let mut open = Rig::on_figure(2, 6);
    open.settle();
    assert_eq!(open.stage().focus(), 0.0);

    // White builds a wall along the near edge, in front of Black's row.
    let mut buried = Rig::on_board(5, 5);
    buried.drop_on(&[
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (3, 3),
        (3, 2),
        (1, 5),
        (4, 2),
        (2, 5),
        (4, 2),
    ]);
    buried.drop_on(&[(1, 4), (4, 1), (5, 5), (4, 1), (1, 1), (4, 1), (3, 3)]);
    assert_eq!(
        (buried.headline().as_str(), buried.stage().focus()),
        ("Black wins on move 19", 1.0)
    );
    buried.apply(Overlay::ToggleFocus);
    buried.settle();
    assert_eq!(buried.stage().focus(), 0.0);
    buried.apply(Overlay::ToggleFocus);
    assert_eq!(buried.theatre.sight().overlays.focus, Focus::Auto);
}

#[test]
fn every_row_is_drawn_once_the_winning_ball_lands() {
    let mut rig = Rig::on_figure(3, 14);
    rig.apply(Transport::Forward);
    rig.advance(0.2);
    assert!(rig.draw(&mut Probe::new())[0].keys().all(|part| part.name != "row"));
    assert_eq!(count(&mut rig, "row"), 2);
}

#[test]
fn overlays_add_and_remove_their_pieces() {
    let mut rig = Rig::on_figure(2, 5);
    rig.apply(Overlay::Toggle(THREATS));
    assert_eq!(count(&mut rig, "threat"), rig.position().unwrap().threats().count());
    rig.apply(Overlay::Toggle(HEAT));
    assert_eq!(["heat", "threat"].map(|part| count(&mut rig, part)), [27, 0]);
    rig.apply(Overlay::HideLayer);
    assert_eq!(count(&mut rig, "heat"), 18);
}

#[test]
fn a_thousand_changes_of_board_and_game_leave_nothing_behind() {
    let (mut rig, mut scene) = (Rig::on_figure(3, 15), Probe::new());
    let figure = rig.entry().unwrap().id;
    rig.settle();
    rig.draw(&mut scene);
    let at_first = scene.sizes();
    for params in Params::all().cycle().take(500) {
        for action in [Effects::of(SetBoard(params)), Browsing::Select(figure, Some(15)).into()] {
            rig.apply(action);
            rig.settle();
            rig.draw(&mut scene);
        }
    }
    assert_eq!(scene.sizes(), at_first);
}

#[test]
fn the_camera_frames_every_board_in_any_room() {
    let shapes =
        ["8x1x8,4", "1x8x2,3", "8x8x1,5", "1x1x8,3", "8x8x8,5"].map(|name| name.parse().unwrap());
    for (params, picture) in Params::all()
        .chain(shapes)
        .flat_map(|params| [[300.0, 900.0], [1600.0, 400.0]].map(|size| (params, Vec2::from(size))))
    {
        let mut rig = Rig::on(params);
        rig.apply(Overlay::Toggle(SPREAD));
        rig.settle();
        let (lens, layout) =
            (rig.theatre.lens(rig.stage(), picture), Layout::new(params, rig.theatre.sight().view));
        let seen = params.cells().map(|cell| lens.project(layout.centre(cell)) / picture);
        let (least, most) =
            seen.fold((Vec2::ONE, Vec2::ZERO), |(least, most), at| (least.min(at), most.max(at)));
        assert!(
            least.min_element() > 0.0 && most.max_element() < 1.0,
            "{params} spills out of {picture}"
        );
        assert!(
            (most - least).max_element() > 0.45 || params.cube_side().is_none(),
            "{params} is lost in {picture}"
        );
    }
}

#[test]
fn the_pointer_finds_the_peg_or_ball_under_it_from_any_side() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(2, 2); 3]);
    let (params, picture) = (rig.params(), Rig::PICTURE.as_vec2());
    let [top_ball, over_a_corner] = [(1, 1), (0, 0)].map(|(x, y)| params.cell(x, y, 2).unwrap());
    rig.apply(Steering::Turn([0.0, 30.0]));
    for _ in 0..4 {
        rig.apply(Steering::Turn([90.0, 0.0]));
        let under = |cell| {
            let point = rig
                .theatre
                .lens(rig.stage(), picture)
                .project(Layout::new(params, rig.theatre.sight().view).centre(cell));
            rig.theatre.pick(picture, point)
        };
        assert_eq!(under(top_ball), Some(top_ball.into()));
        assert_eq!(under(over_a_corner), Some(over_a_corner.peg().into()));
        assert_eq!(rig.theatre.pick(picture, Vec2::ONE), None);
    }
}

#[test]
fn the_keyboard_reaches_every_peg_of_any_shape() {
    for board in (0..200).map(|seed| Params::deal(Params::MAX_SIDE, seed)) {
        let mut reached = vec![spots::peg_beside(board, None, [0, 0]).unwrap()];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            for key in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                let peg = spots::peg_beside(board, Some(from.into()), key);
                reached.extend(peg.filter(|peg| !reached.contains(peg)));
            }
            next += 1;
        }
        assert_eq!(reached.len(), board.peg_count(), "{board}");
    }
}

#[test]
fn a_removed_peg_is_not_drawn_and_takes_no_ball() {
    let board: Params = "3x3x2-b2,3".parse().unwrap();
    let mut rig = Rig::on(board);
    rig.apply(Pointing::At(board.whole().peg(1, 1).map(Into::into)));
    rig.apply(Pointing::Click);
    let pegs = rig.draw(&mut Probe::new())[0].keys().filter(|part| part.name == "peg").count();
    assert_eq!((rig.step(), pegs), (0, 8));
}

#[test]
fn under_row_focus_what_hides_the_row_fades_and_no_ball_shrinks() {
    let mut rig =
        Rig::opening(Source::pasted(include_str!("../../../../docs/pictures/crowded.txt")));
    rig.apply(Transport::Seek(325));
    rig.settle();
    let pieces = rig.draw(&mut Probe::new()).remove(0);
    let balls =
        Vec::from_iter(pieces.iter().filter(|(part, _)| part.name == "ball").map(|(_, it)| it[0]));
    let width = |matrix: &[u32; 16]| {
        Vec3::from_array([0, 1, 2].map(|it| f32::from_bits(matrix[it]))).length()
    };
    assert!(
        balls.len() == 325 && balls.iter().all(|(matrix, _)| (width(matrix) - BALL).abs() < 1e-4)
    );
    let faded = balls.iter().filter(|(_, tag)| tag >> 27 >= 8).count();
    assert!((20..160).contains(&faded), "{faded}");

    let (game, picture) = (rig.position().unwrap(), Rig::PICTURE.as_vec2());
    let (lens, layout) = (
        rig.theatre.lens(rig.stage(), picture),
        Layout::new(game.params(), rig.theatre.sight().view),
    );
    for cell in game.winning_rows()[0].cells() {
        assert_eq!(rig.theatre.pick(picture, lens.project(layout.centre(cell))), Some(cell.into()));
    }
}
