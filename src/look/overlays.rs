//! The aids for seeing inside.

use clap::ValueEnum;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

/// When the other balls make way for the winning row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    /// Where the row would be hidden
    #[default]
    Auto,
    /// Whenever there is a row
    On,
    /// Never
    Off,
}

/// The aids for seeing into a peg board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Seeing inside")]
pub(crate) struct Overlays {
    /// Fade the balls that hide the winning row
    #[arg(long, value_enum, default_value_t)]
    pub(crate) focus: Focus,
    /// Spread the layers apart
    #[arg(long)]
    pub(crate) spread: bool,
    /// Hide the layers above this one
    // Not saved: a board that opens with balls missing would look broken.
    #[arg(long, value_name = "Z", value_parser = clap::value_parser!(u8).range(1..=Params::MAX_SIDE as i64))]
    #[serde(skip)]
    pub(crate) top_layer: Option<u8>,
    /// Mark the cells that would complete a row
    #[arg(long)]
    pub(crate) threats: bool,
    /// Put move numbers on the balls
    #[arg(long)]
    pub(crate) numbers: bool,
    /// Show how many possible rows pass through each cell, in place of the balls
    #[arg(long)]
    #[serde(skip)]
    pub(crate) heat: bool,
    /// Draw the toy's measures round it
    #[arg(long)]
    #[serde(skip)]
    pub(crate) dimensions: bool,
}

impl Overlays {
    /// Those of them that a vector figure can show.
    pub(crate) fn in_svg(self) -> Self {
        Self { focus: self.focus, numbers: self.numbers, ..Self::default() }
    }

    /// The flags that ask `render` for the same.
    #[cfg(feature = "viewer")]
    pub(crate) fn flags(self) -> impl Iterator<Item = String> {
        let Self { focus, spread, top_layer, threats, numbers, heat, dimensions } = self;
        let switches = [
            ("--spread", spread),
            ("--threats", threats),
            ("--numbers", numbers),
            ("--heat", heat),
            ("--dimensions", dimensions),
        ];
        (switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag.to_owned()))
            .chain([format!("--focus={}", super::value_name(&focus))])
            .chain(top_layer.map(|top| format!("--top-layer={top}")))
    }
}
