//! One place: how far the ship has got with it, and the things in it that a player can see.

use std::f32::consts::TAU;

use crate::math::{Vec2, direction};
use crate::pack::{Feature, Id, Pack, PlaceKind};

/// A pass within this share of a sling's radius is a dive.
pub(super) const DIVE: f32 = 0.5;
const GATES: u32 = 8;

#[derive(Clone, Debug)]
pub struct Place {
    pub kind: Id<PlaceKind>,
    pub centre: Vec2,
    pub radius: f32,
    /// What to fly at just now: its centre, a convoy's leader or the next gate.
    pub target: Vec2,
    /// The heading, from its centre, of its first gate, its convoy's start or its reef's first opening.
    pub turn: f32,
    pub is_goal: bool,
    pub(super) is_landmark: bool,
    pub is_done: bool,
    /// Whether an arrow at the screen's edge points to it.
    pub is_marked: bool,
    /// Whether a dive, a chase, a lap or a docking has begun.
    pub is_underway: bool,
    /// From 0 to 1: how far a convoy or the leading rival is round its lap, or how long the ship has been still.
    pub progress: f32,
    /// How many gates the ship has passed in this lap, or how many of a hulk's cores it has rammed.
    pub gates_passed: u32,
    /// Whether its enemies and its rock are in the world.
    pub(super) is_awake: bool,
    /// The ids of the enemies that it is about. A convoy's leader is the first.
    pub(super) cast: Vec<u32>,
    /// The tick before which it may not begin again, or turn the ship away again.
    pub(super) rests_until: u32,
}

/// A ring of a gate run.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub at: Vec2,
    /// The way that the lap runs there.
    pub along: Vec2,
}

impl Place {
    /// The radii of what is in the middle of a sling, a reef, a vault and a dock, and of a gate, in units.
    pub const WELL: f32 = 130.0;
    pub const CACHE: f32 = 70.0;
    pub const SHELL: f32 = 190.0;
    pub const PAD: f32 = 170.0;
    pub const GATE: f32 = 190.0;
    /// A ship on a dock's pad is still enough below this speed, in units/s.
    pub const DOCKING_SPEED: f32 = 80.0;

    pub(super) fn new(kind: Id<PlaceKind>, centre: Vec2, turn: f32, pack: &Pack) -> Self {
        let mut place = Self {
            kind,
            centre,
            radius: pack[kind].radius,
            target: centre,
            turn,
            is_goal: pack[kind].prize.is_some(),
            is_landmark: pack[kind].landmark,
            is_done: false,
            is_marked: false,
            is_underway: false,
            progress: 0.0,
            gates_passed: 0,
            is_awake: false,
            cast: Vec::with_capacity(8),
            rests_until: 0,
        };
        place.reset(pack);
        place
    }

    /// Takes it back to before the ship began on it.
    pub(super) fn reset(&mut self, pack: &Pack) {
        (self.is_underway, self.progress, self.gates_passed) = (false, 0.0, 0);
        let has_lap = matches!(pack[self.kind].feature, Feature::Gates(_) | Feature::Convoy(_));
        self.target = if has_lap { self.on_lap(0.0, 0.0) } else { self.centre };
    }

    /// How near to a sling's centre a pass must come.
    pub fn dive_radius(&self) -> f32 {
        self.radius * DIVE
    }

    /// The point that is a share of the way round its lap, and so many units outside it.
    pub(super) fn on_lap(&self, share: f32, outside: f32) -> Vec2 {
        self.centre + direction(self.turn + share * TAU) * (self.radius + outside)
    }

    /// The rings of a gate run, in order. The first is the start and the finish.
    pub fn gates(&self) -> impl Iterator<Item = Gate> + use<'_> {
        (0..GATES).map(|index| self.gate(index))
    }

    /// They weave in and out, so that the lap has to be steered.
    pub(super) fn gate(&self, index: u32) -> Gate {
        let index = index % GATES;
        let (share, weave) =
            (index as f32 / GATES as f32, [0.0, 150.0, -130.0, 0.0, 170.0, -150.0, 120.0, -110.0]);
        Gate {
            at: self.on_lap(share, weave[index as usize]),
            along: direction(self.turn + share * TAU).perp(),
        }
    }

    pub(super) fn has_lapped(&self) -> bool {
        self.gates_passed > GATES
    }

    /// The Mach stage that a vault asks for in a sector, counted from 0.
    pub fn mach_needed(&self, pack: &Pack, sector: usize) -> Option<u32> {
        let Feature::Vault(stage) = &pack[self.kind].feature else { return None };
        Some(stage.at((sector + 1).min(255) as u8) as u32)
    }
}
