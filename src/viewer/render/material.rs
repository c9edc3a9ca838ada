//! The scene's two materials. Each piece's colour travels in its mesh tag, so pieces of one shape
//! draw as one batch and playing makes no asset.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Buffer, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::{ShaderDefVal, ShaderRef};

use super::glyphs::Glyph;
use super::pass::Pass;
use super::room::TO_LIGHT;
use super::surroundings::{MOST_CAPSULES, MOST_RIM_POINTS};
use crate::viewer::palette;

const FAST: Handle<Shader> = uuid_handle!("5d0f6f0e-8a55-4a43-9d0b-1c6e2f7b9a31");
const STUDIO: Handle<Shader> = uuid_handle!("0b7c1d52-3f0e-4c0a-8a57-6e1f4d2c9b10");

macro_rules! shader {
    ($name:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../assets/shaders/", $name)), $name)
    };
}

/// The shaders that the two import, which live as long as their handles.
#[derive(Resource)]
struct Imports(#[expect(dead_code)] [Handle<Shader>; 3]);

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let imports = [shader!("finish.wgsl"), shader!("grain.wgsl"), shader!("shade.wgsl")]
        .map(|it| shaders.add(it));
    for (handle, shader) in [(FAST, shader!("piece.wgsl")), (STUDIO, shader!("studio.wgsl"))] {
        shaders.insert(&handle, shader).expect("an asset with a UUID can always be inserted");
    }
    app.insert_resource(Imports(imports)).add_plugins((
        MaterialPlugin::<FastMaterial>::default(),
        MaterialPlugin::<StudioMaterial>::default(),
    ));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Pass)]
pub(super) struct FastMaterial {
    #[uniform(0)]
    accent: LinearRgba,
    #[uniform(0)]
    backdrop: LinearRgba,
    #[uniform(0)]
    to_light: Vec3,
    #[texture(1)]
    #[sampler(2)]
    atlas: Handle<Image>,
    pass: Pass,
}

/// One board's: it reads that board's surroundings.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Pass)]
pub(super) struct StudioMaterial {
    #[storage(0, read_only, buffer)]
    pub(super) surroundings: Buffer,
    pub(super) pass: Pass,
}

impl FastMaterial {
    pub(super) fn new(pass: Pass, atlas: Handle<Image>) -> Self {
        let [accent, backdrop] =
            [palette::ACCENT, palette::BACKDROP].map(|c| Color::from(c).into());
        Self { accent, backdrop, to_light: TO_LIGHT.normalize(), atlas, pass }
    }
}

impl From<&FastMaterial> for Pass {
    fn from(material: &FastMaterial) -> Self {
        material.pass
    }
}

impl From<&StudioMaterial> for Pass {
    fn from(material: &StudioMaterial) -> Self {
        material.pass
    }
}

impl Material for FastMaterial {
    fn vertex_shader() -> ShaderRef {
        FAST.into()
    }

    fn fragment_shader() -> ShaderRef {
        FAST.into()
    }

    /// Its vertices are placed by other sums than Bevy's, so their depths might differ in the last bit.
    fn enable_prepass() -> bool {
        false
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.pass.alpha_mode()
    }

    fn depth_bias(&self) -> f32 {
        self.pass.depth_bias()
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        match key.bind_group_data {
            Pass::Solid | Pass::Unlit => {}
            Pass::Faded => define(descriptor, &["SEE_THROUGH".into()]),
            Pass::Ink | Pass::Table => define(
                descriptor,
                &["INK".into(), ShaderDefVal::UInt("GLYPHS".into(), Glyph::COUNT)],
            ),
        }
        Ok(())
    }
}

impl Material for StudioMaterial {
    fn vertex_shader() -> ShaderRef {
        STUDIO.into()
    }

    fn fragment_shader() -> ShaderRef {
        STUDIO.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        // Light that has passed through glass adds colour to the table's shadows.
        if self.pass == Pass::Table { AlphaMode::Premultiplied } else { self.pass.alpha_mode() }
    }

    fn depth_bias(&self) -> f32 {
        self.pass.depth_bias()
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let limits = [("MOST_CAPSULES", MOST_CAPSULES), ("MOST_RIM_POINTS", MOST_RIM_POINTS)];
        define(
            descriptor,
            &limits.map(|(name, most)| ShaderDefVal::UInt(name.into(), most as u32)),
        );
        match key.bind_group_data {
            Pass::Faded => define(descriptor, &["SEE_THROUGH".into()]),
            Pass::Table => define(descriptor, &["TABLE".into()]),
            _ => {}
        }
        Ok(())
    }
}

fn define(descriptor: &mut RenderPipelineDescriptor, definitions: &[ShaderDefVal]) {
    descriptor.vertex.shader_defs.extend_from_slice(definitions);
    if let Some(fragment) = &mut descriptor.fragment {
        fragment.shader_defs.extend_from_slice(definitions);
    }
}
