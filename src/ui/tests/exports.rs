//! CSV and SVG exports.

use super::support::*;
use crate::charts::plot::{Axes, Plot};
use crate::exports::Export;
use paclab_core::EvaluationSummary;
use paclab_lab::experiments::Study;
use paclab_lab::formats::link;
use paclab_lab::training::{CurvePoint, JobReport, RunProgress};

#[test]
fn names_are_escaped_in_csv_and_svg() {
    let link = "name=<script>%00&preset=td-mlp&games=2&1.name=%3D1%2B1,\"<b>%0A%26";
    let study = run_study_to_completion(Study::new(link::read(link).unwrap()));
    let export_text = |export: Export| {
        String::from_utf8(export.write(&study, &Plot::of(&study, Vec::new(), Axes::default())))
            .unwrap()
    };
    for export in [Export::Curves, Export::Means, Export::Scores] {
        assert!(export_text(export).lines().nth(1).unwrap().starts_with(r#""'=1+1,""<b> &","#));
    }
    let svg = export_text(Export::Svg);
    assert!(svg.contains("&lt;script&gt;") && svg.contains("&lt;b&gt; &amp;"));
    assert!(!svg.contains("<script") && !svg.contains('\0'));
}

#[test]
fn factorial_svg_shows_effect_sizes() {
    let mut study = Study::new(link::read("figure=open-question&runs=3").unwrap());
    while let Some((run, job)) = study.issue_next_job(u32::MAX) {
        let (condition, run_index) = study.experiment().locate_run(run);
        let [a, b, c] = [0, 1, 2].map(|factor| (condition >> factor & 1) as f64);
        let seed_noise = [-100.0, 0.0, 100.0][run_index as usize];
        let mean =
            2_000.0 + 7.0 * seed_noise + (600.0 + seed_noise) * a - 300.0 * b + 400.0 * a * c;
        let evaluation = EvaluationSummary {
            games: 25,
            mean,
            sd: 1.0,
            ci95: [mean - 40.0, mean + 40.0],
            max: 0,
            mean_ticks: 0.0,
            time_outs: 0,
            wall_share: None,
        };
        let weights = job.config.create_zeroed_model().weights();
        let create_checkpoint = |episode_count| {
            (
                CurvePoint { episode_count, seconds: 0.0, training_score: None, evaluation },
                weights.clone(),
            )
        };
        let checkpoints =
            job.schedule.list_checkpoints(&job.config).into_iter().map(create_checkpoint).collect();
        let progress = RunProgress {
            episode_count: job.config.budget(),
            outcome: Some(Ok(evaluation)),
            ..RunProgress::default()
        };
        study.finish_job(run, JobReport { progress, checkpoints });
    }
    let figure = study.experiment().figure().unwrap();
    let plot = Plot::of(&study, Vec::new(), Axes::of(figure.chart_type));
    let svg = String::from_utf8(Export::Svg.write(&study, &plot)).unwrap();
    let findings = figure.check_claims(&study);
    assert_eq!(findings[0].ours, "an effect of 800 ± 248");
    for finding in findings {
        let size = finding.ours.replace("an effect of ", "");
        assert!(svg.lines().any(|line| line == size), "{size}");
    }
}
