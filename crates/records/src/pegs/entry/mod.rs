//! Games whose parts have names: the rows of a table, the objects of JSON, the tags of a `.pegs`
//! file. Those layouts only find the [`Field`]s; what the fields mean is decided here, once.

mod board;
mod collector;
mod columns;
mod date;
mod field;
mod gather;
mod judge;
mod roles;
mod turns;

pub(super) use collector::Collector;
pub(super) use columns::Columns;
pub(super) use date::normal_date;
pub(super) use field::{Column, Common, Entry, Field, Row, Source};
pub(super) use gather::Gatherer;
pub(super) use judge::remark_on_rules;
pub(super) use roles::{Shape, is_meaningful, role_of};
