//! The shape of a value, for whatever describes the vocabulary rather than reads it.

use super::{Data, Names, Range, camel_case};
use crate::spec::json::Json;

#[derive(Clone, Debug)]
pub enum Form {
    Flag,
    Number {
        range: Range,
        whole: bool,
    },
    /// A number, or a list with one to a level.
    Amount(Range),
    Text,
    /// Text of the form `#rrggbb`.
    Color,
    /// The id of an entry in one of these sections, or null.
    Reference(&'static [&'static str]),
    /// This, or null.
    Optional(Box<Form>),
    List {
        item: Box<Form>,
        length: Option<usize>,
    },
    /// An object with any of these fields.
    Record {
        name: &'static str,
        meaning: &'static str,
        fields: Vec<Member>,
    },
    /// One word: its name alone, or an object from its name to what it takes.
    Words {
        name: &'static str,
        meaning: &'static str,
        words: Vec<Member>,
    },
    /// Any number of words: one, a list of them, or an object with several.
    Each(Box<Form>),
    /// An object from words to values.
    Table {
        key: Box<Form>,
        value: Box<Form>,
    },
    /// A list of records, each of which needs `id` and may have `like`.
    Section(Box<Form>),
}

impl Form {
    /// A record's fields, or a choice's words.
    pub fn members(&self) -> &[Member] {
        match self {
            Self::Record { fields: members, .. } | Self::Words { words: members, .. } => members,
            _ => &[],
        }
    }
}

/// A field or a word, as a pack spells it.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub meaning: &'static str,
    /// What it holds, and its default. A bare word has neither.
    pub value: Option<(Form, Json)>,
}

impl Member {
    /// `name` is as Rust spells it.
    pub fn bare(name: &str, meaning: &'static str) -> Self {
        Self { name: camel_case(name), meaning: meaning.trim(), value: None }
    }

    /// The same, holding something whose default is `value`.
    #[must_use]
    pub fn holding<T: Data>(self, value: &T, range: Range) -> Self {
        Self { value: Some((value.form(range), value.write(&Names::default()))), ..self }
    }
}
