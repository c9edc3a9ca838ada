//! Gives each board of high detail its materials, and keeps them told of its pieces.

use bevy::prelude::*;
use bevy::render::render_resource::{Buffer, BufferDescriptor, BufferUsages};
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::material::StudioMaterial;
use super::pass::Pass;
use super::pose::Pose;
use super::surroundings::{CAPACITY, Surroundings};

const PASSES: [Pass; 3] = [Pass::Solid, Pass::Faded, Pass::Table];

pub(super) struct Studio {
    materials: [Handle<StudioMaterial>; PASSES.len()],
    buffer: Buffer,
    /// What the buffer holds.
    told: Option<Surroundings>,
}

impl Studio {
    pub(super) fn new(device: &RenderDevice, materials: &mut Assets<StudioMaterial>) -> Self {
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some("surroundings"),
            size: 4 * CAPACITY as u64,
            usage: BufferUsages::STORAGE | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let materials =
            PASSES.map(|pass| materials.add(StudioMaterial { surroundings: buffer.clone(), pass }));
        Self { materials, buffer, told: None }
    }

    /// What takes no light is left to the fast material.
    pub(super) fn material(&self, pass: Pass) -> Option<Handle<StudioMaterial>> {
        PASSES.iter().position(|&it| it == pass).map(|index| self.materials[index].clone())
    }

    pub(super) fn follow(&mut self, pose: &Pose, origin: Vec3, queue: &RenderQueue) {
        let now = Surroundings::of(pose, origin);
        if self.told.as_ref() != Some(&now) {
            let bytes = Vec::from_iter(now.words().into_iter().map(u32::to_ne_bytes));
            queue.write_buffer(&self.buffer, 0, bytes.as_flattened());
            self.told = Some(now);
        }
    }
}
