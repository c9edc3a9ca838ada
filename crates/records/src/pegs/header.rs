use pegline_rules::pegs::Params;

use crate::lexer::{Field, Line};

/// What a plain game starts with, as it is written: n or a size, then m and the count of moves.
pub(super) struct Header {
    size: Field,
    m: i64,
    moves: i64,
}

impl Header {
    pub(super) const FIELDS: usize = 3;

    pub(super) fn of_numbers([n, m, moves]: [i64; 3]) -> Self {
        Self { size: Field::Number(n), m, moves }
    }

    pub(super) fn of_fields(fields: &[Field]) -> Option<Self> {
        let &[ref size, Field::Number(m), Field::Number(moves)] = fields else { return None };
        Some(Self { size: size.clone(), m, moves })
    }

    pub(super) fn of_line(line: &Line) -> Option<Self> {
        let [size, m, moves] = &line.tokens[..] else { return None };
        Some(Self { m: m.number?, moves: moves.number?, size: line.field(size)? })
    }

    /// Its three numbers, if it has a bare n.
    pub(super) fn numbers(&self) -> Option<[i64; 3]> {
        Some([self.size.number()?, self.m, self.moves])
    }

    pub(super) fn ends_log(&self) -> bool {
        self.numbers() == Some([0; 3])
    }

    /// The board and the count of moves, or what is wrong with them.
    pub(super) fn check(&self) -> Result<(Params, usize), String> {
        let unsigned = |number| usize::try_from(number).or(Err("a header has no negative numbers"));
        let (m, moves) = (unsigned(self.m)?, unsigned(self.moves)?);
        let params = match &self.size {
            &Field::Number(n) => Params::new(unsigned(n)?, m),
            Field::Size(size) => Params::from_size_name(size, m),
        };
        let params = params.map_err(|error| error.to_string())?;
        match params.cell_count() {
            cells if (1..=cells).contains(&moves) => Ok((params, moves)),
            cells => Err(format!("the count of moves is {moves}, but must be from 1 to {cells}")),
        }
    }

    /// What may have been meant by a header that fails its check.
    pub(super) fn hint(&self) -> Option<String> {
        let [n, m, moves] = self.numbers()?;
        let in_full = Self { size: Field::Size(format!("{n}x{n}x{n}").into()), m, moves };
        if Self::of_numbers([m, n, moves]).check().is_ok() {
            Some("n and m may be swapped".to_owned())
        } else {
            in_full.check().ok().map(|_| format!("this size is written in full, as {n}x{n}x{n}"))
        }
    }
}
