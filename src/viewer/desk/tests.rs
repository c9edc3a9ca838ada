use std::path::Path;

use super::{Desk, Notice};

#[test]
fn a_notice_goes_with_its_cause_and_an_error_of_another_file_stays() {
    let mut desk = Desk::default();
    let texts = |desk: &Desk| Vec::from_iter(desk.notices().iter().map(|it| it.text.clone()));
    let [one, other] = ["one.pegs", "other.pegs"].map(Path::new);
    desk.notify(Notice::error("One is unreadable").about(one));
    desk.notify(Notice::error("The other is unreadable").about(other));
    desk.notify(Notice::refusal("Too few games"));
    desk.notify(Notice::info("One holds 3 games").about(one));
    assert_eq!(texts(&desk), ["The other is unreadable", "Too few games", "One holds 3 games"]);
    desk.drop_passing_notices();
    assert_eq!(texts(&desk), ["The other is unreadable"]);
}
