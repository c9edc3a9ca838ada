//! The page's files, and what it knows of the evening's boards.

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use pegline_players::Kind;
use pegline_report::{PAINTER_SCRIPT, drawing, example_of_a_row, how_to_play};
use pegline_rules::pegs::{Colour, Params};
use pegline_toy::Toy;
use serde_json::{Value, json};

use crate::evening::{AGE_BANDS, FUN};
use crate::limits;

const SCRIPT: &str = "text/javascript; charset=utf-8";

pub(super) fn files(programme: &Value) -> Router {
    let files = [
        ("/", "text/html; charset=utf-8", include_str!("../page/index.html")),
        ("/page.css", "text/css; charset=utf-8", include_str!("../page/page.css")),
        ("/painter.js", SCRIPT, PAINTER_SCRIPT),
        ("/board.js", SCRIPT, include_str!("../page/board.js")),
        ("/game.js", SCRIPT, include_str!("../page/game.js")),
        ("/host.js", SCRIPT, include_str!("../page/host.js")),
        ("/parts.js", SCRIPT, include_str!("../page/parts.js")),
        ("/screens.js", SCRIPT, include_str!("../page/screens.js")),
        ("/seating.js", SCRIPT, include_str!("../page/seating.js")),
        ("/programme", "application/json", &programme.to_string()),
    ];
    files.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        let bytes = Bytes::from(text.to_owned());
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], bytes)))
    })
}

/// The type `Programme` of `page/host.js`. Boards go by their shapes: a designer's names might sway testers.
pub(super) fn programme(offered: &[Params], in_use: &[Params], toy: Toy) -> Value {
    let sides = toy.materials.sides();
    let boards = in_use.iter().map(|&board| {
        json!({
            "id": board.name(),
            "name": board.to_string(),
            "isOffered": offered.contains(&board),
            "rules": sides.say(how_to_play(board)),
            "size": [board.width(), board.depth()],
            "pegs": Vec::from_iter(board.pegs().map(|peg| json!({"name": peg.name(), "at": peg}))),
            "example": drawing(&example_of_a_row(board), toy),
        })
    });
    json!({
        "boards": Vec::from_iter(boards),
        "sides": Colour::ALL.map(|it| json!({"name": sides.name(it), "tint": sides.tint(it).to_string()})),
        "opponents": Kind::OPPONENTS.map(|kind| (kind, kind.label())),
        "ages": AGE_BANDS,
        "fun": FUN,
        "longest": {"nickname": limits::NICKNAME, "remark": limits::REMARK},
    })
}
