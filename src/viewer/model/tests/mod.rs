//! The model without a window, and the rig on which the other parts of the viewer are tested too.

mod analysis;
mod comparing;
mod files;
mod playing;
pub(in crate::viewer) mod random;
mod replay;

use std::num::NonZero;
use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Study};
use pegline_rules::pegs::Params;

use super::*;
use crate::viewer::work::Work;

/// Far longer than any job here takes; it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// A model with real background jobs.
pub(in crate::viewer) struct Rig {
    pub(in crate::viewer) model: Model,
    pub(in crate::viewer) work: Work,
    woken: Receiver<()>,
}

impl Rig {
    pub(in crate::viewer) fn around(model: Model) -> Self {
        let (wake, woken) = mpsc::channel();
        Self { model, work: Work::new(move || wake.send(()).unwrap_or_default()), woken }
    }

    pub(in crate::viewer) fn on_board(n: usize, m: usize) -> Self {
        let mut rig = Self::around(Model::new(Settings::default(), 1));
        rig.apply(Action::SetBoard(Params::new(n, m).unwrap()));
        rig
    }

    pub(in crate::viewer) fn opening(source: Source) -> Self {
        let mut rig = Self::on_board(4, 4);
        rig.run(Filing::Open(vec![source]));
        rig
    }

    /// One of the built-in figures, paused at a move.
    pub(in crate::viewer) fn on_figure(number: usize, at: usize) -> Self {
        let mut rig = Self::opening(Source::Figures);
        let id = rig.library.entries()[number - 1].id;
        rig.apply(Browsing::Select(id, Some(at)));
        rig
    }

    /// Applies the action, and waits for the jobs that it starts.
    pub(in crate::viewer) fn run(&mut self, action: impl Into<Action>) {
        self.apply(action);
        self.work_until(|model| model.activities().is_empty() && model.inquiries().is_empty());
    }

    pub(in crate::viewer) fn work_until(&mut self, is_done: impl Fn(&Model) -> bool) {
        self.work.sync(&mut self.model);
        while !is_done(&self.model) {
            self.woken.recv_timeout(PATIENCE).expect("a job reports");
            self.work.sync(&mut self.model);
        }
    }

    pub(in crate::viewer) fn settle(&mut self) {
        while self.is_moving() {
            self.advance(5.0);
        }
    }

    /// Clicks pegs, counted from one, and lets each ball land.
    pub(in crate::viewer) fn drop_on(&mut self, pegs: &[(usize, usize)]) {
        for &(x, y) in pegs {
            let peg = self.params().peg_from_one(x, y).unwrap();
            self.apply(Action::Point(Some(Target::Peg(peg))));
            self.apply(Action::Activate);
            self.settle();
        }
    }

    pub(in crate::viewer) fn step(&self) -> usize {
        self.stage.playhead().step()
    }

    pub(in crate::viewer) fn headline(&self) -> String {
        self.stage.caption().headline
    }

    /// The name and the length of each listed game.
    pub(in crate::viewer) fn listed(&self) -> Vec<(String, usize)> {
        let entries = self.table.rows().iter().map(|&index| &self.library.entries()[index]);
        entries.map(|entry| (entry.name(), entry.stage().script().turns())).collect()
    }

    pub(in crate::viewer) fn notice(&self) -> &str {
        self.notices.last().map_or("", |notice| &notice.text)
    }
}

impl Deref for Rig {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Model {
        &mut self.model
    }
}

pub(in crate::viewer) fn small_study() -> Study {
    let mut config = Config::default();
    config.boards = [(3, 3), (4, 3), (4, 4), (5, 4)].map(|(n, m)| Params::clamped(n, m)).into();
    config.levels = [Level::Random, Level::Novice].into();
    (config.games, config.solver_nodes) = (NonZero::new(20).unwrap(), 2000);
    pegline_lab::run(config, NonZero::<usize>::MIN, &Cancel::new(), |_, _| {}).unwrap()
}

fn named(games: &[(&str, usize)]) -> Vec<(String, usize)> {
    games.iter().map(|&(name, turns)| (name.to_owned(), turns)).collect()
}
