mod json;
mod moves;
mod proving;
mod text;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;
use pegline_engine::{Candidate, Limits, Solution, analyse, solve};

use super::input::MovesArgs;
use super::interrupt;
use super::printing::TextOrJson;
use crate::cores::cores;

/// Prove who wins a position, or else find its best move
#[derive(clap::Args)]
#[command(
    mut_arg("n", |n| n.required_unless_present_any(["board", "moves"]).help("Pegs along an edge, from 3 to 7")),
    mut_arg("m", |m| m.required_unless_present_any(["board", "moves"]).help("Balls in a winning row, from 3 to N")),
    mut_arg("notation", |it| it.help("How --moves is written; plain is x,y"))
)]
pub(super) struct Args {
    #[command(flatten)]
    log: MovesArgs,

    /// The moves so far, as in "2,2 1,3", in the --notation, or as the window copies them
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,

    /// The longest to search; Ctrl-C stops sooner
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time: Duration,

    /// Search this many positions instead; on one thread the result then repeats exactly
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,

    /// Threads to search on [default: one a core, or one with --nodes]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Megabytes for the table of positions [default: to suit the search, at most 250]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=16_000))]
    table: Option<u32>,

    /// Also give the value of every legal move, best first
    #[arg(long)]
    candidates: bool,

    /// Keep the search in this file and go on from it; a win ends as a strategy for `pegline verify`
    #[arg(long, value_name = "FILE", conflicts_with = "candidates")]
    proof: Option<PathBuf>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

/// All that is printed.
struct Findings {
    solution: Solution,
    candidates: Option<Vec<Candidate>>,
    proof: Option<proving::Progress>,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let game = moves::position(&args.moves, &args.log)?;
    let cancel = interrupt::on_ctrl_c()?;
    let limits = args.limits()?.with_cancel(cancel.clone());
    let findings = if let Some(path) = &args.proof {
        let (solution, progress) = proving::run(&game, limits, &cancel, path)?;
        Findings { solution, candidates: None, proof: Some(progress) }
    } else if args.candidates {
        let analysis = analyse(&game, &limits, |_| {});
        Findings { solution: analysis.solution, candidates: Some(analysis.candidates), proof: None }
    } else {
        Findings { solution: solve(&game, &limits), candidates: None, proof: None }
    };
    let out = &mut io::stdout().lock();
    match args.format {
        TextOrJson::Text => text::write(out, &game, &findings)?,
        TextOrJson::Json => json::write(out, &game, &findings)?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn limits(&self) -> anyhow::Result<Limits> {
        let (limits, threads) = match self.nodes {
            Some(nodes) => (Limits::nodes(nodes), 1),
            None => (Limits::time(self.time), cores().get()),
        };
        let limits = limits.with_threads(self.threads.map_or(threads, usize::from));
        let Some(megabytes) = self.table else { return Ok(limits) };
        let limits = limits.with_table_bytes((megabytes as usize).saturating_mul(1_000_000));
        ensure!(
            limits.table_fits(),
            "this machine cannot give a table of {megabytes} MB; ask for less with --table"
        );
        Ok(limits)
    }
}
