//! Shares a slide out. However long the words are, most of it is for what they are about.

mod side_by_side;

use pegline_lab::{Chart, Content, Ranking, Study, TalkSlide};
use pegline_picture::Picture;

use super::figure::Subject;
use super::passage::Setting;
use super::{Part, SlideBoard, SlideFigure, SlideLayout};
use crate::Align::{End, Middle, Start};
use crate::{Canvas, ChartLayout, Font, Palette, Room, Voice, Words};

const NONE_FITS: &str = "No board of the study fits the brief.";

const MARGIN: [f64; 2] = [44.0, 32.0];
const GAP: f64 = 14.0;
const CORNER_LOGO: [f64; 2] = [190.0, 52.0];
const TITLE_LOGO: [f64; 2] = [380.0, 120.0];

/// Sizes of text: what is wanted, and the least.
const TITLE: [f64; 2] = [56.0, 30.0];
const HEADING: [f64; 2] = [40.0, 26.0];
const ALONE: [f64; 2] = [36.0, 21.0];
const BODY: [f64; 2] = [28.0, 21.0];
const LABEL: [f64; 2] = [23.0, 21.0];
/// On a phone that is held sideways, it comes to 12 pixels.
const IN_FIGURES: f64 = 23.0;

/// The most of a slide's height that each may take.
const MOST_FOR_HEADING: f64 = 0.145;
const MOST_FOR_CAPTION: f64 = 0.125;

pub(super) struct Arranger<'a, 'study> {
    slide: &'a TalkSlide,
    study: &'study Study,
    ranking: &'a Ranking,
    voice: Voice,
    layout: SlideLayout<'study>,
}

impl<'a, 'study> Arranger<'a, 'study> {
    pub(super) fn new(
        slide: &'a TalkSlide,
        study: &'study Study,
        ranking: &'a Ranking,
        size: [f64; 2],
    ) -> Self {
        let palette = Palette::of(study.talk_style.theme);
        let layout = SlideLayout { size, palette, parts: Vec::new() };
        Self { slide, study, ranking, voice: Voice::of(study), layout }
    }

    pub(super) fn arrange(mut self, number: &str) -> SlideLayout<'study> {
        let Words { heading, caption, .. } = Words::of(self.slide, self.study, self.ranking);
        let whole = Room::new([0.0; 2], self.layout.size);
        let page = whole.inset(MARGIN[0], MARGIN[1]);
        if self.slide.content == Content::Title {
            self.title(&heading, &caption, page);
            return self.layout;
        }
        let body = self.head(&heading, page);
        self.body(&caption, body);
        let corner =
            Room { left: page.right - 120.0, top: page.bottom, bottom: whole.bottom, ..page };
        let soft = Setting {
            colour: self.layout.palette.soft,
            align: [End, Start],
            ..self.text([18.0; 2])
        };
        self.words(number, soft, corner);
        self.layout
    }

    fn title(&mut self, heading: &str, caption: &str, page: Room) {
        let page = page.inset(60.0, 0.0);
        let [mut above, below] = page.split_down(0.52 * page.height(), 2.0 * GAP);
        if let Some(logo) = &self.study.talk_style.logo {
            let [top, rest] = above.inset(0.0, GAP).split_down(TITLE_LOGO[1], GAP);
            let room = top.inset((top.width() - TITLE_LOGO[0]) / 2.0, 0.0);
            self.layout.parts.push((room.fitting(size(logo)), Part::Logo(logo.clone())));
            above.top = rest.top;
        }
        let title = Setting { is_bold: true, align: [Middle, End], ..self.text(TITLE) };
        self.layout.parts.push((above, Part::Heading(title.fit(heading, above))));
        let soft =
            Setting { colour: self.layout.palette.soft, align: [Middle, Start], ..self.text(BODY) };
        self.words(caption, soft, below);
    }

    /// Returns the room below.
    fn head(&mut self, heading: &str, page: Room) -> Room {
        let (mut room, mut height) = (self.first(page, MOST_FOR_HEADING), 0.0);
        if let Some(logo) = &self.study.talk_style.logo {
            let fitted = Room::new([0.0; 2], CORNER_LOGO).fitting(size(logo));
            let corner = [page.right - fitted.width(), page.top + fitted.top];
            let at = Room::new(corner, [fitted.width(), fitted.height()]);
            self.layout.parts.push((at, Part::Logo(logo.clone())));
            (room.right, height) = (at.left - 2.0 * GAP, CORNER_LOGO[1]);
        }
        let Palette { ink, accent, .. } = self.layout.palette;
        let colour = if self.slide.content == Content::Recommendation { accent } else { ink };
        // One line that is a little smaller is better than two.
        let [wanted, in_one_line] =
            [HEADING[0], 0.8 * HEADING[0]].map(|size| Font { size, is_bold: true });
        if !heading.contains('\n') && in_one_line.width(heading) <= room.width() {
            room.bottom = room.top + wanted.line();
        }
        let heading =
            Setting { is_bold: true, colour, gap: 0.0, ..self.text(HEADING) }.fit(heading, room);
        room.bottom = room.top + heading.height().max(height) + GAP;
        self.layout.parts.push((room, Part::Heading(heading)));
        Room { top: room.bottom, ..page }
    }

    fn body(&mut self, caption: &str, body: Room) {
        let (study, ranking) = (self.study, self.ranking);
        let games = self.slide.games(study, ranking);
        let is_beside = matches!(self.slide.content, Content::Game(_) | Content::Recommendation);
        let (figure, room, setting) = if is_beside && !games.is_empty() {
            let share = if self.slide.content == Content::Recommendation { 0.46 } else { 0.62 };
            let [left, right] = body.split_across(share, 2.0 * GAP);
            (left, right, self.text(BODY))
        } else if is_beside || matches!(self.slide.content, Content::Text(_)) {
            (body, body.inset(0.0, 2.0 * GAP), Setting { gap: 0.9, ..self.text(ALONE) })
        } else {
            let setting = Setting { gap: 0.0, align: [Start, End], ..self.text(LABEL) };
            let height =
                setting.fit(caption, self.first(body, MOST_FOR_CAPTION)).height() + 1.5 * GAP;
            let [above, below] = body.split_down(body.height() - height, 0.0);
            (above, below, setting)
        };
        let figure = if caption.trim().is_empty() { body } else { figure };
        match &self.slide.content {
            Content::Title | Content::Text(_) => {}
            Content::Game(stretch) => self.board(SlideBoard::of(study, stretch), figure),
            Content::Recommendation => {
                games.iter().for_each(|it| self.board(SlideBoard::whole(study, it, &[]), figure))
            }
            Content::Boards(_) if games.is_empty() => {
                self.words(NONE_FITS, self.text(BODY), figure)
            }
            Content::Ranking if ranking.fitting().is_empty() => {
                self.words(NONE_FITS, self.text(BODY), figure)
            }
            Content::Boards(_) => self.side_by_side(&games, figure),
            Content::Chart(chart) => self.chart(chart, figure),
            Content::Ranking => {
                self.figure(Subject::leaders(study, ranking), figure, Some(figure.height()), 26.0)
            }
            Content::Picture(it) => {
                self.layout.parts.push((figure.fitting(size(it)), Part::Picture(it.clone())))
            }
        }
        self.words(caption, setting, room);
    }

    fn chart(&mut self, chart: &Chart, room: Room) {
        match ChartLayout::new(self.study, self.ranking, chart) {
            Some(chart) => {
                self.figure(Subject::Chart(chart), room, Some(room.height()), IN_FIGURES)
            }
            None => self.words("The study has no figures for this chart.", self.text(BODY), room),
        }
    }

    /// One that turns out too large is shrunk.
    fn figure(&mut self, subject: Subject<'study>, room: Room, height: Option<f64>, text: f64) {
        let drawing = subject.draw(self.canvas(room, height, text));
        let fitted = room.fitting(drawing.size);
        let room = Room { top: room.top, bottom: room.top + fitted.height(), ..fitted };
        self.layout.parts.push((room, Part::Figure(SlideFigure { drawing, subject }.into())));
    }

    fn board(&mut self, board: SlideBoard, room: Room) {
        self.layout.parts.push((room, Part::Board(board.into())));
    }

    fn words(&mut self, words: &str, setting: Setting, room: Room) {
        if !words.trim().is_empty() {
            self.layout.parts.push((room, Part::Words(setting.fit(words, room))));
        }
    }

    fn text(&self, sizes: [f64; 2]) -> Setting {
        let colour = self.layout.palette.ink;
        Setting { sizes, is_bold: false, colour, align: [Start; 2], gap: 0.6 }
    }

    fn canvas(&self, room: Room, height: Option<f64>, text: f64) -> Canvas<'_> {
        Canvas {
            width: room.width(),
            height,
            text,
            palette: self.layout.palette,
            voice: &self.voice,
        }
    }

    /// The top of `room`, as high as a `share` of the slide.
    fn first(&self, room: Room, share: f64) -> Room {
        Room { bottom: room.top + share * self.layout.size[1], ..room }
    }
}

fn size(picture: &Picture) -> [f64; 2] {
    picture.size().map(f64::from)
}
