//! The real window: joins the session to the shell, the scene, the store and the background jobs.

mod interface;
mod sleep;
mod step;
mod stopwatch;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode, WindowOccluded, WindowResizeConstraints};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use pegline_records::pegs::Options;
use pegline_rules::pegs::Params;

use self::step::Step;
use super::action::Effects;
use super::compare::Comparing;
use super::files::{Filing, Source};
use super::games::pegs::SetBoard;
use super::jobs::{Employer, Hidden, Work};
use super::library::Goto;
use super::platform::graphics::{self, Detail, Driver};
use super::platform::{display, keyboard};
use super::render;
use super::session::Session;
use super::stage::{Mode, Viewing};
use super::store::{Folders, Store};
use crate::examples::FIRST_FIGURE_SHOWN;
use crate::look::Quality;

/// What the command line asks of the window.
pub(crate) struct Launch {
    pub(crate) sources: Vec<Source>,
    pub(crate) options: Options,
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

    let (store, mut session) = Store::open(
        &Folders::of_platform(),
        rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_default(),
    );
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // The window may have closed, and then there is nothing to wake.
    let work = Work::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    let can_resume = session.files.memory().open.iter().any(|log| log.path.is_file());
    session.apply(first_actions(launch, can_resume));
    let detail = driver.detail(session.theatre.quality());

    app.insert_non_send(session)
        .insert_non_send(store)
        .insert_resource(driver)
        .insert_resource(detail)
        .insert_non_send(work)
        .add_plugins((
            render::plugin,
            step::plugin,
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

fn first_actions(launch: Launch, can_resume: bool) -> Effects {
    let Launch { sources, options, board, goto, quality } = launch;
    // Columns and sheets are those of the files named, and no others.
    let mut lasting = Options::default();
    (lasting.notation, lasting.board) = (options.notation, options.board);
    let opening = match board {
        _ if !sources.is_empty() => Effects::of(Filing::OpenAt(sources, options, goto)),
        Some(board) => Effects::of(SetBoard(board)).and(Mode::Play),
        None if can_resume => Filing::Resume(goto).into(),
        None => {
            let goto = Goto { game: goto.game.or(Some(FIRST_FIGURE_SHOWN.get())), ..goto };
            Filing::OpenAt(vec![Source::Figures], Options::default(), goto).into()
        }
    };
    opening.and(Filing::SetOptions(lasting)).and(quality.map(Viewing::QualityForNow))
}

fn note_visibility(mut session: NonSendMut<Session>, mut changes: MessageReader<WindowOccluded>) {
    if let Some(change) = changes.read().last() {
        session.receive(Hidden(change.occluded).into());
    }
}

fn run_jobs(mut session: NonSendMut<Session>, mut work: NonSendMut<Work>) {
    work.sync(&mut *session);
}

fn finish_jobs(mut session: NonSendMut<Session>, mut work: NonSendMut<Work>) {
    // A stopped study is kept as far as it has come.
    session.apply(Comparing::Stop);
    work.finish(&mut *session);
}

fn keep(mut session: NonSendMut<Session>, mut store: NonSendMut<Store>) {
    store.keep(&mut session);
}

fn follow_quality(session: NonSend<Session>, driver: Res<Driver>, mut detail: ResMut<Detail>) {
    detail.set_if_neq(driver.detail(session.theatre.quality()));
}

fn follow_window(
    session: NonSend<Session>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut was_presenting: Local<bool>,
) {
    let stage = session.theatre.foremost();
    let title = format!("{}: {} – Pegline", stage.title(), session.theatre.caption(stage).headline);
    if window.title != title {
        window.title = title;
    }
    let presenting = session.presenter.is_presenting();
    if std::mem::replace(&mut *was_presenting, presenting) != presenting {
        let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if presenting { full_screen } else { WindowMode::Windowed };
    }
}
