//! What a study still lacks. It follows from the counts, so a stopped study needs no other notes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use pegline_engine::Level;
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::series::{Purpose, Series};
use super::surveying;
use crate::copying::Copying;
use crate::remedy::{with_swap, without_centre};
use crate::{
    Band, CURVE_PLAYERS, Config, Contestant, LEAST_EFFORT, Study, Survey, curve, ranking, survey,
};

/// The finalists try the remedies with these parts of the most effort.
const REMEDY_SHARES: [u64; 2] = [8, 64];
/// About how many times the work of its first round a whole survey is.
const FIRST_ROUNDS_IN_A_SURVEY: u64 = 25;

/// The work that can start now.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) series: Vec<(Series, Range<u32>)>,
    pub(super) solves: Vec<Params>,
    /// The leaders first.
    pub(super) surveys: Vec<(Params, Band)>,
    /// As it stood when the plan was made.
    pub(super) survey: Survey,
    /// The work of the trials that wait for the openings to be tried.
    waiting: u64,
}

impl Plan {
    pub(super) fn of(study: &Study) -> Self {
        Self::with_finalists(study, &study.finalists)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.series.is_empty() && self.solves.is_empty() && self.surveys.is_empty()
    }

    fn with_finalists(study: &Study, finalists: &BTreeSet<Params>) -> Self {
        let (config, mut plan) = (&study.config, Self::default());
        (plan.surveys, plan.survey) = (Vec::from_iter(survey::due(study)), study.survey.clone());
        plan.surveys.sort_by_key(|&(_, stage)| Reverse(stage));
        for &board in &config.boards {
            for &level in &config.levels {
                plan.add_level(study, board, level);
            }
            if config.has_curves() {
                plan.add_curves(study, board, finalists.contains(&board));
            }
            if !config.outcomes_only && study.proof(board).is_none() {
                plan.solves.push(board);
            }
        }
        plan
    }

    fn add_level(&mut self, study: &Study, board: Params, level: Level) {
        let who = Contestant::level(level, board);
        let below = Level::ALL.into_iter().rfind(|&below| below < level && below != Level::People);
        let ladder = below.map(|below| Purpose::Ladder(Contestant::level(below, board)));
        let copied = below.into_iter().flat_map(|_| Copying::ALL.map(Purpose::Copied));
        let forced_win = study.proof(board).and_then(|proof| proof.forced_win());
        let find_win = forced_win.map(|(winner, last_move)| Purpose::FindWin(winner, last_move));
        for purpose in [Purpose::Main].into_iter().chain(ladder).chain(copied).chain(find_win) {
            self.add(study, Series::new(board, who, purpose));
        }
        if level == Level::People {
            // With one ball to a peg, there is no depth to see.
            let plays = |&sight: &Sight| sight == Sight::Middling || board.height() > 1;
            for purpose in Sight::ALL.into_iter().filter(plays).map(Purpose::Sighted) {
                self.add(study, Series::new(board, who, purpose));
            }
        }
        self.add_remedies(study, board, who);
    }

    fn add_curves(&mut self, study: &Study, board: Params, is_finalist: bool) {
        let config = &study.config;
        let efforts: Vec<_> =
            curve::efforts(if is_finalist { config.effort } else { config.common_effort() })
                .collect();
        for &effort in &efforts {
            for kind in CURVE_PLAYERS {
                self.add(study, Series::new(board, Contestant { kind, effort }, Purpose::Main));
            }
            let [who, weaker] =
                [effort, effort / 4].map(|effort| Contestant { kind: Kind::Search, effort });
            if weaker.effort >= LEAST_EFFORT {
                self.add(study, Series::new(board, who, Purpose::Ladder(weaker)));
            }
            if is_finalist
                && REMEDY_SHARES.iter().any(|share| efforts.last() == Some(&(share * effort)))
            {
                self.add_remedies(study, board, who);
            }
        }
    }

    fn add_remedies(&mut self, study: &Study, board: Params, who: Contestant) {
        let series = |purpose| Series::new(board, who, purpose);
        if let Some(holed) = without_centre(board) {
            self.add(study, series(Purpose::NoCentre(holed)));
        }
        let openings = series(Purpose::Openings);
        // Where the swap is in force already, the first ball needs no other remedy.
        let Some(swapping) = with_swap(board) else { return self.add(study, openings) };
        self.add(study, series(Purpose::Swap(swapping)));
        let tally = study.tally(board, who);
        let left = openings.left(&study.config, tally);
        if let Some(tally) = tally.filter(|_| left.is_empty()) {
            tally
                .openings
                .ban(board)
                .into_iter()
                .for_each(|it| self.add(study, series(Purpose::Ban(it.into()))));
        } else {
            // A trial of half its size follows.
            self.waiting = self.waiting.saturating_add(openings.work(&(0..left.end / 2)));
            self.add(study, openings);
        }
    }

    fn add(&mut self, study: &Study, series: Series) {
        let left = series.left(&study.config, study.tally(series.board, series.who));
        if !left.is_empty() {
            self.series.push((series, left));
        }
    }
}

/// The boards that could be chosen, and have not yet been given a full curve.
pub(super) fn newcomers(study: &Study) -> BTreeSet<Params> {
    let config = &study.config;
    if !config.has_curves() || curve::efforts(config.effort).last() <= Some(config.common_effort())
    {
        return BTreeSet::new();
    }
    &ranking::contenders(study) - &study.finalists
}

/// A guess at all the work to come, if the boards that lead now stay ahead.
pub(super) fn work_left(study: &Study) -> u64 {
    let plan = Plan::with_finalists(study, &(&newcomers(study) | &study.finalists));
    let games = plan.series.iter().map(|(series, left)| series.work(left));
    let solves = plan.solves.iter().map(|_| solver_work(&study.config));
    games.chain(solves).chain([survey_left(study, &plan)]).fold(plan.waiting, u64::saturating_add)
}

fn survey_left(study: &Study, plan: &Plan) -> u64 {
    let (config, survey) = (&study.config, &study.survey);
    let Some(scope) = config.survey else { return 0 };
    let afresh = |(board, stage)| surveying::work(board, stage, None, config);
    let due = plan.surveys.iter().map(|&(board, stage)| {
        let climbs = |&later: &Band| later > stage && config.named.contains(&board);
        let later = Band::ALL.into_iter().filter(climbs).map(|later| afresh((board, later)));
        surveying::work(board, stage, survey.of(board), config) + later.sum::<u64>()
    });
    let (due, longest) = (due.sum(), usize::from(scope.longest_side).min(Params::MAX_SIDE));
    if survey.is_settled {
        return due;
    }
    let first: u64 = Params::whole_shapes(longest).map(|it| afresh((it, Band::Beginners))).sum();
    due.max((FIRST_ROUNDS_IN_A_SURVEY * first).saturating_sub(survey.boards().map(afresh).sum()))
}

/// Many boards are solved at once.
pub(super) fn solver_work(config: &Config) -> u64 {
    config.solver_nodes / 2
}
