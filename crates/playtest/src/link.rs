//! How a phone finds the host.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use rand::TryRng;
use rand::rngs::SysRng;

/// No two of them are easily mistaken for each other.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// A hundred bits.
const SECRET_LETTERS: usize = 20;
/// The light border that a camera needs, in squares.
const MARGIN: usize = 4;

/// The address of an evening's page, with its secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    listening: SocketAddr,
    shown: SocketAddr,
    secret: String,
}

/// A QR code with its border, row by row. A dark square is `true`.
pub type QrCode = Vec<Vec<bool>>;

impl Link {
    pub(crate) fn new(listening: SocketAddr, secret: &str) -> Self {
        let mut shown = listening;
        if listening.ip().is_unspecified() {
            let own = local_networks().first().copied();
            shown.set_ip(own.unwrap_or(IpAddr::from([127, 0, 0, 1])));
        }
        Self { listening, shown, secret: secret.to_owned() }
    }

    /// Whether other machines can connect.
    pub fn is_open_to_network(&self) -> bool {
        !self.listening.ip().is_loopback()
    }

    /// What a phone's camera reads.
    pub fn qr_code(&self) -> QrCode {
        let code = qrcode::QrCode::new(self.to_string()).expect("a link is short");
        let side = 0..code.width() + 2 * MARGIN;
        let inside = |at: usize| at.checked_sub(MARGIN).filter(|&at| at < code.width());
        let is_dark =
            |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == qrcode::Color::Dark);
        side.clone().map(|y| side.clone().map(|x| is_dark(x, y)).collect()).collect()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/{}/", self.shown, self.secret)
    }
}

/// This machine's addresses on private networks, those that homes usually have first.
pub fn local_networks() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let is_private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    let mut addresses = Vec::from_iter(interfaces.iter().map(|it| it.ip()).filter(is_private));
    // Containers and virtual machines take theirs from 172.16 and up.
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[0] == 192 => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        _ => 2,
    });
    addresses
}

/// A number that nobody can foresee.
pub(crate) fn chance() -> u64 {
    SysRng.try_next_u64().expect("the system has random numbers")
}

pub(crate) fn new_secret() -> String {
    (0..SECRET_LETTERS).map(|_| char::from(LETTERS[chance() as usize % LETTERS.len()])).collect()
}
