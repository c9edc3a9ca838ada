//! A chart as a file of its own.

use maud::html;
use pegline_lab::{Chart, Ranking, Study};

use super::ChartLayout;
use crate::shapes::{Easel, FONTS};
use crate::svg::Px;
use crate::{Align, Canvas, ChartWords, Font, Palette, Voice};

const WIDTH: f64 = 960.0;
const MARGIN: f64 = 40.0;

/// A chart as an SVG document with its title, legend and explanation, or `None` if the study has
/// no figure for it. `ranking` is the study's own.
pub fn chart_svg(study: &Study, ranking: &Ranking, chart: &Chart) -> Option<String> {
    let (voice, palette, title) = (Voice::of(study), Palette::LIGHT, chart.title(study, ranking));
    let canvas = Canvas { width: WIDTH, height: None, text: 22.0, palette, voice: &voice };
    let figure = ChartLayout::new(study, ranking, chart)?.draw(canvas);
    let words = |text: &str, font: Font, colour| {
        let (mut easel, lines) = (Easel::new(canvas), font.wrap(&voice.say(text), WIDTH));
        easel.font = font;
        easel.lines(&lines, [0.0, font.line() / 2.0], Align::Start, colour);
        easel.reach([0.0, font.line() * lines.len() as f64]);
        easel.drawing
    };
    let parts = [
        words(&title, Font { size: 30.0, is_bold: true }, palette.ink),
        figure,
        words(&chart.explanation(), Font { size: 20.0, is_bold: false }, palette.soft),
    ];
    let top = |place: usize| {
        parts[..place].iter().fold(MARGIN, |top, it| top + it.size[1] + MARGIN / 2.0)
    };
    let size = [parts[1].size[0] + 2.0 * MARGIN, top(parts.len()) + MARGIN / 2.0];
    let [width, height] = size.map(f64::ceil);
    Some(voice.say_in_markup(html! {
        svg xmlns="http://www.w3.org/2000/svg" data-maker="Pegline" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } role="img" font-family=(FONTS) {
            title { (title) }
            rect width=(width) height=(height) fill=(palette.paper) {}
            @for (place, part) in parts.iter().enumerate() {
                g transform={ "translate(" (MARGIN) " " (Px(top(place))) ")" } { (part) }
            }
        }
    }))
}
