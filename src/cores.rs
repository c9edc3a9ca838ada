use std::num::NonZeroUsize;

/// The threads that can run at once; one if the system will not say.
pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
