//! Each board's camera. The light turns with it, as if the board were on a turntable.

use bevy::camera::{CameraOutputMode, SubCameraView, Viewport};
use bevy::core_pipeline::prepass::DepthPrepass;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::render::view::NoIndirectDrawing;

use super::lens::FIELD_OF_VIEW;
use super::pose::Pose;
use super::scene::{Draw, Scene};
use crate::viewer::palette;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKDROP.into()))
        .insert_resource(GlobalAmbientLight::NONE)
        .add_systems(Update, aim_cameras.in_set(Draw::Cameras));
}

#[derive(Component)]
pub(super) struct BoardCamera(usize);

pub(super) fn spawn(mut entity: EntityCommands, board: usize, room: Option<EnvironmentMapLight>) {
    // A camera clears its whole target, so only the first may.
    let clear_color = if board == 0 { ClearColorConfig::Default } else { ClearColorConfig::None };
    entity.insert((
        BoardCamera(board),
        Camera3d::default(),
        Camera {
            order: board as isize,
            clear_color,
            output_mode: CameraOutputMode::Skip,
            ..default()
        },
        // All of these cost a software renderer time, and buy this scene nothing.
        (Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single, NoIndirectDrawing),
    ));
    if let Some(room) = room {
        // With the depth known, the costly material is worked out once for each pixel.
        entity.insert((room, DepthPrepass));
    }
}

/// Comes after the boards' cameras, and alone copies what they drew to the target: a software
/// renderer is slow to copy. It needs the target and the MSAA of the [`Scene`].
pub(crate) fn finishing_camera() -> impl Bundle {
    let clear_color = ClearColorConfig::None;
    // Blending would lose a see-through backdrop.
    let output_mode =
        CameraOutputMode::Write { blend_state: Some(BlendState::REPLACE), clear_color };
    let camera = Camera { order: isize::MAX, clear_color, output_mode, ..default() };
    (Camera2d, camera, Tonemapping::None, DebandDither::Disabled)
}

fn aim_cameras(
    mut commands: Commands,
    scene: Res<Scene>,
    mut clear: ResMut<ClearColor>,
    mut cameras: Query<(
        Entity,
        &BoardCamera,
        &mut Camera,
        &mut Transform,
        &mut Projection,
        &mut Msaa,
        Option<&mut EnvironmentMapLight>,
    )>,
) {
    for (entity, &BoardCamera(board), mut camera, mut transform, mut projection, mut msaa, room) in
        &mut cameras
    {
        let (Pose { lens, backdrop, .. }, rect) = &scene.boards[board];
        clear.0 = (*backdrop * backdrop.alpha).into();
        room.into_iter().for_each(|mut room| room.rotation = lens.turntable());
        if camera.is_added() {
            commands.entity(entity).insert(scene.target.clone());
        }
        camera.viewport =
            Some(Viewport { physical_position: rect.min, physical_size: rect.size(), ..default() });
        camera.sub_camera_view = scene.nudge.map(|offset| SubCameraView {
            full_size: rect.size(),
            offset,
            size: rect.size(),
        });
        msaa.set_if_neq(scene.msaa);
        *transform = Transform::from_translation(lens.eye).with_rotation(lens.rotation);
        *projection = Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            far: lens.distance + 2.0 * lens.board_radius,
            ..default()
        });
    }
}
