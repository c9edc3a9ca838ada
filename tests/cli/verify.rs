use serde_json::{Value, json};

use crate::{FIGURES, pegline};

const PROOF: &str = include_str!("../../crates/proof/tests/proof-version-1.txt");

#[test]
fn a_sound_proof_says_what_it_proves() {
    let text = pegline(&["verify", "-"], PROOF).output();
    assert!(text.contains("Black wins 3x3x3,3 from the empty board in at most 9 moves"), "{text}");
    let json = pegline(&["verify", "-", "--format", "json"], PROOF).output();
    let claim: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        json!([claim["board"], claim["moves"], claim["value"], claim["plies"]]),
        json!(["3x3x3,3", [], "black", 9])
    );
}

#[test]
fn anything_else_is_refused_with_the_place() {
    let (header, moves) = PROOF.split_once('\n').unwrap();
    let cut = format!("{header}\n{}", &moves[..3]);
    pegline(&["verify", "-"], &cut).complains(1, &["line 2, column 3", "after \"2,2 ", "no move"]);
    let altered = format!("{header}\nZ{}", &moves[1..]);
    pegline(&["verify", "-"], &altered).complains(1, &["line 2, column 1", "`Z` is no peg"]);
    pegline(&["verify", FIGURES], "").complains(1, &["figures.txt", "not the header of a proof"]);
    pegline(&["verify", "missing.proof"], "").complains(1, &["cannot open"]);
}
