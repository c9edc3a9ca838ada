//! Each board under its name, with its key figures below it, or beside it if it is alone.

use pegline_lab::Content;
use pegline_rules::pegs::{Game, Params};

use super::{Arranger, GAP, IN_FIGURES, LABEL, Setting, Subject};
use crate::Align::{End, Middle, Start};
use crate::{Room, SlideBoard, board_name, played_by};

/// The most of a slide's height that each may take.
const MOST_FOR_NAMES: f64 = 0.085;
const MOST_FOR_FIGURES: f64 = 0.21;
/// The height of the line that says whose all the figures are.
const SOURCE: f64 = 30.0;

impl<'study> Arranger<'_, 'study> {
    pub(super) fn side_by_side(&mut self, games: &[Game], room: Room) {
        let (study, palette) = (self.study, self.layout.palette);
        let boards = Vec::from_iter(games.iter().map(Game::params));
        let (figures, source) = self.key_figures(&boards);
        let foot = if source.is_some() { SOURCE } else { 0.0 };
        let [room, foot] = room.split_down(room.height() - foot, 0.0);
        let columns = room.columns(boards.len(), 2.0 * GAP);
        let first = columns.clone().next().unwrap_or(room);

        let bold = Setting { is_bold: true, align: [Middle; 2], ..self.text(LABEL) };
        let names =
            boards.iter().map(|&it| bold.fit(&self.name(it), self.first(first, MOST_FOR_NAMES)));
        let above = names.map(|it| it.height()).fold(0.0, f64::max) + GAP / 2.0;
        let (text, below) = self.size_of(&figures, first);
        for ((column, game), figures) in columns.zip(games).zip(figures) {
            let [top, rest] = column.split_down(above, 0.0);
            let [stage, beside] = match games.len() {
                1 => rest.split_across(0.62, 2.0 * GAP),
                _ => rest.split_down(rest.height() - below - GAP / 2.0, GAP / 2.0),
            };
            let is_answer = self.ranking.answer().is_some_and(|it| it.board == game.params());
            let bold =
                Setting { colour: if is_answer { palette.accent } else { palette.ink }, ..bold };
            self.words(&self.name(game.params()), bold, Room { right: stage.right, ..top });
            self.board(SlideBoard::whole(study, game, &boards), stage);
            self.figure(figures, beside, None, text);
        }
        let soft =
            Setting { colour: palette.soft, align: [Start, End], ..self.text([LABEL[1]; 2]) };
        self.words(&source.unwrap_or_default(), soft, foot);
    }

    /// The heading of a board that is alone is its name, unless the user has typed another.
    fn name(&self, board: Params) -> String {
        match (&self.slide.content, &self.slide.heading) {
            (Content::Boards(boards), None) if boards.len() == 1 => String::new(),
            _ => board_name(self.study, board),
        }
    }

    /// Each board's, and whose they are if that can be said once for all.
    fn key_figures(&self, boards: &[Params]) -> (Vec<Subject<'study>>, Option<String>) {
        let source = |board| self.study.summed_up_by(board).map(played_by);
        let is_shared = boards.windows(2).all(|pair| source(pair[0]) == source(pair[1]));
        let of =
            |&it: &Params| Subject::key_figures(self.study, it, source(it).filter(|_| !is_shared));
        (
            boards.iter().map(of).collect(),
            boards.first().filter(|_| is_shared).and_then(|&it| source(it)),
        )
    }

    /// One size of text for all, so that their lines stay level, and the height that they then take.
    fn size_of(&self, figures: &[Subject], column: Room) -> (f64, f64) {
        let most = MOST_FOR_FIGURES * self.layout.size[1];
        let height = |text| {
            let heights = figures.iter().map(|it| it.draw(self.canvas(column, None, text)).size[1]);
            heights.fold(0.0, f64::max)
        };
        let text =
            [IN_FIGURES, 21.0, 19.0].into_iter().find(|&it| height(it) <= most).unwrap_or(17.0);
        (text, height(text).min(most))
    }
}
