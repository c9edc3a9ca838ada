use pegline_lab::{
    Chart, Content, Measure, Players, Stretch, Study, TalkSlide, TalkStyle, Theme, Topic,
};
use pegline_picture::Picture;
use pegline_report::{Part, Room, SlideBoard, SlideLayout, SpeakersNotes, report};

use crate::charts::{assert_legible, kinds, overlap};
use crate::{played_on, shipped, study};

const LONG: &str =
    "Donaudampfschifffahrtsgesellschaft chose this board after a long evening. 立体四目並べ\n";

fn picture(width: u32) -> Picture {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="10"><circle r="2"/></svg>"#
    );
    Picture::import(svg.as_bytes(), 60).unwrap()
}

fn every_content(study: &Study) -> Vec<Content> {
    let boards = Vec::from_iter(study.ranking().fitting()[..4].iter().map(|it| it.board));
    let charts = kinds(Measure::BlackScore, Players::Average).map(Chart::of_shortlist);
    let game = Content::Game(Stretch::position(played_on(), 7).into());
    [Content::Title, Content::Text(Topic::Doubts), game, Content::Ranking, Content::Recommendation]
        .into_iter()
        .chain([Content::Picture(picture(3)), Content::Picture(picture(90))])
        .chain([1, 3, 4].map(|count| Content::Boards(boards[..count].into())))
        .chain(charts.map(Content::Chart))
        .collect()
}

fn holds(outer: Room, inner: Room) -> bool {
    [
        inner.left - outer.left,
        inner.top - outer.top,
        outer.right - inner.right,
        outer.bottom - inner.bottom,
    ]
    .iter()
    .all(|&spare| spare > -0.1)
}

#[test]
fn however_long_the_words_a_slides_parts_keep_apart_and_its_boards_keep_their_room() {
    let mut study = shipped().clone();
    study.talk_style.logo = Some(picture(40));
    let (ranking, mut boards) = (study.ranking(), 0);
    let cases = [
        (None, SlideLayout::PAGE),
        (Some(1), [1280.0, 960.0]),
        (Some(2), [1600.0, 720.0]),
        (Some(60), SlideLayout::PAGE),
    ];
    for content in every_content(&study) {
        for (repeats, size) in cases {
            let words = repeats.map(|it| LONG.repeat(it));
            let slide = TalkSlide {
                heading: words.clone(),
                caption: words,
                ..TalkSlide::new(content.clone())
            };
            let parts = SlideLayout::new(&slide, &study, &ranking, "10 / 20", size).parts;
            for (place, &(room, ref part)) in parts.iter().enumerate() {
                let case = format!("part {place} of {content:?}, {repeats:?}: {room:?}");
                assert!(holds(Room::new([0.0; 2], size), room), "{case}");
                assert!(!parts[..place].iter().any(|&(other, _)| overlap(other, room)), "{case}");
                match part {
                    Part::Heading(it) | Part::Words(it) => {
                        assert!(it.labels(room).all(|line| holds(room, line.room())), "{case}")
                    }
                    Part::Figure(it) => assert_legible(&it.drawing),
                    Part::Board(_) => {
                        assert!(
                            SlideBoard::view(room).height()
                                > repeats.map_or(0.33, |_| 0.2) * size[1],
                            "{case}"
                        );
                        boards += 1;
                    }
                    Part::Picture(_) | Part::Logo(_) => {}
                }
            }
        }
    }
    assert_eq!(boards, 10 * cases.len());
}

#[test]
fn a_theme_a_logo_and_a_picture_are_saved_and_the_report_holds_the_logo_once() {
    let (mut study, logo, photo) = (study(), picture(40), picture(15));
    study.talk = [Content::Title, Content::Picture(photo.clone())].map(TalkSlide::new).into();
    study.talk_style = TalkStyle { theme: Theme::Light, logo: Some(logo.clone()) };
    assert_eq!(Study::from_json(study.to_json()).unwrap(), study);
    let page = report(&study, SpeakersNotes::LeftOut);
    assert_eq!([&logo, &photo].map(|it| page.matches(it.url()).count()), [1, 1]);
    assert_eq!(page.matches(r#"class="logo""#).count(), 2);

    let linked = study.to_json().replace(photo.url(), "https://example.com/a.png");
    let error = Study::from_json(linked).unwrap_err().to_string();
    assert!(error.contains("no data: URL of a PNG or a JPEG"), "{error}");
}
