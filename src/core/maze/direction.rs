//! Directions, and sets of them.

use crate::error::{Result, find_by_name};
use crate::math::Rng;
use rand::RngExt;

/// A move, in the order that breaks ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// Decreasing y.
    Up,
    /// Increasing x.
    Right,
    /// Increasing y.
    Down,
    /// Decreasing x.
    Left,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Looks a direction up by its name, in any letter case.
    pub fn from_name(name: &str) -> Result<Self> {
        find_by_name("move", name, Self::ALL, Self::name)
    }

    /// Returns the element of [`Self::ALL`] at `index` modulo 4.
    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// Returns the direction rotated by 180 degrees.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    /// Returns one step as (x, y), with y increasing downwards.
    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// Returns its name in lower case.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// A set of directions, which iterates in tie-breaking order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Directions(u8);

impl Directions {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All four directions.
    pub const ALL: Self = Self(0xf);

    /// From the low four bits, one for each direction.
    #[inline]
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & 0xf)
    }

    /// Returns the set whose only member is `direction`.
    #[inline]
    pub fn from_direction(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// Returns the union.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns the set difference.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether `direction` is a member.
    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// Whether it has no members.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the index of the first member; above 3 for an empty set.
    #[inline]
    pub(crate) fn first_index(self) -> usize {
        u32::from(self.0).trailing_zeros() as usize
    }

    /// Returns the subset that satisfies `predicate`.
    #[inline]
    pub(crate) fn filter_by(self, predicate: impl Fn(Direction) -> bool) -> Self {
        self.filter(|&direction| predicate(direction))
            .map(Self::from_direction)
            .fold(Self::NONE, Self::with)
    }

    /// Returns a uniform random member. Consumes a random number only if there are several.
    #[inline]
    pub fn sample(mut self, rng: &mut Rng) -> Option<Direction> {
        match self.0.count_ones() {
            0 | 1 => self.next(),
            count => self.nth(rng.random_range(0..count) as usize),
        }
    }

    /// Returns the only member, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Direction> {
        self.next().filter(|_| self.is_empty())
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = (!self.is_empty()).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(Direction::from_index(first as usize))
    }
}
