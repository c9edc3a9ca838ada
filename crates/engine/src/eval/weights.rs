//! The numbers behind the evaluation, and their text form.

use std::fmt;

use pegline_rules::pegs::{Colour, Params, Rules};

use crate::board::Slope;

/// Something worth counting in a position. Each has a weight for each colour and layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    /// Having the move. Its "layer" is how many layers' worth of balls have been played.
    Tempo,
    /// A move of the side to move that forces the reply.
    Forcing,
    /// A threat with none of the opponent's beneath it.
    Threat,
    /// A threat above one of the opponent's.
    Shadowed,
    /// A threat right above another of the same side.
    Stacked,
    /// A threat one ball away from being playable, which bars the opponent from its peg.
    Barring,
    /// An empty cell of a line that holds one colour only and lacks `missing` balls.
    Gap { slope: Slope, missing: usize },
}

impl Term {
    const SIMPLE: [Self; 6] =
        [Self::Tempo, Self::Forcing, Self::Threat, Self::Shadowed, Self::Stacked, Self::Barring];

    fn all(params: Params) -> impl Iterator<Item = Self> {
        let gaps = (1..params.m())
            .flat_map(|missing| Slope::ALL.map(|slope| Self::Gap { slope, missing }));
        Self::SIMPLE.into_iter().chain(gaps)
    }

    /// The place of the term's weight in [`Weights::values`].
    #[inline]
    pub(crate) fn index(self, params: Params, colour: Colour, layer: usize) -> usize {
        let row = match self {
            Self::Tempo => 0,
            Self::Forcing => 1,
            Self::Threat => 2,
            Self::Shadowed => 3,
            Self::Stacked => 4,
            Self::Barring => 5,
            Self::Gap { slope, missing } => {
                Self::SIMPLE.len() + (missing - 1) * Slope::ALL.len() + slope as usize
            }
        };
        (row * 2 + colour.index()) * params.height() + layer
    }

    /// A sensible first guess: each ball makes an open line worth two and a half times as much.
    fn untuned(self) -> f32 {
        match self {
            Self::Gap { missing, .. } => 400.0 * 0.4f32.powi(missing as i32 - 1) / missing as f32,
            Self::Tempo => 100.0,
            Self::Threat | Self::Stacked => 200.0,
            Self::Forcing | Self::Shadowed | Self::Barring => 0.0,
        }
    }

    /// A large change to its weight.
    fn step(self) -> f32 {
        if let Self::Gap { .. } = self { self.untuned() } else { 400.0 }
    }

    fn label(self, params: Params) -> String {
        let name = match self {
            Self::Gap { slope, missing } => format!("{slope:?}-{missing}"),
            simple => format!("{simple:?}"),
        };
        format!("{},{} {:<10}", params.size_name(), params.m(), name.to_lowercase())
    }
}

/// The weights for one board. Displays as its lines of `weights.txt`: the board, the term, and
/// the weights from the floor up, first Black's and then White's.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub(crate) params: Params,
    pub(crate) values: Vec<f32>,
}

impl Weights {
    /// The guesses that tuning starts from.
    pub fn untuned(params: Params) -> Self {
        let rows = Term::all(params).flat_map(|term| vec![term.untuned(); 2 * params.height()]);
        Self { params, values: rows.collect() }
    }

    /// Only rows of six or more have tuned weights. The network serves rows of four and five, and with
    /// three nearly every position is a proven win, which leaves tuning only noise to fit.
    pub fn tuned(params: Params) -> Self {
        let own = |board| Self::parse(board, include_str!("weights.txt"));
        let borrowed = || Some(own(Self::nearest_cube(params)?)?.stretched(params));
        let weights = own(params.plain()).or_else(borrowed);
        weights.map_or_else(|| Self::untuned(params), |it| it.under_the_rules_of(params))
    }

    /// The cube whose weights suit a shape better than the untuned ones, as far as duels have shown.
    /// What was learned of parity misleads on an oblong base, and on another height.
    fn nearest_cube(params: Params) -> Option<Params> {
        let (side, height) = (params.width().min(Params::MAX), params.height());
        let n = match (side % 2, height % 2) {
            _ if params.width() != params.depth() || side < 6 => return None,
            (0, 0) | (1, 1) => side,
            (1, 0) => 6,
            _ => return None,
        };
        Params::new(n, params.m()).ok()
    }

    /// For a board with the same m. Layers above the top repeat the last odd and even one.
    pub(super) fn stretched(&self, params: Params) -> Self {
        let height = self.params.height();
        let layers =
            (0..params.height()).map(|z| z - z.saturating_sub(height - 1).next_multiple_of(2));
        let rows = self.values.chunks(height).flat_map(|row| layers.clone().map(|z| row[z]));
        Self { params, values: rows.collect() }
    }

    /// An extra ball in the opening gives each colour the other's parity.
    fn under_the_rules_of(mut self, params: Params) -> Self {
        let last = params.cell_count();
        if params.rules().mover_of(last) != Rules::NONE.mover_of(last) {
            let by_term = self.values.chunks_mut(2 * params.height());
            by_term.for_each(|colours| colours.rotate_left(params.height()));
        }
        Self { params, ..self }
    }

    /// For each weight, the unit in which the network changes it.
    pub(crate) fn steps(params: Params) -> impl Iterator<Item = f32> {
        Term::all(params).flat_map(move |term| vec![term.step(); 2 * params.height()])
    }

    /// Finds the board's lines in `text`, if they are all there and sound.
    pub fn parse(params: Params, text: &str) -> Option<Self> {
        let mut values = Vec::new();
        for term in Term::all(params) {
            let label = term.label(params);
            let row = text.lines().find_map(|line| line.strip_prefix(&label))?;
            let row: Vec<f32> =
                row.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
            values.extend((row.len() == 2 * params.height()).then_some(row)?);
        }
        Some(Self { params, values })
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (term, row) in Term::all(self.params).zip(self.values.chunks(2 * self.params.height()))
        {
            f.write_str(&term.label(self.params))?;
            row.iter().try_for_each(|weight| write!(f, " {weight:7.1}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
