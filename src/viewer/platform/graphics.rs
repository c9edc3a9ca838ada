//! Finds a graphics driver, and sets Bevy up to draw with it.

use anyhow::Context;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::light::cluster::GlobalClusterSettings;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::PipelineCache;
use bevy::render::settings::WgpuSettings;
use bevy::render::{ExtractSchedule, MainWorld, RenderApp};

use crate::look::Quality;

const NO_DRIVER: &str = "no graphics driver was found. Install one for Vulkan, Metal or Direct3D 12; \
    a software one will do (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1). \
    `pegline judge` and `pegline render -o figure.svg` work without one";

/// A [`Quality`] with `auto` decided.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Low,
    High,
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Driver {
    pub(crate) name: String,
    is_software: bool,
}

impl Driver {
    /// Asks as Bevy will, which would panic at the answer "none".
    pub(crate) fn find() -> anyhow::Result<Self> {
        let settings = WgpuSettings::default();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: settings.backends.unwrap_or_default(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let wishes = wgpu::RequestAdapterOptions {
            power_preference: settings.power_preference,
            ..default()
        };
        let adapter =
            bevy::tasks::block_on(instance.request_adapter(&wishes)).ok().context(NO_DRIVER)?;
        let info = adapter.get_info();
        Ok(Self { name: info.name, is_software: info.device_type == wgpu::DeviceType::Cpu })
    }

    pub(crate) fn detail(&self, quality: Quality) -> Detail {
        match quality {
            Quality::Auto if self.is_software => Detail::Low,
            Quality::Low => Detail::Low,
            Quality::Auto | Quality::High => Detail::High,
        }
    }
}

/// The pipelines still being compiled. Whatever needs one is missing from the frame.
#[derive(Resource, Default)]
pub(crate) struct PendingPipelines(pub(crate) usize);

/// Bevy's plugins as the window and pictures both want them.
pub(crate) fn plugins() -> PluginGroupBuilder {
    DefaultPlugins
        // Bevy's warnings are for those who work on it; RUST_LOG still shows them.
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It shows each frame one update late, which a window that sleeps would never make up.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add(Tuning)
}

struct Tuning;

impl Plugin for Tuning {
    fn build(&self, app: &mut App) {
        app.init_resource::<PendingPipelines>();
        app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, count_pending_pipelines);
    }

    fn cleanup(&self, app: &mut App) {
        // The systems are many and tiny. Handing them between threads costs more than running them.
        for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
            for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
        // There are no point lights to cluster, and the compute passes are slow in software.
        app.world_mut().resource_mut::<GlobalClusterSettings>().gpu_clustering = None;
    }
}

fn count_pending_pipelines(pipelines: Res<PipelineCache>, mut main_world: ResMut<MainWorld>) {
    main_world.resource_mut::<PendingPipelines>().0 = pipelines.waiting_pipelines().count();
}
