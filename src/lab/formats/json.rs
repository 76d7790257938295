//! Parses a JSON object leniently, within limits on its size.

use super::error::FormatError;
use crate::experiments::RUNS;
use paclab_core::environments::ms_pacman::RANGE_END;
use paclab_core::formatting::{format_excerpt, format_integer, truncate_text};
use paclab_core::models::{HIDDEN_UNIT_COUNT, LAYER_SIDE, WEIGHT};
use paclab_core::parameters::ParameterType;
use paclab_core::{Error, Result, find_parameter};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor,
};
use serde_json::{Map, Number, Value};
use std::cell::Cell;

/// Over twice the largest controller that the parameters allow.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// More than PacLab writes in that many bytes. Each is far larger in memory than in a file.
const MAX_VALUES: usize = 1_500_000;
/// The largest experiment has about 1,000, and each takes more memory than a value.
const MAX_KEYS: usize = 50_000;
/// PacLab's own files have a depth of 5.
const MAX_DEPTH: usize = 100;
/// Tells an editor where a file's schema is.
pub(super) const SCHEMA_KEY: &str = "$schema";

/// Fails if a file's size in `bytes` is above [`MAX_FILE_BYTES`].
pub fn check_size(bytes: f64) -> Result<()> {
    if bytes > MAX_FILE_BYTES as f64 {
        return Err(FormatError::FileTooLarge(MAX_FILE_BYTES >> 20).into());
    }
    Ok(())
}

/// Parses an object, with its keys in lower case.
pub fn read_object(text: &str) -> Result<Map<String, Value>> {
    check_size(text.len() as f64)?;
    // Node leaves the byte order mark in a file's text.
    let text = text.trim_start_matches('\u{feff}');
    let mut json = serde_json::Deserializer::from_str(text);
    let parsed =
        NormalizingVisitor { value_count: &Cell::new(0), key_count: &Cell::new(0), depth: 0 }
            .deserialize(&mut json);
    match parsed.and_then(|value| json.end().map(|()| value)) {
        Ok(Value::Object(mut object)) => {
            check_integer_literals(text)?;
            object.shift_remove(SCHEMA_KEY);
            Ok(object)
        }
        Ok(_) => Err(FormatError::NotAnObject.into()),
        Err(_) if text.trim().is_empty() => Err(FormatError::Empty.into()),
        Err(error) if error.is_eof() => Err(FormatError::TruncatedJson(error).into()),
        Err(error) if error.is_data() => Err(FormatError::RejectedJson(error).into()),
        Err(error) => {
            // The text at the position distinguishes a comment from a NaN or a curly quote.
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let context = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
            Err(FormatError::InvalidJson(error, format_excerpt(context.trim())).into())
        }
    }
}

/// The parser reads `"games": 2.000` as 2, so the ambiguity must be found in the `text`.
fn check_integer_literals(text: &str) -> Result<()> {
    let mut members = text.split(':').zip(text.split(':').skip(1));
    members.try_for_each(|(before, after)| {
        let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | '-');
        let literal = after.trim_start().split(|c| !is_numeric(c)).next().unwrap_or_default();
        let key = before.rsplit('"').nth(1).filter(|_| literal.ends_with(".000"));
        match key.and_then(|key| Some((key, get_number_type(key)?))) {
            Some((key, value_type @ ParameterType::Integer(..))) => value_type
                .check_thousands_separator(literal)
                .map_err(|error| error.with_context(key)),
            _ => Ok(()),
        }
    })
}

/// Returns the type of the number, or of each number in the list, that a file has under `key`.
fn get_number_type(key: &str) -> Option<ParameterType> {
    match key {
        "hidden" => Some(HIDDEN_UNIT_COUNT),
        "runs" => Some(RUNS),
        "weights" => Some(WEIGHT),
        "layers" => Some(LAYER_SIDE),
        "range" => Some(RANGE_END),
        _ => find_parameter(key).ok().map(|parameter| parameter.value_type).filter(|value_type| {
            matches!(value_type, ParameterType::Integer(..) | ParameterType::Float(..))
        }),
    }
}

/// An error gives the path of the value in `object`, and describes types in JSON's terms.
pub(super) fn deserialize_object<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(|error| {
        let (cause, path) = (error.inner().to_string(), error.path().to_string());
        // Serde quotes the unknown name, and then every valid name.
        let mut names = cause.split('`').skip(1).step_by(2);
        if let Some(given) = names.next().filter(|_| cause.starts_with("unknown ")) {
            return Error::from_unknown_name("name", given, names)
                .with_context(truncate_text(&path, 80));
        }
        let Some((found, expected)) = cause.rsplit_once(", expected ") else {
            return FormatError::InvalidStructure(error).into();
        };
        let key = path.rsplit('.').next().and_then(|field| field.split('[').next());
        let expected: String = match (expected, key.and_then(get_number_type)) {
            ("a sequence", _) => "a list".into(),
            ("an array of length 2", _) => "a list of two numbers".into(),
            (_, Some(value_type)) => value_type.describe_range(),
            ("a string" | "string or map", _) => "text".into(),
            _ if expected.starts_with("struct") || expected.contains("map") => "an object".into(),
            _ => expected.into(),
        };
        let found = match found.split_once(": ").map_or(found, |(_, found)| found) {
            "sequence" => "a list".into(),
            "map" => "an object".into(),
            length if length.starts_with("invalid length") => {
                length.replace("invalid length", "one of")
            }
            // Serde puts a value's type before it.
            value => format_excerpt(
                value.find(['`', '"']).map_or(value, |start| value[start..].trim_matches('`')),
            ),
        };
        Error::from_invalid_value(expected, found).with_context(truncate_text(&path, 80))
    })
}

/// JSON has one kind of number, so an integral `value` becomes an integer. It must be finite.
pub(crate) fn to_json_number(value: f64) -> Number {
    let integer =
        Some(value as i64).filter(|&integer| (integer as f64).to_bits() == value.to_bits());
    integer.map(Number::from).or(Number::from_f64(value)).expect("a finite number")
}

/// Reads JSON with its keys folded to lower case. A repeated key is ambiguous, and so an error.
#[derive(Clone, Copy)]
struct NormalizingVisitor<'a> {
    /// The totals for the whole file so far.
    value_count: &'a Cell<usize>,
    key_count: &'a Cell<usize>,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for NormalizingVisitor<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> std::result::Result<Value, D::Error> {
        self.value_count.update(|count| count + 1);
        let excess = if self.value_count.get() > MAX_VALUES {
            format!("the file has over {} values", format_integer(MAX_VALUES as f64))
        } else if self.key_count.get() > MAX_KEYS {
            format!("the file has over {} keys", format_integer(MAX_KEYS as f64))
        } else if self.depth > MAX_DEPTH {
            format!("the file is nested over {MAX_DEPTH} deep")
        } else {
            return json.deserialize_any(Self { depth: self.depth + 1, ..self });
        };
        Err(de::Error::custom(excess))
    }
}

macro_rules! impl_passthrough {
    ($($visit:ident($type:ty)),*) => {$(
        fn $visit<E>(self, value: $type) -> std::result::Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for NormalizingVisitor<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("JSON")
    }

    impl_passthrough!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_str(&str));

    fn visit_f64<E>(self, value: f64) -> std::result::Result<Value, E> {
        Ok(to_json_number(value).into())
    }

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> std::result::Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            self.key_count.update(|count| count + 1);
            let value = entries.next_value_seed(self)?;
            if object.insert(key.trim().to_ascii_lowercase(), value).is_some() {
                return Err(de::Error::custom(format!(
                    "\"{}\" is given twice",
                    format_excerpt(&key)
                )));
            }
        }
        Ok(object.into())
    }
}

/// Files omit such values.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
