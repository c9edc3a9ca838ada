//! The one material of the scene. Each piece's colour travels in its mesh tag, so pieces of one
//! shape draw as one batch and playing makes no asset.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};

use super::camera::TO_SUN;
use super::glyphs::Glyph;
use crate::viewer::palette;

const SHADER: Handle<Shader> = uuid_handle!("5d0f6f0e-8a55-4a43-9d0b-1c6e2f7b9a31");

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/piece.wgsl"), "piece.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(&SHADER, shader).expect("an asset with a UUID can always be inserted");
    app.add_plugins(MaterialPlugin::<PieceMaterial>::default());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Variant {
    Solid,
    Shadowed,
    /// A flat, see-through glyph.
    Ink,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub(super) struct PieceMaterial {
    #[uniform(0)]
    accent: LinearRgba,
    #[uniform(0)]
    backdrop: LinearRgba,
    #[uniform(0)]
    to_sun: Vec3,
    #[texture(1)]
    #[sampler(2)]
    atlas: Handle<Image>,
    variant: Variant,
}

impl PieceMaterial {
    pub(super) fn new(variant: Variant, atlas: Handle<Image>) -> Self {
        let [accent, backdrop] =
            [palette::ACCENT, palette::BACKDROP].map(|c| Color::from(c).into());
        Self { accent, backdrop, to_sun: TO_SUN.normalize(), atlas, variant }
    }
}

impl From<&PieceMaterial> for Variant {
    fn from(material: &PieceMaterial) -> Self {
        material.variant
    }
}

impl Material for PieceMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.variant == Variant::Ink { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let definitions = match key.bind_group_data {
            Variant::Solid => vec![],
            Variant::Shadowed => vec!["SHADOWS".into()],
            Variant::Ink => vec!["INK".into(), ShaderDefVal::UInt("GLYPHS".into(), Glyph::COUNT)],
        };
        descriptor.vertex.shader_defs.extend_from_slice(&definitions);
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(definitions);
        }
        Ok(())
    }
}
