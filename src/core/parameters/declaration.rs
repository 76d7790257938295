//! Declares a config's fields as parameters.

use super::parameter_type::ParameterType;
use super::value::ParameterValue;
use serde_json::Value;

/// A parameter's key, and a value for it.
pub type Override = (&'static str, Value);

/// Keys, and their values as a user would type them.
pub type TextOverrides = &'static [(&'static str, &'static str)];

/// Describes one user-settable field of a config.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Parameter {
    /// The name in links, files and options. Stored data depends on it.
    pub key: &'static str,
    /// The title in a form.
    pub label: &'static str,
    /// An explanation for users.
    pub help: &'static str,
    /// The valid values.
    pub value_type: ParameterType,
    /// What a preset needs in order to have this parameter.
    pub requirement: Requirement,
    /// Whether it changes the environment itself, and so applies to evaluation too.
    pub is_rule: bool,
    /// Whether a warm start may reduce it.
    pub is_step_size: bool,
    /// Whether files leave it out at its default value.
    pub omits_default: bool,
}

/// A capability of another component of a run, without which a parameter has no effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Requirement {
    /// The parameter always applies.
    None,
    /// The algorithm updates the model from the environment's rewards.
    OnlineUpdates,
    /// The environment has goal states.
    GoalStates,
    /// The preset can be pretrained.
    Pretraining,
    /// The preset has a choice of pretraining presets.
    PretrainingChoice,
}

impl Parameter {
    pub(crate) const fn new(
        key: &'static str,
        value_type: ParameterType,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        let requirement = Requirement::None;
        Self {
            key,
            label,
            help,
            value_type,
            requirement,
            is_rule: false,
            is_step_size: false,
            omits_default: false,
        }
    }
}

/// Receives a parameter and its value.
pub type Visitor<'a> = dyn FnMut(&'static Parameter, &dyn ParameterValue) + 'a;

/// A config with access to its fields by key.
pub trait Parameters {
    /// Calls `visitor` with each parameter and its value.
    fn visit(&self, visitor: &mut Visitor);

    /// Returns the field of the parameter with this `key`.
    fn find_field(&mut self, key: &str) -> Option<&mut dyn ParameterValue>;
}

impl dyn Parameters + '_ {
    /// Returns the value of the parameter with this `key`.
    pub(crate) fn find_value(&self, key: &str) -> Option<Value> {
        let mut found = None;
        self.visit(&mut |parameter, value| {
            if parameter.key == key {
                found = Some(value.to_json());
            }
        });
        found
    }

    /// Returns every declared parameter, whatever its requirement.
    pub(crate) fn list_declared(&self) -> Vec<&'static Parameter> {
        let mut parameters = Vec::new();
        self.visit(&mut |parameter, _| parameters.push(parameter));
        parameters
    }

    /// Assigns a `value` that has been parsed. Does nothing if there is no such `key`.
    pub(crate) fn assign(&mut self, key: &str, value: &Value) {
        if let Some(field) = self.find_field(key) {
            field.assign(value);
        }
    }

    /// Copies the values of the parameters that are in `source` too, and pass `filter`.
    pub(crate) fn copy_from(
        &mut self,
        source: &dyn Parameters,
        filter: &dyn Fn(&Parameter) -> bool,
    ) {
        source.visit(&mut |parameter, value| {
            if let Some(field) = self.find_field(parameter.key).filter(|_| filter(parameter)) {
                field.assign(&value.to_json());
            }
        });
    }
}

#[inline(never)]
pub(crate) fn visit_fields(
    parameters: &'static [Parameter],
    values: &[&dyn ParameterValue],
    visitor: &mut Visitor,
) {
    parameters.iter().zip(values).for_each(|(parameter, &value)| visitor(parameter, value));
}

/// Declares a config struct, its `with_defaults` constructor and its [`Parameters`].
///
/// ```text
/// struct Name(constructor_argument: Type) {
///     ..nested_config: Type = default;
///     field: Type = default, "key", ParameterType, "Label", "Help.", parameter_field = value;
/// }
/// ```
macro_rules! parameters {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(($($argument:ident: $argument_type:ty),*))? {
            $(..$nested:ident: $nested_type:ty = $nested_default:expr;)*
            $(
                $field:ident: $type:ty = $default:expr,
                $key:literal, $value_type:expr, $label:literal, $help:literal
                $(, $option:ident = $option_value:expr)*;
            )*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, PartialEq)]
        $visibility struct $name {
            $($(#[doc = "Fixed by the preset."] $visibility $argument: $argument_type,)*)?
            $(#[doc = "A group of parameters."] $visibility $nested: $nested_type,)*
            $(#[doc = concat!("`", $key, "`: ", $help)] $visibility $field: $type,)*
        }

        impl $name {
            pub(crate) fn with_defaults($($($argument: $argument_type),*)?) -> Self {
                Self { $($nested: $nested_default,)* $($field: $default,)* $($($argument,)*)? }
            }
        }

        impl $crate::parameters::Parameters for $name {
            fn visit(&self, visitor: &mut $crate::parameters::Visitor) {
                use $crate::parameters::Parameter;
                static PARAMETERS: &[Parameter] = &[$(Parameter {
                    $($option: $option_value,)*
                    ..Parameter::new($key, $value_type, $label, $help)
                },)*];
                $(self.$nested.visit(visitor);)*
                $crate::parameters::visit_fields(PARAMETERS, &[$(&self.$field),*], visitor);
            }

            #[inline(never)]
            fn find_field(&mut self, key: &str) -> Option<&mut dyn $crate::parameters::ParameterValue> {
                $(if key == $key {
                    return Some(&mut self.$field);
                })*
                None$(.or(self.$nested.find_field(key)))*
            }
        }
    };
}

pub(crate) use parameters;
