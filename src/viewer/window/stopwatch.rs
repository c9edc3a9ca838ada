//! Times whole frames of the real window while the camera turns, for the window benchmark.
//! With `PEGLINE_STOPWATCH` set, F12 starts it; it prints its report and closes the window.

use std::time::Instant;

use bevy::input::common_conditions::input_toggle_active;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;

use super::step::Step;
use crate::viewer::palette::BACKDROP;
use crate::viewer::platform::graphics::{Detail, Driver};
use crate::viewer::session::Session;
use crate::viewer::stage::Steering;

const WARM_UP_FRAMES: usize = 15;
const TIMED_FRAMES: usize = 100;
const DEGREES_PER_FRAME: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("PEGLINE_STOPWATCH").is_some() {
        let started = input_toggle_active(false, KeyCode::F12);
        app.add_systems(Update, time_frame.run_if(started).in_set(Step::Advance));
    }
}

fn time_frame(
    mut commands: Commands,
    mut session: NonSendMut<Session>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut starts: Local<Vec<Instant>>,
) {
    redraw.write(RequestRedraw);
    session.apply(Steering::Turn([DEGREES_PER_FRAME, 0.0]));
    starts.push(Instant::now());
    if starts.len() == WARM_UP_FRAMES + TIMED_FRAMES + 1 {
        let lengths = starts[WARM_UP_FRAMES..]
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).as_secs_f32() * 1000.0);
        commands.spawn(Screenshot::primary_window()).observe(report(lengths.collect()));
    }
}

/// A scene that draws nothing would time beautifully, so the report says how much was drawn.
fn report(
    mut milliseconds: Vec<f32>,
) -> impl Fn(On<ScreenshotCaptured>, Res<Driver>, Res<Detail>, MessageWriter<AppExit>) {
    milliseconds.sort_by(f32::total_cmp);
    move |shot, driver, detail, mut exit| {
        let size = shot.image.size();
        let backdrop = Color::from(BACKDROP).to_linear().to_vec3();
        let is_board = |x: u32, y: u32| {
            let colour = shot.image.get_color_at(size.x * (45 + x) / 100, size.y * (30 + y) / 100);
            colour.is_ok_and(|colour| colour.to_linear().to_vec3().distance(backdrop) > 0.03)
        };
        let covered = (0..30).flat_map(|x| (0..40).filter(move |&y| is_board(x, y))).count();
        let percentile = |share: usize| milliseconds[(milliseconds.len() - 1) * share / 100];
        let report = serde_json::json!({
            "driver": driver.name,
            "detail": format!("{:?}", *detail),
            "size": size.to_array(),
            "median_ms": percentile(50),
            "p95_ms": percentile(95),
            "board_share_of_middle": covered as f32 / 1200.0,
        });
        println!("{report}");
        exit.write(AppExit::Success);
    }
}
