use std::net::IpAddr;
use std::path::PathBuf;

use pegline_lab::Estimate;
use pegline_people::Model;
use pegline_playtest::{Glance, Paper};
use pegline_rules::pegs::Params;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hosting {
    Announce(bool),
    AskWhere,
    /// On the shortlist, adding to this log.
    Start(PathBuf),
    /// Whether it listens on the local network, or on this machine alone.
    LetIn(bool),
    /// For a machine that is on several networks.
    ListenOn(IpAddr),
    /// Follows the game at the table with this number.
    Watch(usize),
    Stop,
    AskWherePaper(Paper),
    WritePaper(Paper, PathBuf),
}

#[derive(Debug)]
pub(crate) enum EveningNews {
    Glance(Glance),
    Misses(Box<Simulation>, Vec<Option<Estimate>>),
}

/// Which people are to play which boards, for the rows that they miss.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Simulation {
    pub(super) people: Model,
    pub(super) boards: Vec<Params>,
}
