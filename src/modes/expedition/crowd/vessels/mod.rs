//! Enemies that are ships of parts: corsairs, haulers and hulks.
//!
//! A vessel is a grid that the ship meets part by part. Weapons know only enemies, so one stands on each core, and
//! on each of a hulk's guns, and passes their blows on to the parts.

mod damage;
mod detours;
mod grid;
mod helm;

pub use grid::{Cell, SIDES, Vessel};

use super::{Crowd, Enemy};
use crate::math::{Random, Vec2, direction, heading_of, vec2};
use crate::modes::expedition::tick::Tick;
use crate::pack::{Id, Pack, PartKind, VesselKind};
use crate::sim::Muzzle;

/// Past this many vessels and pieces, an enemy comes as a plain body, and a piece shatters.
const MOST_VESSELS: usize = 40;
const USUAL_CELLS: usize = 128;
/// The circle that weapons meet, as a share of the one that holds every part.
const SOLID_SHARE: f32 = 0.55;
const ELITE_TOUGHNESS: f32 = 1.4;

/// The part of a vessel that an enemy stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Berth {
    pub(super) slot: u8,
    cell: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VesselEvent {
    /// A part of this size has been destroyed. It is `whole` if a ram broke it off in one piece.
    Torn { kind: Id<VesselKind>, at: Vec2, velocity: Vec2, size: f32, whole: bool },
    /// A piece with no core has come away, and drifts.
    Split { at: Vec2 },
    /// A hulk has lost a core, and has so many left.
    CoreLost { at: Vec2, left: u32 },
}

/// A vessel keeps its slot for life, and an empty slot keeps its memory for the next.
#[derive(Clone)]
pub(super) struct Vessels {
    slots: Vec<Vessel>,
    /// Scratch for finding what is still in one piece.
    piece: Vec<usize>,
}

impl Vessels {
    pub fn new(pack: &Pack) -> Self {
        let empty = |_| Vessel { cells: Vec::with_capacity(USUAL_CELLS), ..Vessel::default() };
        let count = if pack.vessels.is_empty() { 0 } else { MOST_VESSELS };
        Self { slots: (0..count).map(empty).collect(), piece: Vec::with_capacity(USUAL_CELLS) }
    }

    fn free_slot(&self) -> Option<usize> {
        self.slots.iter().position(|vessel| vessel.cells.is_empty())
    }

    /// Builds the ship that a new enemy is the core of, if it is.
    pub fn launch(&mut self, enemy: &mut Enemy, tick: &Tick) {
        let designs = &tick.pack[enemy.kind].vessels;
        let is_wanted = !designs.is_empty() && enemy.berth.is_none() && !enemy.is_boss_part();
        let Some(slot) = is_wanted.then(|| self.free_slot()).flatten() else { return };
        let (vessel, mut random) = (&mut self.slots[slot], lots(enemy.position, enemy.id));
        vessel.lay_down(designs[random.below(designs.len())], enemy.elite, tick.pack, &mut random);
        (vessel.position, vessel.previous, vessel.enemy) = (enemy.position, enemy.position, enemy.kind);
        (vessel.nose, vessel.aim, vessel.course) = (enemy.facing, enemy.facing, enemy.facing);
        vessel.size *= tick.odds.size;
        vessel.toughness *= tick.odds.toughness.sqrt() * if enemy.elite { ELITE_TOUGHNESS } else { 1.0 };
        vessel.survey(tick.pack);
        enemy.radius = (vessel.radius * SOLID_SHARE).min(300.0);
        enemy.berth = Some(Berth { slot: slot as u8, cell: vessel.cores().next().unwrap_or(0) as u16 });
    }

    /// The guns that an enemy's ship still has. A hulk's turret is its own.
    pub fn guns(&self, enemy: &Enemy) -> impl Iterator<Item = Muzzle> {
        let (berth, facing) = (enemy.berth, enemy.facing);
        berth.into_iter().flat_map(move |berth| {
            let vessel = &self.slots[usize::from(berth.slot)];
            let is_own = move |index| vessel.post.is_none() || index == usize::from(berth.cell);
            let guns =
                vessel.living().filter(move |(index, cell)| cell.kind == PartKind::Gun && is_own(*index));
            guns.map(move |(index, _)| Muzzle {
                at: vessel.place_of(index) + facing * vessel.size,
                heading: heading_of(facing),
                power: 1.0,
            })
        })
    }

    /// Shatters all but the hulks, for no reward.
    pub fn scuttle(&mut self, tick: &mut Tick) {
        for vessel in self.slots.iter_mut().filter(|vessel| vessel.post.is_none()) {
            vessel.living().for_each(|(index, _)| vessel.tell_torn(index, Vec2::ZERO, false, tick));
            vessel.cells.clear();
        }
    }
}

/// Cargo is drawn by where a vessel starts, so a hulk holds the same after a checkpoint.
fn lots(at: Vec2, id: u32) -> Random {
    Random::new(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits() ^ id), "cargo")
}

impl Crowd {
    pub fn vessels(&self) -> impl Iterator<Item = &Vessel> {
        self.vessels.slots.iter().filter(|vessel| !vessel.cells.is_empty())
    }

    /// Every slot. One with no cells is empty.
    pub fn slots(&self) -> &[Vessel] {
        &self.vessels.slots
    }

    /// The place among the enemies of one that stands on a vessel.
    pub fn crew_of(&self, slot: usize) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.berth.is_some_and(|berth| usize::from(berth.slot) == slot))
    }

    /// Points the ship of a new enemy along a unit vector, at a speed.
    pub fn set_course(&mut self, id: u32, way: Vec2, speed: f32) {
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.id == id) else { return };
        let Some(berth) = enemy.berth else { return };
        let vessel = &mut self.vessels.slots[usize::from(berth.slot)];
        (vessel.nose, vessel.course, vessel.velocity) = (way, way, way * speed);
        (enemy.facing, enemy.velocity) = (way, vessel.velocity);
    }

    /// Lays a hulk at a place on the map, with nobody aboard.
    pub fn moor(&mut self, post: u8, kind: Id<VesselKind>, at: Vec2, heading: f32, tick: &Tick) {
        let Some(slot) = self.vessels.free_slot() else { return };
        let vessel = &mut self.vessels.slots[slot];
        vessel.lay_down(kind, true, tick.pack, &mut lots(at, 0));
        vessel.pivot = vessel.spot(vessel.cells.len() - 1) * vec2(0.5, 0.5);
        (vessel.position, vessel.previous, vessel.nose) = (at, at, direction(heading));
        (vessel.post, vessel.enemy) = (Some(post), tick.pack[kind].core);
        vessel.toughness *= tick.odds.toughness.sqrt();
        vessel.measure();
        vessel.open_next();
    }

    pub fn remove_hulks(&mut self) {
        self.vessels
            .slots
            .iter_mut()
            .filter(|vessel| vessel.post.is_some())
            .for_each(|hulk| hulk.cells.clear());
        self.forget_the_homeless();
    }

    /// Puts an enemy on the open core of a place's hulk, and on each gun that has power, unless one is there.
    pub fn man(&mut self, post: u8, ship: Vec2, tick: &Tick) {
        let is_there = |vessel: &Vessel| vessel.post == Some(post) && !vessel.cells.is_empty();
        let Some(slot) = self.vessels.slots.iter().position(is_there) else { return };
        for index in 0..self.vessels.slots[slot].cells.len() {
            let hulk = &self.vessels.slots[slot];
            let (cell, design) = (&hulk.cells[index], &tick.pack[hulk.kind]);
            let kind = match cell.kind {
                _ if !hulk.can_hold(index) => None,
                PartKind::Core => design.core.named(),
                PartKind::Gun => design.turret.named(),
                _ => None,
            };
            let berth = Some(Berth { slot: slot as u8, cell: index as u16 });
            if let Some(kind) = kind.filter(|_| self.enemies.iter().all(|enemy| enemy.berth != berth)) {
                let mut enemy = Enemy::new(self.next_id, kind, hulk.place_of(index), ship, tick);
                (enemy.post, enemy.radius) = (Some(post), tick.pack[kind].radius);
                enemy.berth = berth;
                self.add(enemy, tick);
            }
        }
    }

    /// What a checkpoint keeps of each hulk.
    pub fn scars(&self) -> Vec<String> {
        let digits = |hulk: &Vessel| {
            let parts = || hulk.cells.iter().filter(|cell| cell.part.named().is_some());
            let is_scarred = parts().any(|cell| cell.health < 1.0);
            let digit = |cell: &Cell| char::from(b'0' + (cell.health * 9.0 - 0.001).ceil() as u8);
            parts().filter(|_| is_scarred).map(digit).collect()
        };
        self.vessels().filter(|vessel| vessel.post.is_some()).map(digits).collect()
    }

    /// Puts [`Self::scars`] back.
    pub fn scar(&mut self, scars: &[String]) {
        let hulks =
            self.vessels.slots.iter_mut().filter(|hulk| hulk.post.is_some() && !hulk.cells.is_empty());
        for (hulk, digits) in hulks.zip(scars) {
            let parts = hulk.cells.iter_mut().filter(|cell| cell.part.named().is_some());
            for (cell, digit) in parts.zip(digits.chars()) {
                cell.health = digit.to_digit(10).unwrap_or(9) as f32 / 9.0;
            }
            hulk.open_next();
        }
        self.forget_the_homeless();
    }

    fn forget_the_homeless(&mut self) {
        let slots = &self.vessels.slots;
        self.enemies.retain(|enemy| {
            enemy.berth.is_none_or(|berth| slots[usize::from(berth.slot)].can_hold(berth.cell.into()))
        });
    }
}

impl Vessel {
    /// Whether an enemy can stand on a cell: it is there, and has power.
    fn can_hold(&self, index: usize) -> bool {
        self.cells
            .get(index)
            .is_some_and(|cell| cell.is_alive() && self.is_powered(cell) && !self.is_shut(index))
    }
}
