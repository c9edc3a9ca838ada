//! What a study still lacks. It follows from the counts, so a stopped study needs no other notes.

use std::collections::BTreeSet;
use std::ops::Range;

use pegline_engine::Level;
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::series::{Purpose, Series};
use crate::copying::Copying;
use crate::remedy::{with_swap, without_centre};
use crate::{CURVE_PLAYERS, Config, Contestant, LEAST_EFFORT, Study, curve, ranking};

/// The finalists try the remedies with these parts of the most effort.
const REMEDY_SHARES: [u64; 2] = [8, 64];

/// The work that can start now.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) series: Vec<(Series, Range<u32>)>,
    pub(super) solves: Vec<Params>,
    /// The work of the trials that wait for a survey.
    waiting: u64,
}

impl Plan {
    pub(super) fn of(study: &Study) -> Self {
        Self::with_finalists(study, &study.finalists)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.series.is_empty() && self.solves.is_empty()
    }

    fn with_finalists(study: &Study, finalists: &BTreeSet<Params>) -> Self {
        let (config, mut plan) = (&study.config, Self::default());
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
            self.add(study, Series { board, who, purpose });
        }
        if level == Level::People {
            // With one ball to a peg, there is no depth to see.
            let plays = |&sight: &Sight| sight == Sight::Middling || board.height() > 1;
            for purpose in Sight::ALL.into_iter().filter(plays).map(Purpose::Sighted) {
                self.add(study, Series { board, who, purpose });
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
                self.add(
                    study,
                    Series { board, who: Contestant { kind, effort }, purpose: Purpose::Main },
                );
            }
            let [who, weaker] =
                [effort, effort / 4].map(|effort| Contestant { kind: Kind::Search, effort });
            if weaker.effort >= LEAST_EFFORT {
                self.add(study, Series { board, who, purpose: Purpose::Ladder(weaker) });
            }
            if is_finalist
                && REMEDY_SHARES.iter().any(|share| efforts.last() == Some(&(share * effort)))
            {
                self.add_remedies(study, board, who);
            }
        }
    }

    fn add_remedies(&mut self, study: &Study, board: Params, who: Contestant) {
        let series = |purpose| Series { board, who, purpose };
        if let Some(holed) = without_centre(board) {
            self.add(study, series(Purpose::NoCentre(holed)));
        }
        let survey = series(Purpose::Survey);
        // Where the swap is in force already, the first ball needs no other remedy.
        let Some(swapping) = with_swap(board) else { return self.add(study, survey) };
        self.add(study, series(Purpose::Swap(swapping)));
        let tally = study.tally(board, who);
        let left = survey.left(&study.config, tally);
        if let Some(tally) = tally.filter(|_| left.is_empty()) {
            tally
                .openings
                .ban(board)
                .into_iter()
                .for_each(|it| self.add(study, series(Purpose::Ban(it.into()))));
        } else {
            // A trial of half its size follows.
            self.waiting = self.waiting.saturating_add(survey.work(&(0..left.end / 2)));
            self.add(study, survey);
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
    games.chain(solves).fold(plan.waiting, u64::saturating_add)
}

/// Many boards are solved at once.
pub(super) fn solver_work(config: &Config) -> u64 {
    config.solver_nodes / 2
}
