//! How much a game swings, judged by one evaluator whoever played it. Each measure is a rate or is
//! taken at fixed shares of the game, so that a long game does not score more for being long.

use std::ops::AddAssign;

use pegline_engine::Evaluator;
use pegline_rules::pegs::{Colour, Game};
use serde::{Deserialize, Serialize};

use crate::Share;
use crate::stats::Mean;

/// The advantage that is an expected score of 60%.
const LEAD: f32 = 0.2;
/// The advantage that is an expected score of 75%.
const CLEAR_LEAD: f32 = 0.5;

/// How one game went.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub(crate) tension: Tension,
    /// How far from level it was on average, in thousandths.
    pub(crate) mean_lead: u32,
}

impl Course {
    pub(crate) fn of(game: &Game, evaluator: &mut Evaluator) -> Self {
        let course = positions(game, evaluator);
        let leads: f32 = course.iter().map(|position| position.advantage.abs()).sum();
        let mean_lead = (1000.0 * leads / course.len() as f32) as u32;
        Self { tension: Tension::of(&course, game.winner()), mean_lead }
    }
}

/// How a game stands before a move.
struct Position {
    advantage: f32,
    forced: bool,
}

/// The position before each move, up to the win.
fn positions(game: &Game, evaluator: &mut Evaluator) -> Vec<Position> {
    let mut game = game.truncated(game.length());
    let backwards = std::iter::from_fn(|| {
        let assessed = game.undo().map(|_| evaluator.assess(&game))?;
        Some(Position { advantage: assessed.advantage, forced: assessed.forced })
    });
    let mut course: Vec<_> = backwards.collect();
    course.reverse();
    course
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tension {
    /// In ten moves.
    pub(crate) lead_changes: Mean,
    pub(crate) comebacks: Share,
    pub(crate) suspense: Mean,
    pub(crate) forced: Mean,
}

impl Tension {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Of one game, from the position before each of its moves.
    fn of(course: &[Position], winner: Option<Colour>) -> Self {
        let share_of_moves = |count: usize| count as f64 / course.len() as f64;
        let mut tension = Self::default();

        let leads = course.iter().filter(|position| position.advantage.abs() >= LEAD);
        let mut leaders: Vec<bool> = leads.map(|position| position.advantage > 0.0).collect();
        leaders.dedup();
        tension.lead_changes.record(10.0 * share_of_moves(leaders.len().saturating_sub(1)));

        let forced = course.iter().filter(|position| position.forced).count();
        tension.forced.record(share_of_moves(forced));

        let Some(winner) = winner else {
            tension.suspense.record(1.0);
            return tension;
        };
        let sign = if winner == Colour::Black { 1.0 } else { -1.0 };
        let last_doubt = course.iter().rposition(|position| sign * position.advantage < CLEAR_LEAD);
        tension.suspense.record(share_of_moves(last_doubt.map_or(0, |moves| moves + 1)));
        let was_behind =
            |quarters: usize| sign * course[course.len() * quarters / 4].advantage <= -LEAD;
        tension.comebacks.record((1..=3).any(was_behind));
        tension
    }
}

impl AddAssign for Tension {
    fn add_assign(&mut self, other: Self) {
        self.lead_changes += other.lead_changes;
        self.comebacks += other.comebacks;
        self.suspense += other.suspense;
        self.forced += other.forced;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last two moves are forced.
    fn tension(advantages: &[f32], winner: Option<Colour>) -> Tension {
        let position =
            |(index, &advantage)| Position { advantage, forced: index + 2 >= advantages.len() };
        Tension::of(&advantages.iter().enumerate().map(position).collect::<Vec<_>>(), winner)
    }

    fn value(mean: Mean) -> f64 {
        mean.estimate().unwrap().value
    }

    #[test]
    fn a_swinging_game() {
        let game = tension(&[0.0, 0.3, -0.1, 0.3, -0.6, -0.3, 0.6, 1.0], Some(Colour::Black));
        assert_eq!(value(game.lead_changes), 2.5, "two in eight moves; -0.1 is no lead");
        assert_eq!(game.comebacks, Share { count: 1, of: 1 });
        assert_eq!(value(game.suspense), 0.75);
        assert_eq!(value(game.forced), 0.25);
    }

    #[test]
    fn a_one_sided_game() {
        let game = tension(&[0.1, -0.6, -0.9, -1.0], Some(Colour::White));
        assert_eq!(value(game.lead_changes), 0.0);
        assert_eq!(game.comebacks, Share { count: 0, of: 1 });
        assert_eq!(value(game.suspense), 0.25);
    }

    #[test]
    fn a_draw_is_open_to_the_end_and_has_no_comeback() {
        let game = tension(&[0.0, 0.9, 0.0, 0.0], None);
        assert_eq!((value(game.suspense), game.comebacks.of), (1.0, 0));
    }

    #[test]
    fn the_same_course_at_half_the_pace_is_no_more_tense() {
        let quick = [0.0, -0.4, 0.3, 0.8];
        let slow: Vec<f32> = quick.into_iter().flat_map(|advantage| [advantage; 2]).collect();
        let [quick, slow] = [&quick[..], &slow].map(|game| tension(game, Some(Colour::Black)));
        assert_eq!((quick.suspense, quick.comebacks), (slow.suspense, slow.comebacks));
        assert_eq!(value(quick.lead_changes), 2.0 * value(slow.lead_changes));
    }
}
