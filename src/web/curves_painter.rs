//! Puts the learning curves on a canvas, and marks the watched run and the pointer on them.

use super::canvas::{Cached, Canvas, Context, Painted, Size, circle, disc, stroke};
use paclab_ui::app::App;
use paclab_ui::charts::curves::{self, Finder};
use paclab_ui::charts::hover::Reading;
use paclab_ui::charts::plot::{Axes, Plot, Spot};
use paclab_ui::charts::{effects, poster, spread};
use paclab_ui::stage::lane::Pick;
use paclab_ui::theme::{Theme, css};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// An exported PNG has this many pixels for each of the SVG's.
const POSTER_RATIO: f64 = 2.0;

type ChartKey = (Size, u32, Axes, Theme);
/// The pointer, and the watched run with the games of its controller on show.
type Marks = (Option<(f64, f64)>, Option<(Pick, u32)>);

/// The chart is kept off the page, and copied under the marks as they change.
#[derive(Default)]
pub struct CurvesPainter {
    chart: Cached<ChartKey, (Canvas, Plot, Finder)>,
    marked: Cached<(ChartKey, Marks), Option<Reading>>,
}

impl CurvesPainter {
    /// Returns what is at the `pointer`.
    pub fn paint(
        &mut self,
        element: HtmlCanvasElement,
        app: &App,
        axes: Axes,
        pointer: Option<(f64, f64)>,
        theme: Theme,
    ) -> Result<Option<Reading>, JsValue> {
        let Some(canvas) = Canvas::on_page(element)? else { return Ok(None) };
        let key = (canvas.size, app.revision, axes, theme);
        let lane = app.stage.lane(&app.stage.watched);
        let watched = lane.and_then(|lane| lane.pick.zip(lane.point));
        let marks = (pointer, watched.map(|(pick, point)| (pick, point.episode_count)));
        if axes.spread || axes.effects {
            let draw = |_| {
                let (area, study) = (canvas.blank_area()?, app.study());
                let drawn = if axes.effects {
                    effects::draw(&area, study, theme)
                } else {
                    spread::draw(&area, study, app.watched_run().unwrap_or(0), theme)
                };
                drawn.map_err(JsError::from)?;
                Ok(None)
            };
            return self.marked.get((key, (None, marks.1)), draw).cloned();
        }

        let (chart, plot, find) = self.chart.get(key, |old| {
            let chart = Canvas::off_page(canvas.size, old.map(|(chart, ..)| chart))?;
            let plot = Plot::of_app(app, axes);
            let find = curves::draw(&chart.blank_area()?, &plot, theme).map_err(JsError::from)?;
            Ok((chart, plot, find))
        })?;

        let mark = |_| {
            canvas.copy(chart)?;
            let pen = Pen { context: &canvas.context, find, theme };
            if let Some((lane, (pick, point))) = lane.zip(watched) {
                let colour = css(theme.colour(lane.hue));
                if plot.has_many_runs {
                    pen.line(&plot.runs[pick.run], &colour);
                }
                if pick.point.is_some() {
                    pen.dot(axes.spot(&point), "#ff4f7e", 6.0)?;
                }
            }
            let reading = pointer.and_then(|at| Reading::at(app.study(), plot, find, at, theme));
            reading.iter().try_for_each(|reading| pen.reading(reading, plot))?;
            Ok(reading)
        };
        self.marked.get((key, marks), mark).cloned()
    }
}

struct Pen<'a> {
    context: &'a Context,
    find: &'a Finder,
    theme: Theme,
}

impl Pen<'_> {
    fn pixel(&self, spot: Spot) -> (f64, f64) {
        let (x, y) = (self.find)(spot);
        (x.into(), y.into())
    }

    fn line(&self, spots: &[Spot], colour: &str) {
        self.context.begin_path();
        spots.iter().map(|&spot| self.pixel(spot)).for_each(|(x, y)| self.context.line_to(x, y));
        stroke(self.context, colour, 1.2);
    }

    fn dot(&self, spot: Spot, colour: &str, radius: f64) -> Painted {
        disc(self.context, self.pixel(spot), radius, colour)?;
        circle(self.context, self.pixel(spot), radius)?;
        stroke(self.context, &css(self.theme.background()), 1.5);
        Ok(())
    }

    fn reading(&self, reading: &Reading, plot: &Plot) -> Painted {
        if let Some(run) = reading.run.filter(|_| plot.has_many_runs) {
            self.line(&plot.runs[run], &css(self.theme.heading()));
        }
        reading.spots.iter().try_for_each(|&(condition, spot)| {
            self.dot(spot, &css(self.theme.colour(plot.series[condition].hue)), 5.0)
        })
    }
}

/// The figure as it is exported, on a canvas of its own.
pub fn paint_poster(app: &App, axes: Axes) -> Result<HtmlCanvasElement, JsValue> {
    let (width, height) = poster::size(app.study(), axes);
    let size = Size { width: width.into(), height: height.into(), ratio: POSTER_RATIO };
    let (canvas, plot) = (Canvas::off_page(size, None)?, Plot::of_app(app, axes));
    poster::draw(&canvas.blank_area()?, app.study(), &plot, Theme::LIGHT).map_err(JsError::from)?;
    Ok(canvas.element)
}
