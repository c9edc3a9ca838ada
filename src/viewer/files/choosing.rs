//! The preview of a log that needs a choice: its first rows, what each column is taken for, and
//! its first game.

use std::io::Read;

use bevy_egui::egui::{Grid, Label, RichText, ScrollArea, Sense, Ui, vec2};
use pegline_records::ReadError;
use pegline_records::pegs::{Options, Origin, Preview, Reader, Role};
use pegline_rules::counted;

use super::actions::Filing;
use super::notation;
use super::recent::Habit;
use super::source::Source;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Dialog, Form, Notice, Remedy, Sheet};
use crate::viewer::games;
use crate::viewer::games::pegs::{Logged, paint_board};
use crate::viewer::jobs::Task;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, choose, note, theme, tinted};

/// So many games are tried.
const SAMPLE: usize = 50;
/// Of a text, enough for the sample. A workbook is read whole.
const HEAD_BYTES: u64 = 1 << 20;
const MOST_WORKBOOK_BYTES: u64 = 256 << 20;
const COLUMN_WIDTH: f32 = 170.0;
const ASK_FOR_BOARD: &str =
    "The log does not say which board it was played on. Choose it above: who won depends on it.";

#[derive(Debug)]
pub(super) struct Choosing {
    source: Source,
    pub(super) options: Options,
    /// What a habit goes by.
    header: Vec<String>,
    pub(super) preview: Preview,
    /// The first games, or why there are none.
    pub(super) sample: Result<Vec<Logged>, String>,
    remarks: Vec<String>,
}

/// The button under a notice that opens the preview.
#[derive(Clone, Debug)]
pub(super) struct Choose(pub(super) Source, pub(super) Options);

pub(super) fn task(source: Source, options: Options) -> Task {
    Task::new(format!("Looking at {}", source.provenance().name()), move |_| {
        match Choosing::of(source, options) {
            Ok(form) => Effects::of(Dialog::new(form)),
            Err(error) => Notice::error(format!("Cannot open it: {error:#}.")).into(),
        }
    })
}

/// The names of a log's columns, whatever is chosen for it.
pub(super) fn header_of(source: &Source) -> Vec<String> {
    head(source).map(|bytes| header(&bytes)).unwrap_or_default()
}

fn header(bytes: &[u8]) -> Vec<String> {
    let columns = Preview::of(bytes, &Options::default()).unwrap_or_default().columns;
    columns.into_iter().map(|(name, _)| name.to_lowercase()).collect()
}

fn head(source: &Source) -> anyhow::Result<Vec<u8>> {
    let (mut input, mut bytes) = (source.open()?.0, Vec::new());
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    if bytes.starts_with(b"PK") {
        input.take(MOST_WORKBOOK_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

impl Choosing {
    pub(super) fn of(source: Source, options: Options) -> anyhow::Result<Self> {
        let (header, preview) = {
            let bytes = head(&source)?;
            (header(&bytes), Preview::of(&bytes, &options)?)
        };
        let mut reader = Reader::new(source.open()?.0, options.clone());
        let sample = match reader.next() {
            Some(Err(ReadError::NoBoard(_))) => Err(ASK_FOR_BOARD.to_owned()),
            Some(Err(error)) => Err(format!("Not read: {error}.")),
            first => {
                let games = first.into_iter().chain(&mut reader).take(SAMPLE);
                Ok(games.map_while(Result::ok).map(Logged::new).collect())
            }
        };
        let remarks = games::remarks(&reader);
        drop(reader);
        Ok(Self { source, options, header, preview, sample, remarks })
    }

    pub(super) fn answer(&self) -> Effects {
        let habit = Habit { header: self.header.clone(), options: self.options.clone() };
        Effects::of((!self.header.is_empty()).then_some(Filing::Learn(habit)))
            .and(Filing::OpenAs(self.source.clone(), self.options.clone()))
    }

    /// The options with column number `index` taken for `role`, or for nothing.
    pub(super) fn recast(&self, index: usize, role: Option<Role>) -> Options {
        let (mut options, (name, was)) = (self.options.clone(), &self.preview.columns[index]);
        options.columns.retain(|(told, known)| known != name && Some(*told) != role);
        options.columns.extend(match role {
            Some(role) => Some((role, name.clone())),
            None => was.map(|was| (was, String::new())),
        });
        options
    }

    fn choices(&self, ui: &mut Ui, options: &mut Options) {
        ui.horizontal_wrapped(|ui| {
            notation::notation(ui, options);
            let label = |origin| match origin {
                None => "counted as usual".to_owned(),
                Some(origin) => format!("counted from {}", u8::from(origin == Origin::One)),
            };
            let origins = [None, Some(Origin::Zero), Some(Origin::One)];
            options.origin =
                choose(ui, "Origin", options.origin, origins, label).unwrap_or(options.origin);
            notation::board(ui, options);
            if self.preview.sheets.is_empty() {
                notation::encoding(ui, options);
            }
            if self.preview.sheets.len() > 1 || options.sheet.is_some() {
                let sheets = [None].into_iter().chain(self.preview.sheets.iter().map(Some));
                let label = |sheet: Option<&String>| {
                    sheet.map_or("All sheets".to_owned(), |name| format!("Sheet {name}"))
                };
                if let Some(sheet) = choose(ui, "Sheet", self.options.sheet.as_ref(), sheets, label)
                {
                    options.sheet = sheet.cloned();
                }
            }
        });
    }

    fn rows(&self, ui: &mut Ui, options: &mut Options) {
        let Preview { columns, rows, .. } = &self.preview;
        let width = if columns.is_empty() { ui.available_width() } else { COLUMN_WIDTH };
        let grid = Grid::new("preview").striped(true).max_col_width(width).min_row_height(18.0);
        grid.spacing([14.0, 3.0]).show(ui, |ui| {
            for (index, (name, role)) in columns.iter().enumerate() {
                let roles = [None].into_iter().chain(Role::ALL.iter().copied().map(Some));
                let chosen =
                    choose(ui, &format!("Column {}, {name}", index + 1), *role, roles, meaning);
                if let Some(role) = chosen {
                    *options = self.recast(index, role);
                }
            }
            if !columns.is_empty() {
                ui.end_row();
                for (name, _) in columns {
                    ui.add(Label::new(RichText::new(name).font(theme::bold(13.0))).extend());
                }
                ui.end_row();
            }
            for row in rows {
                for cell in row {
                    ui.add(Label::new(RichText::new(cell).size(13.0)).truncate());
                }
                ui.end_row();
            }
        });
    }

    fn outcome(&self, ui: &mut Ui) {
        let (room, _) = ui.allocate_exact_size(vec2(210.0, 150.0), Sense::hover());
        ui.painter().rect_filled(room, 6, theme::SUNKEN);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let games = match &self.sample {
                Ok(games) => games,
                Err(cause) => {
                    return drop(ui.label(tinted(cause, palette::DANGER)));
                }
            };
            let Some(first) = games.first() else { return };
            let game = first.game();
            paint_board(ui.painter(), room, &game.truncated(game.length()));
            note(ui, format!("The first game: {}", first.facts()));
            match first.record.error() {
                Some(fault) => ui.label(tinted(format!("Invalid, at {fault}"), palette::DANGER)),
                None => ui.label(RichText::new(first.verdict(false)).font(theme::bold(16.0))),
            };
            let broken = games.iter().filter(|game| !game.record.is_sound()).count();
            let which = if games.len() == SAMPLE { "the first " } else { "" };
            let tried = format!("{which}{}", counted(games.len(), "game"));
            ui.label(match broken {
                0 => tinted(format!("No fault in {tried}"), palette::DIM_TEXT),
                _ => tinted(format!("Invalid: {broken} of {tried}"), palette::DANGER),
            });
            self.remarks.iter().take(3).for_each(|remark| drop(note(ui, remark)));
        });
    }
}

impl Form for Choosing {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        let title = format!("How is {} to be read?", self.source.provenance().name());
        ui.add(Label::new(RichText::new(title).heading()).truncate());
        let mut options = self.options.clone();
        let height = (ui.ctx().content_rect().height() - 150.0).max(60.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            self.choices(ui, &mut options);
            ScrollArea::horizontal().show(ui, |ui| self.rows(ui, &mut options));
            ui.horizontal_top(|ui| self.outcome(ui));
            let habit = if self.header.is_empty() {
                ""
            } else {
                " The choice is remembered for files with these columns."
            };
            note(ui, format!("A board that the log names comes first.{habit}"));
        });
        if options != self.options {
            self.options = options.clone();
            sheet.controls.send(Filing::Preview(self.source.clone(), options));
        }
        if sheet.confirm_if(ui, "Open", self.sample.is_ok()) {
            sheet.finish(self.answer());
        }
    }

    fn width(&self) -> f32 {
        880.0
    }
}

impl Remedy for Choose {
    fn show(&self, ui: &mut Ui, controls: &mut Controls) {
        let preview = Filing::Preview(self.0.clone(), self.1.clone());
        controls.text_button(
            ui,
            "Choose how to read it…",
            "See its columns and first game",
            preview,
        );
    }
}

fn meaning(role: Option<Role>) -> String {
    let words = match role {
        None => "only shown",
        Some(Role::Game) => "which game",
        Some(Role::Move) => "move number",
        Some(Role::Peg) => "one move",
        Some(Role::Moves) => "all the moves",
        Some(Role::Black) => "who had Black",
        Some(Role::White) => "who had White",
        Some(Role::Player) => "who moved",
        Some(Role::First) => "who began",
        Some(Role::WinningMove) => "winning move",
        Some(Role::Count) => "count of moves",
        Some(other) => other.name(),
    };
    words.to_owned()
}
