use super::frame::Frame;
use super::pen::Pen;
use crate::shapes::Easel;
use crate::{Canvas, Drawing, Plot, PlotStyle, Room, Shape};

impl<'study> Plot<'study> {
    pub(super) fn draw(&self, canvas: Canvas) -> Drawing<'study> {
        let (mut easel, paper) = (Easel::new(canvas), canvas.palette.paper);
        let pens = self.series.iter().zip(Pen::of_series(canvas.palette));
        let legend = pens.clone().map(|(series, pen)| (pen, series.name.clone())).collect();
        let frame = Frame { across: &self.across, up: &self.up, legend, ..Frame::default() };
        let plot = frame.draw(&mut easel);

        for (series, pen) in pens {
            let mut marked = &series.points[..];
            match self.style {
                PlotStyle::Points => {}
                PlotStyle::Lines => {
                    pen.line(&mut easel, marked.iter().map(|it| plot.at(it.across, it.up.value)));
                    let median = marked.iter().position(|point| point.up.value >= 0.5);
                    marked = median.map_or(&[], |median| &marked[median..=median]);
                }
                PlotStyle::Bars { width } => {
                    for point in marked {
                        let [left, top] = plot.at(point.across - width / 2.0, point.up.value);
                        let bar = Room { left, top, right: left + width * plot.width(), ..plot };
                        easel.add(Shape::Block(bar, paper.mix(pen.colour, 0.4), 0.0));
                    }
                }
            }
            for point in marked {
                let interval = [point.up.low, point.up.high].map(|up| plot.at(point.across, up));
                easel.add(Shape::Line(interval.into(), easel.stroke(pen.colour, 0.09)));
                pen.point(&mut easel, plot, point, &format!("{}, ", series.name));
            }
        }
        easel.drawing
    }
}
