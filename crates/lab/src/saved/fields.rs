//! How the types of the rules and the engine are written, for `#[serde(with)]`. Reading one checks
//! it, so a board, a peg or a game from a file is as sound as any other.

use std::error::Error;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Game, Params, Peg};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Measure, Players};

pub(crate) trait Field: Sized {
    type Written: Serialize + DeserializeOwned;
    fn write(&self) -> Self::Written;
    fn read(written: Self::Written) -> Result<Self, Box<dyn Error>>;
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenBoard {
    board: String,
    /// Only a whole cube has one.
    n: Option<usize>,
    m: usize,
}

impl Field for Params {
    type Written = WrittenBoard;

    fn write(&self) -> WrittenBoard {
        WrittenBoard { board: self.name(), n: self.cube_side(), m: self.m() }
    }

    fn read(WrittenBoard { board, n, m }: WrittenBoard) -> Result<Self, Box<dyn Error>> {
        let params: Self = board.parse().map_err(|error| format!("{board:?}: {error}"))?;
        if (n, m) != (params.cube_side(), params.m()) {
            return Err(format!("n and m do not agree with the board {}", params.name()).into());
        }
        Ok(params)
    }
}

impl Field for Level {
    type Written = String;

    fn write(&self) -> String {
        self.name().to_owned()
    }

    fn read(name: String) -> Result<Self, Box<dyn Error>> {
        Ok(name.parse()?)
    }
}

impl Field for Kind {
    type Written = String;

    fn write(&self) -> String {
        self.name().to_owned()
    }

    fn read(name: String) -> Result<Self, Box<dyn Error>> {
        Ok(name.parse()?)
    }
}

impl Field for Measure {
    type Written = String;

    fn write(&self) -> String {
        self.key().to_owned()
    }

    fn read(key: String) -> Result<Self, Box<dyn Error>> {
        let measure = Self::all().find(|measure| measure.key() == key);
        Ok(measure.ok_or_else(|| format!("{key:?} is not a measure"))?)
    }
}

impl Field for Players {
    type Written = String;

    fn write(&self) -> String {
        self.to_string()
    }

    fn read(name: String) -> Result<Self, Box<dyn Error>> {
        match [Self::Average, Self::Testers].into_iter().find(|it| it.to_string() == name) {
            Some(players) => Ok(players),
            None => Level::read(name).map(Self::Level),
        }
    }
}

impl Field for Colour {
    type Written = String;

    fn write(&self) -> String {
        self.name().to_owned()
    }

    fn read(name: String) -> Result<Self, Box<dyn Error>> {
        let colour = Self::ALL.into_iter().find(|colour| colour.name() == name);
        Ok(colour.ok_or_else(|| format!("{name:?} is neither black nor white"))?)
    }
}

/// A peg of the largest board; whoever knows its own board checks it again.
impl Field for Peg {
    type Written = [usize; 2];

    fn write(&self) -> [usize; 2] {
        self.counted_from_one()
    }

    fn read([x, y]: [usize; 2]) -> Result<Self, Box<dyn Error>> {
        let side = Params::MAX_SIDE;
        Ok(Params::shaped(side, side, side, side)?.peg_from_one(x, y)?)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenGame {
    #[serde(flatten, with = "one")]
    board: Params,
    #[serde(with = "each")]
    moves: Vec<Peg>,
}

impl Field for Game {
    type Written = WrittenGame;

    fn write(&self) -> WrittenGame {
        WrittenGame { board: self.params(), moves: self.moves().collect() }
    }

    fn read(WrittenGame { board, moves }: WrittenGame) -> Result<Self, Box<dyn Error>> {
        Ok(Self::from_moves(board, moves)?)
    }
}

pub(crate) mod one {
    use super::*;

    pub(crate) fn serialize<T: Field, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        value.write().serialize(to)
    }

    pub(crate) fn deserialize<'de, T: Field, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::read(Deserialize::deserialize(from)?).map_err(D::Error::custom)
    }
}

pub(crate) mod optional {
    use super::*;

    pub(crate) fn serialize<T: Field, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(T::write).serialize(to)
    }

    pub(crate) fn deserialize<'de, T: Field, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        Option::deserialize(from)?.map(T::read).transpose().map_err(D::Error::custom)
    }
}

pub(crate) mod each {
    use super::*;

    pub(crate) fn serialize<'a, T: Field + 'a, S: Serializer>(
        values: impl IntoIterator<Item = &'a T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(values.into_iter().map(T::write))
    }

    pub(crate) fn deserialize<'de, T: Field, C: FromIterator<T>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<C, D::Error> {
        let values = Vec::deserialize(from)?.into_iter().map(T::read);
        values.collect::<Result<_, _>>().map_err(D::Error::custom)
    }
}
