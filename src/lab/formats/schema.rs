//! JSON Schemas, generated from the stored types and the parameters. They describe a file as PacLab
//! writes it; the readers also accept other letter case and the like.

use super::experiment_file::{CONDITIONS_KEY, FIGURE_KEY, SWEEP_KEY};
use super::header::Header;
use super::json::SCHEMA_KEY;
use super::stored_game::RULE_KEYS;
use super::{controller_file, experiment_file, stored_game};
use crate::experiments::{MAX_CONDITIONS, MAX_NAME_CHARS, RUNS};
use crate::figures::Figure;
use paclab_core::maze::{MAZE, MAZE_NAMES, ROWS};
use paclab_core::parameters::{CustomType, Parameter, ParameterType};
use paclab_core::{EnvironmentId, PRESET_KEY, list_parameters, list_presets};
use serde_json::{Map, Value, json};

/// The kinds of file that have a schema.
pub const NAMES: [&str; 3] = ["controller", "experiment", "settings"];

/// Returns the schema for one of [`NAMES`].
pub fn create_schema(name: &str) -> Value {
    let mut schema = match name {
        "controller" => create_controller_schema(),
        "experiment" => create_experiment_schema(),
        _ => create_config_schema(|_| true),
    };
    schema[SCHEMA_KEY] = schemars::consts::meta_schemas::DRAFT2020_12.into();
    schema["title"] = format!("PacLab {name} file").into();
    schema["properties"][SCHEMA_KEY] = json!({ "type": "string" });
    for parameter in list_parameters() {
        let mut value = create_type_schema(parameter.value_type);
        value["title"] = parameter.label.into();
        value["description"] = parameter.help.into();
        schema["$defs"][parameter.key] = value;
    }
    schema
}

fn create_controller_schema() -> Value {
    let mut schema = schemars::schema_for!(controller_file::Stored).to_value();
    schema["properties"]["experiment"] = create_config_schema(|_| true);
    let rules = create_object_schema(
        list_properties(|parameter| RULE_KEYS.contains(&parameter.key), create_reference),
        &[],
    );
    let game = &mut schema["$defs"]["Game"]["properties"];
    game["name"] =
        json!({ "enum": EnvironmentId::ALL.iter().map(|id| id.name()).collect::<Vec<_>>() });
    game["rules"] = json!({ "anyOf": [{ "const": stored_game::REFERENCE }, rules] });
    add_header(schema, controller_file::HEADER)
}

fn create_experiment_schema() -> Value {
    let name = json!({ "type": "string", "maxLength": MAX_NAME_CHARS });
    let mut condition = create_config_schema(|parameter| !parameter.is_shared());
    condition["properties"]["name"] = name.clone();
    let create_sweep_schema =
        |parameter: &Parameter| create_list_schema(create_reference(parameter), 1, MAX_CONDITIONS);
    let figures: Vec<_> = Figure::list_all().map(|figure| figure.id).collect();
    let properties = [
        ("name", name),
        (FIGURE_KEY, json!({ "enum": figures })),
        ("runs", create_type_schema(RUNS)),
        (CONDITIONS_KEY, create_list_schema(condition, 1, MAX_CONDITIONS)),
        (
            SWEEP_KEY,
            create_object_schema(
                list_properties(|parameter| !parameter.is_shared(), create_sweep_schema),
                &[],
            ),
        ),
    ];
    let keys = properties.into_iter().chain(list_properties(|_| true, create_reference));
    add_header(
        create_object_schema(keys, &["format", "version", CONDITIONS_KEY]),
        experiment_file::HEADER,
    )
}

fn add_header(mut schema: Value, header: Header) -> Value {
    schema["properties"]["format"] = json!({ "const": header.format() });
    schema["properties"]["version"] = json!({ "const": header.version });
    schema
}

/// Returns the schema of a preset with overrides.
fn create_config_schema(predicate: fn(&Parameter) -> bool) -> Value {
    let presets: Vec<_> = list_presets().map(|preset| preset.name).collect();
    let preset = (PRESET_KEY, json!({ "enum": presets }));
    create_object_schema(
        [preset].into_iter().chain(list_properties(predicate, create_reference)),
        &[PRESET_KEY],
    )
}

fn list_properties(
    predicate: fn(&Parameter) -> bool,
    schema: fn(&Parameter) -> Value,
) -> impl Iterator<Item = (&'static str, Value)> {
    list_parameters()
        .filter(move |parameter| predicate(parameter))
        .map(move |parameter| (parameter.key, schema(parameter)))
}

fn create_reference(parameter: &Parameter) -> Value {
    json!({ "$ref": format!("#/$defs/{}", parameter.key) })
}

fn create_object_schema(
    keys: impl Iterator<Item = (&'static str, Value)>,
    required: &[&str],
) -> Value {
    let properties: Map<_, _> = keys.map(|(key, schema)| (key.to_owned(), schema)).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn create_list_schema(items: Value, min_length: usize, max_length: usize) -> Value {
    json!({ "type": "array", "items": items, "minItems": min_length, "maxItems": max_length })
}

fn create_type_schema(value_type: ParameterType) -> Value {
    match value_type {
        ParameterType::Integer(min, max) => {
            json!({ "type": "integer", "minimum": min, "maximum": max })
        }
        ParameterType::Float(min, max) => {
            json!({ "type": "number", "minimum": min, "maximum": max })
        }
        ParameterType::Choice(names) => json!({ "enum": names }),
        ParameterType::Custom(&CustomType {
            list: Some((item, min_length, max_length)), ..
        }) => create_list_schema(create_type_schema(item), min_length, max_length),
        _ if value_type == MAZE => json!({ "anyOf": [
            { "enum": MAZE_NAMES },
            { "type": "string", "pattern": "^drawn-|\\n" },
            create_list_schema(create_type_schema(ParameterType::Text), 1, ROWS),
        ] }),
        ParameterType::Text | ParameterType::Custom(_) => json!({ "type": "string" }),
    }
}
