//! Chart data.

use super::support::*;
use crate::charts::plot::{Axes, Plot};
use crate::charts::spread::histogram;
use paclab_lab::formats::tables;

#[test]
fn plotted_mean_and_band_match_csv() {
    for runs in [1, 3] {
        let page = PageFixture::start_training(&format!("preset=es-mlp&games=600&runs={runs}"))
            .run_to_completion();
        let series = &Plot::of(page.app.study(), Vec::new(), Axes::default()).series[0];
        let csv = tables::write_means(page.app.study(), false);
        let rows: Vec<(String, [f64; 6])> =
            csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 4);
        for (index, (_, [episode_count, count, training, mean, low, high])) in
            rows.into_iter().enumerate()
        {
            let evaluation_means =
                page.app.study().records().iter().map(|run| run.points[index].evaluation.mean);
            assert_eq!((count, mean), (f64::from(runs), evaluation_means.sum::<f64>() / count));
            assert_eq!(
                (series.mean[index], series.lucky[index]),
                ((episode_count, mean), (episode_count, training))
            );
            assert_eq!(
                (series.band[index], series.band[7 - index]),
                ((episode_count, high), (episode_count, low))
            );
        }
    }
}

#[test]
fn histogram_bins_scores_by_100() {
    let counts = histogram(&[0, 90, 100, 2_450]);
    assert_eq!((counts[0], counts[1], counts[24], counts.iter().sum()), (2.0, 1.0, 1.0, 4.0));
}
