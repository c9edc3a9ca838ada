//! What a person is shown of a log that needs a choice.

use pegline_records::pegs::Preview;

use crate::options;

fn shown(log: &str, words: &str) -> String {
    let Preview { columns, rows, .. } = Preview::of(log.as_bytes(), &options(words)).unwrap();
    let column = |(name, role): &(String, Option<_>)| {
        role.map_or(name.clone(), |role: pegline_records::pegs::Role| format!("{name}={role}"))
    };
    let header = Vec::from_iter(columns.iter().map(column));
    Vec::from_iter([header].into_iter().chain(rows).map(|row| row.join("|"))).join(" / ")
}

#[test]
fn columns_are_found_whether_or_not_their_names_are_known() {
    let table = "Week 3\n\nPartie;Züge;Schwarz\n1;a1, b2;Ann\n2;;Bo\n";
    assert_eq!(shown(table, ""), "Partie|Züge|Schwarz / 1|a1, b2|Ann / 2||Bo");
    assert!(
        shown(table, "moves=Züge black=Schwarz").starts_with("Partie|Züge=moves|Schwarz=black")
    );
    assert_eq!(shown("game\tx\ty\n1\t2\t3\n", ""), "game=game|x=x|y=y / 1|2|3");
}

#[test]
fn json_shows_its_keys_even_when_cut_short() {
    assert_eq!(
        shown("[{\"n\": 4,\n \"seq\": [0, 5], \"rest\": [1, ", "moves=seq"),
        "n=n|seq=moves|rest / 4|[0,5]|…"
    );
}

#[test]
fn lines_of_moves_have_no_columns() {
    assert_eq!(shown("a1,b2,c3\nd4,a1,b2\n", ""), " / a1,b2,c3 / d4,a1,b2");
    assert_eq!(shown("0 5 15\n", ""), " / 0 5 15");
}
