//! Mistakes as puzzles, one after the other.

use std::time::Duration;

use pegline_engine::{Candidate, Limits, analyse};
use pegline_rules::pegs::{Game, Peg};

use super::puzzle::{Grade, Puzzle};
use super::thinking::TABLE_BYTES;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Answerable, Inquiry, Reporter};
use crate::viewer::library::{Entry, Library};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Advice, Marks, Spot, Stage, Staging, Turn};

const MOST_PUZZLES: usize = 200;
const THINKING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Quizzing {
    Start(Vec<Puzzle>),
    /// Those of the listed games.
    MissedWins,
    Reveal,
    Next,
    /// Goes to the moment of the game that the puzzle is from.
    Leave,
    Valued(Vec<Candidate>),
}

#[derive(Default)]
pub(crate) struct Quiz {
    /// Each with whether it was solved at the first try, once that is known.
    pub(super) puzzles: Vec<(Puzzle, Option<bool>)>,
    pub(super) index: usize,
    pub(super) attempt: Attempt,
    /// The quiz lasts as long as this [showing](Stage::showing).
    showing: usize,
}

/// At the puzzle on show.
#[derive(Default)]
pub(super) struct Attempt {
    /// A try that waits for the engine.
    pub(super) waiting: Option<Peg>,
    pub(super) grade: Option<Grade>,
    pub(super) is_revealed: bool,
    candidates: Vec<Candidate>,
}

#[derive(Debug, PartialEq)]
struct Grading(Game);

impl Quiz {
    pub(crate) fn is_on(&self) -> bool {
        !self.puzzles.is_empty()
    }

    pub(crate) fn update(&mut self, action: Quizzing, stage: &Stage, library: &Library) -> Effects {
        match action {
            Quizzing::MissedWins => match missed_wins(library) {
                none if none.is_empty() => Notice::info("No listed game has a missed win.").into(),
                puzzles => Quizzing::Start(puzzles).into(),
            },
            Quizzing::Start(puzzles) => {
                self.puzzles = puzzles.into_iter().map(|puzzle| (puzzle, None)).collect();
                self.show(0, stage)
            }
            Quizzing::Next => self.show(self.index + 1, stage),
            Quizzing::Reveal => {
                (self.attempt.is_revealed, self.attempt.grade) = (true, None);
                self.score(false);
                Effects::NONE
            }
            Quizzing::Leave => self.leave(library),
            Quizzing::Valued(candidates) => {
                self.attempt.candidates = candidates;
                self.attempt.waiting.take().map(|peg| self.try_peg(peg)).into()
            }
        }
    }

    pub(crate) fn take_turn(&mut self, Turn(spot): Turn) -> Effects {
        let peg = self.puzzle().and_then(|puzzle| pegs::peg_at(puzzle.position.params(), spot));
        peg.filter(|_| !self.attempt.is_solved()).map(|peg| self.try_peg(peg)).into()
    }

    pub(crate) fn follow(&mut self, stage: &Stage, mode: Mode) {
        if stage.showing() != self.showing || mode != Mode::Replay {
            self.puzzles.clear();
        }
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        let puzzle =
            self.puzzle().filter(|it| it.needs_engine() && self.attempt.candidates.is_empty());
        puzzle.map(|puzzle| Inquiry::new(Grading(puzzle.position.clone())))
    }

    /// They take the place of all others, which would give the answer away.
    pub(crate) fn marks(&self, stage: &Stage) -> Option<Marks> {
        let (puzzle, Attempt { grade, is_revealed, .. }) = (self.puzzle()?, &self.attempt);
        let after = puzzle.position.move_count();
        if stage.playhead().step() != after {
            return Some(Marks::NONE);
        }
        let advice = Advice::following(after, vec![puzzle.better.into()]).filter(|_| *is_revealed);
        let preview = grade.iter().flat_map(|it| &it.line).copied().map(Spot::from).collect();
        Some(Marks { advice, preview, ..Marks::NONE })
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.index).map(|(puzzle, _)| puzzle)
    }

    fn show(&mut self, index: usize, stage: &Stage) -> Effects {
        let Some((puzzle, _)) = self.puzzles.get(index) else { return Effects::NONE };
        let next = pegs::stage(&puzzle.game_name, puzzle.position.clone()).at(usize::MAX);
        (self.index, self.attempt, self.showing) = (index, Attempt::default(), stage.showing() + 1);
        Effects::of(Mode::Replay).and(Staging::Demonstrate(next))
    }

    /// Only a right move is played. A wrong one is sketched, and the position stays for the next.
    fn try_peg(&mut self, peg: Peg) -> Effects {
        let Some(puzzle) = self.puzzle().cloned() else { return Effects::NONE };
        let Some(grade) = puzzle.grade(peg, &self.attempt.candidates) else {
            self.attempt.waiting = Some(peg).filter(|&peg| puzzle.position.landing(peg).is_ok());
            return Effects::NONE;
        };
        self.score(grade.is_right);
        let (mut game, is_right) = (puzzle.position, self.attempt.grade.insert(grade).is_right);
        let is_played = is_right && game.play(peg).is_ok();
        let stage = pegs::stage(puzzle.game_name, game);
        Staging::Continue(if is_played { stage.playing_last_turn() } else { stage.at(usize::MAX) })
            .into()
    }

    fn score(&mut self, is_right: bool) {
        if let Some((_, first_try)) = self.puzzles.get_mut(self.index) {
            first_try.get_or_insert(is_right);
        }
    }

    fn leave(&mut self, library: &Library) -> Effects {
        let back = self.puzzle().and_then(|puzzle| {
            let mut played = puzzle.position.clone();
            played.play(puzzle.played).ok()?;
            Some(library.get(puzzle.entry?)?.along(&played))
        });
        self.puzzles.clear();
        back.map(Staging::Show).into()
    }
}

impl Attempt {
    pub(super) fn is_solved(&self) -> bool {
        self.grade.as_ref().is_some_and(|grade| grade.is_right)
    }
}

fn missed_wins(library: &Library) -> Vec<Puzzle> {
    let of_entry = |entry: &Entry| {
        let logged = entry.content.logged().filter(|logged| logged.missed_wins > 0)?;
        Some(Puzzle::missed_wins(&logged.game(), entry.id, &entry.name()))
    };
    library.listed().filter_map(of_entry).flatten().take(MOST_PUZZLES).collect()
}

impl Answerable for Grading {
    fn answer(&self, reporter: &Reporter) {
        let limits = Limits::time(THINKING_TIME).with_table_bytes(TABLE_BYTES);
        let analysis = analyse(&self.0, &limits.with_cancel(reporter.cancel.clone()), |_| {});
        reporter.send(Quizzing::Valued(analysis.candidates));
    }
}
