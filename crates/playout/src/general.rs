//! Playouts under any house rules. They ask the game for its legal moves and its outcome.

use pegline_rules::pegs::{Game, Peg};
use rand::{Rng, RngExt};

use crate::random::Finish;
use crate::tree::{ROOT, Tree};

pub(crate) fn play_out(mut game: Game, rng: &mut impl Rng) -> Finish {
    let mut free = Vec::from_iter(game.free_pegs());
    while !game.is_over() {
        let place = rng.random_range(0..free.len());
        if game.play(free[place]).is_err() {
            free.swap_remove(place);
        }
    }
    Finish::of(&game)
}

/// One playout: down the tree, on at random, and the result back up. A peg's slot is its place
/// among the free pegs of `root`.
pub(crate) fn descend(tree: &mut Tree, root: &Game) {
    let pegs = Vec::from_iter(root.free_pegs());
    let (mut game, mut node, mut path) = (root.clone(), ROOT, Vec::new());
    while !game.is_over() && (!tree.is_leaf(node) || tree.should_expand(node)) {
        if tree.is_leaf(node) {
            tree.expand(node, sensible_slots(&game, &pegs));
        }
        let (child, slot) = tree.select(node);
        game.play(pegs[slot]).expect("a node's children are its legal moves");
        path.push(child);
        node = child;
    }
    let (rules, winner) = (root.params().rules(), play_out(game, &mut tree.rng).winner);
    let points = |moves| winner.map_or(1, |it| 2 * u32::from(it == rules.to_move_after(moves)));
    tree.record(&path, (root.move_count()..).map(points));
}

/// A bit for each move that wins at once, or else that does not lose at once, or else for all.
fn sensible_slots(game: &Game, pegs: &[Peg]) -> u64 {
    let (mut winning, mut open, mut losing) = (0, 0, 0);
    for (slot, &peg) in pegs.iter().enumerate().filter(|&(_, &peg)| game.landing(peg).is_ok()) {
        *match game.winner_after(peg) {
            Some(winner) if winner == game.to_move() => &mut winning,
            Some(_) => &mut losing,
            None => &mut open,
        } |= 1 << slot;
    }
    [winning, open].into_iter().find(|&slots| slots != 0).unwrap_or(losing)
}
