//! Generates an enum of each kind of type that a game's module has, and the dispatch on them.

macro_rules! register_environments {
    ($($variant:ident: $module:ident,)*) => {
        use crate::episode::{
            AnyEnvironment, ControllerRef, EpisodeResult, OnlineLearner, Rewards, RolloutMode,
        };
        use crate::parameters::{ParameterValue, Parameters, Visitor};
        use crate::{math::Seed, maze::MazeId};
        use definition::GameDefinition;

        $(pub mod $module;)*

        const MISMATCH: &str = "a controller plays only its own game";

        /// Identifies a game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum EnvironmentId {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $variant,)*
        }

        impl EnvironmentId {
            /// Every game, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Returns the game's constant properties.
            pub fn spec(self) -> &'static EnvironmentSpec {
                match self {
                    $(Self::$variant => &$module::Config::SPEC,)*
                }
            }
        }

        /// A game with its maze and rules. It dereferences to [`GameRules`].
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum EnvironmentConfig {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $variant($module::Config),)*
        }

        impl EnvironmentConfig {
            /// Returns which game it is.
            pub fn id(self) -> EnvironmentId {
                match self {
                    $(Self::$variant(_) => EnvironmentId::$variant,)*
                }
            }

            /// Returns the same game in another `maze`; `None` for a game without one.
            pub fn with_maze(self, maze: MazeId) -> Option<Self> {
                match self {
                    $(Self::$variant(config) => config.with_maze(maze).map(Self::$variant),)*
                }
            }

            /// Returns the initial state of the episode with this `seed`.
            pub fn reset(self, seed: Seed) -> EnvironmentState {
                match self {
                    $(Self::$variant(config) => config.reset(seed).into(),)*
                }
            }
        }

        impl std::ops::Deref for EnvironmentConfig {
            type Target = dyn GameRules;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(config) => config,)*
                }
            }
        }

        /// The state of an episode of any game.
        #[derive(Debug, Clone)]
        pub enum EnvironmentState {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $variant($module::State),)*
        }

        $(impl From<$module::State> for EnvironmentState {
            fn from(state: $module::State) -> Self {
                Self::$variant(state)
            }
        })*

        /// A controller's inputs and decision rule. It dereferences to [`ControllerInputs`].
        #[derive(Debug, Clone, Copy, PartialEq)]
        #[expect(clippy::large_enum_variant, reason = "there are only ever a few")]
        pub enum ControllerConfig {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $variant($module::ControllerConfig),)*
        }

        impl ControllerConfig {
            $(
                /// Returns the typed config, if it is this game's.
                pub fn $module(&self) -> Option<&$module::ControllerConfig> {
                    if let Self::$variant(config) = self { Some(config) } else { None }
                }
            )*
        }

        impl std::ops::Deref for ControllerConfig {
            type Target = dyn ControllerInputs;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(config) => config,)*
                }
            }
        }

        impl Controller {
            $(
                /// Returns the controller with this game's methods.
                ///
                /// # Panics
                /// If it is another game's.
                pub fn $module(&self) -> ControllerRef<'_, $module::ControllerConfig> {
                    ControllerRef { config: self.config.$module().expect(MISMATCH), model: &self.model }
                }
            )*
        }

        /// A game's parameters: its rules, its controller's features and its rewards.
        #[derive(Debug, Clone, PartialEq)]
        pub enum EnvironmentSettings {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $variant($module::Settings),)*
        }

        impl EnvironmentSettings {
            pub(crate) fn with_defaults(id: EnvironmentId) -> Self {
                match id {
                    $(EnvironmentId::$variant => Self::$variant($module::Settings::with_defaults()),)*
                }
            }

            pub(crate) fn create_runner(&self) -> EpisodeRunner {
                match self {
                    $(Self::$variant(settings) => {
                        let (environment, controller, rewards) = $module::Config::from_settings(settings);
                        EpisodeRunner {
                            environment: EnvironmentConfig::$variant(environment),
                            controller: ControllerConfig::$variant(controller),
                            rewards,
                        }
                    })*
                }
            }
        }

        impl Parameters for EnvironmentSettings {
            fn visit(&self, visitor: &mut Visitor) {
                match self {
                    $(Self::$variant(settings) => settings.visit(visitor),)*
                }
            }

            fn find_field(&mut self, key: &str) -> Option<&mut dyn ParameterValue> {
                match self {
                    $(Self::$variant(settings) => settings.find_field(key),)*
                }
            }
        }

        /// Everything that defines an episode, apart from its seed and its model.
        #[derive(Debug, Clone, Copy)]
        pub struct EpisodeRunner {
            /// The game.
            pub environment: EnvironmentConfig,
            /// The features and decision rule, which are that game's.
            pub controller: ControllerConfig,
            /// The reward function.
            pub rewards: Rewards,
        }

        impl EpisodeRunner {
            fn run(&self, seed: Seed, mode: RolloutMode<impl OnlineLearner>) -> EpisodeResult {
                match self.environment {
                    $(EnvironmentConfig::$variant(config) => {
                        let controller = self.controller.$module().expect(MISMATCH);
                        config.run_episode(controller, self.rewards, seed, mode)
                    })*
                }
            }

            /// Continues from `state` behind the type-erased interface.
            // Inlined, so that in wasm it is compiled with its caller, for size.
            #[inline]
            pub fn erase<'a>(&'a self, state: &'a EnvironmentState) -> AnyEnvironment<'a, EnvironmentState> {
                match state {
                    $(EnvironmentState::$variant(state) => {
                        $module::Config::erase(state, self.controller.$module().expect(MISMATCH), self.rewards)
                    })*
                }
            }
        }
    };
}

pub(super) use register_environments;
