//! A named combination of an algorithm, an environment and a model.

use super::algorithm::Algorithm;
use crate::environments::EnvironmentId;
use crate::models::ModelKind;
use crate::parameters::TextOverrides;

/// Which algorithm may train the model first, for the `handover` parameter's number of episodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pretraining {
    /// None.
    None,
    /// That of the preset with this name.
    Preset(&'static str),
    /// That of the preset that the `opener` parameter names.
    Choice,
}

/// What users select by name. Links omit a preset's defaults, so a released one never changes.
#[derive(Debug)]
pub struct Preset {
    /// Its position in lists, which also selects its colour. A new preset takes the next.
    pub ordinal: u16,
    /// The name in links, files and options.
    pub name: &'static str,
    /// The name for display.
    pub title: &'static str,
    /// An explanation for users.
    pub description: &'static str,
    /// The game.
    pub environment: EnvironmentId,
    /// The kind of model.
    pub model: ModelKind,
    /// Which algorithm may train the model first.
    pub pretraining: Pretraining,
    /// Whether it has a paper's own settings.
    pub is_from_paper: bool,
    /// Whether the gallery lists it first.
    pub is_featured: bool,
    /// Further overrides for its pretrained controller in the gallery.
    pub gallery_overrides: TextOverrides,
    /// Applied in order to the parameters' own defaults.
    pub(crate) overrides: &'static [TextOverrides],
    pub(crate) create_algorithm: fn() -> Box<dyn Algorithm>,
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Preset {
    /// The base of an algorithm's presets: a network for the default game.
    pub(crate) const fn from_algorithm(create_algorithm: fn() -> Box<dyn Algorithm>) -> Self {
        Self {
            ordinal: 0,
            name: "",
            title: "",
            description: "",
            environment: EnvironmentId::ALL[0],
            model: ModelKind::Network,
            pretraining: Pretraining::None,
            is_from_paper: false,
            is_featured: false,
            gallery_overrides: &[],
            overrides: &[],
            create_algorithm,
        }
    }

    /// Returns its title for a menu, where the description is not shown.
    pub fn format_menu_title(&self) -> String {
        format!("{}{}", self.title, if self.is_from_paper { " (the paper's settings)" } else { "" })
    }
}
