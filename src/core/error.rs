//! The error type of every crate. Its message includes that of its source.

use crate::formatting::{format_excerpt, format_integer};
use std::fmt::Display;
use std::sync::Arc;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an operation failed.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// An error in a parameter, field or file.
    #[error("{context}: {source}")]
    Context {
        /// The name of the parameter, field or file.
        context: String,
        /// The error in it.
        source: Box<Self>,
    },
    /// A name that is not in its catalog.
    #[error("unknown {kind} \"{name}\"; {}", format_suggestion(name, known))]
    UnknownName {
        /// What the name should identify, such as `preset`.
        kind: &'static str,
        /// The start of the given name.
        name: String,
        /// The valid names.
        known: Vec<String>,
    },
    /// A value outside its type or range.
    #[error("must be {expected}, not {actual}")]
    InvalidValue {
        /// Describes the valid values.
        expected: String,
        /// The given value.
        actual: String,
    },
    /// A count above its limit.
    #[error("has {} {unit}; the limit is {}", format_integer(*count as f64), format_integer(*limit as f64))]
    LimitExceeded {
        /// What is counted, in the plural.
        unit: &'static str,
        /// The given count.
        count: u64,
        /// The largest valid count.
        limit: u64,
    },
    /// A required value is absent.
    #[error("missing")]
    Missing,
    /// A module's own error type; see [`Error::downcast_ref`].
    #[error(transparent)]
    Module(Arc<dyn std::error::Error + Send + Sync>),
}

/// Marks a module's own error type, which then converts into [`Error`].
pub trait Cause: std::error::Error + Send + Sync + 'static {}

impl Cause for std::io::Error {}

impl<C: Cause> From<C> for Error {
    fn from(cause: C) -> Self {
        Self::Module(Arc::new(cause))
    }
}

/// Errors are equal if their messages are.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Error {
    /// Creates an [`Error::UnknownName`].
    pub fn from_unknown_name(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item: Into<String>>,
    ) -> Self {
        Self::UnknownName {
            kind,
            name: format_excerpt(name),
            known: known.into_iter().map(Into::into).collect(),
        }
    }

    /// Creates an [`Error::InvalidValue`].
    pub fn from_invalid_value(expected: impl Display, actual: impl Display) -> Self {
        Self::InvalidValue { expected: expected.to_string(), actual: actual.to_string() }
    }

    /// Fails with [`Error::LimitExceeded`] if `count` is above `limit`.
    pub(crate) fn check_limit(unit: &'static str, count: usize, limit: usize) -> Result<()> {
        if count > limit {
            return Err(Self::LimitExceeded { unit, count: count as u64, limit: limit as u64 });
        }
        Ok(())
    }

    /// Prefixes the name of the parameter, field or file that has the error.
    pub fn with_context(self, context: impl Display) -> Self {
        Self::Context { context: context.to_string(), source: Box::new(self) }
    }

    /// Returns the error without any context.
    pub fn root(&self) -> &Self {
        if let Self::Context { source, .. } = self { source.root() } else { self }
    }

    /// Returns the module error of type `C` under any context.
    pub fn downcast_ref<C: Cause>(&self) -> Option<&C> {
        if let Self::Module(cause) = self.root() { cause.downcast_ref() } else { None }
    }
}

/// Suggests the known name within an edit distance of 2, or else lists them all.
fn format_suggestion(name: &str, known: &[String]) -> String {
    let distances = known.iter().map(|other| (strsim::damerau_levenshtein(name, other), other));
    match distances.min() {
        Some((..=2, nearest)) => format!("did you mean \"{nearest}\"?"),
        _ => format!("choose from {}", known.join(", ")),
    }
}

/// Returns the item called `name`, ignoring letter case and surrounding whitespace.
pub fn find_by_name<T>(
    kind: &'static str,
    name: &str,
    items: impl IntoIterator<Item = T, IntoIter: Clone>,
    get_name: impl Fn(T) -> &'static str,
) -> Result<T> {
    let mut items = items.into_iter();
    let index = find_index(kind, name, &mut items.clone().map(get_name))?;
    Ok(items.nth(index).expect("the index is that of an item"))
}

#[inline(never)]
fn find_index(
    kind: &'static str,
    name: &str,
    names: &mut dyn Iterator<Item = &'static str>,
) -> Result<usize> {
    let names: Vec<_> = names.collect();
    let index = names.iter().position(|other| other.eq_ignore_ascii_case(name.trim()));
    index.ok_or_else(|| Error::from_unknown_name(kind, name, names))
}
