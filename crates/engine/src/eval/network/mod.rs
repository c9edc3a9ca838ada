//! A small network that corrects the linear score, in integers, so that it is the same everywhere.
//!
//! Every gap of an open line adds a learned row to the peg that it lies on. A peg's sum thus tells
//! of lines that cross or lie above each other, which no count of lines can. The sums are clipped,
//! scaled by how full their peg is and who is to move, added up, and passed through one more layer.

mod accumulator;
mod layout;
#[cfg(test)]
mod tests;

use pegline_rules::pegs::Params;

pub(crate) use accumulator::Accumulator;
pub(crate) use layout::{Class, Layout, NOTHING, WIDTH};

/// What 1.0 is in each kind of number. A product of two keeps its upper 16 bits.
pub(crate) mod scale {
    pub(crate) const PEG: i32 = 1 << 10;
    /// A peg's sum is clipped to between 0 and this.
    pub(crate) const CEILING: i32 = 2;
    pub(super) const LIFT: u32 = 3;
    pub(crate) const WEIGHT: i32 = 1 << 14;
    pub(crate) const HIDDEN: i32 = ((((PEG << LIFT) * WEIGHT) >> 16) * WEIGHT) >> 16;
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

/// Made by the `train` example. Boards with none play by the linear score alone.
const TRAINED: &[(&str, &[u8])] = &[
    ("4x4x4,4", include_bytes!("../networks/4-4.bin")),
    ("5x5x5,4", include_bytes!("../networks/5-4.bin")),
    ("5x5x5,5", include_bytes!("../networks/5-5.bin")),
    ("6x6x6,5", include_bytes!("../networks/6-5.bin")),
];

/// The boards whose network serves only positions with fewer balls than this. Later in a game of
/// 6, 5 its corrections foretell nothing, and the parity of threats decides.
const OPENING_ONLY: &[(&str, usize)] = &[("6x6x6,5", 32)];

/// The weights for one board.
#[derive(Debug)]
pub struct Network {
    pub(crate) layout: Layout,
    pub(crate) rows: Vec<Row>,
    /// A search that starts with this many balls or more does without the network.
    pub(crate) reach: usize,
}

impl Network {
    /// The network that the engine plays with on this board, if it has one.
    pub fn trained(params: Params) -> Option<Self> {
        let (_, bytes) = TRAINED.iter().find(|(name, _)| *name == params.name())?;
        Self::from_bytes(params, bytes)
    }

    /// `None` unless there are as many weights as the board needs.
    pub fn from_bytes(params: Params, bytes: &[u8]) -> Option<Self> {
        let (layout, (rows, rest)) = (Layout::new(params), bytes.as_chunks::<{ 2 * WIDTH }>());
        let row = |bytes: &[u8; 2 * WIDTH]| {
            Row(std::array::from_fn(|lane| i16::from_le_bytes(bytes.as_chunks().0[lane])))
        };
        let limit = OPENING_ONLY.iter().find(|(name, _)| *name == params.name());
        let reach = limit.map_or(usize::MAX, |&(_, balls)| balls);
        (rows.len() == layout.rows() && rest.is_empty()).then(|| Self {
            rows: rows.iter().map(row).collect(),
            layout,
            reach,
        })
    }

    /// Each weight in turn, low byte first.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }
}
