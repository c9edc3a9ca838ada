use pegline_engine::Level;
use pegline_lab::{Chart, ChartKind, Config, Measure, Players, Study};
use pegline_report::{ChartLayout, ChartWords, chart_svg};
use pegline_rules::pegs::Params;

use crate::{played_on, study, testers};

const NOVICE: Players = Players::Level(Level::Novice);

fn kinds(measure: Measure, players: Players) -> [ChartKind; 9] {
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
        let svg = chart_svg(&study, &chart).unwrap();
        assert!(svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>"), "{chart:?}");
        assert!(svg.contains(&format!("<title>{}</title>", chart.title(&study, &ranking))));
        assert!(!svg.contains("NaN"), "{chart:?}");
        assert_eq!(chart_svg(&empty, &chart), None);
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
