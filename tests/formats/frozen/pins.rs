//! Every number of a frozen pack, as `ramjet-sim pack` prints it, with the defaults and the hulls of ships.json.
//!
//! A golden replay notices only the numbers that it happens to use, and cannot say which has changed.

use ramjet::pack::SharedPack;
use serde_json::Value;

use crate::fixtures::fixture;

/// Words, looks, sounds, advice to bots and the career's goals. No run depends on them, so they may be improved.
/// Names and epitaphs are not among them, since a replay's result says what ended the run.
const FREE: &str = "text description gist label unit art crest color look outline scenery theme \
    subtle sound sounds music worth unlock hullGoals bundles";

fn printed(pack: &SharedPack) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| !FREE.split(' ').any(|free| free == name));
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut printed = serde_json::to_string(&pack.to_json()).unwrap().parse().unwrap();
    strip(&mut printed);
    printed
}

/// A section to a line.
pub fn record(pack: &SharedPack) -> String {
    let Value::Object(sections) = printed(pack) else { unreachable!() };
    let lines: Vec<_> = sections.iter().map(|(name, section)| format!("\"{name}\":{section}")).collect();
    format!("{{{}}}\n", lines.join(",\n"))
}

/// Where `now` differs. It may have gained fields, since the vocabulary grows.
fn changes(pinned: &Value, now: &Value, path: &str) -> Vec<String> {
    let within = |step: &str, pinned, now| changes(pinned, now, &format!("{path}/{step}"));
    match (pinned, now) {
        (Value::Object(fields), Value::Object(_)) => {
            // A table of stats has no defaults, so a further key there is a change.
            let is_table = path.ends_with("/add") || path.ends_with("/scale");
            let added =
                (is_table && pinned != now).then(|| vec![format!("{path} was {pinned}, and is {now}")]);
            added.unwrap_or_else(|| {
                fields.iter().flat_map(|(name, old)| within(name, old, &now[name])).collect()
            })
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            let step = |at: usize| old[at]["id"].as_str().map_or(at.to_string(), String::from);
            (0..old.len()).flat_map(|at| within(&step(at), &old[at], &new[at])).collect()
        }
        (Value::Array(old), Value::Array(new)) => {
            vec![format!("{path} had {}, and has {}", old.len(), new.len())]
        }
        _ if pinned == now => Vec::new(),
        _ => vec![format!("{path} was {pinned}, and is {now}")],
    }
}

fn changes_to(id: &str, now: &SharedPack) -> Vec<String> {
    changes(&fixture(&format!("pinned-{id}.json")).parse().unwrap(), &printed(now), id)
}

#[track_caller]
pub fn assert_unchanged(pack: &SharedPack) {
    assert_eq!(changes_to(&pack.id, pack), [""; 0], "these rules are frozen: change a new version of them");
}

#[test]
fn no_number_of_the_first_rules_has_changed() {
    assert_unchanged(&SharedPack::default());
}

#[test]
fn a_changed_number_is_named_and_a_changed_text_is_let_through() {
    let edited = r#"{"format": "ramjet-pack", "id": "rules-1", "name": "First rules", "extends": "rules-1",
        "props": [{"id": "target", "hp": 31, "text": "Better words."}]}"#;
    let changes = changes_to("rules-1", &SharedPack::parse(edited).unwrap());
    assert_eq!(changes, ["rules-1/props/target/hp was 30, and is 31"]);
}
