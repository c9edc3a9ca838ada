//! Random games through the whole of `run`, against a plain loop; then threads, and what the
//! window waits for.
//!
//! `cargo bench -p pegline-lab`

use std::hint::black_box;
use std::num::NonZero;
use std::time::Instant;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, Measure, Study, TestersCount};
use pegline_records::pegs::Record;
use pegline_rules::pegs::Params;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// About this many balls are dropped for each timing.
const MOVES: f64 = 3e7;
const ROUNDS: usize = 5;

fn main() {
    println!("board   plain loop   lab (million games/s, one thread)   ratio");
    for board in Params::all() {
        let plain = PlainLoop::new(board);
        let games = (MOVES / plain.mean_length(1000)) as u32;
        let lab =
            || Measure::Length.value(&random_study(board, games, 1), board, Level::Random).unwrap();
        assert!((lab() / plain.mean_length(games) - 1.0).abs() < 0.01, "both play the same game");
        let times = best_times([&|| plain.mean_length(games), &lab]);
        let [plain, lab] = times.map(|time| f64::from(games) / time / 1e6);
        println!("{board}    {plain:10.2} {lab:6.2} {:35.2}", lab / plain);
    }

    let on = |threads| move || random_study(Params::default(), 5_000_000, threads);
    let [one, two] = best_times([&on(1), &on(2)]);
    println!("two threads are {:.2} times as fast as one", one / two);

    println!("every board has its first figures after {:.2} s on one thread", first_figures());

    let mut config = Config::default();
    config.levels = [Level::Novice, Level::Casual].into();
    (config.games, config.solver_nodes) = (NonZero::new(2).unwrap(), 0);
    let study = play(config, 2);
    println!("ranking 15 boards takes {:.2} ms", 1e3 * best_times([&|| study.ranking()])[0]);

    let game = study.typical_game(Params::default()).unwrap();
    let [time] = best_times([&|| {
        let mut count = TestersCount::new(Vec::new());
        for number in 0..100_000 {
            count.add(&Record::from_game(&game, Some(&number.to_string())));
        }
        count.finish()
    }]);
    println!("100,000 testers' games of {} moves on 4, 4 take {time:.2} s", game.move_count());
}

/// Seconds into the default study.
fn first_figures() -> f64 {
    let (start, cancel) = (Instant::now(), Cancel::new());
    let stop_when_filled = |_, study: Study| {
        if Params::all().all(|board| study.typical_game(board).is_some()) {
            cancel.cancel();
        }
    };
    Study::new(Config::default()).play(NonZero::<usize>::MIN, &cancel, stop_when_filled).unwrap();
    start.elapsed().as_secs_f64()
}

fn random_study(board: Params, games: u32, threads: usize) -> Study {
    let mut config = Config::default();
    (config.boards, config.levels) = ([board].into(), [Level::Random].into());
    (config.games, config.outcomes_only) = (NonZero::new(games).unwrap(), true);
    play(config, threads)
}

fn play(config: Config, threads: usize) -> Study {
    Study::new(config).play(NonZero::new(threads).unwrap(), &Cancel::new(), |_, _| {}).unwrap()
}

/// Seconds. The rivals take turns, so that a busy moment does not fall on one alone.
fn best_times<T, const RIVALS: usize>(rivals: [&dyn Fn() -> T; RIVALS]) -> [f64; RIVALS] {
    let mut best = [f64::INFINITY; RIVALS];
    for _ in 0..ROUNDS {
        for (best, work) in best.iter_mut().zip(rivals) {
            let start = Instant::now();
            black_box(work());
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

/// A byte counter for each line and colour, with the usual care: flat tables, no allocation, no
/// bounds checks on the counters, a list of the free pegs and the lab's own generator.
struct PlainLoop {
    board: Params,
    /// The lines through each cell, one cell after another.
    lines: Vec<u16>,
    starts: Vec<usize>,
    line_count: usize,
}

impl PlainLoop {
    const LINE_SLOTS: usize = 4096;

    fn new(board: Params) -> Self {
        let (mut lines, mut starts) = (Vec::new(), vec![0]);
        for cell in board.cells() {
            let through = (0..).zip(board.lines()).filter(|(_, line)| line.contains(cell));
            lines.extend(through.map(|(index, _): (u16, _)| index));
            starts.push(lines.len());
        }
        Self { board, lines, starts, line_count: board.lines().count() }
    }

    fn mean_length(&self, games: u32) -> f64 {
        let (pegs, cells) = (self.board.peg_count(), self.board.cell_count());
        let m = self.board.m() as u8;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut counters = [[0_u8; Self::LINE_SLOTS]; 2];
        let mut moves = 0;
        for _ in 0..games {
            counters.iter_mut().for_each(|side| side[..self.line_count].fill(0));
            let mut landings: [u16; 64] = std::array::from_fn(|peg| peg as u16);
            let mut free = pegs;
            for played in 0..cells {
                let choice = (((rng.next_u64() >> 32) * free as u64) >> 32) as usize % 64;
                let cell = usize::from(landings[choice]);
                landings[choice] += pegs as u16;
                if cell + pegs >= cells {
                    free -= 1;
                    landings[choice] = landings[free % 64];
                }
                moves += 1;
                let side = &mut counters[played % 2];
                let won =
                    self.lines[self.starts[cell]..self.starts[cell + 1]].iter().any(|&line| {
                        let counter = &mut side[usize::from(line) % Self::LINE_SLOTS];
                        *counter += 1;
                        *counter == m
                    });
                if won {
                    break;
                }
            }
        }
        moves as f64 / f64::from(games)
    }
}
