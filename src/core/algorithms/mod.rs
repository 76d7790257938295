//! The learning algorithms, one module each, with its config, validation, learner and presets.

/// Declares each module, and collects its `PRESETS`.
macro_rules! register_algorithms {
    ($($module:ident,)*) => {
        $(pub mod $module;)*

        pub(crate) static PRESET_GROUPS: &[&[crate::training::Preset]] = &[$($module::PRESETS,)*];
    };
}

register_algorithms! {
    td,
    evolution_strategy,
    hybrid,
    cma_es,
    rationality,
    cross_entropy,
}
