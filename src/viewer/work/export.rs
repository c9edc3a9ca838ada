//! Draws a picture by running `pegline render` in a scratch folder. A process of its own has its own
//! graphics device, so the window stays live, and it can be ended without leaving a file behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;

use super::TaskProgress;
use crate::look::{Ending, Orbit, Overlays, PictureFormat};
use crate::viewer::files::write_games;
use crate::viewer::model::{Content, Snapshot};

pub(super) fn render(
    snapshot: &Snapshot,
    out: &mut dyn Write,
    progress: &TaskProgress,
) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let log = scratch.path().join("errors.txt");
    let picture = scratch.path().join("picture").with_extension(snapshot.format.extension());
    let mut child = Command::new(std::env::current_exe()?)
        .args(arguments(snapshot, &picture)?)
        .stdout(Stdio::piped())
        .stderr(File::create(&log)?)
        .spawn()
        .context("cannot start the renderer")?;
    let lines = child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
    for line in lines.map_while(Result::ok) {
        if progress.cancel.is_cancelled() {
            child.kill()?;
        }
        (progress.report)(line.parse().unwrap_or_default());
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
    io::copy(&mut File::open(picture)?, out)?;
    Ok(())
}

/// The command line that draws `picture`. The game's record is written beside it.
fn arguments(snapshot: &Snapshot, picture: &Path) -> io::Result<Vec<OsString>> {
    let mut arguments =
        vec!["render".into(), "--print-progress".into(), "-o".into(), picture.into()];
    arguments.extend(flags(snapshot).into_iter().map(OsString::from));

    // A record needs at least one turn.
    let mut game = snapshot.game.clone();
    match &mut game {
        Content::Pegs { record, .. } if record.moves().is_empty() => {
            let params = record.params().unwrap_or_default();
            arguments
                .extend([format!("-n{}", params.n()).into(), format!("-m{}", params.m()).into()]);
            return Ok(arguments);
        }
        Content::Blizzard { game, .. } if game.spells().is_empty() => {
            game.cast(game.board().best_spell()).map_err(io::Error::other)?;
        }
        _ => {}
    }
    let record = picture.with_file_name("game.txt");
    write_games(File::create(&record)?, &[game])?;
    arguments.push(record.into());
    Ok(arguments)
}

fn flags(snapshot: &Snapshot) -> Vec<String> {
    let Snapshot { format, size, step, from, speed, .. } = *snapshot;
    let Orbit { yaw, pitch, zoom, pan: [right, up] } = snapshot.orbit;
    let Overlays { focus, spread, top_layer, threats, numbers, heat } =
        if format == PictureFormat::Svg { snapshot.overlays.in_svg() } else { snapshot.overlays };
    let mut flags = vec![
        format!("--size={}x{}", size.width, size.height),
        format!("--camera={yaw},{pitch},{zoom},{right},{up}"),
        format!("--quality={}", value_name(&snapshot.quality)),
        format!("--focus={}", value_name(&focus)),
    ];
    let switches = [
        ("--spread", spread),
        ("--threats", threats),
        ("--numbers", numbers),
        ("--heat", heat),
        ("--unfinished", snapshot.ending == Ending::Open),
    ];
    flags.extend(switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag.to_owned()));
    flags.extend(top_layer.map(|top| format!("--top-layer={top}")));
    if let Ending::Broken(cause) = &snapshot.ending {
        flags.push(format!("--invalid={cause}"));
    }
    let is_fresh_deal =
        matches!(&snapshot.game, Content::Blizzard { game, .. } if game.spells().is_empty());
    let is_film = format == PictureFormat::Gif && !is_fresh_deal;
    if is_film {
        flags.extend([format!("--speed={speed}"), format!("--from={from}")]);
    } else {
        flags.push(format!("--step={step}"));
    }
    flags
}

fn value_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::commands::Cli;
    use crate::viewer::model::tests::Rig;
    use crate::viewer::model::{Filing, Output, Overlay, Payload, PictureOptions, Source, Task};

    /// Runs the command in this process, which an SVG allows.
    fn export_svg(mut rig: Rig) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("figure.svg");
        let output = Output::Picture(PictureOptions::usual(PictureFormat::Svg));
        rig.apply(Filing::Write(output, path.clone()));
        let Some((_, Task::Write { payload: Payload::Picture(snapshot), .. })) =
            rig.take_tasks().pop()
        else {
            panic!("no picture was asked for");
        };
        let command_line =
            std::iter::once("pegline".into()).chain(arguments(&snapshot, &path).unwrap());
        Cli::try_parse_from(command_line).unwrap().run().unwrap();
        fs::read_to_string(path).unwrap()
    }

    #[test]
    fn a_figure_is_exported_under_any_overlay() {
        use Overlay::{Focus, Heat, HideLayer, Numbers, Spread, Threats};
        for overlay in [Focus, Spread, Threats, Numbers, Heat, HideLayer] {
            let mut rig = Rig::on_figure(2, 6);
            rig.apply(overlay);
            assert!(export_svg(rig).contains("White wins on move 6"), "{overlay:?}");
        }
    }

    #[test]
    fn an_unfinished_or_broken_game_is_not_called_a_draw() {
        assert!(export_svg(Rig::on_board(5, 4)).contains("Black to move"));
        let mut playing = Rig::on_board(3, 3);
        playing.drop_on(&[(1, 1)]);
        assert!(!export_svg(playing).contains("Draw"));
        let mut broken = Rig::opening(Source::pasted("3 3 2\n1 1\n9 9\n"));
        broken.settle();
        assert!(export_svg(broken).contains("Invalid record"));
    }
}
