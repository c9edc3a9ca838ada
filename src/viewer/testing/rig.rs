use std::num::NonZero;
use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::math::{URect, UVec2};
use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Study};
use pegline_rules::pegs::{Game, Params, Peg};

use crate::viewer::action::Effects;
use crate::viewer::desk::{Close, Confirm};
use crate::viewer::files::{Filing, Source};
use crate::viewer::games::pegs::{self, SetBoard};
use crate::viewer::jobs::{JobOwner, Work};
use crate::viewer::library::{Browsing, Entry};
use crate::viewer::render::probe::{Pieces, Probe};
use crate::viewer::session::Session;
use crate::viewer::settings::Settings;
use crate::viewer::stage::{Pointing, Stage, Transport};

/// Far longer than any job here takes; it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// A session with real background jobs, and no window.
pub(crate) struct Rig {
    session: Session,
    work: Work,
    woken: Receiver<()>,
}

impl Rig {
    pub(crate) const PICTURE: UVec2 = UVec2::new(800, 600);

    pub(crate) fn around(session: Session) -> Self {
        let (wake, woken) = mpsc::channel();
        Self { session, work: Work::new(move || wake.send(()).unwrap_or_default()), woken }
    }

    pub(crate) fn on_board(n: usize, m: usize) -> Self {
        Self::on(Params::new(n, m).unwrap())
    }

    pub(crate) fn on(board: Params) -> Self {
        let mut rig =
            Self::around(Session::new(Settings::default(), Study::new(Config::default()), 1));
        rig.apply(SetBoard(board));
        rig
    }

    pub(crate) fn opening(source: Source) -> Self {
        let mut rig = Self::on_board(4, 4);
        rig.run(Filing::Open(vec![source]));
        rig
    }

    /// One of the built-in figures, paused at a move.
    pub(crate) fn on_figure(number: usize, at: usize) -> Self {
        let mut rig = Self::opening(Source::Figures);
        let id = rig.library.entries().nth(number - 1).unwrap().id;
        rig.apply(Browsing::Select(id, Some(at)));
        rig
    }

    /// A game on 4, 4, paused at a move.
    pub(crate) fn replaying(moves: &str, at: usize) -> Self {
        let mut rig = Self::opening(Source::pasted(&format!("[Board \"4,4\"]\n{moves}\n")));
        rig.apply(Transport::Seek(at));
        rig
    }

    pub(crate) fn with_a_small_study() -> Self {
        Self::opening(Source::pasted(&small_study().to_json()))
    }

    /// Applies the action, and waits for the jobs that it starts.
    pub(crate) fn run(&mut self, action: impl Into<Effects>) {
        self.apply(action);
        self.work_until(|session| {
            session.agenda.activities().is_empty() && session.inquiries().is_empty()
        });
    }

    pub(crate) fn sync(&mut self) {
        self.work.sync(&mut self.session);
    }

    pub(crate) fn work_until(&mut self, is_done: impl Fn(&Session) -> bool) {
        self.sync();
        while !is_done(&self.session) {
            self.woken.recv_timeout(PATIENCE).expect("a job reports");
            self.sync();
        }
    }

    pub(crate) fn finish_tasks(&mut self) {
        self.work_until(|session| session.agenda.activities().is_empty());
    }

    pub(crate) fn settle(&mut self) {
        while self.theatre.is_moving() {
            self.advance(5.0);
        }
    }

    /// Clicks pegs, counted from one, and lets each ball land.
    pub(crate) fn drop_on(&mut self, pegs: &[(usize, usize)]) {
        for &(x, y) in pegs {
            let peg = self.params().peg_from_one(x, y).unwrap();
            self.apply(Pointing::At(Some(peg.into())));
            self.apply(Pointing::Click);
            self.settle();
        }
    }

    /// The title and the warning of the open question.
    pub(crate) fn question(&self) -> Option<(&'static str, String)> {
        self.desk.form::<Confirm>().map(|form| (form.title, form.warning.clone()))
    }

    /// What a yes to the open question sends.
    pub(crate) fn yes(&self) -> Effects {
        let deed = self.desk.form::<Confirm>().map(|mut form| std::mem::take(&mut form.deed));
        Effects::of(Close::Dialog).and(deed)
    }

    /// Applies the action, and says yes if that asks a question.
    pub(crate) fn agree_to(&mut self, action: impl Into<Effects>) {
        self.apply(action);
        let yes = self.yes();
        self.apply(yes);
    }

    /// Draws one frame. Its entities must be exactly the pose, with one for each ball that shows.
    pub(crate) fn draw(&self, probe: &mut Probe) -> Vec<Pieces> {
        let room = URect { min: UVec2::ZERO, max: Self::PICTURE };
        let boards = probe.show(self.theatre.poses([room; 3]));
        assert_eq!(boards.len(), self.theatre.stages().len());
        let view = self.theatre.sight().view;
        for (shown, stage) in boards.iter().zip(self.theatre.stages()) {
            let shows_all =
                stage.playhead().is_settled() && view.heat() + view.layers_hidden() == 0.0;
            if let Some(game) = pegs::position(stage).filter(|_| shows_all) {
                let mut played: Vec<_> =
                    game.balls().iter().map(|&cell| game.params().cell_index(cell)).collect();
                played.sort();
                let balls = shown.iter().filter(|(part, _)| part.name == "ball");
                let drawn = balls.flat_map(|(part, entities)| entities.iter().map(|_| part.number));
                assert_eq!(drawn.collect::<Vec<_>>(), played);
            }
        }
        boards
    }

    pub(crate) fn stage(&self) -> &Stage {
        self.theatre.stage()
    }

    pub(crate) fn params(&self) -> Params {
        pegs::board(self.stage())
    }

    pub(crate) fn position(&self) -> Option<Game> {
        pegs::position(self.stage())
    }

    pub(crate) fn step(&self) -> usize {
        self.stage().playhead().step()
    }

    pub(crate) fn headline(&self) -> String {
        self.theatre.caption(self.stage()).headline
    }

    pub(crate) fn commentary(&self) -> String {
        self.stage().script().commentary(self.theatre.sight())
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.library.get(self.stage().entry()?)
    }

    /// The tree of the game on the stage, as a `.pegs` file has it.
    pub(crate) fn moves(&self) -> String {
        self.entry().unwrap().content.text().split_once("\n\n").unwrap().1.trim().to_owned()
    }

    /// The moves that lead to the position on show.
    pub(crate) fn line(&self) -> String {
        Vec::from_iter(self.position().unwrap().moves().map(Peg::name)).join(" ")
    }

    /// The name and the length of each listed game.
    pub(crate) fn listed(&self) -> Vec<(String, usize)> {
        self.library.listed().map(|entry| (entry.name(), entry.stage().script().turns())).collect()
    }

    pub(crate) fn notice(&self) -> &str {
        self.desk.notices().last().map_or("", |notice| &notice.text)
    }
}

impl Deref for Rig {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

pub(crate) fn small_study() -> Study {
    let mut config = Config::default();
    config.boards = [(3, 3), (4, 3), (4, 4), (5, 4)].map(|(n, m)| Params::clamped(n, m)).into();
    config.levels = [Level::Random, Level::Novice].into();
    (config.games, config.solver_nodes) = (NonZero::new(20).unwrap(), 2000);
    config.effort = 128;
    Study::new(config).play(NonZero::<usize>::MIN, &Cancel::new(), |_, _| {}).unwrap()
}

pub(crate) fn named(games: &[(&str, usize)]) -> Vec<(String, usize)> {
    games.iter().map(|&(name, turns)| (name.to_owned(), turns)).collect()
}
