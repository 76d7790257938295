//! Typed configs whose fields users set by key. Forms, links, files, schemas and the command are
//! generated from the [`Parameter`]s that each config declares.

mod ambiguity;
mod declaration;
mod parameter_type;
mod value;

pub use ambiguity::AmbiguousNumber;
pub use declaration::{Override, Parameter, Parameters, Requirement, TextOverrides, Visitor};
pub(crate) use declaration::{parameters, visit_fields};
pub use parameter_type::{CustomType, ParameterType};
pub(crate) use parameter_type::{create_value_error, parse_list};
pub(crate) use value::{JsonValue, choice};
pub use value::{ParameterValue, format_value};
