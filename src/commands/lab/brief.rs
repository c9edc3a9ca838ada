//! The options that set the brief and pick boards out. Each changes only what it names, so a saved
//! study keeps the rest of its own.

use std::collections::BTreeSet;

use anyhow::Context;
use pegline_lab::{Brief, Study};
use pegline_rules::pegs::{Params, Rule};

#[derive(clap::Args)]
#[command(next_help_heading = "The brief")]
pub(super) struct BriefArgs {
    /// The most that a game may last on average, or "any" [default: 10]
    #[arg(long, value_name = "X", value_parser = limit::<f64>)]
    max_minutes: Option<Limit<f64>>,

    /// The most balls in the box, or "any" [default: 100]
    #[arg(long, value_name = "K", value_parser = limit::<u16>)]
    max_balls: Option<Limit<u16>>,

    /// The most millimetres for the base's longer side, or "any" [default: 250]
    #[arg(long, value_name = "MM", value_parser = limit::<f64>)]
    max_base: Option<Limit<f64>>,

    /// Leave out walls, and boards that are one ball high
    #[arg(long)]
    only_3d: bool,

    /// A board to rule out, also turned and under house rules; repeat for more
    #[arg(long, value_name = "BOARD")]
    exclude: Vec<Params>,

    /// The house rules that a board may have, as in swap,misere; or "all" or "none" [default: those
    /// of the boards that are named]
    #[arg(long, value_name = "RULES", value_parser = rules)]
    house_rules: Option<BTreeSet<Rule>>,

    /// A board to put on the shortlist, with a name if you like: 5x4x3,4=Harbour; repeat for more
    #[arg(long, value_name = "BOARD[=NAME]", value_parser = candidate)]
    shortlist: Vec<(Params, Option<String>)>,

    /// The board that is the answer, whatever its rank
    #[arg(long, value_name = "BOARD")]
    choose: Option<Params>,
}

#[derive(Clone, Copy)]
struct Limit<T>(Option<T>);

impl BriefArgs {
    pub(super) fn apply(&self, study: &mut Study) -> anyhow::Result<()> {
        self.change(&mut study.brief);
        study.brief.check().context("the brief cannot be used")?;
        for (board, name) in &self.shortlist {
            let board = held(study, *board)?;
            study.candidates.add(board);
            name.iter().for_each(|name| study.candidates.rename(board, name));
        }
        if let Some(board) = self.choose {
            let board = held(study, board)?;
            study.candidates.choose(Some(board));
        }
        Ok(())
    }

    fn change(&self, brief: &mut Brief) {
        brief.max_minutes = self.max_minutes.map_or(brief.max_minutes, |it| it.0);
        brief.max_balls = self.max_balls.map_or(brief.max_balls, |it| it.0);
        brief.max_base_mm = self.max_base.map_or(brief.max_base_mm, |it| it.0);
        brief.only_3d |= self.only_3d;
        brief.excluded.extend(&self.exclude);
        self.house_rules.iter().for_each(|rules| brief.rules.clone_from(rules));
    }
}

fn held(study: &Study, board: Params) -> anyhow::Result<Params> {
    study.find(board).with_context(|| {
        format!(
            "the study does not have {board}: add it with --resume and --board {}",
            board.name()
        )
    })
}

fn limit<T: std::str::FromStr>(text: &str) -> Result<Limit<T>, &'static str> {
    match text.parse() {
        Ok(most) => Ok(Limit(Some(most))),
        Err(_) if text.eq_ignore_ascii_case("any") => Ok(Limit(None)),
        Err(_) => Err("give a number with no unit (for balls a whole one up to 65535), or \"any\""),
    }
}

fn rules(text: &str) -> Result<BTreeSet<Rule>, String> {
    let unknown = |name: &str| {
        format!("{name:?} is no house rule: choose from {}", Rule::ALL.map(Rule::name).join(", "))
    };
    match text.to_lowercase().as_str() {
        "all" => Ok(Rule::ALL.into()),
        "none" => Ok(BTreeSet::new()),
        _ => text.split(',').map(|name| Rule::named(name).ok_or_else(|| unknown(name))).collect(),
    }
}

fn candidate(text: &str) -> anyhow::Result<(Params, Option<String>)> {
    let (board, name) = text.split_once('=').map_or((text, None), |(it, name)| (it, Some(name)));
    Ok((board.parse()?, name.map(str::to_owned)))
}
