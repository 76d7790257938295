//! Refuses typed numbers that mean different things in different locales.

use crate::error::{Cause, Result};
use crate::formatting::format_excerpt;
use std::ops::RangeInclusive;

/// A parameter with a larger maximum is not a rate, so `0,5` is taken as a list of two.
const MAX_RATE: f64 = 100.0;

/// Text that is a different number, or list, in another locale.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum AmbiguousNumber {
    /// The text, and its values with the point as a thousands and as a decimal separator.
    #[error(
        "\"{0}\" is ambiguous, since a point may separate thousands; write {1}{or_decimal}",
        or_decimal = .2.map(|value| format!(" or {value}")).unwrap_or_default()
    )]
    Point(String, f64, Option<f64>),
    /// The digits on both sides of the comma.
    #[error(
        "\"{0}\" is ambiguous, since a comma may separate values, decimals or thousands; \
         write numbers as 0.05 and 1000, with semicolons between a sweep's values"
    )]
    Comma(String),
}

impl Cause for AmbiguousNumber {}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn strip_sign(text: &str) -> &str {
    text.trim_start_matches(['-', '+'])
}

/// Returns the value of `text` if it is an integer with `separator` between its thousands.
fn parse_grouped(text: &str, separator: char) -> Option<f64> {
    let (head, tail) = strip_sign(text).split_once(separator)?;
    let is_head = is_digits(head) && head.len() <= 3 && !head.starts_with('0');
    let is_grouped = is_head && tail.split(separator).all(|g| g.len() == 3 && is_digits(g));
    is_grouped.then(|| text.replace(separator, "").parse().ok())?
}

/// Fails if a point in `text` may separate the thousands of a number in `range`.
pub(super) fn check_number(range: RangeInclusive<f64>, text: &str) -> Result<()> {
    let text = text.trim();
    match parse_grouped(text, '.').filter(|value| range.contains(value)) {
        Some(grouped) => {
            Err(AmbiguousNumber::Point(text.into(), grouped, text.parse().ok()).into())
        }
        None => Ok(()),
    }
}

/// Fails if a comma in `list` may be part of a number that `is_valid`. `max_float` is the items'
/// maximum if they are floats. The list's length has been checked.
pub(super) fn check_list(
    list: &str,
    max_float: Option<f64>,
    is_valid: &dyn Fn(f64) -> bool,
) -> Result<()> {
    let items: Vec<_> =
        list.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()).collect();
    let values: Vec<f64> = items.iter().filter_map(|item| item.parse().ok()).collect();
    let is_monotonic = values.is_sorted() || values.iter().rev().is_sorted();
    let mixes_separators = list.contains(';') || list.contains(", ");
    let has_decimal_commas = match max_float {
        Some(max) if !list.contains('.') => {
            let zero_count = items.iter().filter(|&&item| item == "0").count();
            let is_one_rate = max <= MAX_RATE && matches!(items[..], ["0", last] if last != "1");
            mixes_separators || zero_count > 1 || is_one_rate
        }
        _ => false,
    };
    let is_ambiguous = |&(before, after): &(&str, &str)| {
        let is_thousands =
            || parse_grouped(&format!("{before},{after}"), ',').is_some_and(is_valid);
        is_digits(strip_sign(before))
            && is_digits(after)
            && (has_decimal_commas
                || (after.len() > 1 && after.starts_with('0'))
                || ((mixes_separators || !is_monotonic) && is_thousands()))
    };
    let mut pairs = list.split(';').flat_map(|part| {
        part.split(',').map(str::trim_start).zip(part.split(',').skip(1).map(str::trim_end))
    });
    pairs.find(is_ambiguous).map_or(Ok(()), |(before, after)| {
        Err(AmbiguousNumber::Comma(format_excerpt(&format!("{before},{after}"))).into())
    })
}
