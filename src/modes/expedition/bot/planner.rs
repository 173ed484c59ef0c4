//! Picks a heading by imagining about a second of flight along each of several, among what is on screen.

use std::f32::consts::TAU;

use crate::math::{DT, Vec2, direction, heading_of, nearest_on_segment};
use crate::modes::expedition::{Enemy, Expedition, GlowKind, PickupKind, Role, Shape};
use crate::pack::Attack;
use crate::spec::{AccelCurve, DragCurve};

/// A bot sees this far, in units: a circle with about the area of the screen.
const SIGHT: f32 = 430.0;
const GUN_RANGE: f32 = 330.0;
const HEADINGS: u32 = 12;
/// A flight is imagined in this many steps of this many seconds.
const STEPS: u32 = 6;
const STEP: f32 = 0.16;
/// Past this many things to ram it attends only to the handier ones, and to at most this many pickups.
const MOST_TARGETS: usize = 24;

/// Something worth flying at, or worth staying away from.
#[derive(Clone, Copy)]
struct Mark {
    position: Vec2,
    velocity: Vec2,
    radius: f32,
    worth: f32,
    /// The way that it faces, if its front is armoured.
    armour: Vec2,
}

#[derive(Clone, Default)]
pub(super) struct Planner {
    /// These pay when they are met at ram speed.
    targets: Vec<Mark>,
    /// These pay, or cost, however they are met.
    marks: Vec<Mark>,
    /// Warned areas, and what being in each costs.
    zones: Vec<(Shape, f32)>,
    rocks: Vec<(Vec2, f32)>,
    /// Where it would head if nothing were in the way.
    goal: Vec2,
    last_heading: f32,
}

/// Whether a heat beam is close to the ship, or an enemy on screen is about to fire one.
pub(super) fn is_near_heat_beam(expedition: &Expedition) -> bool {
    let beams = expedition.glows().iter().filter(|glow| glow.kind == GlowKind::HeatBeam);
    let is_priming = |enemy: &Enemy| {
        matches!(expedition.pack()[enemy.kind].attack, Attack::HeatBeam(_))
            && enemy.wind_up(expedition.now()) > 0.5
    };
    let ship = expedition.ship().position;
    beams.map(|beam| beam.lane().gap_to(ship)).any(|gap| gap < 70.0)
        || expedition.enemies().iter().any(|enemy| is_priming(enemy) && enemy.position.distance(ship) < SIGHT)
}

impl Planner {
    /// The heading to point along, and whether to thrust.
    pub fn best_move(&mut self, expedition: &Expedition, alertness: f32, may_thrust: bool) -> (f32, bool) {
        self.look(expedition, alertness);
        let ship = expedition.ship();
        // Pointing past the goal, against the drift, is what brings the course round to it.
        let to_goal = (self.goal - ship.position).normalize_or(Vec2::NEG_Y);
        let at_goal =
            heading_of(to_goal * ship.cap() * 1.5 - ship.velocity.reject_from_normalized(to_goal) * 2.0);
        if !may_thrust {
            return (at_goal, false);
        }
        let around = (0..HEADINGS).map(|index| at_goal + TAU * index as f32 / HEADINGS as f32);
        let at_nearest = self.nearest_target(ship.position).map_or(at_goal, heading_of);
        let coasting = self.imagine(expedition, None) + self.gunnery(expedition, at_nearest);
        let mut best = (at_nearest, false, coasting - 1.0);
        for heading in around.chain([self.last_heading, at_nearest, at_goal - 0.2, at_goal + 0.2]) {
            let worth = self.imagine(expedition, Some(heading)) + self.gunnery(expedition, heading);
            if worth > best.2 {
                best = (heading, true, worth);
            }
        }
        self.last_heading = best.0;
        (best.0, best.1)
    }

    /// The offset from the ship of the nearest thing to shoot at.
    fn nearest_target(&self, ship: Vec2) -> Option<Vec2> {
        let offsets = self.targets.iter().map(|mark| mark.position + mark.velocity * 0.2 - ship);
        offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }

    /// What pointing the guns along a heading is worth: a great deal to a hull that cannot ram yet.
    fn gunnery(&self, expedition: &Expedition, heading: f32) -> f32 {
        let (from, aim) = (expedition.ship().position, direction(heading));
        let is_in_line = |mark: &Mark| {
            let offset = mark.position + mark.velocity * 0.2 - from;
            (0.0..GUN_RANGE).contains(&offset.dot(aim)) && offset.perp_dot(aim).abs() < mark.radius + 4.0
        };
        let worth = if expedition.build().is_too_slow_to_ram() { 7.0 } else { 0.5 };
        if self.targets.iter().any(is_in_line) { worth } else { 0.0 }
    }

    fn look(&mut self, expedition: &Expedition, alertness: f32) {
        let ship = expedition.ship();
        let sees = |point: Vec2| point.distance_squared(ship.position) < SIGHT * SIGHT;
        let mark = |position, velocity, radius, worth| Mark {
            position,
            velocity,
            radius,
            worth,
            armour: Vec2::ZERO,
        };
        self.targets.clear();
        self.marks.clear();
        self.zones.clear();
        // Edge arrows point a player to bosses and elites, so a bot knows of those at any distance.
        for enemy in expedition.enemies().iter().filter(|e| sees(e.position) || e.elite || e.is_boss_part()) {
            self.size_up(enemy, expedition, alertness);
        }
        for shot in expedition.hostile_shots().iter().filter(|shot| sees(shot.position)) {
            self.marks.push(mark(shot.position, shot.velocity, shot.radius, -14.0));
        }
        let wounds = 1.0 - ship.hp() / ship.stats().hp;
        for pickup in
            expedition.pickups().iter().filter(|p| !p.is_attracted() && sees(p.position)).take(MOST_TARGETS)
        {
            let worth =
                if pickup.kind == PickupKind::Repair { 40.0 * wounds } else { pickup.value.min(6.0) * 0.7 };
            self.marks.push(mark(pickup.position, Vec2::ZERO, 50.0, worth));
        }
        self.marks.extend(
            expedition.star().filter(|s| sees(s.position)).map(|s| mark(s.position, s.velocity, 20.0, 25.0)),
        );
        for warning in expedition.telegraphs().iter().filter(|warning| warning.progress >= alertness) {
            match warning.shape {
                Shape::Lane { from, to, .. } => {
                    self.zones.push((warning.shape, (from.distance(to) / 40.0).min(8.0)))
                }
                Shape::Circle { .. } => self.zones.push((warning.shape, 7.0)),
                Shape::Spawn { .. } => {}
            }
        }
        let beams = expedition.glows().iter().filter(|glow| glow.kind == GlowKind::HeatBeam);
        self.zones.extend(beams.map(|beam| (beam.lane(), 6.0)));
        self.rocks.clear();
        self.rocks.extend(
            expedition.world().terrain().rocks_near(ship.position, SIGHT).map(|r| (r.center, r.radius)),
        );
        self.choose_goal(expedition);
    }

    fn size_up(&mut self, enemy: &Enemy, expedition: &Expedition, alertness: f32) {
        let row = &expedition.pack()[enemy.kind];
        let armour = if row.armoured { enemy.facing } else { Vec2::ZERO };
        let mark = |worth| Mark {
            position: enemy.position,
            velocity: enemy.motion(),
            radius: enemy.radius,
            worth,
            armour,
        };
        let is_alarming = enemy.is_striking() || enemy.wind_up(expedition.now()) > alertness;
        match (enemy.role, &row.attack) {
            (Role::WeakSpot, _) if enemy.is_striking() => self.targets.push(mark(45.0)),
            (Role::Body, _) if enemy.motion().length() > 300.0 => self.marks.push(mark(-40.0)),
            (Role::Body | Role::Limb(_) | Role::WeakSpot, _) => self.targets.push(mark(-1.0)),
            (_, Attack::Spikes) if is_alarming => self.marks.push(mark(-20.0)),
            (_, Attack::Lunge(_)) if enemy.is_striking() && enemy.radius > 12.0 => {
                self.marks.push(mark(-22.0))
            }
            (_, Attack::Explode(_)) => self.marks.push(Mark { radius: 50.0, ..mark(-4.0) }),
            _ => self.targets.push(mark(if enemy.elite { 12.0 } else { 2.5 + row.scrap.min(6.0) })),
        }
    }

    /// Keeps the targets that are handiest, and heads for the best of everything.
    fn choose_goal(&mut self, expedition: &Expedition) {
        let ship = expedition.ship();
        let soon = ship.position + ship.velocity * 0.6;
        let appeal = |mark: &Mark| mark.worth.abs() / (mark.position.distance(soon) + 120.0);
        if self.targets.len() > MOST_TARGETS {
            let mean = self.targets.iter().map(appeal).sum::<f32>() / self.targets.len() as f32;
            self.targets.retain(|mark| appeal(mark) >= mean || mark.worth < 0.0);
        }
        let mut best = (ship.position + direction(self.last_heading) * SIGHT, 0.0);
        for mark in self.targets.iter().chain(&self.marks).filter(|mark| mark.worth > 0.0) {
            if appeal(mark) > best.1 {
                let flight = (mark.position.distance(ship.position) / ship.cap()).min(1.0);
                best = (mark.position + mark.velocity * flight, appeal(mark));
            }
        }
        self.goal = match expedition.boss().and_then(|boss| Some((boss.position, boss.weak_spot()?))) {
            Some((body, weak_spot)) => approach(ship.position, body, weak_spot),
            None => best.0,
        };
    }

    /// What thrusting along a heading, or coasting, looks to be worth.
    fn imagine(&self, expedition: &Expedition, heading: Option<f32>) -> f32 {
        let (ship, stats) = (expedition.ship(), expedition.ship().stats());
        let acceleration = if stats.accel_curve == AccelCurve::Instant {
            30.0 * ship.cap()
        } else {
            stats.thrust * ship.boost()
        };
        let push = heading.map_or(Vec2::ZERO, direction) * acceleration * STEP;
        let drag = stats.drag * 0.095 * STEP / DT;
        let kept =
            (1.0 - if stats.drag_curve == DragCurve::Linear { drag / ship.cap() } else { drag }).max(0.3);
        let (mut position, mut velocity, mut worth) = (ship.position, ship.velocity, 0.0);
        let (mut targets_met, mut marks_met) = (0_u128, 0_u128);
        for step in 0..STEPS {
            velocity = ((velocity + push) * kept).clamp_length_max(ship.cap().max(velocity.length() * 0.9));
            let leg = Leg {
                from: position,
                to: position + velocity * STEP,
                start: step as f32 * STEP,
                reach: ship.radius(),
            };
            let mut gain = self.terrain_cost(expedition, leg, &mut velocity);
            leg.meet(&self.marks, &mut marks_met, 8.0, |mark| gain += mark.worth);
            leg.meet(&self.targets, &mut targets_met, -4.0, |mark| {
                let is_blocked = mark.armour.dot(velocity.normalize_or_zero()) < -0.3;
                let is_ram = velocity.length() > stats.ram_threshold;
                gain += if is_blocked {
                    -8.0
                } else if is_ram {
                    mark.worth
                } else {
                    -1.5
                };
                velocity *= if is_ram { 1.0 - (mark.radius / 60.0).min(0.7) } else { 1.0 };
            });
            if !ship.buffs.star {
                gain -= self
                    .zones
                    .iter()
                    .filter(|zone| zone.0.gap_to(leg.to) < leg.reach + 6.0)
                    .map(|zone| zone.1)
                    .sum::<f32>();
            }
            worth += gain * (1.0 - 0.08 * step as f32);
            position = leg.to;
        }
        let pace = (velocity.length() / ship.cap()).min(1.0);
        let closed = ship.position.distance(self.goal)
            - nearest_on_segment(self.goal, ship.position, position).distance(self.goal);
        worth + 4.0 * pace + closed * 6.0 / ship.cap()
    }

    /// What rock and walls cost on one leg, as a negative worth. Meeting either stops the ship.
    fn terrain_cost(&self, expedition: &Expedition, leg: Leg, velocity: &mut Vec2) -> f32 {
        let heads_into = |center: Vec2| velocity.dot(center - leg.from) > 0.0;
        let hits_rock = self
            .rocks
            .iter()
            .any(|&(center, radius)| center.distance(leg.to) < radius + leg.reach && heads_into(center));
        let hits_wall = expedition.arena().is_some_and(|arena| {
            arena.center.distance(leg.to) > arena.radius - leg.reach && !heads_into(arena.center)
        });
        if hits_rock || hits_wall {
            *velocity *= 0.2;
            return -6.0;
        }
        0.0
    }
}

/// Where to fly to get at a weak spot: at it if it faces the ship, or else round the body.
fn approach(ship: Vec2, body: Vec2, weak_spot: Vec2) -> Vec2 {
    let (outward, bearing) = ((weak_spot - body).normalize_or(Vec2::X), (ship - body).normalize_or(Vec2::Y));
    if outward.dot(bearing) > 0.25 || body.distance(weak_spot) > 100.0 {
        return weak_spot;
    }
    let round = if bearing.perp_dot(outward) > 0.0 { bearing.perp() } else { -bearing.perp() };
    body + (bearing * 0.4 + round).normalize() * 250.0
}

/// One step of an imagined flight.
#[derive(Clone, Copy)]
struct Leg {
    from: Vec2,
    to: Vec2,
    /// Seconds from now.
    start: f32,
    reach: f32,
}

impl Leg {
    /// Visits each mark that the leg comes within `margin` of, unless `met` says that it already has.
    fn meet(self, marks: &[Mark], met: &mut u128, margin: f32, mut visit: impl FnMut(&Mark)) {
        for (index, mark) in marks.iter().take(128).enumerate() {
            let from = self.from - mark.position - mark.velocity * self.start;
            let to = self.to - mark.position - mark.velocity * (self.start + STEP);
            let reach = self.reach + mark.radius + margin;
            if *met >> index & 1 == 0
                && nearest_on_segment(Vec2::ZERO, from, to).length_squared() < reach * reach
            {
                *met |= 1 << index;
                visit(mark);
            }
        }
    }
}
