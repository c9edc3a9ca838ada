//! Which boards a survey plays next, and with whom.

use std::collections::{BTreeMap, BTreeSet};

use pegline_rules::pegs::{Params, Rule, Rules};

use crate::{Audience, Band, Brief, Field, Study};

/// A board goes on to practised players if fewer than this many others would always be chosen
/// before it. So any brief may rule one board out, and still get one that they have played.
const PRACTISED_DEPTH: usize = 2;
/// So many boards for each of the commonest briefs are tried with pegs left out and house rules.
const PROMISING_DEPTH: usize = 2;

/// The limits of briefs, in every combination.
struct Limits {
    minutes: &'static [f64],
    balls: &'static [u16],
    bases_mm: &'static [f64],
}

const USUAL: Limits = Limits {
    minutes: &[3.0, 4.0, 6.0, 10.0],
    balls: &[30, 45, 60, 80, 100],
    bases_mm: &[150.0, 200.0, 250.0],
};
/// Each board has a dozen variants, so fewer briefs look among those.
const COMMONEST: Limits =
    Limits { minutes: &[6.0, 10.0], balls: &[60, 100], bases_mm: &[200.0, 250.0] };

type Round = BTreeMap<Params, Band>;

/// What is known to be lacking. A named board climbs a stage at a time, so that it has figures soon.
pub(crate) fn due(study: &Study) -> Round {
    let (config, survey) = (&study.config, &study.survey);
    if config.survey.is_none() {
        return Round::new();
    }
    let stage = |board| survey.of(board).map(|it| it.stage());
    let stale = survey.boards.iter().filter(|(_, it)| it.people.is_empty());
    let studied = config.boards.iter().filter(|&&board| stage(board) < Some(Band::Practised));
    let named = config.named.iter().filter_map(|&board| {
        Some((board, Band::ALL.into_iter().find(|&next| Some(next) > stage(board))?))
    });
    (stale.map(|(&board, it)| (board, it.stage())))
        .chain(named)
        .chain(studied.map(|&board| (board, Band::Practised)))
        .chain(survey.waiting.iter().map(|(&board, &stage)| (board, stage)))
        .collect()
}

/// The round after all that is [`due`]. With none, the survey is settled.
pub(crate) fn next_round(study: &Study) -> Round {
    let Some(scope) = study.config.survey.filter(|_| !study.survey.is_settled) else {
        return Round::new();
    };
    let below = |stage: Band, boards: &mut dyn Iterator<Item = Params>| {
        let lacks = |&board: &Params| study.survey.of(board).is_none_or(|it| it.stage() < stage);
        Some(boards.filter(lacks).map(|board| (board, stage)).collect::<Round>())
            .filter(|round| !round.is_empty())
    };
    let longest = usize::from(scope.longest_side).min(Params::MAX_SIDE);
    below(Band::Beginners, &mut Params::whole_shapes(longest)).unwrap_or_else(|| {
        let field = Field::of(study);
        let (plain, ruled) = (USUAL.briefs(&[]), COMMONEST.briefs(&Rule::ALL));
        let for_anyone = |boards: &dyn Fn(Audience) -> Vec<Params>| {
            BTreeSet::from_iter(Audience::ALL.iter().copied().flat_map(boards)).into_iter()
        };
        let promising =
            || for_anyone(&|it| field.leaders(it, &COMMONEST.briefs(&[]), PROMISING_DEPTH));
        let leaders = |briefs| for_anyone(&|it| field.leaders(it, briefs, 1));
        below(Band::Practised, &mut for_anyone(&|it| field.front(it, PRACTISED_DEPTH)))
            .or_else(|| below(Band::Experts, &mut leaders(&plain)))
            .or_else(|| below(Band::Beginners, &mut promising().flat_map(variants)))
            .or_else(|| below(Band::Experts, &mut leaders(&ruled)))
            .unwrap_or_default()
    })
}

impl Limits {
    /// As they are, and with Score Four ruled out, and then flat boards too.
    fn briefs(&self, rules: &[Rule]) -> Vec<Brief> {
        let open = Brief { rules: rules.iter().copied().collect(), ..Brief::default() };
        let novel = Brief { excluded: [Params::default()].into(), ..open.clone() };
        let mut briefs = Vec::new();
        for brief in [Brief { only_3d: true, ..novel.clone() }, novel, open] {
            for &minutes in self.minutes {
                for &balls in self.balls {
                    briefs.extend(self.bases_mm.iter().map(|&base| Brief {
                        max_minutes: Some(minutes),
                        max_balls: Some(balls),
                        max_base_mm: Some(base),
                        ..brief.clone()
                    }));
                }
            }
        }
        briefs
    }
}

/// A sound, whole and plain shape without its centre, without its corners, and under each house rule
/// that changes it.
fn variants(board: Params) -> Vec<Params> {
    if board != board.whole().plain() || board.flaws().any() {
        return Vec::new();
    }
    let holed = [board.centre(), board.corners()].map(|pegs| board.without(pegs));
    let ruled = Rule::ALL.into_iter().filter_map(|rule| {
        let ruled = board.with_rules(Rules::NONE.with(rule, true)).ok()?;
        let is_about_lines =
            matches!(rule, Rule::NoAxis | Rule::NoUpright | Rule::NoPlane | Rule::NoSpace);
        (!is_about_lines || ruled.lines().count() < board.lines().count()).then_some(ruled)
    });
    holed.into_iter().flatten().chain(ruled).collect()
}
