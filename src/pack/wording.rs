//! Fills the numbers of an entry's text from the entry, so that none is typed twice.

use super::declare::{Data, Names};
use super::{Unit, show_number};
use crate::spec::json::Json;

/// `text` with each `{path}` filled from `entry`. A number that differs between the two levels shows both.
/// What names no number stays as it was typed.
pub fn fill(text: &str, entry: &dyn Data, levels: [u8; 2]) -> String {
    let mut pieces = text.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    let mut json = None;
    for piece in pieces {
        let json = json.get_or_insert_with(|| entry.write(&Names::default()));
        let shown = piece.split_once('}').and_then(|(path, rest)| Some(figure(json, path, levels)? + rest));
        filled += &shown.unwrap_or_else(|| format!("{{{piece}"));
    }
    filled
}

fn figure(entry: &Json, path: &str, levels: [u8; 2]) -> Option<String> {
    let mut value = entry;
    for step in path.trim_end_matches(['%', '*']).split('.') {
        value = match step.parse::<usize>() {
            Ok(number) => value.field("rules").unwrap_or(value).list().ok()?.get(number.checked_sub(1)?)?,
            Err(_) => find(value, step)?,
        };
    }
    let show = |level: u8| {
        let by_level = value.list().ok().and_then(|list| list.iter().take(level.max(1).into()).next_back());
        let number = by_level.unwrap_or(value).number().ok()? as f32;
        Some(match path.chars().next_back() {
            Some('%') => Unit::Percent.show(number.abs()),
            Some('*') => Unit::Percent.show((number - 1.0).abs()),
            _ => show_number(number),
        })
    };
    let (before, after) = (show(levels[0])?, show(levels[1])?);
    Some(if before == after { after } else { format!("{}→{after}", before.trim_end_matches('%')) })
}

/// The first field of this name, however deep.
fn find<'a>(json: &'a Json, name: &str) -> Option<&'a Json> {
    match json {
        Json::Object(fields) => {
            fields.iter().find_map(|(key, value)| if key == name { Some(value) } else { find(value, name) })
        }
        Json::List(items) => items.iter().find_map(|item| find(item, name)),
        _ => None,
    }
}
