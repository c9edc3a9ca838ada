//! The speaker's window, which is open while the session says so.

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{
    Monitor, PrimaryMonitor, WindowCloseRequested, WindowRef, WindowResizeConstraints,
};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput};

use super::sleep::Wakefulness;
use super::step::Step;
use crate::viewer::action::Effects;
use crate::viewer::platform::{fonts, panels};
use crate::viewer::present::{Presenter, Presenting};
use crate::viewer::session::Session;
use crate::viewer::shell::Shell;
use crate::viewer::widgets::theme;

/// On the window's camera.
#[derive(Component)]
struct Speaker {
    window: Entity,
    screen: MonitorSelection,
    fonts: fonts::Supplier,
}

#[derive(SystemParam)]
pub(super) struct Screens<'w, 's> {
    all: Query<'w, 's, (Entity, Has<PrimaryMonitor>), With<Monitor>>,
}

impl Screens<'_, '_> {
    /// With the speaker's window open and a screen to spare, the main one is taken to be the speaker's.
    pub(super) fn of_slides_and_speaker(
        &self,
        presenter: &Presenter,
    ) -> Option<[MonitorSelection; 2]> {
        let mut screens = Vec::from_iter(self.all.iter().map(|(it, is_main)| (is_main, it)));
        screens.sort_unstable();
        let [(_, other), .., (_, main)] = screens[..] else { return None };
        let both = if presenter.has_swapped_screens() { [main, other] } else { [other, main] };
        presenter.has_speaker().then_some(both.map(MonitorSelection::Entity))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_or_close, show).chain().after(Step::Advance).before(Step::Panels),
    );
}

fn open_or_close(
    mut commands: Commands,
    session: NonSend<Session>,
    screens: Screens,
    mut wakefulness: ResMut<Wakefulness>,
    open: Option<Single<(Entity, &Speaker)>>,
) {
    let screen = screens.of_slides_and_speaker(&session.presenter).map(|[_, speaker]| speaker);
    let wanted =
        session.presenter.has_speaker().then(|| screen.unwrap_or(MonitorSelection::Primary));
    let open = open.map(Single::into_inner);
    if wanted == open.map(|(_, speaker)| speaker.screen) {
        return;
    }
    wakefulness.stir();
    if let Some((camera, speaker)) = open {
        commands.entity(speaker.window).despawn();
        commands.entity(camera).despawn();
    }
    let Some(screen) = wanted else { return };
    let window = commands.spawn(window(screen)).id();
    let camera = (Camera2d, RenderTarget::Window(WindowRef::Entity(window)), Msaa::Off);
    commands
        .spawn((camera, Tonemapping::None, DebandDither::Disabled))
        .insert(Speaker { window, screen, fonts: default() })
        .queue(|camera: EntityWorldMut| panels::attach(camera, theme::install));
}

fn window(screen: MonitorSelection) -> Window {
    Window {
        title: "Speaker's notes".into(),
        name: Some("pegline".into()),
        resolution: (1000, 600).into(),
        position: WindowPosition::Centered(screen),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    }
}

fn show(
    mut session: NonSendMut<Session>,
    shell: NonSend<Shell>,
    screens: Screens,
    mut wakefulness: ResMut<Wakefulness>,
    mut requests: MessageReader<WindowCloseRequested>,
    camera: Single<(&mut Speaker, &mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
) {
    let (mut speaker, mut context, mut input, mut output) = camera.into_inner();
    let context = context.get_mut();
    panels::mend_input(context, &mut input);
    let is_closed = requests.read().any(|it| it.window == speaker.window);
    let mut actions = Effects::of(is_closed.then_some(Presenting::ToggleNotes));
    let full_output = context.run_ui(input.take(), |ui| {
        actions.push(shell.show_speaker(ui, &session, screens.all.count()))
    });
    speaker.fonts.supply(context, &full_output.shapes);
    if !actions.is_empty() || !full_output.textures_delta.set.is_empty() {
        wakefulness.stir();
    }
    session.apply(actions);
    output.0 = Some(full_output);
}
