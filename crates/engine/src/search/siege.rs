//! Best-first search for a long win: proof-number search, with costs that the evaluation guesses.
//!
//! A position's *cost* is the work that seems to be left in proving it: that of the cheapest attack,
//! or of all defences together. Each round follows the cheapest attack and the costliest defence to
//! a position not yet opened, and guesses at the cost of its moves with a short search.
//! Favouring the attack already chosen, or the one least tried, is slower; and a depth-first form
//! gains nothing over `estimate`.

use pegline_rules::pegs::Colour;

use super::table::{Bound, Entry};
use super::{Searcher, Stopped};
use crate::board::{Key, Turn};
use crate::leanings::Leanings;
use crate::score::{self, PROVEN, UNIT};

/// A guess deepens until it has taken this many nodes: with the defender to move, and the attacker.
const GUESS_NODES: [u64; 2] = [100, 300];
const GUESS_DEPTH: usize = 20;
/// Costs are kept as logarithms, and in the table in this many steps to the unit.
const STEPS: f32 = 256.0;
const HOPELESS: f32 = 60.0;

/// How the siege of one position stands.
#[derive(Clone, Copy, Debug)]
struct Standing {
    log_cost: f32,
    /// The move by which the attacker is proven to win.
    end: Option<usize>,
    /// Whether the cost comes from those of the moves, and is no longer a guess.
    is_opened: bool,
    nodes: u64,
}

impl Standing {
    const HOPELESS: Self = Self { log_cost: HOPELESS, end: None, is_opened: false, nodes: 1 };

    fn of(entry: Entry, count: usize) -> Option<Self> {
        (entry.bound != Bound::None).then(|| Self {
            log_cost: f32::from(entry.score) / STEPS,
            end: entry.proven_end(count),
            is_opened: entry.depth > 0,
            nodes: entry.nodes(),
        })
    }

    fn is_open(self) -> bool {
        self.end.is_none() && self.log_cost < HOPELESS
    }

    fn cost(self) -> f32 {
        if self.end.is_some() { 0.0 } else { libm::expf(self.log_cost) }
    }

    /// Less is better for the attacker: wins by their date, and then the rest by their cost.
    fn hardness(self) -> f32 {
        self.end.map_or(self.log_cost, |end| -score::win_by(end) as f32)
    }
}

#[derive(Clone, Copy, Debug)]
struct Front {
    peg: usize,
    key: Key,
    standing: Standing,
}

impl Searcher<'_> {
    /// Searches until `attacker` is proven to win, and gives the move that it wins by. `None`
    /// proves nothing: the search has only given up.
    pub(crate) fn besiege(&mut self, attacker: Colour) -> Result<Option<usize>, Stopped> {
        loop {
            let standing = self.advance(attacker)?;
            if !standing.is_open() {
                return Ok(standing.end);
            }
        }
    }

    /// Opens one more position beneath this one.
    fn advance(&mut self, attacker: Colour) -> Result<Standing, Stopped> {
        let attacking = self.board.mover() == attacker;
        let was_opened = self.standing_of(attacker).is_some_and(|it| it.is_opened);
        let mut fronts = self.fronts(attacker)?;
        let for_mover = |a: &Front, b: &Front| {
            let order = a.standing.hardness().total_cmp(&b.standing.hardness());
            if attacking { order } else { order.reverse() }
        };
        fronts.sort_by(for_mover);
        if was_opened && fronts[0].standing.is_open() {
            let front = self.unclaimed(&mut fronts, attacking);
            front.standing = self.after(front.peg, |this| this.advance(attacker))?;
            self.shared.inspect(|shared| shared.release(front.key));
        }
        let best = fronts.iter().min_by(|a, b| for_mover(a, b)).unwrap_or(&fronts[0]);
        let standings = fronts.iter().map(|it| it.standing);
        let cost = if attacking {
            best.standing.cost()
        } else {
            standings.clone().map(Standing::cost).sum()
        };
        let standing = Standing {
            log_cost: libm::logf(cost.max(1.0)).min(HOPELESS),
            end: best.standing.end,
            is_opened: true,
            nodes: standings.map(|it| it.nodes).sum(),
        };
        self.record(attacker, standing, best.peg);
        Ok(standing)
    }

    /// The moves but for mirror images, up to the first that is known to win for the attacker.
    fn fronts(&mut self, attacker: Colour) -> Result<Vec<Front>, Stopped> {
        let mut fronts: Vec<Front> = Vec::new();
        for peg in self.board.candidates() {
            let front = self.after(peg, |this| {
                let key = this.siege_key(attacker);
                let standing =
                    this.standing_of(attacker).map_or_else(|| this.guess(attacker), Ok)?;
                Ok(Front { peg, key, standing })
            })?;
            if fronts.iter().all(|it| it.key.check != front.key.check) {
                fronts.push(front);
            }
            if self.board.mover() == attacker && front.standing.end.is_some() {
                break;
            }
        }
        Ok(fronts)
    }

    /// The first of `fronts`, but threads part ways at the defences, all of which need a proof.
    fn unclaimed<'f>(&self, fronts: &'f mut [Front], attacking: bool) -> &'f mut Front {
        let shared = self.shared.filter(|shared| !attacking && !shared.is_alone());
        let free = shared.and_then(|shared| {
            fronts.iter().position(|it| it.standing.is_open() && shared.claim(it.key))
        });
        &mut fronts[free.unwrap_or(0)]
    }

    fn guess(&mut self, attacker: Colour) -> Result<Standing, Stopped> {
        if self.board.turn() == Turn::Full {
            return Ok(Standing::HOPELESS);
        }
        let (nodes, attacking) = (self.nodes, self.board.mover() == attacker);
        let until = nodes + GUESS_NODES[usize::from(attacking)];
        let mut best = self.first_guess();
        while best.score.abs() < PROVEN && self.nodes < until && best.depth < GUESS_DEPTH {
            self.deepen(&mut best, &Leanings::NONE)?;
        }
        let lead = if attacking { best.score } else { -best.score };
        let standing = Standing {
            log_cost: if lead > -PROVEN {
                log_cost(lead as f32 / UNIT, attacking, self.board.count())
            } else {
                HOPELESS
            },
            end: score::end(lead).filter(|_| lead > 0),
            is_opened: false,
            nodes: self.nodes - nodes,
        };
        self.record(attacker, standing, best.peg);
        Ok(standing)
    }

    fn record(&self, attacker: Colour, standing: Standing, peg: usize) {
        let Standing { log_cost, end, is_opened, nodes } = standing;
        // The other searches, and the strategy, look for proofs under the position's own key.
        if end.is_some() {
            let key = self.board.key();
            self.table.update(key, nodes, |entry| self.note(key, entry, Some(peg), end));
        }
        let key = self.siege_key(attacker);
        self.table.update(key, nodes, |entry| {
            self.note(key, entry, Some(peg), end);
            (entry.score, entry.bound) = ((log_cost * STEPS) as i16, Bound::Exact);
            entry.depth = is_opened.into();
        });
    }

    fn standing_of(&self, attacker: Colour) -> Option<Standing> {
        Standing::of(self.table.get(self.siege_key(attacker)), self.board.count())
    }

    fn siege_key(&self, attacker: Colour) -> Key {
        self.board.key().salted(1 + attacker.index() as u64)
    }
}

/// The cost of a position in which the attacker leads by `lead` units. It errs low: with high
/// guesses the search keeps to the first attack that it opens.
fn log_cost(lead: f32, attacking: bool, balls: usize) -> f32 {
    /// From about this lead on, a win is expected at once.
    const CLEAR_LEAD: f32 = 2.3;
    /// A clear lead may pay only when the board is full. Without a toll the search sinks into such
    /// a line, where every position looks cheap and none is ever proven.
    const TOLL_A_BALL: f32 = 0.1;
    let shortfall = libm::log1pf(libm::expf(2.0 * (CLEAR_LEAD - lead)));
    let guess = (2.0 * shortfall + f32::from(!attacking)).min(HOPELESS / 3.0);
    guess + TOLL_A_BALL * balls as f32
}
