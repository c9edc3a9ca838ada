//! `pegline match`: plays the pairs, says who forfeits as it happens, and prints the result.

mod args;
mod result;

use std::io;
use std::process::ExitCode;

use pegline_lab::{Match, MatchGame};
use pegline_records::pegs::{Record, write_titled};
use pegline_rules::pegs::Colour;

pub(super) use self::args::Args;
use super::overwriting::Written;
use super::printing::TextOrJson;
use super::{interrupt, terminal, wrong_call};
use crate::atomic;

/// A longer name would crowd the other out of a game's title.
const TITLED_LETTERS: usize = 60;

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let [first, second] = &args.seats[..] else {
        return Err(wrong_call("a match needs --player exactly twice"));
    };
    let names = [first.name.as_str(), &second.name];
    if let Some(path) = &args.output {
        args.overwriting.check(path, Written::Other, [])?;
    }

    let (bar, cancel) = (terminal::progress_bar("Playing"), interrupt::on_ctrl_c()?);
    bar.set_length(2 * u64::from(args.pairs));
    let entrants = [0, 1].map(|side| args.entrant(side));
    let mut contest = Match::new(args.board, entrants, args.opening, args.seed);
    let mut log = Vec::new();
    let games = (0..args.pairs).map_while(|_| contest.play_pair(&cancel)).flatten();
    for (number, played) in (1..).zip(games) {
        bar.inc(1);
        if let Some(cause) = &played.forfeit {
            let (loser, turn) = (played.game.to_move(), played.game.move_count() + 1);
            let name = names[played.entrant(loser)];
            let note = format!("game {number}, move {turn}: {loser} ({name}) forfeits: {cause}");
            bar.suspend(|| terminal::print(note));
        }
        log.extend(args.output.is_some().then(|| record(number, &played, names)));
    }
    drop(bar);
    let summary = result::Summary::of(args.board, names, contest.finish(), cancel.is_cancelled());

    // The games are not lost to a closed pipe, nor the result to a full disk.
    let saved = args
        .output
        .as_deref()
        .map_or(Ok(()), |path| atomic::write(path, |file| Ok(write_titled(file, &log).map(drop)?)));
    let out = &mut io::stdout().lock();
    let printed = match args.format {
        TextOrJson::Text => summary.write_text(out),
        TextOrJson::Json => super::printing::write_json_line(out, &summary),
    };
    saved?;
    printed?;
    Ok(ExitCode::SUCCESS)
}

fn record(number: usize, played: &MatchGame, names: [&str; 2]) -> Record {
    let [black, white] = Colour::ALL.map(|colour| names[played.entrant(colour)]);
    let mut title = format!("Game {number}: {black:.TITLED_LETTERS$} v {white:.TITLED_LETTERS$}");
    if played.forfeit.is_some() {
        title += &format!(" ({} forfeits)", played.game.to_move());
    }
    Record::from_game(&played.game, Some(&title))
}
