use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use pegline_records::ReadError;
use pegline_report::{Caption, FigureOptions, RowFocus, figure};
use pegline_rules::{blizzard, pegs};

use super::input::{Input, LogArgs};
use super::wrong_call;
use crate::atomic;
use crate::examples::FIRST_FIGURE_SHOWN;
use crate::look::{
    Ending, Focus, Orbit, Overlays, PictureFormat, PictureSize, Quality, SPEEDS, Vantage,
};

/// Draw a position as a PNG or an SVG, or a game as a looping GIF
///
/// No display is needed. PNG and GIF need a graphics driver, and a software one will do.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A log or a Blizzard game; - is standard input [default: the empty board of -n and -m, or
    /// else the three built-in figures]
    file: Option<Input>,

    /// The picture to write; its ending chooses the format: .png, .gif or .svg
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    #[command(flatten)]
    log: LogArgs,

    /// Which game of the log [default: 1, or Figure 3]
    #[arg(long, value_name = "K")]
    game: Option<NonZeroUsize>,

    /// The move or spell to show, or to end a GIF on [default: the winning move, or the last]
    #[arg(long = "move", value_name = "K")]
    turn: Option<usize>,

    /// Like --move, but counts each phase of a Blizzard spell
    #[arg(long, value_name = "K", conflicts_with = "turn")]
    step: Option<usize>,

    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "800x600")]
    size: PictureSize,

    /// How much work goes into a frame
    #[arg(long, value_enum, default_value_t)]
    quality: Quality,

    /// Where to look from
    #[arg(long, value_enum)]
    view: Option<Vantage>,

    /// Degrees to the right and up, then a zoom factor, then a shift in board radii
    #[arg(
        long,
        value_name = "YAW,PITCH[,ZOOM[,RIGHT,UP]]",
        conflicts_with = "view",
        allow_hyphen_values = true
    )]
    camera: Option<Orbit>,

    /// Your own words, as the caption's first line
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,

    /// The pace of a GIF, from 0.25 to 8
    #[arg(long, default_value_t = 1.0, value_parser = speed)]
    speed: f32,

    /// Print the share of a GIF that is done after each frame, for another program to read
    #[arg(long)]
    print_progress: bool,

    /// The game is still being played, so its end is no draw
    #[arg(long, hide = true)]
    unfinished: bool,

    /// The game was cut short by this fault in its record
    #[arg(long, hide = true, value_name = "CAUSE")]
    invalid: Option<String>,

    #[command(flatten)]
    overlays: Overlays,
}

enum Subject {
    Pegs(pegs::Game),
    Blizzard(blizzard::Game),
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = PictureFormat::of(&args.output).ok_or_else(|| {
        wrong_call(format!("{} must end in .png, .gif or .svg", args.output.display()))
    })?;
    let subject = args.subject()?;
    args.check_moment(&subject)?;
    match (format, subject) {
        (PictureFormat::Svg, Subject::Pegs(game)) => args.write_svg(&game)?,
        (PictureFormat::Svg, Subject::Blizzard(_)) => {
            bail!("a Blizzard game is drawn as .png or .gif, not .svg")
        }
        (_, subject) => args.write_pixels(format, subject)?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn subject(&self) -> anyhow::Result<Subject> {
        let (input, usual_game) = match (&self.file, self.log.board()?) {
            (Some(file), _) => (file.clone(), NonZeroUsize::MIN),
            (None, Some(_)) if self.game.is_some() => {
                return Err(wrong_call("--game needs a FILE, or no -n and -m"));
            }
            (None, Some(params)) => return Ok(Subject::Pegs(pegs::Game::new(params))),
            (None, None) => (Input::figures(), FIRST_FIGURE_SHOWN),
        };
        let (input, number) = (input.rereadable()?, self.game.unwrap_or(usual_game));
        match input.game(self.log.format()?, number) {
            Ok((_, game)) => Ok(Subject::Pegs(game)),
            Err(error) if matches!(error.downcast_ref(), Some(ReadError::IsBlizzard)) => {
                ensure!(
                    number.get() == 1,
                    "{input}: there is no game {number}; a Blizzard file holds one"
                );
                Ok(Subject::Blizzard(input.blizzard()?.game))
            }
            Err(error) => Err(error),
        }
    }

    fn check_moment(&self, subject: &Subject) -> anyhow::Result<()> {
        let (noun, turns, steps) = match subject {
            Subject::Pegs(game) => ("move", game.move_count(), game.move_count()),
            Subject::Blizzard(game) => {
                ("spell", game.spells().len(), game.traces().map(|phases| phases.len()).sum())
            }
        };
        for (noun, asked, last) in [(noun, self.turn, turns), ("step", self.step, steps)] {
            if let Some(asked) = asked.filter(|&asked| asked > last) {
                bail!("there is no {noun} {asked}: the game has {last}");
            }
        }
        Ok(())
    }

    fn orbit(&self) -> Option<Orbit> {
        self.camera.or(self.view.map(Orbit::from))
    }

    fn ending(&self, game: &pegs::Game) -> Ending {
        let is_open = self.unfinished || game.move_count() == 0;
        self.invalid
            .clone()
            .map_or(if is_open { Ending::Open } else { Ending::Logged }, Ending::Broken)
    }

    fn write_svg(&self, game: &pegs::Game) -> anyhow::Result<()> {
        let Overlays { focus, numbers, .. } = self.overlays;
        if self.overlays != self.overlays.in_svg() {
            return Err(wrong_call(
                "of the aids for seeing inside, an SVG has only --focus and --numbers",
            ));
        }
        let decisive = game.win().map_or(game.move_count(), |win| win.move_number());
        let position = game.truncated(self.turn.or(self.step).unwrap_or(decisive));
        let overruling = self.ending(game).overrules(&position, position == *game);
        let caption = self.caption.clone().or(overruling.map(str::to_owned));
        let Orbit { yaw, pitch, .. } = self.orbit().unwrap_or(Vantage::Corner.into());
        let options = FigureOptions {
            size: [self.size.width.into(), self.size.height.into()],
            caption: caption.map_or(Caption::Verdict, Caption::Text),
            yaw,
            pitch,
            row_focus: match focus {
                Focus::Auto => RowFocus::Auto,
                Focus::On => RowFocus::On,
                Focus::Off => RowFocus::Off,
            },
            move_numbers: numbers,
        };
        atomic::write(&self.output, |file| {
            Ok(file.write_all(figure(&position, &options).as_bytes())?)
        })
    }

    #[cfg(feature = "viewer")]
    fn write_pixels(&self, format: PictureFormat, subject: Subject) -> anyhow::Result<()> {
        use std::io::Write;

        use crate::viewer::capture::{Moment, Picture, Style};

        let moment =
            self.step.map(Moment::Step).or(self.turn.map(Moment::Turn)).unwrap_or(Moment::Decisive);
        let Self { size, quality, overlays, .. } = *self;
        let style =
            Style { size, quality, overlays, orbit: self.orbit(), headline: self.caption.clone() };
        let picture = match subject {
            Subject::Pegs(game) => {
                let ending = self.ending(&game);
                Picture::of_pegs(game, ending, moment, style)
            }
            Subject::Blizzard(game) => Picture::of_blizzard(game, moment, style),
        };
        // Caught, Ctrl-C lets the unfinished file be removed.
        let interrupted = super::interrupt::on_ctrl_c()?;
        let go_on = || if interrupted.is_cancelled() { bail!("interrupted") } else { Ok(()) };
        if format == PictureFormat::Png {
            return atomic::write(&self.output, |file| {
                picture.write_png(file).and_then(|()| go_on())
            });
        }
        let bar = indicatif::ProgressBar::new(100)
            .with_style(indicatif::ProgressStyle::with_template("drawing {wide_bar} {pos}%")?);
        let progress = |share: f32| {
            bar.set_position((share * 100.0) as u64);
            if self.print_progress {
                // The picture is still wanted when nobody reads this any more.
                let _ = writeln!(std::io::stdout(), "{share:.3}");
            }
            go_on()
        };
        let outcome =
            atomic::write(&self.output, |file| picture.write_gif(file, self.speed, progress));
        bar.finish_and_clear();
        outcome
    }

    #[cfg(not(feature = "viewer"))]
    fn write_pixels(&self, _: PictureFormat, _: Subject) -> anyhow::Result<()> {
        Err(super::built_without_viewer("PNG and GIF output"))
    }
}

fn speed(text: &str) -> Result<f32, String> {
    let [slowest, .., fastest] = SPEEDS;
    let speed = text.parse().ok().filter(|speed| (slowest..=fastest).contains(speed));
    speed.ok_or_else(|| format!("expected a number from {slowest} to {fastest}"))
}
