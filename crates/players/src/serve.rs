use std::io::{self, BufRead, Write};

use pegline_engine::Cancel;

use crate::protocol::{self, Reply, Request};
use crate::{Forfeit, Player};

/// The seed until a greeting gives one.
const FIRST_SEED: u64 = 1;

/// Answers the requests of a [`Program`](crate::Program) until it quits or `input` ends.
/// `seeded` makes the player afresh for each greeting. A bad request gets an `error` reply.
pub fn serve(
    input: impl BufRead,
    mut output: impl Write,
    mut seeded: impl FnMut(u64) -> Box<dyn Player>,
) -> io::Result<()> {
    let mut player = seeded(FIRST_SEED);
    let refusal = |forfeit: Forfeit| Reply::Error(forfeit.to_string());
    for line in protocol::lines(input).filter(|line| !line.as_ref().is_ok_and(String::is_empty)) {
        let reply = match line?.parse() {
            Ok(Request::Quit) => break,
            Ok(Request::Greeting { seed }) => {
                player = seeded(seed);
                Reply::Ready
            }
            Ok(Request::Go { game, effort }) => player
                .choose(&game, effort, &Cancel::new())
                .map_or_else(refusal, |it| Reply::Move(it.peg)),
            Ok(Request::Offer { game, effort }) => {
                player.swaps(&game, effort, &Cancel::new()).map_or_else(refusal, Reply::Swap)
            }
            Err(fault) => Reply::Error(fault.to_string()),
        };
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
    Ok(())
}
