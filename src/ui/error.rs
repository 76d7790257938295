//! A message for the user about an action in the page.

use paclab_core::{Cause, Error};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct PageError(String);

impl Cause for PageError {}

pub fn create_error(message: impl Into<String>) -> Error {
    PageError(message.into()).into()
}
