//! An evening of play-tests: a page for testers' phones, and a log of their games.
//!
//! All that happens is an event. It is checked, written to a journal beside the log, and applied,
//! so a host that starts again replays the journal and stands where it stood.
//!
//! ```
//! use pegline_playtest::{Host, Plan};
//!
//! let folder = tempfile::tempdir()?;
//! let host = Host::start(&Plan::new(vec!["4,4".parse()?], folder.path().join("friday.pegs")))?;
//! assert!(host.link().to_string().starts_with("http://127.0.0.1:"));
//! assert_eq!(host.stop()?, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod disk;
mod evening;
mod host;
pub mod limits;
mod link;
mod paper;
mod plan;
mod room;
mod server;

pub use disk::{Error, journal_of};
pub use evening::TableGlance;
pub use host::Host;
pub use link::{Link, QrCode, local_networks};
pub use paper::Paper;
pub use plan::Plan;
pub use room::Glance;
