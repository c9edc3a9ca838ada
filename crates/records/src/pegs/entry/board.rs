//! The board of an entry, from whichever of its facts speak of it.

use pegline_rules::pegs::Params;

use super::field::{Entry, Field};
use crate::Diagnostic;
use crate::diagnostic::quoted;
use crate::lexer::{narrow, whole_number};
use crate::pegs::{Options, Role};

pub(super) struct Board {
    pub(super) params: Params,
    /// Whether the log gives the size, and whether it gives m.
    pub(super) is_given: [bool; 2],
}

/// Width, depth, height and m, each with the field that gave it.
#[derive(Default)]
struct Parts<'a> {
    numbers: [Option<(usize, &'a Field)>; 4],
    /// The side of a cube, which yields to the three above.
    side: Option<(usize, &'a Field)>,
    /// As `-c3-d4`.
    removals: String,
}

pub(super) fn board(entry: &Entry, options: &Options) -> Result<Board, Diagnostic> {
    let fields = || entry.facts.iter().filter(|fact| fact.role().is_some_and(Role::is_of_board));
    let mut parts = Parts::default();
    for field in fields().filter(|field| !field.text.is_empty()) {
        parts.read(field)?;
    }
    let [width, depth, height, m] = parts.numbers.map(|part| part.map(|(number, _)| number));
    let side = parts.side.map(|(side, _)| side).or(width);
    let is_given = [side.is_some(), m.is_some()];
    let is_lacking =
        |field: &&Field| field.text.is_empty() && !is_given[usize::from(field.is(Role::M))];
    if let Some(field) = fields().find(is_lacking).filter(|_| options.board.is_none()) {
        let cause = format!("this game has nothing in the column {}", quoted(&field.column.name));
        return Err(field.whole().fault(cause));
    }
    let usual = options.params();
    let Some(blamed) = fields().find(|field| !field.text.is_empty()) else {
        return Ok(Board { params: usual, is_given });
    };
    let fault = |cause: &str| blamed.whole().fault(cause);
    let sides = match (side, depth, height) {
        (None, ..) => [usual.width(), usual.depth(), height.unwrap_or(usual.height())],
        (Some(side), ..) if width.is_some_and(|width| width != side) => {
            return Err(fault("n and the size of the board disagree"));
        }
        (Some(width), Some(depth), Some(height)) => [width, depth, height],
        (Some(side), None, Some(height)) if width.is_none() => [side, side, height],
        (Some(side), ..) if depth.or(height).is_none_or(|other| other == side) => [side; 3],
        _ => return Err(fault("a board that is no cube needs a width, a depth and a height")),
    };
    let longest = sides.into_iter().max().unwrap_or_default();
    let m = m.unwrap_or(options.board.map_or(usual.m().min(longest), Params::m));
    let size = match (side, sides) {
        (None, _) if height.is_none() => usual.size_name(),
        (_, [width, depth, height]) => format!("{width}x{depth}x{height}{}", parts.removals),
    };
    let params = Params::from_size_name(&size, m).map_err(|error| {
        let is_m_at_fault = Params::from_size_name(&size, Params::MIN).is_ok();
        let blamed = parts.numbers[3].filter(|_| is_m_at_fault).map_or(blamed, |(_, field)| field);
        blamed.whole().fault(error)
    })?;
    Ok(Board { params, is_given })
}

/// Whether text with no role reads as if it were about the board.
pub(super) fn mentions_board(text: &str) -> bool {
    let text: String = text.to_lowercase().chars().filter(|c| !c.is_whitespace()).collect();
    let chars: Vec<_> = text.chars().collect();
    let is_size = |three: &[char]| matches!(three, ['1'..='8', 'x' | '×', '1'..='8']);
    chars.windows(3).any(is_size)
        || ["inarow", "size", "n=", "m="].iter().any(|it| text.contains(it))
}

impl<'a> Parts<'a> {
    fn read(&mut self, field: &'a Field) -> Result<(), Diagnostic> {
        let unreadable = || {
            let place = field.whole();
            place.fault(format!("{} names no board", place.quoted()))
        };
        let number = |text: &str| {
            let number = whole_number(text.trim()).and_then(|number| usize::try_from(number).ok());
            number.ok_or_else(unreadable)
        };
        let parts = [Role::Width, Role::Depth, Role::Height, Role::M];
        if let Some(part) = parts.into_iter().position(|role| field.is(role)) {
            let value = number(&field.text).map_err(|_| field.whole().not_a_number())?;
            return agree(&mut self.numbers[part], value, field);
        }
        let text: String = field.text.to_lowercase().chars().map(narrow).collect();
        // A spreadsheet that reads `4,4` as a number may give it back as 4.4.
        let (size, m) = match text.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
            Some(sides) => (sides, None),
            None if whole_number(&text).is_some() => (&*text, None),
            None => text.split_once([',', '.', '/']).map_or((&*text, None), |(n, m)| (n, Some(m))),
        };
        if let Some(m) = m {
            agree(&mut self.numbers[3], number(m.trim_end_matches("in a row"))?, field)?;
        }
        let (sides, removals) = size.split_at(size.find('-').unwrap_or(size.len()));
        self.removals.push_str(removals);
        let sides = sides.split(['x', '×', '*', ',']).map(number);
        match sides.collect::<Result<Vec<_>, _>>()?[..] {
            [side] => agree(&mut self.side, side, field),
            ref sides @ ([_, _] | [_, _, _]) => (self.numbers.iter_mut().zip(sides))
                .try_for_each(|(known, &side)| agree(known, side, field)),
            _ => Err(unreadable()),
        }
    }
}

fn agree<'a>(
    known: &mut Option<(usize, &'a Field)>,
    number: usize,
    field: &'a Field,
) -> Result<(), Diagnostic> {
    match *known.get_or_insert((number, field)) {
        (first, _) if first == number => Ok(()),
        (_, other) => {
            let [said, name, other] = [&field.text, &*other.column.name, &other.text].map(quoted);
            Err(field.whole().fault(format!("{said} disagrees with this game's {name} of {other}")))
        }
    }
}
