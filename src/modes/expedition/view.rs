//! Everything that a player can see of an Expedition. The client and the bots read only this.

use super::swarm::Swarm;
use super::{
    Arena, Boss, Build, Card, ChosenRoute, Enemy, Event, Expedition, Fate, Glow, Log, Map, Nature, Offer,
    Pick, Pickup, Ramjet, Setup, Shot, Source, Stage, Star, Storm, Telegraph,
};
use crate::math::{DT, Vec2};
use crate::pack::{BossKind, Id, Pack, Sector, Stat, Twist};
use crate::sim::built::Rig;
use crate::sim::{Ship, ShipEvent, World};

/// At Mach 1, in units.
const VIEW_RADIUS: f32 = 450.0;

impl Expedition {
    /// How the run started, without the progress that it was resumed from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn pack(&self) -> &Pack {
        &self.setup.pack
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn world(&self) -> &World {
        self.player.world()
    }

    pub fn ship(&self) -> &Ship {
        self.player.ship()
    }

    /// Mach and the slam, in a pack that has them.
    pub fn ramjet(&self) -> Option<&Ramjet> {
        self.player.ramjet()
    }

    /// From 1.
    pub fn mach(&self) -> u32 {
        self.player.mach()
    }

    pub fn swarm(&self) -> &Swarm {
        &self.space.swarm
    }

    /// The radius of a circle round the ship that has about the screen's area.
    pub fn view_radius(&self) -> f32 {
        VIEW_RADIUS * self.player.widening()
    }

    /// The ticks in which the world has moved.
    pub fn now(&self) -> u32 {
        self.common.now
    }

    /// How many ticks the run has lasted. It stops with the outcome, while the scene coasts on.
    pub fn duration(&self) -> u32 {
        self.common.ledger.ended().unwrap_or(self.now())
    }

    pub fn seconds(&self) -> f32 {
        self.duration() as f32 * DT
    }

    /// Whether the world is waiting for an answer or for a route to end.
    pub fn is_frozen(&self) -> bool {
        self.offer().is_some()
            || self.is_refitting()
            || matches!(self.stage(), Stage::Start | Stage::Curse | Stage::Route | Stage::OnRoute(_))
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.common.facts.events
    }

    /// What happened to the ship in the last step: nothing, if the world stood still in it.
    pub fn ship_events(&self) -> &[ShipEvent] {
        if self.moved { self.world().events() } else { &[] }
    }

    pub fn enemies(&self) -> &[Enemy] {
        self.space.crowd.enemies()
    }

    /// The enemies that are built ships: the parts of each, and its body.
    pub fn built_enemies(&self) -> impl Iterator<Item = (&Rig, &Enemy)> {
        self.space.crowd.built()
    }

    /// The corsairs, haulers and hulks, and the pieces that they have broken into.
    pub fn vessels(&self) -> impl Iterator<Item = &super::Vessel> {
        self.space.crowd.vessels()
    }

    /// The hulk that is moored at the place of this index.
    pub fn hulk_at(&self, place: usize) -> Option<&super::Vessel> {
        self.vessels().find(|vessel| vessel.post.map(usize::from) == Some(place))
    }

    /// Whether a vessel's armour turns the ship away at its Mach stage.
    pub fn does_armour_hold(&self) -> bool {
        !self.ramjet().is_some_and(|ramjet| ramjet.mach.rules().breaks_armour)
    }

    /// The direction to take to the goal at a place, if it is a hulk's core and armour bars the straight way.
    pub fn detour_to(&self, place: usize) -> Option<Vec2> {
        let hulk = self.hulk_at(place).filter(|_| self.does_armour_hold())?;
        hulk.detour(self.ship().position, hulk.place_of(hulk.open?))
    }

    /// The ship of parts that a sign points to: the first that is near, and belongs to no place.
    pub fn corsair(&self) -> Option<&Enemy> {
        let is_near =
            |enemy: &Enemy| enemy.position.distance(self.ship().position) < self.view_radius() * 3.0;
        self.enemies().iter().find(|enemy| enemy.berth.is_some() && enemy.post.is_none() && is_near(enemy))
    }

    pub fn boss(&self) -> Option<&Boss> {
        self.space.crowd.boss()
    }

    /// The enemies that keep the boss's weak spot shut.
    pub fn wards(&self) -> impl Iterator<Item = &Enemy> {
        self.space.crowd.wards(self.pack())
    }

    /// The one that an arrow marks.
    pub fn nearest_ward(&self) -> Option<&Enemy> {
        let soon = self.ship().position + self.ship().velocity;
        self.wards().reduce(|a, b| if a.position.distance(soon) <= b.position.distance(soon) { a } else { b })
    }

    pub fn shots(&self) -> &[Shot] {
        self.space.shots.own()
    }

    pub fn hostile_shots(&self) -> &[Shot] {
        self.space.shots.hostile()
    }

    pub fn glows(&self) -> &[Glow] {
        &self.common.facts.glows
    }

    pub fn telegraphs(&self) -> &[Telegraph] {
        &self.common.facts.telegraphs
    }

    pub fn pickups(&self) -> &[Pickup] {
        self.space.pickups.all()
    }

    pub fn star(&self) -> Option<&Star> {
        self.voyage.stars().star()
    }

    /// The share of Star Power that is left, or 0 without it.
    pub fn star_power(&self) -> f32 {
        (self.voyage.stars().seconds_of_power() / self.build().ratings()[Stat::StarPower]).min(1.0)
    }

    /// The sector's map, if it has one. It is put away once the boss is met.
    pub fn map(&self) -> Option<&Map> {
        self.voyage.map().filter(|_| self.stage() == Stage::Cruise)
    }

    /// The storm, once it has begun.
    pub fn storm(&self) -> Option<Storm> {
        self.voyage.storm(self.pack())
    }

    /// The seconds until the storm begins, if there is one to come.
    pub fn seconds_to_storm(&self) -> Option<f32> {
        self.voyage.seconds_to_storm(self.pack())
    }

    pub fn arena(&self) -> Option<Arena> {
        self.voyage.arena()
    }

    /// How many sectors lie behind.
    pub fn sector(&self) -> usize {
        self.voyage.sector()
    }

    /// The sector that the ship is in.
    pub fn current_sector(&self) -> &Sector {
        self.voyage.rules(self.pack())
    }

    /// The sector that was entered after so many others.
    pub fn sector_taken(&self, sector: usize) -> Id<Sector> {
        self.voyage.taken(sector, self.pack())
    }

    /// While a sector or a route is to be chosen, how many sectors will lie behind the one that it leads to.
    pub fn sector_ahead(&self) -> Option<usize> {
        match self.stage() {
            Stage::Start => Some(0),
            Stage::Route => Some(self.sector() + 1),
            _ => None,
        }
    }

    pub fn boss_of(&self, sector: &Sector) -> Option<&BossKind> {
        self.voyage.boss_of(sector).map(|boss| &self.pack()[boss])
    }

    /// The twists and curses in force.
    pub fn fate(&self) -> &Fate {
        self.voyage.fate()
    }

    /// Empty unless a curse is being chosen. The answer after the last of them goes home.
    pub fn curses_offered(&self) -> Vec<Id<Twist>> {
        self.voyage.curses_offered(self.pack())
    }

    /// Whether the last boss has fallen, even if the run goes on.
    pub fn has_won(&self) -> bool {
        self.voyage.has_won(self.pack())
    }

    pub fn is_overburning(&self) -> bool {
        !self.fate().curses().is_empty()
    }

    /// How many sectors have been cleared past the win.
    pub fn overburn(&self) -> u32 {
        self.voyage.sectors_cleared().saturating_sub(self.pack().depths()) as u32
    }

    /// The laws of the sector.
    pub fn nature(&self) -> Nature<'_> {
        self.voyage.nature()
    }

    /// How far the player can see: [`Self::view_radius`], or less in the dark.
    pub fn lit_radius(&self) -> f32 {
        self.view_radius() * self.nature().light(self.ship().heat()).map_or(1.0, |light| light.min(1.0))
    }

    pub fn stage(&self) -> Stage {
        self.voyage.stage()
    }

    /// The race or landing that must be played before the run goes on.
    pub fn chosen_route(&self) -> Option<ChosenRoute> {
        let Stage::OnRoute(route) = self.stage() else { return None };
        Some(ChosenRoute { route, sector: self.sector() as u32 })
    }

    pub fn seconds_to_boss(&self) -> f32 {
        (1.0 - self.voyage.way_through(self.pack())) * self.pack().voyage.seconds
    }

    /// The score multiplier, from 1 to the pack's most.
    pub fn chain(&self) -> u32 {
        self.player.chain().multiplier(&self.pack().chain)
    }

    /// How far the chain is toward its next step, from 0 to 1.
    pub fn chain_progress(&self) -> f32 {
        self.player.chain().progress(&self.pack().chain)
    }

    pub fn level(&self) -> u32 {
        self.player.levels().level()
    }

    /// How much of the scrap for the next level has been gathered, from 0 to 1.
    pub fn level_progress(&self) -> f32 {
        self.player.levels().progress(&self.pack().cards)
    }

    /// How hard pressed the player is, from 0 to 1.
    pub fn intensity(&self) -> f32 {
        let wounds = 1.0 - self.ship().hp() / self.ship().stats().hp;
        let crowd = (self.enemies().len() as f32 / 300.0).min(1.0);
        let way_through = self.voyage.way_through(self.pack());
        let pace = self.boss().map_or(0.55 * way_through, |boss| 1.0 - 0.5 * boss.health());
        (0.1 + pace + 0.3 * crowd + 0.3 * wounds).min(1.0)
    }

    pub fn build(&self) -> &Build {
        self.player.build()
    }

    /// The share of the tick's budget of effects that rules used in the last tick.
    pub fn rule_load(&self) -> f32 {
        self.player.rule_load()
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.player.offer()
    }

    /// The card that would offer a pick to the ship as it is now.
    pub fn card(&self, pick: Pick) -> Card {
        self.player.hand(self.pack()).card(pick)
    }

    /// An index into the pack's dangers.
    pub fn danger(&self) -> u32 {
        self.setup.danger
    }

    pub fn is_practice(&self) -> bool {
        self.setup.practice
    }

    pub fn log(&self) -> &Log {
        &self.common.ledger.log
    }

    /// Hit points taken from enemies, without overkill, largest first.
    pub fn damage_by_source(&self) -> Vec<(Source, f32)> {
        self.common.ledger.damage_by_source()
    }

    /// How a lost ship might have been saved.
    pub fn advice(&self) -> Option<&'static str> {
        self.cause_of_death().and(self.common.ledger.last_harm)?.advice()
    }

    /// What last hurt the ship, in the words that the results would use.
    pub fn last_harm(&self) -> Option<String> {
        self.common.ledger.last_harm.map(|cause| cause.epitaph(self.pack()))
    }

    pub fn cause_of_death(&self) -> Option<String> {
        self.common.ledger.cause_of_death(self.pack())
    }
}
