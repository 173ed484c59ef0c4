//! The course of a run: a sector, its boss in a sealed arena, a route, and the next sector.

mod arena;
mod director;
mod fate;
mod fight;
mod forks;
mod formations;
mod map;
mod nature;
mod raids;
mod routes;
mod scenes;
mod sector;
mod stars;
mod storm;

use serde::{Deserialize, Serialize};

pub use arena::Arena;
pub use director::SPAWN_DISTANCE;
pub use fate::Fate;
pub use forks::seeded_fork;
pub use map::{Gate, Map, Place};
pub use nature::Nature;
pub use routes::{ChosenRoute, FINE_LANDING, Route, RouteResult};
pub(super) use scenes::Script;
pub use stars::Star;
pub use storm::Storm;

use super::player::Player;
use super::tick::{Odds, Space, Tick};
use super::{Event, Setup};
use crate::input::Input;
use crate::math::{DT, StateHash, Vec2, lerp, progress, ticks};
use crate::pack::{Danger, Id, Law, Pack, Sector, Stat, StormRules};
use director::{Brief, Director};
use formations::Ambusher;
use stars::Stars;
use storm::Exposure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    #[default]
    Cruise,
    Boss,
    Cleared,
    /// Waiting for the player to pick a route.
    Route,
    /// Waiting for the result of a race or a landing.
    #[serde(rename = "detour")]
    OnRoute(Route),
    /// Waiting for the player to pick the first sector.
    Start,
    /// Waiting for the player to pick a curse, or to go home with the win.
    Curse,
}

#[derive(Clone)]
pub(super) struct Voyage {
    seed: u64,
    script: Script,
    danger: Id<Danger>,
    fate: Fate,
    /// How many sectors lie behind, and which this one is.
    sector: usize,
    kind: Id<Sector>,
    /// The fork taken into each sector. Where none is noted, it is the first.
    forks: Vec<u32>,
    laws: Vec<Law>,
    stage: Stage,
    /// Ticks into the stage.
    clock: u32,
    arena: Option<Arena>,
    director: Director,
    stars: Stars,
    /// The craft's top speed at Mach 1, before upgrades.
    pace: f32,
    map: Option<Map>,
    ambusher: Ambusher,
    raids: raids::Raids,
    exposure: Exposure,
    /// Whether the world should be rebuilt at the end of this step.
    is_at_checkpoint: bool,
}

impl Voyage {
    pub fn new(setup: &Setup, seed: u64, script: Script, pace: f32) -> Self {
        Self {
            seed,
            script,
            danger: setup.danger_level(),
            fate: Fate::of(setup),
            sector: 0,
            kind: setup.pack.all().next().unwrap_or_default(),
            forks: Vec::new(),
            laws: Vec::new(),
            stage: Stage::Cruise,
            clock: 0,
            arena: None,
            director: Director::default(),
            stars: Stars::default(),
            pace,
            map: None,
            ambusher: Ambusher::default(),
            raids: raids::Raids::default(),
            exposure: Exposure::default(),
            is_at_checkpoint: false,
        }
    }

    pub fn sector(&self) -> usize {
        self.sector
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn arena(&self) -> Option<Arena> {
        self.arena
    }

    pub fn stars(&self) -> &Stars {
        &self.stars
    }

    pub fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// The rules of the storm for this stage, and the circle that it closes on.
    fn weather<'a>(&self, pack: &'a Pack) -> Option<(&'a StormRules, Vec2, f32)> {
        match (self.stage, &self.map, self.arena) {
            (Stage::Cruise, Some(map), _) => {
                Some((pack.voyage.storm.as_ref()?, map.lair().centre, map.radius()))
            }
            (Stage::Boss, _, Some(arena)) => Some((pack.fights.storm.as_ref()?, arena.center, arena.radius)),
            _ => None,
        }
    }

    /// The ticks that the storm has been on its way.
    fn storm_clock(&self, pack: &Pack) -> u32 {
        self.clock.saturating_add(if self.stage == Stage::Cruise { self.fate.storm_lead(pack) } else { 0 })
    }

    pub fn storm(&self, pack: &Pack) -> Option<Storm> {
        self.weather(pack)
            .and_then(|(rules, centre, radius)| Storm::after(self.storm_clock(pack), centre, radius, rules))
    }

    pub fn seconds_to_storm(&self, pack: &Pack) -> Option<f32> {
        self.weather(pack).map(|(rules, ..)| (rules.after - self.storm_clock(pack) as f32 * DT).max(0.0))
    }

    fn blow_storm(&mut self, player: &mut Player, tick: &mut Tick) {
        let Some((storm, (rules, ..))) = self.storm(tick.pack).zip(self.weather(tick.pack)) else { return };
        tick.facts
            .events
            .extend((self.storm_clock(tick.pack) == ticks(rules.after)).then_some(Event::StormBegan));
        self.exposure.suffer(storm, rules, player, tick);
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        self.forks.iter().for_each(|&fork| hash.word(fork));
        if let Some(map) = &self.map {
            hash.word(self.clock);
            map.hash_into(hash);
            self.stars.hash_into(hash);
        }
    }

    pub fn rules<'a>(&self, pack: &'a Pack) -> &'a Sector {
        &pack[self.kind]
    }

    /// How much of the sector lies behind, from 0 to 1.
    pub fn way_through(&self, pack: &Pack) -> f32 {
        if self.stage == Stage::Cruise {
            let by_goals = self
                .map
                .as_ref()
                .map_or(0.0, |map| map.goals_done() as f32 / (map.goals_needed() + 1) as f32);
            (self.clock as f32 / ticks(pack.voyage.seconds) as f32).max(by_goals).min(1.0)
        } else {
            1.0
        }
    }

    pub fn odds(&self, pack: &Pack) -> Odds {
        let (sector, danger, way_through) = (self.rules(pack), &pack[self.danger], self.way_through(pack));
        let (sector, way_through, [tougher, fiercer]) = match self.escalation(pack) {
            Some((deepest, growth)) => (deepest, 1.0, growth),
            None => (sector, way_through, [1.0; 2]),
        };
        let by_now = |[start, end]: [f32; 2]| lerp(start, end, way_through);
        let learning = if self.script.has_levels() && self.sector == 0 { way_through } else { 1.0 };
        let mercy = lerp(pack.director.first_ferocity, 1.0, progress(0.0, pack.director.mercy, learning));
        let odds = Odds {
            toughness: by_now(sector.toughness) * danger.toughness * tougher,
            aggression: by_now(sector.aggression),
            ferocity: mercy * sector.ferocity * danger.ferocity * fiercer,
            haste: sector.haste * danger.haste,
            size: sector.size,
            score: danger.score,
            repairs: danger.repairs,
        };
        self.fate.bend(odds, pack)
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.clock) = (stage, 0);
    }

    /// Runs the clock, and fills the world as the script says.
    pub fn advance(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        match self.script {
            Script::Voyage if !tick.is_over() => {
                self.run_clock(player, space, tick);
                tick.odds = self.odds(tick.pack);
                self.direct(player, space, tick);
                self.blow_storm(player, tick);
                if !self.laws.is_empty() {
                    self.nature().act(player, space, tick);
                }
            }
            Script::Practice => scenes::set_out_targets(player, space, tick),
            Script::Stress { enemies, .. } => scenes::top_up_stress(enemies, player, space, tick),
            Script::Voyage | Script::Staged => {}
        }
        self.stars.fly(player, tick);
        space.crowd.admit_arrivals(player.ship().position, tick);
    }

    /// What flies the ship in this tick.
    pub fn input_for(&self, input: Input, player: &mut Player, tick: &Tick) -> Input {
        match self.script {
            _ if tick.is_over() => Input::default(),
            Script::Stress { motes: 1.., .. } => scenes::lap_the_wheel(player),
            _ => input,
        }
    }

    fn run_clock(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        self.clock += 1;
        let rules = &tick.pack.voyage;
        match self.stage {
            Stage::Cruise if self.map.is_none() && self.clock >= ticks(rules.seconds) => {
                self.begin_boss_fight(1.0, player, space, tick)
            }
            Stage::Cleared if self.clock >= ticks(rules.pause) && self.has_won(tick.pack) => {
                self.enter(Stage::Curse)
            }
            Stage::Cleared if self.clock >= ticks(rules.pause) => {
                player.owe_refit(tick.now, tick.pack);
                self.enter(Stage::Route);
            }
            Stage::Cleared => player.ramjet_mut().into_iter().for_each(|ramjet| ramjet.shelter()),
            _ => {}
        }
    }

    fn direct(&mut self, player: &Player, space: &mut Space, tick: &mut Tick) {
        let brief = Brief {
            sector: self.rules(tick.pack),
            clock: self.clock,
            way_through: self.way_through(tick.pack),
            crowding: tick.pack[self.danger].crowding
                * player.rating(Stat::Crowding)
                * self.overburn_crowding(tick.pack),
            player,
        };
        if self.stage == Stage::Cruise {
            self.director.fill_sector(&brief, &mut space.crowd, tick);
            if let (Some(chart), Some(map)) = (&brief.sector.map, &self.map) {
                self.ambusher.send(&brief, chart, map, space, tick);
                self.raids.send(&brief, map, &mut space.crowd, tick);
            }
            return self.stars.send(player, tick);
        }
        self.stars.put_out();
        if let (Stage::Boss, Some(arena)) = (self.stage, self.arena) {
            self.director.send_escorts(&brief, arena, &mut space.crowd, tick);
        }
    }

    pub fn launch_star(&mut self, at: Vec2, velocity: Vec2, tick: &mut Tick) {
        self.stars.launch(at, velocity, tick);
    }

    pub fn finish_route(
        &mut self,
        result: RouteResult,
        player: &mut Player,
        space: &mut Space,
        tick: &mut Tick,
    ) {
        if matches!(result, RouteResult::Landing { grade: Some(_) }) {
            player.repair(1.0);
        }
        player.award(result.cards());
        self.begin_sector(self.sector + 1, player, space, tick);
        player.offer_owed_cards(tick);
    }
}
