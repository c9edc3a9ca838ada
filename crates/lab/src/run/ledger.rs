//! Enters the parts of a study in the order of their games, whatever order they finish in.

use std::collections::BTreeMap;

use pegline_engine::Misses;
use pegline_people::Sight;
use pegline_players::Kind;

use super::plan::{Plan, solver_work};
use super::play::{Games, Part, Played};
use super::series::{Purpose, Series};
use super::surveying;
use crate::tally::Details;
use crate::{Sample, Share, Study, Tally, Trial};

pub(super) struct Ledger<'plan> {
    plan: &'plan Plan,
    /// For each series, the first game that is not entered.
    next: Vec<u32>,
    /// By series and first game, the batches that finished before their turn, and where they end.
    early: BTreeMap<(usize, u32), (u32, Games)>,
}

impl<'plan> Ledger<'plan> {
    pub(super) fn new(plan: &'plan Plan) -> Self {
        Self {
            plan,
            next: plan.series.iter().map(|(_, left)| left.start).collect(),
            early: BTreeMap::new(),
        }
    }

    /// Gives the work that was entered.
    pub(super) fn enter(&mut self, part: Part, study: &mut Study) -> u64 {
        let place = match part {
            Part::Proof(proof) => {
                let place = study.proofs.partition_point(|known| known.board < proof.board);
                study.proofs.insert(place, proof);
                return solver_work(&study.config);
            }
            Part::Surveyed(board, surveyed) => {
                let (stage, kept) = (surveyed.stage(), self.plan.survey.of(board));
                study.survey.enter(board, surveyed);
                return surveying::work(board, stage, kept, &study.config);
            }
            Part::Batch { place, places, games } => {
                self.early.insert((place, places.start), (places.end, games));
                place
            }
        };
        let (series, first) = (&self.plan.series[place].0, self.next[place]);
        while let Some((end, games)) = self.early.remove(&(place, self.next[place])) {
            let tally = study.tallies.entry((series.board, series.who));
            let tally = tally.or_insert_with(|| Tally::new(series.board));
            match games {
                Games::Counted(more) => tally.sample.add_counts(&more),
                Games::Played(games) => games.iter().for_each(|it| enter_game(tally, series, it)),
            }
            self.next[place] = end;
        }
        series.work(&(first..self.next[place]))
    }
}

fn enter_game(tally: &mut Tally, series: &Series, played: &Played) {
    let (purpose, game) = (&series.purpose, &played.game);
    match purpose {
        Purpose::Main => tally.sample.add(game, played.course),
        Purpose::Ladder(_) => {
            let points =
                game.winner_began_as().map_or(1, |winner| 2 * u64::from(winner == played.colour));
            tally.ladder += Share { count: points, of: 2 };
            tally.ladder_draws += u64::from(points == 1);
        }
        Purpose::Openings => tally.openings.record(game),
        Purpose::Swap(_) => under(&Trial::default(), &mut tally.swap).add(game),
        Purpose::Ban(rule) => under(rule, &mut tally.ban).add(game),
        &Purpose::NoCentre(holed) => {
            tally.no_centre.get_or_insert_with(|| Sample::new(holed)).add(game, None)
        }
        Purpose::Copied(_) | Purpose::FindWin(..) | Purpose::Sighted(_) => {}
    }
    if let Kind::Level(_) = series.who.kind {
        enter_details(&mut tally.details, purpose, played);
    }
}

fn enter_details(details: &mut Details, purpose: &Purpose, played: &Played) {
    let game = &played.game;
    match *purpose {
        Purpose::Main => {
            let misses = Misses::once_a_row(game);
            for tally in [misses.all_wins(), misses.all_blocks()] {
                details.missed += Share { count: tally.missed, of: tally.chances };
            }
            details.searched += played.searched;
            details.examples.offer_row(game);
        }
        Purpose::Openings => details.examples.offer_opening(game),
        Purpose::Copied(way) => {
            details.copied[way as usize]
                .get_or_insert_with(|| Sample::new(game.params()))
                .add(game, None);
        }
        Purpose::Sighted(sight) => {
            details.sights.resize_with(Sight::ALL.len(), || Sample::new(game.params()));
            details.sights[sight as usize].count(game, played.course);
        }
        Purpose::FindWin(colour, _) => {
            details.found_win.record(game.winner_began_as() == Some(colour))
        }
        _ => {}
    }
}

fn under<'trial>(rule: &Trial, trial: &'trial mut Option<Trial>) -> &'trial mut Trial {
    trial.take_if(|old| !old.has_rule_of(rule));
    trial.get_or_insert_with(|| rule.clone())
}
