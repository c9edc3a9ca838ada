use std::fs;

use anyhow::Context;
use pegline_report::{Caption, FigureOptions, RowFocus, figure, verdict};
use pegline_rules::pegs::Game;

use super::Args;
use crate::commands::wrong_call;
use crate::disk::Target;
use crate::look::{Ending, Focus};

pub(super) fn write(
    args: &Args,
    game: &Game,
    ending: &Ending,
    mut target: Target,
) -> anyhow::Result<()> {
    if args.overlays != args.overlays.in_svg() {
        return Err(wrong_call(
            "of the aids for seeing inside, an SVG has only --focus and --numbers",
        ));
    }
    let position = game.truncated(args.turn.or(args.step).unwrap_or(game.length()));
    let (is_last, toy) = (position == *game, args.toy(Default::default())?);
    let standing = toy.materials.sides().say(ending.headline(&position, is_last));
    let headline = match (&args.caption, ending) {
        (Some(words), _) if ending.imagines(position.move_count()) => {
            Some(format!("Not played: {words}"))
        }
        (Some(words), _) => Some(words.clone()),
        (None, Ending::Broken(cause)) if is_last => Some(format!("{standing}: {cause}")),
        (None, _) => {
            (ending.headline(&position, is_last) != verdict(&position)).then_some(standing)
        }
    };

    let mut options = FigureOptions {
        size: [args.size().width.into(), args.size().height.into()],
        caption: headline.map_or(Caption::Verdict, Caption::Text),
        toy,
        move_numbers: args.overlays.numbers,
        row_focus: match args.overlays.focus {
            Focus::Auto => RowFocus::Auto,
            Focus::On => RowFocus::On,
            Focus::Off => RowFocus::Off,
        },
        ..FigureOptions::default()
    };
    if let Some(path) = &args.marks {
        let named = || path.display().to_string();
        options.marks =
            serde_json::from_slice(&fs::read(path).with_context(named)?).with_context(named)?;
    }
    if let Some(orbit) = args.orbit() {
        (options.yaw, options.pitch) = (orbit.yaw, orbit.pitch);
    }
    target.write_bytes(figure(&position, &options).as_bytes())
}
