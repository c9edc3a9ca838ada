use std::fs;

use clap::Parser;
use pegline_toy::{Preset, Toy};

use super::renderer::arguments;
use super::snapshot::{PictureOptions, Snapshot};
use crate::commands::Cli;
use crate::look::{Backdrop, PictureFormat};
use crate::viewer::analysis::{Reviewing, Valuing};
use crate::viewer::compare::Comparing;
use crate::viewer::files::Source;
use crate::viewer::games::pegs::aids::{HEAT, NUMBERS, SPREAD, THREATS};
use crate::viewer::stage::Overlay;
use crate::viewer::testing::Rig;
use crate::viewer::variations::Exploring;

/// Runs the command in this process, which an SVG allows.
fn export_svg(rig: Rig) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.svg");
    let options = PictureOptions::usual(PictureFormat::Svg, None);
    let snapshot = Snapshot::of(&rig.theatre, rig.quality.in_force(), options, &path).unwrap();
    let command_line =
        std::iter::once("pegline".into()).chain(arguments(&snapshot, &path).unwrap());
    Cli::try_parse_from(command_line).unwrap().run().unwrap();
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_figure_is_exported_under_any_overlay() {
    let toggles = [SPREAD, THREATS, NUMBERS, HEAT].map(Overlay::Toggle);
    for overlay in toggles.into_iter().chain([Overlay::ToggleFocus, Overlay::HideLayer]) {
        let mut rig = Rig::on_figure(2, 6);
        rig.apply(overlay);
        assert!(export_svg(rig).contains("White wins on move 6"), "{overlay:?}");
    }
}

#[test]
fn an_unfinished_or_broken_game_is_not_called_a_draw() {
    assert!(export_svg(Rig::on_board(5, 4)).contains("Black to move"));
    let mut playing = Rig::on_board(3, 3);
    playing.drop_on(&[(1, 1)]);
    assert!(!export_svg(playing).contains("Draw"));
    let mut broken = Rig::opening(Source::pasted("3 3 2\n1 1\n9 9\n"));
    broken.settle();
    assert!(export_svg(broken).contains("Invalid record: line 3"));
}

#[test]
fn a_variation_is_not_passed_off_as_the_game_and_its_note_comes_along() {
    let mut rig = Rig::replaying("1. a1 (1. b2 {In the middle}) *", 0);
    rig.apply(Exploring::NextVariation);
    assert!(export_svg(rig).contains("Not played: In the middle"));
}

#[test]
fn a_figure_has_the_reviews_mark_and_the_values() {
    let mut rig = Rig::replaying("1. a1 b2 2. a1 b2 3. a1 c3 4. a1 1-0", 6);
    rig.run(Reviewing::Toggle);
    rig.apply(Valuing::Toggle);
    rig.work_until(|session| !session.theatre.stage().marks().values.is_empty());
    let svg = export_svg(rig);
    for part in ["White fails to block", ">W1</text>", r##"fill="none" stroke="#12804a""##] {
        assert!(svg.contains(part), "no {part}");
    }
}

#[test]
fn a_picture_is_of_the_toy_on_show_in_either_look() {
    let mut rig = Rig::on_figure(2, 6);
    rig.apply(Comparing::Toy(Toy { materials: Preset::ALL[2].materials, ..Toy::default() }));
    rig.apply(Overlay::Toggle(NUMBERS));
    let folder = tempfile::tempdir().unwrap();
    let (path, options) = (
        folder.path().join("toy.png"),
        PictureOptions::usual(PictureFormat::Png, Some(Backdrop::Transparent)),
    );
    let snapshot = Snapshot::of(&rig.theatre, rig.quality.in_force(), options, &path).unwrap();
    let product = arguments(&snapshot, &path).unwrap();
    assert!(
        product.contains(&"--backdrop=transparent".into())
            && !product.contains(&"--numbers".into())
    );
    Cli::try_parse_from(std::iter::once("pegline".into()).chain(product)).unwrap();
    assert!(export_svg(rig).contains("Yellow wins on move 6"));
}
