//! The position that `--moves` gives.

use anyhow::{Context, bail};
use pegline_records::pegs::{Notation, Reader, read_moves};
use pegline_rules::pegs::Game;

use crate::commands::input::MovesArgs;
use crate::commands::wrong_call;

/// Unlike a log, this forgives no illegal move after a win.
pub(super) fn position(moves: &str, args: &MovesArgs) -> anyhow::Result<Game> {
    let format = args.format()?;
    if moves.trim_start().strip_prefix('[').is_some_and(|tag| tag.starts_with(char::is_alphabetic))
        && moves.contains('"')
    {
        return tagged(moves, args);
    }
    if !args.is_whole() {
        return Err(wrong_call("give the board with -n and -m, or with --board"));
    }
    if format.notation == Notation::Plain {
        let mut game = Game::new(format.params);
        for (number, word) in (1..).zip(moves.split_whitespace()) {
            play(&mut game, word).with_context(|| format!("move {number}, {word:?}"))?;
        }
        return Ok(game);
    }
    let record = read_moves(moves, format);
    if let Some(fault) = record.error().or(record.warning()) {
        let (number, word) = (record.moves().len() + 1, &fault.text()[fault.span()]);
        bail!("move {number}, {word:?}: {}", fault.cause());
    }
    record.game().context("the moves make no game")
}

/// The main line of a game in the `.pegs` form. A shell may have joined its lines.
fn tagged(text: &str, args: &MovesArgs) -> anyhow::Result<Game> {
    let text = text.replace("\"] ", "\"]\n");
    let records: Vec<_> = Reader::new(text.as_bytes(), args.format()?).collect::<Result<_, _>>()?;
    let [record] = &records[..] else { bail!("--moves holds {} games", records.len()) };
    if let Some(fault) = record.error() {
        bail!("--moves, {fault}");
    }
    let game = record.game().context("the moves make no game")?;
    match args.board()?.filter(|&given| given != game.params()) {
        Some(given) => bail!("the moves are on {}, not on {given}", game.params()),
        None => Ok(game),
    }
}

fn play(game: &mut Game, word: &str) -> anyhow::Result<()> {
    let numbers = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let (x, y) = numbers.context("expected x,y, as in 2,3, or else a --notation")?;
    game.play(game.params().peg_from_one(x, y)?)?;
    Ok(())
}
