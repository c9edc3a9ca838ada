//! Holds the model of people, and the family ranking, against real games and ratings of fun. Each
//! board is foretold by a fit to all the others.
//!
//! `against_people GAMES RATINGS PICTURE.svg` prints a Markdown table. GAMES is any log, and RATINGS
//! has a header and then a board, a tab and a rating on each line.

mod picture;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, File};
use std::{env, thread};

use pegline_engine::{Cancel, Level};
use pegline_lab::{Audience, Config, Criterion, Measure, Players, Study, TestersCount, Weights};
use pegline_people::{Sight, fit};
use pegline_records::pegs::{Options, Reader, Record};
use pegline_rules::pegs::Params;
use statrs::statistics::{Data, OrderStatistics, RankTieBreaker, Statistics};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A study of one board whose testers are the people left out of its fit.
struct Forecast {
    board: Params,
    study: Study,
    fun: f64,
}

impl Forecast {
    fn of(board: Params, records: &[Record], fun: f64) -> Outcome<Self> {
        let [mut own, mut others] = [(); 2].map(|()| TestersCount::new(Vec::new()).outcomes_only());
        for record in records {
            if record.params() == Some(board) { &mut own } else { &mut others }.add(record);
        }
        let mut config = Config::default();
        config.people = fit(others.logs(), |_| true)?;
        (config.boards, config.levels) = ([board].into(), [Level::People].into());
        // Families go by neither.
        (config.effort, config.solver_nodes) = (0, 0);
        let threads = thread::available_parallelism()?;
        let mut study = Study::new(config).play(threads, &Cancel::new(), |_, _| {})?;
        study.weights.audience = Audience::Family;
        study.set_testers(own.finish());
        Ok(Self { board, study, fun })
    }

    /// People's figure, and the model's.
    fn pair(&self, measure: Measure) -> [f64; 2] {
        let real = measure.value(&self.study, self.board, Players::Testers);
        let foretold = measure.among_people(&self.study, self.board, Sight::Middling);
        [real, foretold.map(|it| it.value)].map(|it| it.expect("both have played"))
    }

    fn score(&self, change: impl Fn(&mut Weights)) -> f64 {
        let mut study = self.study.clone();
        change(&mut study.weights);
        100.0 * study.ranking().standings()[0].score
    }
}

fn main() -> Outcome<()> {
    let [_, games, ratings, picture] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: against_people GAMES RATINGS PICTURE.svg".into());
    };
    let records: Vec<_> =
        Reader::new(File::open(games)?, Options::default()).collect::<Result<_, _>>()?;
    let mut fun = BTreeMap::<Params, Vec<f64>>::new();
    for line in fs::read_to_string(ratings)?.lines().skip(1) {
        let (board, rating) = line.split_once('\t').ok_or(format!("no tab in {line:?}"))?;
        fun.entry(board.parse()?).or_default().push(rating.parse()?);
    }
    let forecasts = fun.iter().map(|(&board, fun)| Forecast::of(board, &records, fun.mean()));
    let mut forecasts: Vec<_> = forecasts.collect::<Outcome<_>>()?;
    forecasts.sort_by(|a, b| b.fun.total_cmp(&a.fun));

    print_table(&forecasts);
    print_errors(&forecasts);
    print_correlations(&forecasts);
    Ok(fs::write(picture, picture::draw(&forecasts))?)
}

fn print_table(forecasts: &[Forecast]) {
    println!(
        "| Board | Black wins, % | White wins, % | Moves | Fun / score |\n|---|---|---|---|---|"
    );
    for it in forecasts {
        let cells =
            [(Measure::BlackWins, 100.0), (Measure::WhiteWins, 100.0), (Measure::Length, 1.0)].map(
                |(measure, unit)| {
                    it.pair(measure).map(|it| format!("{:.0}", unit * it)).join(" / ")
                },
            );
        let (board, score) = (it.board.short_name(), it.score(|_| {}));
        println!("| `{board}` | {} | {:.0} / {score:.0} |", cells.join(" | "), it.fun);
    }
}

fn print_errors(forecasts: &[Forecast]) {
    let pairs = |measure| forecasts.iter().map(move |it| it.pair(measure));
    let shares = pairs(Measure::BlackWins).chain(pairs(Measure::WhiteWins));
    let points = shares.map(|[real, foretold]| 100.0 * (foretold - real).abs());
    println!("\nShares of wins: off by {:.1} points on average", points.mean());
    let lengths =
        pairs(Measure::Length).map(|[real, foretold]| 100.0 * (foretold / real - 1.0).abs());
    let lengths = Vec::from_iter(lengths);
    let (mean, most) = ((&lengths).mean(), Statistics::max(&lengths));
    println!("Length: off by {mean:.1}% on average, and by {most:.1}% at most");
}

fn print_correlations(forecasts: &[Forecast]) {
    let ranks = |values: Vec<f64>| Data::new(values).ranks(RankTieBreaker::Average);
    let fun = ranks(forecasts.iter().map(|it| it.fun).collect());
    let correlation = |change: &dyn Fn(&mut Weights)| {
        let scores = ranks(forecasts.iter().map(|it| it.score(change)).collect());
        (&scores).covariance(&fun) / ((&scores).std_dev() * (&fun).std_dev())
    };
    println!("Rank correlation of the family score with fun: {:.2}", correlation(&|_| {}));
    for criterion in Criterion::ALL {
        let alone = correlation(&|weights| {
            for other in Criterion::ALL {
                *weights.of_mut(other) = u8::from(other == criterion);
            }
        });
        let without = correlation(&|weights| *weights.of_mut(criterion) = 0);
        println!("  {criterion:?}: {alone:.2} alone, {without:.2} without it");
    }
}
