//! The games and the study that are built in.

use std::num::NonZeroUsize;

use pegline_lab::Study;

pub(crate) const FIGURES: &str = include_str!("../assets/figures.txt");
/// The figure that explains the game best: two rows at once, both longer than m.
pub(crate) const FIRST_FIGURE_SHOWN: NonZeroUsize = NonZeroUsize::new(3).unwrap();
#[cfg(feature = "viewer")]
pub(crate) const BLIZZARD: &str = include_str!("../assets/blizzard.txt");

/// docs/lab.md has the command that makes it.
pub(crate) fn study() -> Study {
    Study::from_json(include_bytes!("../assets/study.json")).expect("a test opens it")
}

#[test]
fn the_shipped_study_claims_a_lead_among_experts_only_where_every_effort_shows_it() {
    let study = study();
    for (board, verdict) in [("4,4", "is not settled"), ("5,4", "is Black's")] {
        let remarks = pegline_report::remarks(&study, board.parse().unwrap());
        let balance = remarks.iter().find(|remark| remark.topic == "Going first").unwrap();
        assert!(balance.text.contains(&format!("{verdict} among experts")), "{}", balance.text);
    }
}
