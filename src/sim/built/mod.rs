//! A built ship's parts as they are now: where they sit, what they push, how hot and how damaged they are.
//!
//! A [`Rig`] has no position of its own. The player's is flown by the [`World`](super::World), an elite's by
//! its mode, and the Shipyard's not at all.

mod advice;
mod assist;
mod bolting;
mod damage;
mod figures;
mod heat;
mod pilot;
mod thrust;

pub use advice::{Warning, warnings};
pub use assist::Assist;
pub use damage::LostPart;
pub use figures::Figures;
pub(super) use heat::REDLINE_CREEP;
pub use pilot::Command;
pub use thrust::Nozzle;

use super::{Mount, Muzzle};
use crate::math::{StateHash, Vec2, direction, lerp, progress};
use crate::spec::{Blueprint, Cell, Craft, PartKind, PartSpec, Piece, Stats, center_of_mass};

/// The side of a part at a ship scale of 1, in units.
pub const CELL: f32 = 9.0;
/// The share of its power that a part keeps when nearly destroyed, and again when far past its heat limit.
const LEAST_POWER: f32 = 0.45;

/// One part of a rig.
#[derive(Clone, Copy, Debug)]
pub struct Fitted {
    pub cell: Cell,
    /// From the centre of mass, nose up, in units.
    pub offset: Vec2,
    /// From 1 down to 0, when it is gone.
    pub health: f32,
    pub heat: f32,
    /// The heat that it made in the last tick.
    pub made: f32,
    /// How hard it is working, from 0 to 1.
    pub activity: f32,
    /// Whether it was caught in flight.
    pub salvaged: bool,
}

impl Fitted {
    fn of(Piece { cell, health, salvaged }: Piece) -> Self {
        Self { cell, offset: Vec2::ZERO, health, heat: 0.0, made: 0.0, activity: 0.0, salvaged }
    }

    pub fn kind(&self) -> PartKind {
        self.cell.part.kind
    }

    pub fn spec(&self) -> &PartSpec {
        self.cell.part.spec()
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Its heat as a share of its own limit. Over 1, it throttles.
    pub fn glow(&self) -> f32 {
        self.heat / self.spec().heat_limit
    }

    /// How well it works, given its damage and its heat.
    pub fn power(&self) -> f32 {
        self.soundness() * lerp(1.0, LEAST_POWER, progress(1.0, 1.3, self.glow()))
    }

    /// About the centre of mass, for a part with sides of this size.
    fn inertia(&self, size: f32) -> f32 {
        self.spec().mass * (self.offset.length_squared() + size * size / 6.0)
    }

    /// How well it works, given its damage alone.
    fn soundness(&self) -> f32 {
        lerp(1.0, LEAST_POWER, 1.0 - self.health)
    }
}

/// How far upgrades have moved a built ship's numbers, as factors on what its parts do.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    force: f32,
    agility: f32,
    heat: f32,
    cooling: f32,
    toughness: f32,
    scale: f32,
}

impl Tuning {
    fn of(stats: &Stats) -> Self {
        let stock = Craft::built_stats();
        Self {
            force: stats.thrust / stock.thrust,
            agility: (stats.turn_rate / stock.turn_rate).min(3.0),
            heat: stats.heat_buildup / stock.heat_buildup,
            cooling: stats.heat_cooldown / stock.heat_cooldown,
            toughness: stats.hp / stock.hp,
            // Smaller parts would be all corner to their colliders.
            scale: stats.ship_scale.max(0.3),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Rig {
    /// Whether trim assist throttles the thrusters to cancel the bleed between moves.
    trim: bool,
    assist: Assist,
    /// The turn that it was last asked for, from −1 to 1.
    helm: f32,
    /// In the blueprint's order. Lost parts keep their places, so that they can be rebuilt.
    parts: Vec<Fitted>,
    core: usize,
    wrecked: bool,
    nozzles: Vec<Nozzle>,
    tuning: Tuning,
    mass: f32,
    inertia: f32,
    radius: f32,
    /// The centre of mass, in the blueprint's cells.
    center: Vec2,
    /// Counts changes of shape.
    revision: u32,
    shed: f32,
    /// Repair that has yet to add up to a whole part, in hit points.
    spare_repair: f32,
    intact_acceleration: f32,
    lost: Vec<LostPart>,
    /// Scratch space for finding what is still joined to the core.
    joined: Vec<usize>,
    /// Multiplies the damage that a salvaged part takes.
    frailty: f32,
    /// The mass that salvage bears by itself, which `mass` leaves out.
    borne: f32,
    /// Salvaged parts that have come off, until a mode takes them.
    knocked: Vec<Cell>,
}

impl Rig {
    pub fn new(blueprint: &Blueprint) -> Self {
        let fit = |&cell| Fitted::of(Piece { cell, health: 1.0, salvaged: false });
        let parts: Vec<_> = blueprint.cells().iter().map(fit).collect();
        let mut rig = Self {
            trim: false,
            assist: Assist::default(),
            helm: 0.0,
            core: parts.iter().position(|part| part.kind() == PartKind::Core).unwrap_or_default(),
            wrecked: false,
            nozzles: Vec::new(),
            tuning: Tuning::of(&Craft::built_stats()),
            mass: 0.0,
            inertia: 0.0,
            radius: 0.0,
            center: Vec2::ZERO,
            revision: 0,
            shed: 0.0,
            spare_repair: 0.0,
            intact_acceleration: 0.0,
            lost: Vec::with_capacity(parts.len()),
            joined: Vec::with_capacity(parts.len()),
            frailty: 1.0,
            borne: 0.0,
            knocked: Vec::new(),
            parts,
        };
        rig.rebalance();
        rig.intact_acceleration = rig.total_force() / rig.mass;
        rig
    }

    /// The same rig, with trim assist on or off.
    #[must_use]
    pub fn trimmed(mut self, trim: bool) -> Self {
        self.trim = trim;
        self.ready_nozzles();
        self
    }

    /// Applies upgrades: each of these numbers counts by its ratio to [`Craft::built_stats`].
    pub fn tune(&mut self, stats: &Stats) {
        let before = std::mem::replace(&mut self.tuning, Tuning::of(stats));
        if before.scale != self.tuning.scale {
            self.rebalance();
        }
    }

    /// The living parts.
    pub fn parts(&self) -> impl Iterator<Item = &Fitted> + Clone {
        self.parts.iter().filter(|part| part.is_alive())
    }

    /// The parts that have been lost, at the offsets where they would be.
    pub fn gaps(&self) -> impl Iterator<Item = &Fitted> {
        self.parts.iter().filter(|part| !part.is_alive())
    }

    pub fn count(&self, kind: PartKind) -> usize {
        self.parts().filter(|part| part.kind() == kind).count()
    }

    pub fn mass(&self) -> f32 {
        self.mass + self.borne
    }

    /// The centre of mass, in the blueprint's cells.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// The side of a part, in units.
    pub fn cell_size(&self) -> f32 {
        CELL * self.tuning.scale
    }

    /// Every part is within this distance of the centre of mass.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Counts changes of shape.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// A point of the world, as an offset on a rig with this position and heading.
    pub fn to_local(position: Vec2, heading: f32, point: Vec2) -> Vec2 {
        rotated(point - position, -heading)
    }

    /// Where the living guns or racks fire from, on a rig with this position and heading.
    pub fn muzzles(&self, mount: Mount, position: Vec2, heading: f32) -> impl Iterator<Item = Muzzle> {
        self.parts().filter(move |part| part.kind() == mount.part()).map(move |part| Muzzle {
            at: position + rotated(part.offset - Vec2::Y * self.cell_size() / 2.0, heading),
            heading,
            power: part.power(),
        })
    }

    /// Works out everything that follows from which parts are alive.
    fn rebalance(&mut self) {
        self.parts.retain(|part| part.is_alive() || !part.salvaged);
        (self.mass, self.center) =
            center_of_mass(self.parts().map(|part| (part.cell.at(), part.spec().mass)));
        let is_laden = self.salvaged().next().is_some();
        if is_laden {
            self.ballast();
        }
        let (center, size) = (self.center, self.cell_size());
        self.parts.iter_mut().for_each(|part| part.offset = (part.cell.at() - center) * size);
        self.inertia = self.parts().map(|part| part.inertia(size)).sum();
        self.radius = self.parts().map(|part| (part.offset.abs() + size / 2.0).length()).fold(0.0, f32::max);
        self.borne = 0.0;
        if is_laden {
            self.lighten();
        }
        self.fit_nozzles();
        self.revision += 1;
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        for part in &self.parts {
            hash.float(part.health);
            hash.float(part.heat);
        }
    }
}

/// A vector turned clockwise by `heading`.
pub fn rotated(vector: Vec2, heading: f32) -> Vec2 {
    direction(heading).perp().rotate(vector)
}
