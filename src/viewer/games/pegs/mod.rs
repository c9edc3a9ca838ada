//! The peg game in the viewer.

mod about;
pub(crate) mod aids;
mod banner;
mod census;
mod fall;
mod house_rules;
pub(crate) mod layers;
mod legend;
mod logged;
mod paint;
mod plan;
mod plan_icon;
mod position;
mod scene;
mod script;
mod size;
mod spots;
mod tactic;
#[cfg(test)]
mod tests;
mod thumbnail;
mod toy;
mod words;

pub(crate) use self::census::Census;
pub(crate) use self::house_rules::{rule_name, rule_switches};
pub(crate) use self::logged::{Logged, Ruling};
pub(crate) use self::paint::{Badge, ball_icon, paint_ball, paint_gap};
pub(crate) use self::plan_icon::{paint_plan, plan_icon};
pub(crate) use self::script::{
    advised_win, board, empty, game, on_display, pointed_peg, position, script, stage,
};
pub(crate) use self::size::{SetBoard, choose_board, keys as size_keys, with_row};
pub(crate) use self::spots::peg_at;
pub(crate) use self::thumbnail::paint_board;
pub(crate) use self::toy::TOY;
pub(crate) use self::words::move_line;
