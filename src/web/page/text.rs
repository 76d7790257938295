//! The words and numbers that the scripts copy into the document.

use super::{Page, to_js};
use paclab_lab::formats::link;
use paclab_ui::board::reasons::{Reasons, ReasonsText};
use paclab_ui::charts::plot::Axes;
use paclab_ui::classroom::lesson::{Outcome, Question};
use paclab_ui::gallery::ExhibitText;
use paclab_ui::text::data_table::{self, DataTable};
use paclab_ui::text::form::{Field, Form, starting_fields};
use paclab_ui::text::page::PageText;
use paclab_ui::text::results::ResultsText;
use paclab_ui::text::tour::TourText;
use paclab_ui::text::watch::WatchText;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Page {
    /// Behind the chart with these `axes` or, with none, behind what has been learned.
    #[wasm_bindgen(js_name = dataTables)]
    pub fn data_tables(&self, axes: Option<Ts<Axes>>) -> Result<Vec<Ts<DataTable>>, JsError> {
        to_js(match axes {
            Some(axes) => data_table::of_scores(&self.app, axes.to_rust()?),
            None => data_table::of_learning(&self.app),
        })
    }

    /// None until what it asks about has been played.
    pub fn outcome(&self, question: Ts<Question>) -> Result<Option<Ts<Outcome>>, JsError> {
        Ok(to_js(question.to_rust()?.outcome(&self.app))?.pop())
    }

    pub fn text(&self) -> Result<Ts<PageText>, JsError> {
        Ok(PageText::of(&self.app, self.theme).into_ts()?)
    }

    pub fn results(&self) -> Result<Ts<ResultsText>, JsError> {
        Ok(ResultsText::of(self.app.study(), self.theme).into_ts()?)
    }

    #[wasm_bindgen(js_name = watchTexts)]
    pub fn watch_texts(&self) -> Result<Vec<Ts<WatchText>>, JsError> {
        to_js(WatchText::all(&self.app.stage))
    }

    pub fn reasons(&self) -> Result<Option<Ts<ReasonsText>>, JsError> {
        Ok(to_js(Reasons::on(&self.app.stage.watch).as_ref().map(ReasonsText::of))?.pop())
    }

    pub fn gallery(&self) -> Result<Vec<Ts<ExhibitText>>, JsError> {
        to_js(self.app.gallery.text())
    }

    #[wasm_bindgen(js_name = tourText)]
    pub fn tour_text(&self) -> Result<Ts<TourText>, JsError> {
        Ok(TourText::of(&self.app).into_ts()?)
    }

    /// The settings as they are, or as they are by default.
    pub fn form(&self, defaults: bool) -> Result<Ts<Form>, JsError> {
        let default = defaults.then(|| link::read("")).transpose()?;
        Ok(Form::of(default.as_ref().unwrap_or(self.app.experiment())).into_ts()?)
    }

    /// What to fill in for a learner to start from the controller that a download would save.
    #[wasm_bindgen(js_name = startingFields)]
    pub fn starting_fields(
        &self,
        preset: &str,
        keys: Vec<String>,
        values: Vec<String>,
    ) -> Result<Vec<Ts<Field>>, JsError> {
        to_js(starting_fields(
            preset,
            keys.into_iter().zip(values).collect(),
            self.app.stage.downloadable(),
        )?)
    }
}
