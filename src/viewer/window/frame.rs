//! Keeps the system's window and the session in step: size, full screen, title and closing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::camera::RenderTarget;
use bevy::ecs::entity::ContainsEntity;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::{
    Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowCloseRequested, WindowMode,
    WindowResizeConstraints, WindowResized,
};

use super::speaker::Screens;
use super::step::Step;
use crate::commands::terminal::print_error;
use crate::viewer::frame::{Leaving, Sizes, Sizing};
use crate::viewer::jobs::JobOwner;
use crate::viewer::render::Draw;
use crate::viewer::session::Session;

/// Raised by a signal.
#[derive(Resource, Clone, Default)]
pub(super) struct MustEnd(pub(super) Arc<AtomicBool>);

pub(super) fn plugin(app: &mut App) {
    let lost_device = RenderErrorHandler(|error, world, _| {
        print_error(&anyhow::anyhow!(
            "the graphics device was lost or has failed ({}). Unsaved work is offered at the next start",
            error.description
        ));
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    });
    app.insert_resource(lost_device)
        .add_observer(outlive_the_screen)
        .add_systems(
            Update,
            (fit_screen, note_size, leave, entitle, fill_screen).chain().in_set(Step::Follow),
        )
        .add_systems(Update, rest_cameras.after(Draw::Cameras));
}

pub(super) fn window(sizes: Sizes) -> Window {
    let ([width, height], [min_width, min_height]) = (sizes.window(None), Sizes::LEAST_WINDOW);
    Window {
        title: "Pegline".into(),
        name: Some("pegline".into()),
        resolution: (width as u32, height as u32).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    }
}

/// Bevy closes a window with the screen that it is on, as when a projector is unplugged.
fn outlive_the_screen(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

/// Once: the screens are known only after the window is made.
fn fit_screen(
    session: NonSend<Session>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let [width, height] = session.sizes.window(Some(screen.into()));
    if !std::mem::replace(&mut *is_done, true) && [width, height] != session.sizes.window(None) {
        window.resolution.set(width, height);
    }
}

fn note_size(
    mut session: NonSendMut<Session>,
    mut resizes: MessageReader<WindowResized>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    let is_chosen =
        |it: &&WindowResized| it.width.min(it.height) > 0.0 && !session.presenter.is_presenting();
    if let Some(size) = resizes.read().filter(|it| it.window == *window).last().filter(is_chosen) {
        session.receive(Sizing::Window([size.width, size.height].map(|side| side as u16)).into());
    }
}

fn leave(
    mut session: NonSendMut<Session>,
    mut requests: MessageReader<WindowCloseRequested>,
    must_end: Res<MustEnd>,
    mut exit: MessageWriter<AppExit>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    if requests.read().filter(|it| it.window == *window).count() > 0 {
        session.apply(Leaving::Ask);
    }
    if must_end.0.load(Ordering::Relaxed) {
        session.apply(Leaving::Now);
    }
    if session.departure.is_due(&session.agenda) {
        exit.write(AppExit::Success);
    }
}

fn entitle(session: NonSend<Session>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let stage = session.theatre.foremost();
    let title = format!("{}: {} – Pegline", stage.title(), session.theatre.caption(stage).headline);
    if window.title != title {
        window.title = title;
    }
}

/// After the talk the window comes home, if the slides were sent to another screen.
fn fill_screen(
    session: NonSend<Session>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screens: Screens,
    mut filled: Local<Option<MonitorSelection>>,
    mut home: Local<WindowPosition>,
) {
    let slides = screens.of_slides_and_speaker(&session.presenter).map(|[slides, _]| slides);
    let screen = slides.or(*filled).unwrap_or(MonitorSelection::Current);
    let screen = session.presenter.is_presenting().then_some(screen);
    match (std::mem::replace(&mut *filled, screen), screen) {
        (before, now) if before == now => return,
        (None, _) => *home = window.position,
        (Some(MonitorSelection::Entity(_)), None) => window.position = *home,
        _ => {}
    }
    window.mode = screen.map_or(WindowMode::Windowed, WindowMode::BorderlessFullscreen);
}

/// On Windows a minimised window has no size, and a camera that draws to it crashes Bevy.
fn rest_cameras(
    windows: Query<&Window>,
    primary: Single<Entity, With<PrimaryWindow>>,
    cameras: Query<(&mut Camera, &RenderTarget)>,
) {
    for (mut camera, target) in cameras {
        let RenderTarget::Window(window) = target else { continue };
        let window = window.normalize(Some(*primary)).and_then(|it| windows.get(it.entity()).ok());
        let has_size = window.is_some_and(|it| it.physical_size().min_element() > 0);
        camera.reborrow().map_unchanged(|it| &mut it.is_active).set_if_neq(has_size);
    }
}
