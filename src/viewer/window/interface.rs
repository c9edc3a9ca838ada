//! Runs the shell through bevy_egui.

use bevy::prelude::*;
use bevy::window::{CursorLeft, PrimaryWindow};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, PrimaryEguiContext, egui};

use super::sleep::Wakefulness;
use super::step::Step;
use crate::viewer::desk::Notice;
use crate::viewer::platform::graphics::{Detail, Driver};
use crate::viewer::platform::{fonts, panels};
use crate::viewer::render::{self, Draw, Scene};
use crate::viewer::session::Session;
use crate::viewer::shell::{Shell, Shown};
use crate::viewer::widgets::theme;

/// The pixels that the panels have left for each stage.
#[derive(Resource, Default)]
struct Rooms(Vec<URect>);

pub(super) fn plugin(app: &mut App) {
    let camera = app.world_mut().spawn(render::finishing_camera()).id();
    panels::install(app, camera, theme::install);
    let shell = Shell::new(app.world().resource::<Driver>().name.clone());
    app.insert_non_send(shell).init_resource::<Rooms>().add_systems(
        Update,
        (show_panels.in_set(Step::Panels), pose.after(Step::Follow).before(Draw::Pieces)),
    );
}

fn show_panels(
    mut session: NonSendMut<Session>,
    mut shell: NonSendMut<Shell>,
    mut rooms: ResMut<Rooms>,
    mut scene: ResMut<Scene>,
    mut wakefulness: ResMut<Wakefulness>,
    mut supplier: Local<fonts::Supplier>,
    mut departures: MessageReader<CursorLeft>,
    detail: Res<Detail>,
    window: Query<&Window, With<PrimaryWindow>>,
    camera: Single<
        (&mut EguiContext, &mut EguiInput, &mut EguiFullOutput, &mut Msaa),
        With<PrimaryEguiContext>,
    >,
) {
    let (mut context, mut input, mut output, mut msaa) = camera.into_inner();
    let context = context.get_mut();

    panels::mend_input(context, &mut input);
    // bevy_egui does not say when the pointer has left the window, so a tooltip would stay. A drag
    // may go on outside.
    if departures.read().count() > 0 && !context.input(|input| input.pointer.any_down()) {
        input.events.push(egui::Event::PointerGone);
    }

    let mut shown = Shown::default();
    let full_output = context.run_ui(input.take(), |ui| shell.show(ui, &session, &mut shown));
    let missing = supplier.supply(context, &full_output.shapes);
    shown.actions.push(missing.map(|it| Notice::error(pegline_report::font_advice(it) + ".")));
    if !shown.actions.is_empty() {
        session.apply(shown.actions);
        context.request_repaint();
    }

    // A new glyph reaches the font texture some frames late, and the window must not sleep without it.
    if !full_output.textures_delta.set.is_empty() {
        wakefulness.stir();
    }

    let window_size = window.single().map_or(UVec2::ZERO, Window::physical_size);
    let pixel = |point: egui::Pos2| {
        (Vec2::new(point.x, point.y) * full_output.pixels_per_point)
            .round()
            .as_uvec2()
            .min(window_size)
    };
    let rects =
        shown.stages.iter().map(|rect| URect { min: pixel(rect.min), max: pixel(rect.max) });
    rooms.0 = rects.take_while(|rect| !rect.is_empty()).collect();
    scene.msaa = if *detail == Detail::High { Msaa::Sample4 } else { Msaa::Off };
    msaa.set_if_neq(scene.msaa);
    output.0 = Some(full_output);
}

fn pose(session: NonSend<Session>, rooms: Res<Rooms>, mut scene: ResMut<Scene>) {
    scene.boards = session.theatre.poses(rooms.0.iter().copied());
}
