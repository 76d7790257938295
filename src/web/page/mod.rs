//! What the page's scripts call.

mod files;
mod painting;
mod text;

use super::board_painter::BoardPainter;
use super::curves_painter::CurvesPainter;
use super::errors_painter::ErrorsPainter;
use super::surface_painter::SurfacePainter;
pub use files::Download;
use paclab_lab::figures::Figure;
use paclab_lab::formats::address::Address;
use paclab_lab::formats::json::check_size;
use paclab_lab::formats::link;
use paclab_lab::pretrained;
use paclab_ui::actions::{Action, Command};
use paclab_ui::app::App;
use paclab_ui::text::results::FigureText;
use paclab_ui::theme::Theme;
use paclab_ui::work::trainer::State;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn to_js<T: Tsify + Serialize>(items: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>, JsError> {
    Ok(items.into_iter().map(|item| item.into_ts()).collect::<Result<_, _>>()?)
}

/// The page's state and painters. Part of the page, not of the library.
#[wasm_bindgen]
pub struct Page {
    pub(super) app: App,
    pub(super) theme: Theme,
    boards: [BoardPainter; 2],
    curves: CurvesPainter,
    errors: ErrorsPainter,
    /// By the key of its lane.
    surfaces: BTreeMap<String, SurfacePainter>,
}

#[wasm_bindgen]
impl Page {
    /// Opens on the link's experiment or, if the link is wrong, on the default one.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        Ok(Self {
            app: App::new(link::read(link).or_else(|_| link::read(""))?),
            theme: Theme::LIGHT,
            boards: Default::default(),
            curves: CurvesPainter::default(),
            errors: ErrorsPainter::default(),
            surfaces: BTreeMap::new(),
        })
    }

    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> Result<u32, JsError> {
        // Short enough to read out to a class.
        Ok(getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? % 1_000_000)
    }

    /// Throws if a file of so many bytes is not to be read.
    #[wasm_bindgen(js_name = checkFileSize)]
    pub fn check_file_size(bytes: f64) -> Result<(), JsError> {
        Ok(check_size(bytes)?)
    }

    pub fn figures() -> Result<Vec<Ts<FigureText>>, JsError> {
        to_js(Figure::list_all().map(FigureText::of))
    }

    #[wasm_bindgen(js_name = pretrainedPaths)]
    pub fn pretrained_paths() -> Vec<String> {
        pretrained::list_gallery_presets().map(pretrained::format_path).collect()
    }

    /// Splits a URL into its normalised query and fragment.
    #[wasm_bindgen(js_name = parseAddress)]
    pub fn parse_address(text: &str) -> Result<Ts<Address>, JsError> {
        Ok(Address::parse(text).into_ts()?)
    }

    /// What the library calls the experiment on show.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        self.app.id.clone()
    }

    /// Differs whenever another experiment or player is on show.
    #[wasm_bindgen(getter)]
    pub fn subject(&self) -> String {
        let App { id, stage, .. } = &self.app;
        let file = stage.lane(&stage.watched).filter(|lane| lane.is_file());
        format!("{id} {} {}", stage.watched, file.map_or(0, |lane| lane.revision))
    }

    /// Whether it is waiting on the clock or on a worker.
    #[wasm_bindgen(getter, js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.app.trainer.is_busy()
    }

    #[wasm_bindgen(getter, js_name = isTraining)]
    pub fn is_training(&self) -> bool {
        self.app.trainer.state == State::Training
    }

    /// Throws a message for the user, and then has changed nothing.
    pub fn dispatch(&mut self, action: Ts<Action>, seconds: f64) -> Result<(), JsError> {
        Ok(self.app.dispatch(action.to_rust()?, seconds)?)
    }

    /// Throws a message for the user, and then has changed nothing.
    pub fn open(&mut self, text: &str) -> Result<(), JsError> {
        Ok(self.app.open(text)?)
    }

    #[wasm_bindgen(js_name = takeCommands)]
    pub fn take_commands(&mut self) -> Result<Vec<Ts<Command>>, JsError> {
        to_js(self.app.take_commands())
    }

    #[wasm_bindgen(js_name = setDark)]
    pub fn set_dark(&mut self, is_dark: bool) {
        self.theme.is_dark = is_dark;
    }

    /// At a `speed` of 0 the boards stand still. Returns whether the page needs a refresh.
    #[wasm_bindgen(js_name = advanceGame)]
    pub fn advance_game(&mut self, seconds: f64, speed: f64) -> bool {
        self.app.advance(seconds, speed)
    }
}
