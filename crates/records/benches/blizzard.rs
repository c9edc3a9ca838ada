//! The largest Blizzard game: N = 49, a full spiral and 100 spells.

use divan::{Bencher, black_box};
use pegline_records::blizzard;
use pegline_rules::blizzard::{Board, Game, Size, Spell};

fn main() {
    divan::main();
}

fn play(start: &Board, spells: impl Iterator<Item = Spell>) -> Game {
    let mut game = Game::new(start.clone());
    for spell in spells {
        game.cast(spell).expect("the spells are of this size");
    }
    game
}

fn largest() -> Game {
    let size = Size::clamped(Size::MAX);
    play(&Board::deal(size, 1), size.spells().cycle().step_by(37).take(Game::MAX_SPELLS))
}

#[divan::bench]
fn score(bencher: Bencher) {
    let game = largest();
    bencher.bench(|| play(black_box(game.start()), game.spells().iter().copied()).score());
}

#[divan::bench]
fn read_and_score(bencher: Bencher) {
    let mut file = Vec::new();
    blizzard::write(&mut file, &largest()).expect("the game has spells");
    bencher.bench(|| {
        blizzard::read(black_box(&file[..]), None).expect("it was just written").game.score()
    });
}

#[divan::bench]
fn trace(bencher: Bencher) {
    let game = largest();
    bencher.bench(|| black_box(&game).traces().map(|phases| phases.len()).sum::<usize>());
}

#[divan::bench]
fn best_spell(bencher: Bencher) {
    let game = largest();
    bencher.bench(|| black_box(game.start()).best_spell());
}
