//! What a Web Worker calls.

use js_sys::Uint8Array;
use paclab_lab::msgpack::{from_msgpack, to_msgpack};
use paclab_lab::protocol::{ActiveJob, Job};
use wasm_bindgen::prelude::*;

/// One job under way. Part of the page, not of the library.
#[wasm_bindgen]
pub struct Work(ActiveJob);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &[u8]) -> Result<Self, JsError> {
        Ok(Self(from_msgpack::<Job>(job)?.start()?))
    }

    /// Returns its part of a batch, which waits for its crew's; nothing once it is over.
    pub fn proceed(&mut self) -> Option<Vec<u8>> {
        self.0.as_training_job()?.run_until_barrier()
    }

    #[wasm_bindgen(getter, js_name = isLeader)]
    pub fn is_leader(&mut self) -> bool {
        self.0.as_training_job().is_some_and(|spell| spell.group.worker_index == 0)
    }

    #[wasm_bindgen(getter, js_name = isDue)]
    pub fn is_due(&mut self) -> bool {
        self.0.as_training_job().is_some_and(|spell| spell.is_due())
    }

    pub fn gather(&mut self, parts: Vec<Uint8Array>, is_last: bool) {
        if let Some(spell) = self.0.as_training_job() {
            spell.group.gather(parts.iter().map(Uint8Array::to_vec).collect(), is_last);
        }
    }

    pub fn finish(self) -> Vec<u8> {
        to_msgpack(&self.0.finish())
    }
}
