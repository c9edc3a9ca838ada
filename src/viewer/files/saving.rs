//! The task that writes a file, and asks first if that would replace one.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use pegline_records::pegs::{Options, Output};
use pegline_rules::counted;

use super::actions::Filing;
use super::recent::Recent;
use crate::disk::Target;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::games;
use crate::viewer::jobs::{Progress, Task};
use crate::viewer::library::file_name;

pub(crate) struct Saving {
    path: PathBuf,
    fill: Box<dyn FnOnce(&mut dyn Write, &Progress) -> anyhow::Result<()> + Send>,
    afterwards: Effects,
}

pub(crate) fn nothing_written(cause: &str) -> Effects {
    Notice::error(format!("Nothing was written: {cause}.")).into()
}

impl Saving {
    pub(crate) fn new(
        path: PathBuf,
        fill: impl FnOnce(&mut dyn Write, &Progress) -> anyhow::Result<()> + Send + 'static,
    ) -> Self {
        let afterwards = Notice::info(format!("Saved {}", path.display())).about(&path).into();
        Self { path, fill: Box::new(fill), afterwards }
    }

    /// For a file that can be opened again. `saved` tells its owner, once it is on the disk.
    pub(crate) fn of_work(mut self, saved: impl Into<Effects>) -> Self {
        let recent = Recent { path: self.path.clone(), options: Options::default() };
        self.afterwards.push(Effects::of(saved).and(Filing::Remember(recent)));
        self
    }

    pub(crate) fn start(self) -> Effects {
        self.task(|saving, progress| match saving.path.is_file() {
            true => saving.ask("").into(),
            false => {
                let target = Target::new(&saving.path);
                saving.write(target, progress)
            }
        })
    }

    fn task(self, run: impl FnOnce(Self, &Progress) -> Effects + Send + 'static) -> Effects {
        let label = format!("Writing {}", file_name(&self.path));
        Task::new(label, move |progress| run(self, progress)).awaited().into()
    }

    /// The answer holds for the file as it is now.
    fn ask(self, news: &str) -> Dialog {
        let (target, warning) = (Target::new(&self.path), overwrite_warning(&self.path));
        let warning = format!("{news}{warning}");
        let deed = self.task(move |saving, progress| saving.write(target, progress));
        Dialog::new(Confirm { title: "Replace the file?", warning, verb: "Replace", deed })
    }

    fn write(self, mut target: Target, progress: &Progress) -> Effects {
        // Made in memory first, so that a kill during a long export leaves nothing beside the file.
        let mut bytes = Vec::new();
        let made = (self.fill)(&mut bytes, progress);
        if made.is_ok() && target.has_changed() {
            let fill =
                Box::new(move |file: &mut dyn Write, _: &Progress| Ok(file.write_all(&bytes)?));
            return Self { fill, ..self }.ask("The file has changed in the meantime. ").into();
        }
        match made.and_then(|()| target.write_bytes(&bytes)) {
            Ok(()) => self.afterwards,
            Err(error) => {
                Notice::error(format!("Nothing was saved: {error:#}.")).about(&self.path).into()
            }
        }
    }
}

/// Says what replacing the file would lose.
fn overwrite_warning(path: &Path) -> String {
    let name = file_name(path);
    let Some(log) = File::open(path).ok().and_then(|file| games::read_whole(file).ok()) else {
        return format!("{name} already exists. Replacing it loses what it holds now.");
    };
    let loss = format!(
        "{name} holds {}, and only what you save now would be left.",
        counted(log.games.len(), "game")
    );
    let lost = Output::of(path).unwrap_or(Output::Plain).loses(log.losses);
    if lost.is_empty() {
        return loss;
    }
    format!("{loss} A saved file has no place for its {lost}.")
}
