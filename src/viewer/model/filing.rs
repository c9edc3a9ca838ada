//! Opening, saving and exporting, as far as that needs no disk.

use std::path::PathBuf;

use clap::ValueEnum;
use pegline_records::pegs::Format;

use super::{
    Content, Dialog, Document, EntryId, Filing, Filter, Goto, Loaded, Model, Notice, Payload,
    Provenance, Source, Task, Tone, counted, file_name,
};
use crate::look::{Orbit, Overlays, PictureFormat, PictureSize};

const MOST_RECENT: usize = 8;

/// Something that can be written to a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Output {
    Game,
    /// Every peg game that the list shows.
    List,
    Picture(PictureFormat, PictureSize),
    Study,
    Report,
}

impl Model {
    pub(super) fn file(&mut self, action: Filing) {
        if !matches!(action, Filing::SetFormat(_) | Filing::Cancel(_)) {
            self.dialog.take_if(|dialog| *dialog != Dialog::Recover);
        }
        match action {
            Filing::Open(sources) => self.open(sources, self.format, Goto::default()),
            Filing::OpenAs(source, format) => self.open(vec![source], format, Goto::default()),
            Filing::SetFormat(format) => self.format = format,
            Filing::Write(output, path) => self.write(output, path, false),
            Filing::Overwrite(output, path) => self.write(output, path, true),
            Filing::Cancel(id) => self.end_task(id),
            Filing::RestoreUnsaved => {
                let games = self.take_recovered().into_iter();
                if let Some(last) = games.map(|content| self.library.put_own(None, content)).last()
                {
                    self.select(last, Some(usize::MAX));
                    self.set_mode(super::Mode::Play);
                }
            }
            Filing::DiscardUnsaved => drop(self.take_recovered()),
        }
    }

    pub(in crate::viewer) fn format(&self) -> Format {
        self.format
    }

    pub(in crate::viewer) fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub(in crate::viewer) fn recovered(&self) -> &[Content] {
        &self.recovered
    }

    pub(in crate::viewer) fn offer_recovered(&mut self, games: Vec<Content>) {
        self.dialog = (!games.is_empty()).then_some(Dialog::Recover);
        self.recovered = games;
    }

    fn take_recovered(&mut self) -> Vec<Content> {
        self.dialog = None;
        std::mem::take(&mut self.recovered)
    }

    pub(in crate::viewer) fn open(&mut self, sources: Vec<Source>, format: Format, goto: Goto) {
        self.notices.retain(|notice| {
            notice.reopen.as_ref().is_none_or(|(source, _)| !sources.contains(source))
        });
        let what = match &sources[..] {
            [only] => only.provenance().name(),
            several => counted(several.len(), "file"),
        };
        self.start_task(format!("Opening {what}"), Task::Open { sources, format, goto });
    }

    pub(super) fn opened(&mut self, loaded: Vec<Loaded>, format: Format, goto: Goto) {
        let mut added = Vec::new();
        for loaded in loaded {
            let (provenance, better) = (loaded.source.provenance(), loaded.better_format(format));
            if let (Provenance::File(path), Ok(_)) = (&provenance, &loaded.document) {
                self.remember(path.clone());
            }
            match loaded.document {
                Ok(Document::Games { games, warnings }) => {
                    added.extend(self.add_log(provenance, games, &warnings))
                }
                Ok(Document::Study(study)) => self.open_study(*study),
                Err(error) => self.notify(Notice {
                    text: format!("Cannot open {}: {error:#}.", provenance.name()),
                    is_error: true,
                    reopen: better.map(|format| (loaded.source, format)),
                }),
            }
        }
        added.retain(|&id| self.library.get(id).is_some());
        self.go_to(&added, goto);
    }

    fn add_log(
        &mut self,
        provenance: Provenance,
        games: Vec<Content>,
        warnings: &[String],
    ) -> Vec<EntryId> {
        let name = provenance.name();
        let mut errors = games.iter().filter_map(|game| game.record()?.error());
        if let Some(first) = errors.next() {
            let broken = counted(1 + errors.count(), "broken game");
            self.complain(format!(
                "{name} has {broken}, listed as Invalid. The first is at {first}"
            ));
        }
        for warning in warnings {
            self.complain(format!("{name}, {warning}"));
        }
        // The built-in games make way for real ones; the File menu brings them back.
        if !matches!(provenance, Provenance::BuiltIn(_)) {
            self.library
                .retain(|entry| !matches!(entry.provenance(), Some(Provenance::BuiltIn(_))));
        }
        self.table.set_filter(Filter::default());
        self.library.add_log(provenance, games)
    }

    fn go_to(&mut self, added: &[EntryId], Goto { game, turn }: Goto) {
        let Some(&first) = added.first() else { return };
        let number = game.unwrap_or(1);
        let wanted = added.get(number.wrapping_sub(1)).copied();
        self.select(wanted.unwrap_or(first), turn);
        let turns = self.stage.script().turns();
        if wanted.is_none() {
            self.complain(format!(
                "There is no game {number}: the input has {}.",
                counted(added.len(), "game")
            ));
        } else if let Some(turn) = turn.filter(|&turn| turn > turns) {
            self.complain(format!(
                "There is no move {turn}: game {number} has {}.",
                counted(turns, "move")
            ));
        }
    }

    fn remember(&mut self, path: PathBuf) {
        self.recent.retain(|known| *known != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }

    fn write(&mut self, output: Output, path: PathBuf, overwrite: bool) {
        match self.payload(output) {
            Ok(payload) => {
                let label = format!("Writing {}", file_name(&path));
                self.start_task(label, Task::Write { output, path, overwrite, payload });
            }
            Err(cause) => self.complain(format!("Nothing was written: {cause}.")),
        }
    }

    fn payload(&self, output: Output) -> Result<Payload, &'static str> {
        let script = self.stage.script();
        let study = || {
            Some(&self.comparison.study)
                .filter(|_| self.comparison.has_figures())
                .ok_or("no study has been run")
        };
        let content = || Content::of_script(script);
        match output {
            Output::Game if script.turns() == 0 => Err("the game has no move yet"),
            Output::Game if matches!(self.stage.ending, super::Ending::Broken(_)) => {
                Err("the game is broken")
            }
            Output::Game => Ok(Payload::Games(vec![content()], self.entry.into_iter().collect())),
            Output::List => {
                let listed = self.table.rows().iter().map(|&index| &self.library.entries()[index]);
                let sound = listed.filter(|entry| {
                    entry.content.record().is_some_and(|record| record.error().is_none())
                });
                let (games, ids): (Vec<_>, _) =
                    sound.map(|entry| (entry.content.clone(), entry.id)).unzip();
                (!games.is_empty())
                    .then_some(Payload::Games(games, ids))
                    .ok_or("the list has no sound peg game")
            }
            Output::Picture(format, size) => {
                Ok(Payload::Picture(content(), self.render_flags(format, size)))
            }
            Output::Study => Ok(Payload::Text(study()?.to_json())),
            Output::Report => Ok(Payload::Text(pegline_report::report(study()?))),
        }
    }

    /// The flags with which `pegline render` draws what the window shows.
    fn render_flags(&self, format: PictureFormat, size: PictureSize) -> Vec<String> {
        let Orbit { yaw, pitch, zoom, pan: [right, up] } = self.view.orbit().clamped();
        let Overlays { focus, spread, top_layer, threats, numbers, heat } = self.view.overlays;
        let mut flags = vec![
            format!("--size={}x{}", size.width, size.height),
            format!("--camera={yaw},{pitch},{zoom},{right},{up}"),
            format!("--quality={}", flag_value(&self.quality)),
            format!("--focus={}", flag_value(&focus)),
        ];
        let switches = [
            ("--spread", spread),
            ("--threats", threats),
            ("--numbers", numbers),
            ("--heat", heat),
        ];
        flags.extend(switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag.to_owned()));
        flags.extend(top_layer.map(|top| format!("--top-layer={top}")));
        let caption = self.stage.caption();
        if format == PictureFormat::Gif {
            flags.push(format!("--speed={}", self.speed));
        } else {
            flags.push(format!("--step={}", self.stage.playhead().step()));
            // A record cannot say that its game is still going on, or that it was broken.
            let differs =
                self.stage.is_at_end() && matches!(caption.tone, Tone::Running | Tone::Broken);
            flags.extend(differs.then(|| format!("--caption={}", caption.headline)));
        }
        flags
    }

    pub(super) fn written(&mut self, output: Output, path: PathBuf, saved: &[EntryId]) {
        saved.iter().for_each(|&id| self.library.mark_saved(id));
        self.inform(format!("Saved {}", path.display()));
        if matches!(output, Output::Game | Output::List | Output::Study) {
            self.remember(path);
        }
    }
}

fn flag_value(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
