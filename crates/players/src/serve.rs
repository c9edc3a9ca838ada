use std::io::{self, BufRead, Write};

use pegline_engine::Cancel;

use crate::Player;
use crate::protocol::{self, Reply, Request};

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
    for line in protocol::lines(input).filter(|line| !line.as_ref().is_ok_and(String::is_empty)) {
        let reply = match line?.parse() {
            Ok(Request::Quit) => break,
            Ok(Request::Greeting { seed }) => {
                player = seeded(seed);
                Reply::Ready
            }
            Ok(Request::Go { game, effort }) => {
                match player.choose(&game, effort, &Cancel::new()) {
                    Ok(decision) => Reply::Move(decision.peg),
                    Err(forfeit) => Reply::Error(forfeit.to_string()),
                }
            }
            Err(fault) => Reply::Error(fault.to_string()),
        };
        writeln!(output, "{reply}")?;
        output.flush()?;
    }
    Ok(())
}
