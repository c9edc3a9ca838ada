//! The value of every move in the position on the stage, and the line behind the one pointed at.

use pegline_engine::{Analysis, Candidate, Limits, Value, analyse, solve};
use pegline_rules::pegs::{Game, Peg};

use super::findings::worth;
use super::thinking::TABLE_BYTES;
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Answerable, Inquiry, Reporter};
use crate::viewer::stage::{Spot, Theatre, Worth};

/// Once every move is proven, the search goes on to this multiple of its work, for shorter wins.
const POLISH: u64 = 3;
const FORESEEN_MOVES: usize = 3;
const FORESIGHT_NODES: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Valuing {
    Toggle,
    Found(Box<Values>),
    /// The position that was asked about, and the same some moves on.
    Foreseen(Box<[Game; 2]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    position: Game,
    candidates: Vec<Candidate>,
    pub(super) nodes: u64,
    pub(super) is_final: bool,
}

#[derive(Default)]
pub(crate) struct Valuer {
    /// Stays on from one game to the next.
    is_on: bool,
    found: Option<Values>,
    foreseen: Option<[Game; 2]>,
}

#[derive(Debug, PartialEq)]
struct Valuation(Game);

#[derive(Debug, PartialEq)]
struct Foresight(Game);

impl Valuer {
    pub(crate) fn update(&mut self, action: Valuing) {
        match action {
            Valuing::Toggle => self.is_on ^= true,
            Valuing::Found(values) => self.found = Some(*values),
            Valuing::Foreseen(games) => self.foreseen = Some(*games),
        }
    }

    pub(crate) fn inquiries(&self, theatre: &Theatre) -> [Option<Inquiry>; 2] {
        let is_done = self.found(theatre).is_some_and(|values| values.is_final);
        let unforeseen = self.pointed(theatre).filter(|(candidate, after)| {
            candidate.value.win().is_none() && self.foreseen_from(after).is_none()
        });
        [
            self.position(theatre).filter(|_| !is_done).map(Valuation).map(Inquiry::new),
            unforeseen.map(|(_, after)| Inquiry::new(Foresight(after))),
        ]
    }

    /// Best first.
    pub(crate) fn values(&self, theatre: &Theatre) -> Vec<(Spot, Worth)> {
        let Some(Values { position, candidates, .. }) = self.found(theatre) else { return vec![] };
        candidates.iter().map(|it| (it.peg.into(), worth(it, position.to_move()))).collect()
    }

    /// The move pointed at, and what would follow.
    pub(crate) fn preview(&self, theatre: &Theatre) -> Vec<Spot> {
        let Some((candidate, after)) = self.pointed(theatre) else { return Vec::new() };
        let line: Vec<Peg> = match (candidate.value.win(), self.foreseen_from(&after)) {
            (Some(win), _) => win.line.clone(),
            (None, Some(later)) => later.moves().skip(after.move_count() - 1).collect(),
            (None, None) => vec![candidate.peg],
        };
        line.into_iter().map(Spot::from).collect()
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(super) fn found(&self, theatre: &Theatre) -> Option<&Values> {
        let position = self.position(theatre)?;
        self.found.as_ref().filter(|values| values.position == position)
    }

    /// Positions pass too fast for values while a game plays.
    fn position(&self, theatre: &Theatre) -> Option<Game> {
        let is_wanted = self.is_on
            && (theatre.sight().is_live || theatre.sight().is_replay)
            && !theatre.stage().playhead().is_playing();
        is_wanted.then(|| pegs::position(theatre.stage()))?.filter(|game| !game.is_over())
    }

    /// The candidate that a click would play, and the position after it.
    fn pointed(&self, theatre: &Theatre) -> Option<(&Candidate, Game)> {
        let (values, peg) = (self.found(theatre)?, pegs::pointed_peg(theatre)?);
        let mut after = values.position.clone();
        after.play(peg).ok()?;
        Some((values.candidates.iter().find(|candidate| candidate.peg == peg)?, after))
    }

    fn foreseen_from(&self, position: &Game) -> Option<&Game> {
        self.foreseen.as_ref().filter(|[from, _]| from == position).map(|[_, later]| later)
    }
}

impl Answerable for Valuation {
    fn answer(&self, reporter: &Reporter) {
        let report = |analysis: &Analysis, is_final| {
            let (candidates, nodes) = (analysis.candidates.clone(), analysis.solution.nodes);
            let values = Values { position: self.0.clone(), candidates, nodes, is_final };
            reporter.send(Valuing::Found(values.into()));
        };
        let limits = Limits::nodes(u64::MAX).with_table_bytes(TABLE_BYTES);
        let mut proven_at = None;
        let last = analyse(&self.0, &limits.with_cancel(reporter.cancel.clone()), |so_far| {
            let nodes = so_far.solution.nodes;
            if so_far.candidates.iter().all(|candidate| candidate.value != Value::Unknown)
                && nodes >= POLISH * *proven_at.get_or_insert(nodes)
            {
                reporter.cancel.cancel();
            }
            // Before any search, all moves look alike.
            if nodes > 0 {
                report(so_far, false);
            }
        });
        report(&last, true);
    }
}

impl Answerable for Foresight {
    fn answer(&self, reporter: &Reporter) {
        let limits =
            Limits::nodes(FORESIGHT_NODES).for_a_move().with_cancel(reporter.cancel.clone());
        let mut later = self.0.clone();
        for _ in 0..FORESEEN_MOVES {
            let Some(peg) = solve(&later, &limits).best else { break };
            later.play(peg).expect("the engine's move is legal");
        }
        reporter.send(Valuing::Foreseen([self.0.clone(), later].into()));
    }
}
