//! The tree's counts, and the choice of a child by its upper confidence bound. It knows no game.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::dropper::PEG_SLOTS;

pub(crate) const ROOT: usize = 0;
/// 200 MB. Past it the tree stops growing, and playouts go on from its leaves.
const MOST_NODES: usize = 1 << 23;
/// The children whose bounds fit in one vector.
const LANES: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    visits: u32,
    /// For whoever moved here: two for a win, one for a draw.
    points: u32,
    first_child: u32,
    children: u8,
    /// The children that have been visited come first.
    tried: u8,
    /// The move that leads here.
    slot: u8,
}

impl Node {
    fn children(self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

#[derive(Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// For each node, its score from 0 to 1 and 1 / √visits, laid out for vector arithmetic.
    means: Vec<f32>,
    spreads: Vec<f32>,
    pub(crate) rng: Xoshiro256PlusPlus,
}

impl Tree {
    pub(crate) fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { nodes: Vec::new(), means: Vec::new(), spreads: Vec::new(), rng }
    }

    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::default());
    }

    pub(crate) fn has_choice(&self) -> bool {
        self.nodes[ROOT].children > 1
    }

    pub(crate) fn best_slot(&self) -> usize {
        self.best().map_or(0, |node| node.slot.into())
    }

    pub(crate) fn best_score(&self) -> f32 {
        self.best().map_or(0.5, |node| 0.5 * node.points as f32 / node.visits.max(1) as f32)
    }

    fn best(&self) -> Option<&Node> {
        self.nodes[self.nodes.first()?.children()].iter().max_by_key(|it| (it.visits, it.points))
    }

    #[inline]
    pub(crate) fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].children == 0
    }

    /// Most nodes are visited only once, and never need their moves.
    #[inline]
    pub(crate) fn should_expand(&self, leaf: usize) -> bool {
        (leaf == ROOT || self.nodes[leaf].visits > 0)
            && self.nodes.len() + PEG_SLOTS + LANES <= MOST_NODES
    }

    /// `slots` has a bit for each move.
    #[inline]
    pub(crate) fn expand(&mut self, leaf: usize, mut slots: u64) {
        let first = self.nodes.len();
        self.nodes.extend((0..slots.count_ones()).map(|_| {
            let slot = slots.trailing_zeros() as u8;
            slots &= slots - 1;
            Node { slot, ..Node::default() }
        }));
        let length = self.nodes.len();
        (self.nodes[leaf].first_child, self.nodes[leaf].children) =
            (first as u32, (length - first) as u8);
        if self.means.len() < length + LANES {
            self.means.resize((length + LANES).next_power_of_two(), 0.0);
            self.spreads.resize((length + LANES).next_power_of_two(), 0.0);
        }
    }

    /// An untried child at random, or else the one with the highest bound; and its slot.
    #[inline]
    pub(crate) fn select(&mut self, parent: usize) -> (usize, usize) {
        let node = self.nodes[parent];
        let untried = node.children().start + usize::from(node.tried)..node.children().end;
        let child = if node.children == 1 {
            node.children().start
        } else if untried.is_empty() {
            self.most_promising(node)
        } else {
            self.nodes.swap(untried.start, self.rng.random_range(untried.clone()));
            self.nodes[parent].tried += 1;
            untried.start
        };
        (child, self.nodes[child].slot.into())
    }

    /// UCB1: mean + √(2 ln N / n). The platform's logarithm would differ between systems.
    #[inline]
    fn most_promising(&self, parent: Node) -> usize {
        const PLACE: u32 = PEG_SLOTS as u32 - 1;
        let reach = (2.0 * libm::logf(parent.visits as f32)).sqrt();
        let (first, count) = (parent.children().start, i32::from(parent.children));
        let padded = first..first + usize::from(parent.children).next_multiple_of(LANES);
        let [means, spreads] =
            [&self.means, &self.spreads].map(|all| all[padded.clone()].as_chunks::<LANES>().0);
        let (mut best, mut places) =
            ([0.0; LANES], std::array::from_fn::<_, LANES, _>(|it| it as i32));
        for (means, spreads) in means.iter().zip(spreads) {
            for lane in 0..LANES {
                // With each child's place in the lowest bits of its bound, no branch is needed.
                let bound = (means[lane] + reach * spreads[lane]).to_bits() & !PLACE;
                let tagged = if places[lane] < count { bound | places[lane] as u32 } else { 0 };
                best[lane] = greater(best[lane], f32::from_bits(tagged));
                places[lane] += LANES as i32;
            }
        }
        first + (best.into_iter().fold(0.0, greater).to_bits() & PLACE) as usize
    }

    /// Counts a playout along `path`, which follows the root. `points` go to each move's maker.
    #[inline]
    pub(crate) fn record(&mut self, path: &[usize], points: impl Iterator<Item = u32>) {
        self.nodes[ROOT].visits += 1;
        for (&index, points) in path.iter().zip(points) {
            let node = &mut self.nodes[index];
            (node.visits, node.points) = (node.visits + 1, node.points + points);
            let share = 1.0 / node.visits as f32;
            self.means[index] = 0.5 * node.points as f32 * share;
            self.spreads[index] = share.sqrt();
        }
    }
}

/// One instruction, unlike [`f32::max`], which looks out for values that are no number.
#[inline]
fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chosen_child_has_the_highest_bound_by_the_formula() {
        let mut tree = Tree::new(1);
        // Downwards, so that stale figures lie beyond the last child.
        for children in (1..=PEG_SLOTS).rev() {
            tree.clear();
            tree.expand(ROOT, u64::MAX >> (PEG_SLOTS - children));
            for visits in 0..500 {
                let (child, slot) = tree.select(ROOT);
                let bound = |node: &Node| match f64::from(node.visits) {
                    0.0 => f64::INFINITY,
                    n => {
                        f64::from(node.points) / (2.0 * n)
                            + (2.0 * f64::ln(visits.into()) / n).sqrt()
                    }
                };
                let best = tree.nodes[1..].iter().map(bound).fold(0.0, f64::max);
                assert!(bound(&tree.nodes[child]) >= best - 1e-4, "{children} children");
                let points = tree.rng.random_range(0..=slot as u32 % 3);
                tree.record(&[child], [points].into_iter());
            }
        }
    }
}
