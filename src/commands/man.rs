use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::CommandFactory;

use super::Cli;

/// Write the manual pages, one for each command
#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write them to, which is made if need be
    folder: PathBuf,
}

pub(super) fn run(Args { folder }: Args) -> anyhow::Result<ExitCode> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}
