//! Fits the units that turn scores into chances, or checks them on other boards.

use std::env;
use std::error::Error;

use pegline_engine::tuning::{Forecast, best_factor, by_tenth, forecasts};

const USAGE: &str = "usage: calibrate fit|check GAMES NODES SEED";

/// Boards that share an evaluation, and so a unit of score. Other lines or openings have the network's.
struct Family {
    name: &'static str,
    fit: &'static str,
    check: &'static str,
}

const FAMILIES: [Family; 6] = [
    Family {
        name: "The network",
        fit: "4,4 5,4 5,5 6,5 5x5x5-c3,4 4x4x5,4 7x1x6,4 4x4x3,4 5x5x4,5 6x4x2,4",
        check: "5x5x3,4 6x3x4,4 5x4x4,4 4x4x6,4 8x1x6,4 4x3x5,4 6x5x4,5 7x2x3,4 5x4x5,5 6x6x2,4",
    },
    Family {
        name: "Its weights alone",
        fit: "7,5 7x7x5,5 6x6x8,5 5x5x7,5 6x4x8,5",
        check: "7x6x6,5 8x8x4,5 5x5x8,5 6x4x7,5",
    },
    Family { name: "Tuned weights", fit: "6,6 7,6 6x6x4,6", check: "7x6x5,6 7x7x3,6" },
    Family {
        name: "Other lines or openings",
        fit: "4,4+no-upright 4,4+white2 5x5x3,4+no-axis 7x1x6,4+black2 5,4+no-plane 5,5+black2",
        check: "4,4+no-space 5x4x4,4+white2 5,4+no-upright 6x3x4,4+no-plane",
    },
    Family {
        name: "+misere",
        fit: "4,4+misere 4,3+misere 5x5x3,4+misere 7x1x6,4+misere",
        check: "5x4x4,4+misere 5x5x2,3+misere 4x4x5,4+misere",
    },
    Family {
        name: "+count",
        fit: "4,4+count 4,3+count 5x5x3,4+count 7x1x6,4+count",
        check: "5x4x4,4+count 5x5x2,3+count 4x4x5,4+count 4,4+count+misere",
    },
];

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [task, games, nodes, seed] = &args[..] else { return Err(USAGE.into()) };
    let (games, nodes, seed) = (games.parse()?, nodes.parse()?, seed.parse()?);
    let mut of_all = Vec::new();
    for family in FAMILIES {
        let boards = match task.as_str() {
            "fit" => family.fit,
            "check" => family.check,
            _ => return Err(USAGE.into()),
        };
        let mut of_family = Vec::new();
        for board in boards.split_whitespace() {
            let of_board = forecasts(board.parse()?, games, nodes, seed);
            eprintln!("{board}: {:.2} times today's unit", best_factor(&of_board));
            of_family.extend(of_board);
        }
        report(family.name, &of_family);
        of_all.extend(of_family);
    }
    report("All boards", &of_all);
    Ok(())
}

fn report(name: &str, forecasts: &[Forecast]) {
    println!("{name}: the best unit is {:.2} times today's", best_factor(forecasts));
    for Forecast { chance, result, weight } in by_tenth(forecasts) {
        let [said, scored] = [chance, result].map(|share| 100.0 * share);
        println!("  said {said:4.1}%, scored {scored:4.1}%, in {weight:.0} games' worth");
    }
}
