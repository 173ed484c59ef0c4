//! The parts that a ship has salvaged. A built ship's join its rig; a hull carries its own on a rig that does not fly it.

use super::Ship;
use crate::math::Vec2;
use crate::pack::SalvageRules;
use crate::sim::built::{CELL, Fitted, Rig, rotated};
use crate::spec::{Assembly, Cell, Craft, Part, Stats};

/// A hull's parts. The core stands for the hull.
#[derive(Clone, Debug)]
pub(super) struct Carried {
    pub rig: Rig,
    rules: SalvageRules,
}

impl Carried {
    pub(super) fn tune(&mut self, stats: &Stats) {
        let ship_scale = stats.ship_scale * self.rules.cell / CELL;
        self.rig.tune(&Stats { ship_scale, hp: stats.hp, ..Craft::built_stats() });
    }
}

impl Ship {
    /// The grid that holds its parts: a built ship's rig, or what a hull carries salvage on.
    pub fn chassis(&self) -> Option<&Rig> {
        self.rig.as_ref().or(self.carried())
    }

    /// A hull's parts, under rules that let it salvage.
    pub fn carried(&self) -> Option<&Rig> {
        self.carried.as_ref().map(|carried| &carried.rig)
    }

    fn chassis_mut(&mut self) -> Option<&mut Rig> {
        self.rig.as_mut().or(self.carried.as_mut().map(|carried| &mut carried.rig))
    }

    /// The parts that it has caught and still holds.
    pub fn salvaged(&self) -> impl Iterator<Item = &Fitted> + Clone {
        self.chassis().into_iter().flat_map(Rig::salvaged)
    }

    /// Where an offset on the ship is in the world.
    pub fn to_world(&self, offset: Vec2) -> Vec2 {
        self.position + rotated(offset, self.heading)
    }

    /// Gives it these parts in place of those that it has. Its health and its heat stay.
    pub fn assemble(&mut self, assembly: &Assembly, rules: &SalvageRules) {
        if self.chassis().is_none() {
            let mut carried = Carried { rig: Rig::new(&assembly.blueprint("")), rules: rules.clone() };
            carried.tune(&self.stats);
            self.carried = Some(carried);
        }
        self.chassis_mut().into_iter().for_each(|rig| rig.assemble(assembly, rules.frailty));
        self.set_heat(self.heat);
        self.fit_shield();
    }

    /// Adds a salvaged part, in a cell that [`Rig::berth`] gave.
    pub fn bolt_on(&mut self, cell: Cell, health: f32) {
        self.alter_rig(|rig, _| rig.bolt_on(cell, health));
    }

    /// Takes a salvaged part that has been knocked off, with the place in the world where it was.
    pub fn next_knocked(&mut self) -> Option<(Part, Vec2)> {
        let (part, offset) = self.chassis_mut()?.next_knocked()?;
        Some((part, self.to_world(offset)))
    }

    /// Lands a hit on the salvaged part of a hull that is nearest to a point, unless the hull itself is nearer.
    /// Returns the damage that gets through to the hull.
    pub(super) fn hit_carried(&mut self, damage: f32, from: Vec2) -> f32 {
        let local = Rig::to_local(self.position, self.heading, from);
        let Some(Carried { rig, rules }) = &mut self.carried else { return damage };
        let part = *rig.part_at(local);
        if !part.salvaged || damage <= 0.0 {
            return damage;
        }
        let through = rules.cover / (rules.cover + part.spec().hp);
        rig.hit(local, damage);
        self.fit_shield();
        damage * through
    }
}
