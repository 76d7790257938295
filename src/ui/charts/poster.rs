//! A figure that stands alone, as it is exported: with its title, its legend and what it means.

use super::plot::{Axes, Plot, caption};
use super::{
    Area, Drawn, curves, draw_marker, effects, heat_map, label_style, spread, text_style, weights,
};
use crate::stage::lane::{Lane, Pick};
use crate::theme::{Hue, Theme};
use paclab_core::formatting::{format_count, truncate_text};
use paclab_lab::experiments::Study;
use paclab_lab::figures::ChartType;
use plotters::prelude::*;

const WIDTH: i32 = 900;
const MARGIN: i32 = 18;
const HEADING_HEIGHT: i32 = 62;
const LEGEND_ROW: i32 = 20;
const LEGEND_COLUMNS: usize = 2;
const CHART_HEIGHT: i32 = 400;
const CAPTION_HEIGHT: i32 = 44;

fn legend_height(study: &Study, axes: Axes) -> i32 {
    let entries = if axes.effects { 0 } else { study.experiment().conditions().len() };
    entries.div_ceil(LEGEND_COLUMNS) as i32 * LEGEND_ROW
}

pub fn size(study: &Study, axes: Axes) -> (u32, u32) {
    (
        WIDTH as u32,
        (HEADING_HEIGHT + legend_height(study, axes) + CHART_HEIGHT + CAPTION_HEIGHT) as u32,
    )
}

pub fn draw<B: DrawingBackend>(
    area: &Area<B>,
    study: &Study,
    plot: &Plot,
    theme: Theme,
) -> Drawn<(), B> {
    let experiment = study.experiment();
    area.fill(&theme.background())?;
    let ink = theme.heading();
    let heading = text_style(theme, 18.0).color(&ink);
    area.draw_text(&truncate_text(&experiment.title(), 85), &heading, (MARGIN, 14))?;
    let unfinished = if study.count_unfinished_runs() > 0 { "; unfinished" } else { "" };
    area.draw_text(
        &(experiment.format_run_summary() + unfinished),
        &label_style(theme),
        (MARGIN, 39),
    )?;

    let top = HEADING_HEIGHT + legend_height(study, plot.axes);
    let chart = area.margin(top, CAPTION_HEIGHT, MARGIN / 2, MARGIN / 2);
    let notes = match experiment.chart_type() {
        _ if plot.axes.spread => {
            let condition = experiment.locate_run(plot.run).0;
            legend_entry(
                area,
                0,
                &plot.series[condition].label,
                plot.series[condition].hue,
                theme,
            )?;
            spread::draw(&chart, study, plot.run, theme)?;
            [spread::caption(), String::new()]
        }
        _ if plot.axes.effects => {
            effects::draw(&chart.margin(0, 0, 0, MARGIN / 2), study, theme)?;
            effects::CAPTION.map(String::from)
        }
        ChartType::BestSurfaces => {
            best_surfaces(area, &chart, study, theme)?;
            let note = "Each condition's best run. Yellow is valued most; faded places were not met in test games.";
            [note.into(), String::new()]
        }
        ChartType::Weights => {
            final_weights(&chart.margin(0, 0, MARGIN / 2, 0), study, plot.run, theme)?
        }
        ChartType::Curves | ChartType::LogCurves | ChartType::Histogram | ChartType::Effects(_) => {
            for (index, series) in plot.series.iter().enumerate() {
                legend_entry(area, index, &series.label, series.hue, theme)?;
            }
            drop(curves::draw(&chart, plot, theme)?);
            let is_evolved = plot.series.iter().any(|series| !series.lucky.is_empty());
            let more = [
                is_evolved.then_some("Circles: evolution's best of population, luck included."),
                (!plot.levels.is_empty()).then_some("Dotted levels: players that do not learn."),
                (!plot.attempts.is_empty()).then_some("Black dots: your games."),
            ];
            [caption(study), more.into_iter().flatten().collect::<Vec<_>>().join(" ")]
        }
    };
    for (line, note) in (0..).zip(notes) {
        area.draw_text(&note, &label_style(theme), (MARGIN, top + CHART_HEIGHT + 4 + 17 * line))?;
    }
    area.present()
}

fn legend_entry<B: DrawingBackend>(
    area: &Area<B>,
    index: usize,
    text: &str,
    hue: Hue,
    theme: Theme,
) -> Drawn<(), B> {
    let x = MARGIN + (index % LEGEND_COLUMNS) as i32 * WIDTH / LEGEND_COLUMNS as i32;
    let y = HEADING_HEIGHT + (index / LEGEND_COLUMNS) as i32 * LEGEND_ROW;
    draw_marker(area, (x + 12, y + 6), hue, theme)?;
    for &(from, to) in if hue.is_dashed() { &[(0, 3), (21, 24)][..] } else { &[(0, 24)] } {
        area.draw(&Rectangle::new(
            [(x + from, y + 5), (x + to, y + 7)],
            theme.colour(hue).filled(),
        ))?;
    }
    area.draw_text(
        &truncate_text(text, 60),
        &text_style(theme, 13.0).color(&theme.heading()),
        (x + 31, y),
    )
}

fn best_surfaces<B: DrawingBackend>(
    area: &Area<B>,
    chart: &Area<B>,
    study: &Study,
    theme: Theme,
) -> Drawn<(), B> {
    let panels = chart.split_evenly((1, study.experiment().conditions().len()));
    for (condition, panel) in panels.iter().enumerate() {
        let Some(run) = study.find_best_run(condition) else { continue };
        let lane = Lane::of_run(study, Pick { run, point: None }, None, 0);
        let score = study.records()[run].score().map(ToString::to_string).unwrap_or_default();
        let text = format!("{}: {score}", lane.description());
        legend_entry(area, condition, &text, lane.hue, theme)?;
        let panel = panel.margin(0, 0, 0, MARGIN);
        lane.surface()
            .into_iter()
            .try_for_each(|surface| heat_map::draw_cells(&panel, surface, theme))?;
    }
    Ok(())
}

/// Returns its notes.
fn final_weights<B: DrawingBackend>(
    chart: &Area<B>,
    study: &Study,
    run: usize,
    theme: Theme,
) -> Drawn<[String; 2], B> {
    let Some(shown) = study.get_final_controller(run) else { return Ok(Default::default()) };
    let (condition, place) = study.experiment().locate_run(run);
    let others = study.experiment().get_run_indices(condition).filter(|&other| other != run);
    let all: Vec<_> =
        [shown].into_iter().chain(others.filter_map(|r| study.get_final_controller(r))).collect();
    let ensembles: Vec<_> = all.iter().filter_map(|agent| agent.model.as_ensemble()).collect();
    weights::draw(chart, &ensembles, theme)?;
    Ok([
        format!(
            "Run {}: a column for each input and a row for each hidden unit. Lighter is larger, of \
             either sign.",
            place + 1
        ),
        format!(
            "Bars: the mean size of each input's weights over {}.",
            format_count(all.len() as f64, "run")
        ),
    ])
}
