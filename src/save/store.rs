//! Typed, cached access to the sections of the save.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::expedition::RunId;
use super::safe_storage::SafeStorage;
use super::section::{Section, Unusable};
use super::workshop::Shelf;
use super::{MemoryStorage, Storage, Stored};
use crate::pack::SharedPack;

const DAMAGED: &str = "Part of your save was damaged. It has been set aside, and that part starts afresh.";
const NEWER: &str = "Part of your save is from a newer Ramjet. It is kept untouched for that version.";

/// The player's save. Clones are handles to the same one.
#[derive(Clone)]
pub struct Store {
    pub(super) storage: Rc<RefCell<SafeStorage>>,
    cache: Rc<RefCell<Vec<Rc<dyn Any>>>>,
    pub(super) shelf: Rc<RefCell<Option<Rc<Shelf>>>>,
    pub(super) fixed_rules: Rc<RefCell<Option<SharedPack>>>,
}

/// A section as storage has it now.
pub(super) struct Found {
    /// The name that this version of the game keeps the section under.
    pub name: String,
    pub text: Option<String>,
    value: Option<Rc<dyn Any>>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let storage = Rc::new(RefCell::new(SafeStorage::new(storage)));
        Self { storage, cache: Rc::default(), shelf: Rc::default(), fixed_rules: Rc::default() }
    }

    pub fn in_memory() -> Self {
        Self::new(Box::new(MemoryStorage::default()))
    }

    /// A section, or its default. Only the first call touches storage.
    pub fn get<T: Stored>(&self) -> Rc<T> {
        let cached = self.cache.borrow().iter().find_map(|value| Rc::clone(value).downcast().ok());
        cached.unwrap_or_else(|| {
            let value: Rc<T> = or_default(self.find(Section::of::<T>()).value);
            self.cache.borrow_mut().push(value.clone());
            value
        })
    }

    /// Changes a section and saves it. `change` sees what storage holds now, so another tab's progress stays.
    pub fn update<T: Stored, R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let (mut value, found) = self.check_out();
        let result = change(&mut value);
        self.check_in(&value, &found);
        result
    }

    /// A section as storage has it now, which another tab may have changed.
    pub fn get_afresh<T: Stored>(&self) -> Rc<T> {
        self.cache.borrow_mut().retain(|cached| !cached.is::<T>());
        self.get()
    }

    /// Forgets what was read, since another tab may have saved.
    pub fn refresh(&self) {
        self.cache.borrow_mut().clear();
    }

    /// The next thing to tell the player about their save. Each notice comes once.
    pub fn take_notice(&self) -> Option<String> {
        self.storage.borrow_mut().take_notice()
    }

    /// A replay's text. Replays give way to progress when storage is full, so it may be gone.
    pub fn replay(&self, id: u32) -> Option<String> {
        self.storage.borrow_mut().read(&replay_name(id))
    }

    /// Keeps a replay's text. Those with lower ids are given up first.
    pub fn keep_replay(&self, id: u32, text: String) {
        self.storage.borrow_mut().put(&replay_name(id), Some(text));
    }

    pub fn discard_replay(&self, id: u32) {
        self.storage.borrow_mut().put(&replay_name(id), None);
    }

    /// The journal of a suspended run.
    pub fn journal(&self, id: RunId) -> Option<String> {
        self.storage.borrow_mut().read(&journal_name(id))
    }

    /// Keeps a run's journal, or with `None` discards it.
    pub fn keep_journal(&self, id: RunId, text: Option<&str>) {
        self.storage.borrow_mut().put(&journal_name(id), text.map(String::from));
    }

    fn check_out<T: Stored>(&self) -> (T, Found) {
        let mut found = self.find(Section::of::<T>());
        (Rc::unwrap_or_clone(or_default(found.value.take())), found)
    }

    fn check_in<T: Stored>(&self, value: &T, found: &Found) {
        self.cache.borrow_mut().retain(|cached| !cached.is::<T>());
        if let Ok(data) = serde_json::to_string(value) {
            self.save(Section::of::<T>(), &data, found);
        }
    }

    fn save(&self, section: Section, data: &str, found: &Found) {
        let text = section.wrap(data);
        // A value that would not read back, such as a NaN, must not cost the player the whole section.
        if found.text.as_ref() != Some(&text) && section.open(&text).is_ok() {
            self.storage.borrow_mut().put(&found.name, Some(text));
        }
    }

    pub(super) fn find(&self, section: Section) -> Found {
        let mut storage = self.storage.borrow_mut();
        let mut name = section.key.to_owned();
        while let Some(text) = storage.read(&name) {
            match section.open(&text) {
                Ok(value) => {
                    if let Some(field) = storage.is_new(&name).then(|| section.misspelt(&text)).flatten() {
                        // The next write drops the field, so its value is kept in a copy if there is room.
                        _ = storage.copy_aside(&name, &text);
                        storage.notify(&format!("A field of your save is not used. In \"{name}\": {field}"));
                    }
                    return Found { name, text: Some(text), value: Some(value) };
                }
                // The newer game may still be open in another tab, so this one steps aside instead.
                Err(Unusable::Newer) if name == section.key => {
                    storage.notify(NEWER);
                    name = format!("{name}.v{}", section.version);
                }
                Err(_) => {
                    storage.notify(DAMAGED);
                    storage.set_aside(&name, &text);
                    break;
                }
            }
        }
        Found { name, text: None, value: None }
    }
}

fn or_default<T: Stored>(value: Option<Rc<dyn Any>>) -> Rc<T> {
    value.and_then(|value| value.downcast().ok()).unwrap_or_default()
}

fn replay_name(id: u32) -> String {
    format!("replay.{id:010}")
}

fn journal_name(id: RunId) -> String {
    format!("journal.{}", id.0)
}
