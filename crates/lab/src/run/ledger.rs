//! Enters the parts of a study in the order of their games, whatever order they finish in.

use std::collections::BTreeMap;

use pegline_engine::Misses;
use pegline_players::Kind;

use super::plan::{Plan, solver_work};
use super::play::{Games, Part, Played};
use super::series::{Purpose, Series};
use crate::books::{OpenBooks, entry};
use crate::{Sample, Share, Simulation, Study, Trial};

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
                entry(&mut study.proofs, |proof| proof.board, proof);
                return solver_work(&study.config);
            }
            Part::Batch { place, places, games } => {
                self.early.insert((place, places.start), (places.end, games));
                place
            }
        };
        let (series, first) = (&self.plan.series[place].0, self.next[place]);
        while let Some((end, games)) = self.early.remove(&(place, self.next[place])) {
            match games {
                Games::Counted(more) => {
                    OpenBooks::of(study, series.board, series.who).sample.add_counts(&more)
                }
                Games::Played(games) => {
                    games.iter().for_each(|played| enter_game(study, series, played))
                }
            }
            self.next[place] = end;
        }
        series.work(&(first..self.next[place]))
    }
}

fn enter_game(study: &mut Study, series: &Series, played: &Played) {
    let (&Series { board, who, ref purpose }, game) = (series, &played.game);
    let books = OpenBooks::of(study, board, who);
    match purpose {
        Purpose::Main => books.sample.add(game, played.course),
        Purpose::Ladder(_) => {
            let points = game.winner().map_or(1, |winner| 2 * u64::from(winner == played.colour));
            *books.ladder += Share { count: points, of: 2 };
        }
        Purpose::Survey => books.openings.record(game),
        Purpose::Swap(rule) => under(rule, books.swap).add(game),
        Purpose::Ban(rule) => under(rule, books.ban).add(game),
        &Purpose::NoCentre(holed) => {
            books.no_centre.get_or_insert_with(|| Sample::new(holed)).add(game, None)
        }
        Purpose::Copied(_) | Purpose::FindWin(..) => {}
    }
    if let Kind::Level(level) = who.kind {
        let simulation =
            entry(&mut study.simulations, Simulation::key, Simulation::new(board, level));
        enter_for_level(simulation, purpose, played);
    }
}

fn enter_for_level(simulation: &mut Simulation, purpose: &Purpose, played: &Played) {
    let game = &played.game;
    match *purpose {
        Purpose::Main => {
            let misses = Misses::of(game);
            for tally in [misses.all_wins(), misses.all_blocks()] {
                simulation.missed += Share { count: tally.missed, of: tally.chances };
            }
            simulation.effort += played.effort;
            simulation.examples.offer_row(game);
        }
        Purpose::Survey => simulation.examples.offer_opening(game),
        Purpose::Copied(way) => {
            simulation.copied[way as usize]
                .get_or_insert_with(|| Sample::new(game.params()))
                .add(game, None);
        }
        Purpose::FindWin(colour, _) => simulation.found_win.record(game.winner() == Some(colour)),
        _ => {}
    }
}

fn under<'trial>(rule: &Trial, trial: &'trial mut Option<Trial>) -> &'trial mut Trial {
    trial.take_if(|old| !old.has_rule_of(rule));
    trial.get_or_insert_with(|| rule.clone())
}
