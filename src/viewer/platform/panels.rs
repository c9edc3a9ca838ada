//! Sets bevy_egui up to be run by hand. Then the panels come before the scene, and a click shows in
//! the same frame.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet,
    PrimaryEguiContext, egui,
};

pub(crate) fn install(app: &mut App, camera: Entity, style: fn(&egui::Context)) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    // Or a new glyph may miss this frame's upload of the font texture, and show as a gap.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/panel.wgsl"), "panel.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&EGUI_SHADER_HANDLE, shader)
        .expect("an asset with a UUID can always be inserted");
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;

    let mut camera = app.world_mut().entity_mut(camera);
    camera.insert(PrimaryEguiContext);
    attach(camera, style);
}

/// Gives a camera panels of its own.
pub(crate) fn attach(mut camera: EntityWorldMut, style: fn(&egui::Context)) {
    camera.insert_if_new(EguiContext::default());
    camera.insert(EguiContextSettings { run_manually: true, ..default() });
    if let Some(mut context) = camera.get_mut::<EguiContext>() {
        style(context.get_mut());
    }
}

/// bevy_egui reports the modifiers every frame, and egui repaints after any event: it would never
/// rest. It also passes a trackpad's physical pixels off as points.
pub(crate) fn mend_input(context: &egui::Context, input: &mut egui::RawInput) {
    let modifiers = context.input(|input| input.modifiers);
    input.events.retain(|event| *event != egui::Event::ModifiersChanged(modifiers));
    for event in &mut input.events {
        if let egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= context.pixels_per_point();
        }
    }
}
