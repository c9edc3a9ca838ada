//! The entities against the model, in an app with no renderer.

use std::collections::BTreeMap;

use bevy::mesh::MeshTag;
use pegline_rules::pegs::{Cell, Params};

use super::board::Board;
use super::material::PieceMaterial;
use super::pose::Part;
use super::*;
use crate::viewer::model::tests::Rig;
use crate::viewer::model::{Action, Browsing, Overlay, Settings, Source, Steering, Transport};
use crate::viewer::platform::graphics::Detail;

const PICTURE: UVec2 = UVec2::new(800, 600);

/// Where each piece is and how it looks, by what it stands for.
type Pieces = BTreeMap<Part, Vec<([u32; 16], u32)>>;

/// Exact, and in an order. Adding 0 makes −0 equal to 0, as it is as a number.
fn look(transform: &Transform, tag: u32) -> ([u32; 16], u32) {
    (transform.to_matrix().to_cols_array().map(|number| (number + 0.0).to_bits()), tag)
}

pub(in crate::viewer) struct Scene(App);

impl Scene {
    pub(in crate::viewer) fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            AssetPlugin::default(),
            crate::viewer::order_steps,
            board::plugin,
            camera::plugin,
        ))
        .init_asset::<Mesh>()
        .init_asset::<Image>()
        .init_asset::<PieceMaterial>()
        .insert_resource(Detail::Low)
        .insert_resource(Model::new(Settings::default(), 0))
        .insert_resource(Viewports {
            rects: vec![URect { min: UVec2::ZERO, max: PICTURE }; 3],
            ..default()
        });
        Self(app)
    }

    /// Runs one frame, and returns the pieces of each board.
    fn show(&mut self, model: &mut Model) -> Vec<Pieces> {
        std::mem::swap(model, &mut *self.0.world_mut().resource_mut::<Model>());
        self.0.update();
        std::mem::swap(model, &mut *self.0.world_mut().resource_mut::<Model>());

        let world = self.0.world_mut();
        let mut boards = vec![Pieces::new(); world.query::<&Board>().iter(world).count()];
        for (part, transform, tag, parent) in
            world.query::<(&Part, &Transform, &MeshTag, &ChildOf)>().iter(world)
        {
            let stage = world.get::<Board>(parent.parent()).unwrap().stage;
            boards[stage].entry(*part).or_default().push(look(transform, tag.0));
        }
        boards.iter_mut().flat_map(Pieces::values_mut).for_each(|pieces| pieces.sort());
        boards
    }

    /// Runs one frame, after which the entities must be exactly the model's pose, with one for each
    /// ball that shows.
    pub(in crate::viewer) fn assert_matches(&mut self, model: &mut Model) {
        let boards = self.show(model);
        assert_eq!(boards.len(), model.stages().len());
        for (shown, stage) in boards.iter().zip(model.stages()) {
            let mut wanted = Pieces::new();
            for piece in pose(model, stage, PICTURE.as_vec2()).pieces {
                assert!(piece.transform.is_finite(), "{piece:?}");
                wanted.entry(piece.part).or_default().push(look(&piece.transform, piece.tag));
            }
            wanted.values_mut().for_each(|pieces| pieces.sort());
            assert_eq!(*shown, wanted);

            let view = model.view();
            if let Some(game) = stage.position().filter(|_| {
                stage.playhead().is_settled() && view.heat() + view.layers_hidden() == 0.0
            }) {
                let mut played = game.balls().to_vec();
                played.sort();
                assert_eq!(balls(shown), played);
            }
        }
    }

    fn sizes(&mut self) -> [usize; 4] {
        let world = self.0.world_mut();
        [
            world.query::<Entity>().iter(world).count(),
            world.resource::<Assets<Mesh>>().len(),
            world.resource::<Assets<Image>>().len(),
            world.resource::<Assets<PieceMaterial>>().len(),
        ]
    }
}

fn balls(pieces: &Pieces) -> Vec<Cell> {
    let cells = pieces.iter().flat_map(|(part, entities)| entities.iter().map(move |_| *part));
    cells.filter_map(|part| if let Part::Ball(cell) = part { Some(cell) } else { None }).collect()
}

fn count(rig: &mut Rig, part: Part) -> usize {
    rig.settle();
    Scene::new().show(rig)[0].get(&part).map_or(0, Vec::len)
}

#[test]
fn a_jump_in_mid_fall_ends_in_the_same_entities_as_playing_up_to_it() {
    let (mut played, mut played_scene) = (Rig::on_figure(3, 0), Scene::new());
    played.apply(Transport::PlayOrPause);
    while played.is_moving() {
        played.advance(0.21);
        played_scene.assert_matches(&mut played);
    }

    let (mut jumped, mut jumped_scene) = (Rig::on_figure(3, 9), Scene::new());
    for step in [3, 14, 0, 15] {
        jumped.apply(Transport::Forward);
        jumped.advance(0.2);
        jumped_scene.assert_matches(&mut jumped);
        jumped.apply(Transport::Seek(step));
        jumped_scene.assert_matches(&mut jumped);
    }
    jumped.settle();
    assert_eq!(jumped_scene.show(&mut jumped), played_scene.show(&mut played));
}

#[test]
fn every_row_is_drawn_once_the_winning_ball_lands() {
    let mut rig = Rig::on_figure(3, 14);
    rig.apply(Transport::Forward);
    rig.advance(0.2);
    assert!(!Scene::new().show(&mut rig)[0].contains_key(&Part::Row));
    assert_eq!(count(&mut rig, Part::Row), 2);
}

#[test]
fn overlays_add_and_remove_their_pieces() {
    let mut rig = Rig::on_figure(2, 5);
    rig.apply(Overlay::Threats);
    assert_eq!(count(&mut rig, Part::Threat), rig.stage().position().unwrap().threats().count());
    rig.apply(Overlay::Heat);
    assert_eq!([Part::Heat, Part::Threat].map(|part| count(&mut rig, part)), [27, 0]);
    rig.apply(Overlay::HideLayer);
    assert_eq!(count(&mut rig, Part::Heat), 18);
}

#[test]
fn each_settled_phase_of_blizzard_shows_its_marbles() {
    let (mut rig, mut scene) = (Rig::opening(Source::BlizzardExample), Scene::new());
    let storm = rig.stage().script().storm().unwrap().clone();
    rig.apply(Transport::Start);
    for step in 1..=rig.stage().script().steps() {
        rig.apply(Transport::Forward);
        rig.advance(0.3);
        scene.assert_matches(&mut rig);
        rig.settle();
        let marbles = scene.show(&mut rig)[0].get(&Part::Marble).map_or(0, Vec::len);
        assert_eq!(marbles, storm.phase(step).unwrap().after.iter().flatten().count());
    }
}

#[test]
fn a_thousand_changes_of_board_and_game_leave_nothing_behind() {
    let (mut rig, mut scene) = (Rig::on_figure(3, 15), Scene::new());
    let figure = rig.entry().unwrap().id;
    rig.settle();
    scene.show(&mut rig);
    let at_first = scene.sizes();
    for params in Params::all().cycle().take(500) {
        for action in [Action::SetBoard(params), Browsing::Select(figure, Some(15)).into()] {
            rig.apply(action);
            rig.settle();
            scene.show(&mut rig);
        }
    }
    assert_eq!(scene.sizes(), at_first);
}

#[test]
fn the_camera_frames_every_board_in_any_room() {
    for (params, picture) in Params::all()
        .flat_map(|params| [[300.0, 900.0], [1600.0, 400.0]].map(|size| (params, Vec2::from(size))))
    {
        let mut rig = Rig::on_board(params.n(), params.m());
        rig.apply(Overlay::Spread);
        rig.settle();
        let (lens, layout) =
            (lens(&rig, rig.stage(), picture), pegs::Layout::new(params, rig.view()));
        let seen = params.cells().map(|cell| lens.project(layout.centre(cell)) / picture);
        let (least, most) =
            seen.fold((Vec2::ONE, Vec2::ZERO), |(least, most), at| (least.min(at), most.max(at)));
        assert!(
            least.min_element() > 0.0 && most.max_element() < 1.0,
            "{params} spills out of {picture}"
        );
        assert!((most - least).max_element() > 0.45, "{params} is lost in {picture}");
    }
}

#[test]
fn the_pointer_finds_the_peg_or_ball_under_it_from_any_side() {
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(2, 2); 3]);
    let (params, picture) = (rig.params(), PICTURE.as_vec2());
    let [top_ball, over_a_corner] = [(1, 1), (0, 0)].map(|(x, y)| params.cell(x, y, 2).unwrap());
    rig.apply(Steering::Turn([0.0, 30.0]));
    for _ in 0..4 {
        rig.apply(Steering::Turn([90.0, 0.0]));
        let under = |cell| {
            let point = lens(&rig, rig.stage(), picture)
                .project(pegs::Layout::new(params, rig.view()).centre(cell));
            pick(&rig, rig.stage(), picture, point)
        };
        assert_eq!(under(top_ball), Some(Target::Cell(top_ball)));
        assert_eq!(under(over_a_corner), Some(Target::Peg(over_a_corner.peg())));
        assert_eq!(pick(&rig, rig.stage(), picture, Vec2::ONE), None);
    }
}
