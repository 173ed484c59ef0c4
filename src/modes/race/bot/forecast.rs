//! A driver's imagination: a rough, quick flight of a plan, in tenths of a second.

use super::Style;
use crate::math::{DT, Vec2, nearest_on_segment};
use crate::modes::race::Scene;
use crate::modes::race::course::Cell;
use crate::sim::flight::saucer::{
    BEAT_TICKS, FULL_ENERGY, Field, Power, Purchase, RADIUS, SCRAPE_SPEED, SPEED_PER_ENERGY, Saucer, Wall,
};

pub(super) const STEP_TICKS: u32 = 6;
const STEP: f32 = STEP_TICKS as f32 * DT;
pub(super) type Plan = [Move; 24];

/// A wall met more gently than this (units/s) is not worth a spring.
const BOUNCE_SPEED: f32 = 60.0;
/// The seconds for which speed at the end of a plan is assumed to last.
const MOMENTUM_WORTH: f32 = 0.7;
/// Units of track that a point of damage still unhealed at the end of a plan will cost.
const DAMAGE_COST: f32 = 25.0;
/// Within this many units of a crossing there may be no wall to bounce off, only a costly wrong turn.
const CROSSING_REACH: f32 = 140.0;
/// Units of track that a wrong turn loses: at the least, and for each unit/s with which it is taken.
const WRONG_TURN_COST: (f32, f32) = (60.0, 4.0);
/// Other saucers are assumed to fly straight, which is true enough for this many steps.
const TRAFFIC_STEPS: usize = 8;
/// The most gates and walls that one step is followed through.
const MOST_EDGES: usize = 6;
/// The most props and saucers that a driver keeps in mind.
const ATTENTION: usize = 4;

/// One step of a plan.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// A unit vector to thrust along, or zero to coast.
    pub push: Vec2,
    /// Whether a wall met now is met with a spring.
    pub spring: bool,
}

pub(super) struct Verdict {
    /// In units of track.
    pub worth: f32,
    /// The step of the first bounce that wants a spring.
    pub bounce: Option<usize>,
}

/// The imagined saucer.
#[derive(Clone, Copy)]
struct Glide {
    position: Vec2,
    velocity: Vec2,
    passed: i32,
    power: Power,
    ticks_to_beat: u32,
    /// The steps left of a spring that is already paid for.
    sprung: u32,
    /// Whether it would buy one for a wall in this step.
    willing: bool,
    /// Units of track gained or lost by the driver's likes and dislikes.
    mood: f32,
}

#[derive(Clone, Copy)]
enum Hazard {
    Island(usize),
    Shuttle(usize),
    Saucer(usize),
}

pub(super) struct Forecast<'a> {
    scene: &'a Scene,
    style: Style,
    start: Glide,
    hazards: [Option<(f32, Hazard)>; ATTENTION],
}

impl<'a> Forecast<'a> {
    pub fn new(scene: &'a Scene, seat: usize, style: Style) -> Self {
        let saucer = &scene.rink.saucers[seat];
        let spring =
            saucer.charges().iter().rfind(|charge| charge.purchase == Purchase::Field(Field::Spring));
        let start = Glide {
            position: saucer.position,
            velocity: saucer.velocity,
            passed: scene.racers[seat].passed,
            power: saucer.power,
            ticks_to_beat: scene.rink.ticks_to_beat(),
            sprung: spring.map_or(0, |charge| charge.ticks_left / STEP_TICKS + 1),
            willing: false,
            mood: 0.0,
        };
        Self { scene, style, start, hazards: nearest_hazards(scene, seat) }
    }

    /// Flies a plan, first overwriting its steps from `by_eye_from` on with plain pursuit at `speed`.
    pub fn fly(&self, plan: &mut Plan, by_eye_from: usize, speed: f32) -> Verdict {
        let (course, mut glide, mut bounce) = (&self.scene.course, self.start, None);
        let mut hazards = self.hazards;
        for (step, Move { push, spring }) in plan.iter_mut().enumerate().take(self.style.foresight) {
            if step >= by_eye_from {
                let toward = course.ahead(glide.passed, glide.position, 60.0 + speed * 0.5) - glide.position;
                *push = (toward.normalize_or_zero() * speed - glide.velocity).normalize_or_zero();
            }
            let from = glide.position;
            glide.willing = *spring && self.style.springs;
            glide.advance(*push);
            let sprang =
                self.meet_hazards(&mut glide, from, step, &mut hazards) | self.meet_walls(&mut glide, from);
            bounce = bounce.or(sprang.then_some(step));
            glide.mood -= (glide.velocity.length() - self.style.pace).max(0.0) * STEP * 1.5;
        }
        let onward = (course.ahead(glide.passed, glide.position, 220.0) - glide.position).normalize_or_zero();
        let momentum = glide.velocity.dot(onward).min(self.style.pace) * MOMENTUM_WORTH;
        let wear = f32::from(glide.power.damage) * DAMAGE_COST;
        Verdict {
            worth: course.distance(glide.passed, glide.position) + momentum - wear + glide.mood,
            bounce,
        }
    }

    /// Retraces the step from `from`, through each gate and off each wall in turn.
    fn meet_walls(&self, glide: &mut Glide, mut from: Vec2) -> bool {
        let (course, mut sprang) = (&self.scene.course, false);
        for _ in 0..MOST_EDGES {
            let cell = course.cell(glide.passed);
            let Some((share, edge)) = first_edge(cell, from, glide.position) else { break };
            from = from.lerp(glide.position, share);
            match edge {
                Edge::Gate(way) if course.has_cell(glide.passed + way) => glide.passed += way,
                Edge::Gate(_) => break,
                Edge::Side(inward) => {
                    let beside = |crossing: &Vec2| (from - *crossing).dot(cell.along).abs() < CROSSING_REACH;
                    let cost = WRONG_TURN_COST.0 - WRONG_TURN_COST.1 * glide.velocity.dot(inward);
                    glide.mood -= if cell.crossings.iter().any(beside) { cost } else { 0.0 };
                    sprang |=
                        self.rebound(glide, inward, (from - glide.position).dot(inward) + 0.1, Vec2::ZERO);
                }
            }
        }
        sprang
    }

    fn meet_hazards(
        &self,
        glide: &mut Glide,
        from: Vec2,
        step: usize,
        hazards: &mut [Option<(f32, Hazard)>],
    ) -> bool {
        let course = &self.scene.course;
        let mut sprang = false;
        for slot in hazards {
            match slot.map(|(_, hazard)| hazard) {
                Some(Hazard::Island(index)) => {
                    sprang |= self.meet_prop(glide, from, course.islands[index], Vec2::ZERO)
                }
                Some(Hazard::Shuttle(index)) => {
                    let shuttle = &course.shuttles[index];
                    let tick = self.scene.rink.tick() + (step as u32 + 1) * STEP_TICKS;
                    let at = shuttle.position(tick);
                    if at.distance_squared(glide.position) < 160.0 * 160.0 {
                        let pod = Wall { from: at, to: at, radius: shuttle.rail.radius };
                        sprang |= self.meet_prop(glide, from, pod, shuttle.velocity(tick));
                    }
                }
                Some(Hazard::Saucer(index)) => {
                    // After one hit, or a short while, there is no telling where it will be.
                    let other = &self.scene.rink.saucers[index];
                    slot.take_if(|_| step >= TRAFFIC_STEPS || self.shove(glide, other, step));
                }
                None => {}
            }
        }
        sprang
    }

    fn meet_prop(&self, glide: &mut Glide, from: Vec2, prop: Wall, drift: Vec2) -> bool {
        let core = nearest_on_segment(glide.position, prop.from, prop.to);
        let reach = prop.radius + RADIUS;
        if nearest_on_segment(core, from, glide.position).distance_squared(core) >= reach * reach {
            return false;
        }
        let normal = (from.lerp(glide.position, 0.4) - core).normalize_or_zero();
        // A small error in where a round prop is met is a large one in where the saucer goes next.
        glide.mood -= (glide.velocity.length() * 0.4).min(120.0);
        glide.willing = false;
        self.rebound(glide, normal, (reach - (glide.position - core).dot(normal)).max(0.0), drift)
    }

    /// Imagines a hit on another saucer, and says whether there was one.
    fn shove(&self, glide: &mut Glide, other: &Saucer, step: usize) -> bool {
        let offset = other.position + other.velocity * (STEP * (step + 1) as f32) - glide.position;
        if offset.length_squared() >= 4.0 * RADIUS * RADIUS {
            return false;
        }
        let toward = (offset + (glide.velocity - other.velocity) * (STEP / 2.0)).normalize_or_zero();
        let closing = (glide.velocity - other.velocity).dot(toward).max(0.0);
        glide.velocity -= toward * (closing / 2.0);
        glide.mood += self.style.spite * (closing / (3.0 * SCRAPE_SPEED)).min(1.5);
        true
    }

    /// Applies the wall rows of the collision table, and says whether the bounce wants a spring.
    fn rebound(&self, glide: &mut Glide, normal: Vec2, depth: f32, drift: Vec2) -> bool {
        let closing = (drift - glide.velocity).dot(normal).max(0.0);
        let spring = glide.sprung > 0 || (glide.willing && closing > BOUNCE_SPEED);
        let mut rebound = 0.0;
        if closing >= SCRAPE_SPEED {
            let damage;
            (rebound, damage) = Field::against_wall(spring.then_some(Field::Spring));
            glide.power.hurt(damage);
            if spring && std::mem::take(&mut glide.sprung) == 0 {
                glide.power.energy -= glide.power.refit.price(Purchase::Field(Field::Spring));
            }
            glide.mood += if spring { self.style.spring_joy } else { 0.0 };
            // The nearer to head-on a bounce is, the more a small error costs.
            let steepness = closing / glide.velocity.length().max(closing);
            glide.mood -= self.style.wall_shyness + rebound * closing * (steepness - 0.55).max(0.05);
        }
        glide.position += normal * (depth * (1.0 + rebound));
        glide.velocity += normal * (closing * (1.0 + rebound));
        spring && closing > BOUNCE_SPEED
    }
}

impl Glide {
    fn advance(&mut self, push: Vec2) {
        let share = STEP_TICKS as f32 / self.ticks_to_beat.max(STEP_TICKS) as f32;
        let drawn = (self.power.energy * share).clamp(0.0, FULL_ENERGY * STEP);
        let gained = push * (drawn * SPEED_PER_ENERGY);
        self.position += (self.velocity + gained * 0.58) * STEP;
        self.velocity += gained;
        self.power.energy -= drawn;
        self.sprung = self.sprung.saturating_sub(1);
        if self.ticks_to_beat <= STEP_TICKS {
            // An imagined spring may be bought on credit.
            let owing = self.power.energy.min(0.0);
            self.power.beat();
            self.power.energy += owing;
            self.ticks_to_beat += BEAT_TICKS;
        }
        self.ticks_to_beat -= STEP_TICKS;
    }
}

#[derive(Clone, Copy)]
enum Edge {
    /// 1 for a cell's exit and −1 for its entry.
    Gate(i32),
    /// With its inward normal.
    Side(Vec2),
}

/// The first edge of a cell that a move crosses outward, and how much of the move comes before it.
fn first_edge(cell: &Cell, from: Vec2, to: Vec2) -> Option<(f32, Edge)> {
    let mut first: Option<(f32, Edge)> = None;
    let mut consider = |on: Vec2, inward: Vec2, margin: f32, edge: Edge| {
        let after = (to - on).dot(inward) - margin;
        if after < 0.0 {
            let before = (from - on).dot(inward) - margin;
            let share = (before / (before - after)).max(0.0);
            if after < before && first.is_none_or(|(earliest, _)| share < earliest) {
                first = Some((share, edge));
            }
        }
    };
    cell.sides.into_iter().for_each(|(on, inward)| consider(on, inward, RADIUS, Edge::Side(inward)));
    consider(cell.exit.left, -cell.exit.forward, 0.0, Edge::Gate(1));
    consider(cell.entry.left, cell.entry.forward, 0.0, Edge::Gate(-1));
    first
}

/// The few things that are nearest to where a saucer is going, each with its distance.
fn nearest_hazards(scene: &Scene, seat: usize) -> [Option<(f32, Hazard)>; ATTENTION] {
    let (course, me) = (&scene.course, &scene.rink.saucers[seat]);
    let soon = me.position + me.velocity * 0.7;
    let gap = |wall: &Wall| nearest_on_segment(soon, wall.from, wall.to).distance(soon);
    let islands = course.islands.iter().enumerate().map(|(index, wall)| (gap(wall), Hazard::Island(index)));
    let shuttles =
        course.shuttles.iter().enumerate().map(|(index, pod)| (gap(&pod.rail), Hazard::Shuttle(index)));
    let others =
        scene.rink.saucers.iter().enumerate().filter(|&(index, other)| index != seat && !other.retired);
    let traffic = others.map(|(index, other)| {
        let (offset, closing) = (other.position - me.position, other.velocity - me.velocity);
        // Saucers dodge, so one has to come three times as near as a prop to matter as much.
        (3.0 * nearest_on_segment(Vec2::ZERO, offset, offset + closing * 0.8).length(), Hazard::Saucer(index))
    });
    let mut nearest = [None; ATTENTION];
    for mut next in islands.chain(shuttles).chain(traffic).filter(|&(distance, _)| distance < 600.0) {
        for slot in &mut nearest {
            match slot {
                Some((distance, _)) if *distance <= next.0 => {}
                Some(farther) => std::mem::swap(farther, &mut next),
                None => {
                    *slot = Some(next);
                    break;
                }
            }
        }
    }
    nearest
}
