//! Turns games into a [`Sample`] in bounded memory: only the first games get more than a count.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pegline_engine::Evaluator;
use pegline_rules::pegs::{Game, Win};

use crate::Sample;
use crate::tension::{Tension, course, mean_lead};

/// How many games are checked for repeats.
pub(crate) const COMPARED_GAMES: u32 = 1000;
/// How many are kept as examples, and shown to the evaluator.
const EXAMINED_GAMES: u32 = 100;

struct Example {
    index: u32,
    game: Game,
    mean_lead: Option<f64>,
}

pub(crate) struct Collector {
    counts: Sample,
    fingerprints: HashSet<u64>,
    examples: Vec<Example>,
}

impl From<Sample> for Collector {
    fn from(counts: Sample) -> Self {
        Self { counts, fingerprints: HashSet::new(), examples: Vec::new() }
    }
}

impl Collector {
    pub(crate) fn games(&self) -> u32 {
        self.counts.outcomes.games() as u32
    }

    /// Adds the finished game that has place `index` in its series. Moves after a win are ignored.
    pub(crate) fn add(&mut self, index: u32, game: &Game, evaluator: Option<&mut Evaluator>) {
        let length = game.length();
        self.counts.record(length, game.win().map(Win::row_kind));
        if index < COMPARED_GAMES {
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            self.fingerprints.insert(hasher.hash_one(&game.balls()[..length]));
            self.counts.distinct.of += 1;
        }
        if index < EXAMINED_GAMES {
            let game = game.truncated(length);
            let course = evaluator.map(|evaluator| course(&game, evaluator));
            if let Some(course) = &course {
                self.counts.tension += Tension::of(course, game.winner());
            }
            self.examples.push(Example {
                index,
                game,
                mean_lead: course.as_deref().map(mean_lead),
            });
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.counts.add_counts(&other.counts);
        self.counts.distinct.of += other.counts.distinct.of;
        self.fingerprints.extend(other.fingerprints);
        self.examples.extend(other.examples);
    }

    /// The games so far. Ties between examples go to the earlier game, whenever it was added.
    pub(crate) fn sample(&self) -> Sample {
        let mut sample = self.counts.clone();
        sample.distinct.count = self.fingerprints.len() as u64;

        let median = sample.length_percentile(50).unwrap_or_default();
        let typical = self.examples.iter().min_by_key(|Example { index, game, .. }| {
            let same_result = sample.outcomes.count(game.winner());
            (std::cmp::Reverse(same_result), game.move_count().abs_diff(median), *index)
        });
        sample.typical = typical.map(|example| example.game.clone());

        let assessed = self.examples.iter().filter_map(|game| Some((game.mean_lead?, game)));
        let closest = assessed.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.index.cmp(&b.1.index)));
        sample.closest = closest.map(|(_, example)| example.game.clone());
        sample
    }
}
