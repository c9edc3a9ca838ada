use std::path::PathBuf;

use pegline_records::pegs::Options;

use super::actions::{Extent, Filing, Selection};
use super::choosing::{self, Choose};
use super::copying::copy;
use super::open::{Browse, Paste};
use super::reading;
use super::recent::{Habit, Memory, Recent};
use super::save_games::{SaveGames, save};
use super::source::Source;
use super::watch::Watch;
use crate::disk::Stamp;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Close, Desk, Dialog, Notice};
use crate::viewer::jobs::{Agenda, Inquiry, TaskId, Tracking};
use crate::viewer::library::{Browsing, Goto, Library};
use crate::viewer::stage::Stage;
use crate::viewer::widgets::keys::{Line, keys};

const MOST_RECENT: usize = 8;
const MOST_HABITS: usize = 50;

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Window, "Open", COMMAND: O => Filing::Browse;
        Window, "Save the game", COMMAND: S => Filing::AskWhere(Selection::Game);
        Window, "Copy the game", COMMAND: C => Filing::Copy(Extent::Game);
        Window, "Copy the position", COMMAND | SHIFT: C => Filing::Copy(Extent::Position);
    }
}

pub(crate) struct Files {
    /// How logs are read.
    options: Options,
    memory: Memory,
    /// The logs that this window has read, as they were then.
    watched: Vec<(PathBuf, Stamp)>,
    /// The latest task to make a preview. An earlier one would show a choice that is outdated.
    previewing: Option<TaskId>,
    reloading: Option<TaskId>,
}

impl Files {
    pub(crate) fn new(mut memory: Memory) -> Self {
        // Several windows may have added to it.
        memory.recent.truncate(MOST_RECENT);
        Self {
            options: Options::default(),
            memory,
            watched: Vec::new(),
            previewing: None,
            reloading: None,
        }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    pub(crate) fn recent(&self) -> &[Recent] {
        &self.memory.recent
    }

    /// One reading ends before the next starts, however fast a log grows.
    pub(crate) fn inquiry(&self, agenda: &Agenda) -> Option<Inquiry> {
        let is_reloading = self.reloading.is_some_and(|task| agenda.wants(task));
        (!self.watched.is_empty() && !is_reloading)
            .then(|| Inquiry::new(Watch(self.watched.clone())))
    }

    pub(crate) fn update(
        &mut self,
        action: Filing,
        stage: &Stage,
        library: &Library,
        desk: &Desk,
    ) -> Effects {
        let options = || self.options.clone();
        match action {
            Filing::Browse => Dialog::new(Browse(options())).into(),
            Filing::Paste => Dialog::new(Paste { options: options(), text: String::new() }).into(),
            Filing::Open(sources) => Filing::OpenAt(sources, options(), Goto::default()).into(),
            Filing::OpenAs(source, options) => {
                open(vec![(source, options)], Vec::new(), Goto::default(), desk)
            }
            Filing::OpenAt(sources, options, goto) => {
                let habits = self.memory.habits.iter().filter(|_| options == Options::default());
                let sources = sources.into_iter().map(|source| (source, options.clone()));
                open(sources.collect(), habits.cloned().collect(), goto, desk)
            }
            Filing::Resume(goto) => {
                let logs = self.memory.open.iter().cloned();
                let sources = logs.map(|log| (Source::File(log.path), log.options)).collect();
                open(sources, Vec::new(), goto, desk)
            }
            Filing::Preview(source, options) => {
                let task = choosing::task(source, options);
                Effects::of(self.previewing.replace(task.id()).map(Tracking::End)).and(task)
            }
            Filing::SetOptions(options) => {
                self.options = options;
                Effects::NONE
            }
            Filing::Remember(file) => {
                self.remember(file);
                Effects::NONE
            }
            Filing::Learn(habit) => {
                self.learn(habit);
                Effects::NONE
            }
            Filing::Watch(log, stamp) => {
                self.watch(log, stamp);
                Effects::NONE
            }
            Filing::Changed { path, stamp, is_still } => {
                let log = self.memory.open.iter().find(|log| log.path == path).cloned();
                let log = log.inspect(|log| self.watch(log.clone(), stamp));
                let task = log.map(|log| reading::reload(log, is_still));
                task.inspect(|task| self.reloading = Some(task.id())).into()
            }
            Filing::CloseLogs => {
                (self.watched, self.memory.open) = Default::default();
                Browsing::CloseLogs.into()
            }
            Filing::AskWhere(selection) => {
                Dialog::new(SaveGames::new(selection, stage, library)).into()
            }
            Filing::Save(selection, path) => save(selection, path, stage, library),
            Filing::Copy(extent) => copy(extent, stage, library),
        }
    }

    fn remember(&mut self, file: Recent) {
        // A log that was saved over is in Pegline's own form from now on.
        let open = self.memory.open.iter_mut().filter(|log| log.path == file.path);
        open.for_each(|log| log.options = file.options.clone());
        let recent = &mut self.memory.recent;
        recent.retain(|known| known.path != file.path);
        recent.insert(0, file);
        recent.truncate(MOST_RECENT);
    }

    fn learn(&mut self, habit: Habit) {
        let habits = &mut self.memory.habits;
        habits.retain(|known| known.header != habit.header);
        habits.insert(0, habit);
        habits.retain(|habit| habit.options != Options::default());
        habits.truncate(MOST_HABITS);
    }

    /// With its first log, this window's list takes the place of the last one's.
    fn watch(&mut self, log: Recent, stamp: Stamp) {
        self.memory.open.truncate(self.watched.len());
        match self.watched.iter().position(|(path, _)| *path == log.path) {
            Some(index) => (self.watched[index].1, self.memory.open[index]) = (stamp, log),
            None => {
                self.watched.push((log.path.clone(), stamp));
                self.memory.open.push(log);
            }
        }
    }
}

fn open(sources: Vec<(Source, Options)>, habits: Vec<Habit>, goto: Goto, desk: &Desk) -> Effects {
    let is_opened = |Choose(source, _): &Choose| sources.iter().any(|(it, _)| it == source);
    let answered = desk.notices().iter().filter(|it: &&Notice| it.remedy().is_some_and(is_opened));
    let closed: Effects = answered.map(|notice| Close::Notice(notice.text.clone())).collect();
    closed.and(Close::AskedDialog).and(reading::task(sources, habits, goto))
}
