//! One board: the whole toy, its figures, and what can be done with it.

use bevy_egui::egui::{Label, RichText, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use pegline_lab::{Band, Standing, Study};
use pegline_report::{
    board_name, breach, centimetres, duration, fairness, flaws, points, proven, tried_by,
};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::deeds;
use crate::viewer::compare::actions::{Comparing, Picking, Running};
use crate::viewer::compare::state::Comparison;
use crate::viewer::games::pegs::plan_icon;
use crate::viewer::palette;
use crate::viewer::stage::{Theatre, stage_view};
use crate::viewer::widgets::{Controls, Voiced, note, theme, tinted};

const MOST_NAME_CHARS: usize = 40;

pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    board: Params,
) {
    let (study, room) = (comparison.study(), ui.available_rect_before_wrap());
    let picture = room.with_max_y(room.top() + (0.46 * room.height()).min(room.width()));
    theatre
        .stages()
        .iter()
        .take(1)
        .for_each(|it| drop(stage_view(ui, controls, theatre, it, picture)));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.advance_cursor_after_rect(picture);
    theme::panel().show(ui, |ui| {
        ui.spacing_mut().item_spacing = [6.0; 2].into();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                plan_icon(ui, board, 26.0);
                ui.add(
                    Label::new(RichText::new(board_name(study, board)).font(theme::bold(15.0)))
                        .wrap(),
                );
            });
            let standing = comparison.ranking().standing(board);
            match standing {
                Some(standing) => figures(ui, study, standing),
                None => drop(ui.weak("It has not been played yet.")),
            }
            name(ui, controls, study, board);
            ui.horizontal_wrapped(|ui| {
                deeds::buttons(ui, controls, study, board);
                more(ui, controls, comparison, board);
            });
        });
    });
}

fn figures(ui: &mut Ui, study: &Study, standing: &Standing) {
    let &Standing { board, size, rank, .. } = standing;
    let balls = counted(u64::from(size.balls), "ball");
    let line =
        format!("{balls}, a base of {}, {}", centimetres(size.base_mm), duration(size.minutes));
    ui.label(line).on_hover_text(pegline_report::size(study, standing));
    ui.label(fairness(standing));
    let proof =
        study.proof(board).filter(|it| it.is_solved()).map(|it| format!("Proven: {}.", proven(it)));
    let breaches = study.brief.breaches(board, size).map(|it| breach(&study.brief, it));
    for warning in breaches.chain(flaws(standing.flaws)).chain(proof) {
        ui.label(tinted(ui.say(warning), palette::DANGER).size(13.0));
    }
    let place =
        if standing.fits { format!(", number {rank} within the brief") } else { String::new() };
    note(
        ui,
        format!("It scores {}{place}. {}", points(standing.score), tried_by(standing.tried_by)),
    );
}

fn name(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    let mut name = study.candidates.name(board).to_owned();
    let field = TextEdit::singleline(&mut name).id_salt("name").hint_text("Give it a name");
    let field = ui.add(field.char_limit(MOST_NAME_CHARS).desired_width(f32::INFINITY).margin(5));
    field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "Its name"));
    if field.changed() {
        controls.send(Picking::Rename(board, name));
    }
}

fn more(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params) {
    let study = comparison.study();
    controls.button(ui, icon::PLAY, "Watch", "A typical game", Comparing::ReplayTypical(board));
    controls.button(
        ui,
        icon::RULER,
        "Design it",
        "Sizes, materials, pictures and files",
        Picking::Design(board),
    );
    if study.config().survey.is_some()
        && study.tried_by(board) < Band::Experts
        && !comparison.is_running()
    {
        let tip = "Has stronger players and the solver try it, and says first how long that takes";
        controls.button(ui, icon::FLASK, "Test with experts", tip, Running::Test(board));
    }
}
