//! The place that saves go to: the browser's storage, a folder, or memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Text under keys. Any call may fail, and other programs may keep their own keys beside ours.
pub trait Storage {
    /// The text under `key`, or `None` if there is none.
    fn read(&self, key: &str) -> Result<Option<String>, String>;
    /// Replaces the text under `key`, wholly or not at all.
    fn write(&self, key: &str, text: &str) -> Result<(), String>;
    fn remove(&self, key: &str) -> Result<(), String>;
    fn keys(&self) -> Result<Vec<String>, String>;
}

/// Storage that lasts as long as the program. Clones share their contents, as two tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), String> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}
