//! The table's dealings with the system and the processor. A large table is read at random, so
//! waiting for memory is most of what a search to the end of the game does.

use std::hint::black_box;
use std::sync::atomic::AtomicU64;

/// What a search needs beside its table: stacks, boards and the tables of its board.
const SPARE_BYTES: usize = 32 << 20;
/// A table up to this size is taken without asking, like any other allocation.
const SMALL_BYTES: usize = 2 << 20;

/// Whether the system would give a table of this size now.
pub(crate) fn has_room_for(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let has_room =
        bytes <= SMALL_BYTES || trial.try_reserve_exact(bytes.saturating_add(SPARE_BYTES)).is_ok();
    // An allocation that is never used could be optimised into a success.
    black_box(trial);
    has_room
}

pub(super) fn zeroed(words: usize) -> Vec<AtomicU64> {
    // By way of plain zeros, which the system hands over without touching the pages.
    let words: Vec<AtomicU64> = vec![0; words].into_iter().map(AtomicU64::new).collect();
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&words);
    words
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the standard library has no call for it")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    const HUGE_PAGE_BYTES: usize = 2 << 20;
    if let Some(pages @ [_, ..]) = words.get(words.as_ptr().align_offset(HUGE_PAGE_BYTES)..) {
        let bytes = size_of_val(pages) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
        // SAFETY: the range lies within `words`, and this advice changes no contents. If it is
        // refused, the table is only slower.
        unsafe { libc::madvise(pages.as_ptr().cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}

/// Starts to bring `value` into the cache.
#[inline]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
#[allow(unsafe_code, reason = "stable Rust has no portable call for it")]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
}
