//! Configurations are serialized without loss.

use super::support::*;
use paclab_core::{RunConfig, list_presets};
use paclab_lab::experiments::ExperimentBuilder;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::{experiment_file, link};
use paclab_lab::msgpack::{from_msgpack, to_msgpack};

#[test]
fn config_round_trips_through_msgpack() {
    let extreme_floats =
        "preset=td-mlp&hidden=0&alpha=0.30000000000000004&start_weights=1e-40,-0.1,3";
    let preset_configs = list_presets().map(RunConfig::from_preset);
    for config in preset_configs.chain([parse_config(extreme_floats)]) {
        assert_eq!(from_msgpack::<RunConfig>(&to_msgpack(&config)).unwrap(), config);
    }
}

#[test]
fn controller_and_experiment_round_trip_through_files_and_links() {
    for preset in list_presets() {
        let config = create_short_config(preset, 150);
        let file = ControllerFile::from_run(&train(config.clone()));
        assert_eq!(ControllerFile::read(&file.write()).unwrap(), file);

        let mut builder = ExperimentBuilder::default();
        builder.add(None, config).unwrap();
        let experiment = builder.build().unwrap();
        assert_eq!(link::read(&link::write(&experiment)).unwrap(), experiment);
        assert_eq!(
            experiment_file::read(&experiment_file::write(&experiment)).unwrap(),
            experiment
        );
    }
}
