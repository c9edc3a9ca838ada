//! Finds the habits under which the logged moves are likeliest.
//!
//! It takes Newton's steps, with the curvature estimated from the moves' slopes (the BHHH method).
//! Each habit is moved on a scale that has no ends: a chance as its log-odds.

use super::logs::Lesson;
use super::matrix::{Matrix, dot};
use crate::choice::Chooser;
use crate::habit::Scale;
use crate::situation::Situation;
use crate::{Basis, Habit, Habits, Reading};

/// The variance of the weak pull towards each habit's first guess, which keeps it finite.
const PRIOR_VARIANCE: f64 = 4.0;
/// The difference by which a slope is taken.
const NUDGE: f64 = 1e-6;
/// A step that promises less than this, in the loss of all the moves together, is not worth taking.
const LEAST_GAIN: f64 = 0.005;
const MOST_STEPS: usize = 100;
const MOST_HALVINGS: i32 = 12;
const Z_95: f64 = 1.96;

pub(super) struct Climb {
    pub(super) habits: Habits,
    free: Vec<Habit>,
    /// By free habit, on its endless scale.
    errors: Vec<f64>,
}

/// The ground around some habits.
struct Slopes {
    uphill: Vec<f64>,
    by_move: Matrix,
    by_game: Matrix,
}

impl Climb {
    /// Moves the `free` habits, and holds the others.
    pub(super) fn from(mut habits: Habits, free: &[Habit], lessons: &[&Lesson]) -> Self {
        let cost = |habits: Habits| {
            let strain = free.iter().map(|&habit| strain(habits, habit).powi(2));
            loss(habits, lessons) + strain.sum::<f64>() / (2.0 * PRIOR_VARIANCE)
        };
        let (mut slopes, mut least) = (Slopes::at(habits, free, lessons), cost(habits));
        for _ in 0..MOST_STEPS {
            let step = slopes.by_move.solve(&slopes.uphill);
            if dot(&step, &slopes.uphill) / 2.0 < LEAST_GAIN {
                break;
            }
            let tries = (0..MOST_HALVINGS).map(|halvings| {
                let share = 0.5_f64.powi(halvings);
                free.iter().zip(&step).fold(habits, |all, (&it, by)| moved(all, it, share * by))
            });
            let Some(better) = tries.map(|it| (it, cost(it))).find(|it| it.1 < least) else {
                break;
            };
            (habits, least) = better;
            slopes = Slopes::at(habits, free, lessons);
        }
        Self { habits, free: free.to_vec(), errors: slopes.errors() }
    }

    /// For a habit that was free.
    pub(super) fn reading(&self, habit: Habit) -> Option<Reading> {
        let reach = Z_95 * self.errors[self.free.iter().position(|&it| it == habit)?];
        let [low, high] = [-reach, reach].map(|by| moved(self.habits, habit, by)[habit]);
        Some(Reading { value: self.habits[habit], low, high, basis: Basis::Fitted })
    }
}

impl Slopes {
    fn at(habits: Habits, free: &[Habit], lessons: &[&Lesson]) -> Self {
        let prior = Matrix::diagonal(free.len(), 1.0 / PRIOR_VARIANCE);
        let uphill = free.iter().map(|&habit| -strain(habits, habit) / PRIOR_VARIANCE).collect();
        let mut slopes = Self { uphill, by_move: prior.clone(), by_game: prior };
        let (mut situation, mut here) = (Situation::default(), Chooser::new(habits));
        let mut nudged =
            Vec::from_iter(free.iter().map(|&it| Chooser::new(moved(habits, it, NUDGE))));
        for lesson in lessons {
            let mut of_game = vec![0.0; free.len()];
            lesson.replay(|game, peg| {
                situation.look_at(game);
                let level = here.log_chance(&situation, peg);
                let slope =
                    |there: &mut Chooser| (there.log_chance(&situation, peg) - level) / NUDGE;
                let of_move = Vec::from_iter(nudged.iter_mut().map(slope));
                slopes.by_move.add_square(&of_move);
                add(&mut of_game, &of_move);
            });
            slopes.by_game.add_square(&of_game);
            add(&mut slopes.uphill, &of_game);
        }
        slopes
    }

    /// The moves of one game are not independent, so the errors are taken over games. A few games
    /// can agree by luck, so they are never less than over moves.
    fn errors(&self) -> Vec<f64> {
        let count = self.uphill.len();
        let error = |habit: usize| {
            let unit = Vec::from_iter((0..count).map(|it| f64::from(u8::from(it == habit))));
            let column = self.by_move.solve(&unit);
            dot(&column, &self.by_game.times(&column)).max(column[habit]).sqrt()
        };
        (0..count).map(error).collect()
    }
}

/// The sum over all the moves.
pub(super) fn loss(habits: Habits, lessons: &[&Lesson]) -> f64 {
    let (mut situation, mut chooser, mut loss) = (Situation::default(), Chooser::new(habits), 0.0);
    for lesson in lessons {
        lesson.replay(|game, peg| {
            situation.look_at(game);
            loss -= chooser.log_chance(&situation, peg);
        });
    }
    loss
}

/// How far a habit is from its first guess.
fn strain(habits: Habits, habit: Habit) -> f64 {
    endless(habit, habits[habit]) - endless(habit, habit.entry().guess)
}

fn moved(mut habits: Habits, habit: Habit, by: f64) -> Habits {
    let to = endless(habit, habits[habit]) + by;
    habits[habit] = match habit.entry().scale {
        Scale::Chance => 1.0 / (1.0 + libm::exp(-to)),
        Scale::Weight => to,
    };
    habits
}

fn endless(habit: Habit, value: f64) -> f64 {
    match habit.entry().scale {
        Scale::Chance => libm::log(value / (1.0 - value)),
        Scale::Weight => value,
    }
}

fn add(sum: &mut [f64], more: &[f64]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
