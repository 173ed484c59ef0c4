//! Everything that a player can see of an Expedition. The client and the bots read only this.

use super::cards::scrap_to_leave;
use super::voyage::CRUISE_TICKS;
use super::{
    Arena, Boss, Build, DANGERS, Danger, Effect, Enemy, Event, Expedition, Log, Offer, Pickup, Setup, Shot,
    Stage, Star, Telegraph,
};
use crate::math::DT;
use crate::sim::{Ship, ShipEvent, World};

impl Expedition {
    /// How the run started, without the progress that it was resumed from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn ship(&self) -> &Ship {
        &self.world.ship
    }

    /// The ticks in which the world has moved.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// How many ticks the run has lasted. It stops with the outcome, while the scene coasts on.
    pub fn duration(&self) -> u32 {
        self.ended.unwrap_or(self.now)
    }

    pub fn seconds(&self) -> f32 {
        self.duration() as f32 * DT
    }

    /// Whether the world is waiting for an answer or for a detour to end.
    pub fn is_frozen(&self) -> bool {
        self.deck.offer.is_some() || matches!(self.voyage.stage, Stage::Route | Stage::Detour(_))
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What happened to the ship in the last step: nothing, if the world stood still in it.
    pub fn ship_events(&self) -> &[ShipEvent] {
        if self.moved { self.world.events() } else { &[] }
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.crowd.enemies
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn hostile_shots(&self) -> &[Shot] {
        &self.hostile_shots
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub fn telegraphs(&self) -> &[Telegraph] {
        &self.telegraphs
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    pub fn star(&self) -> Option<&Star> {
        self.stars.star.as_ref()
    }

    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    pub fn arena(&self) -> Option<Arena> {
        self.voyage.arena
    }

    /// An index into [`SECTORS`](super::SECTORS).
    pub fn sector(&self) -> usize {
        self.voyage.sector
    }

    pub fn stage(&self) -> Stage {
        self.voyage.stage
    }

    pub fn seconds_to_boss(&self) -> f32 {
        (1.0 - self.voyage.way_through()) * CRUISE_TICKS as f32 * DT
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// How much of the scrap for the next level has been gathered, from 0 to 1.
    pub fn level_progress(&self) -> f32 {
        (self.scrap / scrap_to_leave(self.level)).min(1.0)
    }

    /// How hard pressed the player is, from 0 to 1.
    pub fn intensity(&self) -> f32 {
        let wounds = 1.0 - self.ship().hp() / self.ship().stats().hp;
        let crowd = (self.enemies().len() as f32 / 300.0).min(1.0);
        let pace =
            self.boss.as_ref().map_or(0.55 * self.voyage.way_through(), |boss| 1.0 - 0.5 * boss.health());
        (0.1 + pace + 0.3 * crowd + 0.3 * wounds).min(1.0)
    }

    pub fn build(&self) -> &Build {
        &self.build
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.deck.offer.as_ref()
    }

    /// An index into [`DANGERS`].
    pub fn danger(&self) -> u32 {
        self.setup.danger
    }

    pub(super) fn danger_rules(&self) -> &'static Danger {
        &DANGERS[self.setup.danger as usize]
    }

    pub fn is_practice(&self) -> bool {
        self.setup.practice
    }

    pub fn log(&self) -> &Log {
        &self.log
    }
}
