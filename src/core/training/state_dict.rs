//! A learner's saved state as named numeric arrays, so that a new algorithm needs no new format.

use crate::error::{Cause, Result};

/// A flat numeric array.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Tensor {
    /// Small integers.
    I8(Vec<i8>),
    /// Weights.
    F32(Vec<f32>),
    /// Statistics and counts.
    F64(Vec<f64>),
}

/// A type that a [`Tensor`] can hold.
pub trait TensorElement: Sized {
    /// Wraps `values` in their variant.
    fn wrap(values: Vec<Self>) -> Tensor;

    /// Returns `None` for another variant.
    fn unwrap(tensor: Tensor) -> Option<Vec<Self>>;
}

macro_rules! impl_element {
    ($($variant:ident: $type:ty),*) => {$(
        impl TensorElement for $type {
            fn wrap(values: Vec<Self>) -> Tensor {
                Tensor::$variant(values)
            }

            fn unwrap(tensor: Tensor) -> Option<Vec<Self>> {
                if let Tensor::$variant(values) = tensor { Some(values) } else { None }
            }
        }
    )*};
}

impl_element!(I8: i8, F32: f32, F64: f64);

/// Why a saved state does not belong to a run.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    /// The name of a tensor that is absent, or has another element type.
    #[error("the saved state lacks `{0}`")]
    MissingTensor(String),
    /// The name of a tensor that the learner did not take.
    #[error("the saved state has `{0}`, which this algorithm does not use")]
    UnexpectedTensor(String),
    /// A tensor's name, its length, and the expected length.
    #[error("the saved `{0}` has {1} values, not {2}")]
    Length(String, usize, usize),
    /// The name of a value that contradicts the config or the counters.
    #[error("the saved `{0}` cannot come from this run")]
    Inconsistent(&'static str),
}

impl Cause for StateError {}

/// Tensors by name. Stored runs depend on the names.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct StateDict(pub Vec<(String, Tensor)>);

impl StateDict {
    /// Adds a tensor under a new `name`.
    pub fn insert<T: TensorElement>(&mut self, name: &str, values: Vec<T>) {
        self.push(name, T::wrap(values));
    }

    /// Removes and returns the tensor called `name`.
    pub fn take<T: TensorElement>(&mut self, name: &str) -> Result<Vec<T>> {
        self.remove(name)
            .and_then(T::unwrap)
            .ok_or_else(|| StateError::MissingTensor(name.into()).into())
    }

    /// Like [`Self::take`], for a tensor of a known `length`.
    pub(crate) fn take_exact<T: TensorElement>(
        &mut self,
        name: &str,
        length: usize,
    ) -> Result<Vec<T>> {
        match self.take(name)? {
            values if values.len() == length => Ok(values),
            values => Err(StateError::Length(name.into(), values.len(), length).into()),
        }
    }

    /// Like [`Self::take`], for a tensor of one number.
    pub fn take_scalar(&mut self, name: &str) -> Result<f64> {
        Ok(self.take_exact(name, 1)?[0])
    }

    #[inline(never)]
    fn push(&mut self, name: &str, tensor: Tensor) {
        self.0.push((name.into(), tensor));
    }

    #[inline(never)]
    fn remove(&mut self, name: &str) -> Option<Tensor> {
        Some(self.0.remove(self.0.iter().position(|(other, _)| other == name)?).1)
    }
}
