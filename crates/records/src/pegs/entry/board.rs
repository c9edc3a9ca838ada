//! The board of an entry, from whichever of its facts speak of it.

use pegline_rules::pegs::{Params, ParamsError, Rule, Rules};

use super::field::{Entry, Field};
use crate::diagnostic::quoted;
use crate::lexer::{narrow, whole_number};
use crate::pegs::house_rules::listed_rules;
use crate::pegs::{Options, Role};
use crate::{Diagnostic, Lack};

/// Why an entry has no board.
pub(super) enum NoBoard {
    /// The options could give it.
    Lacking(Lack),
    Faulty(Diagnostic),
}

impl From<Diagnostic> for NoBoard {
    fn from(fault: Diagnostic) -> Self {
        Self::Faulty(fault)
    }
}

/// Width, depth, height and m, each with the field that gave it.
#[derive(Default)]
struct Parts<'a> {
    numbers: [Option<(usize, &'a Field)>; 4],
    /// The side of a cube, which yields to the three above.
    side: Option<(usize, &'a Field)>,
    /// As `-c3-d4`.
    removals: String,
    rules: Vec<Rule>,
}

pub(super) fn board(entry: &Entry, options: &Options) -> Result<Params, NoBoard> {
    let shape = named_board(entry, options)?;
    let listed = entry.facts.iter().filter(|fact| fact.is(Role::Rules) && !fact.text.is_empty());
    let mut listed = listed.filter_map(|field| Some((field, listed_rules(&field.text)?)));
    let Some((field, rules)) = listed.next() else { return Ok(shape) };
    if let Some((other, _)) = listed.find(|&(_, others)| others != rules) {
        return Err(disagreement(other, field).into());
    }
    // The log comes before the options, whose rules yield.
    let board = match entry.facts.iter().find(|fact| fact.is_board_with_rules()) {
        Some(own) if rules == Rules::NONE => return Err(disagreement(field, own).into()),
        Some(_) => shape.with_more_rules(rules),
        None => shape.with_rules(rules),
    };
    board.map_err(|error| field.whole().fault(error).into())
}

fn named_board(entry: &Entry, options: &Options) -> Result<Params, NoBoard> {
    let fields = || entry.facts.iter().filter(|fact| fact.role().is_some_and(Role::is_of_board));
    let mut parts = Parts::default();
    for field in fields().filter(|field| !field.text.is_empty()) {
        parts.read(field)?;
    }
    let [width, depth, height, m] = parts.numbers.map(|part| part.map(|(number, _)| number));
    let side = parts.side.map(|(side, _)| side).or(width).or(options.side);
    let m = m.or(options.m).or(options.board.map(Params::m));
    let any_side = side.or(options.board.map(Params::width));
    let Some(m) = m.filter(|_| any_side.is_some()) else {
        let is_lacking = |field: &&Field| {
            field.text.is_empty() && if field.is(Role::M) { m } else { side }.is_none()
        };
        let field = fields().find(is_lacking).ok_or(NoBoard::Lacking(Lack::of(side, m)))?;
        let cause = format!("this game has nothing in the column {}", quoted(&field.column.name));
        return Err(field.whole().fault(cause).into());
    };
    let fault = |blamed: Option<&Field>, cause: String| {
        let blamed = blamed.or(fields().find(|field| !field.text.is_empty()));
        blamed.map_or_else(|| entry.start.fault(&cause), |field| field.whole().fault(&cause))
    };
    let rules = Rules::from_iter(parts.rules);
    let name = |[width, depth, height]: [usize; 3]| {
        format!("{width}x{depth}x{height}{}{rules}", parts.removals)
    };
    let size = match (side, depth, height, options.board) {
        (None, _, None, Some(told)) if told.m() == m => return Ok(told),
        (None, _, None, Some(told)) => told.size_name(),
        (None, _, Some(height), Some(told)) => {
            format!("{}{}", name([told.width(), told.depth(), height]), told.rules())
        }
        // Programs for Connect Four know no depth.
        (_, None, Some(height), Some(told))
            if (width, height) == (Some(told.width()), told.height()) =>
        {
            format!("{}{rules}", told.size_name())
        }
        (Some(side), ..) if width.is_some_and(|width| width != side) => {
            return Err(fault(None, "n and the size of the board disagree".into()).into());
        }
        (Some(width), Some(depth), Some(height), _) => name([width, depth, height]),
        (Some(side), None, Some(height), _) if width.is_none() => name([side, side, height]),
        (Some(side), ..) if depth.or(height).is_none_or(|other| other == side) => name([side; 3]),
        _ => {
            let cause = "a board that is no cube needs a width, a depth and a height";
            return Err(fault(None, cause.into()).into());
        }
    };
    Params::from_size_name(&size, m).map_err(|error| {
        let is_m_at_fault = Params::from_size_name(&size, Params::MIN).is_ok();
        fault(parts.numbers[3].filter(|_| is_m_at_fault).map(|it| it.1), error.to_string()).into()
    })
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
        let whole: String = field.text.to_lowercase().chars().map(narrow).collect();
        let mut pieces = whole.trim_start_matches('+').split('+');
        let mut text = pieces.next().unwrap_or_default().trim().to_owned();
        // The rules may stand before m, or after it.
        for piece in pieces {
            let (rule, m) = piece.split_at(piece.find(',').unwrap_or(piece.len()));
            self.rules
                .push(Rule::named(rule).ok_or_else(|| field.whole().fault(ParamsError::Rule))?);
            text += m;
        }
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
        (_, other) => Err(disagreement(field, other)),
    }
}

fn disagreement(field: &Field, other: &Field) -> Diagnostic {
    let [said, name, other] = [&field.text, &*other.column.name, &other.text].map(quoted);
    field.whole().fault(format!("{said} disagrees with this game's {name} of {other}"))
}
