use maud::{Markup, html};
use pegline_engine::Level;
use pegline_lab::{Band, Config, Criterion, Measure, Source, grouped, percent};
use pegline_people::{Habit, Model};
use pegline_rules::pegs::RowKind;

use super::{Page, badge, counted};
use crate::svg::xml_safe;

pub(super) fn section(&Page { study, .. }: &Page) -> Markup {
    let config = study.config();
    html! {
        p {
            "Made by " (xml_safe(&study.maker())) ". Each level plays itself for "
            (counted(config.games.get(), "game")) " on each board, choosing its moves by chance, the \
            better more often. The seed is " strong { (config.seed) } "; "
            @if study.is_outdated() {
                "the method was an earlier one, so today this command gives other figures."
            } @else {
                "the same command gives the same figures on any number of threads."
            }
        }
        pre { (config.command(study.weights)) }
        @if config.has_curves() {
            p {
                "Two kinds of player that share nothing but the rules, the engine with some chance and a \
                 Monte Carlo tree search, also play themselves at doubling effort: on every board up \
                 to " (grouped(config.common_effort())) " positions or playouts a move"
                @if config.effort > config.common_effort() {
                    ", and up to " (grouped(config.effort)) " on a board that comes first for \
                     some audience, or is unsolved and lasts from half to twice the wanted length"
                }
                ". They play fewer games on long boards and at great effort. The experts are the \
                 engine from " (grouped(Band::Experts.least_effort())) " positions a move, and there \
                 the tree search is only a second opinion."
            }
        }
        p {
            "Further games set each player against a weaker one, and try every opening in turn. The \
             openings to ban are chosen on those games and scored on fresh \
             ones. Intervals are 95%: Wilson's for shares, the same less the variance of draws for scores, normal for means, with repeats \
             and mirror images of a game counted once. They cover sampling error only, not the \
             difference between these players and people."
            @if !config.outcomes_only {
                " One evaluator judges the tension of the first hundred games of every level. The \
                 solver had " (counted(config.solver_nodes, "position")) " for each board."
            }
        }
        @if config.has_people() { (people(&config.people)) }
        (overlook(config))
        @if !study.testers.files().is_empty() {
            p { "Testers' games come from:" }
            ul { @for file in study.testers.files() { li { code { (xml_safe(file)) } } } }
        }
        h3 { "The ranking" }
        p {
            "A board's score is the weighted geometric mean of its marks, so that one near zero \
             sinks it. They are for " (study.weights.audience) ". " (study.weights.audience.definition())
            " “Comes first” counts 1,000 resamples, in which the marks are redrawn within their \
             sampling error, the two kinds of player are believed in any proportion, people \
             see in depth poorly, middlingly or well, and each weight and the wanted length move by up to half."
        }
        (glossary(Criterion::ALL.map(|criterion| (criterion.label(), criterion.definition()))))
        @for source in Source::ALL {
            @let measures = Measure::all().filter(|measure| measure.source() == source);
            h3 { (badge(source)) "Measures" }
            (glossary(measures.map(|measure| (measure.label(), measure.definition()))))
        }
    }
}

fn glossary(terms: impl IntoIterator<Item = (&'static str, &'static str)>) -> Markup {
    html! { dl.glossary { @for (term, meaning) in terms { div { dt { (term) } dd { (meaning) } } } } }
}

fn people(model: &Model) -> Markup {
    html! {
        h3 { "The simulated people" }
        p {
            "The level “people” gives each move a chance from the habits below. They were fitted to "
            (counted(model.games as u64, "game")) " on " (counted(model.boards as u64, "board"))
            @if !model.credit.is_empty() { " (" (xml_safe(&model.credit)) ")" } ". "
            @if let Some(loss) = model.loss() {
                (format!(
                    "On {} left out of the fit its loss a move is {loss:.2}, against {:.2} for any free peg alike. ",
                    model.left_out(),
                    model.uniform_loss
                ))
            }
            "For the ranking it plays more games, also at the low and the high ends of the habits of depth."
        }
        dl.glossary { @for habit in Habit::ALL { div {
            @let reading = model.reading(habit);
            dt { (habit.label()) ": " (habit.format(reading.value)) }
            dd { (habit.meaning()) " (" (reading.basis.label()) " " (reading.format_range(habit)) ")" }
        } } }
    }
}

/// The rates that the novice and casual levels played with.
fn overlook(config: &Config) -> Markup {
    let fitted = config.fitted_rates;
    let rates = config.levels.iter().filter_map(|&level| Some((level, fitted.overlook(level)?)));
    let rates: Vec<(Level, _)> = rates.collect();
    html! {
        @if !rates.is_empty() {
            div.scroll { table.every {
                caption { "How often these levels overlook a row" }
                thead { tr { th {} @for kind in RowKind::ALL { th { (kind) } } } }
                tbody { @for (level, overlook) in rates { tr {
                    th { (level) }
                    @for kind in RowKind::ALL { td {
                        (percent(overlook.rate(kind)))
                        small { @if fitted.rate(kind).is_some() { "fitted" } @else { "assumed" } }
                    } }
                } } }
            } }
        }
    }
}
