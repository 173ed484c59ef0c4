//! What each kind of place does while the ship is near it.

use std::f32::consts::TAU;

use super::Place;
use crate::math::{
    DT, Random, Vec2, direction, heading_of, nearest_on_segment, progress, ticks, turn_toward,
};
use crate::modes::expedition::Event;
use crate::modes::expedition::crowd::Crowd;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::pack::{EnemyKind, Feature, Id, Runners, Sling};

/// How fast a well bends the ship's course at its strongest, in radians a second.
const WELL_TURN: f32 = 1.1;
/// The share of its speed with which the ship comes back off a vault.
const VAULT_REBOUND: f32 = 0.8;
/// A convoy runs for it once the ship is this near to its leader, and leaves after this many laps.
const ALARM: f32 = 1100.0;
const CONVOY_LAPS: f32 = 1.0;
const HAULER_GAP: f32 = 300.0;
/// A convoy that has left, or a lap that was lost, can be tried again after this long.
const RETRY_TICKS: u32 = ticks(4.0);
/// The share of its speed that a coasting ship keeps each tick on a dock's pad. Without it, one at Mach 5 slides
/// for three screens.
const PAD_KEEPS: f32 = 0.93;
/// The radii of a reef's rock: what stands at any speed, and what can be smashed.
const REEF_ROCK: f32 = 100.0;
const REEF_RUBBLE: f32 = 44.0;
/// The width of an opening in a reef, and of the stretch of rubble opposite it.
const REEF_OPENING: f32 = 300.0;

/// A place, and all that it may touch.
pub(super) struct Visit<'a, 't> {
    pub place: &'a mut Place,
    /// The place's index on the map, which its enemies are posted under.
    pub post: u8,
    /// The sector's number, from 1, which picks among a place's lists of numbers.
    pub depth: u8,
    /// The craft's top speed at Mach 1, before upgrades.
    pub pace: f32,
    pub player: &'a mut Player,
    pub crowd: &'a mut Crowd,
    pub tick: &'a mut Tick<'t>,
}

impl Visit<'_, '_> {
    /// Puts the place's rock and enemies into the world.
    pub fn wake(&mut self) {
        let kind = &self.tick.pack[self.place.kind];
        self.place.is_awake = true;
        match &kind.feature {
            Feature::Sling(_) => self.player.world_mut().add_asteroid(self.place.centre, Place::WELL),
            Feature::Reef(rings) => self.raise_reef(*rings),
            _ => {}
        }
        if self.place.is_done {
            return;
        }
        self.call_cast();
        for guard in &kind.guards {
            let count = guard.count.at(self.depth) as u32;
            for index in 0..count {
                let way = direction(self.place.turn + (index as f32 + 0.5) * TAU / count as f32);
                self.post(guard.enemy, false, self.place.centre + way * self.place.radius * guard.ring);
            }
        }
    }

    pub fn sleep(&mut self) {
        self.crowd.recall(self.post);
        self.player.world_mut().remove_asteroids(self.place.centre, self.place.radius * 1.2);
        self.place.cast.clear();
        self.place.is_awake = false;
        self.place.reset(self.tick.pack);
    }

    fn post(&mut self, kind: Id<EnemyKind>, elite: bool, at: Vec2) -> u32 {
        self.crowd.post(self.post, kind, elite, at, self.player.ship().position, self.tick)
    }

    /// Brings in the enemies that the place is about.
    fn call_cast(&mut self) {
        match &self.tick.pack[self.place.kind].feature {
            Feature::Nest(heart) => {
                let id = self.post(*heart, true, self.place.centre);
                self.place.cast.push(id);
            }
            feature @ (Feature::Convoy(runners) | Feature::Gates(runners)) => {
                for index in 0..runners.count as usize {
                    let leads = index == 0 && matches!(feature, Feature::Convoy(_));
                    let id = self.post(runners.enemy, leads, self.runner_at(feature, index));
                    self.place.cast.push(id);
                    let outward = self.runner_at(feature, index) - self.place.centre;
                    self.crowd.set_course(id, outward.perp().normalize_or(Vec2::X), 0.0);
                }
            }
            Feature::Hulk(_) => self.crowd.man(self.post, self.player.ship().position, self.tick),
            _ => {}
        }
    }

    /// Each ring's openings are out of line with the last one's, so the straight way in is through rubble.
    fn raise_reef(&mut self, rings: u32) {
        let Place { centre, radius, turn, .. } = *self.place;
        let mut random = Random::new(turn.to_bits().into(), "reef");
        for ring in 1..=rings {
            let reach = radius * 0.9 * ring as f32 / rings as f32;
            // Each stretch of a ring is an opening, rock, rubble, and rock again.
            let stretches = 2 + (reach / 900.0) as u32;
            let (length, mut walked) = (TAU * reach / stretches as f32, 0.0);
            while walked < length * stretches as f32 {
                let within = walked % length;
                let is_rubble = (within - (length + REEF_OPENING) / 2.0).abs() < REEF_OPENING / 2.0;
                let size = if is_rubble { REEF_RUBBLE } else { REEF_ROCK } * random.range(0.85, 1.1);
                if within > REEF_OPENING && within + size * 2.0 < length + REEF_RUBBLE {
                    let way = direction(turn + ring as f32 * 0.9 + (walked + size) / reach);
                    self.player.world_mut().add_asteroid(centre + way * (reach + random.spread(25.0)), size);
                }
                walked += size * 1.8;
            }
        }
    }

    /// Runs the place for one tick, and returns whether the ship has just done what it asks.
    pub fn run(&mut self) -> bool {
        let (ship, centre) = (self.player.ship(), self.place.centre);
        let (distance, passed_at) = (ship.position.distance(centre), self.gap_to(centre));
        match &self.tick.pack[self.place.kind].feature {
            Feature::Sling(sling) => self.sling(sling, distance),
            Feature::Ice(cooling) if distance < self.place.radius => {
                self.player.world_mut().add_heat(-cooling * DT);
                distance < Place::PAD
            }
            Feature::Dock(seconds) => self.dock(*seconds, distance),
            _ if self.place.is_done => false,
            Feature::Reef(_) => passed_at < Place::CACHE,
            Feature::Vault(stage) if passed_at < Place::SHELL => self.knock(stage.at(self.depth) as u32),
            Feature::Hulk(_) => self.board(distance),
            Feature::Nest(_) => self.lead_of_cast().is_none(),
            feature @ Feature::Convoy(runners) => self.chase(feature, runners),
            feature @ Feature::Gates(runners) => self.race(feature, runners),
            _ => false,
        }
    }

    /// How near the ship's outline came to a point in the last tick.
    fn gap_to(&self, point: Vec2) -> f32 {
        let ship = self.player.ship();
        nearest_on_segment(point, ship.previous, ship.position).distance(point) - ship.radius()
    }

    fn lead_of_cast(&self) -> Option<Vec2> {
        Some(self.crowd.with_id(*self.place.cast.first()?)?.position)
    }

    /// The well only turns the ship, so no engine is too weak to leave it.
    fn sling(&mut self, sling: &Sling, distance: f32) -> bool {
        let (place, ship) = (&mut *self.place, self.player.ship());
        let (inward, speed) = (place.centre - ship.position, ship.speed());
        let pull =
            WELL_TURN * progress(place.radius, place.dive_radius(), distance) * progress(100.0, 400.0, speed);
        let has_dived = distance < place.dive_radius() && ship.velocity.dot(inward) < 0.0 && ship.can_ram();
        if pull > 0.0 && !place.is_underway {
            // It bends the course toward a line that clears the well, and lets go once the dive is made.
            let side = inward.perp().normalize_or_zero() * 1_f32.copysign(inward.perp_dot(ship.velocity));
            let wanted = heading_of(inward + side * (Place::WELL + place.dive_radius()) / 2.0);
            self.player.throw(direction(turn_toward(heading_of(ship.velocity), wanted, pull * DT)) * speed);
        }
        let is_new = has_dived && !place.is_underway;
        place.is_underway = (place.is_underway || has_dived) && distance < place.radius * 1.5;
        if let Some(ramjet) = self.player.ramjet_mut().filter(|_| is_new) {
            ramjet.sling(sling.boost, sling.seconds);
            ramjet.mach.press(sling.pressure);
            self.tick.tell(Event::Slung { at: place.centre });
        }
        is_new
    }

    fn dock(&mut self, seconds: f32, distance: f32) -> bool {
        if let Some(ramjet) = self.player.ramjet_mut().filter(|_| distance < self.place.radius) {
            ramjet.shelter();
            // Letting go is how a ship docks, so it must not be a slam.
            ramjet.slam.disarm();
        }
        let ship = self.player.ship();
        if !self.place.is_done && distance < Place::PAD && !ship.is_thrusting() {
            self.player.throw(ship.velocity * PAD_KEEPS);
        }
        let place = &mut *self.place;
        place.is_underway =
            !place.is_done && distance < Place::PAD && self.player.ship().speed() < Place::DOCKING_SPEED;
        place.progress =
            (place.progress + if place.is_underway { 1.0 } else { -2.0 } * DT / seconds).clamp(0.0, 1.0);
        place.progress == 1.0
    }

    /// A ship at the vault's stage goes through its shell, and any other comes back off it.
    fn knock(&mut self, stage: u32) -> bool {
        if self.player.mach() >= stage || self.player.ramjet().is_none() {
            return true;
        }
        let ship = self.player.ship();
        let outward = (ship.position - self.place.centre).normalize_or(Vec2::Y);
        if ship.velocity.dot(outward) < 60.0 {
            let reflected =
                if ship.velocity.dot(outward) < 0.0 { ship.velocity.reflect(outward) } else { ship.velocity };
            self.player.throw(reflected * VAULT_REBOUND + outward * 60.0);
        }
        if std::mem::replace(&mut self.place.rests_until, self.tick.now + ticks(0.5)) <= self.tick.now {
            self.tick.tell(Event::TurnedAway { at: self.place.centre + outward * Place::SHELL, mach: stage });
        }
        false
    }

    /// Where one of a convoy or of the rivals belongs now. Haulers go in file, and rivals abreast.
    fn runner_at(&self, feature: &Feature, index: usize) -> Vec2 {
        let (place, index) = (&*self.place, index as f32);
        match feature {
            Feature::Convoy(_) => place.on_lap(
                place.progress * CONVOY_LAPS
                    - index * HAULER_GAP * self.tick.odds.size / (TAU * place.radius),
                0.0,
            ),
            _ => {
                let weave = libm::sinf(place.progress * 4.0 * TAU + index * 2.0) * 90.0;
                place.on_lap(0.02 + place.progress * (0.98 - 0.06 * index), weave)
            }
        }
    }

    /// Moves the cast on round the lap.
    fn run_lap(&mut self, feature: &Feature, runners: &Runners, laps: f32) {
        if self.place.is_underway {
            self.place.progress +=
                self.pace * runners.pace.at(self.depth) * DT / (TAU * self.place.radius * laps);
        }
        for index in 0..self.place.cast.len() {
            self.crowd.lead(self.place.cast[index], self.runner_at(feature, index), self.pace * 5.0);
        }
    }

    pub(super) fn begin(&mut self) {
        self.place.is_underway = true;
        self.tick.tell(Event::GoalBegan(self.place.kind));
    }

    /// Sends the cast away. It is back at the start after a while.
    fn lose(&mut self) {
        self.tick.tell(Event::GoalLost { kind: self.place.kind, at: self.place.target });
        for id in self.place.cast.drain(..) {
            self.tick
                .facts
                .events
                .extend(self.crowd.with_id(id).map(|gone| Event::Spawned { at: gone.position }));
            self.crowd.send_away(id);
        }
        self.place.reset(self.tick.pack);
        self.place.rests_until = self.tick.now + RETRY_TICKS;
    }

    /// Whether the cast is away. It brings them back when it is time.
    fn is_resting(&mut self) -> bool {
        if self.place.cast.is_empty() && self.tick.now >= self.place.rests_until {
            self.call_cast();
            self.tick.tell(Event::Spawned { at: self.place.target });
        }
        self.place.cast.is_empty()
    }

    fn chase(&mut self, feature: &Feature, runners: &Runners) -> bool {
        if self.is_resting() {
            return false;
        }
        let Some(leader) = self.lead_of_cast() else { return true };
        self.place.target = leader;
        if !self.place.is_underway && self.gap_to(leader) < ALARM {
            self.begin();
        }
        self.run_lap(feature, runners, CONVOY_LAPS);
        if self.place.progress >= 1.0 {
            self.lose();
        }
        false
    }

    fn race(&mut self, feature: &Feature, runners: &Runners) -> bool {
        if self.is_resting() {
            return false;
        }
        let gate = self.place.gate(self.place.gates_passed);
        if self.gap_to(gate.at) < Place::GATE {
            if !self.place.is_underway {
                self.begin();
            }
            self.place.gates_passed += 1;
            self.place.target = self.place.gate(self.place.gates_passed).at;
            self.tick.tell(Event::GatePassed { at: gate.at, count: self.place.gates_passed });
        }
        self.run_lap(feature, runners, 1.0);
        // Wrecking the rivals buys time: each is slower than the last, and with none left there is half a lap more.
        let fastest = self.place.cast.iter().position(|&id| self.crowd.with_id(id).is_some());
        let finish = fastest.map_or(1.5, |index| 0.98 / (0.98 - 0.06 * index as f32));
        if self.place.progress >= finish && !self.place.has_lapped() {
            self.lose();
        }
        self.place.has_lapped()
    }
}
