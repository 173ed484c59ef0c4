//! The Expedition: three sectors and three bosses, rammed through with a ship that grows.

mod boss;
mod bot;
mod build;
mod cards;
mod chain;
mod content;
mod damage;
mod director;
mod enemy;
mod facts;
mod log;
mod perks;
mod pickups;
mod progress;
mod ramming;
mod range;
mod setup;
mod shots;
mod star;
mod view;
mod voyage;
mod weapons;

pub use boss::Boss;
pub use bot::Bot;
pub use build::{Build, WEAPON_SLOTS};
pub use cards::{Card, Change, Offer, Pick, Reason};
pub use chain::{MOST_CHAIN, REDLINE};
pub use content::{
    BossKind, DANGERS, Danger, EnemyKind, Mod, SECTORS, Sector, Stat, Theme, Upgrade, Weapon, content_ids,
};
pub use director::SPAWN_DISTANCE;
pub use enemy::Enemy;
pub use facts::{Effect, EffectKind, Event, Shape, Telegraph};
pub use log::{Log, Sample, Source};
pub use pickups::{Pickup, PickupKind};
pub use progress::Progress;
pub use setup::{MOST_MODS, Setup};
pub use shots::{Shot, ShotKind};
pub use star::Star;
pub use voyage::{Arena, Detour, DetourResult, FINE_LANDING, Route, Stage};

use super::{Outcome, Pose, Report, Rules};
use crate::input::Input;
use crate::math::{Random, StateHash, TICKS_PER_SECOND};
use crate::sim::World;
use crate::sim::grid::Grid;
use crate::spec::Hull;
use range::Script;

/// Room for this many enemies is made at the start, so that a crowd never allocates in play.
const USUAL_MOST_ENEMIES: usize = 1024;

#[derive(Clone)]
pub struct Expedition {
    setup: Setup,
    seed: u64,
    script: Script,
    world: World,
    random: Random,
    /// The ticks in which the world has moved.
    now: u32,
    /// Whether it moved in the last step.
    moved: bool,
    outcome: Outcome,
    /// The tick at which the outcome was settled.
    ended: Option<u32>,
    score: u32,
    log: Log,

    voyage: voyage::Voyage,
    director: director::Director,
    boss: Option<Boss>,
    stars: star::Stars,

    build: Build,
    deck: cards::Deck,
    level: u32,
    /// Scrap toward the next level.
    scrap: f32,
    revives_used: u32,
    chain: chain::Chain,
    streak: ramming::Streak,
    perks: perks::Perks,
    armoury: weapons::Armoury,

    crowd: enemy::Crowd,
    /// Where the enemies are, indexed by their place in the crowd.
    grid: Grid,
    shots: Vec<Shot>,
    hostile_shots: Vec<Shot>,
    blasts: Vec<damage::Blast>,
    pickups: Vec<Pickup>,
    /// Scratch space for the enemies that an attack has found.
    found: Vec<u32>,

    events: Vec<Event>,
    telegraphs: Vec<Telegraph>,
    effects: Vec<Effect>,
}

impl Expedition {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        Self::scripted(setup, seed, Script::of(setup))
    }

    fn scripted(setup: &Setup, seed: u64, script: Script) -> Result<Self, String> {
        setup.check()?;
        let room = USUAL_MOST_ENEMIES + setup.stress as usize;
        let mut expedition = Self {
            setup: Setup { resume: None, ..setup.clone() },
            seed,
            script,
            world: World::new(&setup.craft, seed),
            random: Random::new(seed, "expedition"),
            now: 0,
            moved: false,
            outcome: Outcome::Unfinished,
            ended: None,
            score: 0,
            log: Log::default().reopened(),
            voyage: voyage::Voyage::default(),
            director: director::Director::default(),
            boss: None,
            stars: star::Stars::default(),
            build: Build::new(setup.craft.stats(), setup.fitted_mods()?),
            deck: cards::Deck { locked: setup.locked_picks(), ..cards::Deck::default() },
            level: 1,
            scrap: 0.0,
            revives_used: 0,
            chain: chain::Chain::default(),
            streak: ramming::Streak::default(),
            perks: perks::Perks::default(),
            armoury: weapons::Armoury::default(),
            crowd: enemy::Crowd::with_capacity(room),
            grid: Grid::with_capacity(room),
            shots: Vec::with_capacity(room),
            hostile_shots: Vec::with_capacity(USUAL_MOST_ENEMIES),
            blasts: Vec::with_capacity(USUAL_MOST_ENEMIES),
            pickups: Vec::with_capacity(USUAL_MOST_ENEMIES),
            found: Vec::with_capacity(room),
            events: Vec::with_capacity(room),
            telegraphs: Vec::with_capacity(USUAL_MOST_ENEMIES),
            effects: Vec::with_capacity(USUAL_MOST_ENEMIES),
        };
        match &setup.resume {
            Some(progress) => expedition.resume(progress),
            None => expedition.set_out()?,
        }
        expedition.offer_owed_cards();
        Ok(expedition)
    }

    /// Swaps in a hull's numbers in mid-run. Upgrades and mods apply on top of them.
    pub fn retune(&mut self, hull: &Hull) {
        self.build.set_hull(hull.stats);
        self.refit();
    }

    fn refit(&mut self) {
        self.world.retune(self.build.ratings().hull());
    }

    fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    fn end(&mut self, outcome: Outcome) {
        (self.outcome, self.ended) = (outcome, Some(self.now));
    }

    fn rating(&self, stat: Stat) -> f32 {
        self.build.ratings()[stat]
    }

    /// The strength of a rule that an upgrade turns on, if the build has it.
    fn perk(&self, stat: Stat) -> Option<f32> {
        self.build.ratings().active(stat)
    }

    fn tick(&mut self, input: Input) {
        self.now += 1;
        self.telegraphs.clear();
        self.effects.clear();

        self.follow_script();
        self.fly(if self.is_over() { Input::default() } else { input });
        self.move_boss();
        self.move_enemies();
        self.jostle_enemies();
        self.mend_enemies();
        if !self.is_over() {
            // Rams come before weapons, so that a gun never steals a kill that the player flew for.
            self.resolve_contacts();
            self.apply_perks();
            self.count_chain();
            self.use_weapons();
        }
        self.move_shots();
        self.move_hostile_shots();
        self.set_off_blasts();
        self.clear_the_dead();
        self.move_pickups();
        self.check_for_death();
        self.check_on_boss();
        self.offer_owed_cards();
    }
}

impl Rules for Expedition {
    fn step(&mut self, input: Input) {
        self.events.clear();
        self.moved = !self.is_frozen();
        match input.choice {
            _ if self.moved => self.tick(input),
            Some(choice) if self.deck.offer.is_some() => self.answer_offer(choice),
            Some(choice) => self.answer_route(choice),
            None => {}
        }
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn pose(&self) -> Pose {
        Pose { position: self.ship().position, angle: self.ship().heading, yaw: 0.0 }
    }

    fn hash_into(&self, hash: &mut StateHash) {
        self.world.hash_into(hash);
        self.random.hash_into(hash);
        for word in [self.now, self.score, self.level, self.deck.deals, self.voyage.sector as u32] {
            hash.word(word);
        }
        hash.float(self.scrap);
        hash.float(self.boss.as_ref().map_or(0.0, Boss::health));
        self.build.weapons().for_each(|(weapon, level)| hash.word(weapon as u32 * 256 + u32::from(level)));
        self.build.upgrades().for_each(|(upgrade, level)| hash.word(upgrade as u32 * 256 + u32::from(level)));
        for enemy in self.enemies() {
            hash.vector(enemy.position);
            hash.float(enemy.health());
        }
        self.shots.iter().chain(&self.hostile_shots).for_each(|shot| hash.vector(shot.position));
        self.pickups.iter().for_each(|pickup| hash.vector(pickup.position));
    }

    fn report(&self) -> Report {
        let damage = self.log.damage_by_source();
        let damage: Report =
            damage.iter().map(|&(source, sum)| (source.id().into(), (sum as u32).into())).collect();
        let mut report = Report::new();
        for (name, count) in [
            ("sector", self.voyage.sector as u32 + 1),
            ("time", self.duration() / TICKS_PER_SECOND),
            ("bosses", self.log.bosses),
            ("shipLevel", self.level),
            ("kills", self.log.kills),
            ("ramKills", self.log.ram_kills),
            ("burnouts", self.log.burnouts),
        ] {
            report.insert(name.into(), count.into());
        }
        report.insert("damage".into(), damage.into());
        report.insert("cause".into(), self.log.cause_of_death().into());
        report
    }
}
