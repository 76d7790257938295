//! Bounds the memory of drawn mazes' tables, which take about 4 MB each.

use super::layout::Layout;
use super::tables::Maze;
use crate::math::get_thread_count;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};

/// Cache capacity beyond one maze for each thread.
const SPARE_CAPACITY: usize = 3;

/// Least recently used first.
static RECENT_TABLES: Mutex<VecDeque<Arc<Maze>>> = Mutex::new(VecDeque::new());

/// One maze's tables. They are freed once no game holds them and they have left the LRU cache.
#[derive(Debug, Default)]
pub(super) struct CachedTables(Mutex<Weak<Maze>>);

impl CachedTables {
    pub(super) fn get_or_build(&self, layout: &Layout) -> Arc<Maze> {
        let mut weak_tables = self.0.lock().expect("building the tables does not panic");
        let tables = weak_tables.upgrade().unwrap_or_else(|| Arc::new(Maze::new(layout)));
        *weak_tables = Arc::downgrade(&tables);

        let mut recent = RECENT_TABLES.lock().expect("no holder of this lock panics");
        recent.retain(|other| !Arc::ptr_eq(other, &tables));
        recent.push_back(Arc::clone(&tables));
        if recent.len() > get_thread_count() + SPARE_CAPACITY {
            recent.pop_front();
        }
        tables
    }
}
