//! The games of a match as a file.

use std::time::Duration;

use pegline_lab::MatchGame;
use pegline_records::pegs::{Output, Record, write_titled};
use pegline_rules::pegs::Colour;

use crate::commands::growing::Growing;
use crate::disk::Target;

/// A longer name would crowd the other out of a game's title.
const TITLED_LETTERS: usize = 60;

pub(super) struct Log {
    file: Growing,
    output: Output,
    games: Vec<Record>,
}

impl Log {
    pub(super) fn new(target: Target) -> Self {
        let output = Output::of(target.path()).unwrap_or(Output::Plain);
        Self { file: Growing::new(target, Duration::ZERO), output, games: Vec::new() }
    }

    pub(super) fn add(&mut self, pair: &[MatchGame], names: [&str; 2]) {
        // A workbook is sent to other people.
        let short = names.map(|name| {
            if self.output == Output::Xlsx { without_folders(name) } else { name.to_owned() }
        });
        let are_alike = short[0] == short[1] && names[0] != names[1];
        let short = [0, 1].map(|side| {
            if are_alike { format!("{} ({})", short[side], side + 1) } else { short[side].clone() }
        });
        let names = short.each_ref().map(String::as_str);
        for played in pair {
            self.games.push(record(self.games.len() + 1, played, names));
        }
        self.file.keep_if_due(|| bytes(&self.games, self.output));
    }

    pub(super) fn finish(self, is_whole: bool) -> anyhow::Result<()> {
        self.file.finish(&bytes(&self.games, self.output)?, is_whole)
    }
}

/// `cmd:run.sh net.bin`, for `cmd:/home/ann/run.sh ../net.bin`.
fn without_folders(name: &str) -> String {
    let Some(command) = name.strip_prefix("cmd:") else { return name.to_owned() };
    let words = command.split(' ').filter_map(|word| word.rsplit(['/', '\\']).next());
    format!("cmd:{}", Vec::from_iter(words).join(" "))
}

fn bytes(games: &[Record], output: Output) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match output {
        Output::Plain => write_titled(&mut bytes, games),
        _ => output.write(&mut bytes, games),
    }?;
    Ok(bytes)
}

/// The moves of a forfeited game would pass for a draw, so it is marked as invalid.
fn record(number: usize, played: &MatchGame, names: [&str; 2]) -> Record {
    let names @ [black, white] = Colour::ALL.map(|colour| names[played.entrant(colour)]);
    let mut record = Record::from_game(&played.game, None);
    record
        .set_title(&format!("Game {number}: {black:.TITLED_LETTERS$} v {white:.TITLED_LETTERS$}"));
    Colour::ALL.into_iter().zip(names).for_each(|(colour, name)| record.set_player(colour, name));
    match &played.forfeit {
        Some(cause) => record.invalidated(&format!("{} forfeits: {cause}", played.game.to_move())),
        None => record,
    }
}
