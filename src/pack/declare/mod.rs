//! How a word of the vocabulary is declared, once: its name, default, range and meaning.
//!
//! [`record!`] declares a struct, [`words!`] an enum and [`entry!`] a struct with an id. Reading, printing,
//! the schema and the manual all follow from those, through [`Data`].

mod compound;
mod form;
mod macros;
mod plain;
mod section;

pub use compound::{Record, Words, camel_case};
pub use form::{Form, Member};
pub(crate) use macros::{entry, record, words};
pub use plain::{Amount, Each, Table};
pub use section::{Entry, Id, Names, Section};
pub(crate) use section::{id_of, look_up, title_case};

use crate::spec::json::Json;

/// Anything that a pack can hold.
pub trait Data {
    /// Takes what the JSON gives. A record keeps the fields that it leaves out.
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String>;
    fn write(&self, names: &Names) -> Json;
    /// It is kept off `dyn`, so that a program that never asks for it does not carry every word's meaning.
    fn form(&self, range: Range) -> Form
    where
        Self: Sized;

    /// The ids of its entries, if it is a section.
    fn ids(&self) -> Option<Vec<String>> {
        None
    }

    /// What an editor can do with it. Unlike its form, this brings no meanings into the download.
    fn shape(&mut self) -> Shape<'_> {
        Shape::Other
    }

    /// Drops what must not pass from an entry to one made `like` it.
    fn disown(&mut self) {}
}

/// The kinds of value that an editor tells apart.
pub enum Shape<'a> {
    Flag,
    Number {
        whole: bool,
    },
    Amount,
    /// The id of an entry in this section.
    Reference(&'static str),
    Words(&'static [Declared]),
    /// An amount for each of some of these words.
    Table(&'static [Declared]),
    Record(&'a mut dyn Record),
    Other,
}

/// What a value is read against.
#[derive(Clone, Copy)]
pub struct Within<'a> {
    pub names: &'a Names,
    /// It holds for every number in the field, however deep in lists.
    pub range: Range,
}

/// The least and the most that a number may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range(pub f32, pub f32);

impl Range {
    /// Stands for the range of a field that holds no numbers.
    pub const NONE: Self = Self(0.0, 0.0);

    fn admit(self, json: &Json) -> Result<f32, String> {
        let Self(low, high) = self;
        let number = json.number()?;
        if (low..=high).contains(&(number as f32)) {
            Ok(number as f32)
        } else {
            Err(format!("{number:?} is out of range; it must be {low} to {high}").replacen(".0 is", " is", 1))
        }
    }
}

/// A field of a record, or a word of a choice.
pub struct Declared {
    /// As Rust spells it. [`camel_case`] gives the pack's spelling.
    pub name: &'static str,
    pub range: Range,
}
