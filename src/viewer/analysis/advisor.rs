//! Questions about the position on the stage.

use pegline_engine::{Level, Solution};
use pegline_players::{Effort, Kind, Seat};
use pegline_rules::pegs::Game;

use super::findings;
use super::thinking::think;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Answerable, Inquiry, Reporter};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Advice, Question, Stage, Staging, Transport};

const HINT_SECONDS: f32 = 1.0;
const PROOF_SECONDS: f32 = 5.0;

#[derive(Debug)]
pub(crate) enum Answer {
    Solved(Solution),
    Sampled(Game),
}

#[derive(Default)]
pub(crate) struct Advisor {
    asked: Option<Asked>,
    hint: Option<Advice>,
    /// The [showing](Stage::showing) and the step that both are about. They go when it changes.
    moment: (usize, usize),
    /// Advances with each question, so that sample games differ.
    seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
struct Asked {
    question: Question,
    game: Game,
    seed: u64,
}

impl Advisor {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(crate) fn ask(&mut self, question: Question, stage: &Stage, mode: Mode) -> Effects {
        if mode == Mode::Compare {
            return Effects::NONE;
        }
        let turns = stage.turns_begun();
        let step = stage.script().step_after(turns);
        self.move_to((stage.showing(), step));
        let rest = Effects::of(Transport::Seek(step));
        if question == Question::Hint
            && let Some((words, hint)) = stage.script().instant_hint(turns)
        {
            self.hint = hint;
            return rest.and(Notice::info(words).about_the_sides());
        }
        let Some(game) = pegs::position(stage) else { return rest };
        if game.is_over() && question != Question::SampleGame {
            return rest.and(Notice::info("The game is over."));
        }
        self.seed = self.seed.wrapping_add(1);
        self.asked = Some(Asked { question, game, seed: self.seed });
        rest
    }

    pub(crate) fn answered(&mut self, answer: Answer) -> Effects {
        let Some(Asked { question, game, .. }) = self.asked.take() else { return Effects::NONE };
        match answer {
            Answer::Sampled(sample) => {
                Staging::Demonstrate(pegs::stage("Sample game", sample).playing()).into()
            }
            Answer::Solved(solution) if question == Question::Hint => {
                let (words, hint) = findings::hint(&game, &solution);
                self.hint = hint;
                Notice::info(words).about_the_sides().into()
            }
            Answer::Solved(solution) => findings::forced_win(&game, &solution),
        }
    }

    pub(crate) fn follow(&mut self, stage: &Stage) {
        self.move_to((stage.showing(), stage.playhead().step()));
    }

    pub(crate) fn inquiry(&self, mode: Mode) -> Option<Inquiry> {
        self.asked.clone().filter(|_| mode != Mode::Compare).map(Inquiry::new)
    }

    pub(crate) fn advice(&self, mode: Mode) -> Option<Advice> {
        self.hint.clone().filter(|_| mode != Mode::Compare)
    }

    fn move_to(&mut self, moment: (usize, usize)) {
        if moment != self.moment {
            *self = Self { moment, ..Self::new(self.seed) };
        }
    }
}

impl Answerable for Asked {
    fn answer(&self, reporter: &Reporter) {
        let solved = |seconds| Answer::Solved(think(&self.game, seconds, &reporter.cancel));
        reporter.send(match self.question {
            Question::Hint => solved(HINT_SECONDS),
            Question::ForcedWin => solved(PROOF_SECONDS),
            Question::SampleGame => {
                let mut game = Game::new(self.game.params());
                let player = Kind::Level(Level::Casual).player(self.seed);
                let mut seat = Seat { player, effort: Effort::Nodes(0) };
                while seat.turn(&game, &reporter.cancel).and_then(|it| it.make(&mut game)).is_ok() {
                }
                Answer::Sampled(game)
            }
        });
    }
}
