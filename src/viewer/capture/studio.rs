//! A Bevy app with no window, stepped by hand, whose frames are read back.

use anyhow::{Context, ensure};
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{TextureFormat, TextureUsages};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContext, EguiFullOutput, egui};

use super::caption::complain_of;
use super::exposure::{Exposure, NUDGES};
use crate::look::Quality;
use crate::viewer::platform::fonts::Supplier;
use crate::viewer::platform::graphics::{self, Driver, PendingPipelines};
use crate::viewer::platform::panels;
use crate::viewer::render::{self, Pose, Scene};
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::theme;

/// A new app is ready once no pipeline has been wanted for this many frames.
const QUIET_FRAMES: usize = 4;
/// The shaders are the same at any size, and a large frame may take seconds.
const WARM_UP_SIDE: u32 = 32;
/// With more pieces a frame is slow, and their grain too small to gain from so many.
const CROWD: usize = 150;
const MOST_WARM_UP_FRAMES: usize = 200;

pub(super) struct Studio {
    app: App,
    canvas: Handle<Image>,
    room: URect,
    camera: Entity,
}

impl Studio {
    /// It warms up on `first`.
    pub(super) fn new(size: UVec2, quality: Quality, first: &Theatre) -> anyhow::Result<Self> {
        let mut studio = Self::set_up(size, quality, false)?;
        studio.settle(|studio| studio.stage(tiny(first.poses([studio.room]))))?;
        Ok(studio)
    }

    /// One that draws egui over the boards.
    pub(super) fn with_panels(size: UVec2, quality: Quality) -> anyhow::Result<Self> {
        Self::set_up(size, quality, true)
    }

    /// The stage as it is now, in rows from the top.
    pub(super) fn photograph(&mut self, theatre: &Theatre) -> anyhow::Result<Vec<[u8; 4]>> {
        self.stage(theatre.poses([self.room]));
        self.app.update();
        // A piece of a kind that is new, such as a faded ball, is missing from its first frame.
        if !is_complete(&self.app) {
            self.settle(|_| {})?;
        }
        self.develop()
    }

    /// The same from several frames. `progress` is told the share done, and stops it by failing.
    pub(super) fn expose(
        &mut self,
        theatre: &Theatre,
        mut progress: impl FnMut(f32) -> anyhow::Result<()>,
    ) -> anyhow::Result<Vec<[u8; 4]>> {
        let mut exposure = Exposure::default();
        let pieces: usize =
            theatre.poses([self.room]).iter().map(|(pose, _)| pose.piece_count()).sum();
        let nudges = if pieces > CROWD { &NUDGES[..2] } else { &NUDGES };
        for (done, &nudge) in (1..).zip(nudges) {
            self.app.world_mut().resource_mut::<Scene>().nudge = Some(nudge);
            exposure.add(&self.photograph(theatre)?);
            progress(done as f32 / nudges.len() as f32)?;
        }
        Ok(exposure.pixels())
    }

    /// `show` returns the room that it has left for each stage.
    pub(super) fn photograph_panels(
        &mut self,
        theatre: &Theatre,
        show: impl Fn(&mut egui::Ui) -> Vec<egui::Rect>,
    ) -> anyhow::Result<Vec<[u8; 4]>> {
        let (mut supplier, mut missing) = (Supplier::default(), None);
        let mut lay_out = |studio: &mut Self| {
            let (size, mut camera) =
                (studio.room.size(), studio.app.world_mut().entity_mut(studio.camera));
            let Some(context) = camera.get_mut::<EguiContext>().map(|mut it| it.get_mut().clone())
            else {
                return Vec::new();
            };
            let screen = egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                egui::vec2(size.x as f32, size.y as f32),
            );
            let (input, mut rooms) =
                (egui::RawInput { screen_rect: Some(screen), ..default() }, Vec::new());
            let output = context.run_ui(input, |ui| rooms = show(ui));
            missing = missing.or(supplier.supply(&context, &output.shapes));
            camera.insert(EguiFullOutput(Some(output)));
            let pixel = |point: egui::Pos2| Vec2::new(point.x, point.y).round().as_uvec2();
            let rooms =
                rooms.iter().map(|room| URect { min: pixel(room.min), max: pixel(room.max) });
            theatre.poses(rooms.take_while(|room| !room.is_empty()))
        };
        self.settle(|studio| {
            let boards = lay_out(studio);
            studio.stage(tiny(boards));
        })?;
        let boards = lay_out(self);
        self.stage(boards);
        self.app.update();
        missing.into_iter().for_each(complain_of);
        self.develop()
    }

    fn set_up(size: UVec2, quality: Quality, has_panels: bool) -> anyhow::Result<Self> {
        let detail = Driver::find()?.detail(quality);
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let mut app = App::new();
        app.add_plugins((
            graphics::plugins().set(no_window).disable::<WinitPlugin>(),
            render::plugin,
        ));
        let mut image =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let canvas = app.world_mut().resource_mut::<Assets<Image>>().add(image);

        // A picture is looked at for longer than a frame, so even low quality smooths its edges.
        let (target, msaa) = (RenderTarget::from(canvas.clone()), Msaa::Sample4);
        let camera = app.world_mut().spawn((render::finishing_camera(), target.clone(), msaa)).id();
        if has_panels {
            panels::install(&mut app, camera, theme::install);
        }
        app.insert_resource(Scene { target, msaa, ..default() }).insert_resource(detail);
        app.finish();
        app.cleanup();
        Ok(Self { app, canvas, room: URect { min: UVec2::ZERO, max: size }, camera })
    }

    fn stage(&mut self, boards: Vec<(Pose, URect)>) {
        self.app.world_mut().resource_mut::<Scene>().boards = boards;
    }

    /// Draws until new shaders, meshes and glyphs have all arrived.
    fn settle(&mut self, mut before_each_frame: impl FnMut(&mut Self)) -> anyhow::Result<()> {
        let mut quiet = 0;
        for _ in 0..MOST_WARM_UP_FRAMES {
            before_each_frame(self);
            self.app.update();
            quiet = if is_complete(&self.app) { quiet + 1 } else { 0 };
            if quiet == QUIET_FRAMES {
                return Ok(());
            }
        }
        anyhow::bail!("the graphics driver could not compile the shaders")
    }

    fn develop(&self) -> anyhow::Result<Vec<[u8; 4]>> {
        ensure!(self.app.should_exit().is_none(), "the graphics driver failed");
        let pixels = self.read_canvas()?;
        ensure!(pixels.iter().any(|pixel| *pixel != [0; 4]), "the graphics driver drew nothing");
        Ok(pixels)
    }

    /// Bevy's own screenshots arrive some frames later, and each of those would have to be drawn.
    fn read_canvas(&self) -> anyhow::Result<Vec<[u8; 4]>> {
        let world = self.app.sub_app(RenderApp).world();
        let (device, queue) = (world.resource::<RenderDevice>(), world.resource::<RenderQueue>());
        let image = world
            .resource::<RenderAssets<GpuImage>>()
            .get(&self.canvas)
            .context("the canvas is missing")?;
        let size = image.texture.size();
        let row_bytes = (4 * size.width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes * size.height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..default() };
        let mut encoder = device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(
            image.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            size,
        );
        queue.submit([encoder.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        buffer.slice(..).map_async(wgpu::MapMode::Read, move |outcome| drop(sender.send(outcome)));
        device.poll(wgpu::PollType::wait_indefinitely())?;
        mapped.recv()??;
        let bytes = buffer.slice(..).get_mapped_range();
        let rows = bytes
            .chunks(row_bytes as usize)
            .flat_map(|row| &row.as_chunks::<4>().0[..size.width as usize]);
        Ok(rows.copied().collect())
    }
}

fn is_complete(app: &App) -> bool {
    app.world().resource::<PendingPipelines>().0 == 0
}

fn tiny(mut boards: Vec<(Pose, URect)>) -> Vec<(Pose, URect)> {
    boards.iter_mut().for_each(|(_, room)| room.max = room.max.min(room.min + WARM_UP_SIDE));
    boards
}
