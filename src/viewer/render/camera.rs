//! Each board's camera, and the light, which turns with them as if the board were on a turntable.

use bevy::camera::{CameraOutputMode, Viewport};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::ClusterConfig;
use bevy::light::{CascadeShadowConfig, DirectionalLightShadowMap};
use bevy::prelude::*;
use bevy::render::view::NoIndirectDrawing;

use super::lens::FIELD_OF_VIEW;
use super::pose::Pose;
use super::scene::{Draw, Scene};
use crate::viewer::palette;
use crate::viewer::platform::graphics::Detail;

/// Over the left shoulder of a camera that looks along −Z.
pub(super) const TO_SUN: Vec3 = Vec3::new(-0.42, 0.8, 0.46);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKDROP.into()))
        .insert_resource(DirectionalLightShadowMap { size: 4096 })
        .add_systems(Update, (aim_cameras, aim_light).in_set(Draw::Cameras));
    app.world_mut().spawn(DirectionalLight::default());
}

#[derive(Component)]
pub(super) struct BoardCamera(usize);

pub(super) fn bundle(board: usize) -> impl Bundle {
    // A camera clears its whole target, so only the first may.
    let clear_color = if board == 0 { ClearColorConfig::Default } else { ClearColorConfig::None };
    (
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
    )
}

/// Comes after the boards' cameras, and alone copies what they drew to the target: a software
/// renderer is slow to copy. It needs the target and the MSAA of the [`Scene`].
pub(crate) fn finishing_camera() -> impl Bundle {
    let camera = Camera { order: isize::MAX, clear_color: ClearColorConfig::None, ..default() };
    (Camera2d, camera, Tonemapping::None, DebandDither::Disabled)
}

fn aim_cameras(
    mut commands: Commands,
    scene: Res<Scene>,
    mut cameras: Query<(
        Entity,
        &BoardCamera,
        &mut Camera,
        &mut Transform,
        &mut Projection,
        &mut Msaa,
    )>,
) {
    for (entity, &BoardCamera(board), mut camera, mut transform, mut projection, mut msaa) in
        &mut cameras
    {
        let (Pose { lens, .. }, rect) = &scene.boards[board];
        if camera.is_added() {
            commands.entity(entity).insert(scene.target.clone());
        }
        camera.viewport =
            Some(Viewport { physical_position: rect.min, physical_size: rect.size(), ..default() });
        msaa.set_if_neq(scene.msaa);
        *transform = Transform::from_translation(lens.eye).with_rotation(lens.rotation);
        *projection = Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            far: lens.distance + 2.0 * lens.board_radius,
            ..default()
        });
    }
}

fn aim_light(
    scene: Res<Scene>,
    detail: Res<Detail>,
    light: Single<(&mut DirectionalLight, &mut Transform, &mut CascadeShadowConfig)>,
) {
    let (mut light, mut transform, mut cascades) = light.into_inner();
    let yaw = scene.boards.first().map_or(0.0, |(pose, _)| pose.lens.yaw);
    transform.look_to(Quat::from_rotation_y(yaw.to_radians()) * -TO_SUN, Vec3::Y);
    light.shadow_maps_enabled = *detail == Detail::High;

    // One cascade that hugs the boards gives the sharpest shadows.
    let (mut nearest, mut farthest) = (f32::MAX, 1.0_f32);
    for (Pose { lens, .. }, _) in &scene.boards {
        nearest = nearest.min(lens.distance - lens.board_radius);
        farthest = farthest.max(lens.distance + lens.board_radius);
    }
    cascades.minimum_distance = nearest.clamp(0.1, farthest - 0.5);
    cascades.bounds = vec![farthest];
}
