//! A storage that can be made to fail as browsers' do.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ramjet::save::{MemoryStorage, Storage, Store};

#[derive(Clone, Default)]
pub struct Browser {
    pub contents: MemoryStorage,
    /// The most bytes of text that it holds.
    pub quota: Rc<Cell<Option<usize>>>,
    pub reads_throw: Rc<Cell<bool>>,
    pub reads: Rc<Cell<u32>>,
}

impl Browser {
    pub fn open_tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let browser = Self::default();
        browser.contents.write(key, text).unwrap();
        browser
    }

    pub fn everything(&self) -> BTreeMap<String, String> {
        let entry = |key: String| (key.clone(), self.contents.read(&key).unwrap().unwrap());
        self.contents.keys().unwrap().into_iter().map(entry).collect()
    }

    pub fn holds_text(&self, text: &str) -> bool {
        self.everything().values().any(|held| held == text)
    }

    /// Leaves room for `spare` more bytes.
    pub fn fill_up(&self, spare: usize) {
        self.quota.set(Some(self.everything().values().map(String::len).sum::<usize>() + spare));
    }
}

impl Storage for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.reads.set(self.reads.get() + 1);
        if self.reads_throw.get() { Err("SecurityError".into()) } else { self.contents.read(key) }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), String> {
        let mut after = self.everything();
        after.insert(key.into(), text.into());
        if self.quota.get().is_some_and(|quota| after.values().map(String::len).sum::<usize>() > quota) {
            return Err("QuotaExceededError".into());
        }
        self.contents.write(key, text)
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.contents.remove(key)
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        self.contents.keys()
    }
}
