//! What the page can save or link to.

use super::Page;
use crate::curves_painter::paint_poster;
use paclab_lab::formats::archive::is_archive;
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::document::is_maze_file;
use paclab_lab::formats::header::format_file_stem;
use paclab_lab::formats::{link, tables};
use paclab_ui::charts::plot::{Axes, Plot};
use paclab_ui::exports::Export;
use paclab_ui::library_file::LibraryFile;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[derive(Serialize, Tsify)]
pub struct Download {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Download {
    pub(crate) fn of(file: &ControllerFile) -> Self {
        Self { name: file.file_name(), text: file.write() }
    }
}

#[wasm_bindgen]
impl Page {
    /// From a file's first bytes.
    #[wasm_bindgen(js_name = detectFileType, unchecked_return_type = r#""library" | "archive" | "text""#)]
    pub fn detect_file_type(start: &[u8]) -> String {
        let binary_type = LibraryFile::has_signature(start).then_some("library");
        binary_type.or(is_archive(start).then_some("archive")).unwrap_or("text").into()
    }

    #[wasm_bindgen(js_name = isMazeFile)]
    pub fn is_maze_file(name: &str, text: &str) -> bool {
        is_maze_file(name, text)
    }

    #[wasm_bindgen(js_name = writeLibrary, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn write_library(library: Ts<LibraryFile>) -> Result<Vec<u8>, JsError> {
        Ok(library.to_rust()?.write()?)
    }

    /// Throws if a library file of so many bytes is not to be read.
    #[wasm_bindgen(js_name = checkLibrarySize)]
    pub fn check_library_size(byte_count: f64) -> Result<(), JsError> {
        Ok(LibraryFile::check_size(byte_count as u64)?)
    }

    #[wasm_bindgen(js_name = readLibrary)]
    pub fn read_library(bytes: &[u8]) -> Result<Ts<LibraryFile>, JsError> {
        Ok(LibraryFile::read(bytes)?.into_ts()?)
    }

    pub fn download(&self) -> Result<Option<Ts<Download>>, JsError> {
        let file = self.app.stage.downloadable();
        Ok(file.map(|f| Download::of(f).into_ts()).transpose()?)
    }

    pub fn export(&self, export: Ts<Export>, axes: Ts<Axes>) -> Result<Ts<Download>, JsError> {
        let export: Export = export.to_rust()?;
        let bytes = export.write(self.app.study(), &Plot::of_app(&self.app, axes.to_rust()?));
        let name = self.file_stem() + export.ending();
        Ok(Download { name, text: String::from_utf8(bytes)? }.into_ts()?)
    }

    #[wasm_bindgen(js_name = exportAttempts)]
    pub fn export_attempts(&self) -> Result<Ts<Download>, JsError> {
        let attempts = &self.app.attempts;
        let name =
            format_file_stem(&format!("my games, {}", attempts.environment().describe())) + ".csv";
        Ok(Download { name, text: String::from_utf8(tables::write_human_episodes(attempts))? }
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = fileStem)]
    pub fn file_stem(&self) -> String {
        format_file_stem(&self.app.experiment().title())
    }

    pub fn poster(&self, axes: Ts<Axes>) -> Result<HtmlCanvasElement, JsValue> {
        paint_poster(&self.app, axes.to_rust().map_err(JsError::from)?)
    }

    pub fn link(&self) -> Result<String, JsError> {
        Ok(link::write_checked(self.app.experiment())?)
    }

    /// For the controller that a download would save. Throws if it has none.
    #[wasm_bindgen(js_name = controllerLink)]
    pub fn controller_link(&self) -> Result<String, JsError> {
        let file = self
            .app
            .stage
            .downloadable()
            .ok_or(JsError::new("train or open a controller first"))?;
        Ok(link::write_controller(file)?)
    }
}
