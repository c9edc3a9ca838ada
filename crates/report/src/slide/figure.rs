//! A slide's charts and tables, which can be drawn at any size.

use pegline_lab::{Ranking, Study, percent};
use pegline_rules::pegs::Params;

use crate::shapes::Easel;
use crate::{Align, Canvas, ChartLayout, Drawing, Room, Shape, Term, board_name, points};

/// As many as can be read from the back of a room.
const RANKS_SHOWN: usize = 7;
/// In ems. A narrower ranking has no bars.
const ROOM_FOR_BARS: f64 = 36.0;

/// A chart or a table.
#[derive(Clone, Debug)]
pub struct SlideFigure<'study> {
    /// As it fills its room.
    pub drawing: Drawing<'study>,
    pub(crate) subject: Subject<'study>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject<'study> {
    Chart(ChartLayout<'study>),
    Leaders(Vec<Leader>),
    /// Names and values. A name with no value is a remark.
    Figures(Vec<[String; 2]>),
}

#[derive(Clone, Debug)]
pub(crate) struct Leader {
    name: String,
    score: f64,
    comes_first: f64,
}

impl<'study> Subject<'study> {
    pub(super) fn leaders(study: &Study, ranking: &Ranking) -> Self {
        let leaders = ranking.fitting().iter().take(RANKS_SHOWN).map(|it| Leader {
            name: board_name(study, it.board),
            score: it.score,
            comes_first: it.comes_first,
        });
        Self::Leaders(leaders.collect())
    }

    /// `source` says whose they are, unless the slide says that once for all its boards.
    pub(super) fn key_figures(study: &Study, board: Params, source: Option<String>) -> Self {
        let figures = study.key_figures(board).into_iter();
        let figures = figures.map(|(measure, value)| [measure.label().to_owned(), value]);
        let forced = study.proof(board).and_then(|proof| proof.forced_win());
        let forced = forced.map(|(winner, by)| format!("Proven: {winner} wins by move {by}"));
        let remarks = source.into_iter().chain(forced).map(|it| [it, String::new()]);
        Self::Figures(figures.chain(remarks).collect())
    }

    pub(crate) fn draw(&self, canvas: Canvas) -> Drawing<'study> {
        let mut easel = Easel::new(canvas);
        match self {
            Self::Chart(chart) => return chart.draw(canvas),
            Self::Leaders(all) => leaders(&mut easel, all),
            Self::Figures(all) => figures(&mut easel, all),
        }
        easel.drawing
    }
}

fn leaders(easel: &mut Easel, leaders: &[Leader]) {
    let (Canvas { width, height, palette, .. }, font) = (easel.canvas, easel.font);
    let headings = ["Score", "Comes first"];
    let [score, first] = headings.map(|it| font.width(it) + font.size);
    let free =
        width - font.widest(leaders.iter().map(|it| &it.name)) - first - score - easel.em(3.0);
    let bar = if width > easel.em(ROOM_FOR_BARS) { free.max(0.15 * width) } else { 0.0 };
    let (ends, start, bar_start) =
        ([width - first, width], font.line(), width - first - score - bar);
    let names = leaders.iter().map(|it| font.wrap(&it.name, bar_start - start - font.size / 2.0));
    let text = font.line() * (1 + names.clone().map(|it| it.len()).sum::<usize>()) as f64;
    let spare = height.map_or(0.0, |it| (it - text) / leaders.len() as f64);
    let gap = spare.clamp(easel.em(0.4), easel.em(1.4));

    let mut y = font.line() / 2.0;
    for (heading, end) in headings.into_iter().zip(ends) {
        easel.label(heading, [end, y], Align::End, palette.soft);
    }
    for (rank, (leader, name)) in (1..).zip(leaders.iter().zip(names)) {
        y += font.line() + gap;
        let [ink, fill] =
            if rank == 1 { [palette.accent; 2] } else { [palette.ink, palette.series[0]] };
        easel.label(rank.to_string(), [0.0, y], Align::Start, palette.soft);
        easel.lines(&name, [start, y], Align::Start, ink);
        for (share, colour) in [(1.0, palette.wash(0.16)), (leader.score, fill)] {
            let room = Room::new([bar_start, y - easel.em(0.35)], [share * bar, easel.em(0.7)]);
            easel.add(Shape::Block(room, colour, easel.em(0.12)));
        }
        for (figure, end) in
            [points(leader.score), percent(leader.comes_first)].into_iter().zip(ends)
        {
            easel.label(figure, [end, y], Align::End, ink);
        }
        y += font.line() * (name.len() as f64 - 1.0);
    }
    easel.reach([0.0, y + font.line() / 2.0]);
}

fn figures(easel: &mut Easel, figures: &[[String; 2]]) {
    let (Canvas { width, palette, voice, .. }, font) = (easel.canvas, easel.font);
    let mut top = 0.0;
    for [name, value] in figures {
        let name = font.wrap(&voice.say(name), width - font.width(value) - font.size / 2.0);
        let y = top + font.line() / 2.0;
        easel.lines(&name, [0.0, y], Align::Start, palette.soft);
        if !value.is_empty() {
            easel.label(value, [width, y], Align::End, palette.ink);
        }
        top += font.line() * name.len() as f64;
    }
    easel.reach([0.0, top.max(1.0)]);
}
