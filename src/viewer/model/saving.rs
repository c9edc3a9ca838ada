//! What goes into each kind of file that the window writes.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use pegline_records::pegs::{Format, Record};

use super::{Content, Mode, Model, Payload, Recent, Snapshot, Task, file_name};
use crate::look::{PictureFormat, PictureSize};

/// Something that can be written to a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Output {
    Game,
    /// Every peg game that the list shows.
    List,
    Picture(PictureOptions),
    Study,
    Report,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) struct PictureOptions {
    pub(in crate::viewer) format: PictureFormat,
    pub(in crate::viewer) size: PictureSize,
    /// The move or spell that a GIF starts with.
    pub(in crate::viewer) from: NonZeroUsize,
}

impl PictureOptions {
    pub(in crate::viewer) const fn usual(format: PictureFormat) -> Self {
        let size = match format {
            PictureFormat::Gif => PictureSize { width: 640, height: 480 },
            PictureFormat::Png | PictureFormat::Svg => PictureSize { width: 1280, height: 960 },
        };
        Self { format, size, from: NonZeroUsize::MIN }
    }
}

impl Model {
    pub(super) fn write(&mut self, output: Output, path: PathBuf, overwrite: bool) {
        match self.payload(output, &path) {
            Ok(payload) => {
                let label = format!("Writing {}", file_name(&path));
                self.start_task(label, Task::Write { output, path, overwrite, payload });
            }
            Err(cause) => self.complain(format!("Nothing was written: {cause}.")),
        }
    }

    fn payload(&self, output: Output, path: &Path) -> Result<Payload, &'static str> {
        let stage = self.foremost_stage();
        let study = || Box::new(self.comparison.study.clone());
        match output {
            Output::Game if stage.script().turns() == 0 => Err("the game has no move yet"),
            Output::Game if stage.fault().is_some() => Err("the game is broken"),
            Output::Game => {
                let is_the_entry = self.mode != Mode::Compare || self.stages().is_empty();
                let saved = self.entry.filter(|_| is_the_entry).into_iter().collect();
                Ok(Payload::Games(vec![Content::of_script(stage.script())], saved))
            }
            Output::List => {
                let listed = self.table.rows().iter().map(|&index| &self.library.entries()[index]);
                let sound =
                    listed.filter(|entry| entry.content.record().is_some_and(Record::is_sound));
                let (games, ids): (Vec<_>, _) =
                    sound.map(|entry| (entry.content.clone(), entry.id)).unzip();
                (!games.is_empty())
                    .then_some(Payload::Games(games, ids))
                    .ok_or("the list has no sound peg game")
            }
            Output::Picture(PictureOptions { size, from, .. }) => {
                Ok(Payload::Picture(Box::new(Snapshot {
                    format: PictureFormat::of(path)
                        .ok_or("a picture's name ends in .png, .gif or .svg")?,
                    size,
                    from,
                    game: Content::of_script(stage.script()),
                    ending: stage.ending.clone(),
                    step: stage.playhead().step(),
                    orbit: self.view.orbit().clamped(),
                    overlays: self.overlays(),
                    quality: self.quality(),
                    speed: self.speed,
                })))
            }
            Output::Study | Output::Report if self.comparison.is_empty() => {
                Err("no study has been run")
            }
            Output::Study => Ok(Payload::Study(study())),
            Output::Report => Ok(Payload::Report(study())),
        }
    }

    pub(super) fn written(&mut self, path: PathBuf, payload: Payload) {
        self.inform(format!("Saved {}", path.display()));
        match payload {
            Payload::Games(_, saved) => {
                saved.into_iter().for_each(|id| self.library.mark_saved(id))
            }
            Payload::Study(study) => self.comparison.saved = Some(*study),
            Payload::Picture(_) | Payload::Report(_) => return,
        }
        self.remember(Recent { path, format: Format::default() });
    }
}
