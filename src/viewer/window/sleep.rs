//! The window draws only while something happens, and lets time pass only while it draws.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized};
use bevy::winit::{UpdateMode, WinitSettings};

use super::step::Step;
use crate::viewer::platform::graphics::PendingPipelines;
use crate::viewer::session::Session;

/// Bevy shows some changes, such as a new mesh, a frame or two after they are made.
const FRAMES_AFTER_THE_LAST_CHANGE: u8 = 2;
/// A longer frame is a stall, and the animation waits for it.
const LONGEST_FRAME: f32 = 1.0;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
/// While the speaker's timer runs.
const TICK: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
pub(super) struct Wakefulness {
    was_moving: bool,
    frames_owed: u8,
}

impl Wakefulness {
    /// For a change that is not the theatre's.
    pub(super) fn stir(&mut self) {
        self.frames_owed = FRAMES_AFTER_THE_LAST_CHANGE;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(waking_after(LONGEST_SLEEP))
        .init_resource::<Wakefulness>()
        .add_systems(Update, pass_time.before(Step::Advance))
        .add_systems(Update, stay_awake.after(Step::Follow));
}

fn waking_after(time: Duration) -> WinitSettings {
    let on_events = UpdateMode::reactive_low_power(time);
    WinitSettings { focused_mode: on_events, unfocused_mode: on_events }
}

/// The time spent asleep must not count toward an animation that has only just begun.
fn pass_time(
    mut session: NonSendMut<Session>,
    time: Res<Time<Real>>,
    wakefulness: Res<Wakefulness>,
) {
    if wakefulness.was_moving {
        session.advance(time.delta_secs().min(LONGEST_FRAME));
    }
}

fn stay_awake(
    session: NonSend<Session>,
    pipelines: Res<PendingPipelines>,
    mut wakefulness: ResMut<Wakefulness>,
    mut resizes: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settings: ResMut<WinitSettings>,
) {
    *settings = waking_after(if session.presenter.has_speaker() { TICK } else { LONGEST_SLEEP });
    let compiling = pipelines.0 > 0;
    wakefulness.was_moving = session.theatre.is_moving() && !compiling;
    // egui learns the new size only after the frame in which it changed.
    if resizes.read().count() > 0 || session.theatre.is_moving() || compiling {
        wakefulness.stir();
    }
    if wakefulness.frames_owed > 0 {
        wakefulness.frames_owed -= 1;
        redraw.write(RequestRedraw);
    }
}
