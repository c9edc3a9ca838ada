use std::num::NonZeroUsize;

/// The threads that can run at once; one if the system will not say.
pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// One core is left to the window, in which a ball may be falling.
#[cfg(feature = "viewer")]
pub(crate) fn spare_cores() -> usize {
    (cores().get() - 1).max(1)
}
