//! The user's own pictures: for a slide, or as the logo.

use std::fs::File;
use std::path::PathBuf;

use bevy_egui::egui::{Context, Ui};
use pegline_lab::{Content, TalkSlide};
use pegline_picture::Picture;

use super::actions::{PictureUse, Presenting};
use crate::viewer::action::Effects;
use crate::viewer::desk::{Form, Notice, Sheet};
use crate::viewer::jobs::Task;
use crate::viewer::library::file_name;
use crate::viewer::widgets::note;

/// Well within what a study may have and still be opened.
const MOST_MEGABYTES: usize = 40;

#[derive(Debug)]
pub(super) struct ChoosePicture(pub(super) PictureUse);

impl Form for ChoosePicture {
    fn show(&mut self, _: &mut Ui, _: &mut Sheet) {}

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        let about = "A PNG, a JPEG or an SVG. The study keeps a small copy.";
        let chosen = sheet.choose_files(context, "Choose a picture", |ui, _| drop(note(ui, about)));
        if let Some(paths) = chosen {
            sheet.finish(import(paths, self.0));
        }
        true
    }
}

/// Each file makes a slide. Of several logos the last stays.
pub(super) fn import(paths: Vec<PathBuf>, purpose: PictureUse) -> Task {
    let most = if purpose == PictureUse::Logo { Picture::LOGO } else { Picture::SLIDE };
    Task::new("Reading the picture", move |_| {
        paths.iter().fold(Effects::NONE, |effects, path| {
            match File::open(path).map_err(Into::into).and_then(|it| Picture::import(it, most)) {
                Ok(picture) => effects.and(Presenting::Use(picture, purpose)),
                Err(error) => effects
                    .and(Notice::refusal(format!("Cannot use {}: {error}.", file_name(path)))),
            }
        })
    })
}

/// Why the `new` talk cannot follow the `old`, if its pictures are too much.
pub(super) fn overload(old: &[TalkSlide], new: &[TalkSlide]) -> Option<Notice> {
    let [old, new] = [old, new].map(|talk| {
        let bytes = talk.iter().map(|slide| match &slide.content {
            Content::Picture(picture) => picture.url().len(),
            _ => 0,
        });
        bytes.sum::<usize>()
    });
    let refusal = || format!("A talk can hold {MOST_MEGABYTES} MB of pictures. Delete one first.");
    (new > old.max(MOST_MEGABYTES << 20)).then(|| Notice::refusal(refusal()))
}
