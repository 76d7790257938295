//! The libFuzzer entry point. The `PARSER` environment variable selects the property to check.

#![no_main]

mod properties;

use std::sync::LazyLock;

static PROPERTY: LazyLock<properties::Property> = LazyLock::new(|| {
    let parser_name = std::env::var("PARSER").unwrap();
    properties::ALL.iter().find(|(name, _)| *name == parser_name).unwrap().1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    PROPERTY(bytes);
});
