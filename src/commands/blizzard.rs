use std::io::{self, Write};
use std::process::ExitCode;

use pegline_rules::blizzard::Game;
use serde::Serialize;

use super::input::{EncodingArgs, Input};
use super::printing::{TextOrJson, write_json_line};

/// Score a game of Blizzard
#[derive(clap::Args)]
pub(super) struct Args {
    /// A Blizzard file; - is standard input
    #[arg(default_value = "-")]
    file: Input,

    #[command(flatten)]
    encoding: EncodingArgs,

    /// The score, or as JSON also the marbles exploded and what each spell did
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Scored {
    score: usize,
    exploded: [usize; 3],
    spells: Vec<ScoredSpell>,
}

#[derive(Serialize)]
struct ScoredSpell {
    direction: String,
    reach: usize,
    struck: usize,
    waves: usize,
    exploded: [usize; 3],
    points: usize,
    lost: usize,
}

impl Scored {
    fn of(game: &Game) -> Self {
        let spells = game.spells().iter().zip(game.tallies()).map(|(spell, tally)| ScoredSpell {
            direction: spell.direction().to_string(),
            reach: spell.reach(),
            struck: tally.struck,
            waves: tally.waves,
            exploded: tally.exploded,
            points: tally.points(),
            lost: tally.lost,
        });
        Self { score: game.score(), exploded: game.exploded(), spells: spells.collect() }
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let game = args.file.blizzard(args.file.open()?, args.encoding.label)?;
    let out = &mut io::stdout().lock();
    match args.format {
        TextOrJson::Text => writeln!(out, "{}", game.score())?,
        TextOrJson::Json => write_json_line(out, &Scored::of(&game))?,
    }
    Ok(ExitCode::SUCCESS)
}
