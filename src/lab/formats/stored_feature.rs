//! The `features` of a controller file: its inputs, in order, each with the range that is scaled to
//! -1 to 1.

use super::error::FormatError;
use super::json::to_json_number;
use paclab_core::environments::ControllerConfig;
use paclab_core::environments::mountain_car::{POSITION_RANGE, VELOCITY_RANGE};
use paclab_core::environments::ms_pacman::RANGE;
use paclab_core::environments::ms_pacman::features::{FEATURE_COUNT, FeatureSet};
use paclab_core::environments::one_ghost::{LOCAL_INPUT_NAMES, LocalView};
use paclab_core::episode::Scaling;
use paclab_core::{EnvironmentId, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Number, json};

#[derive(Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Feature")]
pub(super) struct StoredFeature {
    name: String,
    /// It is scaled to -1 to 1.
    range: [Number; 2],
}

/// Each input's name, and its range unless a controller has its own.
fn list_inputs(
    environment_id: EnvironmentId,
    features: FeatureSet,
) -> Vec<(&'static str, Option<[f64; 2]>)> {
    match environment_id {
        EnvironmentId::MsPacman => {
            features.map(|f| (f.name(), (!f.is_distance()).then_some([0.0, 1.0]))).collect()
        }
        EnvironmentId::OneGhost => {
            let range = |input| Some(LocalView::get_input_range(input).map(f64::from));
            LOCAL_INPUT_NAMES
                .iter()
                .enumerate()
                .map(|(input, &name)| (name, range(input)))
                .collect()
        }
        EnvironmentId::MountainCar => {
            vec![("position", Some(POSITION_RANGE)), ("velocity", Some(VELOCITY_RANGE))]
        }
    }
}

impl StoredFeature {
    pub(super) fn list(config: &ControllerConfig) -> Vec<Self> {
        let (id, features, ranges) = match config {
            ControllerConfig::MsPacman(config) => {
                (EnvironmentId::MsPacman, config.features, config.scaling.ranges())
            }
            ControllerConfig::OneGhost(_) => (EnvironmentId::OneGhost, FeatureSet::NONE, &[][..]),
            ControllerConfig::MountainCar(_) => {
                (EnvironmentId::MountainCar, FeatureSet::NONE, &[][..])
            }
        };
        let create_feature = |(index, (name, fixed)): (usize, (&str, Option<[f64; 2]>))| Self {
            name: name.into(),
            range: fixed.unwrap_or_else(|| ranges[index]).map(to_json_number),
        };
        list_inputs(id, features).into_iter().enumerate().map(create_feature).collect()
    }

    pub(super) fn read_all(
        stored: &[Self],
        environment_id: EnvironmentId,
    ) -> Result<(FeatureSet, Scaling<FEATURE_COUNT>)> {
        let given = stored.iter().map(|feature| feature.name.as_str());
        let features = if environment_id == EnvironmentId::MsPacman {
            FeatureSet::from_names(given.clone())?
        } else {
            FeatureSet::default()
        };
        let (names, fixed): (Vec<_>, Vec<_>) =
            list_inputs(environment_id, features).into_iter().unzip();
        if !given.eq(names.iter().copied()) {
            return Err(FormatError::Requirement(format!("be {}", names.join(", then "))).into());
        }
        let ranges =
            stored.iter().map(|f| f.range.each_ref().map(|end| end.as_f64().unwrap_or(0.0)));
        for ((range, fixed), name) in ranges.clone().zip(fixed).zip(names) {
            let checked = match fixed {
                None => RANGE.parse(&json!(range)).map(drop),
                Some(fixed) if fixed == range => Ok(()),
                Some(fixed) => {
                    Err(FormatError::Requirement(format!("be {fixed:?} for {name}")).into())
                }
            };
            checked.map_err(|error| error.with_context("range"))?;
        }
        Ok((features, Scaling::new(ranges)))
    }
}
