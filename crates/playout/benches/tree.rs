//! Playouts a second of processor time, from the empty board, beside bare random games.
//!
//! `cargo bench -p pegline-playout`

use std::hint::black_box;

use cpu_time::ThreadTime;
use pegline_playout::{TreeSearch, random_games};
use pegline_rules::pegs::{Game, Params};
use rand::SeedableRng;

const PLAYOUTS: u64 = 1 << 18;
const ROUNDS: usize = 5;

fn main() {
    println!("board  random games  1,024 a move  262,144 a move  (millions a second)");
    for (n, m) in [(3, 3), (4, 4), (5, 4), (5, 5), (7, 4), (7, 7)] {
        let game = Game::new(Params::clamped(n, m));
        let bare = best_rate(|| {
            let rng = SeedableRng::seed_from_u64(1);
            random_games(game.params(), PLAYOUTS as usize, rng, |finish| _ = black_box(finish));
        });
        let mut search = TreeSearch::new(1);
        let [small, large] = [1024, PLAYOUTS].map(|playouts| {
            best_rate(|| {
                for _ in 0..PLAYOUTS / playouts {
                    black_box(search.choose(&game, playouts, || true));
                }
            })
        });
        println!("{} {bare:14.2} {small:13.2} {large:15.2}", game.params());
    }
}

fn best_rate(mut work: impl FnMut()) -> f64 {
    let rate = |_| {
        let start = ThreadTime::now();
        work();
        PLAYOUTS as f64 / start.elapsed().as_secs_f64() / 1e6
    };
    (0..ROUNDS).map(rate).fold(0.0, f64::max)
}
