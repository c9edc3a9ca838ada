//! The position that `--moves` gives.

use anyhow::{Context, bail, ensure};
use pegline_records::pegs::{Notation, Options, Reader, read_moves};
use pegline_rules::pegs::Game;

use crate::commands::input::MovesArgs;
use crate::commands::wrong_call;

/// Unlike a log, this forgives no illegal move after a win.
pub(super) fn position(moves: &str, args: &MovesArgs) -> anyhow::Result<Game> {
    let options = args.options()?;
    if moves.trim_start().strip_prefix('[').is_some_and(|tag| tag.starts_with(char::is_alphabetic))
        && moves.contains('"')
    {
        return tagged(moves, &options);
    }
    let board = options
        .board
        .ok_or_else(|| wrong_call("give the board with -n and -m, or with --board"))?;
    let notation = if options.notation == Notation::Plain {
        let is_pair = |word: &str| {
            word.split_once(',')
                .is_some_and(|(x, y)| [x, y].iter().all(|it| it.parse::<usize>().is_ok()))
        };
        if let Some((number, word)) = (1..).zip(moves.split_whitespace()).find(|it| !is_pair(it.1))
        {
            bail!("move {number}, {word:?}: expected x,y, as in 2,3, or else a --notation");
        }
        Notation::Xy
    } else {
        options.notation
    };
    let record = read_moves(moves, board, &Options { notation, ..options });
    if let Some(fault) = record.error().or(record.warning()) {
        let (number, word) = (record.moves().len() + 1, &fault.text()[fault.span()]);
        bail!("move {number}, {word:?}: {}", fault.cause());
    }
    record.game().context("the moves make no game")
}

/// The main line of a game in the `.pegs` form. A shell may have joined its lines.
fn tagged(text: &str, options: &Options) -> anyhow::Result<Game> {
    let records: Vec<_> = Reader::new(text.as_bytes(), options.clone())
        .collect::<Result<_, _>>()
        .context("--moves")?;
    let [record] = &records[..] else { bail!("--moves holds {} games", records.len()) };
    if let Some(fault) = record.error() {
        bail!("--moves, {fault}");
    }
    let game = record.game().context("the moves make no game")?;
    let board = game.params();
    let agrees = options.board.is_none_or(|given| given == board)
        && options.side.is_none_or(|side| board.cube_side() == Some(side))
        && options.m.is_none_or(|m| m == board.m());
    ensure!(agrees, "the moves are on {board}, not on the board that is given");
    Ok(game)
}
