//! One section of the save, and its envelope: `{"version": 1, "data": …}`.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::spec::read_exactly;

/// No section, and no exported save, is read past this size.
pub const MOST_SAVE_BYTES: usize = 1 << 20;

/// A section of the save. Its default is what a new player has.
pub trait Stored: Serialize + DeserializeOwned + Clone + Default + 'static {
    /// The storage key, after `ramjet.`.
    const KEY: &'static str;
    /// Raised, with a step in `migrate`, whenever the stored fields change.
    const VERSION: u32;

    /// Turns data of version `from` into data of the next version.
    fn migrate(from: u32, _data: Value) -> Result<Value, String> {
        Err(format!("there never was a version {from}"))
    }

    /// Refuses values that the game could not have written.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// Why stored text cannot be used.
pub(super) enum Unusable {
    Newer,
    Damaged(String),
}

/// A section with its type erased, so that the download holds the store's logic only once.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub key: &'static str,
    pub version: u32,
    migrate: fn(u32, Value) -> Result<Value, String>,
    parse: fn(Value) -> Result<Rc<dyn Any>, String>,
    read_exactly: fn(Value) -> Result<(), String>,
}

impl Section {
    pub const fn of<T: Stored>() -> Self {
        Self {
            key: T::KEY,
            version: T::VERSION,
            migrate: T::migrate,
            parse: parse::<T>,
            read_exactly: |data| read_exactly::<T>(data).map(drop),
        }
    }

    pub fn wrap(self, data: &str) -> String {
        format!(r#"{{"version":{},"data":{data}}}"#, self.version)
    }

    pub fn open(self, text: &str) -> Result<Rc<dyn Any>, Unusable> {
        (self.parse)(self.data(text)?).map_err(Unusable::Damaged)
    }

    /// Names a field of a text that opens, if that field would be dropped.
    pub fn misspelt(self, text: &str) -> Option<String> {
        (self.read_exactly)(self.data(text).ok()?).err()
    }

    /// What is in the envelope, brought up to this version.
    fn data(self, text: &str) -> Result<Value, Unusable> {
        if text.len() > MOST_SAVE_BYTES {
            return Err(Unusable::Damaged("it is larger than 1 MiB".into()));
        }
        let mut envelope: Value =
            serde_json::from_str(text).map_err(|error| Unusable::Damaged(error.to_string()))?;
        let Some(version) = envelope["version"].as_u64() else {
            return Err(Unusable::Damaged("it has no version".into()));
        };
        if version > self.version.into() {
            return Err(Unusable::Newer);
        }
        (version as u32..self.version)
            .try_fold(envelope["data"].take(), |data, from| (self.migrate)(from, data))
            .map_err(Unusable::Damaged)
    }
}

fn parse<T: Stored>(data: Value) -> Result<Rc<dyn Any>, String> {
    let value: T = serde_json::from_value(data).map_err(|error| error.to_string())?;
    value.check()?;
    Ok(Rc::new(value))
}
