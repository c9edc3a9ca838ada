//! How the study was played. It tells only of games that the study holds.

use maud::{Markup, html};
use pegline_engine::Level;
use pegline_lab::{Band, Config, Criterion, Measure, RIVALS, Source, Study, grouped, percent};
use pegline_people::{Habit, Model};
use pegline_rules::pegs::RowKind;

use super::{Page, badge, counted};
use crate::words::verbatim;
use crate::{Term, command, has_sights, row_name};

pub(super) fn section(Page { study, ranking, .. }: &Page) -> Markup {
    let config = study.config();
    let any_has = |measure: Measure| {
        let has =
            |&board| config.levels.iter().any(|&it| measure.value(study, board, it).is_some());
        config.boards.iter().any(has)
    };
    let has_curves = config.boards.iter().any(|&board| study.curve(board).next().is_some());
    let has_sights = ranking.fitting().iter().take(RIVALS).any(|it| has_sights(study, it.board));
    html! {
        p {
            "Made by " (verbatim(&study.maker())) " from the seed " strong { (config.seed) } ". "
            @if study.is_outdated() {
                "The method was an earlier one, so today this command gives other figures."
            } @else if study.is_partial() {
                "It was stopped early. This command plays the whole of it."
            } @else {
                "This command gives the same figures, on any number of threads."
            }
        }
        pre { (command(study)) }
        (survey(study))
        p {
            @if any_has(Measure::Length) {
                (counted(config.boards.len(), "board")) @if config.boards.len() == 1 { " is" } @else { " are" }
                " studied in full. There each level plays itself for " @if study.is_partial() { "up to " }
                (counted(config.games.get(), "game")) ". "
            }
            @if any_has(Measure::Skill) { "Further games set a level against a weaker one. " }
            @if any_has(Measure::AfterBan) {
                "Every opening is tried in turn, and a ban on the strongest is scored on fresh games. "
            }
            @if any_has(Measure::Suspense) {
                "One evaluator judges the tension of a level's games, up to the first hundred. "
            }
            @if config.boards.iter().any(|&board| study.proof(board).is_some()) {
                "The solver had " (grouped(config.solver_nodes)) " positions for a board."
            }
        }
        (curves(study))
        p {
            "Intervals are 95%: Wilson's for shares, the same less the variance of draws for scores, \
             and normal for means. They cover sampling error only, not the difference between these \
             players and people."
        }
        @if config.has_people() { (people(&config.people)) }
        (overlook(config))
        @if !study.testers.files().is_empty() {
            p { "Testers' games come from:" }
            ul { @for file in study.testers.files() { li { code { (verbatim(file)) } } } }
        }
        h3 { "The ranking" }
        p {
            "A board's score is the weighted geometric mean of its marks, so that one near zero \
             sinks it. "
            @if study.weights.minds_flaws { "It is halved for a board that falls into separate games or has pegs in no row. " }
            "The marks are for " (study.weights.audience) ". " (study.weights.audience.definition())
            " “Comes first” counts 1,000 resamples among the " (RIVALS) " best boards that fit. In each, the \
             marks are redrawn within their sampling error, "
            @if has_curves { "the two kinds of player are believed in any proportion, " }
            @if has_sights { "people see in depth poorly, middlingly or well, " }
            "and each weight and the wanted length move by up to half."
        }
        (glossary(Criterion::ALL.map(|criterion| (criterion.label(), criterion.definition()))))
        @for source in Source::ALL {
            @let measures = Measure::all().filter(|measure| measure.source() == source);
            h3 { (badge(source)) "Measures" }
            (glossary(measures.map(|measure| (measure.label(), measure.definition()))))
        }
    }
}

fn survey(study: &Study) -> Markup {
    let reached = |band| study.survey().boards().filter(|&(_, stage)| stage >= band).count();
    let [all, practised, experts] = Band::ALL.map(|band| reached(band) as u64);
    html! { @if all > 0 { p {
        "The ranking goes by a survey, in which simulated people played " (grouped(all)) " boards. "
        @if practised > 0 { "Practised players went on to " (grouped(practised)) " of them. " }
        @if experts > 0 { "Experts played " (grouped(experts)) ". " }
        "A board that moves up a stage is scored on fresh games, so the luck that brought it forward \
         does not count. Where stronger players have not played, the strongest who have stand in."
    } } }
}

fn curves(study: &Study) -> Markup {
    let tops =
        study.config().boards.iter().filter_map(|&it| study.curve(it).map(|who| who.effort).max());
    let Some((least, most)) = tops.clone().min().zip(tops.max()) else { return html! {} };
    html! { p {
        "Two kinds of player that share nothing but the rules, an alpha-beta search and a Monte Carlo \
         tree search, also play themselves there at doubling effort, up to " (grouped(least))
        " positions or playouts a move"
        @if most > least { ", and on boards that could be chosen up to " (grouped(most)) } ". "
        @if most >= Band::Experts.least_effort() {
            "The experts are the first of them, from " (grouped(Band::Experts.least_effort()))
            " positions a move."
        }
    } }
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
            @if !model.credit.is_empty() { " (" (verbatim(&model.credit)) ")" } ". "
            @if let Some(loss) = model.loss() {
                (format!(
                    "On {} left out of the fit its loss a move is {loss:.2}, against {:.2} for any free peg alike. ",
                    model.left_out(),
                    model.uniform_loss
                ))
            }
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
                thead { tr { th {} @for kind in RowKind::ALL { th { (row_name(kind)) } } } }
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
