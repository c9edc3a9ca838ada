//! Fits each form to logged moves, and keeps the simplest that foretells the rest about as well as any.

mod climb;
mod logs;
mod matrix;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use self::climb::{Climb, loss};
use self::logs::Lesson;
pub use self::logs::Logs;
use crate::model::Readings;
use crate::{Basis, Form, Habit, Habits, Model, Reading, Trial};

const FEWEST_GAMES: usize = 5;

/// Why there is no model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FitError {
    /// So many games were given.
    #[error("a fit needs {FEWEST_GAMES} different games, but the logs have {0}")]
    TooFewGames(usize),
    /// The caller said to stop.
    #[error("the fit was stopped")]
    Stopped,
}

/// The same logs give the same model, on any number of threads. `goes_on` hears the share that is
/// done, and may stop it.
pub fn fit(logs: &Logs, goes_on: impl Fn(f32) -> bool + Sync) -> Result<Model, FitError> {
    let lessons = logs.lessons();
    if lessons.len() < FEWEST_GAMES {
        return Err(FitError::TooFewGames(lessons.len()));
    }
    let all = Vec::from_iter(&lessons);
    let guesses = Habits(Habit::ALL.map(|habit| habit.entry().guess));
    let survey = Climb::from(guesses, &Habit::ALL, &all);
    let is_measured = |&habit: &Habit| {
        survey.reading(habit).is_some_and(|it| it.high - it.low < habit.entry().vague)
    };
    let measured = Vec::from_iter(Habit::ALL.into_iter().filter(is_measured));

    let folds = 1 + lessons.iter().map(|lesson| lesson.fold).max().unwrap_or_default();
    let (done, steps) = (AtomicUsize::new(0), Form::ALL.len() * folds);
    let step = || goes_on(done.fetch_add(1, Ordering::Relaxed) as f32 / steps as f32);
    let mut tried = Vec::new();
    for form in Form::ALL {
        let free = Vec::from_iter(measured.iter().copied().filter(|it| it.entry().form <= form));
        let start = Habit::ALL.map(|habit| match fixed(habit, form, &measured) {
            Some(reading) => reading.value,
            None => survey.habits[habit],
        });
        let whole = Climb::from(Habits(start), &free, &all);
        let left_out = |fold| {
            let (out, rest): (Vec<_>, Vec<_>) = lessons.iter().partition(|it| it.fold == fold);
            step().then(|| loss(Climb::from(whole.habits, &free, &rest).habits, &out))
        };
        let losses: Option<Vec<_>> = (0..folds).into_par_iter().map(left_out).collect();
        tried.push((whole, losses.ok_or(FitError::Stopped)?));
    }

    let moves: usize = lessons.iter().map(Lesson::moves).sum();
    let forms = trials(&Vec::from_iter(tried.iter().map(|(_, losses)| &**losses)), &lessons);
    let least = forms.iter().map(|trial| trial.loss).fold(f64::INFINITY, f64::min);
    let kept = forms.iter().position(|it| it.loss <= least + it.error).unwrap_or_default();
    let (form, climb) = (Form::ALL[kept], &tried[kept].0);
    let reading = |habit| {
        let reading = fixed(habit, form, &measured).or(climb.reading(habit));
        let Reading { value, low, high, basis } = reading.expect("a habit is fixed or free");
        Reading { value: rounded(value), low: rounded(low), high: rounded(high), basis }
    };
    Ok(Model {
        credit: String::new(),
        games: lessons.len(),
        moves,
        boards: logs.boards(),
        seconds_a_move: logs.seconds_a_move().map(rounded),
        form,
        forms,
        uniform_loss: rounded(lessons.iter().map(Lesson::uniform_loss).sum::<f64>() / moves as f64),
        readings: Readings(Habit::ALL.map(reading)),
    })
}

/// What a habit is held at, unless the form fits it.
fn fixed(habit: Habit, form: Form, measured: &[Habit]) -> Option<Reading> {
    let entry = habit.entry();
    match (measured.contains(&habit), habit.assumed()) {
        (true, _) if entry.form <= form => None,
        (true, _) => {
            let value = entry.absent;
            Some(Reading { value, low: value, high: value, basis: Basis::Unused })
        }
        (false, Some([low, value, high])) => {
            Some(Reading { value, low, high, basis: Basis::Assumed })
        }
        (false, None) => Some(Reading { basis: Basis::Shipped, ..Model::shipped().reading(habit) }),
    }
}

/// `losses` are by form and then by fold, each the sum over the moves that were left out.
fn trials(losses: &[&[f64]], lessons: &[Lesson]) -> Vec<Trial> {
    let mut moves = vec![0.0; losses[0].len()];
    lessons.iter().for_each(|lesson| moves[lesson.fold] += lesson.moves() as f64);
    let (all_moves, folds) = (moves.iter().sum::<f64>(), moves.len() as f64);
    let mean = |losses: &[f64]| losses.iter().sum::<f64>() / all_moves;
    let best = losses.iter().min_by(|a, b| mean(a).total_cmp(&mean(b))).unwrap_or(&losses[0]);
    let trial = |(form, &own): (Form, &&[f64])| {
        let gap = mean(own) - mean(best);
        let surprises = (0..own.len()).map(|fold| own[fold] - best[fold] - gap * moves[fold]);
        let variance = surprises.map(|it| it * it).sum::<f64>() * folds / (folds - 1.0);
        Trial { form, loss: rounded(mean(own)), error: rounded(variance.sqrt() / all_moves) }
    };
    Form::ALL.into_iter().zip(losses).map(trial).collect()
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
