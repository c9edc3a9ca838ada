use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegline_lab::Theme;
use pegline_records::pegs::Settlement;
use pegline_rules::pegs::{Colour, Game};
use pegline_toy::Toy;

use crate::commands::input::{Input, LogArgs};
use crate::commands::overwriting::Overwriting;
use crate::commands::toy::ToyArgs;
use crate::kind;
use crate::look::{Backdrop, Ending, Look, Orbit, Overlays, PictureSize, Quality, SPEEDS, Vantage};

/// Draw a position as a PNG or an SVG, a game as a looping GIF, or a study's talk as a PDF or PNGs
///
/// No display is needed. PNG and GIF need a graphics driver, and a software one will do.
#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// A log, a Blizzard game or a study; - is standard input [default: the empty board that is given,
    /// or else the three built-in figures]
    pub(super) file: Option<Input>,

    /// The picture to write; its ending chooses the format: .png, .gif, .svg or .pdf
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: PathBuf,

    #[command(flatten)]
    pub(super) overwriting: Overwriting,

    #[command(flatten)]
    pub(super) log: LogArgs,

    /// Which game of the log [default: 1, or Figure 3]
    #[arg(long, value_name = "K")]
    pub(super) game: Option<NonZeroUsize>,

    /// The move or spell to show, or to end a GIF on [default: the winning move, or the last]
    #[arg(long = "move", value_name = "K")]
    pub(super) turn: Option<usize>,

    /// Like --move, but counts each phase of a Blizzard spell
    #[arg(long, value_name = "K", conflicts_with = "turn")]
    pub(super) step: Option<usize>,

    /// The move or spell that a GIF starts with [default: 1; without it, a product's GIF is a turntable]
    #[arg(long, value_name = "K")]
    pub(super) from: Option<NonZeroUsize>,

    /// What the picture is for
    #[arg(long, value_enum, default_value_t)]
    pub(super) look: Look,

    /// Behind a product: a colour such as white or #203040, or for a PNG "transparent" [default: pale grey]
    #[arg(long, value_name = "COLOUR")]
    pub(super) backdrop: Option<Backdrop>,

    /// A study whose toy is drawn [default: the usual toy; for slides, their study's]
    #[arg(long = "toy", value_name = "STUDY")]
    toy_of: Option<Input>,

    /// Of a study, only this slide, under the name OUT itself [default: all, numbered]
    #[arg(long, value_name = "K")]
    pub(super) slide: Option<NonZeroUsize>,

    /// The colours of slides [default: their study's]
    #[arg(long, value_parser = PossibleValuesParser::new(["dark", "light"]).map(theme))]
    pub(super) theme: Option<Theme>,

    /// A PNG, JPEG or SVG for every slide [default: their study's]
    #[arg(long, value_name = "PICTURE")]
    pub(super) logo: Option<PathBuf>,

    /// In pixels [default: 800x600, and 1920x1080 for slides]
    #[arg(long, value_name = "WxH")]
    pub(super) size: Option<PictureSize>,

    /// How much work goes into a frame
    #[arg(long, value_enum, default_value_t)]
    pub(super) quality: Quality,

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
    pub(super) caption: Option<String>,

    /// The pace of a GIF, from 0.25 to 8
    #[arg(long, default_value_t = 1.0, value_parser = speed)]
    pub(super) speed: f32,

    /// Print the share that is done after each frame, for another program to read
    #[arg(long)]
    pub(super) print_progress: bool,

    /// Caption the game as still being played, and so not as a draw
    #[arg(long)]
    unfinished: bool,

    /// Caption the game as cut short by this fault in its record
    #[arg(long, value_name = "CAUSE")]
    invalid: Option<String>,

    /// Draw the moves after the first K as a variation that was not played
    #[arg(long, value_name = "K", conflicts_with_all = ["unfinished", "invalid"])]
    variation_after: Option<usize>,

    /// How the window says who won by resignation, or that a draw was agreed
    #[arg(long, value_name = "WINNER", value_parser = settlement, hide = true)]
    settled: Option<Settlement>,

    /// How the window hands over the engine's marks and the note
    #[arg(long, value_name = "FILE", hide = true)]
    pub(super) marks: Option<PathBuf>,

    /// The window's own folder. When standard input closes, it is removed and the drawing ends
    #[arg(long, value_name = "FOLDER", hide = true)]
    pub(super) scratch: Option<PathBuf>,

    #[command(flatten)]
    pub(super) overlays: Overlays,

    #[command(flatten)]
    toy: ToyArgs,
}

impl Args {
    /// `usual` holds unless another study is named.
    pub(super) fn toy(&self, usual: Toy) -> anyhow::Result<Toy> {
        let of = |input: &Input| {
            anyhow::Ok(kind::study(input.open()?).with_context(|| input.to_string())?.toy)
        };
        self.toy.applied_to(self.toy_of.as_ref().map_or(Ok(usual), of)?)
    }

    /// The backdrop, if it has the product look.
    pub(super) fn product(&self) -> Option<Backdrop> {
        (self.look == Look::Product).then(|| self.backdrop.unwrap_or(Backdrop::PAPER))
    }

    /// The first that is given of those which a slide decides for itself.
    pub(super) fn option_for_a_game(&self) -> Option<&'static str> {
        let options = [
            ("--game", self.game.is_some()),
            ("--move", self.turn.is_some()),
            ("--step", self.step.is_some()),
            ("--from", self.from.is_some()),
            ("--backdrop", self.backdrop.is_some()),
            ("--view", self.view.is_some()),
            ("--camera", self.camera.is_some()),
            ("--caption", self.caption.is_some()),
            ("--unfinished", self.unfinished),
            ("--invalid", self.invalid.is_some()),
            ("--variation-after", self.variation_after.is_some()),
            ("an aid for seeing inside", self.overlays != Overlays::default()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    /// That of a game's picture.
    pub(super) fn size(&self) -> PictureSize {
        self.size.unwrap_or(PictureSize { width: 800, height: 600 })
    }

    pub(super) fn orbit(&self) -> Option<Orbit> {
        self.camera.or(self.view.map(Orbit::from))
    }

    pub(super) fn ending(&self, game: &Game, logged: Option<Settlement>) -> Ending {
        let is_open = self.unfinished || game.move_count() == 0;
        (self.invalid.clone().map(Ending::Broken))
            .or(self.variation_after.map(Ending::Imagined))
            .or(self.settled.or(logged).filter(|_| !is_open).map(Ending::Settled))
            .unwrap_or(if is_open { Ending::Open } else { Ending::Logged })
    }
}

fn settlement(winner: &str) -> Result<Settlement, &'static str> {
    match Colour::ALL.into_iter().find(|colour| colour.name() == winner) {
        Some(winner) => Ok(Settlement::Resigned { winner }),
        None if winner == "draw" => Ok(Settlement::Agreed),
        None => Err("expected black, white or draw"),
    }
}

fn theme(name: String) -> Theme {
    if name == "light" { Theme::Light } else { Theme::Dark }
}

fn speed(text: &str) -> Result<f32, String> {
    let [slowest, .., fastest] = SPEEDS;
    let speed = text.parse().ok().filter(|speed| (slowest..=fastest).contains(speed));
    speed.ok_or_else(|| format!("expected a number from {slowest} to {fastest}"))
}
