use std::io::Read;

use crate::ReadError;
use crate::lexer::Input;
use crate::pegs::{Layout, Options};

/// What a file holds, for those who open more than one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Also whatever fits no kind: the reader of logs is best at saying what is wrong.
    Pegs,
    /// A game of Blizzard.
    Blizzard,
    /// A saved study.
    Study,
}

impl Kind {
    /// Reads only the start of `input`.
    pub fn of(input: impl Read, options: &Options) -> Self {
        let Ok(Input::Text(mut source)) = Input::open(input, options.encoding) else {
            return Self::Pegs;
        };
        match Layout::of(&mut source, options) {
            Ok(Layout::Refused(ReadError::IsBlizzard)) => Self::Blizzard,
            Ok(Layout::Refused(ReadError::IsStudy)) => Self::Study,
            _ => Self::Pegs,
        }
    }
}
