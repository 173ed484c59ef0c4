//! Contact between the ship and vessels: it tears through the parts that give way, and comes off those that hold.

use super::rulebook::{Cue, Party};
use super::{Player, Ramjet};
use crate::math::{Vec2, lerp};
use crate::modes::expedition::crowd::Blow;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Source, Vessel};
use crate::pack::{Moment, Pack, PartKind};
use crate::sim::ram::damage_at;
use crate::sim::{Contact, Ram};

/// The share of its speed that a ship of the usual mass loses to a part, and to armour, unless it ploughs them.
const DRAG: f32 = 0.08;
const ARMOUR_DRAG: f32 = 0.2;
const USUAL_MASS: f32 = 2.0;
/// A core is caught from this many cells farther off than another part, since it is aimed at from afar.
const CORE_REACH: f32 = 0.6;
/// The share of its speed that the ship keeps through the steepest glance, and off a square hit.
const GLANCE_KEPT: f32 = 0.75;
const REBOUND: f32 = 0.45;
/// The share of the ship's velocity that a ram gives to a vessel, and to what it breaks.
const SHOVE: f32 = 0.2;
const THROW: f32 = 0.8;
/// A ship that only pushes at a part still does this to it, so that no wreck can shut one in.
const GRIND: f32 = 30.0;
/// A ram is a T-bone within about 40° of square to the keel.
const TBONE: f32 = 0.65;

/// What the ship brings to one vessel in this tick.
struct Prow {
    at: Vec2,
    hull: f32,
    /// How far from the ship's middle the bow wave breaks parts.
    wave: f32,
    /// `None` below ramming speed.
    damage: Option<f32>,
    /// Whether parts of this vessel's size do not slow it, and whether armour gives way to it.
    ploughs: bool,
    pierces: bool,
}

/// What the ship meets in a vessel, besides the parts that give way.
#[derive(Default)]
struct Meeting {
    /// The share of its speed that those take.
    drag: f32,
    is_on_core: bool,
    /// The part that holds and that it is deepest in, the way out of it, and by how far.
    wall: Option<(usize, Vec2, f32)>,
}

impl Prow {
    /// Fills `giving` with the parts that give way.
    fn meet(&self, vessel: &Vessel, pack: &Pack, giving: &mut Vec<u32>) -> Meeting {
        let mut meeting = Meeting::default();
        giving.clear();
        for index in vessel.near(self.at, self.wave + CORE_REACH * vessel.size) {
            let cell = &vessel.cells[index];
            // What ploughs through a hulk passes over a core that is shut, and anything else comes off it.
            if !cell.is_alive() || (self.ploughs && vessel.is_shut(index)) {
                continue;
            }
            let ((way, gap), is_core) = (vessel.gap_to(index, self.at), cell.kind == PartKind::Core);
            let gives = self.damage.is_some_and(|damage| {
                damage >= cell.health * vessel.hp_of(cell, pack)
                    || if cell.is_plated() {
                        self.pierces
                    } else {
                        self.ploughs || vessel.is_cracked(index, pack)
                    }
            });
            let reach = match is_core {
                true => self.wave + CORE_REACH * vessel.size,
                false if self.ploughs => self.wave,
                false => self.hull,
            };
            if gives && gap < reach && !vessel.is_shut(index) {
                giving.push(index as u32);
                meeting.drag += if cell.is_plated() { ARMOUR_DRAG } else { DRAG };
                meeting.is_on_core |= is_core;
            } else if self.hull - gap > meeting.wall.map_or(0.0, |wall| wall.2) {
                meeting.wall = Some((index, way, self.hull - gap));
            }
        }
        meeting
    }
}

impl Player {
    pub(super) fn tear_through_vessels(&mut self, space: &mut Space, tick: &mut Tick) {
        let ship = self.ship();
        let sweep = |ramjet: &Ramjet| {
            ramjet.mouth(ship) * if self.is_slamming() { 0.8 } else { ramjet.mach.rules().sweeps }
        };
        let wave = self.ramjet().map_or(0.0, sweep).max(ship.radius());
        for slot in 0..space.crowd.slots().len() {
            let (vessel, ship) = (&space.crowd.slots()[slot], self.ship());
            let reach = vessel.radius + vessel.size + wave;
            if !vessel.cells.is_empty() && ship.is_alive() && vessel.position.distance(ship.position) < reach
            {
                self.tear(slot, wave, space, tick);
            }
        }
    }

    fn tear(&mut self, slot: usize, wave: f32, space: &mut Space, tick: &mut Tick) {
        let (vessel, ship) = (&space.crowd.slots()[slot], self.ship());
        let (at, velocity, theirs) = (ship.position, ship.velocity, vessel.velocity);
        let (source, bonus) = self.ram_source(tick);
        let mut prow = Prow {
            at,
            hull: ship.radius(),
            wave,
            damage: damage_at(ship.speed(), ship.stats()).map(|damage| damage * bonus),
            ploughs: vessel.size / 2.0 <= ship.ploughs,
            pierces: self.breaks_armour(),
        };
        let meeting = prow.meet(vessel, tick.pack, &mut self.swept);
        if self.swept.is_empty() && meeting.wall.is_none() {
            return;
        }
        let mut cue = self.cue_for(slot, prow.damage, space, tick);
        prow.damage =
            prow.damage.map(|damage| (damage * self.ask(Moment::Ramming, &cue, tick).damage).round());
        // The rules may have made the ram hard enough to break more.
        let Meeting { drag, is_on_core, wall } = prow.meet(vessel, tick.pack, &mut self.swept);
        let is_new = space.crowd.meet_vessel(slot, (velocity - theirs) * SHOVE, tick.now);
        let blow = Blow { shove: (velocity - theirs) * THROW, ..Blow::new(f32::MAX, source, at) };
        for &index in &self.swept {
            cue.damage += space.crowd.dent(slot, index as usize, blow, tick);
        }
        cue.killed = is_on_core;
        if !prow.ploughs {
            let lightness = (USUAL_MASS / self.ship().mass()).clamp(0.4, 1.3);
            self.throw(velocity.lerp(theirs, (drag * lightness).min(0.6)));
        }
        if let Some((index, way, depth)) = wall {
            let steepness = self.come_off(way, depth, theirs, tick.pack.mach.glance);
            if is_new && steepness > 0.0 {
                let (damage, source) =
                    prow.damage.map_or((GRIND, Source::Hazard), |damage| (damage * steepness, source));
                cue.damage += space.crowd.dent(slot, index, Blow { damage, source, ..blow }, tick);
                let (at, is_square) =
                    (at - way * prow.hull, prow.damage.is_some() && steepness > tick.pack.mach.glance);
                let is_plated = space.crowd.slots()[slot].cells[index].is_plated();
                tick.tell(if is_square && is_plated {
                    Event::Blocked { at, ram: true }
                } else {
                    Event::Bump { at }
                });
            }
        }
        if !self.swept.is_empty() && (is_new || is_on_core) {
            self.count_tear(&cue, velocity, space, tick);
        }
    }

    /// What rules are told of a ram on a vessel.
    fn cue_for(&self, slot: usize, damage: Option<f32>, space: &Space, tick: &Tick) -> Cue {
        let (vessel, ship) = (&space.crowd.slots()[slot], self.ship());
        let (normal, speed) = ship.velocity.normalize_and_length();
        let (at, crew) = (ship.position + normal * ship.radius(), space.crowd.crew_of(slot));
        let tbone = vessel.post.is_none() && normal.dot(vessel.nose).abs() < TBONE;
        let ram = damage.map(|damage| Ram { damage, tbone, knockback: Vec2::ZERO });
        let contact = crew.filter(|_| vessel.post.is_none()).map(|id| Contact {
            id: id as u32,
            at,
            normal,
            speed,
            ship_velocity: ship.velocity,
            push: Vec2::ZERO,
            ram,
        });
        let party =
            crew.map(|index| Party { kind: vessel.enemy, at, ..space.crowd.enemies()[index].party() });
        Cue { at, enemy: party, contact, rammed: true, streak: self.streak.at(tick.now), ..self.cue(tick) }
    }

    fn count_tear(&mut self, cue: &Cue, velocity: Vec2, space: &mut Space, tick: &mut Tick) {
        let Cue { at, damage, streak, .. } = *cue;
        let tbone = cue.contact.and_then(|contact| contact.ram).is_some_and(|ram| ram.tbone);
        self.settle(space, tick);
        tick.tell(Event::Ram {
            at,
            velocity,
            damage: damage.round(),
            tbone,
            killed: !cue.killed,
            streak,
            weak_spot: false,
        });
        self.count_ram(streak + 1, tbone, tick);
        self.follow_rules(Moment::Ram, cue, space, tick);
    }

    /// Moves the ship out of a part that moves at `theirs`, and returns the sine of the angle at which they met.
    fn come_off(&mut self, way: Vec2, depth: f32, theirs: Vec2, glance: f32) -> f32 {
        self.world.ship.position += way * depth;
        let (going, speed) = (self.ship().velocity - theirs).normalize_and_length();
        let steepness = -going.dot(way);
        if steepness > glance {
            self.throw(theirs + going.reflect(way) * speed * REBOUND);
        } else if steepness > 0.0 {
            let onward = (going + way * steepness * 1.2).normalize_or(way);
            self.throw(
                theirs + onward * speed * lerp(1.0, GLANCE_KEPT, steepness * steepness / (glance * glance)),
            );
        }
        steepness
    }
}
