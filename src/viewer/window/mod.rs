//! The real window: joins the model to the panel, the scene, the store and the background jobs.

mod interface;
mod sleep;
mod stopwatch;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode, WindowOccluded, WindowResizeConstraints};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use pegline_records::pegs::Format;
use pegline_rules::pegs::Params;

use super::Step;
use super::model::{Action, Comparing, Filing, Goto, Mode, Model, Source};
use super::platform::graphics::{self, Detail, Driver};
use super::platform::{display, keyboard};
use super::store::{Folders, Store};
use super::work::Work;
use crate::examples::FIRST_FIGURE_SHOWN;
use crate::look::Quality;

/// What the command line asks of the window.
pub(crate) struct Launch {
    pub(crate) sources: Vec<Source>,
    pub(crate) format: Format,
    /// An empty board to start on, if there are no sources.
    pub(crate) board: Option<Params>,
    pub(crate) goto: Goto,
    /// In place of the saved setting, for this run.
    pub(crate) quality: Option<Quality>,
}

pub(crate) fn run(launch: Launch) -> anyhow::Result<ExitCode> {
    display::expect()?;
    let driver = Driver::find()?;
    let mut app = App::new();
    let windows = WindowPlugin { primary_window: Some(window()), ..default() };
    display::connect(|| {
        app.add_plugins(graphics::plugins().set(windows));
    })?;

    let (store, mut model) = Store::open(
        &Folders::of_platform(),
        rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_default(),
    );
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // The window may have closed, and then there is nothing to wake.
    let work = Work::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    model.override_quality(launch.quality);
    let detail = driver.detail(model.quality());
    open_first(&mut model, launch);

    app.insert_resource(model)
        .insert_resource(store)
        .insert_resource(driver)
        .insert_resource(detail)
        .insert_non_send(work)
        .add_plugins((
            super::plugin,
            interface::plugin,
            keyboard::plugin,
            sleep::plugin,
            stopwatch::plugin,
        ))
        .add_systems(Update, (note_visibility, run_jobs).chain().in_set(Step::Advance))
        .add_systems(
            Update,
            (run_jobs, keep, follow_quality, follow_window).chain().in_set(Step::Follow),
        )
        .add_systems(
            Last,
            (finish_jobs, keep)
                .chain()
                .after(bevy::window::ExitSystems)
                .run_if(on_message::<AppExit>),
        );
    Ok(if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn window() -> Window {
    Window {
        title: "Pegline".into(),
        name: Some("pegline".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 400.0,
            ..default()
        },
        ..default()
    }
}

fn open_first(model: &mut Model, Launch { sources, format, board, goto, .. }: Launch) {
    model.apply(Filing::SetFormat(format));
    match board {
        _ if !sources.is_empty() => model.open(sources, format, goto),
        Some(params) => {
            model.apply(Action::SetBoard(params));
            model.apply(Mode::Play);
        }
        None => {
            let goto = Goto { game: goto.game.or(Some(FIRST_FIGURE_SHOWN.get())), ..goto };
            model.open(vec![Source::Figures], Format::default(), goto);
        }
    }
}

fn note_visibility(mut model: ResMut<Model>, mut changes: MessageReader<WindowOccluded>) {
    if let Some(change) = changes.read().last() {
        model.apply(Action::SetVisible(!change.occluded));
    }
}

fn run_jobs(mut model: ResMut<Model>, mut work: NonSendMut<Work>) {
    work.sync(&mut model);
}

fn finish_jobs(mut model: ResMut<Model>, mut work: NonSendMut<Work>) {
    // A stopped study is kept as far as it has come.
    model.apply(Comparing::Stop);
    work.finish(&mut model);
}

fn keep(mut model: ResMut<Model>, mut store: ResMut<Store>) {
    store.keep(&mut model);
}

fn follow_quality(model: Res<Model>, driver: Res<Driver>, mut detail: ResMut<Detail>) {
    detail.set_if_neq(driver.detail(model.quality()));
}

fn follow_window(
    model: Res<Model>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_presenting: Local<bool>,
) {
    let stage = model.foremost_stage();
    let title = format!("{}: {} – Pegline", stage.title, stage.caption().headline);
    if window.title != title {
        window.title = title;
    }
    let presenting = model.comparison().is_presenting();
    if std::mem::replace(&mut *was_presenting, presenting) != presenting {
        let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if presenting { full_screen } else { WindowMode::Windowed };
    }
}
