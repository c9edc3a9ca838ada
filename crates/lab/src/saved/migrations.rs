//! The steps from each version of the saved study to the next.

use pegline_rules::pegs::Params;
use pegline_stored::Migration;
use serde_json::{Value, json};

pub(super) const ALL: &[Migration] = &[|study| name_boards(study).map(mark_first_method)];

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
