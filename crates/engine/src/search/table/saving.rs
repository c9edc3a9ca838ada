//! Carries a table's most valuable entries over to another run.

use std::sync::atomic::Ordering::Relaxed;

use super::{Entry, Table};

/// An entry's bucket, its contents and its key's check, each as eight bytes with the lowest first.
pub(crate) type SavedEntry = [u8; 24];

/// A larger table gets an entry in each bucket that it might belong to, but in no more than these.
const MOST_COPIES: usize = 64;

impl Table {
    pub(crate) fn buckets(&self) -> u64 {
        self.buckets as u64
    }

    /// At most `most` entries, those that took the most search. Other threads may be searching.
    pub(crate) fn costliest(&self, most: usize) -> Vec<SavedEntry> {
        let work = |&[_, word, _]: &[u64; 3]| usize::from(Entry::unpack(word).work);
        let mut by_work = [0; 1 << u8::BITS];
        self.slots().for_each(|slot| by_work[work(&slot)] += 1);
        let fits = |&least: &usize| by_work[least..].iter().sum::<usize>() <= most;
        let least = (1..by_work.len()).find(fits).unwrap_or(usize::MAX);
        let costly = self.slots().filter(|slot| work(slot) >= least).take(most);
        let bytes = costly.map(|slot| slot.map(u64::to_le_bytes));
        bytes.map(|words| std::array::from_fn(|at| words.as_flattened()[at])).collect()
    }

    /// Adds the entries of a table that had `buckets`.
    pub(crate) fn restore(&self, entries: &[SavedEntry], buckets: u64) {
        let scaled = |bucket: u128| bucket * self.buckets as u128;
        for entry in entries {
            let [bucket, word, check] =
                std::array::from_fn(|at| u64::from_le_bytes(entry.as_chunks().0[at]));
            let first = scaled(bucket.into()) / u128::from(buckets);
            let end = scaled(u128::from(bucket) + 1).div_ceil(buckets.into());
            for bucket in (first as usize..self.buckets.min(end as usize)).take(MOST_COPIES) {
                self.update_in(bucket, check, |entry| *entry = Entry::unpack(word));
            }
        }
    }

    fn slots(&self) -> impl Iterator<Item = [u64; 3]> {
        (0..self.buckets).flat_map(move |bucket| {
            self.bucket(bucket).iter().map(move |[word, checked]| {
                let word = word.load(Relaxed);
                [bucket as u64, word, word ^ checked.load(Relaxed)]
            })
        })
    }
}
