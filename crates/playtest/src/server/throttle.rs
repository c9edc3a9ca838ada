//! How often each caller has done something lately.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Instant;

use crate::evening::Refusal;
use crate::limits::Rate;
use crate::room::locked;

/// With more callers than this, those who have rested are forgotten.
const CROWD: usize = 4096;

pub(super) struct Throttle<Caller> {
    rate: Rate,
    /// How much each had used up, and when.
    used: Mutex<HashMap<Caller, (f64, Instant)>>,
}

impl<Caller: Eq + Hash> Throttle<Caller> {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, used: Mutex::default() }
    }

    /// Uses up `cost` of the caller's allowance, unless less than one is left.
    pub(super) fn spend(&self, caller: Caller, cost: f64, now: Instant) -> Result<(), Refusal> {
        let Rate { at_once, a_second } = self.rate;
        let left_over =
            |(used, then): (f64, Instant)| (used - a_second * (now - then).as_secs_f64()).max(0.0);
        let mut callers = locked(&self.used);
        if callers.len() > CROWD {
            callers.retain(|_, &mut entry| left_over(entry) > 0.0);
        }
        let entry = callers.entry(caller).or_insert((0.0, now));
        let used = left_over(*entry);
        if used + 1.0 > at_once {
            return Err(Refusal::TooMuch("That is too many tries. Wait a little."));
        }
        *entry = (used + cost, now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_allowance_runs_out_for_one_caller_and_comes_back() {
        let (throttle, start) =
            (Throttle::new(Rate { at_once: 3.0, a_second: 0.5 }), Instant::now());
        let tries =
            [('a', 0), ('a', 0), ('a', 0), ('a', 0), ('b', 0), ('a', 1), ('a', 2), ('a', 2)];
        let allowed = tries.map(|(who, second)| {
            throttle.spend(who, 1.0, start + Duration::from_secs(second)).is_ok()
        });
        assert_eq!(allowed, [true, true, true, false, true, false, true, false]);
    }
}
