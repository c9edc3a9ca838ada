//! One entity for each board of the scene, with the pieces of its pose as its children.

use bevy::mesh::MeshTag;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use pegline_toy::Fineness;

use super::footing::{BALL, Footing};
use super::material::{FastMaterial, StudioMaterial};
use super::pass::Pass;
use super::pose::{Part, Piece, Pose};
use super::scene::{Draw, Scene};
use super::shapes::Shape;
use super::studio::Studio;
use super::{camera, glyphs, room};
use crate::viewer::platform::graphics::Detail;

/// Boards stand so far apart that no camera sees another's board.
const BOARD_SPACING: f32 = 1500.0;

pub(super) fn plugin(app: &mut App) {
    let kit = make_kit.run_if(resource_changed::<Detail>);
    let light = light_boards.run_if(resource_equals(Detail::High));
    app.add_systems(
        Update,
        (kit, match_boards, match_footings, light, match_pieces).chain().in_set(Draw::Pieces),
    );
}

#[derive(Component)]
#[require(Visibility)]
pub(super) struct Board {
    /// Its place in the scene.
    pub(super) index: usize,
    /// Pieces that are alike in all three are told apart by their order in the pose.
    pieces: HashMap<(Part, Shape, Pass), Vec<Entity>>,
    /// What the meshes of [`Shape::MADE_TO_MEASURE`] were last made for.
    footing: Option<(Footing, Fineness)>,
    meshes: [Handle<Mesh>; Shape::MADE_TO_MEASURE.len()],
    studio: Option<Studio>,
}

/// What all boards share.
#[derive(Resource)]
struct Kit {
    meshes: HashMap<Shape, Handle<Mesh>>,
    materials: [Handle<FastMaterial>; Pass::ALL.len()],
    room: Option<EnvironmentMapLight>,
}

fn make_kit(
    mut commands: Commands,
    detail: Res<Detail>,
    boards: Query<Entity, With<Board>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<FastMaterial>>,
) {
    let atlas = images.add(glyphs::atlas());
    commands.insert_resource(Kit {
        meshes: Shape::stock(*detail).map(|(shape, mesh)| (shape, meshes.add(mesh))).into(),
        materials: Pass::ALL.map(|pass| materials.add(FastMaterial::new(pass, atlas.clone()))),
        room: (*detail == Detail::High).then(|| room::light(&mut images)),
    });
    // Boards made from the previous kit are built again.
    for board in &boards {
        commands.entity(board).despawn();
    }
}

fn match_boards(
    mut commands: Commands,
    scene: Res<Scene>,
    kit: Res<Kit>,
    meshes: Res<Assets<Mesh>>,
    boards: Query<(Entity, &Board)>,
) {
    let wanted = scene.boards.len();
    for (entity, _) in boards.iter().filter(|(_, board)| board.index >= wanted) {
        commands.entity(entity).despawn();
    }
    for index in boards.iter().count()..wanted {
        let meshes = Shape::MADE_TO_MEASURE.map(|_| meshes.reserve_handle());
        let board = Board { index, pieces: default(), footing: None, meshes, studio: None };
        let board = commands
            .spawn((board, Transform::from_xyz(index as f32 * BOARD_SPACING, 0.0, 0.0)))
            .id();
        camera::spawn(commands.spawn(ChildOf(board)), index, kit.room.clone());
    }
}

fn match_footings(
    scene: Res<Scene>,
    detail: Res<Detail>,
    mut meshes: ResMut<Assets<Mesh>>,
    boards: Query<&mut Board>,
) {
    for mut board in boards {
        let Pose { footing, lens, .. } = scene.boards[board.index].0;
        // Every triangle that a pixel's block touches is shaded for the whole block.
        let fineness = match *detail {
            Detail::Low => Fineness::Coarse,
            Detail::High => Fineness::for_pixels(BALL * lens.points_per_unit()),
        };
        if board.footing.replace((footing, fineness)) != Some((footing, fineness)) {
            for (handle, mesh) in board.meshes.iter().zip(footing.meshes(fineness)) {
                meshes.insert(handle, mesh).expect("the board keeps the handle alive");
            }
        }
    }
}

fn light_boards(
    scene: Res<Scene>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut materials: ResMut<Assets<StudioMaterial>>,
    boards: Query<(&mut Board, &Transform)>,
) {
    for (mut board, place) in boards {
        let (pose, _) = &scene.boards[board.index];
        let studio = board.studio.get_or_insert_with(|| Studio::new(&device, &mut materials));
        studio.follow(pose, place.translation, &queue);
    }
}

fn match_pieces(
    mut commands: Commands,
    scene: Res<Scene>,
    kit: Res<Kit>,
    mut boards: Query<(Entity, &mut Board)>,
    mut shown: Query<(&mut Transform, &mut MeshTag, &mut Mesh3d)>,
) {
    for (board_entity, mut board) in &mut boards {
        let (pose, _) = &scene.boards[board.index];
        let (mut pieces, mut used) =
            (std::mem::take(&mut board.pieces), HashMap::<_, usize>::default());
        for &piece in
            pose.pieces.iter().filter(|it| it.part != Part::SPOT || board.studio.is_none())
        {
            let key = (piece.part, piece.shape, piece.pass);
            let (entities, count) = (pieces.entry(key).or_default(), used.entry(key).or_default());
            match entities.get(*count).and_then(|&entity| shown.get_mut(entity).ok()) {
                Some((mut transform, mut tag, mut mesh)) => {
                    // Bevy sorts a see-through piece by where it was when its mesh last changed.
                    if transform.set_if_neq(piece.transform)
                        && matches!(piece.pass, Pass::Ink | Pass::Faded)
                    {
                        mesh.set_changed();
                    }
                    tag.set_if_neq(MeshTag(piece.tag));
                }
                None => {
                    entities.push(spawn(commands.spawn(ChildOf(board_entity)), &kit, &board, piece))
                }
            }
            *count += 1;
        }
        pieces.retain(|key, entities| {
            for unused in entities.drain(used.get(key).copied().unwrap_or(0)..) {
                commands.entity(unused).despawn();
            }
            !entities.is_empty()
        });
        board.pieces = pieces;
    }
}

fn spawn(mut entity: EntityCommands, kit: &Kit, board: &Board, piece: Piece) -> Entity {
    let own = Shape::MADE_TO_MEASURE.iter().position(|&shape| shape == piece.shape);
    let mesh = own.map_or_else(|| &kit.meshes[&piece.shape], |index| &board.meshes[index]);
    entity.insert((piece.part, piece.transform, Mesh3d(mesh.clone()), MeshTag(piece.tag)));
    match board.studio.as_ref().and_then(|studio| studio.material(piece.pass)) {
        Some(material) => entity.insert(MeshMaterial3d(material)),
        None => entity.insert(MeshMaterial3d(kit.materials[piece.pass as usize].clone())),
    }
    .id()
}
