//! Salvage: parts come loose, bolt on, count for what they are, and are knocked off again.

use super::rulebook::Cue;
use super::{Loose, Player};
use crate::math::{StateHash, TICKS_PER_SECOND, Vec2};
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Progress};
use crate::pack::{Id, Moment, Pack, SalvageRules, ShipPart, Stat};
use crate::sim::built::Rig;
use crate::spec::{Assembly, Cell, Craft, Part};

/// A part that is knocked off is left with this much of its health.
const KNOCKED_HEALTH: f32 = 0.6;
/// Whatever happens, no more are loose at once.
const MOST_LOOSE: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Salvage {
    pub loose: Vec<Loose>,
    /// The revision of the chassis whose parts the build has counted.
    counted: u32,
    /// The ship's radius as it set out.
    bare_radius: f32,
}

impl Player {
    pub fn loose_parts(&self) -> &[Loose] {
        &self.salvage.loose
    }

    /// How many times as wide as it began the ship is.
    pub fn growth(&self) -> f32 {
        self.ship().radius() / self.salvage.bare_radius
    }

    /// How many salvaged parts the ship may hold after so many bosses. A rare part brings its own room.
    pub fn salvage_room(&self, pack: &Pack, bosses: u32) -> usize {
        let room = pack.salvage.as_ref().map_or(0.0, |rules| rules.room.at(bosses.min(200) as u8 + 1));
        let rare = self.ship().salvaged().filter(|part| pack[part.cell.part.id].rare).count();
        (room + self.rating(Stat::SalvageRoom)) as usize + rare
    }

    /// How far from the ship's centre a loose part is drawn in.
    pub fn salvage_reach(&self, rules: &SalvageRules) -> f32 {
        self.ship().radius() + rules.reach * self.widening() * self.rating(Stat::SalvageReach)
    }

    /// Readies the craft, as it sets out, to take parts on.
    pub fn fit_out(&mut self, craft: &Craft, pack: &Pack) {
        self.assemble(&Assembly::of(craft, pack), pack);
        self.salvage.bare_radius = self.ship().radius();
        self.salvage.loose.reserve(MOST_LOOSE);
    }

    /// Gives the ship these parts, under rules that have salvage.
    pub fn assemble(&mut self, assembly: &Assembly, pack: &Pack) {
        if let Some(rules) = &pack.salvage {
            self.world.ship.assemble(assembly, rules);
        }
        self.count_parts(pack);
    }

    /// Sends a part that a ram broke off on ahead, if the ship could use it. Returns whether it did.
    pub fn shake_loose(&mut self, id: Id<ShipPart>, at: Vec2, tick: &mut Tick) -> bool {
        let Some(rules) = tick.pack.salvage.as_ref().filter(|_| tick.pack[id].can_be_salvaged()) else {
            return false;
        };
        let (part, loose) = (Part::of(tick.pack, id), &self.salvage.loose);
        let is_twin = loose.iter().any(|other| other.part.id == id);
        // A full ship is offered one part at a time, so that a swap is never taken unseen.
        let has_room = self.ship().salvaged().count() + loose.len()
            < self.salvage_room(tick.pack, tick.ledger.log.bosses);
        let most = if has_room { rules.most_loose as usize } else { 1 };
        let is_wanted = !is_twin
            && (loose.len() < most || self.is_a_find(id, tick.pack))
            && self.berth_for(part, at, rules, tick).is_some();
        if is_wanted {
            self.throw_part(part, 1.0, at, rules, tick);
            tick.tell(Event::PartFreed { id, at });
        }
        is_wanted
    }

    /// Whether a part is rare, and not one that the ship has.
    fn is_a_find(&self, id: Id<ShipPart>, pack: &Pack) -> bool {
        pack[id].rare && self.ship().salvaged().all(|held| held.cell.part.id != id)
    }

    /// Where a part that comes from a point would go: a free cell while there is room, and then a common part's.
    fn berth_for(&self, part: Part, from: Vec2, rules: &SalvageRules, tick: &Tick) -> Option<Cell> {
        let (ship, rig) = (self.ship(), self.ship().chassis()?);
        let has_room = rig.salvaged().count() < self.salvage_room(tick.pack, tick.ledger.log.bosses);
        let from = Rig::to_local(ship.position, ship.heading, from);
        let free = (has_room || self.is_a_find(part.id, tick.pack))
            .then(|| rig.berth(part, from, self.salvage.bare_radius * rules.widest));
        free.flatten().or_else(|| rig.stand_in(part, &|old| !tick.pack[old.id].rare))
    }

    /// An elite that was rammed to death here may leave a part.
    pub(super) fn strip_elite(&mut self, at: Vec2, tick: &mut Tick) {
        if let Some(rules) = &tick.pack.salvage
            && tick.random.chance(rules.elites)
            && let Some(id) = tick.pack.find_part(tick.random, rules.elite_luck)
        {
            self.shake_loose(id, at, tick);
        }
    }

    fn throw_part(&mut self, part: Part, health: f32, at: Vec2, rules: &SalvageRules, tick: &mut Tick) {
        let (ship, others) = (&self.world.ship, &self.salvage.loose);
        // They go to each side in turn, so that there is a choice between them.
        let side = match others.last() {
            Some(last) => -ship.velocity.perp_dot(last.position + last.velocity - ship.position),
            None => tick.random.spread(1.0),
        };
        let aside = (tick.random.range(rules.aside[0], rules.aside[1]) * self.widening()).copysign(side);
        let loose = Loose::thrown(part, health, at, aside, ship);
        if others.len() < MOST_LOOSE {
            self.salvage.loose.push(loose);
        }
    }

    pub fn gather_salvage(&mut self, space: &mut Space, tick: &mut Tick) {
        if let Some(rules) = &tick.pack.salvage {
            while let Some((part, at)) = self.world.ship.next_knocked() {
                self.throw_part(part, KNOCKED_HEALTH, at, rules, tick);
                tick.ledger.log.parts_lost += u32::from(!tick.is_over());
                tick.tell(Event::PartKnocked { id: part.id, at });
                // The build has yet to count again, so the part's own rules have their last word.
                self.follow_rules(Moment::PartLost, &Cue { at, ..self.cue(tick) }, space, tick);
            }
            for place in (0..self.salvage.loose.len()).rev() {
                self.fly_loose(place, rules, space, tick);
            }
        }
        self.count_parts(tick.pack);
    }

    fn fly_loose(&mut self, place: usize, rules: &SalvageRules, space: &mut Space, tick: &mut Tick) {
        let (mut loose, ship) = (self.salvage.loose[place], &self.world.ship);
        let Some(rig) = ship.chassis() else { return };
        if loose.needs_a_berth(rig.revision()) {
            loose.berth = self.berth_for(loose.part, loose.position, rules, tick);
        }
        let can_catch =
            ship.is_alive() && !tick.is_over() && loose.is_caught(ship, self.salvage_reach(rules));
        match loose.berth.filter(|_| can_catch) {
            Some(berth) => loose.draw_in(ship, rig, berth),
            None => loose.fly(ship, rules, self.widening()),
        }
        self.salvage.loose[place] = loose;
        match loose.berth.filter(|_| can_catch) {
            Some(berth) if loose.drawn_in() == 1.0 => {
                self.salvage.loose.remove(place);
                self.world.ship.bolt_on(berth, loose.health);
                self.note_catch(loose, space, tick);
            }
            None if loose.life(rules) == 0.0 => drop(self.salvage.loose.remove(place)),
            _ => {}
        }
    }

    fn note_catch(&mut self, loose: Loose, space: &mut Space, tick: &mut Tick) {
        let log = &mut tick.ledger.log;
        if log.parts_caught == 0 {
            log.first_part = tick.now.div_ceil(TICKS_PER_SECOND);
        }
        log.parts_caught += 1;
        tick.tell(Event::PartBolted { id: loose.part.id, at: loose.position });
        self.count_parts(tick.pack);
        self.follow_rules(Moment::PartGained, &Cue { at: loose.position, ..self.cue(tick) }, space, tick);
    }

    /// Brings the build up to date with the parts that the ship has now.
    fn count_parts(&mut self, pack: &Pack) {
        let Some(rig) = self.world.ship.chassis().filter(|rig| rig.revision() != self.salvage.counted) else {
            return;
        };
        self.salvage.counted = rig.revision();
        if self.build.set_parts(pack, rig, self.world.ship.rig().is_none()) {
            self.follow_build(pack);
        }
    }

    pub(super) fn store_salvage(&self, progress: &mut Progress, pack: &Pack) {
        progress.ship = pack.salvage.as_ref().and(self.ship().chassis()).map(Rig::assembly);
        progress.loose = self.salvage.loose.iter().map(|loose| loose.to_text(self.ship(), pack)).collect();
    }

    /// Call once the ship is where it was.
    pub fn resume_salvage(&mut self, progress: &Progress, pack: &Pack) {
        let Some(assembly) = progress.ship.as_ref().and_then(|ship| ship.made_of(pack).ok()) else { return };
        self.assemble(&assembly, pack);
        self.world.set_health(progress.health * self.ship().stats().hp);
        for mut loose in
            progress.loose.iter().take(MOST_LOOSE).filter_map(|text| Loose::from_text(text, pack))
        {
            loose.position += self.ship().position;
            loose.velocity += self.ship().velocity;
            loose.previous = loose.position - self.step();
            self.salvage.loose.push(loose);
        }
    }

    pub fn hash_salvage(&self, hash: &mut StateHash) {
        for part in self.ship().salvaged() {
            part.cell.hash_into(hash);
            hash.float(part.health);
        }
        self.salvage.loose.iter().for_each(|loose| loose.hash_into(hash));
    }
}
