//! A game on show: who plays it, at what pace, and the shapes to draw.

mod grid_scene;
pub mod pilot;
pub mod play;
pub mod policy;
pub mod reasons;
pub mod scene;
pub mod steering;
pub mod tour;
pub mod watch;
