//! A loose part: it flies along ahead of the ship for a while, and is drawn in if the ship comes near.

use crate::math::{DT, StateHash, Vec2, direction, progress, smoothstep, ticks};
use crate::pack::{Pack, SalvageRules, ShipPart};
use crate::sim::Ship;
use crate::sim::built::Rig;
use crate::spec::json::parse_number;
use crate::spec::{Cell, Part};

/// It cannot be caught while it is being thrown clear, so that there is time to see it and to choose.
const THROWN_TICKS: u32 = ticks(0.8);
/// It looks for its berth this often, and whenever the ship changes.
const BERTH_TICKS: u32 = 12;
const DRAWING_TICKS: u32 = ticks(0.4);
/// How quickly it takes up its station ahead of the ship, and how quickly it loses speed across the ship's course,
/// each a second. The second is slow: it keeps to its own line, which is what lets the ship steer at it or round it.
const KEEPING_UP: f32 = 4.0;
const SIDE_DRAG: f32 = 1.1;
/// The share of the way back that it is pulled in a tick, once it has strayed.
const LEASH: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loose {
    pub part: Part,
    pub health: f32,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// Where it would bolt on, unless the ship has no place for it. On a full ship, another part is there.
    pub berth: Option<Cell>,
    /// In ticks.
    pub age: u32,
    /// The ticks for which it has been drawn in.
    drawn: u32,
    /// The revision of the chassis on which its berth was found.
    surveyed: u32,
}

impl Loose {
    /// A part that will drift this many units to the right of the ship's course.
    pub(super) fn thrown(part: Part, health: f32, at: Vec2, aside: f32, ship: &Ship) -> Self {
        let way = way_of(ship);
        let across = (aside - (at - ship.position).dot(way.perp())) * SIDE_DRAG;
        let velocity = ship.velocity + way.perp() * across;
        Self {
            part,
            health,
            position: at,
            previous: at,
            velocity,
            berth: None,
            age: 0,
            drawn: 0,
            surveyed: 0,
        }
    }

    /// How far it has been drawn in, from 0 to 1.
    pub fn drawn_in(&self) -> f32 {
        progress(0.0, DRAWING_TICKS as f32, self.drawn as f32)
    }

    /// The share of its flight that is left.
    pub fn life(&self, rules: &SalvageRules) -> f32 {
        1.0 - progress(0.0, rules.seconds, self.age as f32 * DT)
    }

    /// Flies along. The ship gains on it, has it alongside for the middle of its time, and then leaves it behind.
    pub(super) fn fly(&mut self, ship: &Ship, rules: &SalvageRules, widening: f32) {
        let way = way_of(ship);
        let life = self.life(rules);
        let station = rules.lead * widening * (1.3 * progress(0.6, 1.0, life) - progress(0.25, 0.0, life));
        let along = ship.speed() + (station - (self.position - ship.previous).dot(way)) * KEEPING_UP;
        let across = self.velocity.dot(way.perp()) * (1.0 - SIDE_DRAG * DT);
        // Only the ship's own speed is kept from tick to tick, or a turn would fling the part with its catching up.
        self.velocity = way * ship.speed() + way.perp() * across;
        self.previous = self.position;
        self.position += (way * along + way.perp() * across) * DT;
        // A bounce or a sharp turn would put it out of reach at once.
        let farthest = ship.radius() + (rules.lead + rules.aside[1]) * widening;
        let offset = self.position - ship.position;
        self.position -= (offset - offset.clamp_length_max(farthest)) * LEASH;
        self.age += 1;
    }

    /// Whether to look for its berth again, on a chassis of this revision.
    pub(super) fn needs_a_berth(&mut self, revision: u32) -> bool {
        // One that is being drawn in keeps the berth that the player was shown.
        std::mem::replace(&mut self.surveyed, revision) != revision
            || (self.drawn == 0 && self.age.is_multiple_of(BERTH_TICKS))
    }

    pub(super) fn is_caught(&self, ship: &Ship, reach: f32) -> bool {
        self.drawn > 0 || (self.age >= THROWN_TICKS && self.position.distance(ship.position) < reach)
    }

    /// Closes on its berth, faster and faster.
    pub(super) fn draw_in(&mut self, ship: &Ship, rig: &Rig, berth: Cell) {
        self.drawn += 1;
        let carried = self.position + ship.position - ship.previous;
        self.previous = self.position;
        self.position = carried.lerp(
            ship.to_world(rig.offset_of(berth)),
            smoothstep(0.0, 1.0, self.drawn_in() * self.drawn_in()),
        );
        self.velocity = ship.velocity;
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        [self.position, self.velocity].into_iter().for_each(|vector| hash.vector(vector));
        hash.float(self.health);
        [self.part.symbol().into(), self.age, self.drawn].into_iter().for_each(|word| hash.word(word));
    }

    /// Its stored form: its id, its health, its place and velocity from the ship's, and its age.
    pub(super) fn to_text(self, ship: &Ship, pack: &Pack) -> String {
        let (at, velocity) = (self.position - ship.position, self.velocity - ship.velocity);
        let numbers = [self.health, at.x, at.y, velocity.x, velocity.y, self.age as f32];
        numbers.iter().fold(pack[self.part.id].id.clone(), |text, number| format!("{text} {number}"))
    }

    /// Reads [`Self::to_text`] back, for a ship at rest at the origin.
    pub fn from_text(text: &str, pack: &Pack) -> Option<Self> {
        let mut words = text.split(' ');
        let id = pack.find::<ShipPart>(words.next()?).filter(|&id| pack[id].can_be_salvaged())?;
        let mut number = || parse_number(words.next()?).filter(|number| number.abs() < 1e6);
        let health = number().filter(|health| *health > 0.0 && *health <= 1.0)?;
        let (position, velocity) = (Vec2::new(number()?, number()?), Vec2::new(number()?, number()?));
        let (part, age) = (Part::of(pack, id), number()? as u32);
        Some(Self {
            part,
            health,
            position,
            previous: position,
            velocity,
            berth: None,
            age,
            drawn: 0,
            surveyed: 0,
        })
    }
}

/// The way that the ship is going, or failing that, pointing.
fn way_of(ship: &Ship) -> Vec2 {
    (ship.velocity + direction(ship.thrust_heading()) * 20.0).normalize_or(Vec2::NEG_Y)
}
