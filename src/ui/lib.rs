//! What the page shows and does, with no browser types.

pub mod actions;
pub mod app;
pub mod board;
pub mod charts;
pub mod classroom;
pub mod error;
pub mod exports;
pub mod gallery;
pub mod homework;
pub mod library;
pub mod library_file;
pub mod stage;
pub mod surfaces;
pub mod text;
pub mod theme;
pub mod work;

#[cfg(test)]
mod tests;
