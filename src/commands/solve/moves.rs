//! The position that `--moves` gives.

use anyhow::{Context, bail};
use pegline_records::pegs::{Format, Notation, read_moves};
use pegline_rules::pegs::Game;

/// Unlike a log, this forgives no illegal move after a win.
pub(super) fn position(moves: &str, format: Format) -> anyhow::Result<Game> {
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

fn play(game: &mut Game, word: &str) -> anyhow::Result<()> {
    let numbers = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let (x, y) = numbers.context("expected x,y, as in 2,3, or else a --notation")?;
    game.play(game.params().peg_from_one(x, y)?)?;
    Ok(())
}
