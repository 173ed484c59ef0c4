//! What the Expedition tells the client: what happened, what is about to, and what is going on.

use super::{Pick, PickupKind, Source};
use crate::math::{Vec2, nearest_on_segment};
use crate::pack::{BeamLook, Bonus, BossKind, EnemyKind, Id, PlaceKind, Quirk, ShipPart, Twist, Weapon};

/// The facts of one tick.
#[derive(Clone)]
pub(super) struct Facts {
    pub events: Vec<Event>,
    pub telegraphs: Vec<Telegraph>,
    pub glows: Vec<Glow>,
}

impl Facts {
    pub fn with_capacity(room: usize) -> Self {
        let (events, telegraphs) = (Vec::with_capacity(room), Vec::with_capacity(room));
        Self { events, telegraphs, glows: Vec::with_capacity(room) }
    }
}

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `velocity` is the ship's before the ram; `streak` counts the rams that came just before it.
    Ram {
        at: Vec2,
        velocity: Vec2,
        damage: f32,
        tbone: bool,
        /// Whether the ship made light of it: it killed what it met, or tore through mere plating.
        killed: bool,
        streak: u32,
        weak_spot: bool,
    },
    Bump {
        at: Vec2,
    },
    /// Armour stopped a shot or a ram.
    Blocked {
        at: Vec2,
        ram: bool,
    },
    /// Damage from anything but a ram.
    Hit {
        at: Vec2,
        damage: f32,
        source: Source,
    },
    Kill {
        at: Vec2,
        velocity: Vec2,
        kind: Id<EnemyKind>,
        radius: f32,
        elite: bool,
        source: Source,
    },
    Fired {
        weapon: Id<Weapon>,
        at: Vec2,
        direction: Vec2,
    },
    Rail {
        from: Vec2,
        to: Vec2,
    },
    Zap {
        from: Vec2,
        to: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
        hostile: bool,
    },
    WindUp {
        at: Vec2,
        kind: Id<EnemyKind>,
    },
    EnemyFired {
        at: Vec2,
        kind: Id<EnemyKind>,
    },
    /// An enemy appeared on its spawn mark.
    Spawned {
        at: Vec2,
    },
    EliteArrived {
        kind: Id<EnemyKind>,
        quirk: Id<Quirk>,
    },
    /// A part broke off an enemy that is a built ship.
    PartLost {
        at: Vec2,
        velocity: Vec2,
    },
    /// A part that a ram broke off has been sent on ahead.
    PartFreed {
        id: Id<ShipPart>,
        at: Vec2,
    },
    PartBolted {
        id: Id<ShipPart>,
        at: Vec2,
    },
    /// A salvaged part has come off the ship, and is loose again.
    PartKnocked {
        id: Id<ShipPart>,
        at: Vec2,
    },
    Vessel(super::VesselEvent),
    /// A wall of fodder is coming from this direction.
    Wall {
        from: Vec2,
    },
    Hurt {
        from: Vec2,
        shield: f32,
        hull: f32,
    },
    /// Motes on the hull took a bite, of which the shield left this much.
    Gnawed {
        hull: f32,
    },
    Died {
        at: Vec2,
        velocity: Vec2,
    },
    Revived,
    /// A rule gave the ship a burst of speed.
    Kick,
    Collected {
        at: Vec2,
        kind: PickupKind,
    },
    LevelUp,
    Picked(Pick),
    /// The card that was picked completed a tag's bonus.
    Earned(Id<Bonus>),
    /// The rule at this place among its holder's has happened. One that keeps happening is told of less often.
    Worked {
        holder: Source,
        rule: u8,
        level: u8,
        at: Vec2,
    },
    /// The ship has left a Shipyard.
    Refitted,
    /// The redline chain rose to this multiplier.
    Chain(u32),
    ChainEnded(u32),
    /// A slam cashed the chain in, for this score.
    Cashed(u32),
    StarAppeared,
    StarCaught {
        at: Vec2,
    },
    StarPowerEnded,
    SectorBegan(usize),
    /// Guns have done all that they can to something, and a ram will destroy it.
    Cracked {
        at: Vec2,
    },
    /// The ship dived past the gravity well that is here.
    Slung {
        at: Vec2,
    },
    /// A vault turned the ship away, for want of this Mach stage.
    TurnedAway {
        at: Vec2,
        mach: u32,
    },
    /// A convoy has begun to run, or the ship has passed a first gate.
    GoalBegan(Id<PlaceKind>),
    /// `count` is how many have been passed in this lap.
    GatePassed {
        at: Vec2,
        count: u32,
    },
    /// A convoy has left, or a rival has won.
    GoalLost {
        kind: Id<PlaceKind>,
        at: Vec2,
    },
    /// Its shockwave destroys every enemy and shot, and the world is rebuilt from a checkpoint.
    GoalDone {
        kind: Id<PlaceKind>,
        at: Vec2,
    },
    LairOpened,
    StormBegan,
    BossArrived(Id<BossKind>),
    BossPhase(u8),
    BossStunned {
        at: Vec2,
    },
    BossDied {
        at: Vec2,
        radius: f32,
    },
    Won,
    /// A curse was taken, for the next sector of Overburn and all that follow.
    Cursed(Id<Twist>),
}

/// An area that something is aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Lane {
        from: Vec2,
        to: Vec2,
        half_width: f32,
    },
    Circle {
        center: Vec2,
        radius: f32,
    },
    /// Where an enemy is about to appear.
    Spawn {
        at: Vec2,
        radius: f32,
    },
}

impl Shape {
    /// How far a point is outside the shape; negative inside it.
    pub fn gap_to(self, point: Vec2) -> f32 {
        match self {
            Self::Lane { from, to, half_width } => {
                distance(nearest_on_segment(point, from, to), point) - half_width
            }
            Self::Circle { center, radius } | Self::Spawn { at: center, radius } => {
                distance(center, point) - radius
            }
        }
    }

    /// The centre and radius of a circle that holds the shape.
    #[inline]
    pub(super) fn bounds(self) -> (Vec2, f32) {
        match self {
            Self::Lane { from, to, half_width } => (from.midpoint(to), distance(from, to) / 2.0 + half_width),
            Self::Circle { center, radius } | Self::Spawn { at: center, radius } => (center, radius),
        }
    }
}

/// The same bits as `Vec2::distance`, without its call into libm for the square root.
#[inline]
fn distance(a: Vec2, b: Vec2) -> f32 {
    a.distance_squared(b).sqrt()
}

/// The warning of an attack or a spawn, which comes when `progress` reaches 1.
#[derive(Clone, Copy, Debug)]
pub struct Telegraph {
    pub shape: Shape,
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlowKind {
    /// Beams, with the radius as half their width. The last three are the enemy's.
    Beam(BeamLook),
    HeatBeam,
    MendBeam,
    Fence,
    /// A cone, with the radius at its far end.
    Flame,
    /// Bodies at `to`, held by the ship at `from`.
    Blade,
    Ball,
    Vortex,
    /// A line from the ship to what it is drawn to.
    Line,
    /// Auras around `to`.
    Fire,
    Frost,
}

/// Something that lasts from tick to tick, such as a beam or an aura.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub kind: GlowKind,
    pub from: Vec2,
    pub to: Vec2,
    pub previous_from: Vec2,
    pub previous_to: Vec2,
    pub radius: f32,
    /// How strong it is right now, from 0 to 1.
    pub power: f32,
}

impl Glow {
    /// A glow at full power, whose ends both moved by `step` in this tick.
    pub(super) fn new(kind: GlowKind, from: Vec2, to: Vec2, radius: f32, step: Vec2) -> Self {
        Self { kind, from, to, previous_from: from - step, previous_to: to - step, radius, power: 1.0 }
    }

    /// The lane between its ends.
    pub fn lane(&self) -> Shape {
        Shape::Lane { from: self.from, to: self.to, half_width: self.radius }
    }
}
