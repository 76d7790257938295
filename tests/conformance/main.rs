//! Invariants that every entry of the registry must satisfy. Nothing here names an algorithm, so a
//! new one is tested once it is registered.

mod environments;
mod parameters;
mod registry;
mod resume;
mod serialization;
mod slicing;
mod support;
mod worker_count;
