//! A study as one page that needs nothing else: no font and no network. Its scripts only add
//! movement, so every figure and every word is there without them.

mod answer;
mod boards;
mod charts;
mod finalists;
mod games;
mod matrix;
mod method;
mod plan;
mod ranking;
mod scorecards;
mod talk;

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pegline_lab::{Field, Ranking, Source, Study, grouped};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use crate::words::verbatim;
use crate::{Term, Voice, board_name, heading, proven};

const STYLES: [&str; 3] = [
    include_str!("styles/page.css"),
    include_str!("styles/talk.css"),
    include_str!("styles/print.css"),
];
/// The script module that paints a [`drawing`](crate::drawing) on a canvas.
pub const PAINTER_SCRIPT: &str = include_str!("scripts/painter.js");
const SCRIPTS: [&str; 4] = [
    include_str!("scripts/folds.js"),
    include_str!("scripts/ranking.js"),
    include_str!("scripts/talk.js"),
    include_str!("scripts/speaker.js"),
];
/// The browser itself refuses whatever would leave the file.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// Whether a report has what was written for the speaker's eyes only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeakersNotes {
    /// Anyone who gets the file can read them.
    Included,
    /// No word of them is in the file.
    LeftOut,
}

/// The study as a self-contained HTML document, for the screen and for print.
pub fn report(study: &Study, notes: SpeakersNotes) -> String {
    let field = Field::of(study);
    let ranking = field.rank(study);
    let shortlist = ranking.shortlist().into_iter().map(|it| it.board);
    let paged = study.boards().into_iter().chain(shortlist).collect();
    let has_notes = notes == SpeakersNotes::Included;
    let page = Page { study, field, ranking, paged, has_notes, voice: Voice::of(study) };
    let title = verbatim(heading(study));
    let folds = [
        (
            "ranking",
            "The ranking",
            "Disagree? Change the brief and the weights",
            Some(ranking::section(&page)),
        ),
        ("shortlist", "The shortlist", "How its boards play", finalists::section(&page)),
        (
            "matrix",
            if study.config().survey.is_some() {
                "The cubes at a glance"
            } else {
                "Every board at a glance"
            },
            "Proofs, simulated games and play-tests",
            Some(matrix::section(&page)),
        ),
        (
            "boards",
            "Board by board",
            "A game, the curves and every figure",
            Some(boards::section(&page)),
        ),
        (
            "presentation",
            "The talk",
            if page.has_notes { "Its slides, with the speaker's notes" } else { "Its slides" },
            Some(talk::section(&page)),
        ),
        (
            "method",
            "Method",
            "How it was played, and what each word means",
            Some(method::section(&page)),
        ),
    ];
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content="Pegline";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Pegline" }
                style { @for style in STYLES { (PreEscaped(style)) } (talk::style(study)) }
            }
            body {
                header {
                    h1 { (title) }
                    button #present type="button" hidden { "Show the talk" }
                }
                main {
                    @if study.is_partial() {
                        p.notice {
                            strong { "Partial study. " }
                            "It was stopped early, so some figures are missing and others rest on \
                             fewer games."
                        }
                    }
                    (whose("The answer is"))
                    section #answer { (answer::section(&page)) }
                    @for (id, name, hint, body) in folds { @if let Some(body) = body {
                        details.fold id=(id) { summary { h2 { (name) } span.note { (hint) } } @if ["shortlist", "presentation"].contains(&id) { (whose("These boards, ranks and scores are")) } (body) }
                    } }
                    footer.note {
                        "Pegline lab. " (summary(study))
                        span.on-paper { " The HTML file also has a page for each board, and the talk." }
                    }
                }
                (talk::screen())
                (games::template())
                script type="module" { (PreEscaped(boards_script())) }
                @for script in SCRIPTS { script type="module" { (PreEscaped(script)) } }
            }
        }
    };
    page.voice.say_in_markup(document)
}

/// One file has nothing to import from, so the painter stands in place of its import.
fn boards_script() -> String {
    let lines = include_str!("scripts/boards.js").split_inclusive('\n');
    lines.map(|line| if line.starts_with("import ") { PAINTER_SCRIPT } else { line }).collect()
}

struct Page<'study> {
    study: &'study Study,
    field: Field,
    ranking: Ranking,
    /// The boards that have a page of their own.
    paged: BTreeSet<Params>,
    has_notes: bool,
    voice: Voice,
}

impl Page<'_> {
    /// A board's plan and its name, which leads to its page if it has one.
    fn named(&self, board: Params) -> Markup {
        let link = self.paged.contains(&board).then(|| format!("#{}", anchor(board)));
        html! { (plan::draw(board)) a href=[link] { (board_name(self.study, board)) } }
    }
}

fn summary(study: &Study) -> String {
    let config = study.config();
    let studied = counted(config.boards.len(), "board");
    match study.survey().boards().count() {
        0 => format!("Three-dimensional m-in-a-row: {studied}."),
        all => format!(
            "Three-dimensional m-in-a-row: a survey of {} boards, with {studied} in full.",
            grouped(all as u64)
        ),
    }
}

/// Shown once the reader has changed the brief, above what does not follow it.
fn whose(what: &str) -> Markup {
    html! { p.notice.whose { (what) " by the study's own brief. Yours counts only under " a href="#ranking" { u { "The ranking" } } "." } }
}

/// The label that keeps proven, simulated and testers' figures apart.
fn badge(source: Source) -> Markup {
    html! { span class={ "badge " (source.label().to_lowercase()) } { (source.label()) } }
}

fn proof_line(study: &Study, board: Params) -> Markup {
    html! { @if let Some(proof) = study.proof(board) { p.proof { (badge(Source::Proven)) (proven(proof)) } } }
}

fn anchor(board: Params) -> String {
    format!("board-{}-{}", board.size_name().replace('+', "_"), board.m())
}
