//! The tree's counts, and the choice of a child by its upper confidence bound. It knows no game.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::dropper::PEG_SLOTS;

pub(super) const ROOT: usize = 0;
/// 200 MB. Past it the tree stops growing, and playouts go on from its leaves.
const MOST_NODES: usize = 1 << 23;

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
    pub(super) rng: Xoshiro256PlusPlus,
}

impl Tree {
    pub(super) fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { nodes: Vec::new(), means: Vec::new(), spreads: Vec::new(), rng }
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::default());
    }

    pub(super) fn has_choice(&self) -> bool {
        self.nodes[ROOT].children > 1
    }

    pub(super) fn best_slot(&self) -> usize {
        let moves = self.nodes[self.nodes[ROOT].children()].iter();
        moves.max_by_key(|node| (node.visits, node.points)).map_or(0, |node| node.slot.into())
    }

    #[inline]
    pub(super) fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].children == 0
    }

    /// Most nodes are visited only once, and never need their moves.
    #[inline]
    pub(super) fn should_expand(&self, leaf: usize) -> bool {
        (leaf == ROOT || self.nodes[leaf].visits > 0) && self.nodes.len() + PEG_SLOTS <= MOST_NODES
    }

    #[inline]
    pub(super) fn expand(&mut self, leaf: usize, slots: impl Iterator<Item = usize>) {
        let first = self.nodes.len();
        self.nodes.extend(slots.map(|slot| Node { slot: slot as u8, ..Node::default() }));
        let length = self.nodes.len();
        (self.nodes[leaf].first_child, self.nodes[leaf].children) =
            (first as u32, (length - first) as u8);
        if self.means.len() < length {
            self.means.resize(length.next_power_of_two(), 0.0);
            self.spreads.resize(length.next_power_of_two(), 0.0);
        }
    }

    /// An untried child at random, or else the one with the highest bound; and its slot.
    #[inline]
    pub(super) fn select(&mut self, parent: usize) -> (usize, usize) {
        let node = self.nodes[parent];
        let untried = node.children().start + usize::from(node.tried)..node.children().end;
        let child = if untried.is_empty() {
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
        const PLACE: i32 = PEG_SLOTS as i32 - 1;
        let reach = (2.0 * libm::logf(parent.visits as f32)).sqrt();
        let children = self.means[parent.children()].iter().zip(&self.spreads[parent.children()]);
        // Positive floats order as their bits do. With the child's place in the lowest of those,
        // the best is found with no branch.
        let bounds = children.enumerate().map(|(place, (mean, spread))| {
            (mean + reach * spread).to_bits().cast_signed() & !PLACE | place as i32
        });
        parent.children().start + (bounds.fold(0, i32::max) & PLACE) as usize
    }

    /// Counts a playout along `path`, which follows the root. `points` go to the root's mover.
    #[inline]
    pub(super) fn record(&mut self, path: &[usize], mut points: u32) {
        self.nodes[ROOT].visits += 1;
        for &index in path {
            let node = &mut self.nodes[index];
            (node.visits, node.points) = (node.visits + 1, node.points + points);
            let share = 1.0 / node.visits as f32;
            self.means[index] = 0.5 * node.points as f32 * share;
            self.spreads[index] = share.sqrt();
            points = 2 - points;
        }
    }
}
