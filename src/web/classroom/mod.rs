//! What the classroom's scripts call. All of it is part of the page, not of the library.

mod homework;
mod maze_editor;
mod microscope;
