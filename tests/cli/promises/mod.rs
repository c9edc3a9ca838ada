//! What scripts depend on. The lists and the files in `released` are only ever added to.

mod calls;
mod forms;
mod output;
mod statuses;

use crate::{BLIZZARD, FIGURES, Run, pegline};

const STUDY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/lab/tests/it/study-version-1.json");
const PROOF: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/proof/tests/proof-version-1.txt");

/// Runs a command line in which four words stand for files.
fn call(line: &str, stdin: &str) -> Run {
    let args = line.split_whitespace().map(|word| match word {
        "BLIZZARD" => BLIZZARD,
        "FIGURES" => FIGURES,
        "PROOF" => PROOF,
        "STUDY" => STUDY,
        _ => word,
    });
    pegline(&args.collect::<Vec<_>>(), stdin)
}
