//! The steps from each version of the saved study to the next.

use pegline_rules::pegs::Params;
use pegline_stored::Migration;
use pegline_toy::{Length, Sizes, Toy};
use serde_json::{Value, json};

pub(super) const ALL: &[Migration] = &[
    |study| name_boards(study).map(mark_first_method),
    |study| Ok(count_swaps(move_slides_to_the_talk(study))),
    move_sizes_to_the_toy,
];

/// Version 1 knew only cubes, and wrote each as `n` and `m`.
fn name_boards(mut study: Value) -> Result<Value, String> {
    let mut waiting = vec![&mut study];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Array(items) => waiting.extend(items),
            Value::Object(fields) => {
                let number = |name| usize::try_from(fields.get(name)?.as_u64()?).ok();
                if let Some((n, m)) = number("n").zip(number("m")) {
                    let board = Params::new(n, m).map_err(|error| error.to_string())?;
                    fields.insert("board".to_owned(), board.name().into());
                }
                waiting.extend(fields.values_mut());
            }
            _ => {}
        }
    }
    Ok(study)
}

/// Version 1 had other players, and no curves.
fn mark_first_method(mut study: Value) -> Value {
    study["method"] = json!(1);
    study["made_by"] = json!("Pegline 0.1.0");
    study["effort"] = json!(0);
    study["finalists"] = json!([]);
    study["curve"] = json!([]);
    study
}

/// Up to version 2, `slides` held pinned positions beside the ticked boards, and stood for the talk
/// until there was one.
fn move_slides_to_the_talk(mut study: Value) -> Value {
    let slides = study["slides"].as_array().cloned().unwrap_or_default();
    let ticked = Vec::from_iter(slides.iter().filter(|it| it.get("position").is_none()).cloned());
    if slides.is_empty() {
        return study;
    }
    let slide = |old: &Value| {
        let Some(pin) = old.get("position") else {
            return json!({"content": {"boards": [old["board"]]}});
        };
        let stretch =
            json!({"source": {"own": pin["game"]}, "first": pin["move"], "last": pin["move"]});
        let caption = pin["caption"].as_str().filter(|it| !it.trim().is_empty());
        json!({"content": {"game": stretch}, "caption": caption})
    };
    let compared = ticked.iter().map(|it| &it["board"]).filter(|_| ticked.len() > 1);
    let comparison = json!({"content": {"boards": Vec::from_iter(compared)}});
    if study["talk"].is_null() {
        study["talk"] = slides.iter().map(slide).chain([comparison]).collect();
    }
    study["slides"] = ticked.into();
    study
}

/// Up to version 2, the swap rule was played on the plain board with the first ball set, the
/// answer the same in every game, and the wins counted by colour.
fn count_swaps(mut study: Value) -> Value {
    for list in ["results", "curve"] {
        let rows = study.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        let rows = rows.filter_map(Value::as_object_mut);
        for (remedy, trial) in rows.flatten().filter(|(key, _)| *key == "swap" || *key == "ban") {
            let Some(fields) = trial.as_object_mut() else { continue };
            let is_swapped = fields.remove("swapped") == Some(json!(true));
            let counts = ["black", "white", "draws"].map(|key| trial[key].as_u64().unwrap_or(0));
            trial["swaps"] = json!(0);
            if is_swapped {
                trial["swaps"] = json!(counts.into_iter().fold(0, u64::saturating_add));
                (trial["black"], trial["white"]) = (trial["white"].take(), trial["black"].take());
            }
            if let (Some(board), "swap") = (trial["example"]["board"].as_str(), remedy.as_str()) {
                trial["example"]["board"] = json!(format!("{board}+swap"));
                trial["example"]["swapped"] = json!(is_swapped);
            }
        }
    }
    study
}

/// Version 3 had the ball and the pitch in its brief, and no other size.
fn move_sizes_to_the_toy(mut study: Value) -> Result<Value, String> {
    let [Some(ball), Some(pitch)] = ["ball_mm", "pitch_mm"].map(|key| study["brief"][key].as_f64())
    else {
        return Ok(study);
    };
    let length = |mm| Length::try_from(mm).map_err(|error| format!("the brief: {error}"));
    let sizes = Sizes { pitch: length(pitch)?, ..Sizes::default().scaled_to(length(ball)?) };
    study["toy"] = json!(Toy { sizes, ..Toy::default() });
    Ok(study)
}
