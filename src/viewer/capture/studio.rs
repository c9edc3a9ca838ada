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

use super::caption::CaptionBand;
use super::style::Style;
use crate::viewer::platform::graphics::{self, Driver, PendingPipelines};
use crate::viewer::render::{self, Scene};
use crate::viewer::stage::Theatre;

/// A new app is ready once no pipeline has been wanted for this many frames.
const QUIET_FRAMES: usize = 3;
const MOST_WARM_UP_FRAMES: usize = 200;

pub(super) struct Studio {
    app: App,
    canvas: Handle<Image>,
    room: URect,
    band: CaptionBand,
    headline: Option<String>,
}

impl Studio {
    /// It warms up on `first`.
    pub(super) fn new(first: &Theatre, style: &Style) -> anyhow::Result<Self> {
        let detail = Driver::find()?.detail(style.quality);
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

        let band = CaptionBand::new(style.size);
        let size =
            UVec2::new(style.size.width.into(), u32::from(style.size.height) - band.height());
        let mut image =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let canvas = app.world_mut().resource_mut::<Assets<Image>>().add(image);

        // A picture is looked at for longer than a frame, so even low quality smooths its edges.
        let (target, msaa) = (RenderTarget::from(canvas.clone()), Msaa::Sample4);
        app.world_mut().spawn((render::finishing_camera(), target.clone(), msaa));
        let room = URect { min: UVec2::ZERO, max: size };
        app.insert_resource(Scene { target, msaa, boards: first.poses([room]) })
            .insert_resource(detail);
        app.finish();
        app.cleanup();

        let mut quiet = 0;
        for _ in 0..MOST_WARM_UP_FRAMES {
            app.update();
            quiet = if is_complete(&app) { quiet + 1 } else { 0 };
            if quiet == QUIET_FRAMES {
                return Ok(Self { app, canvas, room, band, headline: style.headline.clone() });
            }
        }
        anyhow::bail!("the graphics driver could not compile the shaders")
    }

    /// The stage as it is now, with its caption, in rows from the top.
    pub(super) fn photograph(&mut self, theatre: &Theatre) -> anyhow::Result<Vec<[u8; 3]>> {
        self.app.world_mut().resource_mut::<Scene>().boards = theatre.poses([self.room]);
        self.app.update();
        ensure!(self.app.should_exit().is_none(), "the graphics driver failed");
        let mut pixels = self.read_canvas()?;
        ensure!(pixels.iter().any(|pixel| *pixel != [0; 3]), "the graphics driver drew nothing");
        let mut caption = theatre.stage().script().picture_caption(theatre.sight());
        if let Some(headline) = &self.headline {
            caption.headline.clone_from(headline);
        }
        pixels.extend(self.band.draw(&caption));
        Ok(pixels)
    }

    /// Bevy's own screenshots arrive some frames later, and each of those would have to be drawn.
    fn read_canvas(&self) -> anyhow::Result<Vec<[u8; 3]>> {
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
        Ok(rows.map(|&[red, green, blue, _]| [red, green, blue]).collect())
    }
}

fn is_complete(app: &App) -> bool {
    app.world().resource::<PendingPipelines>().0 == 0
}
