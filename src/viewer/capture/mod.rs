//! PNG and GIF pictures, drawn offscreen by the same scene as the window.

mod caption;
mod exposure;
mod gif;
mod slides;
mod still;
mod studio;
mod style;

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::ensure;
use bevy::math::UVec2;
use pegline_rules::{blizzard, pegs};

use self::caption::CaptionBand;
use self::gif::GifWriter;
pub(crate) use self::slides::Slides;
use self::still::{opaque, write_png};
use self::studio::Studio;
pub(crate) use self::style::Style;
use super::games;
use super::stage::{Script, Stage, Steering, Theatre};
use crate::look::{Ending, PictureSize};

const FRAMES_PER_SECOND: u16 = 20;
const HOLD_SECONDS: u16 = 3;
const TURNTABLE_FRAMES: u16 = 120;
/// The moments of a film from which its colours are chosen.
const PALETTE_SAMPLES: usize = 4;

/// A game, and how to draw it.
pub(crate) struct Picture {
    stage: Stage,
    last_step: usize,
    style: Style,
}

/// Where a still is taken, or a film ends.
pub(crate) enum Moment {
    /// The winning move, or else the end.
    Decisive,
    Turn(usize),
    Step(usize),
}

impl Picture {
    pub(crate) fn of_pegs(game: pegs::Game, ending: Ending, moment: Moment, style: Style) -> Self {
        Self::new(games::pegs::script(game), ending, moment, style)
    }

    pub(crate) fn of_blizzard(game: blizzard::Game, moment: Moment, style: Style) -> Self {
        Self::new(Arc::new(games::blizzard::Storm::new(game, None)), Ending::Logged, moment, style)
    }

    fn new(script: Arc<dyn Script>, ending: Ending, moment: Moment, style: Style) -> Self {
        let last_step = match moment {
            Moment::Decisive => script.climax(),
            Moment::Turn(turn) => script.step_after(turn),
            Moment::Step(step) => step.min(script.steps()),
        };
        Self { stage: Stage::new("", script, ending), last_step, style }
    }

    /// With what the window wrote down of the last position.
    pub(crate) fn marked(self, json: &[u8]) -> serde_json::Result<Self> {
        let stage = self.stage.marked(self.last_step, serde_json::from_slice(json)?);
        Ok(Self { stage, ..self })
    }

    /// Here and below, `progress` is told the share done after each frame, and stops the work by
    /// failing.
    pub(crate) fn write_png(
        &self,
        out: impl Write,
        progress: impl FnMut(f32) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let still = self.still(self.last_step);
        let mut studio = self.studio(&still)?;
        let pixels = match self.style.product {
            Some(_) => studio.expose(&still, progress)?,
            None => self.photograph(&mut studio, &still)?,
        };
        write_png(out, self.style.size, &pixels)
    }

    /// The last position, once round.
    pub(crate) fn write_turntable(
        &self,
        out: impl Write,
        speed: f32,
        mut progress: impl FnMut(f32) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut theatre = self.still(self.last_step);
        let mut studio = self.studio(&theatre)?;
        let mut turn = |degrees: f32| {
            let pixels = self.photograph(&mut studio, &theatre).map(|it| opaque(&it));
            theatre.steer(Steering::Turn([degrees, 0.0]));
            pixels
        };
        let mut samples = Vec::new();
        for _ in 0..PALETTE_SAMPLES {
            samples.extend(gif::colour_sample(&turn(360.0 / PALETTE_SAMPLES as f32)?));
        }
        let (mut gif, frames) =
            (self.gif(out, &samples)?, (f32::from(TURNTABLE_FRAMES) / speed).round());
        for done in 1..=frames as u16 {
            gif.add(&turn(360.0 / frames)?, 100 / FRAMES_PER_SECOND)?;
            progress(f32::from(done) / frames)?;
        }
        gif.finish()
    }

    pub(crate) fn write_gif(
        &self,
        out: impl Write,
        first_turn: NonZeroUsize,
        speed: f32,
        mut progress: impl FnMut(f32) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let start = self.stage.script().step_after(first_turn.get() - 1);
        let steps = self.last_step.saturating_sub(start);
        ensure!(
            steps > 0 || first_turn.get() == 1,
            "the GIF ends before turn {first_turn}, where it is to start"
        );
        let mut studio = self.studio(&self.still(start))?;
        let mut samples = Vec::new();
        for sample in 1..=PALETTE_SAMPLES {
            let still = self.still(start + steps * sample / PALETTE_SAMPLES);
            samples.extend(gif::colour_sample(&opaque(&self.photograph(&mut studio, &still)?)));
        }
        let mut gif = self.gif(out, &samples)?;

        let mut theatre = self.exhibit(self.stage.clone().at(start).playing_until(self.last_step));
        while theatre.is_moving() {
            gif.add(&opaque(&self.photograph(&mut studio, &theatre)?), 100 / FRAMES_PER_SECOND)?;
            theatre.advance(speed / f32::from(FRAMES_PER_SECOND));
            let done = theatre.stage().playhead().finished() - start;
            progress(done as f32 / steps.max(1) as f32)?;
        }
        gif.add(&opaque(&self.photograph(&mut studio, &theatre)?), 100 * HOLD_SECONDS)?;
        gif.finish()
    }

    fn gif<W: Write>(&self, out: W, samples: &[[u8; 3]]) -> anyhow::Result<GifWriter<W>> {
        GifWriter::new(out, self.style.size, samples, self.style.product.map(|it| it.tint().into()))
    }

    fn studio(&self, first: &Theatre) -> anyhow::Result<Studio> {
        let Style { size: size @ PictureSize { width, height }, product, quality, .. } = self.style;
        let band = if product.is_some() { 0 } else { CaptionBand::new(size).height() };
        Studio::new(
            UVec2::new(width.into(), u32::from(height) - band),
            quality.for_picture(product.is_some()),
            first,
        )
    }

    /// The stage as it is now, with a diagram's caption, in rows from the top.
    fn photograph(&self, studio: &mut Studio, theatre: &Theatre) -> anyhow::Result<Vec<[u8; 4]>> {
        let mut pixels = studio.photograph(theatre)?;
        if self.style.product.is_none() {
            let mut caption = theatre.stage().script().picture_caption(theatre.sight());
            caption.headline = self.style.headline.clone().unwrap_or(caption.headline);
            let band = CaptionBand::new(self.style.size).draw(&caption);
            pixels.extend(band.into_iter().map(|[red, green, blue]| [red, green, blue, u8::MAX]));
        }
        Ok(pixels)
    }

    fn still(&self, step: usize) -> Theatre {
        self.exhibit(self.stage.clone().at(step))
    }

    fn exhibit(&self, stage: Stage) -> Theatre {
        Theatre::exhibiting(stage, self.style.overlays, self.style.orbit)
            .dressed(self.style.toy, self.style.product)
    }
}
