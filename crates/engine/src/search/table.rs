//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use pegline_rules::pegs::Params;

use crate::board::Key;

/// How an estimate relates to the score at its depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

/// What is known about a position. Counts of moves start from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    /// The move to try first.
    pub(super) peg: Option<u8>,
    /// Proven, unless 0: a row can be forced within this many moves, by whoever makes the last.
    pub(super) won_within: u8,
    /// Proven, for each colour: it cannot force a row within this many moves.
    pub(super) no_win_within: [u8; 2],
    pub(super) score: i16,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    /// The logarithm of the nodes that the entry saves.
    work: u8,
}

const _: () = assert!(Params::MAX_PEGS <= u8::MAX as usize);

impl Entry {
    pub(super) const MAX_DEPTH: usize = 63;

    fn pack(self) -> u64 {
        let ([low, high], [black, white]) = (self.score.to_le_bytes(), self.no_win_within);
        let peg = self.peg.map_or(0, |peg| peg + 1);
        let search = self.depth << 2 | self.bound as u8;
        u64::from_le_bytes([self.work, peg, self.won_within, black, white, search, low, high])
    }

    fn unpack(word: u64) -> Self {
        let [work, peg, won_within, black, white, search, low, high] = word.to_le_bytes();
        let bounds = [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact];
        Self {
            peg: peg.checked_sub(1),
            won_within,
            no_win_within: [black, white],
            score: i16::from_le_bytes([low, high]),
            bound: bounds[usize::from(search & 3)],
            depth: search >> 2,
            work,
        }
    }
}

/// An entry, and its key XORed with it: halves written by different threads match no key.
type Slot = [AtomicU64; 2];

const BUCKET_BYTES: usize = 64;
const BUCKET_WORDS: usize = BUCKET_BYTES / size_of::<u64>();

#[derive(Debug)]
pub(crate) struct Table {
    words: Vec<AtomicU64>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
}

impl Table {
    /// A table of at most `bytes`, but with room for one bucket.
    pub(crate) fn new(bytes: usize) -> Self {
        let buckets = (bytes / BUCKET_BYTES).saturating_sub(1).max(1);
        // By way of plain zeros, which the system hands over without touching the pages.
        let zeros = vec![0; (buckets + 1) * BUCKET_WORDS];
        let words: Vec<AtomicU64> = zeros.into_iter().map(AtomicU64::new).collect();
        Self { start: words.as_ptr().align_offset(BUCKET_BYTES) % BUCKET_WORDS, words, buckets }
    }

    pub(crate) fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
    }

    /// The entry for `key`, which is blank if there is none.
    #[inline]
    pub(super) fn get(&self, key: Key) -> Entry {
        let word = self.bucket(key).iter().find_map(|slot| read(slot, key));
        Entry::unpack(word.unwrap_or(0))
    }

    /// Changes the entry for `key`, which took `nodes` to learn. A new one replaces the cheapest.
    #[inline]
    pub(super) fn update(&self, key: Key, nodes: u64, change: impl FnOnce(&mut Entry)) {
        let bucket = self.bucket(key);
        let known = bucket.iter().find_map(|slot| Some((slot, read(slot, key)?)));
        let (slot, word) = known.unwrap_or_else(|| {
            let cheapest =
                bucket.iter().min_by_key(|slot| Entry::unpack(slot[0].load(Relaxed)).work);
            (cheapest.unwrap_or(&bucket[0]), 0)
        });
        let mut entry = Entry::unpack(word);
        change(&mut entry);
        entry.work = entry.work.max(1 + (nodes | 1).ilog2() as u8);
        let word = entry.pack();
        slot[0].store(word, Relaxed);
        slot[1].store(word ^ key.check, Relaxed);
    }

    fn bucket(&self, key: Key) -> &[Slot] {
        let bucket = ((u128::from(key.place) * self.buckets as u128) >> 64) as usize;
        self.words[self.start + bucket * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }
}

fn read(slot: &Slot, key: Key) -> Option<u64> {
    let word = slot[0].load(Relaxed);
    (word ^ slot[1].load(Relaxed) == key.check).then_some(word)
}
