//! What the engine is asked about the position on the stage, and what it advises.

use pegline_engine::{Solution, Value};
use pegline_rules::blizzard::{Board, Spell};
use pegline_rules::pegs::{Game, Peg};

use super::advice::Advice;
use super::caption::playable_threats;
use super::{Ending, Inquiry, Mode, Model, Stage, Transport, Turn, counted};

const HINT_SECONDS: f32 = 1.0;
const PROOF_SECONDS: f32 = 5.0;

#[derive(Default)]
pub(super) struct Analysis {
    /// An open question, and the position that it is about.
    question: Option<(Question, Game)>,
    hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Question {
    Hint,
    ForcedWin,
    Sample,
}

/// Each holds for the position that it names, and is forgotten when that changes.
enum Hint {
    Drop(Game, Vec<Peg>),
    Cast(Board, Spell),
}

impl Model {
    pub(in crate::viewer) fn is_thinking(&self) -> bool {
        self.thought().is_some()
    }

    /// The hint, or else what the review has to say about the ball that has just landed.
    pub(in crate::viewer) fn advice(&self) -> Option<Advice> {
        if let Some(Hint::Drop(game, line)) =
            self.analysis.hint.as_ref().filter(|_| self.mode != Mode::Compare)
        {
            return Advice::new(game, *line.first()?, game, line);
        }
        let playhead = self.stage.playhead();
        let mistake = self.mistake_at(playhead.step()).filter(|_| playhead.is_settled())?;
        let after = self.stage.position()?;
        let before = after.truncated(playhead.step() - 1);
        match &mistake.line[..] {
            [] => Advice::new(&before, mistake.better, &after, &mistake.refutation),
            line => Advice::new(&before, mistake.better, &before, line),
        }
    }

    /// The game as the advice would end it, if that is with a row. While a game plays, advice
    /// passes too fast to count.
    pub(in crate::viewer) fn advised_win(&self) -> Option<Game> {
        let advice = self.advice().filter(|_| !self.stage.playhead().is_playing())?;
        Some(advice.end).filter(|end| end.win().is_some())
    }

    pub(in crate::viewer) fn advised_spell(&self) -> Option<Spell> {
        match self.analysis.hint {
            Some(Hint::Cast(_, spell)) => Some(spell),
            _ => None,
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        if self.mode == Mode::Compare {
            return;
        }
        self.stage
            .control(Transport::Seek(self.stage.script().step_after(self.stage.turns_begun())));
        match (self.stage.position(), self.resting_marbles()) {
            (Some(game), _) if game.is_over() && question != Question::Sample => {
                self.inform("The game is over.")
            }
            (Some(game), _) => self.analysis.question = Some((question, game)),
            (None, Some(board)) if question == Question::Hint => {
                let spell = board.best_spell();
                let points = board.preview(spell).points();
                if points == 0 {
                    return self.inform("No spell scores now. Cast any, and the marbles regroup.");
                }
                let points = counted(points, "point");
                self.inform(format!("The best next spell is {spell}, for {points}."));
                self.analysis.hint = Some(Hint::Cast(board, spell));
            }
            _ => {}
        }
    }

    pub(super) fn thought(&self) -> Option<Inquiry> {
        let seed = self.seed;
        match self.analysis.question.clone().filter(|_| self.mode != Mode::Compare) {
            Some((Question::Hint, game)) => Some(Inquiry::Solve { game, seconds: HINT_SECONDS }),
            Some((Question::ForcedWin, game)) => {
                Some(Inquiry::Solve { game, seconds: PROOF_SECONDS })
            }
            Some((Question::Sample, game)) => Some(Inquiry::Sample { params: game.params(), seed }),
            None => (self.engine_to_move().filter(|_| self.stage.is_at_end()))
                .map(|(game, seat)| Inquiry::Move { game: game.clone(), seat, seed }),
        }
    }

    pub(super) fn engine_moved(&mut self, peg: Peg) {
        self.seed = self.seed.wrapping_add(1);
        self.undone.clear();
        self.take_turn(Turn::Drop(peg));
    }

    pub(super) fn sampled(&mut self, game: Game) {
        self.seed = self.seed.wrapping_add(1);
        self.analysis.question = None;
        self.demonstrate("Sample game", game, 0);
    }

    pub(super) fn solved(&mut self, solution: &Solution) {
        let Some((question, game)) = self.analysis.question.take() else { return };
        let mut finding = match &solution.value {
            Value::Win(win) => {
                let soonest = if win.shortest { ", and no sooner" } else { "" };
                format!(
                    "Proven: {} wins by force on move {}{soonest}.",
                    win.winner,
                    game.move_count() + win.plies()
                )
            }
            Value::Draw => "Proven: best play draws.".to_owned(),
            Value::Unknown => format!(
                "No forced win within {} from here; beyond that it is open.",
                counted(solution.no_win_within, "move")
            ),
        };
        let line = solution
            .win()
            .map_or_else(|| solution.best.into_iter().collect(), |win| win.line.clone());
        if question == Question::Hint {
            self.inform(
                line.first().map_or(finding.clone(), |peg| format!("Try {peg}. {finding}")),
            );
            // A losing side is told its move, not shown how it loses.
            let wins = solution.win().is_some_and(|win| win.winner == game.to_move());
            self.analysis.hint = Some(Hint::Drop(
                game,
                line.into_iter().take(if wins { usize::MAX } else { 1 }).collect(),
            ));
            return;
        }
        if let Some(won) = solution
            .win()
            .and_then(|_| Game::from_moves(game.params(), game.moves().chain(line)).ok())
        {
            let reason = unstoppable_threat(&won);
            self.demonstrate("Forced win", won, game.move_count());
            self.stage.marks_threats = true;
            finding.extend(reason);
        }
        self.inform(finding);
    }

    /// Plays a game that the computer made up, without adding it to the library.
    pub(super) fn demonstrate(&mut self, title: &str, game: Game, from: usize) {
        let mut stage = Stage::new(title, game, Ending::Open);
        stage.control(Transport::Seek(from));
        stage.play();
        self.view.overlays.heat = false;
        self.show(stage, None);
    }

    pub(super) fn forget_stale_analysis(&mut self) {
        let is_current = |game: &Game| self.stage.position().as_ref() == Some(game);
        let hint_holds = match &self.analysis.hint {
            Some(Hint::Drop(game, _)) => is_current(game),
            Some(Hint::Cast(board, _)) => self.resting_marbles().as_ref() == Some(board),
            None => false,
        };
        self.analysis.hint.take_if(|_| !hint_holds);
        self.analysis.question.take_if(|(_, game)| !is_current(game));
    }
}

/// Why the loser's last move could not help, as a sentence to follow another.
fn unstoppable_threat(won: &Game) -> Option<String> {
    let (winner, number) = (won.winner()?, won.length().checked_sub(2)?);
    let loser = winner.opponent();
    (playable_threats(&won.truncated(number), winner) > 1).then(|| {
        format!(" Move {number} threatens two rows at once, and {loser} can block only one.")
    })
}
