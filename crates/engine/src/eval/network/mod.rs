//! One small network for every shape. It makes a board's linear weights, and their correction.
//!
//! Every gap of a begun line adds a row of numbers to the peg that it lies on. A peg's sum thus tells
//! of lines that cross or lie above each other, which no count of lines can. The sums are clipped,
//! scaled by how full their peg is and who is to move, added up, and passed through one more layer.
//!
//! No board has rows of its own. Each is the sum of the rows of its [traits](meaning), which boards
//! share, and is worked out once. A search then runs in integers, and so alike on every system.

mod accumulator;
mod layout;
mod meaning;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pegline_rules::pegs::Params;

use super::Weights;
pub(crate) use accumulator::Accumulator;
pub(crate) use layout::{Class, Layout, WIDTH};
pub(crate) use meaning::{Meaning, Trait};

/// What 1.0 is in each kind of number. A product of two keeps its upper 16 bits.
pub(crate) mod scale {
    pub(crate) const PEG: i32 = 1 << 10;
    /// A peg's sum is clipped to between 0 and this.
    pub(crate) const CEILING: i32 = 2;
    pub(super) const LIFT: u32 = 3;
    pub(crate) const WEIGHT: i32 = 1 << 14;
    pub(crate) const HIDDEN: i32 = ((((PEG << LIFT) * WEIGHT) >> 16) * WEIGHT) >> 16;
    /// In the network's file.
    pub(super) const STORED: f32 = (1 << 12) as f32;
}

/// The boards on which the shared network has gone on learning alone.
const SPECIALISTS: [(&str, &[u8]); 2] = [
    ("4x4x4,4", include_bytes!("../networks/4-4.bin")),
    ("6x6x6,5", include_bytes!("../networks/6-5.bin")),
];

/// A trait's name, and then its row.
const STORED_BYTES: usize = size_of::<Trait>() + 2 * WIDTH;

pub(crate) type Lanes = [f32; WIDTH];

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

/// A row for each trait that training has met. Any other counts for nothing.
#[derive(Debug, PartialEq)]
pub struct Network(BTreeMap<Trait, [i16; WIDTH]>);

/// What a [`Network`] adds to the linear score on one board.
#[derive(Debug)]
pub struct Correction {
    pub(crate) layout: Layout,
    pub(crate) rows: Vec<Row>,
}

impl Network {
    /// The one for all shapes. The `train` example makes it.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Network> =
            LazyLock::new(|| Network::shipped(include_bytes!("../networks/shared.bin")));
        &SHARED
    }

    /// The one that the engine plays with on a board.
    pub fn best(params: Params) -> &'static Self {
        static OWN: LazyLock<[Network; SPECIALISTS.len()]> =
            LazyLock::new(|| SPECIALISTS.map(|(_, bytes)| Network::shipped(bytes)));
        let place = SPECIALISTS.iter().position(|(name, _)| *name == params.plain().name());
        place.map_or_else(Self::shared, |place| &OWN[place])
    }

    fn shipped(bytes: &[u8]) -> Self {
        Self::from_bytes(bytes).expect("a test reads it")
    }

    pub(crate) fn rounded<'a>(rows: impl Iterator<Item = (Trait, &'a Lanes)>) -> Self {
        let round = |weight: f32| (weight * scale::STORED).round() as i16;
        let rows = rows.map(|(name, row)| (name, row.map(round)));
        Self(rows.filter(|(_, row)| *row != [0; WIDTH]).collect())
    }

    pub(crate) fn row(&self, name: Trait) -> Option<Lanes> {
        Some(self.0.get(&name)?.map(|weight| f32::from(weight) / scale::STORED))
    }

    /// The evaluation of one board.
    pub fn on(&self, params: Params) -> (Weights, Correction) {
        let (layout, rows) = self.rows(params);
        let weights = layout.linear(&rows);
        let integers = layout.meanings.iter().zip(rows).map(|(it, row)| it.integers(params, row));
        (weights, Correction { rows: integers.collect(), layout })
    }

    fn rows(&self, params: Params) -> (Layout, Vec<Lanes>) {
        let layout = Layout::new(params);
        let row = |meaning: &Meaning| {
            meaning.sum(meaning.traits(params).into_iter().filter_map(|name| self.row(name)))
        };
        let rows = layout.meanings.iter().map(row).collect();
        (layout, rows)
    }

    /// The linear weights alone. Training met no pegs of eight, so those stand on the weights of six.
    pub fn weights(&self, params: Params) -> Weights {
        let shorter = Params::shaped(params.width(), params.depth(), 6, params.m())
            .and_then(|it| it.without(params.removed_pegs())?.with_rules(params.rules()));
        let linear = |params| {
            let (layout, rows) = self.rows(params);
            layout.linear(&rows)
        };
        match shorter {
            Ok(shorter) if params.height() == 8 => linear(shorter).stretched(params),
            _ => linear(params),
        }
    }

    /// `None` unless they are whole rows.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, rest) = bytes.as_chunks::<STORED_BYTES>();
        let row = |bytes: &[u8; STORED_BYTES]| {
            let (name, weights) = bytes.split_first_chunk()?;
            let weight = |lane: usize| i16::from_le_bytes(weights.as_chunks().0[lane]);
            Some((Trait::from_le_bytes(*name), std::array::from_fn(weight)))
        };
        rows.iter().map(row).collect::<Option<_>>().filter(|_| rest.is_empty()).map(Self)
    }

    /// Each trait and its weights in turn, low byte first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |(name, row): (&Trait, &[i16; WIDTH])| {
            name.to_le_bytes().into_iter().chain(row.map(i16::to_le_bytes).into_iter().flatten())
        };
        self.0.iter().flat_map(bytes).collect()
    }
}
