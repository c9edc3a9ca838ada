//! What can be changed of one slide.

use bevy_egui::egui::{RichText, Slider, TextEdit, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Chart, ChartKind, Content, Measure, Players, Source, Stretch, Study, TalkSlide};
use pegline_report::{CurveChart, Term, Words, board_name};
use pegline_rules::pegs::Params;

use super::actions::Presenting;
use crate::viewer::charts::Charting;
use crate::viewer::compare::Comparison;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::{Controls, Voiced, choose, heading, note, split_line};

const MOST_CHARS: usize = 5000;
const MOST_BOARDS: usize = 4;

pub(super) fn fields(
    ui: &mut Ui,
    controls: &mut Controls,
    slide: &TalkSlide,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    let study = comparison.study();
    let own = Words::drafted(&slide.content, study, comparison.ranking());
    let texts: [(_, _, _, fn(&mut TalkSlide) -> &mut Option<String>); 3] = [
        ("Heading", own.heading, 1, |slide| &mut slide.heading),
        ("Caption", own.caption, 3, |slide| &mut slide.caption),
        ("Speaker's notes", own.notes, 2, |slide| &mut slide.notes),
    ];
    let change = |controls: &mut Controls, field, changed: TalkSlide| {
        controls.send((changed != *slide).then(|| Presenting::Change(changed.into(), field)));
    };

    let mut changed = slide.clone();
    match &mut changed.content {
        Content::Game(stretch) => game(ui, stretch, study, theatre),
        Content::Boards(chosen) => boards(ui, chosen, study, MOST_BOARDS),
        Content::Chart(it) => chart(ui, controls, it, study),
        _ => {}
    }
    if matches!(changed.content, Content::Game(_) | Content::Boards(_) | Content::Recommendation) {
        ui.checkbox(&mut changed.product_look, "Product look")
            .on_hover_text("The toy alone, as in a catalogue");
    }
    change(controls, "content", changed);
    for (name, studys, rows, typed) in texts {
        let mut changed = slide.clone();
        words(ui, name, typed(&mut changed), studys, rows);
        change(controls, name, changed);
    }
}

/// It shows the study's words until something is typed.
fn words(ui: &mut Ui, name: &str, typed: &mut Option<String>, studys: String, rows: usize) {
    split_line(ui, RichText::new(name).weak(), |ui| match typed {
        None => drop(note(ui, if studys.is_empty() { "" } else { "follows the study" })),
        Some(_) => {
            let reset = ui.small_button(icon::ARROW_COUNTER_CLOCKWISE);
            typed.take_if(|_| reset.on_hover_text("Back to the study's words").clicked());
        }
    });
    let mut text = typed.clone().unwrap_or(studys);
    let field = TextEdit::multiline(&mut text).id_salt(name).hint_text(name).char_limit(MOST_CHARS);
    if ui.add(field.desired_rows(rows).desired_width(f32::INFINITY).margin(5)).changed() {
        *typed = Some(text);
    }
}

fn game(ui: &mut Ui, stretch: &mut Stretch, study: &Study, theatre: &Theatre) {
    let game = stretch.game(study);
    let (mut first, mut last) = stretch.moves(&game).into_inner();
    if ui.add(Slider::new(&mut first, 0..=game.move_count()).text("from move")).changed() {
        stretch.first = first.min(last);
    }
    if ui.add(Slider::new(&mut last, 0..=game.move_count()).text("to move")).changed() {
        // The marks were about another position.
        (stretch.first, stretch.last, stretch.marks) = (first.min(last), Some(last), None);
    }
    ui.horizontal_wrapped(|ui| {
        let aids = &mut stretch.aids;
        for (switch, name) in [
            (&mut aids.numbers, "Numbers"),
            (&mut aids.threats, "Threats"),
            (&mut aids.spread, "Spread"),
        ] {
            ui.checkbox(switch, name);
        }
    });
    let keep = ui.button(format!("{}  Keep this view", icon::CAMERA));
    if keep.on_hover_text("Drag the board round first").clicked() {
        stretch.camera = Some(theatre.sight().view.orbit().clamped().into());
    }
}

/// Up to `most` boards. With none, the slide follows the ranking.
fn boards(ui: &mut Ui, chosen: &mut Vec<Params>, study: &Study, most: usize) {
    let unchosen = if most == 1 { "The answer" } else { "The shortlist" };
    for place in 0..most.min(chosen.len() + 1) {
        let none = if place == 0 { unchosen } else { "No other board" };
        let label =
            |board: Option<Params>| board.map_or(none.to_owned(), |board| board_name(study, board));
        let others = study.boards().into_iter().filter(|&it| !study.candidates.has(it));
        let options = [None].into_iter().chain(study.candidates.boards().chain(others).map(Some));
        if let Some(board) =
            choose(ui, &format!("Board {}", place + 1), chosen.get(place).copied(), options, label)
        {
            chosen.splice(place..chosen.len().min(place + 1), board);
            return;
        }
    }
}

fn chart(ui: &mut Ui, controls: &mut Controls, chart: &mut Chart, study: &Study) {
    use ChartKind::{ByBand, ByPlayers, Curve, Lengths, Map, Matrix, Openings, Remedies, Rows};
    heading(ui, "Chart");
    let (score, average) = (Measure::BlackScore, Players::Average);
    let kinds = [
        ("As players improve", ByBand(score)),
        ("By level", ByPlayers(score)),
        ("As effort grows", Curve(score)),
        ("Lengths of games", Lengths(average)),
        ("Kinds of row", Rows(average)),
        ("Openings", Openings(average)),
        ("Remedies", Remedies),
        ("The cubes", Matrix(score, average)),
        ("The map of all boards", Map),
    ];
    let current = kinds
        .into_iter()
        .find(|(_, it)| std::mem::discriminant(it) == std::mem::discriminant(&chart.kind));
    if let Some((_, kind)) =
        choose(ui, "Kind", current.unwrap_or(kinds[0]), kinds, |it| it.0.to_owned())
    {
        chart.kind = kind;
    }
    let measure = |ui: &mut Ui, it: &mut Measure, options: Vec<Measure>| {
        let sides = ui.sides();
        *it = choose(ui, "Measure", *it, options, |it| sides.say(it.label())).unwrap_or(*it);
    };
    let players = |ui: &mut Ui, it: &mut Players| {
        let options = [average].into_iter().chain(study.players());
        *it = choose(ui, "Players", *it, options, |it| it.to_string()).unwrap_or(*it);
    };
    match &mut chart.kind {
        ByPlayers(it) | ByBand(it) => {
            measure(ui, it, Measure::all().filter(|it| it.source() == Source::Simulated).collect())
        }
        Curve(it) => measure(ui, it, CurveChart::MEASURES.into()),
        Lengths(who) | Rows(who) | Openings(who) => players(ui, who),
        Matrix(it, who) => {
            measure(ui, it, Measure::all().collect());
            players(ui, who);
        }
        _ => {}
    }
    match chart.kind {
        Matrix(..) | Map => {}
        Curve(_) | Openings(_) | Remedies => boards(ui, &mut chart.boards, study, 1),
        _ => boards(ui, &mut chart.boards, study, MOST_BOARDS),
    }
    controls.button(
        ui,
        icon::IMAGE,
        "Save as SVG or PNG…",
        "The chart alone",
        Charting::AskWhere(chart.clone()),
    );
}
