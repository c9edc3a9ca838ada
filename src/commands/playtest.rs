use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};
use pegline_playtest::{Host, Paper, Plan, QrCode};
use pegline_records::pegs::Output;
use pegline_rules::counted;
use pegline_rules::pegs::Params;
use pegline_toy::Toy;

use super::overwriting::Overwriting;
use super::toy::ToyArgs;
use super::{interrupt, terminal, wrong_call};

/// Let testers play on their phones, and log their games, times and ratings
///
/// The first line of output is the link. It runs until Ctrl-C; the same command then goes on with
/// the evening, under the same link.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A board to try, as in 4,4, 5x5x4,4 or 4,4+misere. Give it once for each
    #[arg(long = "board", value_name = "B", required = true)]
    boards: Vec<Params>,

    /// The .pegs file to add games to. For tables with no phone, a name that ends in .html writes rules
    /// and score sheets to print instead, and one in .xlsx a workbook to type them into
    #[arg(short, long, value_name = "LOG")]
    output: PathBuf,

    /// An address of this machine, with a port if you like. 0.0.0.0 lets in every network that it is
    /// on [default: 127.0.0.1, this machine alone]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    listen: Option<(IpAddr, Option<u16>)>,

    /// End each game at its first row, where otherwise a player has to see it and claim it
    #[arg(long)]
    announce: bool,

    #[command(flatten)]
    overwriting: Overwriting,

    #[command(flatten)]
    toy: ToyArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let toy = args.toy.applied_to(Toy::default())?;
    match (Paper::of(&args.output), Output::of(&args.output)) {
        (Some(_), _) if args.listen.is_some() || args.announce => {
            return Err(wrong_call(
                "--listen and --announce are for an evening, whose log ends in .pegs",
            ));
        }
        (Some(paper), _) => {
            args.overwriting.claim(&args.output)?.write_bytes(&paper.file(&args.boards, toy)?)?
        }
        (_, Some(Output::Pegs)) => {
            let usual = Plan::new(args.boards, args.output);
            let (address, port) = args.listen.unwrap_or((usual.address, usual.port));
            host(&Plan { toy, announces: args.announce, address, port, ..usual })?
        }
        _ => {
            let name = args.output.display();
            return Err(wrong_call(format!(
                "{name} must end in .pegs or, for paper, in .html or .xlsx"
            )));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn host(plan: &Plan) -> anyhow::Result<()> {
    let stop = interrupt::on_ctrl_c()?;
    let host = Host::start(plan)?;
    writeln!(io::stdout(), "{}", host.link())?;
    if !host.link().is_open_to_network() {
        terminal::print(
            "Only this machine can open the link. `--listen 0.0.0.0` lets phones on its network in.",
        );
    } else {
        if io::stderr().is_terminal() {
            terminal::print(in_blocks(&host.link().qr_code()));
        }
        terminal::print("The local network is let in: anyone on it who has the link can play.");
    }
    terminal::print("Ctrl-C stops.");
    let (mut filed, mut trouble) = (host.glance().games_filed, None);
    while !stop.is_cancelled() {
        std::thread::sleep(Duration::from_millis(250));
        let glance = host.glance();
        if std::mem::replace(&mut filed, glance.games_filed) != filed {
            tell_count(filed, &plan.log);
        }
        if std::mem::replace(&mut trouble, glance.trouble) != trouble {
            trouble.iter().for_each(terminal::print_warning);
        }
    }
    let games =
        host.stop().context("some games are not in the log yet; run the same command again")?;
    tell_count(games, &plan.log);
    Ok(())
}

fn tell_count(games: usize, log: &Path) {
    terminal::print(terminal::safe(format_args!(
        "{} of this evening in {}",
        counted(games, "game"),
        log.display()
    )));
}

/// Two rows to a line, and black on white whatever the terminal's colours.
fn in_blocks(code: &QrCode) -> String {
    let ink = Style::new()
        .fg_color(Some(AnsiColor::Black.into()))
        .bg_color(Some(AnsiColor::BrightWhite.into()));
    let line = |rows: &[Vec<bool>]| {
        let half = |row: usize, x: usize| usize::from(rows.get(row).is_some_and(|row| row[x]));
        let blocks = (0..code.len()).map(|x| [' ', '▀', '▄', '█'][half(0, x) + 2 * half(1, x)]);
        format!("{ink}{}{ink:#}", String::from_iter(blocks))
    };
    Vec::from_iter(code.chunks(2).map(line)).join("\n")
}

fn address(text: &str) -> Result<(IpAddr, Option<u16>), String> {
    let text = text.to_lowercase().replacen("localhost", "127.0.0.1", 1);
    let with_port = text.parse().map(|it: SocketAddr| (it.ip(), Some(it.port())));
    (with_port.or_else(|_| text.parse().map(|ip| (ip, None))))
        .or(Err("write it as 192.168.1.20, 0.0.0.0 or 127.0.0.1:8080".to_owned()))
}
