//! Arriving in a sector, doing its goals, and taking it up again from a checkpoint.

use super::formations::{Ambusher, draw_up};
use super::{Director, Map, Stage, Stars, Voyage, scenes};
use crate::math::Vec2;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Checkpoint, Event, Progress};

/// A sector starts with no rock this close to the ship.
const START_CLEARING: f32 = 200.0;
/// The first formation stands this far up the first river, for a craft of the usual speed. The starter's first
/// window opens at about 1,800, so a newcomer's first slam goes through it.
const OPENING_DISTANCE: f32 = 2020.0;
/// The next comes this many seconds later than usual.
const OPENING_CALM: f32 = 8.0;

impl Voyage {
    pub fn begin_sector(&mut self, sector: usize, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        self.enter_sector(sector, player, space, tick);
        if self.map.is_some() {
            // The first river runs up from the start.
            let velocity = Vec2::NEG_Y * player.ship().speed();
            player.world_mut().place(Vec2::ZERO, 0.0);
            player.throw(velocity);
            self.is_at_checkpoint = true;
        }
        self.lay_out(player, space, tick);
    }

    fn enter_sector(&mut self, sector: usize, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        (self.sector, self.arena, self.director) = (sector, None, Director::default());
        self.enter(Stage::Cruise);
        self.kind = self.taken(sector, tick.pack);
        self.laws = if self.script.has_levels() { self.rules(tick.pack).laws.0.clone() } else { Vec::new() };
        self.fate.add_laws(&mut self.laws, tick.pack);
        let chart = self.rules(tick.pack).map.as_ref().filter(|_| self.script.has_levels());
        let extra_goals = self.fate.extra_goals(tick.pack);
        self.map = chart.map(|chart| Map::new(chart, sector, self.seed, self.pace, extra_goals, tick.pack));
        player.world_mut().unseal();
        // Each sector starts back at the origin, where positions are most precise.
        player.arrive(Vec2::ZERO);
        space.shots.clear_own();
        space.pickups.clear();
        tick.facts.glows.clear();
        tick.tell(Event::SectorBegan(sector));
    }

    /// Lays the rock and the swarm round the ship, wherever it is.
    fn lay_out(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let rules = self.rules(tick.pack);
        player.world_mut().clear_around(Vec2::ZERO, START_CLEARING);
        let rocks = tick.pack.range.field.as_ref().filter(|_| !self.script.has_levels());
        player.world_mut().reset_field(self.script.field(rocks.unwrap_or(&rules.field)));
        let (Some(chart), Some(map)) = (&rules.map, &mut self.map) else {
            return scenes::lay_swarm(self.script, self.seed, player, space);
        };
        map.unfold(self.seed, chart.banks, player.world_mut(), &mut space.swarm);
        tick.odds = self.odds(tick.pack);
        self.map.iter().for_each(|map| map.moor_hulks(self.seed, &mut space.crowd, tick));
        // The places that are near wake at once, so that none of their rock blinks at a checkpoint.
        self.map.as_mut().and_then(|map| map.visit(player, &mut space.crowd, tick));
        if let Some(opening) = chart.opening.named().filter(|_| self.clock == 0) {
            let at = Vec2::NEG_Y * OPENING_DISTANCE * Map::scale(self.pace, tick.pack);
            draw_up(opening, at, Vec2::NEG_Y, player, space, tick);
            self.ambusher = Ambusher::holding_off(OPENING_CALM / chart.formation_gap[0]);
        }
    }

    /// Runs the places near the ship, pays for a goal that it has done, and lets it into an open lair.
    pub fn visit_places(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let Some(map) = self.map.as_mut().filter(|_| self.stage == Stage::Cruise && !tick.is_over()) else {
            return;
        };
        let was_open = map.is_lair_open();
        if let Some(goal) = map.visit(player, &mut space.crowd, tick) {
            tick.tell(Event::GoalDone { kind: goal.kind, at: player.ship().position });
            tick.ledger.log.goals += 1;
            space.dismiss_enemies(tick);
            space.pickups.sweep_up(player, tick);
            tick.pack[goal.kind].prize.iter().for_each(|prize| player.claim(prize, tick));
            tick.facts.events.extend((map.is_lair_open() && !was_open).then_some(Event::LairOpened));
            self.is_at_checkpoint = true;
        } else if was_open && player.ship().position.distance(map.lair().centre) < map.lair().radius {
            self.begin_boss_fight(1.0, player, space, tick);
        }
    }

    /// Whether the voyage has come to a checkpoint since this was last asked.
    pub fn take_checkpoint(&mut self) -> bool {
        std::mem::take(&mut self.is_at_checkpoint)
    }

    pub fn store(&self, progress: &mut Progress, player: &Player) {
        (progress.sector, progress.stage, progress.clock) = (self.sector as u32, self.stage, self.clock);
        progress.forks.clone_from(&self.forks);
        if let Some(map) = &self.map {
            let checkpoint =
                progress.checkpoint.insert(Checkpoint { done: map.done(), ..Checkpoint::default() });
            player.store_flight(checkpoint);
            self.stars.store(checkpoint);
        }
    }

    pub fn resume(&mut self, progress: &Progress, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        self.forks.clone_from(&progress.forks);
        self.enter_sector(progress.sector as usize, player, space, tick);
        self.clock = progress.clock;
        if let Some((map, checkpoint)) = self.map.as_mut().zip(progress.checkpoint.as_ref()) {
            map.mark_done(&checkpoint.done);
            self.stars = Stars::resumed(checkpoint);
            player.resume_flight(checkpoint, tick.now);
        }
        self.lay_out(player, space, tick);
        if progress.stage == Stage::Boss {
            self.begin_boss_fight(progress.boss_health, player, space, tick);
            self.clock = progress.clock;
        } else {
            self.stage = progress.stage;
        }
    }
}
