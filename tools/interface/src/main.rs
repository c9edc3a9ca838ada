//! Reads rustdoc's JSON of some crates, and prints their public interface as sorted promises.
//!
//! Each line is something that a user's code may rely on. So an addition only adds lines, and a
//! break takes one away.

mod promises;
mod spelling;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use rustdoc_types::{Crate, FORMAT_VERSION};

fn main() -> Result<(), Box<dyn Error>> {
    let crates = env::args().skip(1).map(read).collect::<Result<Vec<_>, _>>()?;
    let mut out = io::stdout().lock();
    Ok(promises::of(&crates).iter().try_for_each(|promise| writeln!(out, "{promise}"))?)
}

fn read(path: impl AsRef<Path>) -> Result<Crate, String> {
    let name = path.as_ref().display();
    let json = fs::read(&path).map_err(|error| format!("cannot read {name}: {error}"))?;
    serde_json::from_slice(&json).map_err(|error| {
        format!("{name} is not in rustdoc's format {FORMAT_VERSION}; update rustdoc-types: {error}")
    })
}
