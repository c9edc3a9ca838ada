use maud::{DOCTYPE, Markup, PreEscaped, html};
use pegline_report::{Caption, FigureOptions, RowFocus, example_of_a_row, figure, how_to_play};
use pegline_rules::pegs::{Colour, Params, Rule};
use pegline_toy::{Sides, Toy};

use crate::evening::FUN;

/// So many fit a page beside the rest. A longer game goes on overleaf.
const MOST_BOXES: usize = 140;

pub(super) fn document(boards: &[Params], toy: Toy) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content="Pegline";
                title { "Rules and score sheets" }
                style { (PreEscaped(include_str!("sheets.css"))) }
            }
            body { @for &board in boards { (rules(board, toy)) (score_sheet(board, toy.materials.sides())) } }
        }
    }
}

fn rules(board: Params, toy: Toy) -> Markup {
    let (caption, row_focus, beside) = (Caption::None, RowFocus::Auto, Some(vec![board]));
    let options = FigureOptions {
        toy,
        caption,
        row_focus,
        beside,
        size: [800, 560],
        ..FigureOptions::default()
    };
    let sides = toy.materials.sides();
    html! { section.rules {
        h1 { "How to play " small { (board) } }
        p { (sides.say(format!("Black begins. {}", how_to_play(board)))) }
        (PreEscaped(figure(&example_of_a_row(board), &options)))
        p { "The marked balls are a row. Nobody will tell you of one, so point it out when you see it." }
    } }
}

fn score_sheet(board: Params, sides: Sides) -> Markup {
    let name = |colour: Colour| match sides.name(colour) {
        own if own == colour.to_string() => own.to_owned(),
        own => format!("{own} (“{colour}” in the workbook)"),
    };
    let blank = |label: &str| html! { span.blank { (label) } };
    let tick = |label: &str| html! { span.tick { (label) } };
    html! { section.sheet {
        h1 { "Score sheet " small { (board) } }
        div.top {
            table.plan { @for y in (0..board.depth()).rev() { tr { @for x in 0..board.width() {
                td { @if let Some(peg) = board.peg(x, y) { span { (peg.name()) } } }
            } } } }
            div {
                p { "Lay this plan beside the board, the same way round. Write down each peg as it is played, \
                     until the players stop." }
                p.line { (blank("Date")) (blank("Time taken (min:s)")) }
                @for colour in Colour::ALL { p.line { (blank(&name(colour))) (blank("Age")) } }
                @if board.rules().has(Rule::Swap) { p { (tick("Swapped: name the players as they ended")) } }
            }
        }
        ol.moves { @for number in 1..=board.cell_count().min(MOST_BOXES) {
            li { small { (number) " " (&sides.name(board.rules().mover_of(number))) } }
        } }
        p {
            b { "Ended " } (tick("claimed"))
            @for colour in Colour::ALL { (tick(&format!("{} resigned", sides.name(colour)))) }
            (tick("agreed")) (tick("abandoned"))
        }
        @for colour in Colour::ALL {
            p { b { (sides.name(colour)) "'s fun " } @for (fun, label) in FUN { (tick(&format!("{label} ({fun})"))) } }
        }
        p.line { (blank("Remarks")) }
    } }
}
