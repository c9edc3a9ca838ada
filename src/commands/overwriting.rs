//! The one rule for every output: it replaces only what Pegline can make again.

use std::path::Path;

use super::wrong_call;
use crate::disk::{Target, is_marked};

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Overwriting {
    /// Write over any file, and not only over a picture or report that Pegline made
    #[arg(long)]
    replace: bool,
}

impl Overwriting {
    /// Finds out now, and not after minutes of work, whether the file may and can be written.
    pub(super) fn claim(self, path: &Path) -> anyhow::Result<Target> {
        let target = Target::writable(path)?;
        if target.has_content() && !self.replace && !is_marked(path) {
            let name = path.display();
            return Err(wrong_call(format!("-o would overwrite {name}; --replace allows it")));
        }
        Ok(target)
    }
}
