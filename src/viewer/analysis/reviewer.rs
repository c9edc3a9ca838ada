//! The review of the game on the stage.

use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;
use pegline_engine::{Annotation, Review, review};
use pegline_rules::pegs::Game;

use super::findings;
use super::puzzle::Puzzle;
use super::quiz::Quizzing;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Answerable, Inquiry, Reporter};
use crate::viewer::library::{Editing, Library, Then};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Advice, Curve, Drawer, Open, Place, Spot, Stage, Tab, Transport};
use crate::viewer::variations::Exploring;
use crate::viewer::widgets::keys::Group;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reviewing {
    Toggle,
    NextMistake,
    /// Makes a puzzle of the mistake on show.
    TryAgain,
    /// Through the forced win that it missed or allowed.
    Walk,
    /// Puts the findings into the game's tree.
    Write,
    Found(Box<(Game, Review)>),
}

pub(crate) const MOVES: Drawer = Drawer {
    name: "List of moves",
    width: |_| 280.0,
    suits: |_| true,
    tab: Some(&Tab {
        place: Place::TopBar,
        icon: icon::LIST_NUMBERS,
        label: |kind| kind.turns_title,
        tip: "List every turn",
        key: (Group::Replay, Key::M),
    }),
};

#[derive(Default)]
pub(crate) struct Reviewer {
    /// Stays on from one game to the next.
    is_on: bool,
    /// It rests outside a replay.
    is_resting: bool,
    /// What is known so far, and of which game.
    found: Option<(Game, Review)>,
}

#[derive(Debug, PartialEq)]
struct Request(Game);

impl Reviewer {
    pub(crate) fn update(
        &mut self,
        action: Reviewing,
        stage: &Stage,
        library: &Library,
    ) -> Effects {
        let mistake = self.game(stage).zip(self.mistake_at(stage, stage.playhead().step()));
        match (action, self.review(stage)) {
            (Reviewing::Found(found), _) => self.found = Some(*found),
            (Reviewing::NextMistake, Some(review)) => {
                return next_mistake(review, stage.playhead().step());
            }
            (Reviewing::TryAgain, Some(_)) => {
                return match mistake {
                    Some((game, it)) => Quizzing::Start(vec![puzzle(stage, game, it)]).into(),
                    None => Notice::info("Go to a mistake first, with J.").into(),
                };
            }
            (Reviewing::Walk, _) => return mistake.and_then(|(game, it)| walk(game, it)).into(),
            (Reviewing::Write, Some(review)) => return write(review, stage, library).into(),
            _ if pegs::game(stage.script()).is_none() => {}
            (Reviewing::Toggle, _) if self.is_on() => self.is_on = false,
            _ => {
                self.is_on = true;
                return Effects::of(Mode::Replay).and(Open(MOVES));
            }
        }
        Effects::NONE
    }

    pub(crate) fn follow(&mut self, mode: Mode) {
        self.is_resting = mode != Mode::Replay;
    }

    pub(crate) fn inquiry(&self, stage: &Stage) -> Option<Inquiry> {
        let is_done = self.review(stage).is_some_and(Review::is_complete);
        self.game(stage).filter(|_| !is_done).map(|game| Inquiry::new(Request(game.clone())))
    }

    /// What would have been better than the ball that has just landed, and why.
    pub(crate) fn advice(&self, stage: &Stage) -> Option<(Advice, String)> {
        let playhead = stage.playhead();
        let mistake = self.mistake_at(stage, playhead.step()).filter(|_| playhead.is_settled())?;
        let after = mistake.move_number - 1;
        let (line, line_after) = match &mistake.line[..] {
            [] => (&mistake.refutation[..], after + 1),
            line => (line, after),
        };
        let line = line.iter().copied().map(Spot::from).collect();
        let advice = Advice { better: mistake.better.into(), after, line, line_after };
        Some((advice, findings::explain(self.game(stage)?, mistake)?))
    }

    /// Black's advantage.
    pub(crate) fn curve(&self, stage: &Stage) -> Option<Curve> {
        self.review(stage).map(|review| Curve {
            levels: review.advantage.iter().map(|advantage| (1.0 + advantage) / 2.0).collect(),
            baseline: 0.5,
            labels: ["Black is winning", "White is winning"].map(String::from),
            marked: review.annotations.iter().map(|mistake| mistake.move_number).collect(),
        })
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on && !self.is_resting
    }

    pub(super) fn review(&self, stage: &Stage) -> Option<&Review> {
        let (game, review) = self.found.as_ref()?;
        (self.game(stage)? == game).then_some(review)
    }

    pub(super) fn mistake_at(&self, stage: &Stage, number: usize) -> Option<&Annotation> {
        self.review(stage)?.annotations.iter().find(|mistake| mistake.move_number == number)
    }

    fn game<'a>(&self, stage: &'a Stage) -> Option<&'a Game> {
        pegs::game(stage.script()).filter(|game| self.is_on() && game.move_count() > 0)
    }
}

fn next_mistake(review: &Review, after: usize) -> Effects {
    let mut moves = review.annotations.iter().map(|mistake| mistake.move_number);
    match moves.clone().find(|&number| number > after).or(moves.next()) {
        Some(number) => Transport::Seek(number).into(),
        None if review.is_complete() => Notice::info("The review has found no mistake.").into(),
        None => Notice::info("The review has found no mistake so far.").into(),
    }
}

fn puzzle(stage: &Stage, game: &Game, mistake: &Annotation) -> Puzzle {
    Puzzle {
        entry: stage.entry(),
        game_name: stage.title().to_owned(),
        position: game.truncated(mistake.move_number - 1),
        kind: mistake.kind,
        better: mistake.better,
        played: game.balls()[mistake.move_number - 1].peg(),
    }
}

fn walk(game: &Game, mistake: &Annotation) -> Option<Exploring> {
    findings::walk(&game.truncated(mistake.move_number - 1), &mistake.line)
        .or_else(|| findings::walk(&game.truncated(mistake.move_number), &mistake.refutation))
}

fn write(review: &Review, stage: &Stage, library: &Library) -> Option<Editing> {
    let ((entry, record), game) =
        (library.explored(stage, Mode::Replay)?, pegs::game(stage.script())?);
    let mut record = record.clone();
    findings::write_into(&mut record, game, review);
    Some(Editing::Put(entry.id, record.into(), Then::Stay))
}

impl Answerable for Request {
    fn answer(&self, reporter: &Reporter) {
        let report = |so_far: &Review| {
            reporter.send(Reviewing::Found(Box::new((self.0.clone(), so_far.clone()))))
        };
        report(&review(&self.0, Review::DEFAULT_NODES, &reporter.cancel, report));
    }
}
