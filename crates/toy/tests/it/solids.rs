use std::collections::HashSet;

use pegline_rules::pegs::Params;
use pegline_toy::{Length, Mesh, Outline, Set, Sizes, Toy, showpiece};

/// Every edge is used once each way, and every triangle faces as its normals do.
fn assert_solid(mesh: &Mesh, what: &str) {
    let (_, triangles) = mesh.welded();
    let edges = Vec::from_iter(triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]));
    let distinct = HashSet::<_>::from_iter(&edges);
    assert_eq!(distinct.len(), edges.len(), "an edge is used twice in {what}");
    assert!(edges.iter().all(|&(a, b)| distinct.contains(&(b, a))), "{what} is open");
    for (triangle, corners) in mesh.triangles.iter().zip(mesh.corners()) {
        let [a, b, c] = corners.map(|it| it.as_dvec3());
        let facing = (b - a).cross(c - a).dot(mesh.normals[triangle[0] as usize].as_dvec3());
        assert!(facing > 0.0, "{what} has a triangle inside out: {corners:?}");
    }
    assert!(mesh.volume() > 0.0, "{what}");
}

fn designs() -> [Sizes; 5] {
    [
        [20.0, 5.0, 30.0, 4.0, 10.0, 12.0],
        [20.0, 14.0, 20.0, 13.9, 0.0, 2.0],
        [20.0, 5.0, 30.0, 4.0, 20.0, 12.0],
        [2.0, 0.3, 20.0, 0.2, 0.0, 20.0],
        [500.0, 60.0, 510.0, 50.0, 5000.0, 50.0],
    ]
    .map(|lengths| {
        let [ball, hole, pitch, peg, margin, thickness] = lengths.map(Length::mm);
        Sizes { ball, hole, pitch, peg, margin, thickness, outline: Outline::Pegs }
    })
}

fn boards() -> impl Iterator<Item = Params> {
    let named = [
        "7x1x6,4",
        "1x1x8,4",
        "8x8x8,8",
        "8x8x1,4",
        "3x3x3-a2-b1-b3-c2,3",
        "5x1x4-b1-c1-d1,4",
        "3x3x3-b2-a1,3",
    ];
    named
        .into_iter()
        .map(|name| name.parse().unwrap())
        .chain((0..60).map(|seed| Params::deal(8, seed)))
}

#[test]
fn every_part_of_every_shape_is_a_closed_solid_of_the_stated_size() {
    for (board, sizes) in boards().flat_map(|board| designs().map(|sizes| (board, sizes))) {
        let set = Set::new(Toy { sizes, ..Toy::default() }, board, None).unwrap();
        let parts = set.parts();
        for part in &parts[..3] {
            assert_solid(
                &part.mesh,
                &format!("the {} of {} with {sizes:?}", part.name, board.name()),
            );
        }
        let [base, peg, ball] =
            [0, 1, 2].map(|it| parts[it].mesh.bounds()).map(|[least, most]| most - least);
        let [width, depth, _] = set.size();
        for (measured, stated) in [
            (base.x, width),
            (base.z, depth),
            (base.y, sizes.thickness),
            (peg.y, sizes.peg_length(board)),
            (ball.x, sizes.ball),
            (ball.y, sizes.rise()),
        ] {
            assert!(
                (measured / stated.as_f32() - 1.0).abs() < 1e-4,
                "{board}: {measured}, {stated}"
            );
        }
    }
}

#[test]
fn a_base_that_follows_the_pegs_has_its_corners_cut_away() {
    let base = |outline| {
        let toy = Toy { sizes: Sizes { outline, ..Sizes::default() }, ..Toy::default() };
        let set = Set::new(toy, "4x4x4-a1-a4-d1-d4,4".parse().unwrap(), None).unwrap();
        set.parts()[0].mesh.volume()
    };
    let cut_away = (base(Outline::Rectangle) - base(Outline::Pegs)) / (4.0 * 30.0 * 30.0 * 12.0);
    assert!((cut_away - 1.0).abs() < 0.01, "{cut_away}");
}

#[test]
fn a_showpiece_has_balls_of_both_sides_and_no_row() {
    for board in boards() {
        let game = showpiece(board);
        assert!(game.win().is_none() && game.move_count() >= 2.min(board.peg_count()), "{board}");
    }
}
