//! The entities of an app with no renderer, for tests to look at.

use std::collections::BTreeMap;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::board::{self, Board};
use super::camera;
use super::material::FastMaterial;
use super::pose::{Part, Pose};
use super::scene::{self, Scene};
use crate::viewer::platform::graphics::Detail;

/// Where each piece is and how it looks, by what it stands for.
pub(crate) type Pieces = BTreeMap<Part, Vec<([u32; 16], u32)>>;

/// Exact, and in an order. Adding 0 makes −0 equal to 0, as it is as a number.
fn look(transform: &Transform, tag: u32) -> ([u32; 16], u32) {
    (transform.to_matrix().to_cols_array().map(|number| (number + 0.0).to_bits()), tag)
}

pub(crate) struct Probe(App);

impl Probe {
    pub(crate) fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default()))
            .add_plugins((scene::plugin, board::plugin, camera::plugin))
            .init_asset::<Mesh>()
            .init_asset::<Image>()
            .init_asset::<FastMaterial>()
            .insert_resource(Detail::Low);
        Self(app)
    }

    /// Runs one frame, after which the entities must be exactly the poses. Returns each board's.
    pub(crate) fn show(&mut self, boards: Vec<(Pose, URect)>) -> Vec<Pieces> {
        let wanted: Vec<Pieces> = boards.iter().map(|(pose, _)| pieces(pose)).collect();
        self.0.world_mut().resource_mut::<Scene>().boards = boards;
        self.0.update();

        let world = self.0.world_mut();
        let mut shown = vec![Pieces::new(); world.query::<&Board>().iter(world).count()];
        for (part, transform, tag, parent) in
            world.query::<(&Part, &Transform, &MeshTag, &ChildOf)>().iter(world)
        {
            let board = world.get::<Board>(parent.parent()).unwrap().index;
            shown[board].entry(*part).or_default().push(look(transform, tag.0));
        }
        shown.iter_mut().flat_map(Pieces::values_mut).for_each(|pieces| pieces.sort());
        assert_eq!(shown, wanted);
        shown
    }

    /// How many entities, meshes, images and materials there are.
    pub(crate) fn sizes(&mut self) -> [usize; 4] {
        let world = self.0.world_mut();
        [
            world.query::<Entity>().iter(world).count(),
            world.resource::<Assets<Mesh>>().len(),
            world.resource::<Assets<Image>>().len(),
            world.resource::<Assets<FastMaterial>>().len(),
        ]
    }
}

fn pieces(pose: &Pose) -> Pieces {
    let mut pieces = Pieces::new();
    for piece in &pose.pieces {
        assert!(piece.transform.is_finite(), "{piece:?}");
        pieces.entry(piece.part).or_default().push(look(&piece.transform, piece.tag));
    }
    pieces.values_mut().for_each(|pieces| pieces.sort());
    pieces
}
