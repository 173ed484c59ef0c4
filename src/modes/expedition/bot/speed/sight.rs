//! What is on a player's screen, sorted into things to hit and things to miss.

use super::course::Course;
use super::habits::Habits;
use crate::math::Vec2;
use crate::modes::expedition::{Enemy, Expedition, GlowKind, PickupKind, Role, Shape};
use crate::pack::{Attack, Stat};
use crate::sim::Ship;
use crate::sim::built::Rig;

/// It attends to no more things than this, nearest first.
pub(super) const MOST_MARKS: usize = 64;
/// What is left of a threat's cost when the build pays for being hit.
const BOLDNESS: f32 = 0.15;
const FENCE_DEPTH: f32 = 45.0;
/// The ship gains on a loose part as if that had this share of its speed, and each point of its `worth` counts for this much.
const LOOSE_PACE: f32 = 0.8;
const LOOSE_WORTH: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) enum Touch {
    /// It pays if it is rammed, and leaves this share of the ship's speed.
    Prey { kept: f32 },
    /// The same, but it throws back a ship that meets this side of it.
    Armoured(Vec2),
    /// It pays or costs, however it is met.
    Thin,
    /// It stops the ship, or turns it aside.
    Solid,
    /// The same, unless the ship is slamming.
    Brittle,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub position: Vec2,
    pub velocity: Vec2,
    /// With the ship's own added.
    pub radius: f32,
    pub worth: f32,
    pub touch: Touch,
}

/// A warned area, the seconds from now between which it is to be kept out of, and what each step in it costs.
pub(super) struct Zone {
    pub shape: Shape,
    pub during: [f32; 2],
    pub cost: f32,
}

#[derive(Default)]
pub(super) struct Sight {
    pub marks: Vec<Mark>,
    pub zones: Vec<Zone>,
    /// The middle of each shoal, and what flying through it is worth.
    pub shoals: Vec<(Vec2, f32)>,
}

/// Each look starts afresh, so a copy needs nothing of the last.
impl Clone for Sight {
    fn clone(&self) -> Self {
        Self::default()
    }
}

pub(super) fn sees(expedition: &Expedition, at: Vec2, radius: f32) -> bool {
    let reach = expedition.lit_radius() + radius;
    at.distance_squared(expedition.ship().position) < reach * reach
}

/// From 0 for a whole ship. The cracks and gaps in a built one count as well as its bar.
pub(super) fn wounds(ship: &Ship) -> f32 {
    1.0 - (ship.hp() / ship.stats().hp).min(ship.rig().map_or(1.0, Rig::health))
}

/// The radius of the largest rock that the ship breaks by flying into it.
pub(super) fn shatters(expedition: &Expedition) -> f32 {
    expedition.ramjet().map_or(0.0, |ramjet| ramjet.shatters())
}

impl Sight {
    pub fn look(&mut self, expedition: &Expedition, course: &Course, alertness: f32, habits: Habits) {
        let ship = expedition.ship();
        self.marks.clear();
        let others = expedition
            .enemies()
            .iter()
            .filter(|enemy| Some(enemy.id) != course.quarry && enemy.berth.is_none());
        for enemy in others.filter(|enemy| sees(expedition, enemy.position, enemy.radius)) {
            self.marks.push(size_up(enemy, expedition, alertness, habits.appetite));
        }
        let mut add = |position, velocity, radius: f32, worth, touch| {
            if sees(expedition, position, radius) {
                self.marks.push(Mark { position, velocity, radius: radius + ship.radius(), worth, touch });
            }
        };
        super::wrecking::mark_parts(expedition, &mut add);
        for shot in expedition.hostile_shots() {
            add(shot.position, shot.velocity, shot.radius + 10.0, -14.0, Touch::Thin);
        }
        let wounds = wounds(ship);
        for pickup in expedition.pickups().iter().filter(|pickup| !pickup.is_attracted()) {
            let worth = if pickup.kind == PickupKind::Repair { 30.0 * wounds } else { 0.5 };
            add(pickup.position, Vec2::ZERO, 60.0, worth, Touch::Thin);
        }
        for loose in super::salvage::adrift(expedition) {
            let worth = super::salvage::worth(loose, expedition, habits) * LOOSE_WORTH;
            let reach = (expedition.salvage_reach() - ship.radius()) * if worth < 0.0 { 1.3 } else { 0.5 };
            add(loose.position, loose.velocity * LOOSE_PACE, reach, worth, Touch::Thin);
        }
        expedition.star().inspect(|star| add(star.position, star.velocity, 15.0, 6.0, Touch::Thin));
        let rocks = expedition.world().terrain().rocks_near(ship.position, expedition.view_radius());
        for rock in rocks {
            if rock.radius > shatters(expedition) {
                let is_brittle = rock.radius <= expedition.pack().slam.shatters;
                let touch = if is_brittle { Touch::Brittle } else { Touch::Solid };
                add(rock.center, Vec2::ZERO, rock.radius + 8.0, -12.0, touch);
            } else if habits.smashes {
                add(rock.center, Vec2::ZERO, rock.radius, 1.5, Touch::Thin);
            }
        }
        if self.marks.len() > MOST_MARKS {
            let soon = ship.position + ship.velocity * 0.4;
            let gap = |mark: &Mark| mark.position.distance(soon) - mark.radius;
            self.marks.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
            self.marks.truncate(MOST_MARKS);
        }
        self.note_warnings(expedition, alertness);
        self.note_shoals(expedition, course);
        if habits.is_bold {
            let threats =
                self.marks.iter_mut().filter(|mark| matches!(mark.touch, Touch::Thin) && mark.worth < 0.0);
            threats.for_each(|mark| mark.worth *= BOLDNESS);
            self.zones.iter_mut().for_each(|zone| zone.cost *= BOLDNESS);
        }
    }

    fn note_warnings(&mut self, expedition: &Expedition, alertness: f32) {
        let is_in_view = |shape: Shape| shape.gap_to(expedition.ship().position) < expedition.view_radius();
        self.zones.clear();
        for warning in expedition.telegraphs().iter().filter(|warning| warning.progress >= alertness) {
            // Most warnings last about a second.
            let (shape, due) = (warning.shape, 1.0 - warning.progress);
            match shape {
                _ if !is_in_view(shape) => {}
                Shape::Lane { half_width, .. } => {
                    let cost = (2.0 + half_width / 15.0).min(8.0);
                    self.zones.push(Zone { shape, during: [due * 0.5, due + 0.6], cost });
                }
                Shape::Circle { .. } => {
                    self.zones.push(Zone { shape, during: [due * 0.6, due * 1.1 + 0.15], cost: 9.0 })
                }
                Shape::Spawn { .. } => {}
            }
        }
        let beams = expedition.glows().iter().filter(|glow| glow.kind == GlowKind::HeatBeam);
        let lanes = beams.map(|beam| beam.lane()).filter(|&lane| is_in_view(lane));
        self.zones.extend(lanes.map(|shape| Zone { shape, during: [0.0, 1.0], cost: 5.0 }));
        for fence in expedition.glows().iter().filter(|glow| glow.kind == GlowKind::Fence) {
            // It is thickened, or a forecast would step over it.
            let from = fence.from.move_towards(fence.to, FENCE_DEPTH);
            let shape = Shape::Lane { from, to: fence.to, half_width: FENCE_DEPTH };
            self.zones.extend(is_in_view(shape).then_some(Zone { shape, during: [0.0, 1.2], cost: 10.0 }));
        }
    }

    fn note_shoals(&mut self, expedition: &Expedition, course: &Course) {
        self.shoals.clear();
        let Some(ramjet) = expedition.ramjet().filter(|_| course.reach == 0.0) else {
            return;
        };
        let (ship, mach) = (expedition.ship(), &ramjet.mach);
        let hunger = if mach.stage() < mach.ceiling() { 1.0 } else { 1.3 - mach.pressure() };
        for shoal in expedition.swarm().shoals() {
            let at = shoal.centre();
            if sees(expedition, at, 0.0) && (at - ship.position).dot(ship.velocity) > 0.0 {
                self.shoals.push((at, shoal.count() as f32 * 0.008 * hunger));
            }
        }
    }
}

fn size_up(enemy: &Enemy, expedition: &Expedition, alertness: f32, appetite: f32) -> Mark {
    let (kind, ship, ramjet) = (&expedition.pack()[enemy.kind], expedition.ship(), expedition.ramjet());
    let mark = |margin: f32, worth, touch| Mark {
        position: enemy.position,
        velocity: enemy.motion(),
        radius: enemy.radius + ship.radius() + margin,
        worth,
        touch,
    };
    let pierces = expedition.build().ratings()[Stat::Piercing] > 0.0;
    let is_alarming = enemy.is_striking() || enemy.wind_up(expedition.now()) > alertness;
    let stage = ramjet.map(|ramjet| ramjet.mach.rules());
    let worth = if enemy.elite { 12.0 } else { (0.8 + 0.6 * kind.scrap.min(8.0)) * appetite };
    match (enemy.role, &kind.attack) {
        (Role::Body, _) if enemy.motion().length() > 700.0 => mark(40.0, -40.0, Touch::Solid),
        (Role::Body | Role::Limb(_) | Role::WeakSpot, _) => mark(0.0, -8.0, Touch::Solid),
        (_, Attack::Spikes) if is_alarming && !pierces => mark(14.0, -20.0, Touch::Thin),
        (_, Attack::Lunge(_)) if enemy.is_striking() && !kind.fodder => mark(10.0, -14.0, Touch::Thin),
        (_, Attack::Explode(blast)) => mark(blast * 0.7, -9.0, Touch::Thin),
        _ if kind.armoured && !pierces && !stage.is_some_and(|stage| stage.breaks_armour) => {
            mark(0.0, worth, Touch::Armoured(enemy.facing))
        }
        _ => match ramjet.zip(stage).filter(|(_, stage)| enemy.radius <= stage.ploughs) {
            Some((ramjet, stage)) => {
                let sweep = (ramjet.mouth(ship) * stage.sweeps - ship.radius()).max(0.0);
                mark(sweep - 6.0, worth, Touch::Prey { kept: 1.0 })
            }
            None => mark(-4.0, worth, Touch::Prey { kept: 1.0 - (enemy.radius / 60.0).min(0.6) }),
        },
    }
}
