//! Adds up the parts of a study, in whatever order they finish.

use std::collections::BTreeMap;

use pegline_engine::Level;
use pegline_rules::pegs::Params;

use super::plan::{Purpose, Series};
use super::play::Part;
use crate::collector::Collector;
use crate::{Config, Outcomes, Proof, Sample, Simulation, Study, Trial};

/// Games of one level on one board.
pub(super) struct Account {
    /// All but the sample, which `main` holds.
    pub(super) simulation: Simulation,
    pub(super) main: Collector,
    /// In a batch, the games of whichever trial it belongs to.
    pub(super) trial: Outcomes,
}

impl Account {
    pub(super) fn new(board: Params, level: Level) -> Self {
        let main = Sample::new(board).into();
        Self { simulation: Simulation::new(board, level), main, trial: Outcomes::default() }
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    accounts: BTreeMap<(Params, Level), Account>,
    proofs: BTreeMap<Params, Proof>,
}

impl Ledger {
    pub(super) fn add(&mut self, part: Part) {
        match part {
            Part::Proof(proof) => _ = self.proofs.insert(proof.board, proof),
            Part::Games(series, batch) => self.add_games(series, *batch),
        }
    }

    /// Chooses the trials' openings from the survey, and gives the series that test them and the
    /// solver's wins.
    pub(super) fn open_second_stage(&mut self) -> Vec<Series> {
        let mut series = Vec::new();
        for (&(board, level), Account { simulation: played, .. }) in &mut self.accounts {
            played.swap = played.openings.most_even(board).map(|peg| Trial::new(peg, Vec::new()));
            played.ban = played.openings.ban(board).map(|(banned, peg)| Trial::new(peg, banned));
            let forced_win = self.proofs.get(&board).and_then(|proof| proof.forced_win());
            let purposes = [
                played.swap.as_ref().map(|trial| Purpose::Swap(trial.opening)),
                played.ban.as_ref().map(|trial| Purpose::Ban(trial.opening)),
                forced_win.map(|(winner, last_move)| Purpose::FindWin(winner, last_move)),
            ];
            series.extend(purposes.into_iter().flatten().map(|purpose| Series {
                board,
                level,
                purpose,
            }));
        }
        series
    }

    pub(super) fn study(&self, config: &Config, partial: bool) -> Study {
        let begun = self.accounts.values().filter(|account| account.main.games() > 0);
        let simulation = |account: &Account| Simulation {
            sample: account.main.sample(),
            ..account.simulation.clone()
        };
        Study {
            partial,
            simulations: begun.map(simulation).collect(),
            proofs: self.proofs.values().copied().collect(),
            ..Study::new(config.clone())
        }
    }

    fn add_games(&mut self, Series { board, level, purpose }: Series, batch: Account) {
        let account =
            self.accounts.entry((board, level)).or_insert_with(|| Account::new(board, level));
        let (own, more) = (&mut account.simulation, batch.simulation);
        match purpose {
            Purpose::Main => {
                account.main.merge(batch.main);
                own.effort += more.effort;
            }
            Purpose::Ladder(_) => own.ladder += more.ladder,
            Purpose::Survey => own.openings.merge(&more.openings),
            Purpose::Swap(_) => own.swap.iter_mut().for_each(|swap| swap.outcomes += batch.trial),
            Purpose::Ban(_) => own.ban.iter_mut().for_each(|ban| ban.outcomes += batch.trial),
            Purpose::FindWin(..) => own.found_win += more.found_win,
        }
    }
}
