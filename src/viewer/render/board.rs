//! One entity for each board of the scene, with the pieces of its pose as its children.

use bevy::light::NotShadowCaster;
use bevy::mesh::MeshTag;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::glyphs;
use super::material::{PieceMaterial, Variant};
use super::pose::{Part, Piece};
use super::scene::{Draw, Scene};
use super::shapes::Shape;
use crate::viewer::platform::graphics::Detail;

/// Boards stand so far apart that no camera sees another's board.
const BOARD_SPACING: f32 = 1500.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (make_kit.run_if(resource_changed::<Detail>), match_boards, match_pieces);
    app.add_systems(Update, systems.chain().in_set(Draw::Pieces));
}

#[derive(Component)]
#[require(Visibility)]
pub(super) struct Board {
    /// Its place in the scene.
    pub(super) index: usize,
    /// Pieces of the same part and shape are told apart by their order in the pose.
    pieces: HashMap<(Part, Shape), Vec<Entity>>,
}

/// The meshes and materials that all pieces share.
#[derive(Resource)]
struct Kit {
    meshes: [Handle<Mesh>; Shape::ALL.len()],
    solid: Handle<PieceMaterial>,
    ink: Handle<PieceMaterial>,
}

fn make_kit(
    mut commands: Commands,
    detail: Res<Detail>,
    boards: Query<Entity, With<Board>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<PieceMaterial>>,
) {
    let atlas = images.add(glyphs::atlas());
    let solid = if *detail == Detail::High { Variant::Shadowed } else { Variant::Solid };
    commands.insert_resource(Kit {
        meshes: Shape::ALL.map(|shape| meshes.add(shape.mesh(*detail))),
        solid: materials.add(PieceMaterial::new(solid, atlas.clone())),
        ink: materials.add(PieceMaterial::new(Variant::Ink, atlas)),
    });
    // Boards made from the previous kit are built again.
    for board in &boards {
        commands.entity(board).despawn();
    }
}

fn match_boards(mut commands: Commands, scene: Res<Scene>, boards: Query<(Entity, &Board)>) {
    let wanted = scene.boards.len();
    for (entity, _) in boards.iter().filter(|(_, board)| board.index >= wanted) {
        commands.entity(entity).despawn();
    }
    for index in boards.iter().count()..wanted {
        commands.spawn((
            Board { index, pieces: default() },
            Transform::from_xyz(index as f32 * BOARD_SPACING, 0.0, 0.0),
            children![super::camera::bundle(index)],
        ));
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
        let mut used = HashMap::<_, usize>::default();
        for &piece in &pose.pieces {
            let key = (piece.part, piece.shape);
            let (entities, count) =
                (board.pieces.entry(key).or_default(), used.entry(key).or_default());
            match entities.get(*count).and_then(|&entity| shown.get_mut(entity).ok()) {
                Some((mut transform, mut tag, mut mesh)) => {
                    // Bevy sorts a see-through piece by where it was when its mesh last changed.
                    if transform.set_if_neq(piece.transform) && piece.shape == Shape::Card {
                        mesh.set_changed();
                    }
                    tag.set_if_neq(MeshTag(piece.tag));
                }
                None => entities.push(spawn(&mut commands, &kit, board_entity, piece)),
            }
            *count += 1;
        }
        board.pieces.retain(|key, entities| {
            for unused in entities.drain(used.get(key).copied().unwrap_or(0)..) {
                commands.entity(unused).despawn();
            }
            !entities.is_empty()
        });
    }
}

fn spawn(commands: &mut Commands, kit: &Kit, board: Entity, piece: Piece) -> Entity {
    let material = if piece.shape == Shape::Card { &kit.ink } else { &kit.solid };
    let is_annotation = piece.shape == Shape::Card || piece.part.is_annotation;
    commands
        .spawn((
            piece.part,
            piece.transform,
            Mesh3d(kit.meshes[piece.shape as usize].clone()),
            MeshMaterial3d(material.clone()),
            MeshTag(piece.tag),
            ChildOf(board),
        ))
        .insert_if(NotShadowCaster, || is_annotation)
        .id()
}
