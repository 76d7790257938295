//! Tools for teaching, which look at the app and never change a run.

pub mod lesson;
pub mod maze_editor;
pub mod microscope;
