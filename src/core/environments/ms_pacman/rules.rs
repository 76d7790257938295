//! The configurable rules. The default is the reference game.

use crate::error::find_by_name;
use crate::parameters::{CustomType, ParameterType, choice, create_value_error, format_value};

/// Red, pink, cyan and orange, which move in that order. Rules may leave out the later ones.
pub const MAX_GHOSTS: usize = 4;

choice! {
    /// The distance to Pac-Man that a ghost minimises at a junction.
    pub enum GhostRule {
        /// The path length.
        Shortest,
        /// The Euclidean distance.
        Straight,
        /// The Manhattan distance.
        Manhattan,
        /// None: it takes a random exit.
        Random,
    }
}

impl GhostRule {
    /// In the order of the reference game's ghosts.
    pub const ALL: [Self; MAX_GHOSTS] =
        [Self::Shortest, Self::Straight, Self::Manhattan, Self::Random];
}

/// The rules that the ghosts take in turn.
pub(super) const GHOST_RULES: ParameterType = ParameterType::Custom(&CustomType {
    name: "ghost rules",
    parse: |value| {
        let text = format_value(value);
        if text.split(',').count() > MAX_GHOSTS {
            return Err(create_value_error(
                format!("1 to {MAX_GHOSTS} rules, such as shortest,random"),
                value,
            ));
        }
        let parse_rule = |name| find_by_name("ghost rule", name, GhostRule::ALL, GhostRule::name);
        text.split(',').map(|name| Ok(parse_rule(name)?.name())).collect()
    },
    list: Some((GhostRule::TYPE, 1, MAX_GHOSTS)),
    format_label: |_, _| None,
});

/// The number and behaviour of the ghosts, the lives and the edible time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub(super) ghost_rules: [GhostRule; MAX_GHOSTS],
    pub(super) ghosts: u8,
    /// The lives at the start of an episode.
    pub lives: u8,
    /// The duration of a power pill's effect.
    pub edible_ticks: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self::REFERENCE
    }
}

impl Rules {
    /// The rules of Burrow & Lucas's simulator.
    pub const REFERENCE: Self =
        Self { ghost_rules: GhostRule::ALL, ghosts: MAX_GHOSTS as u8, lives: 3, edible_ticks: 100 };

    /// Sets `count` ghosts, which take the `rules` in turn. Absent ghosts keep their default rules,
    /// so that equivalent configs compare equal.
    pub(crate) fn with_ghosts(self, count: usize, rules: &[GhostRule]) -> Self {
        let mut ghost_rules = GhostRule::ALL;
        ghost_rules.iter_mut().zip(rules.iter().cycle()).take(count).for_each(|(r, new)| *r = *new);
        Self { ghost_rules, ghosts: count.min(MAX_GHOSTS) as u8, ..self }
    }

    /// Returns the rule of each present ghost.
    pub fn ghost_rules(&self) -> &[GhostRule] {
        &self.ghost_rules[..self.ghost_count()]
    }

    /// Returns the number of present ghosts, from 0 to [`MAX_GHOSTS`].
    #[inline(always)]
    pub(crate) fn ghost_count(&self) -> usize {
        usize::from(self.ghosts).min(MAX_GHOSTS)
    }

    /// Lists the differences from the reference rules.
    pub(super) fn describe_changes(&self) -> String {
        let (reference, count) = (Self::REFERENCE, self.ghost_count());
        let names: Vec<_> = self.ghost_rules().iter().map(|rule| rule.name()).collect();
        let format_quantity = |count, singular, plural| {
            format!("{count} {}", if count == 1 { singular } else { plural })
        };
        let changes = [
            (count != MAX_GHOSTS, format_quantity(count, "ghost", "ghosts")),
            (self.ghost_rules != reference.ghost_rules, format!("ghost rules {}", names.join("/"))),
            (self.lives != reference.lives, format_quantity(self.lives.into(), "life", "lives")),
            (
                self.edible_ticks != reference.edible_ticks,
                format!("edible {} ticks", self.edible_ticks),
            ),
        ];
        let changes: Vec<_> = changes
            .into_iter()
            .filter_map(|(is_changed, text)| is_changed.then_some(text))
            .collect();
        format!("changed rules ({})", changes.join(", "))
    }
}
