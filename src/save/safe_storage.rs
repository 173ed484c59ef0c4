//! Storage that cannot fail: what it refuses stays in memory, and the player is told.

use super::Storage;
use crate::math::StateHash;

const PREFIX: &str = "ramjet.";
/// Entries whose names start with this are given up, first name first, to make room for progress.
const EXPENDABLE: &str = "replay.";

const UNREADABLE: &str = "Saving is not available here. Progress lasts until you close the game.";
const UNWRITABLE: &str = "Storage is full or blocked. Export your save in Settings to keep your progress.";

/// Text that storage does not have.
struct Unsaved {
    name: String,
    text: Option<String>,
    /// Set when storage may hold something under this name that a write would destroy.
    pinned: bool,
}

pub(super) struct SafeStorage {
    storage: Box<dyn Storage>,
    unsaved: Vec<Unsaved>,
    notices: Vec<String>,
    /// The names that have been read before.
    known: Vec<String>,
    notices_taken: usize,
}

impl SafeStorage {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), notices: Vec::new(), known: Vec::new(), notices_taken: 0 }
    }

    pub fn read(&mut self, name: &str) -> Option<String> {
        if let Some(unsaved) = self.unsaved(name) {
            return unsaved.text.clone();
        }
        self.storage.read(&key(name)).unwrap_or_else(|_| {
            self.pin(name);
            self.notify(UNREADABLE);
            None
        })
    }

    /// Keeps `text`, in memory if need be, or with `None` removes it.
    pub fn put(&mut self, name: &str, text: Option<String>) {
        if self.try_write(name, text.as_deref()).is_ok() {
            return;
        }
        let pinned = self.is_pinned(name);
        if !pinned && !name.starts_with(EXPENDABLE) {
            self.notify(UNWRITABLE);
        }
        self.hold(name, text, pinned);
    }

    /// Writes to storage, or with `None` removes from it. On failure nothing has changed under `name`.
    pub fn try_write(&mut self, name: &str, text: Option<&str>) -> Result<(), String> {
        if self.is_pinned(name) {
            return Err("storage is not available".into());
        }
        match text {
            Some(text) => self.write_making_room(name, text)?,
            None => self.storage.remove(&key(name))?,
        }
        self.unsaved.retain(|unsaved| unsaved.name != name);
        Ok(())
    }

    /// Moves damaged text out of the way. If there is no room for the copy, the original stays put.
    pub fn set_aside(&mut self, name: &str, text: &str) {
        if self.copy_aside(name, text).and_then(|()| self.try_write(name, None)).is_err() {
            self.pin(name);
            self.notify(UNWRITABLE);
        }
    }

    pub fn copy_aside(&mut self, name: &str, text: &str) -> Result<(), String> {
        let mut hash = StateHash::default();
        hash.text(text);
        self.try_write(&format!("aside.{name}.{:016x}", hash.finish()), Some(text))
    }

    /// True the first time that it is asked about a name.
    pub fn is_new(&mut self, name: &str) -> bool {
        let is_new = self.known.iter().all(|known| known != name);
        self.known.extend(is_new.then(|| name.into()));
        is_new
    }

    /// Whether what is written under `name` never leaves memory.
    pub fn is_pinned(&self, name: &str) -> bool {
        self.unsaved(name).is_some_and(|unsaved| unsaved.pinned)
    }

    /// Queues a notice, unless the player has had it already.
    pub fn notify(&mut self, notice: &str) {
        if !self.notices.iter().any(|other| other == notice) {
            self.notices.push(notice.into());
        }
    }

    pub fn take_notice(&mut self) -> Option<String> {
        let notice = self.notices.get(self.notices_taken)?;
        self.notices_taken += 1;
        Some(notice.clone())
    }

    fn pin(&mut self, name: &str) {
        self.hold(name, None, true);
    }

    fn hold(&mut self, name: &str, text: Option<String>, pinned: bool) {
        self.unsaved.retain(|unsaved| unsaved.name != name);
        self.unsaved.push(Unsaved { name: name.into(), text, pinned });
    }

    fn unsaved(&self, name: &str) -> Option<&Unsaved> {
        self.unsaved.iter().find(|unsaved| unsaved.name == name)
    }

    fn write_making_room(&self, name: &str, text: &str) -> Result<(), String> {
        let target = key(name);
        let Err(refusal) = self.storage.write(&target, text) else { return Ok(()) };
        let mut keys = self.storage.keys()?;
        let expendable = key(EXPENDABLE);
        keys.retain(|other| other.starts_with(&expendable) && *other != target);
        while let Some(oldest) = (0..keys.len()).min_by_key(|index| &keys[*index]) {
            self.storage.remove(&keys.swap_remove(oldest))?;
            if self.storage.write(&target, text).is_ok() {
                return Ok(());
            }
        }
        Err(refusal)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
