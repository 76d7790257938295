//! Runs and jobs as MessagePack, with named fields so that later versions can add more.

mod run_state;

use paclab_core::{Cause, Result};
pub use run_state::StoredRunState;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Bytes that are not the MessagePack of the expected type.
#[derive(Debug, thiserror::Error)]
#[error("cannot decode MessagePack ({byte_count} bytes): {source}")]
pub struct DecodeError {
    byte_count: usize,
    source: rmp_serde::decode::Error,
}

impl Cause for DecodeError {}

/// Encodes `value`.
pub fn to_msgpack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data serialises")
}

/// Decodes a value from `bytes`.
pub fn from_msgpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    Ok(rmp_serde::from_slice(bytes)
        .map_err(|source| DecodeError { byte_count: bytes.len(), source })?)
}
