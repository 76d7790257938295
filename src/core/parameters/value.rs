//! Converts a config's fields to and from JSON values.

use serde_json::Value;

/// A field of a config, behind one object-safe interface.
pub trait ParameterValue {
    /// Returns the field in its canonical JSON form.
    fn to_json(&self) -> Value;

    /// Assigns a `value` that the parameter's type has parsed.
    fn assign(&mut self, value: &Value);
}

/// Smaller in wasm than an instantiation of serde's traits for each type.
pub(crate) trait JsonValue: Sized {
    fn encode(&self) -> Value;

    fn decode(value: &Value) -> Option<Self>;
}

impl<T: JsonValue> ParameterValue for T {
    fn to_json(&self) -> Value {
        self.encode()
    }

    fn assign(&mut self, value: &Value) {
        *self = T::decode(value).expect("a parameter's type matches its field's");
    }
}

macro_rules! impl_number {
    ($($type:ty),*) => {$(
        impl JsonValue for $type {
            fn encode(&self) -> Value {
                (*self).into()
            }

            fn decode(value: &Value) -> Option<Self> {
                Some(value.as_f64()? as Self)
            }
        }
    )*};
}

impl_number!(u8, u16, i16, u32, usize, f64);

impl JsonValue for String {
    fn encode(&self) -> Value {
        self.as_str().into()
    }

    fn decode(value: &Value) -> Option<Self> {
        Some(value.as_str()?.into())
    }
}

impl<T: JsonValue> JsonValue for Vec<T> {
    fn encode(&self) -> Value {
        self.iter().map(T::encode).collect()
    }

    fn decode(value: &Value) -> Option<Self> {
        value.as_array()?.iter().map(T::decode).collect()
    }
}

impl<T: JsonValue> JsonValue for [T; 2] {
    fn encode(&self) -> Value {
        Value::Array(vec![self[0].encode(), self[1].encode()])
    }

    fn decode(value: &Value) -> Option<Self> {
        Some([T::decode(value.get(0)?)?, T::decode(value.get(1)?)?])
    }
}

/// Declares an enum whose lowercase variant names are a parameter's values, with `TYPE` as its
/// parameter type.
macro_rules! choice {
    ($(#[$attribute:meta])* pub enum $type:ident $variants:tt) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        $(#[$attribute])*
        pub enum $type $variants

        impl $type {
            /// The variants' names as a parameter type.
            pub const TYPE: $crate::parameters::ParameterType =
                $crate::parameters::ParameterType::Choice(<Self as strum::VariantNames>::VARIANTS);

            /// Returns the name in links and files.
            pub fn name(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }

        impl $crate::parameters::JsonValue for $type {
            fn encode(&self) -> serde_json::Value {
                self.name().into()
            }

            fn decode(value: &serde_json::Value) -> Option<Self> {
                let mut variants = <Self as strum::VariantArray>::VARIANTS.iter().copied();
                variants.find(|variant| value == variant.name())
            }
        }
    };
}

pub(crate) use choice;

/// Formats `value` as it is typed in a link or a form.
pub fn format_value(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(format_value).collect::<Vec<_>>().join(","),
        Value::Number(number) => match number.as_f64().unwrap_or_default() {
            // In full, it would take up to 300 digits.
            extreme if extreme != 0.0 && !(1e-50..1e21).contains(&extreme.abs()) => {
                format!("{extreme:e}")
            }
            ordinary => ordinary.to_string(),
        },
        other => other.to_string(),
    }
}
