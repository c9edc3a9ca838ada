use pegline_engine::Level;
use pegline_lab::{Chart, ChartKind, Config, Measure, Players, Study};
use pegline_report::{
    Canvas, ChartLayout, ChartWords, Drawing, Palette, Room, Shade, Shape, Voice, chart_svg,
};
use pegline_rules::pegs::Params;

use crate::{played_on, shipped, study, testers};

const NOVICE: Players = Players::Level(Level::Novice);

pub(crate) fn kinds(measure: Measure, players: Players) -> [ChartKind; 9] {
    [
        ChartKind::Curve(measure),
        ChartKind::ByPlayers(measure),
        ChartKind::Lengths(players),
        ChartKind::Rows(players),
        ChartKind::Openings(players),
        ChartKind::Remedies,
        ChartKind::ByBand(measure),
        ChartKind::Map,
        ChartKind::Matrix(measure, players),
    ]
}

#[test]
fn every_kind_stands_alone_under_its_title_unless_there_are_no_figures() {
    let (study, empty) = (study(), Study::new(Config::default()));
    let ranking = study.ranking();
    for chart in kinds(Measure::BlackScore, Players::Average).map(Chart::of_shortlist) {
        let svg = chart_svg(&study, &ranking, &chart).unwrap();
        assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>"), "{chart:?}");
        assert!(svg.contains(&format!("<title>{}</title>", chart.title(&study, &ranking))));
        assert!(!svg.contains("NaN"), "{chart:?}");
        assert_eq!(chart_svg(&empty, &empty.ranking(), &chart), None);
    }
}

#[test]
fn every_figure_of_every_measure_lies_inside_its_chart() {
    let mut study = study();
    study.testers = testers("log.txt", &played_on());
    let ranking = study.ranking();
    let mut seen = 0;
    for kind in Measure::all().flat_map(|measure| kinds(measure, NOVICE)) {
        let places: Vec<_> = match ChartLayout::new(&study, &ranking, &Chart::of_shortlist(kind)) {
            Some(ChartLayout::Plot(plot)) => (plot.series.iter().flat_map(|it| &it.points))
                .flat_map(|it| [it.across, it.up.low, it.up.high])
                .collect(),
            Some(ChartLayout::Curve(curve)) => (curve.lines.iter().flatten())
                .flat_map(|it| [it.across, it.up.low, it.up.high])
                .collect(),
            Some(ChartLayout::Map(map)) => map.dots.iter().flat_map(|it| it.at).collect(),
            _ => continue,
        };
        assert!(places.iter().all(|place| (0.0..=1.0).contains(place)), "{kind:?}: {places:?}");
        seen += places.len();
    }
    assert!(seen > 100);
}

#[test]
fn a_layout_holds_the_labs_figures() {
    let (study, board) = (study(), Params::default());
    let layout =
        |kind| ChartLayout::new(&study, &study.ranking(), &Chart { kind, boards: vec![board] });
    let score = Measure::BlackScore.estimate(&study, board, NOVICE).unwrap();

    let Some(ChartLayout::Plot(plot)) = layout(ChartKind::ByPlayers(Measure::BlackScore)) else {
        panic!()
    };
    let point = &plot.series[0].points[1];
    assert_eq!((point.up, plot.across[1].clone()), (score, (point.across, "novice".to_owned())));
    assert_eq!(point.example, study.sample(board, NOVICE).unwrap().typical.as_ref());

    let Some(ChartLayout::Plot(plot)) = layout(ChartKind::Lengths(NOVICE)) else { panic!() };
    let over = &plot.series[0].points;
    assert_eq!([over[0].up.value, over.last().unwrap().up.value], [0.0, 1.0]);

    let Some(ChartLayout::Grid(grid)) = layout(ChartKind::Matrix(Measure::BlackScore, NOVICE))
    else {
        panic!()
    };
    let cell = grid.rows[1].cells[1].as_ref().unwrap();
    assert_eq!((cell.board, &cell.text), (board, &pegline_lab::percent(score.value)));
    assert_eq!(grid.rows[1].cells[0], None);
}

pub(crate) fn overlap(a: Room, b: Room) -> bool {
    (a.right.min(b.right) - a.left.max(b.left)).min(a.bottom.min(b.bottom) - a.top.max(b.top))
        > 0.01
}

/// No label leaves the drawing, or touches another label or a figure.
#[track_caller]
pub(crate) fn assert_legible(drawing: &Drawing) {
    let around =
        |[x, y]: [f64; 2], radius: f64| Room::new([x - radius, y - radius], [2.0 * radius; 2]);
    let (mut labels, mut taken) = (Vec::new(), Vec::new());
    for shape in &drawing.shapes {
        match shape {
            Shape::Label(label) => labels.push(label),
            Shape::Marker(marker) => taken.push(around(marker.at, marker.radius)),
            Shape::Dots(centres, radius, _) => {
                taken.extend(centres.iter().map(|&at| around(at, *radius)))
            }
            _ => {}
        }
    }
    for label in labels {
        let (room, [width, height]) = (label.room(), drawing.size);
        let beyond = [-room.left, -room.top, room.right - width, room.bottom - height];
        assert!(beyond.iter().all(|&it| it < 0.1), "{label:?} is outside {:?}", drawing.size);
        assert!(!taken.iter().any(|&it| overlap(it, room)), "{label:?} is on something");
        taken.push(room);
    }
}

#[test]
fn no_label_is_on_another_or_on_a_figure_from_a_phone_to_a_slide() {
    let mut study = shipped().clone();
    study.candidates.rename(Params::default(), "Donaudampfschifffahrtsgesellschaft's own");
    let (ranking, voice) = (study.ranking(), Voice::of(&study));
    let measures = [Measure::BlackScore, Measure::Length, Measure::ForcedWin];
    let mut drawn = 0;
    for kind in measures.into_iter().flat_map(|measure| kinds(measure, NOVICE)) {
        let Some(layout) = ChartLayout::new(&study, &ranking, &Chart::of_shortlist(kind)) else {
            continue;
        };
        for (width, height, text) in
            [(320.0, None, 12.0), (240.0, Some(120.0), 12.0), (1192.0, Some(480.0), 23.0)]
        {
            assert_legible(&layout.draw(Canvas {
                width,
                height,
                text,
                palette: Palette::LIGHT,
                voice: &voice,
            }));
            drawn += 1;
        }
    }
    assert!(drawn > 60, "{drawn}");
}

#[test]
fn the_best_figure_is_shaded_best_whether_more_or_less_of_it_is_good() {
    let study = shipped();
    let merit = |measure, board: &str| match Shade::of(
        measure,
        study,
        board.parse().unwrap(),
        Players::Average,
    ) {
        Some(Shade::Good(strength)) => strength,
        Some(Shade::Bad(strength)) => -strength,
        other => panic!("{measure:?} on {board}: {other:?}"),
    };
    for (measure, worse) in
        [(Measure::BlackScore, "4,3"), (Measure::Draws, "7,7"), (Measure::Suspense, "4,3")]
    {
        assert!(merit(measure, "4,4") > merit(measure, worse) + 0.1, "{measure:?}");
    }
    assert_eq!(
        [0.5, 0.0, 1.0].map(Shade::of_balance),
        [Shade::Good(1.0), Shade::Bad(1.0), Shade::Bad(1.0)]
    );
}
