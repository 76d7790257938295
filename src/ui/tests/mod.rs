//! The page's state and view models.

mod app;
mod attribution;
mod charts;
mod exports;
mod grading;
mod inspector;
mod lesson;
mod library;
mod manual_play;
mod maze_editor;
mod playback;
mod support;
mod tour;
mod trainer;
mod viewer;
mod worker_pool;
