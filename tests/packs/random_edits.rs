//! The reader and the schema, against packs that have been retyped or damaged at random.

use ramjet::math::Random;
use ramjet::pack::{Pack, SharedPack, schema};
use serde_json::{Value, json};

use crate::invent::Inventor;
use crate::reading::FIREWORKS;

/// The pointers to every value within this one.
fn pointers(value: &Value, place: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (format!("{place}/{key}"), value)).collect()
        }
        Value::Array(items) => {
            items.iter().zip(0..).map(|(item, at)| (format!("{place}/{at}"), item)).collect()
        }
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(place, value)| [pointers(value, &place), vec![place]].concat()).collect()
}

/// A pack that gives one of the game's entries in full, with the entry's id and a pointer into it.
fn one_entry(core: &Value, random: &mut Random) -> (Value, String, String) {
    let has_entries = |(_, list): &(&String, &Value)| list[0]["id"].is_string();
    let sections: Vec<_> = core.as_object().unwrap().iter().filter(has_entries).collect();
    let (section, entries) = sections[random.below(sections.len())];
    let entry = &entries[random.below(entries.as_array().unwrap().len())];
    let mut places = pointers(entry, &format!("/{section}/0"));
    places.retain(|place| !place.ends_with("/0/id"));
    let pack = json!({"format": "ramjet-pack", "id": "a", "extends": "core", section: [entry]});
    (pack, entry["id"].to_string(), places.swap_remove(random.below(places.len())))
}

#[test]
fn any_value_anywhere_is_taken_or_refused_with_its_entry_and_field() {
    let junk = json!([null, true, -1e30, 1e300, 0.5, "", "nonsense", [], [[[]]], {}, {"nonsense": 1}]);
    let (core, random, mut refused) = (json!(Pack::core().to_json()), &mut Random::new(1, "junk"), 0);
    for _ in 0..600 {
        let (mut pack, id, place) = one_entry(&core, random);
        *pack.pointer_mut(&place).unwrap() = junk[random.below(11)].clone();
        let Err(message) = SharedPack::parse(&pack.to_string()) else { continue };
        // A part that loses its symbol is missed by the entries that are built of it.
        assert!(
            (message.contains(&id) || place.ends_with("symbol")) && message.contains("field \""),
            "{place}: {message}"
        );
        refused += 1;
    }
    assert!(refused > 300);
}

#[test]
fn any_field_reads_in_capitals_and_is_suggested_when_it_is_misspelt() {
    let (core, random) = (json!(Pack::core().to_json()), &mut Random::new(1, "typos"));
    for _ in 0..300 {
        let (pack, id, place) = one_entry(&core, random);
        let (parent, key) = place.rsplit_once('/').unwrap();
        let respelt = |spelling: String| {
            let mut pack = pack.clone();
            let fields = pack.pointer_mut(parent).unwrap().as_object_mut()?;
            let value = fields.remove(key).unwrap();
            fields.insert(spelling, value);
            Some(SharedPack::parse(&pack.to_string()))
        };
        let Some(capitals) = respelt(key.to_uppercase()) else { continue };
        assert!(capitals.is_ok(), "{place}");
        let message = respelt(format!("{key}q")).unwrap().unwrap_err();
        assert!(message.contains(&id) && message.contains(&format!("did you mean \"{key}\"")), "{message}");
    }
}

#[test]
fn a_pack_that_is_cut_short_anywhere_is_refused() {
    for end in 0..FIREWORKS.len() {
        assert!(SharedPack::parse(&FIREWORKS[..end]).is_err(), "{end}");
    }
}

/// Whether a value meets a schema. It knows just the keywords that ours uses, and fails on any other.
fn meets(value: &Value, shape: &Value, root: &Value) -> bool {
    let (fields, items) = (value.as_object().into_iter().flatten(), value.as_array().into_iter().flatten());
    let size = (fields.clone().count() + items.clone().count()) as f64;
    shape.as_object().unwrap().iter().all(|(keyword, wanted)| {
        let (mut each, bound) = (wanted.as_array().into_iter().flatten(), wanted.as_f64());
        match keyword.as_str() {
            "$ref" => meets(value, root.pointer(&wanted.as_str().unwrap()[1..]).unwrap(), root),
            "anyOf" => each.any(|shape| meets(value, shape, root)),
            "enum" => each.any(|word| word == value),
            "const" => wanted == value,
            "type" => each.chain([wanted]).any(|name| is_of_type(value, name.as_str().unwrap_or_default())),
            "required" => each.all(|name| value.get(name.as_str().unwrap()).is_some()),
            "minimum" => value.as_f64().map(|number| number as f32) >= bound.map(|bound| bound as f32),
            "maximum" => value.as_f64().map(|number| number as f32) <= bound.map(|bound| bound as f32),
            "minItems" | "minProperties" => Some(size) >= bound,
            "maxItems" | "maxProperties" => Some(size) <= bound,
            "items" => items.clone().all(|item| meets(item, wanted, root)),
            "propertyNames" => fields.clone().all(|(name, _)| meets(&json!(name), wanted, root)),
            "additionalProperties" => fields.clone().all(|(name, value)| {
                let shape = shape["properties"].get(name).unwrap_or(wanted);
                shape.is_object() && meets(value, shape, root)
            }),
            other => "$schema $defs title description default properties pattern"
                .split(' ')
                .any(|note| note == other),
        }
    })
}

fn is_of_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || (name == "integer" && !number.is_f64()),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

#[test]
fn the_schema_admits_good_packs_and_refuses_typos_and_wild_numbers() {
    let schema = schema();
    let admits = |pack: &Value| meets(pack, &schema, &schema);
    assert!(admits(&json!(Pack::core().to_json())));
    assert!((0..5).all(|seed| admits(&Inventor::new(Pack::core(), seed).pack().0)));
    let fireworks = |from, to| serde_json::from_str::<Value>(&FIREWORKS.replacen(from, to, 1)).unwrap();
    assert!(admits(&fireworks("", "")));
    for (from, to) in
        [("heatAbove", "heatAbov"), ("\"kill\"", "\"kil\""), ("200", "-1"), ("\"id\": \"wasp\",", "")]
    {
        assert!(!admits(&fireworks(from, to)), "{to}");
    }
}
