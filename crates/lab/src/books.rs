//! The counts that a level and a rung of a curve both keep, whichever of the two holds them.

use pegline_players::Kind;
use pegline_rules::pegs::Params;

use crate::openings::Openings;
use crate::{Contestant, Rung, Sample, Share, Simulation, Study, Trial};

#[derive(Clone, Copy)]
pub(crate) struct Books<'study> {
    pub(crate) sample: &'study Sample,
    pub(crate) ladder: Share,
    pub(crate) openings: &'study Openings,
    pub(crate) swap: &'study Option<Trial>,
    pub(crate) ban: &'study Option<Trial>,
    pub(crate) no_centre: &'study Option<Sample>,
    /// What only a level keeps.
    pub(crate) level: Option<&'study Simulation>,
}

impl<'study> Books<'study> {
    pub(crate) fn of(study: &'study Study, board: Params, who: Contestant) -> Option<Self> {
        if let Kind::Level(level) = who.kind {
            let level = study.simulation(board, level)?;
            let Simulation { sample, ladder, openings, swap, ban, no_centre, .. } = level;
            let level = Some(level);
            return Some(Self { sample, ladder: *ladder, openings, swap, ban, no_centre, level });
        }
        let place = study.rungs.binary_search_by_key(&(board, who), Rung::key).ok()?;
        let Rung { sample, ladder, openings, swap, ban, no_centre, .. } = &study.rungs[place];
        Some(Self { sample, ladder: *ladder, openings, swap, ban, no_centre, level: None })
    }
}

pub(crate) struct OpenBooks<'study> {
    pub(crate) sample: &'study mut Sample,
    pub(crate) ladder: &'study mut Share,
    pub(crate) openings: &'study mut Openings,
    pub(crate) swap: &'study mut Option<Trial>,
    pub(crate) ban: &'study mut Option<Trial>,
    pub(crate) no_centre: &'study mut Option<Sample>,
}

impl<'study> OpenBooks<'study> {
    /// Starts them, if there are none yet.
    pub(crate) fn of(study: &'study mut Study, board: Params, who: Contestant) -> Self {
        if let Kind::Level(level) = who.kind {
            let Simulation { sample, ladder, openings, swap, ban, no_centre, .. } =
                entry(&mut study.simulations, Simulation::key, Simulation::new(board, level));
            return Self { sample, ladder, openings, swap, ban, no_centre };
        }
        let Rung { sample, ladder, openings, swap, ban, no_centre, .. } =
            entry(&mut study.rungs, Rung::key, Rung::new(board, who));
        Self { sample, ladder, openings, swap, ban, no_centre }
    }
}

/// The item of a sorted list that has the key of `blank`, which is put in if there is none.
pub(crate) fn entry<T, K: Ord>(list: &mut Vec<T>, key: fn(&T) -> K, blank: T) -> &mut T {
    let place = list.binary_search_by_key(&key(&blank), key).unwrap_or_else(|place| {
        list.insert(place, blank);
        place
    });
    &mut list[place]
}
