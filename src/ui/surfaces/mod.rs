//! What a controller has learned, as its values over two features.

pub mod plane;
pub mod surface;
pub mod visits;
