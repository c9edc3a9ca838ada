//! The transposition table, which threads share without locks.

mod entry;
mod memory;
mod saving;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::board::Key;
pub(super) use entry::{Bound, Entry};
pub(crate) use memory::has_room_for;
pub(crate) use saving::SavedEntry;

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
    /// A table of at most `bytes`, or as much of that as the system gives, but with one bucket.
    pub(crate) fn new(mut bytes: usize) -> Self {
        while !has_room_for(bytes) {
            bytes /= 2;
        }
        let buckets = (bytes / BUCKET_BYTES).saturating_sub(1).max(1);
        let words = memory::zeroed((buckets + 1) * BUCKET_WORDS);
        Self { start: words.as_ptr().align_offset(BUCKET_BYTES) % BUCKET_WORDS, words, buckets }
    }

    pub(crate) fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
    }

    /// Makes a [`Table::get`] that soon follows quicker.
    #[inline]
    pub(super) fn prefetch(&self, key: Key) {
        memory::prefetch(&self.bucket(self.place(key))[0]);
    }

    /// The entry for `key`, which is blank if there is none.
    #[inline]
    pub(super) fn get(&self, key: Key) -> Entry {
        let word = self.bucket(self.place(key)).iter().find_map(|slot| read(slot, key.check));
        Entry::unpack(word.unwrap_or(0))
    }

    /// Changes the entry for `key`, which took `nodes` to learn. A new one replaces the cheapest.
    #[inline]
    pub(super) fn update(&self, key: Key, nodes: u64, change: impl FnOnce(&mut Entry)) {
        self.update_in(self.place(key), key.check, |entry| {
            change(entry);
            entry.work = entry.work.max(1 + (nodes | 1).ilog2() as u8);
        });
    }

    #[inline]
    fn update_in(&self, bucket: usize, check: u64, change: impl FnOnce(&mut Entry)) {
        let bucket = self.bucket(bucket);
        let known = bucket.iter().find_map(|slot| Some((slot, read(slot, check)?)));
        let (slot, word) = known.unwrap_or_else(|| {
            let cheapest =
                bucket.iter().min_by_key(|slot| Entry::unpack(slot[0].load(Relaxed)).work);
            (cheapest.unwrap_or(&bucket[0]), 0)
        });
        let mut entry = Entry::unpack(word);
        change(&mut entry);
        let word = entry.pack();
        slot[0].store(word, Relaxed);
        slot[1].store(word ^ check, Relaxed);
    }

    fn place(&self, key: Key) -> usize {
        ((u128::from(key.place) * self.buckets as u128) >> 64) as usize
    }

    fn bucket(&self, bucket: usize) -> &[Slot] {
        self.words[self.start + bucket * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }
}

fn read(slot: &Slot, check: u64) -> Option<u64> {
    let word = slot[0].load(Relaxed);
    (word ^ slot[1].load(Relaxed) == check).then_some(word)
}
