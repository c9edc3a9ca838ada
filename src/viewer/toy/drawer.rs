use bevy_egui::egui::{Frame, Panel, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use pegline_lab::{Breach, Size};
use pegline_report::breach;
use pegline_toy::Set;

use super::model::Modelling;
use super::{materials, sizes};
use crate::viewer::compare::{Comparing, Comparison};
use crate::viewer::export::Exporting;
use crate::viewer::frame::QualitySetting;
use crate::viewer::games::pegs::{self, TOY};
use crate::viewer::palette;
use crate::viewer::stage::{Staging, Theatre};
use crate::viewer::widgets::{Controls, note, split_line, tinted};

const FOOT_HEIGHT: f32 = 126.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Sizes,
    Materials,
}

pub(crate) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    comparison: &Comparison,
    quality: QualitySetting,
) {
    let (study, stage) = (comparison.study(), theatre.stage());
    let Ok(set) = study.set(pegs::board(stage)) else { return };
    TOY.title(ui, controls, TOY.name);
    let id = ui.id().with("page of the toy");
    let mut page = ui.data(|data| data.get_temp(id)).unwrap_or(Page::Sizes);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut page, Page::Sizes, "Sizes");
        ui.selectable_value(&mut page, Page::Materials, "Materials");
        if stage.script().turns() == 0 {
            let button = ui.button("Put balls on").on_hover_text("Sets a game up to show the toy");
            controls.send(button.clicked().then(|| Staging::Show(pegs::on_display(set.board()))));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, page));

    let foot = Panel::bottom("the whole toy").resizable(false).frame(Frame::NONE);
    foot.exact_size(FOOT_HEIGHT.min(0.4 * ui.available_height())).show(ui, |ui| {
        ui.add_space(6.0);
        let area =
            ScrollArea::vertical().id_salt("whole").auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| whole(ui, controls, set));
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let mut toy = study.toy;
        match page {
            Page::Sizes => {
                sizes::show(ui, controls, &mut toy, set, theatre.sight().overlays);
                cautions(ui, comparison, set);
            }
            Page::Materials => materials::show(ui, controls, &mut toy.materials, quality),
        }
        controls.send((toy != study.toy).then_some(Comparing::Toy(toy)));
    });
}

fn whole(ui: &mut Ui, controls: &mut Controls, set: Set) {
    // The weight takes the parts' meshes, which are too much to make on every frame.
    let id = ui.id().with("weight");
    let known = ui.data(|data| data.get_temp::<(Set, f64)>(id)).filter(|(of, _)| *of == set);
    let (_, grams) = known.unwrap_or_else(|| (set, set.grams()));
    ui.data_mut(|data| data.insert_temp(id, (set, grams)));

    let unit = set.toy().unit;
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (18.0, 3.0);
        for (name, figure) in [
            ("The whole toy", unit.show_size(set.size())),
            ("Its box, inside", unit.show_size(set.box_size())),
            ("Its weight", format!("about {}", unit.show_weight(grams))),
        ] {
            split_line(ui, RichText::new(name).weak(), |ui| drop(ui.label(figure)));
        }
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        controls.button(
            ui,
            icon::CAMERA,
            "Picture…",
            "A product picture, or a turntable",
            Exporting::AskForProduct,
        );
        controls.button(
            ui,
            icon::PRINTER,
            "Model…",
            "Parts to print, a 3D scene or a drawing",
            Modelling::Ask(set.board()),
        );
    });
}

/// They come last, so that nothing moves under the pointer as they come and go.
fn cautions(ui: &mut Ui, comparison: &Comparison, set: Set) {
    let (study, board) = (comparison.study(), set.board());
    if let Some(standing) = study.find(board).and_then(|it| comparison.ranking().standing(it)) {
        let size = Size { balls: set.balls().iter().sum(), ..standing.size };
        for miss in study
            .brief
            .breaches(board, size)
            .filter(|it| matches!(it, Breach::Base(_) | Breach::Balls(_)))
        {
            ui.label(tinted(breach(&study.brief, miss), palette::DANGER).small());
        }
    }
    set.shortage().into_iter().for_each(|it| drop(ui.label(tinted(it, palette::DANGER).small())));
    set.toy().small_ball_note().into_iter().for_each(|it| drop(note(ui, it)));
}
