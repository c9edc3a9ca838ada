use std::sync::{Arc, Mutex, PoisonError};

use super::Params;

/// More than a study compares, and few enough that trying shape after shape costs little memory.
const KEPT: usize = 48;

/// Tables that depend on the board alone, built on first use and kept for the latest boards.
#[derive(Debug)]
pub struct PerBoard<T>(Mutex<Vec<(Params, Arc<T>)>>);

impl<T> PerBoard<T> {
    /// Holds nothing yet.
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The value for `params`, from `build` unless it is still kept.
    pub fn get(&self, params: Params, build: impl FnOnce(Params) -> T) -> Arc<T> {
        // A `build` that panicked has changed nothing.
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = kept.iter().rfind(|(board, _)| *board == params) {
            return Arc::clone(value);
        }
        let value = Arc::new(build(params));
        if kept.len() == KEPT {
            kept.remove(0);
        }
        kept.push((params, Arc::clone(&value)));
        value
    }
}

impl<T> Default for PerBoard<T> {
    fn default() -> Self {
        Self::new()
    }
}
