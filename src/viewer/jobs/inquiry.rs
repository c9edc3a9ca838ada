use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::reporter::Reporter;

/// A question that takes a thread to answer. Equal questions are one job.
pub(crate) trait Answerable: Any + Debug + Send + Sync {
    fn answer(&self, reporter: &Reporter);
}

/// Any such question.
#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub(super) question: Arc<dyn Answerable>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl Inquiry {
    pub(crate) fn new<Q: Answerable + PartialEq>(question: Q) -> Self {
        Self {
            question: Arc::new(question),
            equals: |own, other| own.downcast_ref::<Q>() == other.downcast_ref(),
        }
    }
}

impl PartialEq for Inquiry {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.question, &*other.question)
    }
}
