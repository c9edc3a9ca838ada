//! The real window: joins the session to the shell, the scene, the store and the background jobs.

mod frame;
mod interface;
mod sleep;
mod speaker;
mod step;
mod stopwatch;

use std::process::ExitCode;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use pegline_records::pegs::Options;
use pegline_rules::pegs::Params;

use self::frame::MustEnd;
use self::sleep::Wakefulness;
use self::step::Step;
use super::action::Effects;
use super::compare::Running;
use super::files::{Filing, Source};
use super::frame::SetQuality;
use super::games::pegs::SetBoard;
use super::jobs::{Hidden, JobOwner, Work};
use super::library::Goto;
use super::mode::Mode;
use super::platform::graphics::{self, Detail, Driver};
use super::platform::{display, keyboard};
use super::play::Programs;
use super::playtest::Hosting;
use super::render;
use super::session::Session;
use super::store::{Folders, Store};
use crate::examples::FIRST_FIGURE_SHOWN;
use crate::look::Quality;
use crate::signals;

/// What the command line asks of the window.
pub(crate) struct Launch {
    pub(crate) sources: Vec<Source>,
    pub(crate) options: Options,
    /// An empty board to start on, if there are no sources.
    pub(crate) board: Option<Params>,
    pub(crate) goto: Goto,
    /// In place of the saved setting, for this run.
    pub(crate) quality: Option<Quality>,
    /// Shell commands to offer as players.
    pub(crate) programs: Vec<String>,
}

pub(crate) fn run(launch: Launch) -> anyhow::Result<ExitCode> {
    display::expect()?;
    let driver = Driver::find()?;
    let (store, mut session) = Store::open(
        &Folders::of_platform(),
        rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).unwrap_or_default(),
    );
    let mut app = App::new();
    let primary_window = Some(frame::window(session.sizes));
    let windows = WindowPlugin { primary_window, close_when_requested: false, ..default() };
    display::connect(|| {
        app.add_plugins(graphics::plugins().set(windows));
    })?;

    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // The window may have closed, and then there is nothing to wake.
    let wake = move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
    let (work, must_end) = (Work::new(wake.clone()), MustEnd::default());
    app.insert_resource(must_end.clone());
    signals::on_request_to_end(move || {
        must_end.0.store(true, Ordering::Relaxed);
        wake();
    })?;
    let can_resume = session.files.memory().open.iter().any(|log| log.path.is_file());
    session.apply(SetQuality::HasGpu(driver.detail(Quality::Auto) == Detail::High));
    session.apply(first_actions(launch, can_resume));
    let detail = driver.detail(session.quality.in_force());

    app.insert_non_send(session)
        .insert_non_send(store)
        .insert_resource(driver)
        .insert_resource(detail)
        .insert_non_send(work)
        .add_plugins((
            render::plugin,
            step::plugin,
            frame::plugin,
            interface::plugin,
            keyboard::plugin,
            sleep::plugin,
            speaker::plugin,
            stopwatch::plugin,
        ))
        .add_systems(Update, (note_visibility, run_jobs).chain().in_set(Step::Advance))
        .add_systems(
            Update,
            (run_jobs, keep_when_quiet, follow_quality).chain().in_set(Step::Follow),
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

fn first_actions(launch: Launch, can_resume: bool) -> Effects {
    let Launch { sources, options, board, goto, quality, programs } = launch;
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
    let opening = opening.and(Filing::SetOptions(lasting)).and(Programs(programs));
    opening.and(quality.map(SetQuality::ForNow))
}

fn note_visibility(
    mut session: NonSendMut<Session>,
    mut changes: MessageReader<WindowOccluded>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    if let Some(change) = changes.read().filter(|it| it.window == *window).last() {
        session.receive(Hidden(change.occluded).into());
    }
}

fn run_jobs(mut session: NonSendMut<Session>, mut work: NonSendMut<Work>) {
    work.sync(&mut *session);
}

fn finish_jobs(mut session: NonSendMut<Session>, mut work: NonSendMut<Work>) {
    // A stopped study is kept as far as it has come.
    session.apply(Running::Stop);
    session.apply(Hosting::Stop);
    work.finish(&mut *session);
}

fn keep(mut session: NonSendMut<Session>, mut store: NonSendMut<Store>) {
    store.keep(&mut session);
}

fn keep_when_quiet(
    mut session: NonSendMut<Session>,
    mut store: NonSendMut<Store>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    if store.keep_when_quiet(&mut session) {
        wakefulness.stir();
    }
}

fn follow_quality(session: NonSend<Session>, driver: Res<Driver>, mut detail: ResMut<Detail>) {
    detail.set_if_neq(driver.detail(session.quality.in_force()));
}
