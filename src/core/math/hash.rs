//! A portable hash.

use std::hash::Hasher;

/// Returns the 64-bit FNV-1a hash of `bytes`, in hexadecimal.
pub fn compute_hash(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
