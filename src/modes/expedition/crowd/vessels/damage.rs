//! How vessels come apart: part by part, in the blast of a core, and into pieces where a spine is cut.

use super::super::{Blow, Crowd, Fallout, Struck};
use super::grid::Fire;
use super::{Berth, Cell, SIDES, Vessel, VesselEvent};
use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Event, Source};
use crate::pack::{Pack, PartKind};

/// A core's blast sets out at this many cells a second, and gains this many each second.
const FIRE_SPEED: f32 = 12.0;
const FIRE_GAIN: f32 = 60.0;
/// A piece of no more parts than this, cut loose by a ram, comes off as parts.
const SMALL_PIECE: usize = 3;
/// Two pieces part at this speed, in units/s, and tumble at up to this many radians a second.
const PARTING: f32 = 70.0;
const TUMBLE: f32 = 1.3;
/// The ship's touch on one vessel counts as a ram this often.
const RAM_GAP_TICKS: u32 = ticks(0.3);

impl Vessel {
    /// Weapons take a part no lower than this. They only crack a core, and spare cargo for the ram.
    fn floor(&self, index: usize, pack: &Pack) -> f32 {
        let cell = &self.cells[index];
        pack.cracks
            .as_ref()
            .filter(|_| cell.is_cargo || cell.kind == PartKind::Core)
            .map_or(0.0, |cracks| cracks.floor)
    }

    /// Whether weapons have done all that they can to a part, so that any ram breaks it.
    pub fn is_cracked(&self, index: usize, pack: &Pack) -> bool {
        self.cells[index].health <= self.floor(index, pack)
    }

    pub(super) fn tell_torn(&self, index: usize, shove: Vec2, whole: bool, tick: &mut Tick) {
        let (kind, at, size) = (self.kind, self.place_of(index), self.size);
        tick.tell(Event::Vessel(VesselEvent::Torn {
            kind,
            at,
            velocity: self.velocity + shove,
            size,
            whole,
        }));
    }

    /// Fills `piece` with the parts that are joined to one, and marks them as reached.
    fn gather(&mut self, from: usize, piece: &mut Vec<usize>) {
        piece.clear();
        piece.push(from);
        self.cells[from].is_reached = true;
        let mut visited = 0;
        while let Some(&index) = piece.get(visited) {
            visited += 1;
            for side in SIDES {
                let Some(next) = self.index_at(self.spot(index) + side) else { continue };
                if self.cells[next].is_alive() && !std::mem::replace(&mut self.cells[next].is_reached, true) {
                    piece.push(next);
                }
            }
        }
    }
}

impl Crowd {
    /// Lands a blow that has met an enemy on its vessel: on its own cell of a hulk, or else on the nearest part.
    pub(in crate::modes::expedition::crowd) fn strike_vessel(
        &mut self,
        enemy: usize,
        berth: Berth,
        blow: Blow,
        tick: &mut Tick,
    ) -> Struck {
        let (slot, mut index) = (usize::from(berth.slot), usize::from(berth.cell));
        let vessel = &self.vessels.slots[slot];
        let apart = |index: usize| vessel.place_of(index).distance_squared(blow.at);
        for (other, _) in vessel.living().take(if vessel.post.is_some() { 0 } else { usize::MAX }) {
            index = if apart(other) < apart(index) { other } else { index };
        }
        let at = vessel.place_of(index);
        let share = if blow.source.is_ram() { 1.0 } else { tick.pack[vessel.kind].exposure };
        let dealt =
            self.dent(slot, index, Blow { damage: blow.damage * share, shove: Vec2::ZERO, ..blow }, tick);
        if dealt > 0.0 {
            self.enemies[enemy].flinch(Vec2::ZERO, tick.now);
            tick.tell(Event::Hit { at, damage: dealt, source: blow.source });
        }
        self.note_hit(enemy, blow);
        Struck::Hit { dealt, killed: self.enemies[enemy].hp <= 0.0 }
    }

    /// Damages one part, and returns the hit points that it lost. What breaks is thrown by the blow's shove.
    pub fn dent(&mut self, slot: usize, index: usize, blow: Blow, tick: &mut Tick) -> f32 {
        let (vessel, is_ram) = (&mut self.vessels.slots[slot], blow.source.is_ram());
        let (cell, floor) = (vessel.cells[index], if is_ram { 0.0 } else { vessel.floor(index, tick.pack) });
        if cell.health <= floor || vessel.is_shut(index) {
            return 0.0;
        }
        let hp = vessel.hp_of(&cell, tick.pack);
        let health = (cell.health - blow.damage / hp).max(floor);
        let (taken, at, is_core) =
            ((cell.health - health) * hp, vessel.place_of(index), cell.kind == PartKind::Core);
        // A hulk's plating is scenery to go through, and would swamp the tally of what each source did.
        if vessel.post.is_none() || is_core || cell.kind == PartKind::Gun {
            tick.ledger.note_damage(blow.source, taken);
        }
        if is_core && is_ram && health == 0.0 && vessel.is_cracked(index, tick.pack) {
            self.fallout.push_back(Fallout::Detonation { at, damage: taken });
        }
        if health > 0.0 {
            vessel.cells[index].health = health;
            tick.facts.events.extend((is_core && health == floor).then_some(Event::Cracked { at }));
        } else {
            self.break_off(slot, index, Blow { damage: taken, ..blow }, tick);
        }
        taken
    }

    fn break_off(&mut self, slot: usize, index: usize, blow: Blow, tick: &mut Tick) {
        let (vessel, rammed) = (&mut self.vessels.slots[slot], blow.source.is_ram());
        let (cell, at) = (vessel.cells[index], vessel.place_of(index));
        (vessel.cells[index].health, vessel.wound) = (0.0, Some(rammed || vessel.wound == Some(true)));
        vessel.tell_torn(index, blow.shove, rammed && !cell.is_bulk, tick);
        if !cell.is_bulk {
            self.fallout.push_back(Fallout::PartLost { part: cell.part, at, rammed });
        }
        if cell.kind == PartKind::Core {
            let left = vessel.cores().count() as u32;
            vessel.open_next();
            vessel.fire = Some(Fire { core: index, began: tick.now });
            vessel.is_adrift |= vessel.post.is_none() && vessel.spot(index) == vessel.pivot;
            tick.facts.events.extend(vessel.post.map(|_| Event::Vessel(VesselEvent::CoreLost { at, left })));
        }
        if matches!(cell.kind, PartKind::Core | PartKind::Gun) {
            let berth = Some(Berth { slot: slot as u8, cell: index as u16 });
            if let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.berth == berth && enemy.hp > 0.0)
            {
                enemy.hp = 0.0;
                tick.tell(enemy.death(blow.source));
                self.fallout.push_back(Fallout::Kill {
                    enemy: *enemy,
                    source: blow.source,
                    damage: blow.damage,
                });
            }
        }
        // A convoy's goal clears the world in this very tick, and its cargo must be loose by then.
        if cell.kind == PartKind::Core {
            self.burn(slot, tick);
        }
    }

    /// Whether the ship's touch on a vessel is a new ram. If so, it is shoved by a velocity, unless it is a hulk.
    pub fn meet_vessel(&mut self, slot: usize, shove: Vec2, now: u32) -> bool {
        let vessel = &mut self.vessels.slots[slot];
        let is_new = now >= vessel.rests_until;
        if is_new {
            vessel.rests_until = now + RAM_GAP_TICKS;
            vessel.velocity += shove * f32::from(vessel.post.is_none());
        }
        is_new
    }

    /// Spreads the blast of a core. Only a hulk's takes time, and that of its last takes all of it.
    pub(super) fn burn(&mut self, slot: usize, tick: &mut Tick) {
        let vessel = &mut self.vessels.slots[slot];
        let Some(Fire { core, began }) = vessel.fire else { return };
        let (seconds, blast) = ((tick.now - began) as f32 * DT, tick.pack[vessel.kind].blast);
        let is_last = vessel.post.is_some() && vessel.cores().next().is_none();
        let reach = if is_last { 2.0 * vessel.radius / vessel.size } else { blast };
        let spread = (FIRE_SPEED + FIRE_GAIN * seconds / 2.0) * seconds;
        let front = if vessel.post.is_some() { spread.min(reach) } else { reach };
        if front == reach || vessel.living().next().is_none() {
            vessel.fire = None;
        }
        for index in 0..vessel.cells.len() {
            let vessel = &mut self.vessels.slots[slot];
            let (way, apart) = (vessel.spot(index) - vessel.spot(core)).normalize_and_length();
            if apart <= front && vessel.cells[index].is_alive() && vessel.cells[index].kind != PartKind::Core
            {
                // Only what is near the core is thrown clear in one piece.
                vessel.cells[index].is_bulk |= apart > blast;
                let shove = vessel.to_world(way) * vessel.size * 6.0;
                self.break_off(slot, index, Blow { shove, ..Blow::new(0.0, Source::Ram, Vec2::ZERO) }, tick);
            }
        }
    }

    /// Sets adrift whatever is no longer joined to a wounded ship's core. A hulk is too large to shift.
    pub(super) fn break_up(&mut self, slot: usize, tick: &mut Tick) {
        let vessel = &mut self.vessels.slots[slot];
        let Some(rammed) = vessel.wound.filter(|_| vessel.post.is_none() && vessel.fire.is_none()) else {
            return;
        };
        let mut piece = std::mem::take(&mut self.vessels.piece);
        vessel.cells.iter_mut().for_each(|cell| cell.is_reached = false);
        if let Some(core) = vessel.index_at(vessel.pivot).filter(|_| !vessel.is_adrift) {
            vessel.gather(core, &mut piece);
        }
        for index in 0..vessel.cells.len() {
            let vessel = &mut self.vessels.slots[slot];
            if !vessel.cells[index].is_alive() || vessel.cells[index].is_reached {
                continue;
            }
            vessel.gather(index, &mut piece);
            let is_small = piece.len() <= SMALL_PIECE;
            let is_worthless = piece.iter().all(|&index| vessel.cells[index].is_bulk);
            match self.vessels.free_slot().filter(|_| !(is_small && (rammed || is_worthless))) {
                Some(free) => self.set_adrift(slot, free, &piece, tick),
                None => {
                    let blow = Blow::new(0.0, if rammed { Source::Ram } else { Source::Hazard }, Vec2::ZERO);
                    piece.iter().for_each(|&index| self.break_off(slot, index, blow, tick));
                }
            }
        }
        self.vessels.piece = piece;
        let vessel = &mut self.vessels.slots[slot];
        vessel.wound = None;
        vessel.survey(tick.pack);
        if vessel.living().next().is_none() {
            vessel.cells.clear();
        }
    }

    /// Moves some of a vessel's parts to a free slot, as a piece that tumbles about its own middle.
    fn set_adrift(&mut self, slot: usize, free: usize, piece: &[usize], tick: &mut Tick) {
        let Ok([whole, part]) = self.vessels.slots.get_disjoint_mut([slot, free]) else { return };
        let (all, mut cells) = (std::mem::take(&mut whole.cells), std::mem::take(&mut part.cells));
        cells.extend(all.iter().map(|&cell| Cell { health: 0.0, ..cell }));
        *part = Vessel { cells, is_adrift: true, wound: None, thrust: 0.0, ..whole.clone() };
        whole.cells = all;
        for &index in piece {
            part.cells[index].health = std::mem::take(&mut whole.cells[index].health);
        }
        part.pivot = piece.iter().map(|&index| part.spot(index)).sum::<Vec2>() / piece.len() as f32;
        let offset = whole.to_world(part.pivot - whole.pivot) * whole.size;
        (part.position, part.previous) = (whole.position + offset, whole.previous + offset);
        part.measure();
        // What was adrift already, and has only been chipped, goes on as it was.
        if offset.length() > whole.size {
            part.velocity += offset.normalize() * PARTING;
            part.veer = tick.random.spread(TUMBLE);
            tick.tell(Event::Vessel(VesselEvent::Split { at: whole.position + offset / 2.0 }));
        }
    }
}
