//! Reading and printing records and words. It is written once, over `dyn`, to keep the download small.

use super::{Data, Declared, Names, Within};
use crate::spec::json::{Json, nearest, position_of, quoted};

/// A struct that [`record!`](super::record) declared.
pub trait Record {
    fn fields(&self) -> &'static [Declared];
    fn values(&self) -> Vec<&dyn Data>;
    fn values_mut(&mut self) -> Vec<&mut dyn Data>;
}

/// An enum that [`words!`](super::words) declared.
pub trait Words {
    fn words(&self) -> &'static [Declared];
    /// The index of its word, and what that holds.
    fn chosen(&self) -> (usize, Option<&dyn Data>);
    /// Becomes the word with this index, unless it already is.
    fn choose(&mut self, index: usize) -> Option<&mut dyn Data>;
}

/// A Rust name as a pack spells it: `wind_up` and `WindUp` are both `windUp`, and `r#if` is `if`.
pub fn camel_case(name: &str) -> String {
    let mut spelt = String::new();
    for part in name.trim_start_matches("r#").split('_') {
        let (first, rest) = part.split_at(1);
        spelt += &if spelt.is_empty() { first.to_ascii_lowercase() } else { first.to_ascii_uppercase() };
        spelt += rest;
    }
    spelt
}

fn spellings(declared: &[Declared]) -> Vec<String> {
    declared.iter().map(|member| camel_case(member.name)).collect()
}

impl dyn Record {
    /// Its fields, as a pack spells them.
    pub fn spellings(&self) -> Vec<String> {
        spellings(self.fields())
    }

    pub fn read_fields(&mut self, json: &Json, names: &Names) -> Result<(), String> {
        let fields = self.fields();
        let (spellings, mut values) = (spellings(fields), self.values_mut());
        json.read_fields(&spellings.iter().map(String::as_str).collect::<Vec<_>>(), &mut |index, json| {
            values[index].read(json, Within { names, range: fields[index].range })
        })
    }

    pub fn write_fields(&self, names: &Names) -> Json {
        let values = self.values().into_iter().map(|value| value.write(names));
        Json::Object(spellings(self.fields()).into_iter().zip(values).collect())
    }
}

impl dyn Words {
    pub fn read_word(&mut self, json: &Json, names: &Names) -> Result<(), String> {
        let spellings = spellings(self.words());
        let known: Vec<&str> = spellings.iter().map(String::as_str).collect();
        let (word, given) = match json {
            Json::Text(word) => (word, None),
            Json::Object(entries) if entries.len() == 1 => (&entries[0].0, Some(&entries[0].1)),
            _ => return Err(json.mismatch(&format!("one word, such as \"{}\"", known[0]))),
        };
        let index = position_of(word, &known).ok_or_else(|| {
            format!("unknown word {}; did you mean \"{}\"?", quoted(word), nearest(word, &known))
        })?;
        let within = Within { names, range: self.words()[index].range };
        let result = match (self.choose(index), given) {
            (Some(value), Some(json)) => value.read(json, within),
            (_, None | Some(Json::Flag(true))) => Ok(()),
            (None, Some(Json::Object(nothing))) if nothing.is_empty() => Ok(()),
            (None, Some(json)) => Err(json.mismatch("true, since it takes no value")),
        };
        result.map_err(|cause| format!("\"{}\": {cause}", known[index]))
    }

    /// The word, as a pack spells it.
    pub fn spelling(&self) -> String {
        camel_case(self.words()[self.chosen().0].name)
    }

    pub fn write_word(&self, names: &Names) -> Json {
        match self.chosen().1 {
            Some(value) => Json::Object(vec![(self.spelling(), value.write(names))]),
            None => Json::Text(self.spelling()),
        }
    }
}
