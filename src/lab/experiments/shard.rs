//! One machine's share of an experiment's runs.

use super::experiment::MAX_RUNS;
use paclab_core::formatting::{format_excerpt, format_integer};
use paclab_core::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// One of several disjoint subsets of an experiment's runs, written as `I/N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    number: usize,
    count: usize,
}

impl Shard {
    /// The shard `1/1`, which has every run.
    pub const ALL: Self = Self { number: 1, count: 1 };

    /// Whether it has `run`. Runs are assigned round-robin, which balances the conditions.
    pub fn contains(self, run: usize) -> bool {
        run % self.count + 1 == self.number
    }

    /// Returns the number of shards: the N of `I/N`.
    pub fn count(self) -> usize {
        self.count
    }

    /// Lists all shards of this count, in order.
    pub(crate) fn list_siblings(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |number| Self { number, ..self })
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (number, count) = text.split_once('/')?;
            let (number, count) = (number.trim().parse().ok()?, count.trim().parse().ok()?);
            let is_valid = (1..=count).contains(&number) && count <= MAX_RUNS as usize;
            is_valid.then_some(Self { number, count })
        };
        parse().ok_or_else(|| {
            let expected =
                format!("I/N, with I from 1 to N and N up to {}", format_integer(MAX_RUNS));
            Error::from_invalid_value(expected, format!("\"{}\"", format_excerpt(text)))
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
