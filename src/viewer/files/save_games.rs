//! Saving games, in a format that says what it cannot hold.

use std::path::PathBuf;

use bevy_egui::egui::{Context, Ui};
use pegline_records::Losses;
use pegline_records::pegs::{Output, Record};

use super::actions::{Filing, Selection};
use super::copying::game_in_front;
use super::naming::Naming;
use super::saving::{Saving, nothing_written};
use crate::viewer::action::Effects;
use crate::viewer::desk::{Form, Notice, Sheet};
use crate::viewer::library::{Entry, Library, Shelving};
use crate::viewer::palette;
use crate::viewer::stage::Stage;
use crate::viewer::widgets::tinted;

#[derive(Debug)]
pub(super) struct SaveGames {
    selection: Selection,
    /// What the plain format would lose. `None` for a game that has only that format.
    losses: Option<Losses>,
    naming: Naming,
}

impl SaveGames {
    /// It proposes the plain format only if that loses nothing.
    pub(super) fn new(selection: Selection, stage: &Stage, library: &Library) -> Self {
        let (stem, losses) = match selection {
            Selection::Game => ("game", game_in_front(stage, library).record().map(Record::losses)),
            Selection::List => {
                ("games", Some(losses(library.listed().filter_map(|it| it.content.record()))))
            }
        };
        let output =
            if losses.is_none_or(|it| it.is_empty()) { Output::Plain } else { Output::Pegs };
        Self { selection, losses, naming: Naming::new(stem, output.extension()) }
    }
}

impl Form for SaveGames {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        let title = match self.selection {
            Selection::Game => "Save this game",
            Selection::List => "Save the listed games",
        };
        self.naming.begin(ui, sheet, title);
        let mut output = Output::Plain;
        if let Some(losses) = self.losses {
            output = Output::of(&self.naming.path()).unwrap_or(output);
            ui.horizontal(|ui| {
                for &other in Output::ALL {
                    if ui.selectable_label(other == output, about(other).0).clicked() {
                        self.naming.change_extension(other.extension(), &sheet.picker.folder);
                    }
                }
            });
            if let Some(loss) = loss(output, losses) {
                ui.label(tinted(loss, palette::DANGER));
            }
        }
        if let Some(path) = self.naming.end(ui, sheet, about(output).1) {
            sheet.finish(Filing::Save(self.selection, path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

fn about(output: Output) -> (&'static str, &'static str) {
    match output {
        Output::Pegs => (".pegs", "Annotated games: names, notes and variations are all kept."),
        Output::Csv => ("CSV", "A row a game, with its names, notes and verdict."),
        Output::Xlsx => ("Excel", "A row a game, with its names, notes and verdict."),
        Output::Plain => ("Plain", "A plain record: the board and its turns."),
    }
}

fn losses<'a>(records: impl IntoIterator<Item = &'a Record>) -> Losses {
    let mut all = Losses::default();
    records.into_iter().for_each(|record| all += record.losses());
    all
}

fn loss(output: Output, losses: Losses) -> Option<String> {
    let lost = output.loses(losses);
    (!lost.is_empty()).then(|| format!("A .{} file has no place for {lost}.", output.extension()))
}

pub(super) fn save(
    selection: Selection,
    path: PathBuf,
    stage: &Stage,
    library: &Library,
) -> Effects {
    if selection == Selection::List {
        let entries = Vec::from_iter(library.listed().filter(|it| it.content.record().is_some()));
        let records = entries.iter().filter_map(|entry| entry.content.record()).cloned().collect();
        return save_records(records, &entries, path);
    }
    let (game, entry) = (game_in_front(stage, library), library.on_stage(stage));
    match game.record() {
        Some(record) if record.summary().moves > 0 => {
            let mut record = record.clone();
            // Alone in a file it would be game 1.
            if let Some(entry) = entry.filter(|it| it.content.is_annotated())
                && Output::of(&path).is_some_and(|output| output != Output::Plain)
            {
                record.set_title(&entry.name());
            }
            save_records(vec![record], entry.as_slice(), path)
        }
        None if game.script().turns() > 0 => {
            let saved =
                Shelving::Saved(Vec::from_iter(entry.map(|it| (it.id, it.version))), path.clone());
            Saving::new(path, move |file, _| Ok(game.write(file)?)).of_work(saved).start()
        }
        _ => nothing_written("the game has no move yet"),
    }
}

/// A game of which the format loses anything stays unsaved.
fn save_records(records: Vec<Record>, entries: &[&Entry], path: PathBuf) -> Effects {
    let output = Output::of(&path).unwrap_or(Output::Plain);
    if !records.iter().any(|record| record.is_sound() || output != Output::Plain) {
        return nothing_written(match records.is_empty() {
            true => "the list has no peg game",
            false => "a plain record has no place for a broken game",
        });
    }
    let is_whole = |entry: &&&Entry| output.loses(losses(entry.content.record())).is_empty();
    let versions = entries.iter().filter(is_whole).map(|entry| (entry.id, entry.version));
    let saved = Effects::of(Shelving::Saved(versions.collect(), path.clone()))
        .and(loss(output, losses(&records)).map(Notice::error));
    Saving::new(path, move |file, _| Ok(output.write(file, &records).map(drop)?))
        .of_work(saved)
        .start()
}
