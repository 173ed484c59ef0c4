//! Reads what the game itself wrote, and names any field that a hand has misspelt since.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::json::{nearest, quoted};

/// Each suspect costs another reading of the whole value.
const MOST_SUSPECTS: usize = 32;

/// A field that was given and is not written back.
struct Suspect {
    pointer: String,
    complaint: String,
}

/// As `serde_json::from_value`, but a field that would be dropped is refused.
pub fn read_exactly<T: Serialize + DeserializeOwned>(given: Value) -> Result<T, String> {
    let parse = |json: Value| serde_json::from_value::<T>(json).map_err(|error| error.to_string());
    let read = parse(given.clone())?;
    let written = serde_json::to_string(&read).and_then(|text| serde_json::from_str(&text));
    let mut suspects = Vec::new();
    gather(&given, &written.unwrap_or_default(), "", &mut suspects);
    for Suspect { pointer, complaint } in suspects {
        // A default may go unwritten, and a hull's fields have other spellings. Those still refuse nonsense.
        let mut probe = given.clone();
        if let Some(value) = probe.pointer_mut(&pointer) {
            *value = json!([[[[null]]]]);
        }
        if parse(probe).is_ok() {
            return Err(complaint);
        }
    }
    Ok(read)
}

fn gather(given: &Value, written: &Value, place: &str, suspects: &mut Vec<Suspect>) {
    let within = |key: &str| format!("{place}/{}", key.replace('~', "~0").replace('/', "~1"));
    match (given, written) {
        (Value::Array(given), Value::Array(written)) => {
            for (index, (given, written)) in given.iter().zip(written).enumerate() {
                gather(given, written, &within(&index.to_string()), suspects);
            }
        }
        (Value::Object(given), Value::Object(written)) => {
            for (key, value) in given {
                if let Some(written) = written.get(key) {
                    gather(value, written, &within(key), suspects);
                } else if suspects.len() < MOST_SUSPECTS {
                    let names: Vec<_> = written.keys().map(String::as_str).collect();
                    suspects.push(Suspect { pointer: within(key), complaint: complaint(place, key, &names) });
                }
            }
        }
        _ => {}
    }
}

fn complaint(place: &str, key: &str, names: &[&str]) -> String {
    let parents: String = place.split('/').skip(1).map(|parent| format!("{parent}: ")).collect();
    format!("{parents}unknown field {}; did you mean \"{}\"?", quoted(key), nearest(key, names))
}
