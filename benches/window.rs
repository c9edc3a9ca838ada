//! The real window and `render` under Xvfb: frame times, rest, a large log, pictures and memory.
//! Arguments choose the parts to run: `frames`, `rest`, `log`, `tree`, `churn`, `pictures`,
//! `products`, `evening`.

#[path = "../tests/window/desktop.rs"]
mod desktop;
#[expect(dead_code, reason = "no row is claimed here")]
#[path = "../crates/playtest/tests/it/phone.rs"]
mod phone;
mod support;

use std::fs;
use std::io::read_to_string;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use desktop::{Desktop, Process};
use pegline_records::pegs::{Options, Output, Reader};
use pegline_rules::blizzard::{self, Board, Size};
use pegline_rules::pegs::Params;
use phone::{Phone, place};
use serde_json::json;
use support::{megabytes, peak_megabytes, random_log};

fn main() {
    let desktop = Desktop::start();
    write_log(&desktop, "full.txt", Params::clamped(7, 7), 1);
    write_log(&desktop, "largest.txt", "8x8x8,8".parse().unwrap(), 1);
    write_spiral(&desktop);
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(_, fn(&Desktop)); 8] = [
        ("frames", frames),
        ("rest", rest),
        ("log", log),
        ("tree", tree),
        ("churn", churn),
        ("pictures", pictures),
        ("products", products),
        ("evening", evening),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            part(&desktop);
        }
    }
}

fn write_log(desktop: &Desktop, name: &str, params: Params, games: usize) {
    fs::write(desktop.home().join(name), random_log(params, games)).unwrap();
}

fn write_spiral(desktop: &Desktop) {
    let mut game = blizzard::Game::new(Board::deal(Size::clamped(49), 1));
    game.cast(game.board().best_spell()).unwrap();
    pegline_records::blizzard::write(
        fs::File::create(desktop.home().join("spiral.txt")).unwrap(),
        &game,
    )
    .unwrap();
}

fn frames(desktop: &Desktop) {
    for (name, args, keys) in [
        ("full 7, 7", "full.txt --move 343", ""),
        ("  row focus", "full.txt --move 343", "f"),
        ("  move numbers", "full.txt --move 343", "n"),
        ("  flat layers", "full.txt --move 343", "l"),
        ("  both", "full.txt --move 343", "n l"),
        ("  spread, threats, numbers", "full.txt --move 200", "x t n"),
        ("  heat map", "full.txt --move 343", "k"),
        ("full 8 × 8 × 8", "largest.txt --move 512", ""),
        ("Blizzard, N = 49", "spiral.txt --move 0", ""),
        ("  zoomed in, with numbers", "spiral.txt --move 0", "plus plus plus plus plus plus"),
    ] {
        let window = open(desktop, args);
        time_frames(desktop, window, name, keys);
    }
}

/// Starts with row focus off, since full-sized balls are the most work.
fn open(desktop: &Desktop, args: &str) -> Process {
    let settings = desktop.home().join("pegline");
    fs::create_dir_all(&settings).unwrap();
    fs::write(settings.join("settings.json"), r#"{"version": 1, "overlays": {"focus": "off"}}"#)
        .unwrap();
    let mut command = desktop.pegline(&args.split_whitespace().collect::<Vec<_>>());
    let title = if args.starts_with("spiral") { "Score" } else { "Game 1" };
    desktop.open(command.env("PEGLINE_STOPWATCH", "1").stdout(Stdio::piped()), title)
}

fn time_frames(desktop: &Desktop, mut window: Process, name: &str, keys: &str) {
    desktop.xdotool(&format!("sleep 1 key {keys} F12"));
    let report: serde_json::Value =
        serde_json::from_str(&read_to_string(window.0.stdout.take().unwrap()).unwrap()).unwrap();
    let number = |field: &str| report[field].as_f64().unwrap();
    assert!(number("board_share_of_middle") > 0.1, "the board was not drawn: {report}");
    let (median, slow) = (number("median_ms"), number("p95_ms"));
    println!(
        "{name:<30} median {median:6.1} ms   95% {slow:6.1} ms   {} on {}",
        report["detail"], report["driver"]
    );
}

fn rest(desktop: &Desktop) {
    const SECONDS: u64 = 15;
    let window = open(desktop, "full.txt --move 200");
    desktop.xdotool("mousemove 760 380 sleep 3");
    let before = cpu_seconds(&window);
    sleep(Duration::from_secs(SECONDS));
    println!(
        "at rest, pointer on the board: {:.2}% of a core",
        100.0 * (cpu_seconds(&window) - before) / SECONDS as f64
    );
}

fn log(desktop: &Desktop) {
    write_log(desktop, "large.txt", Params::clamped(5, 4), 100_000);
    let start = Instant::now();
    let window = open(desktop, "large.txt --move 20");
    println!(
        "100,000 games of 5, 4 open {:.1} s after the start, in {:.0} MB",
        start.elapsed().as_secs_f32(),
        megabytes(&window.0, "VmRSS").unwrap()
    );
    time_frames(desktop, window, "  with the table open", "g");
}

/// The list of moves with no variation, and with 10,000 moves in variations too short to be folded.
fn tree(desktop: &Desktop) {
    let board = Params::clamped(7, 7);
    let log = random_log(board, 1);
    let mut record = Reader::new(log.as_bytes(), Options::default()).next().unwrap().unwrap();
    let game = record.game().unwrap();
    for (name, moves) in [("list of moves", 0), ("  with 10,000 in variations", 10_000)] {
        let branches = (0..game.move_count()).flat_map(|after| {
            let position = game.truncated(after);
            Vec::from_iter(position.free_pegs().map(|peg| (position.clone(), peg)))
        });
        for (mut position, peg) in branches.take(moves + game.move_count().min(moves)) {
            position.play(peg).unwrap();
            record.add_line(&position);
        }
        let file = fs::File::create(desktop.home().join("tree.pegs")).unwrap();
        Output::Pegs.write(file, std::slice::from_ref(&record)).unwrap();
        time_frames(desktop, open(desktop, "tree.pegs --move 150"), name, "m");
    }
}

/// The host watches one game, while so many tables make a move a second.
fn evening(desktop: &Desktop) {
    for (run, tables) in [(1, 1), (2, 100)] {
        let window = open(desktop, "full.txt");
        let click = |x: u32, y: u32| {
            desktop.xdotool(&format!("mousemove {x} {y} sleep 0.5 click 1 sleep 1"))
        };
        // Compare, Play-test, Start an evening, and later Replay and the first game of the list.
        [(455, 21), (240, 64), (90, 312)].into_iter().for_each(|(x, y)| _ = click(x, y));
        desktop.xdotool("key Return sleep 1");
        let journal =
            fs::read_to_string(desktop.home().join(format!("evening-{run}.pegs.evening"))).unwrap();
        let lines =
            Vec::from_iter(journal.lines().map(|it| it.parse::<serde_json::Value>().unwrap()));
        let link = format!(
            "http://127.0.0.1:{}/{}/",
            lines[1]["port"],
            lines[0]["secret"].as_str().unwrap()
        );
        for table in 0..tables {
            let phone = Phone::shared(&link, "one-phone");
            std::thread::spawn(move || play_until_closed(phone, table));
            sleep(Duration::from_millis(10));
        }
        sleep(Duration::from_secs(15));
        [(280, 21), (100, 275)].into_iter().for_each(|(x, y)| _ = click(x, y));
        time_frames(desktop, window, &format!("hosting {tables} tables"), "");
    }
}

/// Games end at different times, and so keep reaching the log.
fn play_until_closed(mut phone: Phone, table: usize) {
    for second in 1.. {
        let free = phone.table["free"].as_array().unwrap();
        let peg = place(free[7 * second % free.len()].as_str().unwrap());
        let rating = |seat| json!({"deed": "rate", "seat": seat, "rating": {"fun": 50}});
        let mut deeds = vec![json!({"deed": "drop", "peg": peg})];
        if (second + table).is_multiple_of(40) {
            deeds.extend([
                json!({"deed": "resign"}),
                rating("near"),
                rating("far"),
                json!({"deed": "begin"}),
            ]);
        }
        if deeds.into_iter().any(|deed| phone.act(deed) != 200) {
            return;
        }
        sleep(Duration::from_secs(1));
    }
}

fn churn(desktop: &Desktop) {
    let window = open(desktop, "full.txt --move 343");
    for changes in [100, 1000] {
        // An empty board of another size, and back to the game.
        desktop.xdotool(&format!("key --delay 60 --repeat {} ctrl+Left Down sleep 3", changes / 2));
        println!(
            "after {changes} more changes of board and game: {:.0} MB",
            megabytes(&window.0, "VmRSS").unwrap()
        );
    }
}

fn pictures(desktop: &Desktop) {
    fs::write(desktop.home().join("study.json"), include_str!("../assets/study.json")).unwrap();
    for args in [
        "--size 800x600 -o a.png",
        "--size 400x300 -o a.gif",
        "full.txt --move 15 --size 400x300 -o a.gif",
        "full.txt --move 90 --size 400x300 -o a.gif",
        "study.json -o a.pdf",
    ] {
        time_render(desktop, &format!("--quality low {args}"));
    }
}

fn products(desktop: &Desktop) {
    for args in [
        "--board 4,4 --size 1920x1080 -o a.png",
        "full.txt --move 343 --size 1920x1080 -o a.png",
        "largest.txt --move 512 --preset marbles --size 1920x1080 -o a.png",
        "spiral.txt --move 0 --size 1920x1080 -o a.png",
        "--board 4,4 --size 3840x2160 -o a.png",
        "--board 4,4 --size 640x480 -o a.gif",
    ] {
        time_render(desktop, &format!("--look product {args}"));
    }
}

fn time_render(desktop: &Desktop, args: &str) {
    let arguments = Vec::from_iter(["render"].into_iter().chain(args.split(' ')));
    let start = Instant::now();
    let peak = peak_megabytes(&mut desktop.pegline(&arguments).spawn().unwrap()).unwrap();
    println!("render {args:<82} {:5.1} s  {peak:.0} MB", start.elapsed().as_secs_f32());
}

fn cpu_seconds(process: &Process) -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>()
        / TICKS_PER_SECOND
}
