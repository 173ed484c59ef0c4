//! The course of a run: a sector, its boss in a sealed arena, a route, and the next sector.

mod arena;
mod director;
mod routes;
mod scenes;
mod stars;

use serde::{Deserialize, Serialize};

pub use arena::Arena;
pub use director::SPAWN_DISTANCE;
pub use routes::{ChosenRoute, FINE_LANDING, Route, RouteResult};
pub(super) use scenes::Script;
pub use stars::Star;

use super::player::Player;
use super::tick::{Odds, Space, Tick};
use super::{Event, PickupKind, Progress, Setup};
use crate::input::{Choice, Input};
use crate::math::{Random, Vec2, lerp, progress, ticks};
use crate::modes::Outcome;
use crate::pack::{Danger, Id, Pack, Sector, Stat};
use director::{Brief, Director};
use stars::Stars;

/// A sector starts with no rock this close to the ship.
const START_CLEARING: f32 = 200.0;
const BOSS_PIECES: u32 = 20;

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
}

#[derive(Clone)]
pub(super) struct Voyage {
    seed: u64,
    script: Script,
    danger: Id<Danger>,
    sector: usize,
    stage: Stage,
    /// Ticks into the stage.
    clock: u32,
    arena: Option<Arena>,
    director: Director,
    stars: Stars,
}

impl Voyage {
    pub fn new(setup: &Setup, seed: u64, script: Script) -> Self {
        Self {
            seed,
            script,
            danger: setup.danger_level(),
            sector: 0,
            stage: Stage::Cruise,
            clock: 0,
            arena: None,
            director: Director::default(),
            stars: Stars::default(),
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

    fn rules<'a>(&self, pack: &'a Pack) -> &'a Sector {
        &pack.sectors[self.sector]
    }

    /// How much of the sector lies behind, from 0 to 1.
    pub fn way_through(&self, pack: &Pack) -> f32 {
        if self.stage == Stage::Cruise {
            (self.clock as f32 / ticks(pack.voyage.seconds) as f32).min(1.0)
        } else {
            1.0
        }
    }

    pub fn odds(&self, pack: &Pack) -> Odds {
        let (sector, danger, way_through) = (self.rules(pack), &pack[self.danger], self.way_through(pack));
        let by_now = |[start, end]: [f32; 2]| lerp(start, end, way_through);
        let learning = if self.script.has_levels() && self.sector == 0 { way_through } else { 1.0 };
        let mercy = lerp(pack.director.first_ferocity, 1.0, progress(0.0, pack.director.mercy, learning));
        Odds {
            toughness: by_now(sector.toughness) * danger.toughness,
            aggression: by_now(sector.aggression),
            ferocity: mercy * sector.ferocity * danger.ferocity,
            haste: sector.haste * danger.haste,
            score: danger.score,
            repairs: danger.repairs,
        }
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
            Stage::Cruise if self.clock >= ticks(rules.seconds) => {
                self.begin_boss_fight(1.0, player, space, tick)
            }
            Stage::Cleared if self.clock >= ticks(rules.pause) => self.enter(Stage::Route),
            _ => {}
        }
    }

    fn direct(&mut self, player: &Player, space: &mut Space, tick: &mut Tick) {
        let brief = Brief {
            sector: self.rules(tick.pack),
            clock: self.clock,
            way_through: self.way_through(tick.pack),
            crowding: tick.pack[self.danger].crowding * player.rating(Stat::Crowding),
            player,
        };
        if self.stage == Stage::Cruise {
            self.director.fill_sector(&brief, &mut space.crowd, tick);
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

    pub fn begin_sector(&mut self, sector: usize, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        (self.sector, self.arena, self.director) = (sector, None, Director::default());
        self.enter(Stage::Cruise);
        player.world_mut().unseal();
        // Each sector starts back at the origin, where positions are most precise.
        player.arrive(Vec2::ZERO);
        player.world_mut().clear_around(Vec2::ZERO, START_CLEARING);
        player.world_mut().reset_field(self.script.field(&self.rules(tick.pack).field));
        scenes::lay_swarm(self.script, self.seed, player, space);
        space.shots.clear_own();
        space.pickups.clear();
        tick.facts.glows.clear();
        tick.tell(Event::SectorBegan(sector));
    }

    fn begin_boss_fight(&mut self, health: f32, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let (sector, center) = (self.rules(tick.pack), player.ship().position);
        if sector.bosses.is_empty() {
            return self.clear_sector(center, player, space, tick);
        }
        let arena = Arena { center, radius: tick.pack.fights.arena };
        self.enter(Stage::Boss);
        self.arena = Some(arena);
        player.world_mut().clear_around(center, arena.radius * 1.1);
        player.world_mut().seal(&arena.corners());
        space.dismiss_enemies(tick);
        space.pickups.attract(center, f32::INFINITY);

        let kind = sector.bosses[Random::new(self.seed, &sector.id).below(sector.bosses.len())];
        // It appears behind the ship, which is flying away from there.
        let at = center + -player.ship().velocity.normalize_or(Vec2::Y) * arena.radius * 0.4;
        space.crowd.call_boss(kind, at, tick.pack[self.danger].toughness, health, tick);
        tick.tell(Event::BossArrived(kind));
    }

    /// Ends the fight once the boss is out of hit points.
    pub fn check_on_boss(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        if tick.is_over() {
            return;
        }
        let Some(boss) = space.crowd.take_beaten_boss() else { return };
        tick.tell(Event::BossDied { at: boss.position, radius: tick.pack[boss.kind].radius });
        tick.ledger.log.bosses += 1;
        player.score(tick.pack.fights.score * (self.sector + 1) as f32, tick);
        self.clear_sector(boss.position, player, space, tick);
    }

    /// Wins the run, or pays out at a place and waits for the route.
    fn clear_sector(&mut self, at: Vec2, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        space.dismiss_enemies(tick);
        self.enter(Stage::Cleared);
        if self.sector + 1 == tick.pack.sectors.len() {
            tick.ledger.end(Outcome::Won, tick.now);
            return tick.tell(Event::Won);
        }
        for _ in 0..BOSS_PIECES {
            let value = tick.pack.spoils.boss * (self.sector + 1) as f32;
            space.pickups.drop(PickupKind::Scrap, at, value, true, tick.random);
        }
        player.award(1);
        space.pickups.attract(player.ship().position, f32::INFINITY);
        if tick.odds.repairs {
            player.repair(tick.pack.fights.repair);
        }
    }

    pub fn answer_route(&mut self, choice: Choice, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let (Stage::Route, Choice::Take(index)) = (self.stage, choice) else { return };
        match Route::ALL.get(usize::from(index)) {
            Some(Route::Straight) => self.begin_sector(self.sector + 1, player, space, tick),
            Some(&route) => self.enter(Stage::OnRoute(route)),
            None => {}
        }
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

    pub fn store(&self, progress: &mut Progress) {
        (progress.sector, progress.stage, progress.clock) = (self.sector as u32, self.stage, self.clock);
    }

    pub fn resume(&mut self, progress: &Progress, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        self.begin_sector(progress.sector as usize, player, space, tick);
        if progress.stage == Stage::Boss {
            self.begin_boss_fight(progress.boss_health, player, space, tick);
        } else {
            self.stage = progress.stage;
        }
        self.clock = progress.clock;
    }
}
