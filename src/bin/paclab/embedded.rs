//! The page's static files, embedded in the binary.

use include_dir::{Dir, include_dir};

static INDEX_HTML: &[u8] = include_bytes!("../../../index.html");
static WWW: Dir = include_dir!("$CARGO_MANIFEST_DIR/www");
static PKG: Dir = include_dir!("$CARGO_MANIFEST_DIR/pkg");

/// `path` is relative to the site root.
pub fn get_file(path: &str) -> Option<&'static [u8]> {
    let find_in_directory =
        |directory: &'static Dir, prefix| directory.get_file(path.strip_prefix(prefix)?);
    let file = find_in_directory(&WWW, "www/")
        .or_else(|| find_in_directory(&PKG, "pkg/"))
        .map(|file| file.contents());
    file.or((path == "index.html").then_some(INDEX_HTML))
}
