//! What the answer says of the shipped survey holds for any brief. Each claim is read from the
//! sentence, as a designer would, and then tried.

use std::sync::LazyLock;

use pegline_lab::{
    Audience, Brief, Criterion, Field, Measure, Players, Ranking, Standing, Study, Weights, percent,
};
use pegline_report::{Answer, Term, board_name, no_answer};
use pegline_rules::pegs::{Params, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::shipped;

static FIELD: LazyLock<Field> = LazyLock::new(|| Field::of(shipped()));

#[derive(Debug)]
struct Asked(Brief, Weights);

impl Asked {
    fn study(self) -> Study {
        let mut study = shipped().clone();
        (study.brief, study.weights) = (self.0, self.1);
        study
    }
}

prop_compose! {
    fn asked()(
        max_minutes in prop::option::weighted(0.8, (1..30_u8).prop_map(|it| f64::from(it).powi(2) / 40.0)),
        max_balls in prop::option::weighted(0.8, 2..140_u16),
        max_base_mm in prop::option::weighted(0.8, (4..30_u8).prop_map(|it| 10.0 * f64::from(it))),
        rules in prop::sample::subsequence(&Rule::ALL, 0..3),
        (rules_out_score_four, only_3d) in any::<(bool, bool)>(),
        audience in prop::sample::select(Audience::ALL),
        each_weight in prop::option::of(prop::array::uniform4(0..10_u8)),
        length_weight in 1..10_u8,
        wanted_length in 5..120_u16,
        shorter_is_fine: bool,
        minds_flaws in prop::bool::weighted(0.8),
    ) -> Asked {
        let excluded = rules_out_score_four.then(Params::default).into_iter().collect();
        let rules = rules.into_iter().collect();
        let mut weights = Weights::default();
        for (of, weight) in Criterion::ALL.into_iter().zip(each_weight.into_iter().flatten()) {
            *weights.of_mut(of) = weight;
        }
        *weights.of_mut(Criterion::Length) = length_weight;
        (weights.audience, weights.wanted_length) = (audience, wanted_length);
        (weights.shorter_is_fine, weights.minds_flaws) = (shorter_is_fine, minds_flaws);
        Asked(Brief { max_minutes, max_balls, max_base_mm, only_3d, excluded, rules }, weights)
    }
}

fn number_after(words: &str, sentence: &str) -> Option<f64> {
    sentence.split_once(words)?.1.split([' ', '%']).next()?.parse().ok()
}

/// Does what the sentence says, unless it is about the players and not a choice.
fn follow(sentence: &str, study: &mut Study) -> bool {
    let before = study.clone();
    let condition = sentence.rsplit_once(", and ").map_or(sentence, |it| it.0);
    let amount = |unit: &str| condition.split_once(unit)?.0.rsplit(' ').next()?.parse::<f64>().ok();
    let (brief, weights) = (&mut study.brief, &mut study.weights);
    brief.max_minutes = amount(" minute").or(brief.max_minutes);
    brief.max_balls = amount(" ball").map(|it| it as u16).or(brief.max_balls);
    brief.max_base_mm =
        number_after("a base of ", condition).map(|cm| 10.0 * cm).or(brief.max_base_mm);
    brief
        .rules
        .extend(Rule::ALL.into_iter().filter(|it| sentence.contains(&format!("“{}”", it.label()))));
    if sentence.contains("is ruled out") || condition.contains(" again") {
        brief.excluded.clear();
    }
    brief.only_3d &= !sentence.contains("flat boards");
    weights.minds_flaws &= !sentence.contains("are no fault");
    for (way, shorter_is_fine) in [("length of up to ", true), ("length of about ", false)] {
        if let Some(moves) = number_after(way, sentence) {
            (weights.wanted_length, weights.shorter_is_fine) = (moves as u16, shorter_is_fine);
        }
    }
    for of in
        Criterion::ALL.into_iter().filter(|it| sentence.contains(&format!("“{}”", it.label())))
    {
        *weights.of_mut(of) = number_after("weight of ", sentence).unwrap() as u8;
    }
    let for_whom = Audience::ALL.iter().find(|it| sentence.starts_with(&format!("For {it},")));
    weights.audience = *for_whom.unwrap_or(&weights.audience);
    !study.has_choices_of(&before)
}

fn keeps_every_limit(study: &Study, standing: &Standing) -> bool {
    let (brief, board) = (&study.brief, standing.board);
    let figure = |measure: Measure| measure.value(study, board, Players::Average).unwrap();
    let base = 30.0 * (board.width().max(board.depth()) - 1) as f64 + 40.0;
    brief.max_minutes.is_none_or(|most| figure(Measure::Minutes) <= most + 1e-9)
        && brief.max_balls.is_none_or(|most| figure(Measure::Balls) <= most.into())
        && brief.max_base_mm.is_none_or(|most| base <= most)
        && board.rules().iter().all(|rule| brief.rules.contains(&rule))
        && !(brief.only_3d && board.depth().min(board.height()) == 1)
        && !brief.excluded.contains(&board.plain())
}

fn check_the_praise(study: &Study, answer: &Answer) {
    let figure = |measure: Measure| measure.value(study, answer.board, Players::Average).unwrap();
    for reason in &answer.reasons {
        let holds = match reason.split([':', '.']).next().unwrap() {
            "Going first matters little" => {
                (figure(Measure::BlackScore) - 0.5).abs() <= 0.07 && figure(Measure::Draws) <= 0.25
            }
            "Somebody wins" => figure(Measure::Draws) <= 0.1,
            "Skill pays" => figure(Measure::Skill) >= 0.7,
            "It is tense" => {
                reason.contains(&percent(figure(Measure::Suspense)))
                    && figure(Measure::Draws) <= 0.25
            }
            _ => {
                (figure(Measure::Length) / f64::from(study.weights.wanted_length)).ln().abs() < 0.11
            }
        };
        assert!(holds, "{reason}");
    }
    assert!(answer.size.contains(&format!("needs {} ball", figure(Measure::Balls))));
}

fn check_the_confidence(ranking: &Ranking, answer: &Answer) {
    let [best, others @ ..] = ranking.fitting() else { return };
    let is_beaten = others.iter().any(|it| it.comes_first >= best.comes_first);
    assert_eq!(
        answer.confidence.starts_with("Too close to call"),
        is_beaten,
        "{}",
        answer.confidence
    );
    assert!(
        others.is_empty()
            || answer.confidence.contains(&format!("first {} of", percent(best.comes_first)))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn the_answer_is_the_best_within_the_limits_and_its_praise_is_earned(asked in asked()) {
        let study = asked.study();
        let ranking = FIELD.rank(&study);
        for standing in ranking.all().iter().step_by(7) {
            prop_assert_eq!(standing.fits, keeps_every_limit(&study, standing), "{}", standing.board);
        }
        prop_assert_eq!(ranking.standings(), ranking.fitting());
        prop_assert!(ranking.fitting().is_sorted_by(|a, b| a.score >= b.score));
        if let Some(answer) = Answer::of(&study, &ranking) {
            prop_assert!(keeps_every_limit(&study, ranking.standing(answer.board).unwrap()));
            check_the_praise(&study, &answer);
            check_the_confidence(&ranking, &answer);
        }
    }

    #[test]
    fn doing_what_a_sentence_says_puts_its_board_first(asked in asked()) {
        let study = asked.study();
        let ranking = FIELD.rank(&study);
        let sentences = Answer::of(&study, &ranking)
            .map_or_else(|| no_answer(&study, &ranking).split_off(1), |it| it.would_change);
        prop_assert!(ranking.best().is_some() || !sentences.is_empty());
        for sentence in sentences {
            let mut changed = study.clone();
            if follow(&sentence, &mut changed) {
                let name = board_name(&study, FIELD.rank(&changed).best().unwrap().board);
                let is_named = ["comes first", "would come first"].map(|it| sentence.contains(&format!("{name} {it}")));
                prop_assert!(is_named.contains(&true), "{} But {} does.", sentence, name);
            } else {
                prop_assert!(sentence.starts_with("If p"), "{}", sentence);
            }
        }
    }

    #[test]
    fn a_shorter_wish_never_gives_a_longer_game(asked in asked()) {
        let mut study = asked.study();
        let lengths = [1, 8, 15, 32, 63, 100, 500].map(|wanted| {
            study.weights.wanted_length = wanted;
            FIELD.rank(&study).best().map(|it| it.moves)
        });
        prop_assert!(lengths.is_sorted(), "{:?}", lengths);
    }

    #[test]
    fn a_choice_is_the_answer_and_says_truly_what_it_gives_up(asked in asked(), place in 0..400_usize) {
        let mut study = asked.study();
        let chosen = FIELD.rank(&study).all()[place].clone();
        study.candidates.choose(Some(chosen.board));
        let ranking = FIELD.rank(&study);
        let answer = Answer::of(&study, &ranking).unwrap();
        check_the_praise(&study, &answer);
        let misses = answer.weaknesses.iter().any(|it| it.contains("brief"));
        prop_assert_eq!((answer.board, misses), (chosen.board, !keeps_every_limit(&study, &chosen)));
        let Some(best) = ranking.best().filter(|best| best.board != chosen.board) else {
            prop_assert!(answer.gives_up.is_empty());
            return Ok(());
        };
        let told = |opening: &str, of: Criterion| {
            let name = format!("“{}”", of.label().to_lowercase());
            answer.gives_up.iter().any(|it| it.starts_with(opening) && it.contains(&name))
        };
        for of in Criterion::ALL.into_iter().filter(|&of| study.weights.of(of) > 0) {
            let lead = best.marks[of as usize].unwrap() - chosen.marks[of as usize].unwrap();
            prop_assert_eq!([told("That board", of), told("Your choice", of)], [lead >= 0.02, lead <= -0.02]);
        }
    }
}
