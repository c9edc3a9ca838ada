//! The photographer's studio that lights the toy and shows in it, drawn into Bevy's environment
//! maps. Directions are to the right of the camera, straight up, and back toward it.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::camera::Exposure;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDimension, TextureFormat, TextureViewDescriptor, TextureViewDimension,
};
use half::f16;

/// The main light stands over the camera's left shoulder.
pub(super) const TO_LIGHT: Vec3 = Vec3::new(-0.56, 0.74, 0.372);
/// The tangent of half the angle that it fills.
pub(super) const SOFTNESS: f32 = 0.3;

const SIDE: u32 = 128;
const BLUR_SAMPLES: u32 = 256;

/// A soft box: where it stands, the tangents of half its width and height, and its brightness.
const LAMPS: [(Vec3, Vec2, f32); 4] = [
    (TO_LIGHT, Vec2::new(0.42, 0.32), 11.0),
    // A tall strip behind, which draws the right-hand edges.
    (Vec3::new(0.8, 0.35, -0.45), Vec2::new(0.16, 0.6), 5.0),
    // A card that fills the shadows.
    (Vec3::new(0.7, 0.25, 0.65), Vec2::new(0.35, 0.4), 1.3),
    (Vec3::new(0.05, 0.85, -0.5), Vec2::new(0.8, 0.35), 1.2),
];

pub(super) fn light(images: &mut Assets<Image>) -> EnvironmentMapLight {
    EnvironmentMapLight {
        diffuse_map: images.add(cube(8, 1, |normal, _| fill(normal))),
        specular_map: images.add(cube(SIDE, SIDE.ilog2() + 1, blurred)),
        // So that a brightness of 1 is white.
        intensity: Exposure::default().exposure().recip(),
        ..default()
    }
}

/// What falls on a surface, apart from the main light, which the shader shadows by itself.
fn fill(normal: Vec3) -> f32 {
    0.47 + 0.08 * normal.y
        + 0.1 * normal.dot(LAMPS[2].0).max(0.0)
        + 0.1 * normal.dot(LAMPS[1].0).max(0.0)
}

fn brightness(direction: Vec3) -> f32 {
    let lamp = |(towards, half, brightness): (Vec3, Vec2, f32)| {
        let (towards, right) = (towards.normalize(), towards.cross(Vec3::Y).normalize());
        let within = Vec2::new(direction.dot(right), direction.dot(right.cross(towards)))
            / (half * direction.dot(towards).max(1e-3));
        // Its corners are round, and its middle is brightest.
        let out = (within * within).length().sqrt();
        brightness
            * ((1.08 - out) / 0.16).clamp(0.0, 1.0)
            * (1.0 - 0.45 * out.min(1.0) * out.min(1.0))
    };
    // The backdrop is lit, and the room behind the camera is not.
    let walls =
        0.14 + 0.4 * (0.3 - direction.z).clamp(0.0, 1.0) + 0.2 * (1.0 - direction.y.abs()).powi(4);
    walls + LAMPS.into_iter().map(lamp).sum::<f32>()
}

/// As a surface of this roughness mirrors it, by the GGX distribution.
fn blurred(direction: Vec3, roughness: f32) -> f32 {
    if roughness < 0.2 {
        return brightness(direction);
    }
    let (right, up) = direction.any_orthonormal_pair();
    let sample = |index: u32| {
        let share = (index as f32 + 0.5) / BLUR_SAMPLES as f32;
        let tilt = roughness * roughness * (share / (1.0 - share)).sqrt();
        let aside = tilt * Vec2::from_angle(TAU * 0.618_034 * index as f32);
        let ray = (-direction).reflect((direction + aside.x * right + aside.y * up).normalize());
        Vec2::new(brightness(ray), 1.0) * ray.dot(direction).max(0.0)
    };
    let sum: Vec2 = (0..BLUR_SAMPLES).map(sample).sum();
    sum.x / sum.y
}

/// `paint` is given a direction, and a roughness that grows from 0 to 1 with the mip level.
fn cube(side: u32, levels: u32, paint: fn(Vec3, f32) -> f32) -> Image {
    let mut texels = Vec::new();
    for (face, level) in (0..6).flat_map(|face| (0..levels).map(move |level| (face, level))) {
        let side = side >> level;
        for texel in 0..side * side {
            let Vec2 { x, y } =
                (UVec2::new(texel % side, texel / side).as_vec2() + 0.5) * 2.0 / side as f32 - 1.0;
            // Cube maps are left-handed, so their +Z is the scene's −Z.
            let faces = [
                [1.0, -y, x],
                [-1.0, -y, -x],
                [x, 1.0, -y],
                [x, -1.0, y],
                [x, -y, -1.0],
                [-x, -y, 1.0],
            ];
            let grey = paint(
                Vec3::from(faces[face]).normalize(),
                level as f32 / (levels - 1).max(1) as f32,
            );
            texels.extend([grey, grey, grey, 1.0].map(|it| f16::from_f32(it).to_le_bytes()));
        }
    }
    let size = Extent3d { width: side, height: side, depth_or_array_layers: 6 };
    let usage = RenderAssetUsages::RENDER_WORLD;
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba16Float, usage);
    image.data = Some(texels.into_flattened());
    image.texture_descriptor.mip_level_count = levels;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image.sampler = ImageSampler::linear();
    image
}
