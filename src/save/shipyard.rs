//! The player's designs, finished or not, each in a named slot.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::pack::{Pack, ShipPart};
use crate::spec::{Draft, STOCK};

const MOST_SLOTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub id: u32,
    /// Blueprint text, with the name in it. It may have loose parts, and parts of a pack that is off.
    pub text: String,
    /// Whether it flies with trim assist.
    pub trim: bool,
}

impl Slot {
    pub fn draft(&self) -> Draft {
        Draft::parse_for(None, &self.text).unwrap_or_else(|_| Draft::blank("")).made_of(Pack::core())
    }
}

/// There is always a design on the bench: at first, a copy of the first stock design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Designs {
    slots: Vec<Slot>,
    /// The id of the slot that is on the bench.
    open: u32,
    /// The ids of the rare parts that have been brought home.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    found: Vec<String>,
}

impl Default for Designs {
    fn default() -> Self {
        let text = Draft::of(&STOCK[0].blueprint()).to_text();
        Self { slots: vec![Slot { id: 1, text, trim: true }], open: 1, found: Vec::new() }
    }
}

impl Stored for Designs {
    const KEY: &'static str = "shipyard";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        if !(1..=MOST_SLOTS).contains(&self.slots.len()) {
            return Err(format!("it must hold 1 to {MOST_SLOTS} designs"));
        }
        self.slots.iter().enumerate().try_for_each(|(index, slot)| {
            if self.slots[..index].iter().any(|other| other.id == slot.id) {
                return Err(format!("two designs have the id {}", slot.id));
            }
            Draft::parse_for(None, &slot.text)
                .map(drop)
                .map_err(|cause| format!("design {}: {cause}", slot.id))
        })
    }
}

impl Designs {
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn on_bench(&self) -> &Slot {
        self.slots.iter().find(|slot| slot.id == self.open).unwrap_or(&self.slots[0])
    }

    /// Whether a part may be built with. A rare one must first be brought home, unless it is a pack's own.
    pub fn stocks(&self, part: &ShipPart) -> bool {
        !part.rare || self.found.contains(&part.id) || Pack::core().find::<ShipPart>(&part.id).is_none()
    }

    /// Stocks a part from now on. Returns whether it is new.
    pub fn bring_home(&mut self, part: &ShipPart) -> bool {
        let is_new = !self.stocks(part);
        self.found.extend(is_new.then(|| part.id.clone()));
        is_new
    }

    pub fn open(&mut self, id: u32) {
        self.open = id;
    }

    /// Puts a draft on the bench, in a slot of its own unless one holds the very same already.
    pub fn adopt(&mut self, draft: &Draft) -> Result<(), String> {
        let text = draft.to_text();
        match self.slots.iter().find(|slot| slot.text == text) {
            Some(same) => self.open = same.id,
            None => self.add(text, true)?,
        }
        Ok(())
    }

    /// Stores a change to the slot that read as `before`. If another tab has changed or deleted that slot
    /// since, this version gets a new one, so that neither is lost.
    pub fn save(&mut self, before: &Slot, draft: &Draft, trim: bool) -> Result<(), String> {
        let Some(slot) = self.slots.iter_mut().find(|slot| *slot == before) else {
            return self.add(draft.to_text(), trim);
        };
        (slot.text, slot.trim, self.open) = (draft.to_text(), trim, slot.id);
        Ok(())
    }

    /// Puts a copy of the design that is on the bench there in its place.
    pub fn copy(&mut self) -> Result<(), String> {
        let (mut draft, trim) = (self.on_bench().draft(), self.on_bench().trim);
        draft.rename(&self.unused_name(draft.name()));
        self.add(draft.to_text(), trim)
    }

    pub fn delete(&mut self, id: u32) {
        self.slots.retain(|slot| slot.id != id);
        if self.slots.is_empty() {
            *self = Self { found: std::mem::take(&mut self.found), ..Self::default() };
        }
    }

    /// `name` with the lowest number after it that no design has.
    pub fn unused_name(&self, name: &str) -> String {
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
        let taken: Vec<_> = self.slots.iter().map(|slot| slot.draft().name().to_owned()).collect();
        let mut numbered =
            (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
        numbered.find(|name| !taken.contains(name)).unwrap_or_default()
    }

    fn add(&mut self, text: String, trim: bool) -> Result<(), String> {
        if self.slots.len() >= MOST_SLOTS {
            return Err(format!("The Shipyard holds {MOST_SLOTS} designs. Delete one to make room."));
        }
        self.open = (1..).find(|id| self.slots.iter().all(|slot| slot.id != *id)).unwrap_or_default();
        self.slots.insert(0, Slot { id: self.open, text, trim });
        Ok(())
    }
}
