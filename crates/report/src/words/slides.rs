//! What a slide says where the user has typed nothing.

use pegline_lab::{
    Chart, ChartKind, Content, Criterion, GameSource, Measure, Players, Ranking, Stretch, Study,
    TalkSlide, Topic, grouped, or_shortlist, percent,
};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::{
    Answer, ChartWords, Term, board_name, brief, caveat, length_wish, no_answer, placing, proven,
    remarks, sentence,
};

const QUESTION: &str = "Which board makes the best game?";
/// As many doubts as a room can take in. The rest go to the notes.
const MOST_DOUBTS: usize = 4;
const MOST_REASONS: usize = 2;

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

impl Words {
    /// What a slide says today: the user's words where there are any, and else the study's.
    /// `ranking` is the study's own.
    pub fn of(slide: &TalkSlide, study: &Study, ranking: &Ranking) -> Self {
        let Self { heading, caption, notes } = Self::drafted(&slide.content, study, ranking);
        Self {
            heading: slide.heading.clone().unwrap_or(heading),
            caption: slide.caption.clone().unwrap_or(caption),
            notes: slide.notes.clone().unwrap_or(notes),
        }
    }

    /// What the study would say, whatever the user has typed.
    pub fn drafted(content: &Content, study: &Study, ranking: &Ranking) -> Self {
        let drafted = match content {
            Content::Title => return title(study, ranking),
            Content::Text(Topic::Blank) | Content::Picture(_) => Self::default(),
            Content::Text(Topic::Question) => question(study),
            Content::Text(Topic::Brief) => words("The brief", brief(study), []),
            Content::Text(Topic::Doubts) => doubts(study, ranking),
            Content::Game(stretch) => game(study, stretch),
            Content::Boards(boards) => side_by_side(study, ranking, boards),
            Content::Chart(it) => chart(study, ranking, it),
            Content::Ranking => words(
                format!("The ranking, for {}", study.weights.audience),
                Answer::of(study, ranking).map(|it| format!("{}. {}", it.name, it.confidence)),
                [caveat(study, ranking)],
            ),
            Content::Recommendation => recommendation(study, ranking),
        };
        let voice = super::Voice::of(study);
        Self {
            heading: voice.say(drafted.heading),
            caption: voice.say(drafted.caption),
            notes: voice.say(drafted.notes),
        }
    }
}

/// A study's title, or failing that the question that every study asks.
pub fn heading(study: &Study) -> &str {
    Some(study.title.trim()).filter(|title| !title.is_empty()).unwrap_or(QUESTION)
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

fn title(study: &Study, ranking: &Ranking) -> Words {
    let question = (heading(study) != QUESTION).then(|| QUESTION.to_owned());
    let boards = match study.boards().len().max(ranking.all().len()) {
        1 => "one board".to_owned(),
        boards => format!("{} boards", grouped(boards as u64)),
    };
    let subject = format!("Three-dimensional m-in-a-row: a study of {boards}");
    words(heading(study), question.into_iter().chain([subject]), [])
}

fn question(study: &Study) -> Words {
    let weights = study.weights;
    let valued = Criterion::ALL.into_iter().filter(|&criterion| weights.of(criterion) > 0);
    let wish = |criterion| match criterion {
        Criterion::Fair => "Fair: going first does not decide it.".to_owned(),
        Criterion::Decisive => "Decisive: somebody wins.".to_owned(),
        Criterion::Skill => "Skilful: the better player wins more often.".to_owned(),
        Criterion::Tense => "Tense: the result stays open.".to_owned(),
        Criterion::Length => format!("The right length: {}.", length_wish(weights)),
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
            words(board_name(study, game.params()), variation, [])
        }
        GameSource::ForcedWin(board) => broken(study, board, stretch.game(study).is_swapped()),
        GameSource::Testers(board) => testers(study, board),
    }
}

fn broken(study: &Study, board: Params, is_swapped: bool) -> Words {
    let Some(proof) = study.proof(board).filter(|proof| proof.forced_win().is_some()) else {
        return words(
            board_name(study, board),
            ["No forced win is proven on this board.".to_owned()],
            [],
        );
    };
    let found = study.config().levels.iter().filter_map(|&level| {
        let share = percent(Measure::FindsWin.value(study, board, level)?);
        Some(format!("The {level} level finds the forced win in {share} of its games."))
    });
    let swap = if is_swapped { " Here Player 2 has taken Black over." } else { "" };
    let origin = "The solver proved the win. The game shown is one between computer players.";
    words(
        format!("{} is broken", board_name(study, board)),
        [format!("{}, whatever the other player does.{swap}", proven(proof))],
        [origin.to_owned()].into_iter().chain(found),
    )
}

fn testers(study: &Study, board: Params) -> Words {
    let heading = format!("What the testers did on {}", board_name(study, board));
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
    let place = study.testers_place(board).map(placing);
    words(
        heading,
        [results].into_iter().chain(abandoned).chain(missed),
        shown.into_iter().chain(place),
    )
}

fn side_by_side(study: &Study, ranking: &Ranking, boards: &[Params]) -> Words {
    let told = |board| Some(sentence(study, ranking.standing(board)?));
    let named = |board: Params| Some(format!("{}. {}", board_name(study, board), told(board)?));
    match *boards {
        [board] => words(board_name(study, board), told(board), []),
        _ => words(
            if boards.is_empty() { "The shortlist" } else { "Side by side" },
            [],
            or_shortlist(boards, ranking).filter_map(named),
        ),
    }
}

/// The finding goes on the slide if there is one, and then how to read the chart goes in the notes.
fn chart(study: &Study, ranking: &Ranking, chart: &Chart) -> Words {
    let has_findings = chart.kind == ChartKind::Curve(Measure::BlackScore);
    let board = chart.shown(study, ranking).first().copied().filter(|_| has_findings);
    let mut lines: Vec<_> =
        board.into_iter().flat_map(|board| remarks(study, board)).map(|it| it.text).collect();
    lines.push(chart.explanation());
    if chart.players(study, ranking) == Some(Players::Average) {
        lines.push(study.weights.audience.definition().to_owned());
    }
    let notes = lines.split_off(1);
    words(chart.title(study, ranking), lines, notes)
}

fn recommendation(study: &Study, ranking: &Ranking) -> Words {
    let Some(answer) = Answer::of(study, ranking) else {
        return words("No board can be recommended", no_answer(study, ranking), []);
    };
    let Answer { audience, name, reasons, weaknesses, size, confidence, doubt, .. } = answer;
    let caption = reasons.into_iter().take(MOST_REASONS).chain(weaknesses).chain([size]);
    words(format!("For {audience}: {name}"), caption, [confidence, doubt])
}

/// For a choice that is not the best that fits, what it gives up.
fn doubts(study: &Study, ranking: &Ranking) -> Words {
    let Some(Answer { gives_up, doubt, mut would_change, .. }) = Answer::of(study, ranking) else {
        return words("What would give an answer", no_answer(study, ranking), []);
    };
    would_change.retain(|change| *change != doubt);
    let heading = if gives_up.is_empty() {
        "What could change this choice"
    } else {
        "What this choice gives up"
    };
    let mut doubts = gives_up.into_iter().chain([doubt]).chain(would_change);
    let chief: Vec<_> = doubts.by_ref().take(MOST_DOUBTS).collect();
    words(heading, chief, doubts.chain([caveat(study, ranking)]))
}
