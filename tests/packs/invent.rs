//! Makes up values and packs from the declared vocabulary, so that a new word is tried without being listed.

use ramjet::math::Random;
use ramjet::pack::declare::{Data, Form, Member, Range, camel_case};
use ramjet::pack::{Pack, SharedPack};
use serde_json::{Map, Value, json};

pub struct Inventor {
    random: Random,
    /// The pack that is extended, as it prints.
    base: Value,
}

impl Inventor {
    pub fn new(base: &Pack, seed: u64) -> Self {
        Self { random: Random::new(seed, "pack"), base: json!(base.to_json()) }
    }

    /// A valid pack. Some things are only valid together, so each part is offered to the reader in turn.
    pub fn pack(&mut self) -> (Value, SharedPack) {
        let mut pack = json!({"format": "ramjet-pack", "id": "invented"});
        for field in Pack::default().form(Range::NONE).members().iter().filter(|field| field.name != "id") {
            let (name, Some((form, _))) = (&field.name, &field.value) else { continue };
            let tries = if matches!(form, Form::Section(_)) { 4 } else { 1 };
            for _ in 0..self.random.below(tries + 1) {
                let value = match form {
                    Form::Section(entry) => json!([self.entry(name, entry)]),
                    form => self.value(form),
                };
                let alone =
                    json!({"format": "ramjet-pack", "id": "a", "extends": self.base["id"], name: value});
                if SharedPack::parse(&alone.to_string()).is_ok() {
                    add(&mut pack[name], value);
                }
            }
        }
        pack["extends"] = self.base["id"].clone();
        match SharedPack::parse(&pack.to_string()) {
            Ok(read) => (pack, read),
            Err(_) => self.pack(),
        }
    }

    /// Most entries change one that the game already uses, so that they come into play.
    fn entry(&mut self, section: &str, form: &Form) -> Value {
        let mut entry = self.value(form);
        entry["id"] = match self.id_from(section) {
            known @ Value::String(_) if self.random.chance(0.7) => known,
            _ => format!("new-{}", self.random.below(1000)).into(),
        };
        entry
    }

    fn id_from(&mut self, section: &str) -> Value {
        let entries = self.base[camel_case(section)].as_array().filter(|entries| !entries.is_empty());
        entries.map_or(Value::Null, |entries| entries[self.random.below(entries.len())]["id"].clone())
    }

    fn value(&mut self, form: &Form) -> Value {
        match form {
            Form::Flag => self.random.chance(0.5).into(),
            Form::Number { range, whole: true } => json!(self.number(*range).round() as i64),
            Form::Amount(range) if self.random.chance(0.3) => {
                json!([self.number(*range), self.number(*range)])
            }
            Form::Number { range, .. } | Form::Amount(range) => self.number(*range).into(),
            Form::Text => ["", "ram", "<b>\"%s\" 漢字\n"][self.random.below(3)].into(),
            Form::Color => format!("#{:06x}", self.random.below(1 << 24)).into(),
            Form::Optional(_) | Form::Reference(_) if self.random.chance(0.15) => Value::Null,
            Form::Optional(inner) => self.value(inner),
            Form::Reference(sections) => {
                let section = sections[self.random.below(sections.len())];
                self.id_from(section)
            }
            Form::List { item, length: Some(length) } => (0..*length).map(|_| self.value(item)).collect(),
            Form::List { item, .. } | Form::Each(item) | Form::Section(item) => {
                (0..[0, 1, 1, 1, 2, 3][self.random.below(6)]).map(|_| self.value(item)).collect()
            }
            Form::Record { fields, .. } => {
                let few = (3.0 / fields.len() as f32).clamp(0.3, 0.8);
                let share = if self.random.chance(0.3) { 0.9 } else { few };
                let given: Vec<_> = fields.iter().filter(|_| self.random.chance(share)).collect();
                given.into_iter().map(|field| self.member(field)).collect()
            }
            Form::Words { words, .. } => match &words[self.random.below(words.len())] {
                Member { name, value: None, .. } => name.as_str().into(),
                word => Value::from_iter([self.member(word)]),
            },
            Form::Table { key, value } => {
                let row = |_| (self.value(key).as_str().unwrap().to_owned(), self.value(value));
                (0..3).map(row).collect::<Map<_, _>>().into()
            }
        }
    }

    fn member(&mut self, member: &Member) -> (String, Value) {
        (member.name.clone(), member.value.as_ref().map_or(Value::Null, |(form, _)| self.value(form)))
    }

    /// Faults live at the ends of a range, and next to nothing.
    fn number(&mut self, Range(low, high): Range) -> f32 {
        let any = self.random.range(low, high);
        [low, high, any, any * 0.01, 1e-30][self.random.below(5)].clamp(low, high)
    }
}

/// Appends entries to a section, unless their ids are in it. Anything else is replaced.
fn add(kept: &mut Value, value: Value) {
    match (kept, value) {
        (Value::Array(kept), Value::Array(mut more)) => {
            more.retain(|entry| kept.iter().all(|other| other["id"] != entry["id"]));
            kept.extend(more);
        }
        (kept, value) => *kept = value,
    }
}
