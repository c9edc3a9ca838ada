//! PNG and GIF pictures, drawn offscreen by the same scene as the window.

mod caption;
mod gif;
mod studio;

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::ensure;
use pegline_rules::{blizzard, pegs};

use self::gif::GifWriter;
use self::studio::Studio;
use super::model::{Ending, Model, Script, Stage, Transport};
use crate::look::{Orbit, Overlays, PictureSize, Quality};

const FRAMES_PER_SECOND: u16 = 20;
const HOLD_SECONDS: u16 = 3;
/// The moments of a film from which its colours are chosen.
const PALETTE_SAMPLES: usize = 4;

/// A game, and how to draw it.
pub(crate) struct Picture {
    stage: Stage,
    last_step: usize,
    style: Style,
}

pub(crate) struct Style {
    pub(crate) size: PictureSize,
    pub(crate) quality: Quality,
    pub(crate) overlays: Overlays,
    /// In place of the game's usual one.
    pub(crate) orbit: Option<Orbit>,
    /// In place of the verdict.
    pub(crate) headline: Option<String>,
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
        Self::new(game.into(), ending, moment, style)
    }

    pub(crate) fn of_blizzard(game: blizzard::Game, moment: Moment, style: Style) -> Self {
        Self::new(game.into(), Ending::Logged, moment, style)
    }

    fn new(script: Script, ending: Ending, moment: Moment, style: Style) -> Self {
        let last_step = match moment {
            Moment::Decisive => script.climax(),
            Moment::Turn(turn) => script.step_after(turn),
            Moment::Step(step) => step.min(script.steps()),
        };
        Self { stage: Stage::new("", script, ending), last_step, style }
    }

    pub(crate) fn write_png(&self, out: impl Write) -> anyhow::Result<()> {
        let pixels = Studio::new(self.still(self.last_step), &self.style)?.photograph()?;
        let mut encoder =
            png::Encoder::new(out, self.style.size.width.into(), self.style.size.height.into());
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// `progress` is told the share done after each frame, and stops the film by failing.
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
        let mut studio = Studio::new(self.still(start), &self.style)?;
        let mut samples = Vec::new();
        for sample in 1..=PALETTE_SAMPLES {
            *studio.model() = self.still(start + steps * sample / PALETTE_SAMPLES);
            samples.extend(gif::colour_sample(&studio.photograph()?));
        }
        let mut gif = GifWriter::new(out, self.style.size, &samples)?;

        let mut stage = self.stage.clone();
        stage.control(Transport::Seek(start));
        stage.play_until(self.last_step);
        *studio.model() = self.exhibit(stage);
        while studio.model().is_moving() {
            gif.add(&studio.photograph()?, 100 / FRAMES_PER_SECOND)?;
            studio.model().advance(speed / f32::from(FRAMES_PER_SECOND));
            let done = studio.model().stage().playhead().finished() - start;
            progress(done as f32 / steps.max(1) as f32)?;
        }
        gif.add(&studio.photograph()?, 100 * HOLD_SECONDS)?;
        gif.finish()
    }

    fn still(&self, step: usize) -> Model {
        let mut stage = self.stage.clone();
        stage.control(Transport::Seek(step));
        self.exhibit(stage)
    }

    fn exhibit(&self, stage: Stage) -> Model {
        let orbit = self.style.orbit.unwrap_or(stage.script().home());
        Model::exhibiting(stage, self.style.overlays, orbit)
    }
}
