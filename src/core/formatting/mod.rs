//! Formats numbers and text for display.

/// Rounds to an integer with thousands separators.
pub fn format_integer(number: impl Into<f64>) -> String {
    thousands::Separable::separate_with_commas(&(number.into().round() as i64)).replace('-', "−")
}

/// Formats `mean` ± half the width of its interval.
pub fn format_with_interval(mean: f64, [_, high]: [f64; 2]) -> String {
    format!("{} ± {}", format_integer(mean), format_integer(high - mean))
}

/// Rounds to `decimals` decimal places, with a Unicode minus sign.
pub fn format_fixed(number: f32, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", number.abs());
    let is_negative = number < 0.0 && digits.contains(|c| matches!(c, '1'..='9'));
    if is_negative { format!("−{digits}") } else { digits }
}

/// Rounds to `digits` significant digits, without trailing zeros. Uses an exponent below 1e-4.
pub fn format_significant(number: f32, digits: i32) -> String {
    if number == 0.0 || !number.is_finite() {
        return format_fixed(number, 0);
    }
    let exponent = libm::floor(libm::log10(f64::from(number.abs()))) as i32;
    if exponent < -4 {
        let mantissa = f64::from(number) * libm::exp10(f64::from(-exponent));
        return format!("{}e−{}", format_significant(mantissa as f32, digits), -exponent);
    }
    let text = format_fixed(number, (digits - 1 - exponent).max(0) as usize);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// Like [`format_fixed`], with a plus sign if `number` is positive.
pub fn format_signed(number: f32, decimals: usize) -> String {
    let text = format_fixed(number, decimals);
    if number > 0.0 { format!("+{text}") } else { text }
}

/// Converts through the shortest decimal form: 0.1, where a cast would give 0.10000000149.
pub fn widen_to_f64(number: f32) -> f64 {
    number.to_string().parse().expect("a float's own text")
}

/// Formats a `fraction` from 0 to 1 as a percentage.
pub fn format_percent(fraction: f64) -> String {
    format_fixed(100.0 * fraction as f32, 1) + "%"
}

/// Formats `count` and a `noun` whose plural ends in s.
pub fn format_count(count: impl Into<f64> + Copy, noun: &str) -> String {
    format!("{} {noun}{}", format_integer(count), if count.into() == 1.0 { "" } else { "s" })
}

/// Formats `count` as "1 game" or "2,000 games".
pub fn format_game_count(count: impl Into<f64> + Copy) -> String {
    format_count(count, "game")
}

/// Formats an estimated duration in seconds, minutes or hours.
pub fn format_duration(seconds: f64) -> String {
    match seconds {
        ..90.0 => format!("{} s", seconds.ceil()),
        ..5_400.0 => format!("{} min", (seconds / 60.0).round()),
        _ => format!("{:.1} h", seconds / 3_600.0),
    }
}

/// Truncates a user's `text` to a length that an error message can quote.
pub fn format_excerpt(text: &str) -> String {
    truncate_text(text, 40)
}

/// Keeps the first `max_chars` characters, and appends an ellipsis if there were more.
pub fn truncate_text(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests;
