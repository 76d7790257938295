//! Finds a link's parameters in a URL as people type it, or as mail and course sites change it.

use paclab_core::find_parameter;

/// The query's keys that switch the page's mode.
const MODE_KEYS: [&str; 2] = ["embed", "projector"];
/// Beside the config parameters, the keys that show a query to be a link's parameters.
const LINK_KEYS: [&str; 6] = ["preset", "figure", "runs", "sweep", "lesson", "controller"];
/// Added by analytics services, as are those that begin with `utm_`.
const TRACKING_KEYS: [&str; 8] =
    ["fbclid", "gclid", "dclid", "msclkid", "igshid", "mc_cid", "mc_eid", "_hsenc"];
/// Ends a sentence or a quotation around a link. Browsers percent-encode `>` and `"`.
const TRAILING_PUNCTUATION: [&str; 13] =
    [")", ">", "]", ".", ",", ";", "!", "\"", "'", "%3E", "%3e", "%22", "&gt"];

/// Both parts are still percent-encoded, and have no leading `?` or `#`.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Address {
    /// The query's parameters, without tracking parameters or any that define an experiment.
    pub query: String,
    /// The link's parameters, including any that were given in the query.
    pub fragment: String,
}

impl Address {
    /// `text` is a URL, its query and fragment, or a fragment without its `#`.
    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let text = text.replace("&amp;", "&").replace("?utm_", "?&utm_");
        let text = strip_trailing_punctuation(&text);
        let has_prefix = |prefix: &str| !prefix.contains('=');
        let (query, fragment) = match (text.split_once('?'), text.split_once('#')) {
            (Some((prefix, rest)), _) if has_prefix(prefix) && !prefix.contains('#') => {
                rest.split_once('#').unwrap_or((rest, ""))
            }
            (_, Some((prefix, fragment))) if has_prefix(prefix) => ("", fragment),
            _ => ("", text),
        };
        let (mut query, mut fragment) = (split_parameters(query), split_parameters(fragment));
        if query.iter().any(|parameter| is_link_key(&get_key(parameter))) {
            let is_misplaced = |parameter: &mut &str| !MODE_KEYS.contains(&&*get_key(parameter));
            fragment = query.extract_if(.., is_misplaced).chain(fragment).collect();
        }
        Self { query: query.join("&"), fragment: fragment.join("&") }
    }
}

fn get_key(parameter: &str) -> String {
    parameter.split('=').next().unwrap_or_default().trim().to_ascii_lowercase()
}

fn is_link_key(key: &str) -> bool {
    key.split('.').any(|part| LINK_KEYS.contains(&part) || find_parameter(part).is_ok())
}

/// Drops empty and tracking parameters, and the `?` that a tracker put before its own.
fn split_parameters(text: &str) -> Vec<&str> {
    let is_kept = |parameter: &&str| {
        let key = get_key(parameter);
        !parameter.trim().is_empty() && !key.starts_with("utm_") && !TRACKING_KEYS.contains(&&*key)
    };
    let parameters =
        text.trim_start_matches(['#', '?']).split("?&").flat_map(|part| part.split('&'));
    parameters.filter(is_kept).collect()
}

/// A name may end in any character, so it loses only a bracket that it did not open.
fn strip_trailing_punctuation(mut text: &str) -> &str {
    let last_parameter = text.rsplit(['&', '#']).next().unwrap_or_default();
    if get_key(last_parameter).ends_with("name") {
        let is_unopened =
            |open, close| last_parameter.ends_with(close) && !last_parameter.contains(open);
        return if is_unopened('(', ')') || is_unopened('<', '>') {
            &text[..text.len() - 1]
        } else {
            text
        };
    }
    while let Some(rest) = TRAILING_PUNCTUATION.iter().find_map(|suffix| text.strip_suffix(suffix))
    {
        text = rest;
    }
    text
}
