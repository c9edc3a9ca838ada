//! What the gaps between numbers tell: `1,1 2,2` is two moves, and the 7 of `7;0 5 0` is none.

use std::ops::Range;

use pegline_rules::pegs::Params;

use super::marks::{Mark, Marked, Style, marks};
use crate::lexer::narrow;
use crate::pegs::Notation;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    None,
    Space,
    /// A comma, a tab or the like, and whether a space goes with it.
    Separator(char, bool),
    /// A bracket or a quote.
    Enclosure,
    /// A move number or a note.
    Aside,
}

/// The marks that are played, and how the gaps between them gather them into groups.
pub(super) struct Grouping<'a> {
    played: Vec<&'a Marked>,
    gaps: Vec<Gap>,
    pub(super) sizes: Vec<usize>,
}

impl<'a> Grouping<'a> {
    pub(super) fn of(text: &str, marks: &'a [Marked]) -> Self {
        let (mut played, mut gaps) = (Vec::<&Marked>::new(), Vec::new());
        for (index, marked) in marks.iter().enumerate().filter(|(_, (_, mark))| mark.is_played()) {
            if let Some((before, _)) = played.last() {
                let is_next = marks[index - 1].1.is_played();
                gaps.push(if is_next {
                    gap(&text[before.end..marked.0.start])
                } else {
                    Gap::Aside
                });
            }
            played.push(marked);
        }
        // A space after a comma means something only if it comes at every second or third.
        let mut sizes = group_sizes(&gaps);
        if tuple_size(&sizes).is_none() {
            for gap in &mut gaps {
                if let Gap::Separator(_, is_spaced) = gap {
                    *is_spaced = false;
                }
            }
            sizes = group_sizes(&gaps);
        }
        if sizes.len() >= played.len() {
            sizes = vec![played.len()];
        }
        Self { played, gaps, sizes }
    }

    pub(super) fn is_enclosed(&self) -> bool {
        self.sizes.len() > 1 && self.gaps.contains(&Gap::Enclosure)
    }

    /// Why these marks may not be one move each, and which of them show it.
    pub(super) fn doubt(&self, notation: Notation) -> Option<(Range<usize>, &'static str)> {
        const TUPLES: &str = "these numbers come in twos or threes, as coordinates do";
        const APART: &str = "this is set apart from the moves, as another column or game would be";
        let (last, others) = self.sizes.split_last()?;
        let is_by_turn = others.iter().all(|&size| size == 2) && *last <= 2;
        let has_bare_numbers = notation != Notation::A1 && !self.gaps.contains(&Gap::Aside);
        if has_bare_numbers && !self.gaps.contains(&Gap::None) && self.has_coordinates() {
            return Some((self.span(0..self.played.len()), TUPLES));
        }
        let split = match notation {
            _ if is_by_turn && (others.len() > 1 || !has_bare_numbers) => None,
            _ if self.is_enclosed() => self.gaps.iter().position(|&gap| gap == Gap::Enclosure),
            _ if !has_bare_numbers => None,
            Notation::Hex if self.gaps.contains(&Gap::None) => {
                // Digits may be typed in blocks of one length.
                let is_even = others.iter().all(|size| size == &others[0] && size >= last);
                let is_apart = |gap: &Gap| match gap {
                    Gap::Space => others.len() < 2 || !is_even,
                    _ => *gap != Gap::None,
                };
                self.gaps.iter().position(is_apart)
            }
            _ => self.edge_of_columns(),
        }?;
        let count = self.played.len();
        Some((self.span(if 2 * split < count { 0..split + 1 } else { split + 1..count }), APART))
    }

    /// Whether it is pairs or triples of small numbers, perhaps after something else.
    fn has_coordinates(&self) -> bool {
        let skipped = usize::from(self.sizes.len() > 2 && self.sizes[0] == 1);
        let is_small = |(_, mark): &&Marked| matches!(mark, &Mark::Number(at) if at <= Params::MAX_SIDE as i64);
        tuple_size(&self.sizes[skipped..]).is_some() && self.played[skipped..].iter().all(is_small)
    }

    /// Where one long run of equal gaps meets others that stand only before or after it.
    fn edge_of_columns(&self) -> Option<usize> {
        let runs: Vec<_> = self.gaps.chunk_by(|gap, next| gap == next).collect();
        let (longest, run) = runs.iter().enumerate().max_by_key(|(_, run)| run.len())?;
        let before: usize = runs[..longest].iter().map(|run| run.len()).sum();
        let is_alone = runs.iter().filter(|other| other[0] == run[0]).count() == 1;
        (is_alone && runs.len() > 1).then(|| before.checked_sub(1).unwrap_or(run.len()))
    }

    fn span(&self, played: Range<usize>) -> Range<usize> {
        self.played[played.start].0.start..self.played[played.end - 1].0.end
    }
}

/// The notation that the moves of a cell are in, if they can be in no other. Peg numbers never
/// are, since programs number pegs in many ways.
pub(in crate::pegs) fn evident_notation(
    text: &str,
    is_one_move: bool,
    board: Option<Params>,
) -> Option<Notation> {
    let is_lettered = |(_, mark): &Marked| matches!(mark, Mark::Lettered(..) | Mark::Letter(_));
    if text.contains(char::is_alphabetic)
        && marks(text, Style::new(Notation::A1, board)).iter().any(is_lettered)
    {
        return Some(Notation::A1);
    }
    let marks = marks(text, Style::new(Notation::Xy, None));
    let sizes = Grouping::of(text, &marks).sizes;
    let is_tuple =
        is_one_move || sizes.len() > 1 || text.starts_with('(') || text.starts_with("[[");
    let are_most = |size| 2 * sizes.iter().filter(|&&it| it == size).count() > sizes.len();
    let mut tuples = [(2, Notation::Xy), (3, Notation::Xyz)].into_iter();
    tuples.find(|&(size, _)| is_tuple && are_most(size)).map(|(_, notation)| notation)
}

/// Whether the text is nothing but several pairs, or several triples.
pub(in crate::pegs) fn is_in_tuples(text: &str) -> bool {
    Grouping::of(text, &marks(text, Style::new(Notation::Xy, None))).has_coordinates()
}

fn tuple_size(sizes: &[usize]) -> Option<usize> {
    let &[size @ (2 | 3), _, ..] = sizes else { return None };
    sizes.iter().all(|&other| other == size).then_some(size)
}

/// Brackets hold a group together if there are any, and else gaps like the first.
fn group_sizes(gaps: &[Gap]) -> Vec<usize> {
    let is_enclosed = gaps.contains(&Gap::Enclosure);
    let inner = gaps.iter().find(|&&gap| gap != Gap::Aside);
    let divides = |gap: &Gap| match gap {
        Gap::Aside | Gap::Enclosure => true,
        _ => !is_enclosed && Some(gap) != inner,
    };
    gaps.split(divides).map(|inside| inside.len() + 1).collect()
}

fn gap(text: &str) -> Gap {
    match text {
        "" => return Gap::None,
        " " => return Gap::Space,
        "," => return Gap::Separator(',', false),
        _ => {}
    }
    let mut chars = text.chars().map(narrow);
    if chars.clone().any(|c| "()[]{}<>\"'“”‘’".contains(c)) {
        return Gap::Enclosure;
    }
    let separator = chars.clone().find(|c| ",;|、".contains(*c)).or(chars.find(|&c| c == '\t'));
    match separator {
        Some(separator) => Gap::Separator(separator, text.contains(' ')),
        None => Gap::Space,
    }
}
