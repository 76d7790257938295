//! The JavaScript library: `Game`, `Controller` and `train`.

mod binding;
mod game;
mod ms_pacman;
mod one_ghost;

use game::Game;
use paclab_core::formatting::format_excerpt;
use paclab_core::{Error, Run, RunConfig};
use paclab_lab::formats::controller_file::ControllerFile;
use paclab_lab::formats::json::read_object;
use paclab_ui::error::create_error;
use serde::Serialize;
use serde_json::{Map, Value};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Direction = "up" | "right" | "down" | "left";
export interface GameOptions { seed?: number; game?: "ms-pacman" | "one-ghost"; maze?: string | string[]; ghosts?: number; ghost_rules?: string[]; lives?: number; edible_ticks?: number }
export type SettingValue = string | number | number[] | string[] | undefined;
"#;

#[derive(Serialize, Tsify)]
pub struct TrainedRun {
    /// The text of the controller file.
    controller: String,
    games: u32,
    ticks: f64,
    fingerprint: String,
}

/// Options are read as a file's are, so the same mistakes get the same messages.
fn read_options(options: &JsValue) -> Result<Map<String, Value>, Error> {
    if options.is_undefined() {
        return Ok(Map::new());
    }
    // `JSON.stringify` would turn a `Map` or a `Promise` into `{}`, and leave out a function.
    let tag = js_sys::Reflect::get(options, &js_sys::Symbol::to_string_tag());
    let is_plain = !js_sys::Array::is_array(options) && tag.is_ok_and(|tag| tag.is_undefined());
    let create_type_error = || create_error("options must be a plain object");
    let object =
        js_sys::Object::try_from(options).filter(|_| is_plain).ok_or_else(create_type_error)?;
    for key in js_sys::Object::keys(object) {
        let value = js_sys::Reflect::get(object, &key).unwrap_or_default();
        if value.is_function() || value.is_symbol() || value.is_bigint() {
            let type_name = value.js_typeof().as_string().unwrap_or_default();
            let error =
                create_error(format!("must be a number, a string or an array, not a {type_name}"));
            return Err(error.with_context(format_excerpt(&key.as_string().unwrap_or_default())));
        }
    }
    let text = js_sys::JSON::stringify(options).ok().and_then(|text| text.as_string());
    read_object(&text.ok_or_else(create_type_error)?)
}

fn read_text(value: &JsValue, description: &str) -> Result<String, Error> {
    value.as_string().ok_or_else(|| create_error(format!("{description} must be a string")))
}

/// A trained player.
#[wasm_bindgen]
pub struct Controller(ControllerFile);

#[wasm_bindgen]
impl Controller {
    /// Reads the text of a controller file.
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(ControllerFile::read(&read_text(text, "a controller file's text")?)?))
    }

    #[wasm_bindgen(js_name = toJson)]
    pub fn to_json(&self) -> String {
        self.0.write()
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    /// "ms-pacman", "one-ghost" or "mountain-car".
    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.0.environment.id().name().into()
    }

    /// The maze it was trained on, or "mountain-car".
    #[wasm_bindgen(getter)]
    pub fn maze(&self) -> String {
        self.0.environment.name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn fingerprint(&self) -> String {
        self.0.controller.model.compute_fingerprint()
    }

    #[wasm_bindgen(unchecked_return_type = "Direction")]
    pub fn choose(&self, game: &Game) -> Result<JsValue, JsError> {
        let ControllerFile { environment, controller, .. } = &self.0;
        Ok(game.select_action(environment.id(), controller)?.name().into())
    }
}

/// Trains a preset, with any settings changed. It blocks, and plays training games only.
#[wasm_bindgen]
pub fn train(
    #[wasm_bindgen(unchecked_param_type = "TrainOptions")] options: &JsValue,
) -> Result<Ts<TrainedRun>, JsError> {
    let run = Run::new(RunConfig::from_json(read_options(options)?)?).train_to_completion()?;
    let trained = TrainedRun {
        controller: ControllerFile::from_run(&run).write(),
        games: run.episode_count(),
        ticks: run.tick_count() as f64,
        fingerprint: run.controller().model.compute_fingerprint(),
    };
    Ok(trained.into_ts()?)
}
