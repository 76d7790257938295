//! The format and version that every kind of file begins with, and file names.

use super::error::FormatError;
use paclab_core::formatting::format_excerpt;
use paclab_core::math::compute_hash;
use paclab_core::{Error, Result};
use serde_json::{Map, Value};

const MAX_HEADER_LINE_BYTES: usize = 200;

/// Identifies a kind of file and its version.
#[derive(Debug, Clone, Copy)]
pub struct Header {
    /// The format is `paclab-` followed by this.
    pub kind: &'static str,
    /// The only version that is written and accepted.
    pub version: u64,
}

impl Header {
    /// Returns the value of a file's `format` field.
    pub fn format(self) -> String {
        format!("paclab-{}", self.kind)
    }

    /// Whether the `format` field of `object` is this one, in any letter case.
    pub(crate) fn is_format_of(self, object: &Map<String, Value>) -> bool {
        let format = object.get("format").and_then(Value::as_str);
        format.is_some_and(|format| format.trim().eq_ignore_ascii_case(&self.format()))
    }

    /// Call it before reading any field, so that a foreign or newer file is reported as such.
    pub fn check(self, object: &Map<String, Value>) -> Result<()> {
        let Self { kind, version } = self;
        let describe_value =
            |key| object.get(key).map_or("missing".into(), |v| format_excerpt(&v.to_string()));
        if !self.is_format_of(object) {
            return Err(FormatError::WrongFormat(kind, describe_value("format")).into());
        }
        let error = match object.get("version").and_then(Value::as_u64) {
            Some(given) if given == version => return Ok(()),
            Some(given) if given > version => FormatError::NewerVersion(given, version),
            _ => FormatError::InvalidVersion(version, describe_value("version")),
        };
        Err(Error::from(error).with_context("version"))
    }

    /// Like [`Self::check`], for a `format` and a `version` that are not in a JSON object.
    pub(crate) fn check_values(self, format: &str, version: Value) -> Result<()> {
        self.check(&Map::from_iter([("format".into(), format.into()), ("version".into(), version)]))
    }

    /// Encodes a line with the format, the version, any `fields` and a checksum, and then `body`.
    pub fn write_binary(self, fields: &[&str], body: &[u8]) -> Vec<u8> {
        let fields: String = fields.iter().map(|field| format!("{field} ")).collect();
        let line = format!("{} {} {fields}{}\n", self.format(), self.version, compute_hash(body));
        [line.as_bytes(), body].concat()
    }

    /// Returns the fields and the body that `write_binary` was given.
    pub fn read_binary(self, bytes: &[u8]) -> Result<(Vec<String>, &[u8])> {
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let line = parts.next().unwrap_or_default();
        let line = String::from_utf8_lossy(&line[..line.len().min(MAX_HEADER_LINE_BYTES)]);
        let mut words = line.split(' ');
        let [format, version] = [(); 2].map(|()| words.next().unwrap_or_default());
        self.check_values(format, version.parse::<u64>().map_or(version.into(), Value::from))?;
        let checksum = words.next_back();
        let body = parts.next().filter(|body| checksum == Some(&compute_hash(body)));
        Ok((words.map(String::from).collect(), body.ok_or(FormatError::Corrupt)?))
    }
}

/// Returns a file stem for `name` that is safe on every system.
pub fn format_file_stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["paclab"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
}
