//! What might have been: the lines that branch from a game, and the notes on any move.
//!
//! A position is named by its *line*, the moves that lead to it from the empty board. That name
//! stays good whatever else is added, removed or promoted.

use pegline_rules::pegs::{Game, Peg};

use super::Record;
use super::details::{Details, note_text};

/// A move that was not played, and what could follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    peg: Peg,
    note: String,
    next: Vec<Self>,
}

impl Variation {
    /// The move.
    pub fn peg(&self) -> Peg {
        self.peg
    }

    /// What is written on it, or nothing.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The replies. The first continues the variation, and the others branch from it.
    pub fn next(&self) -> &[Self] {
        &self.next
    }

    /// How many moves it has, its branches included.
    pub fn move_count(&self) -> usize {
        1 + self.next.iter().map(Self::move_count).sum::<usize>()
    }

    /// How many lines end in it.
    pub(super) fn ends(&self) -> usize {
        self.next.iter().map(Self::ends).sum::<usize>().max(1)
    }

    /// Shows every move to `visit` as its line and its note. `line` leads up to this one.
    pub(super) fn walk(&self, line: &mut Vec<Peg>, visit: &mut impl FnMut(&[Peg], &str)) {
        line.push(self.peg);
        visit(line, &self.note);
        self.next.iter().for_each(|reply| reply.walk(line, visit));
        line.pop();
    }
}

/// Reading the tree.
impl Record {
    /// How many moves of `line` were played in the game.
    pub fn shared_moves(&self, line: &[Peg]) -> usize {
        shared(&self.moves, line)
    }

    /// The moves that could have been made in place of the one after the first `moves`.
    pub fn variations_after(&self, moves: usize) -> &[Variation] {
        self.details().variations.get(&moves).map_or(&[], Vec::as_slice)
    }

    /// Whether `line` is the game or a variation, or the start of one.
    pub fn has_line(&self, line: &[Peg]) -> bool {
        self.shared_moves(line) == line.len() || self.variation(line).is_some()
    }

    /// The moves that follow `line`, starting with the one that was played.
    pub fn replies(&self, line: &[Peg]) -> Vec<Peg> {
        let (played, others) = match self.variation(line) {
            Some(variation) => (None, variation.next()),
            None if self.shared_moves(line) < line.len() => return Vec::new(),
            None => (self.moves.get(line.len()), self.variations_after(line.len())),
        };
        played.copied().into_iter().chain(others.iter().map(Variation::peg)).collect()
    }

    /// What is written on the last move of `line`, or on the game if `line` is empty.
    pub fn note(&self, line: &[Peg]) -> String {
        if self.shared_moves(line) < line.len() {
            return self.variation(line).map(|it| it.note().to_owned()).unwrap_or_default();
        }
        let notes = self.notes().filter(|&(number, _)| number == line.len());
        notes.map(|(_, text)| text).collect::<Vec<_>>().join("\n")
    }

    fn variation(&self, line: &[Peg]) -> Option<&Variation> {
        let after = self.shared_moves(line);
        let (mut found, mut choices) = (None, self.variations_after(after));
        for &peg in &line[after..] {
            let variation = choices.iter().find(|it| it.peg == peg)?;
            (found, choices) = (Some(variation), &variation.next);
        }
        found
    }
}

/// Changing the tree. None of this touches the verdict.
impl Record {
    /// Adds the moves of `game` that the tree lacks, as a variation. Does nothing for a game on
    /// another board.
    pub fn add_line(&mut self, game: &Game) {
        if self.params == Some(game.params()) {
            let line: Vec<_> = game.moves().collect();
            self.edit(|details, played| details.add_line(played, &line, ""));
        }
    }

    /// Replaces the [note](Record::note) on a line that the tree has.
    pub fn set_note(&mut self, line: &[Peg], text: &str) {
        self.edit(|details, played| {
            if shared(played, line) == line.len() {
                details.notes.retain(|&(number, _)| number != line.len());
                details.note(line.len(), text);
            } else if let Some((choices, index)) = details.choice(played, line) {
                choices[index].note = note_text(text);
            }
        });
    }

    /// Removes the last move of `line` and all that follows, unless that move was played.
    pub fn remove_line(&mut self, line: &[Peg]) {
        self.edit(|details, played| {
            if let Some((choices, index)) = details.choice(played, line) {
                choices.remove(index);
            }
            details.variations.retain(|_, choices| !choices.is_empty());
        });
    }

    /// Puts `line` first at the last place where another variation comes before it. Says whether
    /// there was such a place; if not, only the game itself is ahead of it.
    pub fn promote(&mut self, line: &[Peg]) -> bool {
        self.edit(|details, played| {
            (1..=line.len()).rev().any(|length| match details.choice(played, &line[..length]) {
                Some((choices, index @ 1..)) => {
                    choices[..=index].rotate_right(1);
                    true
                }
                _ => false,
            })
        })
    }
}

impl Details {
    /// `line` must be legal. `note` is added to any that its last move has.
    pub(super) fn add_line(&mut self, played: &[Peg], line: &[Peg], note: &str) {
        let after = shared(played, line);
        let Some((&first, rest)) = line[after..].split_first() else {
            return self.note(after, note);
        };
        let start = found_or_added(self.variations.entry(after).or_default(), first);
        let last = rest.iter().fold(start, |at, &peg| found_or_added(&mut at.next, peg));
        let note = note_text(note);
        let gap = if note.is_empty() || last.note.is_empty() { "" } else { "\n" };
        last.note.extend([gap, &note]);
    }

    /// The variations among which the last move of `line` is, and its place there.
    fn choice(&mut self, played: &[Peg], line: &[Peg]) -> Option<(&mut Vec<Variation>, usize)> {
        let after = shared(played, line);
        let (&last, between) = line[after..].split_last()?;
        let mut choices = self.variations.get_mut(&after)?;
        for &peg in between {
            choices = &mut choices.iter_mut().find(|it| it.peg == peg)?.next;
        }
        let index = choices.iter().position(|it| it.peg == last)?;
        Some((choices, index))
    }
}

fn found_or_added(choices: &mut Vec<Variation>, peg: Peg) -> &mut Variation {
    let index = choices.iter().position(|it| it.peg == peg).unwrap_or_else(|| {
        choices.reserve_exact(1);
        choices.push(Variation { peg, note: String::new(), next: Vec::new() });
        choices.len() - 1
    });
    &mut choices[index]
}

fn shared(played: &[Peg], line: &[Peg]) -> usize {
    played.iter().zip(line).take_while(|(played, other)| played == other).count()
}
