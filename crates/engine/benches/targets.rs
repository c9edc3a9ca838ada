//! Times the engine on one thread.
//!
//! `cargo bench -p pegline-engine --bench targets -- [SECTION]... [FILE]...`
//!
//! With no section named, all run but `deep`. A `.tsv` file gives the positions for `wins`, in the
//! columns n, m, plies and moves. Any other file is a log, and gives the games for `late`, `deep`
//! and `review`. Without files, the engine plays its own.

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::time::{Duration, Instant};

use pegline_engine::{
    Cancel, Evaluator, Level, Limits, Misses, Review, Skill, Solution, Value, review, solve,
};
use pegline_records::pegs::{Options, Reader};
use pegline_rules::pegs::{Colour, Game, Params};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USUAL: [&str; 8] = ["boards", "wins", "late", "speed", "review", "levels", "ladder", "logs"];

fn main() -> Result<()> {
    let args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let (mut sections, files): (Vec<_>, Vec<_>) =
        args.partition(|arg| USUAL.contains(&arg.as_str()) || arg == "deep");
    let (tables, logs): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.ends_with(".tsv"));
    if sections.is_empty() {
        sections = USUAL.map(String::from).to_vec();
    }
    let games = long_games(logs.first().copied())?;
    for section in sections {
        println!("\n{section}");
        match section.as_str() {
            "boards" => won_boards()?,
            "wins" => forced_wins(tables.first().copied(), &games)?,
            "late" => exact_values(&games, 32),
            "deep" => exact_values(&games, 26),
            "speed" => speed(),
            "review" => reviews(&games),
            "levels" => self_play(),
            "ladder" => ladder()?,
            _ => whole_logs(),
        }
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn time_solve(name: &str, game: &Game, limits: &Limits) -> Solution {
    let (solution, seconds) = timed(|| solve(game, limits));
    let value = match &solution.value {
        Value::Win(win) if win.shortest => format!("{} in {}", win.winner, win.plies()),
        Value::Win(win) => format!("{} within {}", win.winner, win.plies()),
        Value::Draw => "draw".to_owned(),
        Value::Unknown => format!("no win within {}", solution.no_win_within),
    };
    let (nodes, rate) = (solution.nodes, solution.nodes as f64 / seconds / 1e6);
    println!("  {name:<8} {value:<17} {seconds:7.3} s {nodes:>10} nodes {rate:5.1} M/s");
    solution
}

fn seconds(seconds: u64) -> Limits {
    Limits::time(Duration::from_secs(seconds))
}

fn play(params: Params, levels: [Level; 2], seed: u64) -> Game {
    let mut players = [0, 1].map(|side| Skill::new(levels[side], 2 * seed + side as u64));
    let mut game = Game::new(params);
    while let Some(choice) = players[game.to_move().index()].choose(&game) {
        game.play(choice.peg).expect("players choose free pegs");
    }
    game
}

/// The games that last beyond move 40, with their numbers.
fn long_games(log: Option<&String>) -> Result<Vec<(usize, Game)>> {
    let mut games = Vec::new();
    match log {
        Some(log) => {
            for record in Reader::new(File::open(log)?, Options::default()) {
                games.push(record?.game().ok_or("a game has no board")?);
            }
        }
        None => games.extend((0..12).map(|seed| play(Params::default(), [Level::Strong; 2], seed))),
    }
    Ok((1..).zip(games).filter(|(_, game)| game.move_count() > 40).take(6).collect())
}

fn won_boards() -> Result<()> {
    for (n, m) in [(3, 3), (4, 3), (5, 3), (6, 3), (7, 3), (6, 4), (7, 4)] {
        let params = Params::new(n, m)?;
        time_solve(&params.to_string(), &Game::new(params), &seconds(5));
    }
    Ok(())
}

fn forced_wins(table: Option<&String>, games: &[(usize, Game)]) -> Result<()> {
    let Some(table) = table else {
        for (number, game) in games {
            let near_the_end = game.truncated(game.move_count() - 9);
            time_solve(&format!("game {number}"), &near_the_end, &seconds(5));
        }
        return Ok(());
    };
    for line in fs::read_to_string(table)?.lines().skip(1) {
        let numbers = line.split([',', ' ', '\t']).map(str::parse);
        let numbers: Vec<usize> = numbers.collect::<std::result::Result<_, _>>()?;
        let (&[n, m, plies], moves) = numbers.split_first_chunk().ok_or("a row is too short")?;
        let mut game = Game::new(Params::new(n, m)?);
        for &[x, y] in moves.as_chunks().0 {
            game.play(game.params().peg_from_one(x, y)?)?;
        }
        let solution = time_solve(&game.params().to_string(), &game, &seconds(5));
        if !solution.win().is_some_and(|win| win.shortest && win.plies() == plies) {
            return Err(format!("the table says {plies} moves").into());
        }
    }
    Ok(())
}

fn exact_values(games: &[(usize, Game)], from: usize) {
    for (number, game) in games {
        time_solve(&format!("game {number}"), &game.truncated(from), &seconds(60).with_any_win());
    }
}

fn speed() {
    time_solve("4, 4", &Game::new(Params::default()), &seconds(3));
}

fn reviews(games: &[(usize, Game)]) {
    for (number, game) in games.iter().take(2) {
        let (review, seconds) =
            timed(|| review(game, Review::DEFAULT_NODES, &Cancel::new(), |_| {}));
        println!("  game {number}: {seconds:.1} s, {} mistakes", review.annotations.len());
    }
}

fn self_play() {
    const GAMES: u64 = 10;
    for level in Level::ALL {
        let games = Params::all().flat_map(|params| (0..GAMES).map(move |seed| (params, seed)));
        let (_, seconds) =
            timed(|| games.map(|(it, seed)| play(it, [level; 2], seed)).collect::<Vec<_>>());
        println!("  {level:<6} {:6.1} ms for a game on each board", 1e3 * seconds / GAMES as f64);
    }
}

fn ladder() -> Result<()> {
    const GAMES: u64 = 100;
    for (n, m) in [(4, 4), (5, 4), (5, 5), (7, 7)] {
        let params = Params::new(n, m)?;
        for &[lower, higher] in Level::ALL.array_windows() {
            let half_points = (0..GAMES).map(|seed| {
                let side = Colour::ALL[seed as usize % 2];
                let game = play(
                    params,
                    Colour::ALL.map(|it| if it == side { higher } else { lower }),
                    seed,
                );
                game.win().map_or(1, |win| 2 * u64::from(win.colour() == side))
            });
            let percent = 50 * half_points.sum::<u64>() / GAMES;
            println!("  {params}: {higher} scores {percent}% against {lower}");
        }
    }
    Ok(())
}

fn whole_logs() {
    for params in [Params::default(), Params::clamped(7, 7)] {
        let games: Vec<Game> =
            (0..1000).map(|seed| play(params, [Level::Random; 2], seed)).collect();
        let (_, counting) = timed(|| games.iter().for_each(|it| _ = black_box(Misses::of(it))));
        let halves: Vec<Game> = games.iter().map(|it| it.truncated(it.move_count() / 2)).collect();
        let mut evaluator = Evaluator::new();
        let (_, assessing) =
            timed(|| halves.iter().for_each(|it| _ = black_box(evaluator.assess(it))));
        let [counting, assessing] = [counting, assessing].map(|it| 1e6 * it / games.len() as f64);
        println!(
            "  {params}: misses {counting:.1} µs a game, evaluator {assessing:.1} µs a position"
        );
    }
}
