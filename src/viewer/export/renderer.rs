//! Draws a picture by running `pegline render` in a scratch folder. A process of its own has its own
//! graphics device, so the window stays live, and it can be ended without leaving a file behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use pegline_rules::pegs::Colour;

use super::snapshot::{PictureOptions, Snapshot};
use crate::commands::toy;
use crate::disk::SCRATCH;
use crate::look::{Ending, Orbit, Overlays, PictureFormat, value_name};
use crate::viewer::jobs::Progress;
use crate::viewer::stage::Marks;

const CANCEL_INTERVAL: Duration = Duration::from_millis(50);

pub(super) fn render(
    snapshot: &Snapshot,
    out: &mut dyn Write,
    progress: &Progress,
) -> anyhow::Result<()> {
    let scratch = tempfile::Builder::new().prefix(SCRATCH).tempdir()?;
    let picture =
        scratch.path().join("picture").with_extension(snapshot.options.format.extension());
    run_renderer(arguments(snapshot, &picture)?, scratch.path(), progress)?;
    io::copy(&mut File::open(picture)?, out)?;
    Ok(())
}

pub(crate) fn run_renderer(
    arguments: impl IntoIterator<Item = OsString>,
    scratch: &Path,
    progress: &Progress,
) -> anyhow::Result<()> {
    let log = scratch.join("errors.txt");
    let mut child = Command::new(own_program()?)
        .args(arguments)
        .arg("--scratch")
        .arg(scratch)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(File::create(&log)?)
        .spawn()
        .context("cannot start the renderer")?;
    // The child ends when this closes, as it does however the window ends.
    let _tether = child.stdin.take();
    let (sender, lines) = mpsc::channel();
    let out = child.stdout.take().map(BufReader::new).context("the renderer has no output")?;
    thread::spawn(move || out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    loop {
        match lines.recv_timeout(CANCEL_INTERVAL) {
            _ if progress.cancel.is_cancelled() => break child.kill()?,
            Ok(line) => (progress.report)(line.parse().unwrap_or_default()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let status = child.wait()?;
    ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
    if !status.success() {
        let log = fs::read_to_string(log)?;
        bail!(
            "{}",
            log.lines()
                .rev()
                .find_map(|line| line.strip_prefix("error: "))
                .unwrap_or("the renderer was stopped")
        );
    }
    Ok(())
}

/// On Linux this name still leads to the running program after an upgrade has replaced its file.
fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}

/// The command line that draws `picture`. The game's record and marks are written beside it.
pub(super) fn arguments(snapshot: &Snapshot, picture: &Path) -> io::Result<Vec<OsString>> {
    let mut arguments =
        vec!["render".into(), "--print-progress".into(), "-o".into(), picture.into()];
    arguments.extend(flags(snapshot).into_iter().map(OsString::from));
    arguments.extend(snapshot.game.clone().render_arguments(&picture.with_file_name("game.txt"))?);
    if snapshot.marks != Marks::NONE && snapshot.options.format != PictureFormat::Gif {
        let marks = picture.with_file_name("marks.json");
        fs::write(&marks, serde_json::to_vec(&snapshot.marks)?)?;
        arguments.extend(["--marks".into(), marks.into()]);
    }
    Ok(arguments)
}

fn flags(snapshot: &Snapshot) -> Vec<String> {
    let Snapshot { options: PictureOptions { format, size, from, product }, step, speed, .. } =
        *snapshot;
    let Orbit { yaw, pitch, zoom, pan: [right, up] } = snapshot.orbit;
    let overlays =
        if format == PictureFormat::Svg { snapshot.overlays.in_svg() } else { snapshot.overlays };
    let mut flags = vec![
        format!("--size={}x{}", size.width, size.height),
        format!("--camera={yaw},{pitch},{zoom},{right},{up}"),
    ];
    flags.extend(toy::flags(snapshot.toy));
    if let Some(backdrop) = product {
        let aids = Overlays { threats: false, numbers: false, heat: false, ..overlays };
        flags.extend([
            "--look=product".into(),
            format!("--backdrop={backdrop}"),
            format!("--step={step}"),
        ]);
        return flags.into_iter().chain(aids.flags()).collect();
    }
    flags.push(format!("--quality={}", value_name(&snapshot.quality)));
    flags.extend(overlays.flags());
    flags.extend(match &snapshot.ending {
        Ending::Logged => None,
        Ending::Open => Some("--unfinished".to_owned()),
        Ending::Settled(it) => {
            Some(format!("--settled={}", it.winner().map_or("draw", Colour::name)))
        }
        Ending::Broken(cause) => Some(format!("--invalid={cause}")),
        Ending::Imagined(played) => Some(format!("--variation-after={played}")),
    });
    if format == PictureFormat::Svg {
        flags.extend(
            snapshot
                .marks
                .words(snapshot.toy.materials.sides())
                .map(|words| format!("--caption={words}")),
        );
    }
    if format == PictureFormat::Gif && snapshot.has_turns {
        flags.extend([format!("--speed={speed}"), format!("--from={from}")]);
    } else {
        flags.push(format!("--step={step}"));
    }
    flags
}
