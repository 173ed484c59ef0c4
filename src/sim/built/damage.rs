//! Damage, part by part: what is hit, what breaks off, and what can be mended.

use super::{Fitted, Rig};
use crate::math::{DT, Vec2};
use crate::pack::{Id, ShipPart};
use crate::spec::PartKind;

/// Hit points that a welder mends a second.
const WELDING_RATE: f32 = 3.0;
/// The repair that it takes to rebuild one lost part, in hit points.
const REBUILD_COST: f32 = 8.0;

/// A part that was destroyed, or that only a destroyed one held on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LostPart {
    pub id: Id<ShipPart>,
    pub kind: PartKind,
    /// Where it was, from the centre of mass as that was.
    pub offset: Vec2,
}

impl Rig {
    /// Whether the core lives.
    pub fn is_alive(&self) -> bool {
        self.core_health() > 0.0
    }

    pub fn core_health(&self) -> f32 {
        if self.wrecked { 0.0 } else { self.parts[self.core].health }
    }

    /// The hit points left in all its parts, as a share of the whole.
    pub fn health(&self) -> f32 {
        let left: f32 = self.parts().map(|part| part.health * part.spec().hp).sum();
        if self.is_alive() { left / self.parts.iter().map(|part| part.spec().hp).sum::<f32>() } else { 0.0 }
    }

    /// Whether a circle overlaps a living part.
    pub fn touches(&self, local: Vec2, radius: f32) -> bool {
        let half = self.cell_size() / 2.0;
        self.parts().any(|part| ((local - part.offset).abs() - half).max(Vec2::ZERO).length() <= radius)
    }

    /// The living part that is nearest to a point.
    pub fn part_at(&self, local: Vec2) -> &Fitted {
        &self.parts[self.nearest(local)]
    }

    /// Damages the part nearest to a point, and returns whatever that breaks off.
    pub fn hit(&mut self, local: Vec2, damage: f32) -> &[LostPart] {
        self.lost.clear();
        let index = self.nearest(local);
        let part = &self.parts[index];
        let damage = if part.salvaged { damage * self.frailty } else { damage };
        let health = part.health - damage.max(0.0) / (part.spec().hp * self.tuning.toughness);
        if index == self.core {
            self.set_core_health(health);
        } else if health > 0.0 {
            self.parts[index].health = health;
        } else {
            self.lose(index);
            self.lose_what_is_adrift();
            self.rebalance();
        }
        &self.lost
    }

    /// A wreck keeps its shape, so that it still has a mass to coast with.
    pub(crate) fn set_core_health(&mut self, health: f32) {
        self.wrecked = health <= 0.0;
        self.parts[self.core].health = health.clamp(f32::MIN_POSITIVE, 1.0);
    }

    /// Mends every living part by some hit points, and puts as much toward rebuilding lost ones.
    pub(crate) fn repair(&mut self, amount: f32) {
        let toughness = self.tuning.toughness;
        for part in self.parts.iter_mut().filter(|part| part.is_alive()) {
            part.health = (part.health + amount / (part.spec().hp * toughness)).min(1.0);
        }
        self.spare_repair += amount;
        while let Some(index) = self.next_to_rebuild().filter(|_| self.spare_repair >= REBUILD_COST) {
            self.spare_repair -= REBUILD_COST;
            self.parts[index].health = 1.0;
            self.rebalance();
        }
        self.spare_repair = if self.gaps().next().is_some() { self.spare_repair } else { 0.0 };
    }

    /// Makes every part but the core as good as new.
    pub(crate) fn rebuild(&mut self) {
        self.parts.iter_mut().filter(|part| part.kind() != PartKind::Core).for_each(|part| part.health = 1.0);
        self.rebalance();
    }

    /// The health of every part, lost ones included.
    pub fn healths(&self) -> impl Iterator<Item = f32> {
        self.parts.iter().map(|part| part.health)
    }

    /// The core keeps its own.
    pub(crate) fn set_healths(&mut self, healths: &[f32]) {
        let core = self.core;
        for (_, (part, health)) in
            self.parts.iter_mut().zip(healths).enumerate().filter(|(index, _)| *index != core)
        {
            part.health = *health;
        }
        self.lose_what_is_adrift();
        self.rebalance();
    }

    /// One tick of the welders' work.
    pub(crate) fn weld(&mut self) {
        let welders = self.parts().filter(|part| part.kind() == PartKind::Welder);
        let mended = welders.map(Fitted::power).sum::<f32>() * WELDING_RATE * DT;
        let damaged = self.parts.iter_mut().filter(|part| part.is_alive() && part.health < 1.0);
        let worst = damaged.min_by(|a, b| a.health.total_cmp(&b.health));
        let working =
            worst.map(|part| part.health = (part.health + mended / part.spec().hp).min(1.0)).is_some();
        for welder in self.parts.iter_mut().filter(|part| part.kind() == PartKind::Welder) {
            welder.activity = u8::from(working).into();
        }
    }

    fn nearest(&self, local: Vec2) -> usize {
        let living = (0..self.parts.len()).filter(|index| self.parts[*index].is_alive());
        let distance = |index: &usize| self.parts[*index].offset.distance_squared(local);
        living.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(self.core)
    }

    /// A lost part that something living could hold: one that pushes, if there is one.
    fn next_to_rebuild(&self) -> Option<usize> {
        let is_held = |gap: &Fitted| self.parts().any(|part| part.cell.touches(gap.cell));
        let gaps = self.parts.iter().enumerate().filter(|(_, part)| !part.is_alive() && is_held(part));
        gaps.min_by_key(|(_, gap)| gap.cell.part.push().is_none()).map(|(index, _)| index)
    }

    fn lose(&mut self, index: usize) {
        let part = &mut self.parts[index];
        (part.health, part.heat, part.made, part.activity) = (0.0, 0.0, 0.0, 0.0);
        if part.salvaged {
            self.knocked.push(part.cell);
        } else {
            self.lost.push(LostPart { id: part.cell.part.id, kind: part.kind(), offset: part.offset });
        }
    }

    pub(super) fn lose_what_is_adrift(&mut self) {
        self.joined.clear();
        self.joined.push(self.core);
        let mut visited = 0;
        while let Some(holder) = self.joined.get(visited).map(|index| self.parts[*index].cell) {
            visited += 1;
            for (index, part) in self.parts.iter().enumerate() {
                if part.is_alive() && part.cell.touches(holder) && !self.joined.contains(&index) {
                    self.joined.push(index);
                }
            }
        }
        for index in 0..self.parts.len() {
            if self.parts[index].is_alive() && !self.joined.contains(&index) {
                self.lose(index);
            }
        }
    }
}
