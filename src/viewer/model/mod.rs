//! What is open and shown, with no drawing, threads or files.
//!
//! Once it is set up, three things change the model: a person's [`Action`], the [`News`] of a job or
//! of the store, and the passing of time. The panel and the scene only read it.

mod action;
mod advice;
mod analysis;
mod browsing;
mod caption;
mod comparing;
mod comparison;
mod eased;
mod jobs;
mod library;
mod measuring;
mod notices;
mod opening;
mod playhead;
mod playing;
mod pointing;
mod presenting;
mod recovering;
mod reducer;
mod reviewing;
mod saving;
mod script;
mod settings;
mod source;
mod stage;
mod staging;
mod storm;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod view;

use bevy::ecs::resource::Resource;
use pegline_records::pegs::Format;
pub(super) use pegline_rules::counted;
use pegline_rules::pegs::{Game, Params};

pub(super) use self::action::{Action, Browsing, Dialog, Drawer, Filing, Mode, Overlay, Target};
pub(super) use self::advice::Advice;
use self::analysis::Analysis;
pub(super) use self::caption::{Caption, Tone};
pub(super) use self::comparing::{Comparing, Successor};
pub(super) use self::comparison::{Comparison, Effort};
pub(super) use self::jobs::{Activity, Inquiry, News, Payload, Snapshot, Task, TaskId};
pub(super) use self::library::{Content, Entry, EntryId, Library, Provenance, file_name};
use self::measuring::Measuring;
pub(super) use self::notices::Notice;
pub(super) use self::playhead::Playhead;
pub(super) use self::playing::{Playing, Seat};
pub(super) use self::presenting::Presentation;
pub(super) use self::recovering::{Recovering, Unsaved};
use self::reviewing::Reviewing;
pub(super) use self::saving::{Output, PictureOptions};
pub(super) use self::script::Script;
use self::script::Turn;
pub(super) use self::settings::{Recent, Settings};
pub(super) use self::source::{Document, Games, Loaded};
pub(crate) use self::source::{Goto, Source};
pub(super) use self::stage::{Stage, Transport};
pub(super) use self::storm::Storm;
pub(super) use self::table::{Column, Filter, Ruling, Table};
pub(super) use self::view::{Steering, View};
pub(super) use crate::look::Ending;
use crate::look::{Orbit, Overlays, Quality, SPEEDS};

#[derive(Resource)]
pub(super) struct Model {
    mode: Mode,
    stage: Stage,
    /// The entry of the library that is on the stage, if it is one.
    entry: Option<EntryId>,
    view: View,
    pointer: Option<Target>,
    library: Library,
    table: Table,
    /// Who plays each colour.
    seats: [Seat; 2],
    undone: Vec<Turn>,
    analysis: Analysis,
    reviewing: Reviewing,
    comparison: Comparison,
    measuring: Measuring,
    drawer: Option<Drawer>,
    dialog: Option<Dialog>,
    notices: Vec<Notice>,
    activities: Vec<Activity>,
    /// Tasks that nobody has started yet.
    outbox: Vec<(TaskId, Task)>,
    tasks_made: usize,
    recovered: Unsaved,
    /// How logs are read.
    format: Format,
    recent: Vec<Recent>,
    speed: f32,
    quality: Quality,
    /// From the command line. It is not kept, and gives way to a change of the setting.
    quality_for_now: Option<Quality>,
    /// Of the last Blizzard board dealt.
    deal_seed: u32,
    /// Advances with each use, so that engine games differ.
    seed: u64,
    visible: bool,
}

impl Model {
    /// An empty 4, 4 board and an empty library.
    pub(super) fn new(settings: Settings, seed: u64) -> Self {
        let stage = Self::empty_stage(Params::default());
        Self {
            mode: Mode::Replay,
            view: View::new(settings.overlays, stage.script().home()),
            stage,
            entry: None,
            pointer: None,
            library: Library::default(),
            table: Table::default(),
            seats: [Seat::Person; 2],
            undone: Vec::new(),
            analysis: Analysis::default(),
            reviewing: Reviewing::default(),
            comparison: Comparison::default(),
            measuring: Measuring::default(),
            drawer: None,
            dialog: None,
            notices: Vec::new(),
            activities: Vec::new(),
            outbox: Vec::new(),
            tasks_made: 0,
            recovered: Unsaved::default(),
            format: Format::default(),
            recent: settings.recent,
            speed: settings.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]),
            quality: settings.quality,
            quality_for_now: None,
            deal_seed: 1,
            seed,
            visible: true,
        }
    }

    /// One stage and nothing else, for a picture.
    pub(super) fn exhibiting(stage: Stage, overlays: Overlays, orbit: Orbit) -> Self {
        let mut model =
            Self { stage, view: View::new(overlays, orbit), ..Self::new(Settings::default(), 0) };
        model.finish_gliding();
        model
    }

    fn empty_stage(params: Params) -> Stage {
        Stage::new("Empty board", Game::new(params), Ending::Open)
    }

    pub(super) fn settings(&self) -> Settings {
        let overlays = self.view.overlays;
        Settings { recent: self.recent.clone(), overlays, speed: self.speed, quality: self.quality }
    }

    /// The stages that are drawn, from left to right.
    pub(super) fn stages(&self) -> &[Stage] {
        match self.mode {
            Mode::Compare => &self.comparison.stages,
            Mode::Replay | Mode::Play => std::slice::from_ref(&self.stage),
        }
    }

    /// The stage of the Replay and Play modes.
    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The stage that saving, exporting and pinning are about.
    pub(super) fn foremost_stage(&self) -> &Stage {
        self.stages().first().unwrap_or(&self.stage)
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.library.get(self.entry?)
    }

    /// The board of the n and m controls.
    pub(super) fn params(&self) -> Params {
        self.stage.script().pegs().map_or_else(Params::default, Game::params)
    }

    pub(super) fn mode(&self) -> Mode {
        self.mode
    }

    pub(super) fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn library(&self) -> &Library {
        &self.library
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    pub(super) fn drawer(&self) -> Option<Drawer> {
        self.drawer
    }

    pub(super) fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(super) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(super) fn speed(&self) -> f32 {
        self.speed
    }

    pub(super) fn quality(&self) -> Quality {
        self.quality_for_now.unwrap_or(self.quality)
    }

    pub(super) fn override_quality(&mut self, quality: Option<Quality>) {
        self.quality_for_now = quality;
    }

    pub(super) fn deal_seed(&self) -> u32 {
        self.deal_seed
    }

    /// Whether the next frame will differ from this one.
    pub(super) fn is_moving(&self) -> bool {
        self.view.is_moving() || self.stages().iter().any(Stage::is_moving)
    }
}
