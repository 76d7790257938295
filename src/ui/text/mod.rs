//! The words and numbers that the scripts copy into the document.

pub mod data_table;
pub mod form;
pub mod homework;
pub mod page;
pub mod results;
pub mod tour;
pub mod watch;
