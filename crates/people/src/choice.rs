//! The model itself: from a situation and habits to a chance for each place.

use pegline_rules::pegs::{Params, Peg};

use crate::geometry::Slant;
use crate::situation::{Glimpse, Place, Situation, Stake};
use crate::{Habit, Habits};

/// Keeps the sum of the odds finite.
const MOST_PULL: f64 = 500.0;

/// What a person makes of one place.
#[derive(Clone, Copy, Debug, Default)]
struct Appeal {
    /// The chances of seeing that it makes a row, and that it blocks one.
    rows: [f64; 2],
    /// Its odds, if no row is seen.
    odds: f64,
}

/// Habits, with what follows from them worked out once.
#[derive(Debug)]
pub(crate) struct Chooser {
    habits: Habits,
    /// By the balls that a row would still lack.
    patience: [f64; Params::MAX_SIDE],
    appeals: Vec<Appeal>,
}

impl Chooser {
    pub(crate) fn new(habits: Habits) -> Self {
        let patience =
            std::array::from_fn(|lacking| (1..lacking).map(|_| habits[Habit::Patience]).product());
        Self { habits, patience, appeals: Vec::new() }
    }

    /// In the order of the situation's places. They add up to 1.
    pub(crate) fn chances(&mut self, situation: &Situation) -> impl Iterator<Item = f64> + Clone {
        let mut appeals = std::mem::take(&mut self.appeals);
        appeals.clear();
        appeals.extend(situation.places.iter().map(|place| self.appeal(situation, place)));
        self.appeals = appeals;

        // The chance of having seen nothing so far, and what each step passes on to its places.
        let mut unseen = 1.0;
        let [to_wins, to_blocks] = [0, 1].map(|step| {
            let seen = || self.appeals.iter().map(|appeal| appeal.rows[step]);
            let before = unseen;
            unseen *= seen().map(|chance| 1.0 - chance).product::<f64>();
            (before - unseen) / seen().sum::<f64>().max(f64::MIN_POSITIVE)
        });
        let odds: f64 = self.appeals.iter().map(|appeal| appeal.odds).sum();
        let lapse = if odds > 0.0 { self.habits[Habit::Lapse] } else { 1.0 };
        let to_odds = unseen * (1.0 - lapse) / odds.max(f64::MIN_POSITIVE);
        let anywhere = unseen * lapse / self.appeals.len() as f64;
        self.appeals.iter().map(move |Appeal { rows: [win, block], odds }| {
            to_wins * win + to_blocks * block + to_odds * odds + anywhere
        })
    }

    pub(crate) fn log_chance(&mut self, situation: &Situation, peg: Peg) -> f64 {
        let mut chances = situation.places.iter().zip(self.chances(situation));
        let chance = chances.find(|(place, _)| place.peg == peg).map_or(0.0, |(_, chance)| chance);
        libm::log(chance.max(f64::MIN_POSITIVE))
    }

    fn appeal(&self, situation: &Situation, place: &Place) -> Appeal {
        let habits = &self.habits;
        let pull = -habits[Habit::Centre] * place.off_centre;
        // Of several rows, the plainest counts.
        let [mut own, mut theirs, mut above] = [0.0_f64; 3];
        let mut building = -habits[Habit::Attention] * place.remoteness;
        for &glimpse in situation.glimpses(place) {
            let sight = self.sight(situation, glimpse);
            let mut add = |habit, lacking: u8| {
                building += habits[habit] * sight * self.patience[usize::from(lacking)];
            };
            match glimpse.stake {
                Stake::Own(0) => own = own.max(sight),
                Stake::Theirs(0) => theirs = theirs.max(sight),
                Stake::Above => above = above.max(sight),
                Stake::Own(lacking) => add(Habit::Attack, lacking),
                Stake::Theirs(lacking) => add(Habit::Defence, lacking),
            }
        }
        if !situation.are_rows_good {
            let odds = libm::exp(pull) * (1.0 - habits[Habit::AvoidsRow] * own);
            return Appeal { odds, ..Appeal::default() };
        }
        Appeal {
            rows: [habits[Habit::SeesWin] * own, habits[Habit::SeesBlock] * theirs],
            odds: libm::exp((pull + building).min(MOST_PULL))
                * (1.0 - habits[Habit::LooksAbove] * above),
        }
    }

    /// How well a row is seen, from 0 to 1.
    fn sight(&self, situation: &Situation, glimpse: Glimpse) -> f64 {
        let habits = &self.habits;
        let of_slant = match glimpse.slant {
            Slant::Upright | Slant::Straight => 1.0,
            Slant::Flat => habits[Habit::Diagonal],
            Slant::Climbing => habits[Habit::Diagonal] * habits[Habit::ClimbingDiagonal],
            Slant::Space => habits[Habit::Diagonal] * habits[Habit::SpaceDiagonal],
        };
        let dimmed = |applies, habit| if applies { habits[habit] } else { 1.0 };
        of_slant
            * dimmed(glimpse.is_hidden, Habit::Hidden)
            * dimmed(glimpse.was_overlooked && situation.are_rows_good, Habit::SecondLook)
    }
}
