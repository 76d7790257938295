//! The homework's part of the page.

use crate::page::{Download, Page};
use paclab_lab::formats::submissions::{SubmissionCollector, check_readable, is_skipped};
use paclab_lab::formats::tables;
use paclab_ui::app::App;
use paclab_ui::error::create_error;
use paclab_ui::text::homework::HomeworkViewModel;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The files of one drop or choice. Each path begins with the name of what was dropped or chosen.
#[wasm_bindgen]
#[derive(Default)]
pub struct SubmissionFiles(SubmissionCollector);

#[wasm_bindgen]
impl SubmissionFiles {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a directory's member is to be left out, with all that is inside it.
    #[wasm_bindgen(js_name = isSkipped)]
    pub fn is_skipped(name: &str) -> bool {
        is_skipped(name)
    }

    /// Throws for a file that is not to be read; the message is for `addUnreadable`.
    #[wasm_bindgen(js_name = checkReadable)]
    pub fn check_readable(name: &str, byte_count: f64) -> Result<(), JsError> {
        Ok(check_readable(name, byte_count as u64)?)
    }

    #[wasm_bindgen(js_name = addDirectory)]
    pub fn add_directory(&mut self, path: Vec<String>) -> Result<(), JsError> {
        Ok(self.0.add_directory(path)?)
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, path: Vec<String>, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.0.add_file(path, Ok(bytes))?)
    }

    /// After `addFile`, each of these needs a `setText` until there are no more.
    #[wasm_bindgen(js_name = peekUndecoded, unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn peek_undecoded(&self) -> Option<Vec<u8>> {
        self.0.peek_undecoded().map(Vec::from)
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: &str) {
        self.0.set_text(text);
    }

    #[wasm_bindgen(js_name = addUnreadable)]
    pub fn add_unreadable(&mut self, path: Vec<String>, reason: String) -> Result<(), JsError> {
        Ok(self.0.add_file(path, Err(create_error(reason)))?)
    }
}

#[wasm_bindgen]
impl Page {
    /// The library's id for the marking; empty before one is begun.
    #[wasm_bindgen(getter, js_name = markingId)]
    pub fn marking_id(&self) -> String {
        self.app.homework.id.clone()
    }

    /// Empties `files`. Returns the paths of the rows that a different file replaced. Throws a
    /// message, and then has changed nothing.
    pub fn submit(&mut self, files: &mut SubmissionFiles) -> Result<Vec<String>, JsError> {
        let App { homework, trainer, .. } = &mut self.app;
        Ok(homework.add(std::mem::take(&mut files.0).finish(), trainer)?)
    }

    pub fn homework(&self) -> Result<Ts<HomeworkViewModel>, JsError> {
        Ok(HomeworkViewModel::new(&self.app.homework).into_ts()?)
    }

    #[wasm_bindgen(js_name = exportHomework)]
    pub fn export_homework(&self) -> Result<Ts<Download>, JsError> {
        let (homework, seed) = (&self.app.homework, self.app.homework.config.seed);
        let table =
            tables::write_leaderboard(&homework.list_submissions(), &homework.gallery, seed);
        let name = format!("paclab-leaderboard-seed-{seed}.csv");
        Ok(Download { name, text: String::from_utf8(table)? }.into_ts()?)
    }
}
