//! The engine that the game is named for. It turns what the ship swallows and rams into pressure and heat,
//! and those into boost.

use super::glance::{Impact, impact};
use super::gnaw::Gnaw;
use super::mach::Mach;
use super::ratings::Ratings;
use super::slam::{Dash, Slam};
use crate::input::Input;
use crate::math::{DT, StateHash, Vec2, lerp, nearest_on_segment, progress, ticks};
use crate::modes::expedition::swarm::{Swarm, Visitor};
use crate::pack::{MachRules, Pack, SlamRules, Stat, SwarmRules};
use crate::sim::heat::REDLINE;
use crate::sim::{Rock, Ship, ShipEvent, World};

/// Heat from outside the engine never takes the gauge past this.
const MOST_OUTSIDE_HEAT: f32 = 99.0;
/// A new stage arrives with a shove of this share of the ship's speed.
const CLIMB_KICK: f32 = 0.18;
/// A square hit at this share of the stage's top speed costs the stage, and rock shatters from the same.
const HARD: f32 = 0.5;
/// One rock costs one stage, however often the hull bounces on it.
const CRASH_GAP_TICKS: u32 = ticks(1.5);
/// A slam spends the heat's own boost, which its surge makes up for.
const HEAT_BOOST: f32 = 1.3;
const SLAM_FADE_SECONDS: f32 = 0.9;
const SPRING_SECONDS: f32 = 2.5;
/// The seconds for which pressure is held after a card.
const RESUME_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpeedEvent {
    /// The ship has reached this stage.
    Climbed(u32),
    /// It has fallen to this one.
    Dropped(u32),
    WindowOpened,
    Slammed(Dash),
    SlamEnded(Dash),
    Shattered(Rock),
    /// Springy rock threw the ship off.
    Sprung,
    Crashed,
}

/// A factor on boost that holds, and then fades to 1.
#[derive(Clone, Copy, Debug, Default)]
struct Surge {
    extra: f32,
    fade: f32,
    held: u32,
}

#[derive(Clone, Debug)]
pub struct Ramjet {
    pub mach: Mach,
    pub slam: Slam,
    /// By the sector's laws: the largest rock that shatters at any stage, and the boost that rock gives, or 0.
    pub brittle: f32,
    pub spring: f32,
    rules: MachRules,
    swarm_rules: SwarmRules,
    gnaw: Gnaw,
    surge: Surge,
    /// The craft's top speed at Mach 1.
    top_speed: f32,
    /// What the build multiplies the bow wave's width by.
    funnel: f32,
    /// The build's [`Stat::Drill`] and [`Stat::Lure`].
    drill: f32,
    lure: f32,
    crash_gap: u32,
    /// The ticks for which cards have been waiting.
    waited: u32,
    events: Vec<SpeedEvent>,
}

impl Ramjet {
    /// `None` if the pack has no stages.
    pub fn new(pack: &Pack, ship: &Ship) -> Option<Self> {
        Some(Self {
            mach: Mach::new(&pack.mach.stages, pack.mach.ceiling)?,
            slam: Slam::new(pack.slam.clone()),
            brittle: 0.0,
            spring: 0.0,
            rules: pack.mach.clone(),
            swarm_rules: pack.swarm.clone(),
            gnaw: Gnaw::default(),
            surge: Surge::default(),
            top_speed: ship.top_speed(),
            funnel: 1.0,
            drill: 0.0,
            lure: 0.0,
            crash_gap: 0,
            waited: 0,
            events: Vec::with_capacity(16),
        })
    }

    /// Flies the ship for one tick.
    pub fn fly(&mut self, world: &mut World, input: Input) {
        self.events.clear();
        let (stage, dash, was_in_window) = (self.mach.stage(), self.slam.dash(), self.slam.is_in_window());
        self.mach.tick();
        self.drive(&mut world.ship, stage);
        self.shatter_rocks(world);
        world.fly(input);
        self.meet_terrain(world);
        if world.events().iter().any(|event| matches!(event, ShipEvent::Burnout { .. })) {
            self.mach.drop_stage();
        }
        if let Some(dash) = self.slam.follow(&world.ship, input) {
            self.begin_dash(world, dash);
        }
        self.gnaw.follow(&world.ship, self.is_scooping(&world.ship));

        let now = self.mach.stage();
        self.events.extend((now > stage).then_some(SpeedEvent::Climbed(now)));
        self.events.extend((now < stage).then_some(SpeedEvent::Dropped(now)));
        self.events.extend((self.slam.is_in_window() && !was_in_window).then_some(SpeedEvent::WindowOpened));
        self.events.extend(dash.filter(|_| self.slam.dash().is_none()).map(SpeedEvent::SlamEnded));
    }

    /// Hands the ship the boost of its stage and of any surge, and holds a dash on its line.
    fn drive(&mut self, ship: &mut Ship, stage_before: u32) {
        self.top_speed = ship.top_speed();
        self.crash_gap = self.crash_gap.saturating_sub(1);
        match self.surge.held.checked_sub(1) {
            Some(held) => self.surge.held = held,
            None => self.surge.extra = (self.surge.extra - self.surge.fade * DT).max(0.0),
        }
        ship.overdrive = self.mach.boost() * (1.0 + self.surge.extra);
        ship.ploughs = self.mach.rules().ploughs.max(self.drill);
        if let Some(dash) = self.slam.dash() {
            ship.velocity = dash.way * self.top_speed() * dash.of(self.slam.rules().speed);
            ship.ploughs = f32::MAX;
        } else if self.mach.stage() > stage_before {
            ship.velocity *= 1.0 + CLIMB_KICK;
        }
    }

    fn begin_dash(&mut self, world: &mut World, dash: Dash) {
        let SlamRules { speed, seconds, heat_left, .. } = *self.slam.rules();
        self.sling(dash.of(speed) * HEAT_BOOST, SLAM_FADE_SECONDS);
        self.surge.held = ticks(dash.of(seconds));
        world.set_heat(world.ship.heat().min(heat_left));
        if dash.is_perfect() {
            world.ship.invulnerable_ticks = world.ship.invulnerable_ticks.max(self.surge.held + 1);
        }
        self.events.push(SpeedEvent::Slammed(dash));
    }

    fn shatter_rocks(&mut self, world: &mut World) {
        let by_slam = self.slam.dash().map_or(0.0, |_| self.slam.rules().shatters);
        let largest = self.shatters().max(by_slam);
        if largest > 0.0 && world.ship.speed() >= self.top_speed() * HARD {
            while let Some(rock) = world.shatter_rock_ahead(largest) {
                self.events.push(SpeedEvent::Shattered(rock));
            }
        }
    }

    fn meet_terrain(&mut self, world: &mut World) {
        match impact(world, self.rules.glance, self.spring > 0.0) {
            Some(Impact::Rebound(velocity)) if velocity.length() >= self.scoop_speed() => {
                // Only a ship that has no surge yet is sped up, or a narrow gap would wind it up without end.
                world.ship.velocity = velocity * (self.spring - self.surge.extra).max(1.0);
                self.sling(self.spring, SPRING_SECONDS);
                self.slam.deflect(velocity.try_normalize());
                self.events.push(SpeedEvent::Sprung);
            }
            Some(Impact::Glance(velocity)) if velocity.length() >= self.scoop_speed() => {
                world.ship.velocity = velocity;
                self.slam.deflect(velocity.try_normalize());
            }
            Some(Impact::Square(speed)) => {
                self.slam.deflect(None);
                if speed >= self.top_speed() * HARD && self.crash_gap == 0 {
                    self.crash_gap = CRASH_GAP_TICKS;
                    self.mach.drop_stage();
                    self.events.push(SpeedEvent::Crashed);
                }
            }
            _ => {}
        }
    }

    /// Moves the swarm on round the ship, and takes in what it swallows. Returns the damage of a bite.
    pub fn scoop(&mut self, world: &mut World, swarm: &mut Swarm) -> Option<f32> {
        let (ship, is_scooping) = (&world.ship, self.is_scooping(&world.ship));
        swarm.tick(&Visitor {
            previous: ship.previous,
            position: ship.position,
            velocity: ship.velocity,
            radius: ship.radius(),
            sight: self.sight(),
            mouth: is_scooping.then(|| self.mouth(ship)),
            lure: if is_scooping { self.lure } else { self.gnaw.lure(self.swarm_rules.grace) },
        });
        // Flying downstream, a ship meets motes only by as much as it outruns them.
        let gaining = |speed: f32| (speed * self.mach.boost() - self.swarm_rules.flow).max(1.0);
        let worth = (gaining(self.swarm_rules.usual_speed) / gaining(self.top_speed)).clamp(1.0, 4.0);
        let share = swarm.swallowed().len() as f32 * worth / self.mach.rules().motes;
        self.mach.press(share);
        warm(world, share * self.swarm_rules.heat);
        self.gnaw.bite(&world.ship, if is_scooping { 0 } else { swarm.settled() }, self.swarm_rules.gnaw)
    }

    /// Takes on what the build does to the bow wave and the slam.
    pub(super) fn tune(&mut self, ratings: &Ratings, pack: &Pack) {
        (self.funnel, self.drill, self.lure) =
            (ratings[Stat::BowWave], ratings[Stat::Drill], ratings[Stat::Lure]);
        self.slam.stretch(&pack.slam, ratings[Stat::SlamLength], ratings[Stat::SlamWindow]);
    }

    /// Takes in a ram.
    pub fn rammed(&mut self, world: &mut World) {
        self.mach.press(self.rules.ram_pressure);
        warm(world, self.rules.ram_heat);
    }

    /// Grants a factor on boost that fades over so many seconds, unless a greater one is at work.
    pub fn sling(&mut self, factor: f32, seconds: f32) {
        if factor - 1.0 >= self.surge.extra {
            self.surge = Surge { extra: factor - 1.0, fade: (factor - 1.0) / seconds.max(DT), held: 0 };
        }
    }

    /// Call in each tick in which motes must not settle.
    pub fn call_off_motes(&mut self) {
        self.gnaw.call_off();
    }

    /// Call in each tick that the ship may rest in, as at a dock: nothing gnaws, and nothing leaks.
    pub fn shelter(&mut self) {
        self.call_off_motes();
        self.mach.hold(RESUME_SECONDS);
    }

    /// Call when flight goes on after a question. The release that answered it is no slam.
    pub fn resume(&mut self) {
        self.slam.disarm();
        self.shelter();
        self.waited = 0;
    }

    /// Call when the ship is put somewhere new. Nothing gnaws until it has thrusted there.
    pub fn arrive(&mut self) {
        self.resume();
        self.slam.deflect(None);
        (self.gnaw, self.surge, self.brittle, self.spring) = Default::default();
    }

    /// Call in each tick in which cards are owed. Returns whether to offer them now.
    pub fn allows_cards(
        &mut self,
        ship: &Ship,
        is_first: bool,
        threats: impl IntoIterator<Item = Vec2>,
    ) -> bool {
        /// The way is clear for this many seconds ahead, and this many units to each side.
        const CLEAR: (f32, f32) = (0.8, 130.0);
        self.waited += 1;
        // A newcomer holds thrust without a break, and should not wait for the first card.
        let patience = ticks(self.rules.card_patience) / if is_first { 5 } else { 1 };
        // A burnout must be seen for what it is, and the rest of the stall is time to spare.
        let is_busy = (ship.is_stalled() && ship.heat() > 65.0)
            || self.slam.armed().is_some()
            || self.slam.dash().is_some()
            || self.surge.extra > 0.5;
        let ahead = ship.position + ship.velocity * CLEAR.0;
        let is_near = |at: Vec2| nearest_on_segment(at, ship.position, ahead).distance(at) < CLEAR.1;
        // A slam that is lined up is waited for twice as long, but a ship can live in the redline.
        self.waited >= patience * 2
            || (!is_busy && (self.waited >= patience || !threats.into_iter().any(is_near)))
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[SpeedEvent] {
        &self.events
    }

    /// The speed of a straight burn in the redline, at this stage.
    pub fn top_speed(&self) -> f32 {
        self.top_speed * self.mach.boost()
    }

    /// How far a slam of this power would take the ship.
    pub fn slam_reach(&self, power: f32) -> f32 {
        let of = |[weakest, strongest]: [f32; 2]| lerp(weakest, strongest, power);
        self.top_speed() * of(self.slam.rules().speed) * of(self.slam.rules().seconds)
    }

    /// The speed from which the bow wave swallows motes.
    pub fn scoop_speed(&self) -> f32 {
        self.top_speed * self.swarm_rules.scoop_speed
    }

    pub fn is_scooping(&self, ship: &Ship) -> bool {
        ship.is_alive() && ship.speed() > self.scoop_speed()
    }

    /// Half the width of the bow wave.
    pub fn mouth(&self, ship: &Ship) -> f32 {
        (ship.radius() + self.mach.rules().mouth)
            * self.funnel
            * self.slam.dash().map_or(1.0, |dash| 1.15 + 0.35 * dash.power)
    }

    /// How near the motes are to settling on the ship, from 0 to 1.
    pub fn peril(&self) -> f32 {
        progress(0.0, self.swarm_rules.grace.max(DT), self.gnaw.lingered())
    }

    /// No camera shows anything farther from the ship than this.
    pub fn sight(&self) -> f32 {
        self.rules.sight * self.mach.widening()
    }

    /// The radius of the largest rock that the ship breaks without a slam.
    pub fn shatters(&self) -> f32 {
        self.mach.rules().shatters.max(self.brittle).max(self.drill)
    }

    pub fn breaks_armour(&self) -> bool {
        self.mach.rules().breaks_armour || self.slam.dash().is_some()
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        self.mach.hash_into(hash);
        self.slam.hash_into(hash);
        self.gnaw.hash_into(hash);
        hash.float(self.surge.extra);
        [self.surge.held, self.crash_gap, self.waited].into_iter().for_each(|word| hash.word(word));
    }
}

/// Heats the engine from outside. It tapers in the redline, so only the ship's own thrust burns it out.
pub fn warm(world: &mut World, amount: f32) {
    let heat = world.ship.heat();
    let below = amount.min((REDLINE - heat).max(0.0));
    let headroom = progress(MOST_OUTSIDE_HEAT, REDLINE, heat + below);
    let gain = (below + (amount - below) * headroom).min(MOST_OUTSIDE_HEAT - heat);
    if gain > 0.0 {
        world.add_heat(gain);
    }
}
