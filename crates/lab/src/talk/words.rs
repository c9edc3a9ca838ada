//! What a slide says where the user has typed nothing.

use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::{Chart, ChartKind, Content, GameSource, QUESTION, Stretch, TalkSlide, Topic};
use crate::{Criterion, Measure, Players, Ranking, Study, percent};

/// As many doubts as a room can take in. The rest go to the notes.
const MOST_DOUBTS: usize = 4;

/// The words of a slide, a paragraph a line. Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// Above what it shows.
    pub heading: String,
    /// Below it, or on a slide of text the text.
    pub caption: String,
    /// For the speaker.
    pub notes: String,
}

impl TalkSlide {
    /// What it says today: the user's words where there are any, and else the study's. `ranking` is
    /// the study's own.
    pub fn words(&self, study: &Study, ranking: &Ranking) -> Words {
        let Words { heading, caption, notes } = self.content.words(study, ranking);
        Words {
            heading: self.heading.clone().unwrap_or(heading),
            caption: self.caption.clone().unwrap_or(caption),
            notes: self.notes.clone().unwrap_or(notes),
        }
    }
}

impl Content {
    /// What the study would say, whatever the user has typed.
    pub fn words(&self, study: &Study, ranking: &Ranking) -> Words {
        match self {
            Self::Title => title(study),
            Self::Text(Topic::Blank) => Words::default(),
            Self::Text(Topic::Question) => question(study),
            Self::Text(Topic::Doubts) => doubts(ranking),
            Self::Game(stretch) => game(study, stretch),
            Self::Boards(boards) => side_by_side(boards, ranking),
            Self::Chart(it) => chart(study, ranking, it),
            Self::Ranking => words(
                format!("The ranking, for {}", study.weights.audience),
                ranking
                    .answer
                    .iter()
                    .map(|it| format!("{}. {}", it.board.in_words(), it.confidence)),
                [ranking.caveat.clone()],
            ),
            Self::Recommendation => recommendation(ranking),
        }
    }
}

fn words(
    heading: impl Into<String>,
    caption: impl IntoIterator<Item = String>,
    notes: impl IntoIterator<Item = String>,
) -> Words {
    let (caption, notes): (Vec<_>, Vec<_>) =
        (caption.into_iter().collect(), notes.into_iter().collect());
    Words { heading: heading.into(), caption: caption.join("\n"), notes: notes.join("\n") }
}

fn title(study: &Study) -> Words {
    let question = (study.heading() != QUESTION).then(|| QUESTION.to_owned());
    let boards = counted(study.boards().len() as u64, "board");
    let subject = format!("Three-dimensional m-in-a-row: a study of {boards}");
    words(study.heading(), question.into_iter().chain([subject]), [])
}

fn question(study: &Study) -> Words {
    let weights = study.weights;
    let valued = Criterion::ALL.into_iter().filter(|&criterion| weights.of(criterion) > 0);
    let wish = |criterion| match criterion {
        Criterion::Fair => "Fair: going first does not decide it.".to_owned(),
        Criterion::Decisive => "Decisive: somebody wins.".to_owned(),
        Criterion::Skill => "Skilful: the better player wins more often.".to_owned(),
        Criterion::Tense => "Tense: the result stays open.".to_owned(),
        Criterion::Length => format!("The right length: {}.", weights.length_wish()),
    };
    let weight = |criterion: Criterion| {
        let (label, weight) = (criterion.label(), weights.of(criterion));
        format!("{label}, weight {weight}. {}", criterion.definition())
    };
    let heading = format!("What makes a good game for {}?", weights.audience);
    words(heading, valued.clone().map(wish), valued.map(weight))
}

fn game(study: &Study, stretch: &Stretch) -> Words {
    match stretch.source {
        GameSource::Own(ref game) => {
            let variation = stretch.variation_after.map(|moves| match moves {
                0 => "What could have been, from the start.".to_owned(),
                _ => format!("What could have been after move {moves}."),
            });
            words(game.params().in_words(), variation, [])
        }
        GameSource::ForcedWin(board) => broken(study, board, stretch.game(study).is_swapped()),
        GameSource::Testers(board) => testers(study, board),
    }
}

fn broken(study: &Study, board: Params, is_swapped: bool) -> Words {
    let Some(proof) = study.proof(board).filter(|proof| proof.forced_win().is_some()) else {
        return words(board.in_words(), ["No forced win is proven on this board.".to_owned()], []);
    };
    let found = study.config.levels.iter().filter_map(|&level| {
        let share = percent(Measure::FindsWin.value(study, board, level)?);
        Some(format!("The {level} level finds the forced win in {share} of its games."))
    });
    let swap = if is_swapped { " Here Player 2 has taken Black over." } else { "" };
    let origin = "The solver proved the win. The game shown is one between computer players.";
    words(
        format!("{} is broken", board.in_words()),
        [format!("{proof}, whatever the other player does.{swap}")],
        [origin.to_owned()].into_iter().chain(found),
    )
}

fn testers(study: &Study, board: Params) -> Words {
    let heading = format!("What the testers did on {}", board.in_words());
    let Some(test) = study.testers.on(board) else {
        return words(heading, ["They have not played on this board.".to_owned()], []);
    };
    let outcomes = test.sample.outcomes;
    let results = format!(
        "Of {}, Black won {} and White {}.{}",
        counted(outcomes.games(), "finished game"),
        outcomes.black,
        outcomes.white,
        if test.is_small() { " That is too few to go by." } else { "" }
    );
    let abandoned = (test.abandoned > 0)
        .then(|| format!("They abandoned {} besides.", counted(test.abandoned, "game")));
    let missed = (test.missed_end.count > 0).then(|| {
        let wins = counted(test.missed_end.of, "win");
        format!("They played on past {} of {wins}.", test.missed_end.count)
    });
    let shown = test.sample.typical.as_ref().map(|_| "This is a typical game of theirs.".into());
    let place = study.testers_place(board).map(|place| place.to_string());
    words(
        heading,
        [results].into_iter().chain(abandoned).chain(missed),
        shown.into_iter().chain(place),
    )
}

fn side_by_side(boards: &[Params], ranking: &Ranking) -> Words {
    let sentence = |board| Some(ranking.standing(board)?.sentence.clone());
    let named = |board: Params| Some(format!("{}: {}", board.in_words(), sentence(board)?));
    match *boards {
        [board] => words(board.in_words(), sentence(board), []),
        _ => words(
            if boards.is_empty() { "The finalists" } else { "Side by side" },
            [],
            super::or_shortlist(boards, ranking).filter_map(named),
        ),
    }
}

/// The finding goes on the slide if there is one, and then how to read the chart goes in the notes.
fn chart(study: &Study, ranking: &Ranking, chart: &Chart) -> Words {
    let has_findings = chart.kind == ChartKind::Curve(Measure::BlackScore);
    let board = chart.shown(study, ranking).first().copied().filter(|_| has_findings);
    let mut lines: Vec<_> =
        board.into_iter().flat_map(|board| study.remarks(board)).map(|it| it.text).collect();
    lines.push(chart.explanation());
    if chart.players(study, ranking) == Some(Players::Average) {
        lines.push(study.weights.audience.definition().to_owned());
    }
    let notes = lines.split_off(1);
    words(chart.title(study, ranking), lines, notes)
}

fn recommendation(ranking: &Ranking) -> Words {
    let Some(answer) = &ranking.answer else {
        return words("No board can be recommended yet", [ranking.caveat.clone()], []);
    };
    words(
        format!("For {}: {}", answer.audience, answer.board.in_words()),
        answer.reasons.iter().chain([&answer.size]).cloned(),
        [answer.confidence.clone(), answer.doubt.clone()],
    )
}

fn doubts(ranking: &Ranking) -> Words {
    let mut doubts = ranking.answer.iter().flat_map(|answer| {
        let others = answer.would_change.iter().filter(|&change| *change != answer.doubt);
        [&answer.doubt].into_iter().chain(others).cloned()
    });
    let chief: Vec<_> = doubts.by_ref().take(MOST_DOUBTS).collect();
    words("What could change this choice", chief, doubts.chain([ranking.caveat.clone()]))
}
