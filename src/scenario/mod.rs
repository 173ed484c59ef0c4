//! Scripted scenes for `ramjet-sim trace`, run through the same code as the game.

mod drift;
mod lander;
mod saucer;
mod script;

use serde_json::Value;

use crate::spec::file_text;
use crate::spec::json::{self, Json};
use crate::spec::message::json_text;
use script::Script;

/// The longest scenario: over four hours.
const MAX_TICKS: u32 = 1_000_000;

/// Runs a scenario and gives `emit` one line for each tick. A faulty one is refused before any line.
pub fn trace(text: &str, emit: &mut dyn FnMut(Value)) -> Result<(), String> {
    let text = file_text(text)?;
    let scenario = Json::parse(text)?;
    let models = ["drift", "built", "saucer", "lander"];
    let model = scenario.entries()?.iter().find(|(key, _)| json::position_of(key, &["model"]).is_some());
    let model = model.map_or(Ok(0), |(_, model)| model.choice(&models));
    match models[model.map_err(|cause| format!("field \"model\": {cause}"))?] {
        "saucer" => saucer::trace(&json_text(text), emit),
        "lander" => lander::trace(&json_text(text), emit),
        model => Script::read(&scenario, model == "built").map(|script| drift::trace(script, emit)),
    }
}
