//! Averages frames that are each moved by a part of a pixel. That smooths what multisampling
//! cannot: grain, highlights and reflections.

use bevy::prelude::*;

/// A rotated grid, in pixels. The first two are opposite, and so can serve alone.
pub(super) const NUDGES: [Vec2; 4] =
    [Vec2::new(0.1, 0.3), Vec2::new(-0.1, -0.3), Vec2::new(0.3, -0.1), Vec2::new(-0.3, 0.1)];

/// The sum of the frames' light, premultiplied.
#[derive(Default)]
pub(super) struct Exposure {
    sums: Vec<Vec4>,
    frames: f32,
}

impl Exposure {
    pub(super) fn add(&mut self, frame: &[[u8; 4]]) {
        let linear: [f32; 256] =
            std::array::from_fn(|byte| Srgba::gamma_function(byte as f32 / 255.0));
        self.sums.resize(frame.len(), Vec4::ZERO);
        for (sum, &[red, green, blue, alpha]) in self.sums.iter_mut().zip(frame) {
            *sum += Vec3::from([red, green, blue].map(|it| linear[usize::from(it)]))
                .extend(f32::from(alpha) / 255.0);
        }
        self.frames += 1.0;
    }

    /// As a PNG has them, with colours that are not premultiplied.
    pub(super) fn pixels(&self) -> Vec<[u8; 4]> {
        let pixel = |sum: &Vec4| {
            let colour = LinearRgba::from_vec3(sum.truncate() / sum.w.max(1e-6))
                .with_alpha(sum.w / self.frames);
            Srgba::from(colour).to_u8_array()
        };
        self.sums.iter().map(pixel).collect()
    }
}
