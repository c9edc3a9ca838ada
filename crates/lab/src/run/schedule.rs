//! Cuts a plan into jobs, and orders them so that all figures appear early and sharpen together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use pegline_rules::pegs::Params;

use super::plan::Plan;
use super::series::Series;
use crate::Band;
use crate::survey::Surveyed;

/// A tenth of a second or so.
const BATCH_WORK: u64 = 300_000;
const MOST_IN_A_BATCH: u64 = 20;
/// Random games that are only counted share a seed, so their batches have fixed ends.
const BULK_BATCH: u32 = 50_000;

pub(super) enum Job<'plan> {
    Solve(Params),
    /// With what the survey has of the board so far.
    Survey(Params, Band, Option<&'plan Surveyed>),
    Play(Batch<'plan>),
}

pub(super) struct Batch<'plan> {
    /// The series' place in the plan.
    pub(super) place: usize,
    pub(super) series: &'plan Series,
    /// Places in the series.
    pub(super) games: Range<u32>,
}

/// The survey, since a ranking waits for it; a batch of every series, the cheapest first; then the solver; and then always a batch of the
/// series that has come least far, which leaves a stopped study even across the boards.
pub(super) fn jobs(plan: &Plan) -> impl Iterator<Item = Job<'_>> + Send {
    let turn = |place: usize, start: u32| {
        let (series, left) = &plan.series[place];
        let share_done = (u64::from(start - left.start) << 32) / left.len() as u64;
        (start < left.end).then(|| Reverse((share_done, series.work(&(0..1)), place, start)))
    };
    let firsts = plan.series.iter().enumerate().filter_map(|(place, it)| turn(place, it.1.start));
    let (mut queue, mut solves) = (firsts.collect::<BinaryHeap<_>>(), plan.solves.iter());
    let surveys = plan.surveys.iter().map(|it| Job::Survey(it.0, it.1, plan.survey.of(it.0)));
    surveys.chain(std::iter::from_fn(move || {
        let all_have_begun = queue.peek().is_none_or(|Reverse((share_done, ..))| *share_done > 0);
        if all_have_begun && let Some(&board) = solves.next() {
            return Some(Job::Solve(board));
        }
        let Reverse((.., place, start)) = queue.pop()?;
        let (series, left) = &plan.series[place];
        let games = start..batch_end(series, start).min(left.end);
        queue.extend(turn(place, games.end));
        Some(Job::Play(Batch { place, series, games }))
    }))
}

fn batch_end(series: &Series, start: u32) -> u32 {
    if start >= series.bulk_from() {
        return (start + 1).checked_next_multiple_of(BULK_BATCH).unwrap_or(u32::MAX);
    }
    let games = (BATCH_WORK / series.work(&(0..1))).clamp(1, MOST_IN_A_BATCH);
    start.saturating_add(games as u32).min(series.bulk_from())
}
