//! Flying the ship, and the upgrades that change the rules of thrust and heat.

use super::log::Cause;
use super::{Effect, EffectKind, Event, Expedition, Shape, Shot, ShotKind, Source, Stat, Upgrade};
use crate::input::Input;
use crate::math::{DT, Vec2, direction, heading_of, ticks, turn_toward};
use crate::sim::ShipEvent;

const KICK_COAST_TICKS: u32 = ticks(0.5);
const BOOM_GAP_TICKS: u32 = ticks(2.0);
const BOOM_RADIUS: f32 = 115.0;
const MELTDOWN_RADIUS: f32 = 280.0;
const WAKE_HEAT: f32 = 50.0;
/// The burning wake is a row of embers this far apart, in units.
const EMBER_SPACING: f32 = 26.0;

/// What upgrades need to remember from tick to tick.
#[derive(Clone, Default)]
pub(super) struct Perks {
    /// Unbroken ticks without thrust, before this one.
    coasted: u32,
    could_ram: bool,
    had_shield: bool,
    next_boom: u32,
    last_ember: Vec2,
    /// The heat that the ship had before this tick.
    pub heat_before: f32,
    /// Whether the player let go of thrust in this tick.
    pub let_go: bool,
    pub last_harm: Option<Cause>,
}

impl Expedition {
    pub(super) fn fly(&mut self, input: Input) {
        let was_thrusting = self.ship().is_thrusting();
        self.perks.heat_before = self.ship().heat();
        if input.thrust() && !self.ship().is_stalled() {
            self.kickstart();
            self.grip();
        }
        self.world.fly(input);
        let ship = &self.world.ship;
        self.perks.let_go = was_thrusting && !ship.is_thrusting() && !ship.is_stalled();
        self.perks.coasted = if ship.is_thrusting() { 0 } else { self.perks.coasted + 1 };
        if self.is_over() {
            return;
        }
        self.log.note_flight(ship.speed(), ship.heat());
        if self.world.events().iter().any(|event| matches!(event, ShipEvent::Burnout { .. })) {
            self.burn_out();
        }
    }

    pub(super) fn apply_perks(&mut self) {
        if !self.ship().is_alive() {
            return;
        }
        self.world.heal(self.rating(Stat::Mending) * DT);
        self.sonic_boom();
        self.backlash();
        if self.ship().is_thrusting() {
            self.burning_wake();
        } else if !self.ship().is_stalled() {
            self.exchange_heat();
            self.chill();
        }
    }

    fn kickstart(&mut self) {
        if let Some(burst) = self.perk(Stat::Kick).filter(|_| self.perks.coasted >= KICK_COAST_TICKS) {
            let way = direction(self.ship().target_heading());
            self.world.ship.velocity += way * burst;
            self.events.push(Event::Kick);
        }
    }

    fn grip(&mut self) {
        let Some(radians_a_second) = self.perk(Stat::Grip) else { return };
        let ship = &mut self.world.ship;
        let course = turn_toward(heading_of(ship.velocity), ship.thrust_heading(), radians_a_second * DT);
        ship.velocity = direction(course) * ship.speed();
    }

    fn burn_out(&mut self) {
        self.log.burnouts += 1;
        self.perks.last_harm = Some(Cause::Burnout);
        if let Some(damage) = self.perk(Stat::Meltdown) {
            self.blast(self.ship().position, MELTDOWN_RADIUS, damage, Source::Upgrade(Upgrade::Meltdown));
        }
        if let Some(cut) = self.perk(Stat::StallCut) {
            self.world.add_heat(-100.0 * cut);
        }
    }

    fn sonic_boom(&mut self) {
        let can_ram = self.ship().can_ram();
        let broke_through = !std::mem::replace(&mut self.perks.could_ram, can_ram) && can_ram;
        if let Some(damage) =
            self.perk(Stat::SonicBoom).filter(|_| broke_through && self.now >= self.perks.next_boom)
        {
            self.perks.next_boom = self.now + BOOM_GAP_TICKS;
            self.blast(self.ship().position, BOOM_RADIUS, damage, Source::Upgrade(Upgrade::SonicBoom));
        }
    }

    fn backlash(&mut self) {
        let has_shield = !self.ship().shield.is_broken();
        let just_broke = std::mem::replace(&mut self.perks.had_shield, has_shield) && !has_shield;
        if let Some(damage) = self.perk(Stat::Backlash).filter(|_| just_broke) {
            self.clear_a_space(damage, Upgrade::Backlash);
        }
    }

    fn burning_wake(&mut self) {
        let Some(damage) = self.perk(Stat::Wake).filter(|_| self.ship().heat() > WAKE_HEAT) else { return };
        let tail = self.tail();
        if tail.distance(self.perks.last_ember) >= EMBER_SPACING {
            self.perks.last_ember = tail;
            let ember =
                Shot::new(ShotKind::Ember, tail, Vec2::ZERO, damage, Source::Upgrade(Upgrade::BurningWake));
            self.shots.push(ember.lasting(2.0, self.now));
        }
    }

    fn exchange_heat(&mut self) {
        let shed = (self.perks.heat_before - self.ship().heat()).max(0.0);
        let charge = shed / 100.0 * self.rating(Stat::Exchanger);
        self.world.ship.shield.recharge(charge);
    }

    fn chill(&mut self) {
        let Some(radius) = self.perk(Stat::Frost).filter(|_| self.ship().heat() > 0.0) else { return };
        let center = self.ship().position;
        self.effects.push(Effect::new(EffectKind::Frost, center, center, radius, self.ship_step()));
        self.find(Shape::Circle { center, radius });
        for &index in &self.found {
            self.crowd.enemies[index as usize].chill(self.now);
        }
    }

    /// Where the exhaust leaves the ship.
    pub(super) fn tail(&self) -> Vec2 {
        self.ship().position - direction(self.ship().thrust_heading()) * self.ship().radius()
    }

    /// How far the ship moved in this tick.
    pub(super) fn ship_step(&self) -> Vec2 {
        self.ship().position - self.ship().previous
    }
}
