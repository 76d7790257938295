//! Number formatting.

use super::format_significant;

#[test]
fn significant_rounds_to_digit_count() {
    for (value, text) in [
        (0.0, "0"),
        (-0.012_345_6, "−0.01235"),
        (2.5, "2.5"),
        (12_345.6, "12346"),
        (100.0, "100"),
        (3.21e-7, "3.21e−7"),
    ] {
        assert_eq!(format_significant(value, 4), text);
    }
}
