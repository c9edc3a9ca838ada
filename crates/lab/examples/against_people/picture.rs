//! Three panels, each with the forecast across and people's figure up.

use pegline_lab::Measure;

use crate::Forecast;

const SIDE: f64 = 220.0;
const PANEL: f64 = 300.0;
const BLUE: &str = "#2563a8";
const ORANGE: &str = "#d9822b";

struct Panel {
    title: &'static str,
    axes: [&'static str; 2],
    /// Of both axes, which start at 0.
    end: f64,
    /// Whether the two figures should be equal.
    has_diagonal: bool,
    /// People's figure, the forecast and a colour.
    dots: Vec<([f64; 2], &'static str)>,
}

pub(crate) fn draw(forecasts: &[Forecast]) -> String {
    let dots = |measure, unit: f64, colour| {
        forecasts.iter().map(move |it| (it.pair(measure).map(|value| unit * value), colour))
    };
    let wins = dots(Measure::BlackWins, 100.0, BLUE).chain(dots(Measure::WhiteWins, 100.0, ORANGE));
    let panels = [
        Panel {
            title: "Wins, %: Black blue, White orange",
            axes: ["The model", "People"],
            end: 100.0,
            has_diagonal: true,
            dots: wins.collect(),
        },
        Panel {
            title: "Moves a game",
            axes: ["The model", "People"],
            end: 28.0,
            has_diagonal: true,
            dots: dots(Measure::Length, 1.0, BLUE).collect(),
        },
        Panel {
            title: "Fun",
            axes: ["The family score", "People's rating"],
            end: 100.0,
            has_diagonal: false,
            dots: forecasts.iter().map(|it| ([it.fun, it.score(|_| {})], BLUE)).collect(),
        },
    ];
    let panels = String::from_iter((0..).zip(panels).map(|(place, panel)| panel.draw(place)));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 900 305' font-family='sans-serif' \
         font-size='13' text-anchor='middle'>\n<rect width='900' height='305' fill='white'/>\n{panels}</svg>\n"
    )
}

impl Panel {
    fn draw(&self, place: u8) -> String {
        let (left, middle, [across, up]) = (60.0 + PANEL * f64::from(place), SIDE / 2.0, self.axes);
        let mut parts = vec![
            format!("<g transform='translate({left} 255)'>"),
            format!("<text x='{middle}' y='-232' font-weight='bold'>{}</text>", self.title),
            format!("<text x='{middle}' y='38'>{across}</text>"),
            format!("<text transform='rotate(-90)' x='{middle}' y='-38'>{up}</text>"),
        ];
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let (at, label) = (share * SIDE, share * self.end);
            parts.push(format!(
                "<path d='M{at} 0v-{SIDE}M0 -{at}h{SIDE}' stroke='#ddd'/><text x='{at}' y='17'>{label}</text>\
                 <text x='-6' y='-{at}' dy='4' text-anchor='end'>{label}</text>"
            ));
        }
        if self.has_diagonal {
            parts.push(format!("<path d='M0 0L{SIDE} -{SIDE}' stroke='#888'/>"));
        }
        for (pair, colour) in &self.dots {
            let [y, x] = pair.map(|value| SIDE * value / self.end);
            parts.push(format!(
                "<circle cx='{x:.1}' cy='-{y:.1}' r='4' fill='{colour}' opacity='.8'/>"
            ));
        }
        parts.join("\n") + "</g>\n"
    }
}
