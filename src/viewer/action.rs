//! All that changes the viewer is an action: a click, a key, a job's answer, another's effect.
//!
//! Each state has action types of its own, and the session routes them by type. So nothing below
//! the session needs a list of them all.

use std::any::Any;
use std::fmt::Debug;

/// A type of action. The session's table of routes implements it, so an action that would reach
/// nobody does not compile.
pub(crate) trait Routed: Any + Debug + Send {}

#[derive(Debug)]
pub(crate) struct Action(Box<dyn Routed>);

impl Action {
    pub(crate) fn new(action: impl Routed) -> Self {
        Self(Box::new(action))
    }

    pub(crate) fn get<A: Routed>(&self) -> Option<&A> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(crate) fn is<A: Routed>(&self) -> bool {
        self.get::<A>().is_some()
    }

    pub(crate) fn take<A: Routed>(self) -> Result<A, Self> {
        if !self.is::<A>() {
            return Err(self);
        }
        Ok(*(self.0 as Box<dyn Any>).downcast().expect("it is of that type"))
    }
}

/// Actions to carry out in order, each with its own effects before the next.
#[derive(Debug, Default)]
#[must_use]
pub(crate) struct Effects(Vec<Action>);

impl Effects {
    pub(crate) const NONE: Self = Self(Vec::new());

    pub(crate) fn of(effects: impl Into<Self>) -> Self {
        effects.into()
    }

    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    pub(crate) fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of_type<A: Routed>(&self) -> impl Iterator<Item = &A> {
        self.0.iter().filter_map(Action::get)
    }
}

impl IntoIterator for Effects {
    type Item = Action;
    type IntoIter = std::vec::IntoIter<Action>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<E: Into<Self>> FromIterator<E> for Effects {
    fn from_iter<I: IntoIterator<Item = E>>(effects: I) -> Self {
        effects.into_iter().fold(Self::NONE, Self::and)
    }
}

impl<A: Routed> From<A> for Effects {
    fn from(action: A) -> Self {
        Self(vec![Action::new(action)])
    }
}

impl<E: Into<Self>> From<Option<E>> for Effects {
    fn from(effects: Option<E>) -> Self {
        effects.into_iter().collect()
    }
}

impl From<()> for Effects {
    fn from((): ()) -> Self {
        Self::NONE
    }
}
