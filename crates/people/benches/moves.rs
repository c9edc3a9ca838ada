//! How many moves a second the shipped model plays against itself, on one thread.

use std::time::Duration;

use cpu_time::ThreadTime;
use pegline_people::{Model, Person};
use pegline_rules::pegs::{Game, Params};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for name in ["4,4", "7x7x1,4", "7,5"] {
        let board: Params = name.parse().expect("it is a board");
        let (start, mut moves) = (ThreadTime::now(), 0);
        while start.elapsed() < Duration::from_secs(2) {
            let (mut game, mut person) = (Game::new(board), Person::new(Model::shipped().habits()));
            while !game.is_over() {
                let peg = person.choose(&game, &mut rng).expect("there is room");
                game.play(peg).expect("the peg is free");
            }
            moves += game.move_count();
        }
        println!("{name}: {:.0} moves a second", moves as f64 / start.elapsed().as_secs_f64());
    }
}
