//! The slides, to be read one under another or shown full screen. Each part has its room of the
//! slide's layout. On a narrow screen the parts follow each other instead.

use maud::{Markup, PreEscaped, html};
use pegline_lab::{Study, TalkSlide};

use super::{Page, charts, games};
use crate::shapes::{FONTS, is_right_to_left, phrases};
use crate::svg::Px;
use crate::words::verbatim;
use crate::{Align, Palette, Part, Passage, Room, SlideLayout, Words};

/// In bytes. It fits on a line of any part of a slide.
const LONGEST_PHRASE: usize = 16;

/// A study with no talk of its own gets the draft.
pub(super) fn section(page: &Page) -> Markup {
    let own = &page.study.talk;
    let slides = if own.is_empty() { &page.study.draft_talk() } else { own };
    html! { div.slides { @for (number, it) in (1..).zip(slides) { (slide(page, it, number)) } } }
}

/// The theme, and the logo once for all slides.
pub(super) fn style(Study { talk_style, .. }: &Study) -> Markup {
    let Palette { paper, ink, soft, .. } = Palette::of(talk_style.theme);
    let logo = talk_style.logo.as_ref().map(|it| verbatim(it.url()));
    let logo = logo.map(|url| format!(".logo {{ background-image: url({url}) }}"));
    PreEscaped(format!(
        ".slide, #screen {{ --paper: {paper}; --ink: {ink}; --soft: {soft} }}\n\
         .slide, .chart {{ font-family: {FONTS} }}\n{}",
        logo.unwrap_or_default()
    ))
}

/// Where the script shows them, and what it puts in the speaker's window.
pub(super) fn screen() -> Markup {
    html! {
        div #screen hidden tabindex="-1" {
            nav aria-label="Slides" {
                span.keys { "← → ↑ ↓ slides · B or . blank · R replay · N notes · F full screen · Esc close" }
                button.previous type="button" aria-label="Previous slide" { "‹" }
                span.count aria-live="polite" {}
                button.next type="button" aria-label="Next slide" { "›" }
                button.show-notes type="button" title="A second window, for the speaker" { "Notes" }
                button.close type="button" aria-label="Close" { "✕" }
            }
        }
        template #speaker {
            div.desk {
                button.clock type="button" title="Click to start again" {}
                h2.now {}
                div.said {}
                p.note.then {}
                div.coming {}
            }
        }
    }
}

fn slide(page: &Page, slide: &TalkSlide, number: usize) -> Markup {
    let Page { study, ranking, voice, .. } = page;
    let layout = SlideLayout::new(slide, study, ranking, "", SlideLayout::PAGE);
    let Words { heading, notes, .. } = Words::of(slide, study, ranking);
    html! {
        article.slide { @for (index, (room, part)) in layout.parts.iter().enumerate() {
            @let place = place(*room);
            @match part {
                Part::Heading(it) => h3.words style={ (place) (setting(it)) } { @for line in it.words.lines() { span { (phrased(line)) } " " } },
                Part::Words(it) => div.words style={ (place) (setting(it)) } { (paragraphs(&it.words)) },
                Part::Board(it) => div.stage style=(place) { (games::drawn(it, &format!("slide{number}-{index}"))) },
                Part::Figure(it) => div.figure style=(place) {
                    svg.chart viewBox=(it.drawing.view_box()) preserveAspectRatio="xMidYMin" { (it.drawing) }
                    (charts::inline(&it.subject.draw(charts::narrow(layout.palette, voice))))
                },
                Part::Picture(it) => div.picture style=(place) { img src=(verbatim(it.url())) alt=(verbatim(&heading)); },
                Part::Logo(_) => div.logo style=(place) {},
            }
        } }
        @if page.has_notes && !notes.trim().is_empty() { aside.notes { (paragraphs(&notes)) } }
    }
}

fn paragraphs(text: &str) -> Markup {
    html! { @for line in text.lines().filter(|it| !it.trim().is_empty()) { p { (phrased(line)) } } }
}

/// So that the browser breaks lines where the layout would.
fn phrased(text: &str) -> Markup {
    let phrases = html! { @for phrase in phrases(text) { @match phrase.trim_end() {
        words if words.contains(' ') && words.len() <= LONGEST_PHRASE => { span.phrase { (verbatim(words)) } (phrase[words.len()..]) }
        _ => (verbatim(phrase)),
    } } };
    if is_right_to_left(text) {
        html! { bdi dir="rtl" { (phrases) } }
    } else {
        phrases
    }
}

fn place(Room { left, top, right, bottom }: Room) -> String {
    let [width, height] = SlideLayout::PAGE;
    let edges = [top / height, 1.0 - right / width, 1.0 - bottom / height, left / width];
    format!("--room:{};", edges.map(|share| format!("{:.2}%", 100.0 * share)).join(" "))
}

fn setting(&Passage { font, colour, align, gap, .. }: &Passage) -> String {
    let [across, down] = align.map(|it| match it {
        Align::Start => "start",
        Align::Middle => "center",
        Align::End => "end",
    });
    let (size, weight) = (Px(font.size), if font.is_bold { 700 } else { 400 });
    format!(
        "--size:{size};--across:{across};--down:{down};gap:{gap}em;font-weight:{weight};color:{colour}"
    )
}
