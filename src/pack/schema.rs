//! The JSON Schema of a pack, from the declared vocabulary.
//!
//! It describes the clean spelling that editors should suggest. The reader also forgives letter case and comments.

use serde_json::{Map, Value, json};

use super::declare::{Data, Form, Member, Range};
use super::{FORMAT, Pack, SharedPack, VERSION};
use crate::spec::json::number;

pub fn schema() -> Value {
    let mut shapes = Shapes::default();
    shapes.of(&Pack::default().form(Range::NONE));
    let mut schema = shapes.0.remove("Pack").unwrap_or_default();
    let bases: Vec<_> = SharedPack::built_in_ids().map(Value::from).chain([Value::Null]).collect();
    let heading = [
        ("$schema", json!({"type": "string", "description": "Where an editor finds this schema."})),
        ("format", json!({"const": FORMAT})),
        ("version", json!({"const": VERSION})),
        ("extends", json!({"enum": bases, "description": "The pack that it starts from, if any."})),
    ];
    heading.into_iter().for_each(|(name, shape)| schema["properties"][name] = shape);
    schema["required"] = json!(["format", "id"]);
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "A Ramjet pack".into();
    schema["$defs"] = shapes.0.into();
    schema
}

/// The records and choices of words, by name.
#[derive(Default)]
struct Shapes(Map<String, Value>);

impl Shapes {
    fn of(&mut self, form: &Form) -> Value {
        match form {
            Form::Flag => json!({"type": "boolean"}),
            Form::Number { range, whole } => within(*range, *whole),
            Form::Amount(range) => {
                let one = within(*range, false);
                json!({"anyOf": [one, {"type": "array", "items": one, "minItems": 1}]})
            }
            Form::Text => json!({"type": "string"}),
            Form::Color => json!({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
            Form::Reference(_) => json!({"type": ["string", "null"]}),
            Form::Optional(inner) => json!({"anyOf": [self.of(inner), {"type": "null"}]}),
            Form::List { item, length: None } => json!({"type": "array", "items": self.of(item)}),
            Form::List { item, length: Some(length) } => {
                json!({"type": "array", "items": self.of(item), "minItems": length, "maxItems": length})
            }
            Form::Record { name, meaning, fields } => {
                let record = self.object(fields);
                self.define(name, meaning, record)
            }
            Form::Words { name, meaning, words } => {
                let mut one = self.object(words);
                (one["minProperties"], one["maxProperties"]) = (1.into(), 1.into());
                self.define(name, meaning, json!({"anyOf": [{"enum": names(words)}, one]}))
            }
            Form::Each(word) => {
                let (one, several) = (self.of(word), self.object(word.members()));
                json!({"anyOf": [one, several, {"type": "array", "items": one}]})
            }
            Form::Table { key, value } => {
                let keys = json!({"enum": names(key.members())});
                json!({"type": "object", "propertyNames": keys, "additionalProperties": self.of(value)})
            }
            Form::Section(entry) => json!({"type": "array", "items": self.entry(entry)}),
        }
    }

    fn entry(&mut self, form: &Form) -> Value {
        let Form::Record { name, meaning, fields } = form else { return self.of(form) };
        let mut entry = self.object(fields);
        entry["properties"]["like"] =
            json!({"type": "string", "description": "An earlier entry to start from."});
        entry["required"] = json!(["id"]);
        self.define(name, meaning, entry)
    }

    fn object(&mut self, members: &[Member]) -> Value {
        let property = |member: &Member| {
            let mut shape = json!({"const": true});
            if let Some((form, default)) = &member.value {
                shape = self.of(form);
                shape["default"] = json!(default);
            }
            shape["description"] = member.meaning.into();
            (member.name.clone(), shape)
        };
        let properties: Map<_, _> = members.iter().map(property).collect();
        json!({"type": "object", "properties": properties, "additionalProperties": false})
    }

    fn define(&mut self, name: &str, meaning: &str, mut shape: Value) -> Value {
        shape["description"] = meaning.into();
        self.0.insert(name.into(), shape);
        json!({"$ref": format!("#/$defs/{name}")})
    }
}

fn within(Range(low, high): Range, whole: bool) -> Value {
    json!({"type": if whole { "integer" } else { "number" }, "minimum": number(low), "maximum": number(high)})
}

fn names(members: &[Member]) -> Vec<&str> {
    members.iter().map(|member| member.name.as_str()).collect()
}
