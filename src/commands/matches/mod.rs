//! `pegline match`: plays the pairs, says who forfeits as it happens, and prints the result.

mod args;
mod log;
mod result;

use std::io;
use std::process::ExitCode;

use anyhow::Context;
use pegline_lab::Match;

pub(super) use self::args::Args;
use self::log::Log;
use super::printing::TextOrJson;
use super::{interrupt, terminal, wrong_call};

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let [first, second] = &args.seats[..] else {
        return Err(wrong_call("a match needs --player exactly twice"));
    };
    let names = [first.name.as_str(), &second.name];
    let target = args.output.as_deref().map(|path| args.overwriting.claim(path)).transpose()?;
    let (mut log, cancel) = (target.map(Log::new), interrupt::on_ctrl_c()?);
    let faults = args.people.faults()?;
    let mut entrants = [0, 1].map(|side| args.entrant(side, faults));
    for (entrant, name) in entrants.iter_mut().zip(names) {
        let started = entrant.player.start(&cancel);
        started
            .or_else(|cause| if cancel.is_cancelled() { Ok(()) } else { Err(cause) })
            .with_context(|| format!("{name} does not start"))?;
    }

    let bar = terminal::progress_bar("Playing");
    bar.set_length(2 * u64::from(args.pairs));
    let mut contest = Match::new(args.board, entrants, args.opening, args.seed);
    for pair in (0..args.pairs).map_while(|_| contest.play_pair(&cancel)) {
        for played in &pair {
            bar.inc(1);
            let Some(cause) = &played.forfeit else { continue };
            let (loser, turn) = (played.game.to_move(), played.game.move_count() + 1);
            let (number, name) = (bar.position(), names[played.entrant(loser)]);
            let note = format!("game {number}, move {turn}: {loser} ({name}) forfeits: {cause}");
            bar.suspend(|| terminal::print(note));
        }
        log.iter_mut().for_each(|log| log.add(&pair, names));
    }
    drop(bar);
    let is_partial = cancel.is_cancelled();
    let summary = result::Summary::of(args.board, names, contest.finish(), is_partial);

    // The games are not lost to a closed pipe, nor the result to a full disk.
    let saved = log.map_or(Ok(()), |log| log.finish(!is_partial));
    let out = &mut io::stdout().lock();
    let printed = match args.format {
        TextOrJson::Text => summary.write_text(out),
        TextOrJson::Json => super::printing::write_json_line(out, &summary),
    };
    saved?;
    printed?;
    Ok(ExitCode::SUCCESS)
}
