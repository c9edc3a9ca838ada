//! Owns the features' states, routes each action to one of them, and carries out the effects. Where
//! two features could answer the same thing, it says which comes first.

use std::ops::Deref;

use bevy_egui::egui::Ui;
use pegline_lab::Study;
use pegline_rules::pegs::Params;

use super::action::{Action, Effects, Routed};
use super::analysis::{
    self, Advisor, Answer, Listing, Quiz, Quizzing, Reviewer, Reviewing, Valuer, Valuing,
};
use super::charts::Charting;
use super::compare::{self, Adopt, Comparing, Comparison, FitPeople, Picking, Running, StudyNews};
use super::desk::{Clipboard, Close, Desk, Dialog, Escape, Notice};
use super::export::{self, Exporting};
use super::files::{Files, Filing, OpenedStudy};
use super::frame::{Departure, Leaving, QualitySetting, SetQuality, Sizes, Sizing};
use super::games::blizzard::{self, Deal};
use super::games::pegs::{self, SetBoard};
use super::history::Undoing;
use super::jobs::{Agenda, Hidden, Inquiry, JobOwner, Task, Tracking};
use super::library::{self, Browsing, Closeup, Editing, Library, Shelving};
use super::mode::Mode;
use super::play::{self, Play, Playing, Programs, Vacate};
use super::playtest::{Evening, EveningNews, Hosting};
use super::present::{Presentation, Presenter, Presenting};
use super::recovery::{Recovering, Recovery, Unsaved};
use super::settings::Settings;
use super::shapes::{self, Sketch, Sketched};
use super::stage::{
    Drawer, Marks, Open, Overlay, Pointing, Question, Resize, Staging, Steering, SwapSides,
    Theatre, Transport, Turn, Viewing,
};
use super::toy::{self, Modelling};
use super::variations::{self, Explorer, Exploring};
use super::widgets::Controls;

/// Others may read the states. Only actions and the passing of time change them.
pub(crate) struct Session(States);

pub(crate) struct States {
    pub(crate) agenda: Agenda,
    pub(crate) mode: Mode,
    pub(crate) theatre: Theatre,
    pub(crate) desk: Desk,
    pub(crate) sizes: Sizes,
    pub(crate) quality: QualitySetting,
    pub(crate) departure: Departure,
    pub(crate) library: Library,
    pub(crate) files: Files,
    pub(crate) explorer: Explorer,
    pub(crate) play: Play,
    pub(crate) advisor: Advisor,
    pub(crate) reviewer: Reviewer,
    pub(crate) valuer: Valuer,
    pub(crate) quiz: Quiz,
    pub(crate) comparison: Comparison,
    pub(crate) evening: Evening,
    pub(crate) presenter: Presenter,
    pub(crate) sketch: Sketch,
    pub(crate) recovery: Recovery,
}

/// Makes each type [`Routed`], and `route` hand it to its handler.
macro_rules! routes {
    (|$states:ident, $action:ident| $($type:ty => $handler:expr,)+) => {
        $(impl Routed for $type {})+

        fn route($states: &mut States, action: Action) -> Effects {
            $(let action = match action.take::<$type>() {
                Ok($action) => return $handler.into(),
                Err(other) => other,
            };)+
            unreachable!("{action:?} is in the table, or it would not be an action")
        }
    };
}

routes! { |s, action|
    Task => s.agenda.add(action),
    Tracking => s.agenda.track(action),
    Hidden => s.agenda.hide(action),

    Staging => s.theatre.restage(action),
    Mode => s.set_mode(action),
    Undoing => s.undo(action),
    Transport => s.theatre.control(action),
    Steering => s.theatre.steer(action),
    Overlay => s.theatre.change_overlay(action),
    Viewing => s.theatre.adjust(action),
    Pointing => s.theatre.point(action),
    Resize => s.theatre.stage().script().resize(action),
    Deal => blizzard::deal(action),

    Notice => s.desk.notify(action),
    Dialog => s.desk.open(action),
    Drawer => s.set_drawer(action, s.desk.drawer() != Some(action)),
    Open => s.set_drawer(action.0, true),
    Close => s.desk.close(action),
    Clipboard => s.desk.copy(action),
    Escape => s.escape(action),
    Sizing => s.sizes.update(action),
    SetQuality => s.quality.update(action),
    Leaving => s.departure.update(action, &s.agenda),

    Browsing => s.library.browse(action, s.theatre.stage(), s.mode == Mode::Replay || s.desk.drawer() == Some(library::TABLE)),
    Editing => s.library.edit(action, s.theatre.stage(), s.mode),
    Shelving => s.library.shelve(action, s.theatre.stage()),
    Closeup => s.library.hear(action),
    SetBoard => s.library.leave_for(action, s.mode),
    Filing => s.files.update(action, s.theatre.foremost(), &s.library, &s.desk),
    Exporting => export::update(action, &s.theatre, s.quality.in_force()),
    Playing => s.play.update(action, s.theatre.stage()),
    SwapSides => s.play.swap_sides(action, s.theatre.stage()),
    Programs => s.play.admit(action),
    Vacate => s.play.vacate(action, s.theatre.stage()),
    Exploring => s.explorer.update(action, s.theatre.stage(), s.mode, &s.library),
    Turn => s.take_turn(action),
    Question => s.advisor.ask(action, s.theatre.stage(), s.mode),
    Answer => s.advisor.answered(action),
    Reviewing => s.reviewer.update(action, s.theatre.stage(), &s.library),
    Valuing => s.valuer.update(action),
    Quizzing => s.quiz.update(action, s.theatre.stage(), &s.library),
    Comparing => s.comparison.update(action),
    Picking => s.comparison.pick(action),
    Running => s.comparison.run(action),
    FitPeople => compare::fit(action, &s.library),
    StudyNews => s.comparison.hear(action),
    OpenedStudy => s.comparison.consider(action),
    Adopt => s.adopt(action),
    Hosting => s.evening.update(action, &s.comparison, &s.library),
    EveningNews => s.evening.hear(action),
    Presenting => s.presenter.update(action, &s.comparison, &s.theatre, s.quality.in_force()),
    Charting => s.presenter.use_chart(action, &s.comparison),
    Sketched => s.sketch.hear(action),
    Modelling => toy::export(action, s.comparison.study()),
    Unsaved => s.recovery.offer(action),
    Recovering => s.recovery.update(action, &s.comparison),
}

/// The drawers on the right, and the states that each shows.
pub(crate) const DRAWERS: &[(Drawer, fn(&mut Ui, &mut Controls, &States))] = &[
    (analysis::MOVES, |ui, controls, s| {
        let States { theatre, reviewer, valuer, .. } = s;
        let listing = Listing { theatre, reviewer, valuer, rows: s.explorer.rows() };
        analysis::moves(ui, controls, listing, |ui, controls| {
            variations::toolbar(ui, controls, theatre.stage(), &s.library);
            play::takeover(ui, controls, &s.play);
        });
    }),
    (pegs::aids::LAYERS, |ui, controls, s| pegs::layers::show(ui, controls, &s.theatre)),
    (shapes::SHAPES, |ui, controls, s| {
        shapes::show(ui, controls, pegs::board(s.theatre.stage()), &s.comparison, &s.sketch)
    }),
    (pegs::TOY, |ui, controls, s| toy::show(ui, controls, &s.theatre, &s.comparison, s.quality)),
];

impl Session {
    /// An empty 4, 4 board, an empty library, and a study to open Compare on.
    pub(crate) fn new(
        Settings { files, overlays, speed, quality, sizes, study: file }: Settings,
        study: Study,
        seed: u64,
    ) -> Self {
        Self(States {
            agenda: Agenda::default(),
            mode: Mode::Replay,
            theatre: Theatre::new(pegs::empty(Params::default()), overlays, speed),
            desk: Desk::default(),
            sizes,
            quality: QualitySetting::new(quality),
            departure: Departure::default(),
            library: Library::default(),
            evening: Evening::new(&files.recent),
            files: Files::new(files),
            explorer: Explorer::default(),
            play: Play::new(seed),
            advisor: Advisor::new(seed),
            reviewer: Reviewer::default(),
            valuer: Valuer::default(),
            quiz: Quiz::default(),
            comparison: Comparison::new(study, file),
            presenter: Presenter::default(),
            sketch: Sketch::default(),
            recovery: Recovery::default(),
        })
    }

    /// What a person does. Passing notices go with it, unless it is only looking.
    pub(crate) fn apply(&mut self, actions: impl Into<Effects>) {
        for action in actions.into() {
            let only_looks = action.is::<Steering>()
                || action.is::<Escape>()
                || action.is::<Close>()
                || matches!(action.get(), Some(Pointing::At(_)));
            if !only_looks {
                self.0.desk.drop_passing_notices();
            }
            self.0.carry_out([action]);
            self.advance(0.0);
        }
    }

    /// Lets time pass, and brings whatever is derived up to date.
    pub(crate) fn advance(&mut self, seconds: f32) {
        let s = &mut self.0;
        let is_designing = s.desk.drawer() == Some(pegs::TOY);
        s.theatre.furnish(s.comparison.study().toy, is_designing);
        s.theatre.advance(seconds);
        s.play.follow(s.theatre.stage());
        s.advisor.follow(s.theatre.stage());
        s.reviewer.follow(s.mode);
        s.quiz.follow(s.theatre.stage(), s.mode);
        let effects = Explorer::follow(s.theatre.stage(), s.mode, &s.library)
            .and(s.library.follow(s.desk.drawer()))
            .and(s.comparison.follow(s.mode, &s.library, &s.agenda))
            .and(s.presenter.follow(&s.comparison, &s.theatre, s.mode));
        s.carry_out(effects);
        let is_shaping = s.desk.drawer() == Some(shapes::SHAPES);
        s.sketch.follow(is_shaping.then(|| pegs::board(s.theatre.stage())), &s.comparison);
        s.explorer.lay_out(s.theatre.stage(), s.mode, &s.library);
        s.theatre.annotate(s.marks(), s.play.awaits_computer(s.theatre.stage(), s.mode));
    }
}

impl JobOwner for Session {
    fn agenda(&mut self) -> &mut Agenda {
        &mut self.0.agenda
    }

    fn inquiries(&self) -> Vec<Inquiry> {
        let [values, line] =
            self.valuer.inquiries(&self.theatre).map(|it| it.filter(|_| !self.quiz.is_on()));
        let review = self.reviewer.inquiry(self.theatre.stage());
        let thinking =
            [self.thought(), review, values, line, self.quiz.inquiry(), self.sketch.inquiry()];
        let watched = thinking.into_iter().map(|inquiry| self.agenda.if_watched(inquiry));
        let misses = self.evening.inquiry(self.mode, &self.comparison);
        watched.chain([self.comparison.inquiry(), misses]).flatten().collect()
    }

    fn lookouts(&self) -> Vec<Inquiry> {
        self.files.inquiry(&self.agenda).into_iter().chain(self.evening.lookout()).collect()
    }

    fn receive(&mut self, news: Effects) {
        if news.of_type::<Notice>().any(Notice::is_error) || news.of_type::<Dialog>().count() > 0 {
            self.0.departure.stay();
        }
        self.0.carry_out(news);
        self.advance(0.0);
    }
}

impl Deref for Session {
    type Target = States;

    fn deref(&self) -> &States {
        &self.0
    }
}

impl States {
    /// The computer answers a question before it makes its own move.
    pub(crate) fn thought(&self) -> Option<Inquiry> {
        self.advisor
            .inquiry(self.mode)
            .or_else(|| self.play.inquiry(self.theatre.stage(), self.mode))
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings {
            files: self.files.memory().clone(),
            overlays: self.theatre.own_overlays(),
            speed: self.theatre.speed(),
            quality: self.quality.kept(),
            sizes: self.sizes,
            study: self.comparison.file().map(Into::into),
        }
    }

    /// A puzzle hides all others, and a hint comes before the review.
    fn marks(&self) -> Marks {
        let (Self { theatre, valuer, .. }, stage) = (self, self.theatre.stage());
        self.quiz.marks(stage).unwrap_or_else(|| {
            let (advice, remark) = match self.advisor.advice(self.mode) {
                None => self.reviewer.advice(stage).unzip(),
                hint => (hint, None),
            };
            let (values, preview) = (valuer.values(theatre), valuer.preview(theatre));
            Marks {
                advice,
                remark,
                values,
                preview,
                note: Explorer::note(stage, self.mode, &self.library),
                misses: self.library.misses(stage, self.desk.drawer()),
            }
        })
    }

    fn take_turn(&mut self, turn: Turn) -> Effects {
        let stage = self.theatre.stage();
        match self.mode {
            Mode::Compare => self.presenter.take_turn(turn, &self.theatre).into(),
            _ if self.quiz.is_on() => self.quiz.take_turn(turn),
            mode => self.play.take_turn(turn, stage, self.library.explored(stage, mode).is_some()),
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.theatre.arrange_for(mode);
            self.desk.set_drawer(self.desk.drawer().filter(|_| mode != Mode::Compare));
        }
    }

    fn set_drawer(&mut self, drawer: Drawer, is_open: bool) {
        if self.mode != Mode::Compare && (drawer.suits)(self.theatre.stage().script()) {
            self.desk.set_drawer(is_open.then_some(drawer));
        }
    }

    fn undo(&mut self, way: Undoing) -> Effects {
        match (self.mode, self.presenter.presentation()) {
            (Mode::Replay, _) => self.library.undo(way, self.theatre.stage()),
            (Mode::Play, _) => self.play.undo(way, self.theatre.stage()),
            (_, Presentation::Editing) => self.presenter.undo(way, self.comparison.study()),
            (Mode::Compare, _) => Effects::NONE,
        }
    }

    fn adopt(&mut self, study: Adopt) -> Effects {
        self.presenter.forget();
        self.comparison.adopt(study)
    }

    fn carry_out(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let effects = route(self, action);
            self.carry_out(effects);
        }
    }

    fn escape(&mut self, _: Escape) -> Option<Presenting> {
        let closed = self.desk.close_latest() || self.theatre.drop_pointer();
        (!closed).then_some(Presenting::Back)
    }
}
