use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use pegline_rules::pegs::Params;
use pegline_toy::Toy;

/// What the host has decided about an evening.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The boards to try.
    pub boards: Vec<Params>,
    /// The `.pegs` file that games are added to.
    pub log: PathBuf,
    /// The sizes and colours to draw.
    pub toy: Toy,
    /// Whether the page ends a game at its first row, as no wooden board would.
    pub announces: bool,
    /// Where to listen.
    pub address: IpAddr,
    /// With none, an evening that goes on keeps its port, and a new one takes any.
    pub port: Option<u16>,
}

impl Plan {
    /// For this machine alone, with the usual toy and no announcements.
    pub fn new(boards: Vec<Params>, log: PathBuf) -> Self {
        let address = Ipv4Addr::LOCALHOST.into();
        Self { boards, log, toy: Toy::default(), announces: false, address, port: None }
    }
}
