//! The slide editor: thumbnails, the slide, and its fields.

use bevy_egui::egui::{
    Align, Button, Layout, Panel, Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{
    Chart, ChartKind, Content, GameSource, Measure, Stretch, TalkStyle, Theme, Topic,
};

use super::actions::{PictureUse, Presenting};
use super::fields::fields;
use super::slide::{Boards, Slide};
use super::state::Presenter;
use super::thumbnails::thumbnails;
use crate::viewer::compare::{Comparing, Comparison, Output};
use crate::viewer::games::pegs;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::theme::{self, fixed};
use crate::viewer::widgets::{Controls, note};

const MOST_TITLE_CHARS: usize = 200;

pub(crate) fn editor(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    let (study, ranking, window) = (comparison.study(), comparison.ranking(), ui.available_width());
    let slide = presenter.slide(comparison);
    fixed(Panel::top("talk tools")).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| tools(ui, controls, presenter, comparison, theatre))
    });
    fixed(Panel::left("thumbnails"))
        .exact_size((0.17 * window).clamp(130.0, 280.0))
        .show(ui, |ui| thumbnails(ui, controls, comparison, presenter.index()));
    fixed(Panel::right("fields")).exact_size((0.23 * window).clamp(230.0, 380.0)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            title(ui, controls, comparison);
            style(ui, controls, &study.talk_style);
            if let Some(slide) = &slide {
                ui.separator();
                ui.push_id(presenter.index(), |ui| {
                    fields(ui, controls, slide, comparison, theatre)
                });
            }
        });
    });

    let room = ui.available_rect_before_wrap();
    let width = (room.width() - 28.0).min((room.height() - 28.0) * 16.0 / 9.0).max(16.0);
    let page = Rect::from_center_size(room.center(), vec2(width, width * 9.0 / 16.0));
    let Some(slide) = &slide else {
        ui.painter().rect_filled(room, 0, theme::SUNKEN);
        return invitation(ui, controls, page);
    };
    for side in [
        room.with_max_y(page.top()),
        room.with_min_y(page.bottom()),
        room.with_max_x(page.left()),
        room.with_min_x(page.right()),
    ] {
        ui.painter().rect_filled(side, 0, theme::SUNKEN);
    }
    let number = (presenter.index() + 1).to_string();
    Slide { slide, study, ranking, number }.show(ui, page, Boards::Staged(controls, theatre));
}

fn invitation(ui: &mut Ui, controls: &mut Controls, page: Rect) {
    let middle = page.with_min_y(page.center().y - 50.0);
    ui.scope_builder(
        UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Center)),
        |ui| {
            ui.heading("The talk has no slides yet");
            note(
                ui,
                "A draft has the question, the brief, the shortlist, the testers and the choice.",
            );
            let draft = ui.add(
                Button::new(format!("{}  Start from a draft", icon::MAGIC_WAND))
                    .fill(theme::SELECTED),
            );
            controls.wire(draft, "From the study and the open logs", Presenting::Draft);
        },
    );
}

fn title(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let label = note(ui, "The study's title, for the talk and the report");
    let mut title = comparison.study().title.clone();
    let field = TextEdit::singleline(&mut title)
        .hint_text(pegline_report::heading(comparison.study()))
        .char_limit(MOST_TITLE_CHARS);
    if ui.add(field.desired_width(f32::INFINITY).margin(5)).labelled_by(label.id).changed() {
        controls.send(Comparing::Title(title));
    }
}

fn style(ui: &mut Ui, controls: &mut Controls, style: &TalkStyle) {
    ui.horizontal_wrapped(|ui| {
        for (theme, name, tip) in [
            (Theme::Dark, "Dark", "Slides for a dim room"),
            (Theme::Light, "Light", "Slides for a bright room, and for paper"),
        ] {
            let change = Presenting::Style(TalkStyle { theme, ..style.clone() });
            controls.toggle(ui, style.theme == theme, name, tip, change);
        }
        let ask = Presenting::AskForPicture(PictureUse::Logo);
        controls.text_button(ui, "Logo…", "A picture for every slide", ask);
        if style.logo.is_some() {
            let remove = Presenting::Style(TalkStyle { logo: None, ..*style });
            controls.icon_button(ui, icon::X, "Remove the logo", remove);
        }
    });
}

fn tools(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    theatre: &Theatre,
) {
    let has_slides = presenter.slide(comparison).is_some();
    controls.button(
        ui,
        icon::ARROW_LEFT,
        "The study",
        "Leave the editor  (Escape)",
        Presenting::Back,
    );
    let tip = "From the study and the open logs. Your own slides and words stay";
    controls.button(ui, icon::MAGIC_WAND, "Draft a talk", tip, Presenting::Draft);
    ui.menu_button(format!("{}  Add", icon::PLUS), |ui| {
        for (symbol, name, content) in kinds(theatre) {
            controls.menu_item(ui, symbol, name, Presenting::Add(content));
        }
        controls.menu_item(
            ui,
            icon::IMAGE,
            "A picture of your own…",
            Presenting::AskForPicture(PictureUse::Slide),
        );
    });
    for (symbol, name, action, is_offered) in [
        (icon::COPY, "Duplicate the slide", Presenting::Duplicate, has_slides),
        (icon::TRASH, "Delete the slide", Presenting::Delete, has_slides),
        (icon::ARROW_UP, "Move it up", moved(presenter.index(), -1), has_slides),
        (icon::ARROW_DOWN, "Move it down", moved(presenter.index(), 1), has_slides),
    ] {
        ui.add_enabled_ui(is_offered, |ui| controls.icon_button(ui, symbol, name, action));
    }
    controls.undo_buttons(ui, |way| presenter.can(way));
    ui.add_enabled_ui(has_slides, |ui| {
        controls.button(
            ui,
            icon::PRESENTATION,
            "Present",
            "Full screen, from this slide",
            Presenting::ShowFromHere,
        );
        controls.button(
            ui,
            icon::IMAGES,
            "Export…",
            "A PDF to send, or a picture of each slide",
            Presenting::AskWhereForSlides,
        );
    });
    controls.button(
        ui,
        icon::FLOPPY_DISK,
        "Save…",
        "The talk is saved with the study",
        Comparing::AskWhere(Output::Study),
    );
    if comparison.unsaved().is_some() {
        note(ui, "not saved");
    }
}

fn moved(from: usize, by: isize) -> Presenting {
    Presenting::Move { from, to: from.wrapping_add_signed(by) }
}

/// Each with its icon and its name.
fn kinds(theatre: &Theatre) -> Vec<(&'static str, &'static str, Content)> {
    let replayed = pegs::game(theatre.stage().script()).filter(|game| game.move_count() > 0);
    let game = replayed.map(|game| {
        let mut stretch = Stretch::whole(GameSource::Own(game.clone().into()));
        stretch.variation_after = theatre.stage().ending().played();
        (icon::CUBE, "The game in Replay", Content::Game(stretch.into()))
    });
    let chart = Chart::of_shortlist(ChartKind::ByBand(Measure::BlackScore));
    let words = [
        (icon::TEXT_H, "Title", Content::Title),
        (icon::TEXT_ALIGN_LEFT, "Text", Content::Text(Topic::Blank)),
        (icon::CLIPBOARD_TEXT, "The brief", Content::Text(Topic::Brief)),
    ];
    let figures = [
        (icon::COLUMNS, "Boards side by side", Content::Boards(Vec::new())),
        (icon::CHART_LINE, "Chart", Content::Chart(chart)),
        (icon::LIST_NUMBERS, "The ranking", Content::Ranking),
        (icon::TROPHY, "The recommendation", Content::Recommendation),
    ];
    words.into_iter().chain(game).chain(figures).collect()
}
