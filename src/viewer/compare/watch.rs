use pegline_rules::pegs::Game;

use crate::viewer::action::Effects;
use crate::viewer::games::pegs;
use crate::viewer::stage::Staging;

/// Replays a game that lies behind a figure.
pub(super) fn watch(title: &str, game: Option<&Game>) -> Effects {
    game.map(|game| Staging::Demonstrate(pegs::stage(title, game.clone()).playing())).into()
}
