//! The Expedition: sectors and their bosses, rammed through with a ship that grows.
//!
//! Its content is a [pack](crate::pack). Each part below owns its state, and is handed the others that it needs.

mod bot;
mod crowd;
mod facts;
mod ledger;
mod log;
mod player;
mod progress;
mod salvage;
mod setup;
mod shots;
mod staging;
mod tick;
mod view;
mod voyage;

pub use bot::Bot;
pub use crowd::{Berth, Boss, Cell, Enemy, Role, SIDES, Vessel, VesselEvent, swarm};
pub use facts::{Event, Glow, GlowKind, Shape, Telegraph};
pub use ledger::Source;
pub use log::{Log, Sample};
pub use player::{
    Build, Card, Change, Dash, Link, Loose, Mach, Offer, Pick, REDLINE, Ramjet, Reason, Recipe, SavedMach,
    Slam, SpeedEvent, Standing, Ties, WEAPON_SLOTS, warm,
};
pub use progress::{Checkpoint, Progress};
pub use setup::{MOST_MODS, Setup};
pub use shots::{Pickup, PickupKind, Shot};
pub use voyage::{
    Arena, ChosenRoute, FINE_LANDING, Fate, Gate, Map, Nature, Place, Route, RouteResult, SPAWN_DISTANCE,
    Stage, Star, Storm, seeded_fork,
};

use super::{Outcome, Pose, Report, Rules};
use crate::input::{Choice, Input};
use crate::math::{StateHash, TICKS_PER_SECOND};
use crate::sim::World;
use crate::spec::json::object;
use crate::spec::{Craft, Hull};
use player::Player;
use tick::{Common, Space, Tick};
use voyage::{Script, Voyage};

#[derive(Clone)]
pub struct Expedition {
    setup: Setup,
    seed: u64,
    /// Whether the world moved in the last step.
    moved: bool,
    common: Common,
    player: Player,
    space: Space,
    voyage: Voyage,
    /// What the world was rebuilt from in the last step.
    checkpoint: Option<Box<Setup>>,
}

impl Expedition {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        Self::scripted(setup, seed, Script::of(setup), None)
    }

    /// `earlier` is a world of the same seed, whose rock need not be baked again.
    fn scripted(setup: &Setup, seed: u64, script: Script, earlier: Option<&World>) -> Result<Self, String> {
        setup.check()?;
        let room = Space::USUAL_ROOM + setup.stress as usize;
        let mut player = Player::new(setup, seed, script)?;
        if script.has_levels() && setup.pack.sectors.iter().any(|sector| sector.map.is_some()) {
            player.world_mut().bake_eagerly(earlier);
        }
        let mut expedition = Self {
            setup: Setup { resume: None, ..setup.clone() },
            seed,
            moved: false,
            common: Common::new(seed, room),
            space: Space::new(&setup.pack, room),
            voyage: Voyage::new(setup, seed, script, player.ship().top_speed()),
            player,
            checkpoint: None,
        };
        expedition.player.fit_out(&setup.craft, &setup.pack);
        expedition.player.come_under(expedition.voyage.fate().twists(), &setup.pack);
        match &setup.resume {
            Some(progress) => expedition.resume(progress),
            None => {
                expedition.player.set_out(setup)?;
                expedition.with_parts(|player, space, voyage, tick| {
                    voyage.set_out(setup, player, space, tick);
                    player.offer_owed_cards(tick);
                });
            }
        }
        expedition.voyage.take_checkpoint();
        Ok(expedition)
    }

    /// Swaps in a hull's numbers in mid-run. Upgrades and mods apply on top of them.
    pub fn retune(&mut self, hull: &Hull) {
        self.player.retune(hull.stats, &self.setup.pack);
        // The next checkpoint is rebuilt from the setup.
        if let Craft::Hull(flown) = &mut self.setup.craft {
            flown.stats = hull.stats;
        }
    }

    /// Hands out the prize for a route and opens the next sector. Off a route it does nothing.
    pub fn finish_route(&mut self, result: RouteResult) {
        if self.chosen_route().is_some() {
            self.common.facts.events.clear();
            self.with_parts(|player, space, voyage, tick| voyage.finish_route(result, player, space, tick));
            self.pass_checkpoint();
        }
    }

    fn with_parts<T>(&mut self, act: impl FnOnce(&mut Player, &mut Space, &mut Voyage, &mut Tick) -> T) -> T {
        let pack = &*self.setup.pack;
        let mut tick = self.common.open(pack, self.voyage.odds(pack));
        act(&mut self.player, &mut self.space, &mut self.voyage, &mut tick)
    }
}

/// Moves the world on by one tick.
fn advance(input: Input, player: &mut Player, space: &mut Space, voyage: &mut Voyage, tick: &mut Tick) {
    voyage.advance(player, space, tick);
    let input = voyage.input_for(input, player, tick);
    player.fly(input, space, tick);
    player.scoop(space, tick);
    space.crowd.act(player, &mut space.shots, voyage.arena(), tick);
    space.crowd.jostle(player.world().terrain(), voyage.arena());
    space.crowd.mend(tick);
    if !tick.is_over() {
        // Rams come before weapons, so that a gun never steals a kill that the player flew for.
        player.resolve_contacts(space, tick);
        player.keep_up(space, tick);
        player.count_chain(space, tick);
        player.use_weapons(space, tick);
    }
    space.shots.move_own(&mut space.crowd, player.world(), voyage.arena(), tick);
    space.shots.move_hostile(player, voyage.arena(), tick);
    // What a blast kills may set off another.
    player.settle(space, tick);
    while space.shots.set_off_blasts(&mut space.crowd, tick) {
        player.settle(space, tick);
    }
    space.crowd.clear_the_dead(tick.now);
    space.pickups.fly_to(player, tick);
    player.gather_salvage(space, tick);
    player.check_for_death(space, tick);
    voyage.visit_places(player, space, tick);
    voyage.check_on_boss(player, space, tick);
    player.offer_cards_when_calm(space, tick);
}

fn answer(choice: Choice, player: &mut Player, space: &mut Space, voyage: &mut Voyage, tick: &mut Tick) {
    if player.offer().is_some() {
        player.answer_offer(choice, tick);
    } else if player.is_refitting(tick.now) {
        player.answer_refit(choice, tick);
    } else if voyage.stage() == Stage::Curse {
        voyage.answer_curse(choice, player, tick);
    } else {
        voyage.answer_route(choice, player, space, tick);
    }
}

impl Rules for Expedition {
    fn step(&mut self, input: Input) {
        self.common.facts.events.clear();
        (self.moved, self.checkpoint) = (!self.is_frozen(), None);
        if self.moved {
            self.common.begin_tick();
            self.with_parts(|player, space, voyage, tick| advance(input, player, space, voyage, tick));
        } else if let Some(choice) = input.choice {
            self.with_parts(|player, space, voyage, tick| answer(choice, player, space, voyage, tick));
        }
        self.pass_checkpoint();
    }

    fn outcome(&self) -> Outcome {
        match self.common.ledger.outcome() {
            // Overburn ends in a wreck, and that does not undo the win.
            Outcome::Lost if self.has_won() => Outcome::Won,
            outcome => outcome,
        }
    }

    fn score(&self) -> u32 {
        self.common.ledger.score()
    }

    fn pose(&self) -> Pose {
        Pose { position: self.ship().position, angle: self.ship().heading, yaw: 0.0 }
    }

    /// Released replays hold these hashes, so what a new mechanism adds comes last, and only when it is on.
    fn hash_into(&self, hash: &mut StateHash) {
        self.world().hash_into(hash);
        self.common.random.hash_into(hash);
        let levels = self.player.levels();
        for word in [self.now(), self.score(), levels.level(), levels.deals(), self.sector() as u32] {
            hash.word(word);
        }
        hash.float(levels.scrap());
        hash.float(self.boss().map_or(0.0, Boss::health));
        self.build().hash_into(self.pack(), hash);
        self.space.hash_into(hash);
        self.ramjet().inspect(|ramjet| ramjet.hash_into(hash));
        self.voyage.hash_into(hash);
        self.fate().hash_into(hash, self.pack());
        self.player.hash_salvage(hash);
        self.player.hash_rules_into(hash);
        self.player.hash_refit(hash);
        if self.voyage.map().is_some() {
            self.player.hash_cooldowns(self.now(), hash);
        }
    }

    fn report(&self) -> Report {
        let (log, pack) = (self.log(), self.pack());
        let damage = self.damage_by_source().into_iter();
        let damage = object(damage.map(|(source, sum)| (source.id(pack), sum as u32)));
        let mut report = Report::new();
        for (name, count) in [
            ("sector", self.sector() as u32 + 1),
            ("time", self.duration() / TICKS_PER_SECOND),
            ("bosses", log.bosses),
            ("shipLevel", self.level()),
            ("kills", log.kills),
            ("ramKills", log.ram_kills),
            ("burnouts", log.burnouts),
        ] {
            report.insert(name.into(), count.into());
        }
        if self.ramjet().is_some() {
            report.insert("bestMach".into(), log.best_mach.into());
            report.insert("slams".into(), log.slams.into());
            report.insert("goals".into(), log.goals.into());
        }
        self.report_salvage(&mut report);
        if self.is_overburning() {
            let curses = self.fate().curses().iter().map(|&curse| pack[curse].id.as_str());
            report.insert("overburn".into(), self.overburn().into());
            report.insert("curses".into(), curses.collect());
        }
        report.insert("damage".into(), damage);
        report.insert("cause".into(), self.cause_of_death().into());
        report
    }
}
