//! The player: the ship, its build, and the rules that the build has turned on.

mod buffs;
mod build;
mod burden;
mod cards;
mod chain;
mod checkpoint;
mod conditions;
mod deck;
mod effects;
mod glance;
mod gnaw;
mod growth;
mod harm;
mod links;
mod loose;
mod mach;
mod powers;
mod ramjet;
mod ramming;
mod ratings;
mod refit;
mod rulebook;
mod salvage;
mod slam;
mod speed;
mod spoils;
mod tags;
mod tearing;
mod wave;
mod weapons;

pub use build::{Build, WEAPON_SLOTS};
pub use cards::{Card, Change, Pick, Recipe};
pub use deck::{Offer, Reason};
pub use links::{Link, Ties};
pub use loose::Loose;
pub use mach::{Mach, SavedMach};
pub use ramjet::{Ramjet, SpeedEvent, warm};
pub use slam::{Dash, Slam};
pub use tags::Standing;

pub use crate::sim::heat::REDLINE;

use super::ledger::Cause;
use super::tick::{Space, Tick};
use super::voyage::Script;
use super::{Event, Setup};
use crate::input::Input;
use crate::math::{DT, Vec2, along_curve, direction, heading_of};
use crate::pack::{Moment, Stat};
use crate::sim::{Ship, ShipEvent, World};
use chain::Chain;
use deck::Deck;
use rulebook::{Cue, Rulebook};

/// The share of the way to this tick's turn that the ship's curve moves: it is the mean of about half a second.
const CURVE_MEMORY: f32 = 0.035;

#[derive(Clone)]
pub(super) struct Player {
    script: Script,
    world: World,
    ramjet: Option<Ramjet>,
    build: Build,
    rulebook: Rulebook,
    /// The build's numbers as buffs change them, while there are any.
    buffed: Option<ratings::Ratings>,
    deck: Deck,
    chain: Chain,
    streak: ramming::Streak,
    armoury: weapons::Armoury,
    salvage: salvage::Salvage,
    refit: refit::Refit,
    lately: Lately,
    revives_used: u32,
    /// The tick before which no cards are offered.
    cards_wait_until: u32,
    /// Room for the enemies that an attack has found.
    found: Vec<u32>,
    /// The same for the bow wave, whose rams set off rules that find others.
    swept: Vec<u32>,
}

/// How the ship was before this tick, which is how its moments are noticed.
#[derive(Clone, Default)]
struct Lately {
    /// Unbroken ticks without thrust.
    coasted: u32,
    could_ram: bool,
    had_shield: bool,
    heat: f32,
    /// Whether the player let go of thrust in this tick.
    let_go: bool,
    /// How fast its course has been turning, in radians a second.
    curve: f32,
}

impl Player {
    pub fn new(setup: &Setup, seed: u64, script: Script) -> Result<Self, String> {
        let craft = setup.craft.made_of(&setup.pack)?;
        let world = World::new(&craft, seed);
        Ok(Self {
            script,
            ramjet: Ramjet::new(&setup.pack, &world.ship),
            world,
            build: Build::new(&setup.pack, &craft, setup.fitted_mods()?),
            rulebook: Rulebook::default(),
            deck: Deck::new(seed, setup.locked_picks(), setup.banned_picks()?),
            buffed: None,
            chain: Chain::default(),
            streak: ramming::Streak::default(),
            armoury: weapons::Armoury::default(),
            salvage: salvage::Salvage::default(),
            refit: refit::Refit::default(),
            lately: Lately::default(),
            revives_used: 0,
            cards_wait_until: 0,
            found: Vec::with_capacity(Space::USUAL_ROOM + setup.stress as usize),
            swept: Vec::with_capacity(Space::USUAL_ROOM),
        })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// For the voyage, which lays out the rock and the walls.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub fn ship(&self) -> &Ship {
        &self.world.ship
    }

    pub fn build(&self) -> &Build {
        &self.build
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    pub fn rating(&self, stat: Stat) -> f32 {
        self.ratings()[stat]
    }

    /// The heading that the ship is travelling on, or failing that, pointing along.
    pub fn course(&self) -> f32 {
        let ship = self.ship();
        if ship.speed() > 20.0 { heading_of(ship.velocity) } else { ship.thrust_heading() }
    }

    pub fn curve(&self) -> f32 {
        self.lately.curve
    }

    /// Where the ship will be in some seconds, if it keeps turning as it has been.
    pub fn foresee(&self, seconds: f32) -> Vec2 {
        self.ship().position + along_curve(self.ship().velocity, self.lately.curve, seconds)
    }

    /// How far the ship moved in this tick.
    pub fn step(&self) -> Vec2 {
        self.ship().position - self.ship().previous
    }

    /// Where the exhaust leaves the ship.
    fn tail(&self) -> Vec2 {
        self.ship().position - direction(self.ship().thrust_heading()) * self.ship().radius()
    }

    /// Puts the ship somewhere new, cold and whole.
    pub fn arrive(&mut self, at: Vec2) {
        self.world.place(at, self.ship().heading);
        self.world.set_heat(0.0);
        self.world.rebuild();
        self.armoury.stow(at);
        self.salvage.loose.clear();
        if let Some(ramjet) = &mut self.ramjet {
            ramjet.arrive();
        }
    }

    pub fn fly(&mut self, input: Input, space: &mut Space, tick: &mut Tick) {
        self.rulebook.begin_tick();
        self.let_buffs_lapse(tick);
        let (was_thrusting, velocity) = (self.ship().is_thrusting(), self.ship().velocity);
        self.lately.heat = self.ship().heat();
        if input.thrust() && !self.ship().is_stalled() {
            if !was_thrusting {
                self.notice(Moment::Ignite, space, tick);
            }
            self.notice(Moment::Thrust, space, tick);
        }
        self.assist_rig(&tick.pack.built_ships);
        match &mut self.ramjet {
            Some(ramjet) => ramjet.fly(&mut self.world, input),
            None => self.world.fly(input),
        }
        let ship = &self.world.ship;
        let turn = velocity.normalize_or_zero().perp_dot(ship.velocity.normalize_or_zero()) / DT;
        self.lately.curve += (turn.clamp(-3.0, 3.0) - self.lately.curve) * CURVE_MEMORY;
        self.lately.let_go = was_thrusting && !ship.is_thrusting() && !ship.is_stalled();
        self.lately.coasted = if ship.is_thrusting() { 0 } else { self.lately.coasted + 1 };
        if tick.is_over() {
            return;
        }
        tick.ledger.log.note_flight(ship.speed(), ship.heat());
        if self.world.events().iter().any(|event| matches!(event, ShipEvent::Burnout { .. })) {
            tick.ledger.log.burnouts += 1;
            tick.ledger.last_harm = Some(Cause::Burnout);
            self.notice(Moment::Burnout, space, tick);
        }
        if self.world.events().contains(&ShipEvent::Recovered) {
            self.notice(Moment::Recover, space, tick);
        }
    }

    /// Mends the hull, and runs the rules that wait on the state of the ship.
    pub fn keep_up(&mut self, space: &mut Space, tick: &mut Tick) {
        if !self.ship().is_alive() {
            return;
        }
        self.world.heal(self.rating(Stat::Mending) * DT);
        let can_ram = self.ship().can_ram();
        if !std::mem::replace(&mut self.lately.could_ram, can_ram) && can_ram {
            self.notice(Moment::RamSpeed, space, tick);
        }
        let has_shield = !self.ship().shield.is_broken();
        if std::mem::replace(&mut self.lately.had_shield, has_shield) && !has_shield {
            self.notice(Moment::ShieldBreak, space, tick);
        }
        self.notice(Moment::Tick, space, tick);
        space.crowd.smoulder(self.rating(Stat::Burn), tick);
    }

    pub fn count_chain(&mut self, space: &mut Space, tick: &mut Tick) {
        let rules = &tick.pack.chain;
        let before = self.chain.multiplier(rules);
        let has_slammed = self.ramjet().is_some_and(|ramjet| {
            ramjet.events().iter().any(|event| matches!(event, SpeedEvent::SlamEnded(_)))
        });
        if has_slammed {
            self.cash_in(before, tick);
        }
        let is_slamming = self.is_slamming();
        self.chain.count(&self.world.ship, self.lately.coasted, is_slamming, rules);
        let after = self.chain.multiplier(rules);
        if after > before {
            self.score(rules.step_score * after as f32, tick);
            tick.ledger.log.best_chain = tick.ledger.log.best_chain.max(after);
            tick.tell(Event::Chain(after));
        } else if after < before {
            tick.tell(Event::ChainEnded(before));
            self.follow_rules(Moment::ChainEnd, &Cue { chain: before, ..self.cue(tick) }, space, tick);
        }
    }

    fn cash_in(&mut self, chain: u32, tick: &mut Tick) {
        let before = tick.ledger.score();
        self.score(tick.pack.chain.cash * (chain - 1) as f32, tick);
        tick.facts.events.extend((chain > 1).then(|| Event::Cashed(tick.ledger.score() - before)));
        self.chain.end();
    }

    /// Scores points, times the chain and what the danger and mods pay.
    pub fn score(&self, points: f32, tick: &mut Tick) {
        let chain = self.chain.multiplier(&tick.pack.chain);
        tick.ledger.add_score(points * (chain as f32 * tick.odds.score * self.rating(Stat::ScoreValue)));
    }
}
