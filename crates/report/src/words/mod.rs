//! Every sentence that is said of a game or a study. The first screens get a designer's words, and
//! the statistician's are kept for the details.

mod answer;
mod boards;
mod brief;
mod charts;
mod command;
mod doubts;
mod game;
mod measures;
mod points;
mod remarks;
mod slides;
mod terms;
mod testers;
mod voice;

pub use self::answer::{Answer, caveat, no_answer};
pub use self::boards::{
    board_name, centimetres, duration, fairness, flaws, sentence, size, split, tried_by, wait,
};
pub use self::brief::{breach, brief, turn};
pub use self::charts::ChartWords;
pub use self::command::command;
pub(crate) use self::doubts::has_sights;
pub use self::game::{how_to_play, row_name, scores, shown_rows, side, verdict};
pub use self::remarks::{Remark, remarks};
pub use self::slides::{Words, heading};
pub use self::terms::{GLOSSARY, Term, description, length_wish, played_by, proven, remedy_rule};
pub use self::testers::{Beside, beside, misses_beside, placing, refitted, separation};
pub use self::voice::Voice;
pub(crate) use self::voice::verbatim;

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|it| it.to_string()));
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A score or a mark, out of 100.
pub fn points(mark: f64) -> String {
    format!("{:.0}", 100.0 * mark)
}
