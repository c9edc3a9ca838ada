//! A format that has changed twice.

use pegline_stored::{Error, Migration, Stored, from_json, stamped};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Timers {
    seconds: Vec<u64>,
}

impl Stored for Timers {
    const KIND: &str = "timers";
    const MIGRATIONS: &[Migration] = &[minutes_to_seconds, one_to_many];
}

fn minutes_to_seconds(old: Value) -> Result<Value, String> {
    let minutes = old["minutes"].as_u64().ok_or("it has no minutes")?;
    Ok(json!({"seconds": 60 * minutes}))
}

fn one_to_many(old: Value) -> Result<Value, String> {
    Ok(json!({"seconds": [old["seconds"]]}))
}

fn open(json: &str) -> Result<Timers, Error> {
    from_json(json.as_bytes())
}

#[test]
fn each_version_takes_the_steps_that_it_lacks() {
    for json in [
        r#"{"version": 1, "minutes": 2}"#,
        r#"{"version": 1, "kind": "timers", "minutes": 2}"#,
        r#"{"version": 2, "kind": "timers", "seconds": 120}"#,
        r#"{"version": 3, "kind": "timers", "seconds": [120]}"#,
    ] {
        assert_eq!(open(json).unwrap(), Timers { seconds: vec![120] }, "{json}");
    }
}

#[test]
fn a_new_file_says_what_it_is_and_opens_in_windows_encodings() {
    let timers = Timers { seconds: vec![1, 2] };
    let json = serde_json::to_string(&stamped(&timers)).unwrap();
    assert_eq!(json, r#"{"version":3,"kind":"timers","seconds":[1,2]}"#);

    let marked = format!("\u{feff}{json}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [json.as_bytes(), marked.as_bytes(), &utf16] {
        assert_eq!(from_json::<Timers>(bytes).unwrap(), timers);
    }
    assert!(matches!(from_json::<Timers>(b"{\"\xe7\"}"), Err(Error::Encoding)));
}

#[test]
fn a_refusal_names_its_cause() {
    for (json, cause) in [
        (r#"{"version": 4}"#, "it has format version 4, and this Pegline reads up to version 3"),
        (r#"{"version": 0}"#, "it has format version 0"),
        (r#"{"version": 9, "kind": "study"}"#, r#"its kind is "study", not "timers""#),
        (r#"{"seconds": [1]}"#, "missing field `version`"),
        (r#"{"version": 1}"#, "it has no minutes"),
        (r#"{"version": 2, "seconds": "many"}"#, "expected u64"),
        ("{\"version\": 3,\n\"seconds\": 1}", "expected a sequence at line 2"),
        (r#"[1, "timers"]"#, "expected a map"),
    ] {
        let error = open(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}
