//! Boards that are no contest cubes: their names, limits, lines and symmetries.

use std::collections::BTreeSet;
use std::sync::Arc;

use pegline_rules::pegs::{Game, Params, PerBoard, Preset};

fn board(name: &str) -> Params {
    name.parse().unwrap()
}

fn shapes() -> impl Iterator<Item = Params> {
    (0..300).map(|seed| Params::deal(Params::MAX_SIDE, seed))
}

#[test]
fn lines_and_move_sequences_match_the_known_figures() {
    for (name, lines, depth, sequences) in [
        ("3x3x1,3", 8, 7, 148_176),
        ("7x1x6,4", 69, 8, 5_673_234),
        ("3x3x3-b2,3", 28, 7, 1_853_416),
        ("4x4x4-a1-a4-d1-d4,4", 36, 6, 2_985_180),
        ("8x8x8,5", 1792, 3, 262_144),
    ] {
        assert_eq!(board(name).lines().count(), lines, "{name}");
        assert_eq!(crate::pegs::perft(&mut Game::new(board(name)), depth), sequences, "{name}");
    }
}

#[test]
fn lines_are_the_straight_runs_of_cells_that_are_there() {
    for params in shapes().take(100) {
        let cells: BTreeSet<_> =
            params.cells().map(|it| it.coordinates().map(|c| c as i32)).collect();
        let steps = (14..27).map(|i| [i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1]);
        let fits = |start: &[i32; 3], step: [i32; 3]| {
            (0..params.m() as i32)
                .all(|k| cells.contains(&[0, 1, 2].map(|i| start[i] + k * step[i])))
        };
        let runs: usize = steps.map(|step| cells.iter().filter(|it| fits(it, step)).count()).sum();
        assert_eq!(params.lines().count(), runs, "{params:?}");
    }
}

#[test]
fn cells_are_numbered_without_gaps_and_pegs_by_their_place() {
    for params in shapes() {
        assert!(params.cells().map(|cell| params.cell_index(cell)).eq(0..params.cell_count()));
        let places = params.width() * params.depth();
        assert!((0..2 * places).filter_map(|index| params.peg_at_index(index)).eq(params.pegs()));
        assert_eq!(params.peg_count() + params.removed_pegs().count(), places);
    }
    let holed = board("5x4x2-c2,3");
    assert_eq!(holed.peg_index(holed.peg_from_one(5, 4).unwrap()), 19);
}

#[test]
fn names_parse_back() {
    for params in shapes().chain(Params::all()).chain(Preset::ALL.iter().map(|it| it.params)) {
        assert_eq!(params.name().parse(), Ok(params));
        assert_eq!(Params::from_size_name(&params.size_name(), params.m()), Ok(params));
        assert_eq!(params.whole().without(params.removed_pegs()), Ok(params));
    }
}

#[test]
fn a_board_has_a_name_a_size_and_a_label() {
    for (written, name, size, label, side) in [
        ("4, 3", "4x4x4,3", "4", "4 × 4 × 4 (3 in a row)", Some(4)),
        ("8X8X8,5", "8x8x8,5", "8x8x8", "8 × 8 × 8 (5 in a row)", Some(8)),
        (
            "5 × 5 × 5 - D1-c3, 4",
            "5x5x5-c3-d1,4",
            "5x5x5-c3-d1",
            "5 × 5 × 5 without c3 d1 (4 in a row)",
            None,
        ),
        (
            "3x2x3-a1-a2-b1-b2-c1,3",
            "3x2x3-a1-a2-b1-b2-c1,3",
            "3x2x3-a1-a2-b1-b2-c1",
            "3 × 2 × 3 without a1 a2 b1 b2 c1 (3 in a row)",
            None,
        ),
    ] {
        let params = board(written);
        assert_eq!([params.name(), params.size_name(), params.to_string()], [name, size, label]);
        assert_eq!(params.cube_side(), side);
    }
}

#[test]
fn no_two_boards_show_the_same_name() {
    let whole = Params::whole_shapes(5);
    let holed =
        whole.flat_map(|it| [it.centre(), it.corners(), Vec::new()].map(|pegs| it.without(pegs)));
    let dealt = (0..2000).map(|seed| Params::deal_with_rules(5, seed));
    let boards = BTreeSet::from_iter(holed.flatten().chain(dealt));
    assert_eq!(BTreeSet::from_iter(boards.iter().map(Params::to_string)).len(), boards.len());
    assert_eq!(
        board("5x4x3-c2-c3,4+swap").to_string(),
        "5 × 4 × 3 without centre (4 in a row, swap rule)"
    );
}

#[test]
fn every_whole_shape_is_listed_once_whichever_way_it_faces() {
    let listed = BTreeSet::from_iter(Params::whole_shapes(Params::MAX_SIDE));
    assert_eq!([listed.len(), Params::whole_shapes(Params::MAX_SIDE).count()], [1267; 2]);
    for shape in shapes() {
        let turned = shape.facing_front();
        assert!(listed.contains(&turned.whole()), "{shape}");
        assert_eq!(
            (turned.lines().count(), turned.flaws()),
            (shape.lines().count(), shape.flaws())
        );
    }
}

#[test]
fn flaws_are_those_that_all_the_rows_show() {
    let flaws = |name| board(name).flaws();
    assert_eq!([flaws("6x2x5,4").separate_games, flaws("3x3x5,4").separate_games], [2, 9]);
    assert!(!flaws("4,4").any() && !flaws("7x1x6,4").any() && flaws("4x2x1-a1,4").any());
    for shape in (0..300).map(|seed| Params::deal_with_rules(6, seed)) {
        let rows = Vec::from_iter(
            shape.lines().map(|row| BTreeSet::from_iter(row.cells().map(|it| it.peg()))),
        );
        let reach = |peg| {
            let mut reached = BTreeSet::from([peg]);
            while let Some(row) =
                rows.iter().find(|it| !it.is_disjoint(&reached) && !it.is_subset(&reached))
            {
                reached.extend(row);
            }
            reached
        };
        let in_rows = BTreeSet::from_iter(rows.iter().flatten().copied());
        let games = BTreeSet::from_iter(in_rows.iter().copied().map(reach));
        let found = shape.flaws();
        assert_eq!(
            [found.separate_games, found.idle_pegs],
            [games.len(), shape.peg_count() - in_rows.len()]
        );
    }
}

#[test]
fn a_board_that_cannot_be_is_refused_by_name() {
    for (name, cause) in [
        ("9x5x5,4", "the width is 9, but must be from 1 to 8"),
        ("5x0x5,4", "the depth is 0, but must be from 1 to 8"),
        ("5x5x264,4", "the height is 264, but must be from 1 to 8"),
        ("8,4", "n is 8, but must be from 3 to 7"),
        ("5x4x3,6", "m is 6, but must be from 3 to the longest side, which is 5"),
        ("2x2x2,3", "the board has no room for a row of 3"),
        ("5x1x2-c1,3", "the board has no room for a row of 3"),
        ("1x1x4-a1,3", "the board has no peg left"),
        ("5x4x4-a5,4", "the removed peg a5 is off the 5 × 4 base"),
        ("5x4x4-z0,4", "the removed peg z0 is off the 5 × 4 base"),
    ] {
        assert_eq!(name.parse::<Params>().unwrap_err().to_string(), cause);
    }
    for name in ["", "4", "5x5,4", "5-c3,4", "5x5x5-,4", "5x5x5-33,4", "5x5x5-é3,4", "4,4,4"] {
        assert!(name.parse::<Params>().unwrap_err().to_string().contains("written like"), "{name}");
    }
}

#[test]
fn a_move_needs_a_peg() {
    let params = board("5x4x4-c3,4");
    let refusal = |x, y| params.peg_from_one(x, y).unwrap_err().to_string();
    assert_eq!(refusal(3, 3), "peg (3, 3) is removed from this board");
    assert_eq!(refusal(1, 5), "peg (1, 5) is off the board: x goes from 1 to 5 and y from 1 to 4");
    let removed = params.removed_pegs().next().unwrap();
    assert_eq!(Game::new(params).play(removed).unwrap_err().to_string(), refusal(3, 3));
}

#[test]
fn symmetries_come_from_the_shape() {
    let names = ["4,4", "5x5x5-c3,4", "5x4x4,4", "7x1x6,4", "4x4x4-a1,4", "4x4x4-b1,4", "1x1x3,3"];
    assert_eq!(names.map(|name| board(name).symmetries().len()), [8, 8, 4, 2, 2, 1, 1]);
    assert!(shapes().all(|params| 8 % params.symmetries().len() == 0));
}

#[test]
fn tables_are_kept_for_the_latest_boards_only() {
    let tables = PerBoard::new();
    let first = tables.get(Params::default(), Params::cell_count);
    assert!(Arc::ptr_eq(&first, &tables.get(Params::default(), |_| 0)));
    for params in shapes().filter(|&params| params != Params::default()) {
        assert_eq!(*tables.get(params, Params::cell_count), params.cell_count());
    }
    assert_eq!(Arc::strong_count(&first), 1);
}
