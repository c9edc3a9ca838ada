//! Opening files, as far as that needs no disk.

use pegline_records::pegs::Format;

use super::{
    Dialog, Document, EntryId, Filing, Filter, Games, Goto, Loaded, Model, Notice, Provenance,
    Recent, Source, Successor, Task, counted,
};

const MOST_RECENT: usize = 8;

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
        }
    }

    pub(in crate::viewer) fn format(&self) -> Format {
        self.format
    }

    pub(in crate::viewer) fn recent(&self) -> &[Recent] {
        &self.recent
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
                self.remember(Recent { path: path.clone(), format });
            }
            match loaded.document {
                Ok(Document::Games(log)) => added.extend(self.add_log(provenance, log)),
                Ok(Document::Study(study)) => self.propose_study(Successor::Opened(study)),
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
        Games { games, warnings, .. }: Games,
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

    pub(super) fn remember(&mut self, file: Recent) {
        self.recent.retain(|known| known.path != file.path);
        self.recent.insert(0, file);
        self.recent.truncate(MOST_RECENT);
    }
}
