//! Slides and charts as files, for people's own decks.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use bevy_egui::egui::{Context, Ui};
use pegline_lab::{Chart, Content, Study, TalkSlide};
use pegline_report::{ChartWords, Voice};
use pegline_rules::counted;

use super::actions::Presenting;
use crate::disk::SCRATCH;
use crate::look::{PictureFormat, Quality, is_deck, value_name};
use crate::viewer::action::Effects;
use crate::viewer::compare::Comparison;
use crate::viewer::desk::{Form, Notice, Sheet};
use crate::viewer::export::run_renderer;
use crate::viewer::files::{Naming, Saving, nothing_written};
use crate::viewer::jobs::{Progress, Task};

#[derive(Debug)]
pub(super) struct SaveChart {
    chart: Chart,
    naming: Naming,
}

impl SaveChart {
    pub(super) fn new(chart: Chart) -> Self {
        Self { chart, naming: Naming::new("chart", "svg") }
    }
}

impl Form for SaveChart {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, "Save the chart");
        ui.horizontal(|ui| {
            for format in [PictureFormat::Svg, PictureFormat::Png] {
                let is_chosen = PictureFormat::of(&self.naming.path()) == Some(format);
                if ui.selectable_label(is_chosen, format.extension().to_uppercase()).clicked() {
                    self.naming.change_extension(format.extension(), &sheet.picker.folder);
                }
            }
        });
        let about = "An SVG is light, as in the report. A PNG is a slide of 1920 × 1080.";
        if let Some(path) = self.naming.end(ui, sheet, about) {
            sheet.finish(Presenting::ExportChart(self.chart.clone(), path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

#[derive(Debug)]
pub(super) struct ExportTalk(Naming);

impl Default for ExportTalk {
    fn default() -> Self {
        Self(Naming::new("talk", "pdf"))
    }
}

impl Form for ExportTalk {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.0.begin(ui, sheet, "Export the talk");
        let is_pdf = is_deck(&self.0.path());
        ui.horizontal(|ui| {
            for (name, extension, is_chosen) in
                [("PDF", "pdf", is_pdf), ("PNG pictures", "", !is_pdf)]
            {
                if ui.selectable_label(is_chosen, name).clicked() {
                    self.0.change_extension(extension, &sheet.picker.folder);
                }
            }
        });
        let about = match is_pdf {
            true => "One file to send, with a page for each slide. It has none of your notes.",
            false => "A new folder, with a numbered PNG file of 1920 × 1080 for each slide.",
        };
        if let Some(path) = self.0.end(ui, sheet, about) {
            sheet.finish(Presenting::ExportSlides(path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.0.browse(context, sheet)
    }
}

pub(super) fn talk(study: &Study, path: PathBuf, quality: Quality) -> Effects {
    let quality = format!("--quality={}", value_name(&quality));
    match is_deck(&path) {
        true => rendered(study.clone(), path, "talk.pdf", quality),
        false => slides(study, path, quality),
    }
}

/// The folder appears whole or not at all.
fn slides(study: &Study, folder: PathBuf, quality: String) -> Effects {
    let study = study.clone();
    let count = counted(study.talk.len(), "slide");
    let export = move |folder: &Path, progress: &Progress| {
        ensure!(!folder.exists(), "{} is there already; give a new name", folder.display());
        let parent = folder.parent().context("it is no name for a folder")?;
        let scratch = tempfile::Builder::new().prefix(SCRATCH).tempdir_in(parent)?;
        let slides = scratch.path().join("slides");
        fs::create_dir(&slides)?;
        draw(&study, scratch.path(), &slides.join("slide.png"), &quality, progress)?;
        Ok(fs::rename(slides, folder)?)
    };
    let task = Task::new("Drawing the slides", move |progress| match export(&folder, progress) {
        Ok(()) => Notice::info(format!("Saved {count} in {}", folder.display())).into(),
        Err(error) => nothing_written(&format!("{error:#}")),
    });
    task.awaited().into()
}

pub(super) fn chart(comparison: &Comparison, chart: Chart, path: PathBuf) -> Effects {
    let (study, ranking) = (comparison.study(), comparison.ranking());
    let Some(svg) = pegline_report::chart_svg(study, ranking, &chart) else {
        return nothing_written("the study has no figures for this chart");
    };
    match PictureFormat::of(&path) {
        Some(PictureFormat::Svg) => {
            Saving::new(path, move |file, _| Ok(file.write_all(svg.as_bytes())?)).start()
        }
        Some(PictureFormat::Png) => {
            let (mut study, mut slide) =
                (study.clone(), TalkSlide::new(Content::Chart(chart.clone())));
            (slide.heading, slide.caption) = [chart.title(&study, ranking), chart.explanation()]
                .map(|it| Some(Voice::of(&study).say(it)))
                .into();
            study.talk = vec![slide];
            rendered(study, path, "chart.png", "--slide=1".to_owned())
        }
        _ => nothing_written("a chart's name ends in .svg or .png"),
    }
}

/// Saves at `path` what `render` writes under `name`.
fn rendered(study: Study, path: PathBuf, name: &'static str, flag: String) -> Effects {
    let fill = move |file: &mut dyn io::Write, progress: &Progress| {
        let scratch = tempfile::Builder::new().prefix(SCRATCH).tempdir()?;
        let output = scratch.path().join(name);
        draw(&study, scratch.path(), &output, &flag, progress)?;
        Ok(io::copy(&mut File::open(output)?, file).map(drop)?)
    };
    Saving::new(path, fill).start()
}

fn draw(
    study: &Study,
    scratch: &Path,
    output: &Path,
    flag: &str,
    progress: &Progress,
) -> anyhow::Result<()> {
    let file = scratch.join("study.json");
    fs::write(&file, study.to_json())?;
    let arguments: [OsString; 6] = [
        "render".into(),
        "--print-progress".into(),
        flag.into(),
        file.into(),
        "-o".into(),
        output.into(),
    ];
    run_renderer(arguments, scratch, progress)
}
