//! The replay file: JSON, with the long series packed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Event, HASH_INTERVAL, MOST_EVENTS, Path, Replay, Summary, inputs, numbers};
use crate::spec::message::json_text;

pub const MOST_REPLAY_BYTES: usize = 8 << 20;
const FORMAT: &str = "ramjet-replay";
const VERSION: u64 = 1;

impl Replay {
    pub fn to_text(&self) -> String {
        let hashes: Vec<i32> = self.hashes.iter().map(|hash| *hash as i32).collect();
        let fields = [
            ("result", serde_json::to_string(&self.summary).unwrap_or_default()),
            ("setup", self.setup.to_string()),
            ("tuned", self.tuned.to_string()),
            ("events", serde_json::to_string(&self.events).unwrap_or_default()),
            ("hashes", pack(&hashes)),
            ("path", pack(&self.path.to_numbers())),
            ("inputs", pack(&inputs::to_numbers(&self.inputs))),
        ];
        let lines = fields.map(|(name, json)| format!("\"{name}\":{json}")).join(",\n");
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n{lines}}}\n")
    }

    pub fn from_text(text: &str) -> Result<Self, String> {
        let mut file = open_envelope(text)?;
        let summary: Summary = field(&mut file, "result")?;
        summary.check().map_err(|cause| format!("result: {cause}"))?;
        let ticks = summary.ticks;
        let events: Vec<Event> = field(&mut file, "events")?;
        check_events(&events, ticks)?;
        let inputs = unpack(&file, "inputs", ticks as usize * inputs::COLUMNS)?;
        let hashes = unpack(&file, "hashes", (ticks / HASH_INTERVAL) as usize)?;
        Ok(Self {
            summary,
            setup: file["setup"].take(),
            tuned: field(&mut file, "tuned")?,
            events,
            inputs: inputs::from_numbers(inputs).map_err(|cause| format!("inputs: {cause}"))?,
            hashes: hashes.into_iter().map(|hash| hash as u32).collect(),
            path: Path::from_numbers(unpack(&file, "path", Path::number_count(ticks))?),
        })
    }
}

fn open_envelope(text: &str) -> Result<Value, String> {
    if text.len() > MOST_REPLAY_BYTES {
        return Err("a replay is at most 8 MiB, and this is larger".into());
    }
    let file: Value = serde_json::from_str(&json_text(text))
        .map_err(|error| format!("this is not a whole Ramjet replay: {error}"))?;
    match (file["format"].as_str(), file["version"].as_u64()) {
        (Some(FORMAT), Some(VERSION)) => Ok(file),
        (Some(FORMAT), Some(version)) if version > VERSION => {
            Err(format!("version: this replay's format ({version}) needs a newer version of Ramjet"))
        }
        (Some(FORMAT), _) => Err(format!("version: expected {VERSION}")),
        _ => Err(format!("format: this is not a Ramjet replay, which says \"{FORMAT}\" here")),
    }
}

/// Takes a field out of a JSON object, naming it in any error.
pub(super) fn field<T: DeserializeOwned>(object: &mut Value, name: &str) -> Result<T, String> {
    let value = object.get_mut(name).ok_or_else(|| format!("{name}: it is missing"))?;
    serde_json::from_value(value.take()).map_err(|error| format!("{name}: {error}"))
}

fn check_events(events: &[Event], ticks: u32) -> Result<(), String> {
    if events.len() > MOST_EVENTS {
        return Err(format!("events: there are more than {MOST_EVENTS}"));
    }
    if !events.iter().map(|event| event.tick).chain([ticks]).is_sorted() {
        return Err("events: they are out of order, or past the last tick".into());
    }
    Ok(())
}

fn pack(series: &[i32]) -> String {
    format!("\"{}\"", pack_series(series))
}

fn unpack(file: &Value, name: &str, count: usize) -> Result<Vec<i32>, String> {
    let text = file[name].as_str().ok_or_else(|| "it is missing".to_owned());
    text.and_then(|text| unpack_series(text, count)).map_err(|cause| format!("{name}: {cause}"))
}

pub(super) fn pack_series(series: &[i32]) -> String {
    BASE64.encode(numbers::deflate(&numbers::to_bytes(series)))
}

pub(super) fn unpack_series(text: &str, count: usize) -> Result<Vec<i32>, String> {
    let deflated = BASE64.decode(text).map_err(|_| "it is not base64")?;
    numbers::from_bytes(&numbers::inflate(&deflated, count * numbers::MOST_BYTES_EACH + 1)?, count)
}
