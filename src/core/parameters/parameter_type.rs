//! Parses and validates a parameter's value, given as JSON or as text.

use super::ambiguity::{check_list, check_number};
use super::value::format_value;
use crate::error::{Error, Result, find_by_name};
use crate::formatting::format_excerpt;
use serde_json::Value;
use std::fmt::Display;
use thousands::Separable;

/// The valid values of a parameter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ParameterType {
    /// An integer from a minimum to a maximum.
    Integer(i64, i64),
    /// A number from a minimum to a maximum.
    Float(f64, f64),
    /// One of these names.
    Choice(&'static [&'static str]),
    /// Any text.
    Text,
    /// A type that its own module parses.
    Custom(&'static CustomType),
}

/// A parameter type with its own parser.
#[derive(Debug)]
pub struct CustomType {
    /// Identifies the type.
    pub name: &'static str,
    /// Returns a value in its canonical JSON form.
    pub(crate) parse: fn(&Value) -> Result<Value>,
    /// For a list: the type of its items, and its minimum and maximum length.
    pub list: Option<(ParameterType, usize, usize)>,
    /// Describes a value, given the preset's default, where `key value` would be too long.
    pub(crate) format_label: fn(&Value, &Value) -> Option<String>,
}

impl PartialEq for CustomType {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl ParameterType {
    /// Returns `value` in its canonical JSON form.
    pub fn parse(self, value: &Value) -> Result<Value> {
        let parse_number = || -> Result<_> {
            let Some(text) = value.as_str() else { return Ok(value.as_f64()) };
            self.check_thousands_separator(text)?;
            Ok(text.trim().parse().ok())
        };
        match self {
            Self::Integer(min, max) => parse_number()?
                .filter(|n| n.fract() == 0.0 && (min as f64..=max as f64).contains(n))
                .map(|n| Value::from(n as i64))
                .ok_or_else(|| {
                    create_value_error(self.describe_range() + ", in plain digits", value)
                }),
            Self::Float(min, max) => parse_number()?
                .filter(|n| (min..=max).contains(n))
                .map(Value::from)
                .ok_or_else(|| {
                    let has_comma = format_value(value).contains(',');
                    let hint = if has_comma { ", with a point for decimals" } else { "" };
                    create_value_error(self.describe_range() + hint, value)
                }),
            Self::Choice(names) => {
                Ok(find_by_name("choice", &format_value(value), names.iter().copied(), |name| {
                    name
                })?
                .into())
            }
            Self::Text => Ok(format_value(value).into()),
            Self::Custom(custom) => (custom.parse)(value),
        }
    }

    /// Parses a `value` of an `Integer` type whose limits fit 32 bits.
    pub fn parse_u32(self, value: &Value) -> Result<u32> {
        Ok(self.parse(value)?.as_u64().expect("the type is an unsigned integer") as u32)
    }

    /// Describes the valid numbers, for an error message.
    pub fn describe_range(self) -> String {
        match self {
            Self::Integer(min, max) => format!(
                "a whole number from {} to {}",
                min.separate_with_spaces(),
                max.separate_with_spaces()
            ),
            Self::Float(min, max) => format!("a number from {min} to {max}"),
            _ => "a number".into(),
        }
    }

    /// Whether one value is itself written with commas.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Custom(CustomType { list: Some(_), .. }))
    }

    /// Returns the type's own short description of `value`, if it has one.
    pub fn format_label(self, value: &Value, default: &Value) -> Option<String> {
        if let Self::Custom(custom) = self { (custom.format_label)(value, default) } else { None }
    }

    /// Fails if a point in `text` may separate the thousands of a valid value.
    pub fn check_thousands_separator(self, text: &str) -> Result<()> {
        match self {
            Self::Integer(min, max) => check_number(min as f64..=max as f64, text),
            // Links hold floats such as 1.125, but never with a trailing zero.
            Self::Float(min, max) if text.trim().ends_with('0') => check_number(min..=max, text),
            _ => Ok(()),
        }
    }

    /// Fails if a comma in `list`, whose items have this type, may be part of a valid number.
    pub fn check_list_separators(self, list: &str) -> Result<()> {
        let max_float = if let Self::Float(_, max) = self { Some(max) } else { None };
        check_list(list, max_float, &|number| self.parse(&number.into()).is_ok())
    }
}

/// Creates the error for a `value` that is not as `expected`.
pub(crate) fn create_value_error(expected: impl Display, value: &Value) -> Error {
    Error::from_invalid_value(expected, format!("\"{}\"", format_excerpt(&format_value(value))))
}

/// Parses a JSON list or comma-separated text of up to `max_length` items. Blank text is empty.
pub(crate) fn parse_list(
    value: &Value,
    max_length: usize,
    parse_item: &dyn Fn(&str) -> Result<Value>,
) -> Result<Vec<Value>> {
    let text = format_value(value);
    let items = text.split(',').filter(|_| !text.trim().is_empty());
    Error::check_limit("items", items.clone().count(), max_length)?;
    items.map(parse_item).collect()
}
