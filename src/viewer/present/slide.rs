//! One slide at any size: on the screen, in the editor, as a thumbnail and in a picture.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use pegline_lab::{Chart, Content, Ranking, Study, TalkSlide, percent};
use pegline_report::{ChartLayout, Term, Words, board_name};
use pegline_rules::pegs::{Game, Params};

use super::text::Text;
use crate::viewer::charts::{self, Canvas};
use crate::viewer::compare::played_by;
use crate::viewer::games::pegs::paint_board;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::stage::{Theatre, Tone, Worth, playable_view};
use crate::viewer::widgets::{Controls, Voiced, theme};

/// All lengths are for a slide of this size.
const PAGE: [f32; 2] = [1280.0, 720.0];
const MARGIN: f32 = 40.0;
const GAP: f32 = 14.0;
/// Sizes of text: what is wanted, and the least that the back of a room can read.
const HEADING: [f32; 2] = [40.0, 26.0];
const BODY: [f32; 2] = [28.0, 21.0];
const ALONE: [f32; 2] = [38.0, 21.0];
const LABEL: [f32; 2] = [22.0, 17.0];
const CHART_SCALE: f32 = 1.75;
const RANKS_SHOWN: usize = 7;

pub(crate) struct Slide<'a> {
    pub(crate) slide: &'a TalkSlide,
    pub(crate) study: &'a Study,
    pub(crate) ranking: &'a Ranking,
    /// What stands in the corner.
    pub(crate) number: String,
}

/// How its games are drawn.
pub(crate) enum Boards<'a, 'keys> {
    /// By the scene, from the theatre's stages.
    Staged(&'a mut Controls<'keys>, &'a Theatre),
    Sketched,
}

struct Easel<'a, 'keys> {
    ui: &'a mut Ui,
    boards: Boards<'a, 'keys>,
    room: Rect,
    scale: f32,
}

impl Slide<'_> {
    pub(crate) fn show<'a>(&self, ui: &'a mut Ui, room: Rect, boards: Boards<'a, '_>) {
        let scale = (room.size() / vec2(PAGE[0], PAGE[1])).min_elem();
        let mut easel = Easel { ui, boards, room, scale };
        let Words { heading, caption, .. } = Words::of(self.slide, self.study, self.ranking);
        let games = self.slide.games(self.study, self.ranking);
        let page = room.shrink2(vec2(MARGIN, 0.7 * MARGIN) * scale);

        let is_choice = self.slide.content == Content::Recommendation;
        let colour = if is_choice { palette::ACCENT } else { palette::TEXT };
        let heading = Text { is_bold: true, colour, ..easel.text(&heading, HEADING) };
        let caption = easel.text(&caption, BODY);
        let top = page.with_max_y(page.top() + 0.16 * page.height());
        let body = page.with_min_y(page.top() + heading.height(easel.ui, top) + GAP * scale);
        // However long the caption, most of the room is the figure's.
        let (figure, words) = match self.slide.content {
            Content::Title | Content::Text(_) => (Rect::NOTHING, body),
            _ if caption.words.trim().is_empty() => (body, Rect::NOTHING),
            Content::Game(_) | Content::Recommendation => {
                let (left, right) =
                    body.split_left_right_at_fraction(if is_choice { 0.46 } else { 0.62 });
                (left, right.with_min_x(right.left() + 2.0 * GAP * scale))
            }
            _ => {
                let most = body.with_min_y(body.bottom() - 0.2 * body.height());
                let height = Text { sizes: easel.scaled(LABEL), ..caption }.height(easel.ui, most);
                (body.with_max_y(body.bottom() - height - GAP * scale), most)
            }
        };
        let has_columns = matches!(self.slide.content, Content::Boards(_));
        let stages = if has_columns { easel.between_labels(figure) } else { figure };
        easel.background(if games.is_empty() { Rect::NOTHING } else { stages });
        easel.games(&games, stages);
        match &self.slide.content {
            Content::Title => return easel.title(page, heading, caption),
            Content::Boards(_) => self.columns(&easel, &games, figure, stages),
            Content::Chart(chart) => self.chart(&easel, chart, figure),
            Content::Ranking => self.ranking(&easel, figure),
            _ => {}
        }
        heading.paint(easel.ui, top);
        match self.slide.content {
            _ if words == Rect::NOTHING => {}
            Content::Text(_) => {
                let room = words.shrink2(vec2(0.0, 2.0 * GAP * scale));
                easel.paragraphs(easel.text(caption.words, ALONE), room);
            }
            Content::Game(_) | Content::Recommendation => easel.paragraphs(caption, words),
            _ => drop(
                Text { sizes: easel.scaled(LABEL), anchor: Align2::LEFT_BOTTOM, ..caption }
                    .paint(easel.ui, words),
            ),
        }
        let corner = room.shrink2(vec2(12.0, 4.0) * scale);
        Text { anchor: Align2::RIGHT_BOTTOM, ..easel.label(&self.number, palette::DIM_TEXT) }
            .paint(easel.ui, corner);
    }

    /// Each board's name above it, and its key figures below.
    fn columns(&self, easel: &Easel, games: &[Game], figure: Rect, stages: Rect) {
        for (game, column) in games.iter().zip(split(figure, games.len())) {
            let (board, name) = (game.params(), board_name(self.study, game.params()));
            let colour = if self.ranking.answer().is_some_and(|it| it.board == board) {
                palette::ACCENT
            } else {
                palette::TEXT
            };
            let name =
                Text { is_bold: true, anchor: Align2::CENTER_CENTER, ..easel.label(&name, colour) };
            name.paint(easel.ui, column.with_max_y(stages.top()));
            self.key_figures(easel, board, column.with_min_y(stages.bottom() + 6.0 * easel.scale));
        }
    }

    fn key_figures(&self, easel: &Easel, board: Params, room: Rect) {
        let room = Rect::from_center_size(
            room.center(),
            vec2((0.88 * room.width()).min(420.0 * easel.scale), room.height()),
        );
        let figures = self.study.key_figures(board).into_iter();
        let mut lines =
            Vec::from_iter(figures.map(|(measure, value)| (easel.ui.say(measure.label()), value)));
        let forced = self.study.proof(board).and_then(|proof| proof.forced_win());
        lines.extend(forced.map(|(winner, by)| {
            (easel.ui.say(format!("Proven win for {winner}")), format!("by move {by}"))
        }));
        lines.extend(self.study.summed_up_by(board).map(|it| (played_by(it), String::new())));
        let height = room.height() / lines.len().max(5) as f32;
        for (index, (name, value)) in lines.iter().enumerate() {
            let line = Rect::from_min_size(
                room.min + vec2(0.0, index as f32 * height),
                vec2(room.width(), height),
            );
            let value = Text {
                is_bold: true,
                anchor: Align2::RIGHT_TOP,
                ..easel.label(value, palette::TEXT)
            };
            let left = line.with_max_x(value.paint(easel.ui, line).left());
            easel.label(name, palette::DIM_TEXT).paint(easel.ui, left);
        }
    }

    fn chart(&self, easel: &Easel, chart: &Chart, room: Rect) {
        match ChartLayout::new(self.study, self.ranking, chart) {
            Some(layout) => {
                charts::draw(
                    &Canvas { ui: easel.ui, room, scale: CHART_SCALE * easel.scale, name: None },
                    &layout,
                );
            }
            None => {
                easel.text("The study has no figures for this chart.", BODY).paint(easel.ui, room);
            }
        }
    }

    fn ranking(&self, easel: &Easel, room: Rect) {
        let height = room.height() / (RANKS_SHOWN + 1) as f32;
        let cell = |row: usize, [from, to]: [f32; 2]| {
            let top = room.top() + row as f32 * height;
            Rect::from_min_max(
                pos2(room.left() + from * room.width(), top),
                pos2(room.left() + to * room.width(), top + height),
            )
        };
        let write = |words: &str, colour, row, span| {
            Text { colour, anchor: Align2::LEFT_CENTER, ..easel.text(words, BODY) }
                .paint(easel.ui, cell(row, span));
        };
        let [name, bar, score, first] = [[0.0, 0.44], [0.45, 0.76], [0.77, 0.84], [0.86, 1.0]];
        write("Score", palette::DIM_TEXT, 0, bar);
        write("Comes first", palette::DIM_TEXT, 0, first);
        for (row, standing) in (1..).zip(self.ranking.fitting().iter().take(RANKS_SHOWN)) {
            let colour = if standing.rank == 1 { palette::ACCENT } else { palette::TEXT };
            write(
                &format!("{}.  {}", standing.rank, board_name(self.study, standing.board)),
                colour,
                row,
                name,
            );
            write(&format!("{:.0}", 100.0 * standing.score), colour, row, score);
            write(&percent(standing.comes_first), colour, row, first);
            let track = cell(row, bar).shrink2(vec2(0.0, 0.28 * height));
            let filled = track.with_max_x(track.left() + standing.score as f32 * track.width());
            easel.ui.painter().rect_filled(track, 3, theme::RAISED);
            easel.ui.painter().rect_filled(
                filled,
                3,
                if standing.rank == 1 { colour } else { palette::POINTER },
            );
        }
    }
}

impl Easel<'_, '_> {
    fn scaled(&self, sizes: [f32; 2]) -> [f32; 2] {
        sizes.map(|size| size * self.scale)
    }

    fn text<'t>(&self, words: &'t str, sizes: [f32; 2]) -> Text<'t> {
        Text {
            words,
            sizes: self.scaled(sizes),
            colour: palette::TEXT,
            is_bold: false,
            anchor: Align2::LEFT_TOP,
        }
    }

    fn label<'t>(&self, words: &'t str, colour: Rgb) -> Text<'t> {
        Text { colour, ..self.text(words, LABEL) }
    }

    /// The room for boards side by side, under their names and above their figures.
    fn between_labels(&self, figure: Rect) -> Rect {
        figure
            .with_min_y(figure.top() + 46.0 * self.scale)
            .with_max_y(figure.bottom() - 150.0 * self.scale)
    }

    /// The scene lies under the panels, so it needs a hole.
    fn background(&self, hole: Rect) {
        let room = self.room;
        let parts = match hole.is_positive() {
            true => vec![
                room.with_max_y(hole.top()),
                room.with_min_y(hole.bottom()),
                room.with_max_x(hole.left()),
                room.with_min_x(hole.right()),
            ],
            false => vec![room],
        };
        for part in parts {
            self.ui.painter().rect_filled(part, 0, palette::PANEL);
        }
    }

    fn title(&self, page: Rect, heading: Text, caption: Text) {
        let (above, below) =
            page.shrink2(vec2(60.0 * self.scale, 0.0)).split_top_bottom_at_fraction(0.48);
        Text { sizes: self.scaled([62.0, 30.0]), anchor: Align2::CENTER_BOTTOM, ..heading }
            .paint(self.ui, above);
        let below = below.with_min_y(below.top() + 2.0 * GAP * self.scale);
        Text { colour: palette::DIM_TEXT, anchor: Align2::CENTER_TOP, ..caption }
            .paint(self.ui, below);
    }

    /// With an empty line between them, if there is room for that.
    fn paragraphs(&self, text: Text, room: Rect) {
        let spaced =
            Vec::from_iter(text.words.lines().filter(|it| !it.trim().is_empty())).join("\n\n");
        let airy = Text { words: &spaced, ..text };
        let smallest = Text { sizes: [text.sizes[1]; 2], ..airy };
        let fits = smallest.height(self.ui, room.with_max_y(room.top() + 10.0 * room.height()))
            <= room.height();
        if fits { airy } else { text }.paint(self.ui, room);
    }

    fn games(&mut self, games: &[Game], room: Rect) {
        for (index, (game, column)) in games.iter().zip(split(room, games.len())).enumerate() {
            let Boards::Staged(controls, theatre) = &mut self.boards else {
                paint_board(self.ui.painter(), column, game);
                continue;
            };
            let theatre = *theatre;
            let Some(stage) = theatre.stages().get(index) else { continue };
            let (picture, band) = column.split_top_bottom_at_y(column.bottom() - 36.0 * self.scale);
            playable_view(self.ui, controls, theatre, index, picture);
            let caption = theatre.caption(stage);
            let colour = match caption.tone {
                Tone::Won => palette::ACCENT,
                _ if stage.ending().imagines(stage.playhead().step()) => palette::VARIATION,
                _ => palette::TEXT,
            };
            self.ui.painter().rect_filled(band, 0, theme::SUNKEN);
            let words =
                if stage.marks().values.is_empty() { &caption.headline } else { Worth::LEGEND };
            Text { anchor: Align2::CENTER_CENTER, ..self.label(words, colour) }
                .paint(self.ui, band);
        }
    }
}

fn split(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let size = vec2(room.width() / count.max(1) as f32, room.height());
    (0..count)
        .map(move |index| Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size))
}
