//! The design that is being edited, the tool in hand, and all that follows from them.

use ramjet::pack::{Pack, SharedPack};
use ramjet::save::Store;
use ramjet::save::shipyard::{Designs, Slot};
use ramjet::sim::built::{Figures, Rig, Warning, warnings};
use ramjet::spec::{Cell, Draft, Facing, Part, PartKind, Spot};

use super::change_designs;
use crate::client::Context;
use crate::client::audio::Sound;

/// What a tap on the grid does.
#[derive(Clone, Copy)]
pub struct Tool {
    /// `None` is the eraser.
    pub held: Option<Part>,
    pub facing: Facing,
    pub mirror: bool,
}

impl Default for Tool {
    fn default() -> Self {
        Self { held: Some(Part::new(PartKind::Thruster, Facing::Up)), facing: Facing::Up, mirror: true }
    }
}

impl Tool {
    pub fn part(self) -> Option<Part> {
        self.held.map(|part| part.turned(self.facing))
    }

    /// Moves along the palette, on which the eraser follows the parts.
    pub fn cycle(&mut self, steps: i32, stock: &[Part]) {
        let tools: Vec<_> = stock.iter().copied().map(Some).chain([None]).collect();
        let index = tools.iter().position(|tool| *tool == self.held).unwrap_or(0) as i32;
        self.held = tools[(index + steps).rem_euclid(tools.len() as i32) as usize];
    }
}

/// What the draft would be as a ship. It takes a simulated minute to find, so it is kept between edits.
pub struct Survey {
    /// The joined parts, in place on the grid.
    pub rig: Rig,
    pub loose: Vec<Cell>,
    pub figures: Figures,
    pub warnings: Vec<Warning>,
}

impl Survey {
    fn of(draft: &Draft, trim: bool) -> Self {
        let ship = draft.joined();
        let figures = Figures::of(&ship, trim);
        Self {
            rig: Rig::new(&ship).trimmed(trim),
            loose: draft.loose(),
            warnings: warnings(draft, &figures),
            figures,
        }
    }
}

pub struct Bench {
    pub pack: SharedPack,
    /// The pack's parts, but for the rare ones that are still to find.
    pub stock: Vec<Part>,
    pub draft: Draft,
    pub trim: bool,
    pub survey: Survey,
    /// When the draft last changed, on the context's clock.
    pub changed_at: f32,
    /// The slot as it was last read or written.
    slot: Slot,
    /// The text and trim that the survey is of.
    surveyed: (String, bool),
}

impl Bench {
    pub fn load(designs: &Designs, pack: SharedPack, now: f32) -> Self {
        let slot = designs.on_bench();
        let (draft, trim) = (slot.draft().made_of(&pack), slot.trim);
        Self {
            stock: stock_of(&pack, designs),
            pack,
            survey: Survey::of(&draft, trim),
            surveyed: (draft.to_text(), trim),
            draft,
            trim,
            changed_at: now,
            slot: slot.clone(),
        }
    }

    /// Returns whether the saved designs still have this one on the bench. A new name for it is taken up, so that
    /// its history can still be undone.
    pub fn follow(&mut self, designs: &Designs) -> bool {
        self.stock = stock_of(&self.pack, designs);
        let saved = designs.on_bench();
        if *saved != self.slot && (saved.id, saved.trim) == (self.slot.id, self.slot.trim) {
            let mut renamed = self.draft.clone();
            renamed.rename(saved.draft().name());
            if renamed.to_text() == saved.text {
                (self.draft, self.slot, self.surveyed.0) = (renamed, saved.clone(), saved.text.clone());
            }
        }
        *saved == self.slot
    }

    /// The name of a part in the draft that is still to find, as a friend's design or a lost ship may have.
    pub fn unfound(&self) -> Option<&str> {
        let mut parts = self.draft.cells().iter().map(|cell| cell.part.id);
        parts.find(|&id| self.stock.iter().all(|part| part.id != id)).map(|id| self.pack[id].name.as_str())
    }

    /// Saves and surveys the draft, if it has changed.
    pub fn settle(&mut self, cx: &mut Context, store: &Store) {
        let now = (self.draft.to_text(), self.trim);
        if now == self.surveyed {
            return;
        }
        (self.surveyed, self.survey) = (now, Survey::of(&self.draft, self.trim));
        self.changed_at = cx.time;
        if change_designs(cx, store, &|designs| designs.save(&self.slot, &self.draft, self.trim)) {
            self.slot = store.get::<Designs>().on_bench().clone();
        }
    }

    /// A tap with the tool: it places or erases, but a thruster on a thruster turns it.
    pub fn tap(&mut self, cx: &mut Context, spot: Spot, tool: &mut Tool) {
        let is_thruster = |part: Option<Part>| part.is_some_and(|part| part.kind == PartKind::Thruster);
        if is_thruster(tool.part()) && is_thruster(self.draft.part_at(spot)) {
            self.turn(cx, spot, tool);
        } else if spot == self.draft.core() && tool.held.is_none_or(|part| part.kind != PartKind::Core) {
            cx.audio.play(Sound::UiRefuse);
            cx.notify("The core stays. To move it, pick the core and tap a cell.");
        } else {
            self.set(cx, spot, tool.part(), tool.mirror);
        }
    }

    pub fn set(&mut self, cx: &mut Context, spot: Spot, part: Option<Part>, mirror: bool) {
        if self.draft.set(spot, part, mirror) {
            cx.audio.play(if part.is_some() { Sound::Place } else { Sound::Erase });
            cx.buzz(8, 0.3);
        }
    }

    /// Turns the thruster at a spot, or else the one in hand.
    pub fn turn(&mut self, cx: &mut Context, spot: Spot, tool: &mut Tool) {
        if self.draft.turn(spot, tool.mirror).is_none() {
            tool.facing = tool.facing.turned();
        }
        cx.audio.play(Sound::Turn);
    }
}

fn stock_of(pack: &Pack, designs: &Designs) -> Vec<Part> {
    Part::all(pack).filter(|part| designs.stocks(&pack[part.id])).collect()
}
