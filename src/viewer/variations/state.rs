use pegline_records::pegs::Record;
use pegline_rules::pegs::{Game, Peg};

use super::actions::Exploring;
use super::note::NoteForm;
use super::outline::{Row, line_to, outline};
use crate::look::Ending;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::games::pegs;
use crate::viewer::library::{Amendment, Editing, Entry, Library, Shelving, Subject, Then};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Spot, Stage, Staging};

#[derive(Default)]
pub(crate) struct Explorer {
    rows: Vec<Row>,
    /// The version of the game, and the line on the stage, that the rows were made from.
    outlined: Option<(usize, Vec<Peg>)>,
}

/// A position in a game's tree.
struct Here<'a> {
    entry: &'a Entry,
    record: &'a Record,
    position: Game,
    line: Vec<Peg>,
}

impl Explorer {
    /// `None` unless the game on the stage has a tree.
    pub(crate) fn rows(&self) -> Option<&[Row]> {
        self.outlined.as_ref().map(|_| &self.rows[..])
    }

    /// What is written on the position on show.
    pub(crate) fn note(stage: &Stage, mode: Mode, library: &Library) -> Option<String> {
        Here::of(stage, mode, library)
            .map(|it| it.record.note(&it.line))
            .filter(|it| !it.is_empty())
    }

    pub(crate) fn update(
        &self,
        action: Exploring,
        stage: &Stage,
        mode: Mode,
        library: &Library,
    ) -> Effects {
        if let Exploring::Walk(win, after) = action {
            return walk(*win, after, stage, library);
        }
        let Some(here) = Here::of(stage, mode, library) else {
            return if action == Exploring::AskForNote {
                adopt(stage, mode, library)
            } else {
                Effects::NONE
            };
        };
        match action {
            Exploring::Play(spot) => here.play(spot, stage).into(),
            Exploring::Go(row) => here.go(&line_to(&self.rows, row)).into(),
            Exploring::BackToBranch => here.branch().map(|at| here.go(&here.line[..at])).into(),
            Exploring::BackToGame => here.go(&here.line[..here.played()]).into(),
            Exploring::NextVariation => here.next_variation(),
            Exploring::Promote => here.promote(stage),
            Exploring::Delete => here.delete().into(),
            Exploring::AskForNote => {
                let form = Subject::of(here.entry).map(|game| NoteForm::new(game, here.line));
                Effects::of(Staging::Pause).and(form.map(Dialog::new))
            }
            Exploring::Walk(..) => Effects::NONE,
        }
    }

    /// Files the position on show in the tree.
    pub(crate) fn follow(stage: &Stage, mode: Mode, library: &Library) -> Effects {
        if mode == Mode::Play && matches!(stage.ending(), Ending::Imagined(_)) {
            // Playing on would make the variation the game.
            let entry = stage.entry().and_then(|id| library.get(id));
            return entry.map(|entry| Staging::Continue(entry.stage().at(usize::MAX))).into();
        }
        let here = Here::of(stage, mode, library).filter(|here| !here.record.has_line(&here.line));
        here.map(|here| here.edit(Then::Stay, |record| record.add_line(&here.position))).into()
    }

    pub(crate) fn lay_out(&mut self, stage: &Stage, mode: Mode, library: &Library) {
        let both = library.explored(stage, mode).zip(pegs::game(stage.script()));
        let Some(((entry, record), game)) = both else { return self.outlined = None };
        let wanted = (entry.version, Vec::from_iter(game.moves()));
        if self.outlined.as_ref() != Some(&wanted) {
            (self.rows, self.outlined) = (outline(record, &wanted.1), Some(wanted));
        }
    }
}

impl<'a> Here<'a> {
    fn of(stage: &Stage, mode: Mode, library: &'a Library) -> Option<Self> {
        let (entry, record) = library.explored(stage, mode)?;
        let position = pegs::position(stage)?;
        Some(Self { entry, record, line: position.moves().collect(), position })
    }

    /// How many of its moves were played in the game.
    fn played(&self) -> usize {
        self.record.shared_moves(&self.line)
    }

    /// How many moves come before the innermost variation that it is in.
    fn branch(&self) -> Option<usize> {
        let (played, line) = (self.played(), &self.line);
        let turns_off = |at: usize| self.record.replies(&line[..at]).first() != Some(&line[at]);
        (played..line.len()).rfind(|&at| at == played || turns_off(at))
    }

    fn game(&self, line: &[Peg]) -> Option<Game> {
        let game = Game::from_moves(self.position.params(), line.iter().copied()).ok()?;
        Some(game.swapped_if(self.position.is_swapped()))
    }

    fn go(&self, line: &[Peg]) -> Option<Staging> {
        Some(Staging::Continue(self.entry.along(&self.game(line)?)))
    }

    /// A new move brings the engine's line for it along, if that is being previewed.
    fn play(&self, spot: Spot, stage: &Stage) -> Option<Staging> {
        let mut game = Some(self.position.clone()).filter(|game| !game.is_over())?;
        let peg = |spot| pegs::peg_at(self.position.params(), spot);
        game.play(peg(spot)?).ok()?;
        let step = game.move_count();
        if let [first, rest @ ..] = &stage.marks().preview[..]
            && *first == spot
            && !self.record.has_line(&Vec::from_iter(game.moves()))
        {
            let line = game.moves().chain(rest.iter().map_while(|&spot| peg(spot)));
            game = self.game(&Vec::from_iter(line))?;
        }
        Some(Staging::Continue(self.entry.along(&game).beginning(step)))
    }

    /// Round the choices for the last move, or else for the next, or else the nearest before.
    fn next_variation(&self) -> Effects {
        let (line, end) = (&self.line, self.line.len());
        let other = |at: usize| {
            let replies = self.record.replies(&line[..at]);
            let own = line.get(at).or(self.record.moves().get(at).filter(|_| self.played() == at));
            let index = replies.iter().position(|peg| Some(peg) == own);
            let index = index.or((self.played() < at).then_some(0));
            let next = index.map_or(0, |index| (index + 1) % replies.len().max(1));
            let peg = replies.get(next).filter(|_| Some(next) != index)?;
            Some([&line[..at], &[*peg]].concat())
        };
        let mut places = end.checked_sub(1).into_iter().chain([end]).chain((0..end).rev());
        let anywhere = || {
            let later = (end..=self.record.moves().len()).find_map(|after| {
                Some((after, self.record.variations_after(after).first()?.peg()))
            });
            later.map(|(after, peg)| [&self.record.moves()[..after], &[peg]].concat())
        };
        match places.find_map(other).or_else(anywhere) {
            Some(line) => self.go(&line).into(),
            None => Notice::info("There is no variation yet. Click a peg to try a move.").into(),
        }
    }

    /// Ahead of the other variations, and after asking, ahead of the game.
    fn promote(&self, stage: &Stage) -> Effects {
        let Some(staged) = pegs::game(stage.script()).filter(|_| self.branch().is_some()) else {
            return Effects::NONE;
        };
        let (then, mut record) = (Then::Show(self.position.clone().into()), self.record.clone());
        if record.promote(&self.line) {
            return Editing::Put(self.entry.id, record.into(), then).into();
        }
        if record.moves().len() < record.summary().moves {
            return Notice::info("Mend the game's faulty move first.").into();
        }
        let line = Vec::from_iter(staged.moves());
        let known = (0..=line.len()).rfind(|&length| record.has_line(&line[..length]));
        let main = record.with_main_line(&staged.truncated(known.unwrap_or(0)));
        let confirm = Confirm {
            title: "Make this variation the game?",
            warning: "It then counts as what was played, and is judged. The moves that it \
                      replaces stay as a variation."
                .into(),
            verb: "Make it the game",
            deed: Subject::of(self.entry).map(|it| it.amended(Amendment::Moves(main), then)).into(),
        };
        Dialog::new(confirm).into()
    }

    fn delete(&self) -> Option<Effects> {
        let at = self.branch()?;
        let then = Then::Show(self.position.truncated(at).into());
        let deleted = self.edit(then, |record| record.remove_line(&self.line[..=at]));
        let words = format!("Deleted the variation from move {}. Undo brings it back.", at + 1);
        Some(Effects::of(deleted).and(Notice::info(words)))
    }

    fn edit(&self, then: Then, change: impl FnOnce(&mut Record)) -> Editing {
        let mut record = self.record.clone();
        change(&mut record);
        Editing::Put(self.entry.id, record.into(), then)
    }
}

fn walk(win: Game, after: usize, stage: &Stage, library: &Library) -> Effects {
    let is_on_its_board =
        |it: &&Entry| it.content.record().and_then(Record::params) == Some(win.params());
    let told = |stage: Stage| stage.beginning(after + 1).marking_threats();
    match library.on_stage(stage).filter(is_on_its_board) {
        Some(entry) => Effects::of(Mode::Replay).and(Staging::Continue(told(entry.along(&win)))),
        None => Staging::Demonstrate(told(pegs::stage("Forced win", win))).into(),
    }
}

/// A note needs a game in the list, in Replay.
fn adopt(stage: &Stage, mode: Mode, library: &Library) -> Effects {
    let has_moves = pegs::game(stage.script()).is_some_and(|game| game.move_count() > 0);
    if mode == Mode::Compare || !has_moves {
        return Notice::info("Notes are written on a peg game that has begun.").into();
    }
    let own = || Shelving::Own { earlier: None, stage: stage.clone().into() };
    Effects::of(library.on_stage(stage).is_none().then(own))
        .and(Mode::Replay)
        .and(Exploring::AskForNote)
}
