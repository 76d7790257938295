//! Overrides, and the errors for invalid ones.

use crate::config::RunConfig;
use crate::config::validation::ConfigError;
use crate::error::Error;
use crate::maze::{LayoutError, LayoutErrorKind};
use crate::registry::find_preset;
use crate::test_support::*;

#[test]
fn ghost_range_affects_result_when_ghost_distance_is_feature() {
    let query = "preset=td-mlp&games=20&features=ghost_distance,pill_distance";
    assert_ne!(
        summarize_run(&train_to_completion(query)),
        summarize_run(&train_to_completion(&format!("{query}&ghost_range=0,40")))
    );
}

fn get_override_error(preset: &str, key: &str, value: &str) -> Error {
    RunConfig::from_preset(find_preset(preset).unwrap())
        .with_overrides([(key, value.into())])
        .unwrap_err()
}

#[test]
fn range_error_has_parameter_value_and_limit() {
    let error = get_override_error("td-mlp", "gamma", "1.5");
    assert_eq!(error.to_string(), "gamma: must be a number from 0 to 1, not \"1.5\"");
    std::assert_matches!(error.root(), Error::InvalidValue { actual, .. } if actual == "\"1.5\"");
    assert_eq!(
        get_override_error("champion", "offspring", "3").to_string(),
        "offspring: must be at least 4 for CMA-ES, not 3"
    );
}

#[test]
fn error_keeps_its_typed_cause() {
    let error = get_override_error("td-mlp", "maze", ".PG.\n####");
    assert_eq!(
        error.downcast_ref::<LayoutError>().unwrap().kind,
        LayoutErrorKind::AdjacentStarts(1)
    );
    assert!(
        std::error::Error::source(&error).unwrap().to_string().starts_with("it cannot be played")
    );
    assert_eq!(
        get_override_error("es-mlp", "alpha", "0.1").downcast_ref(),
        Some(&ConfigError::InapplicableParameter("es-mlp"))
    );
}
