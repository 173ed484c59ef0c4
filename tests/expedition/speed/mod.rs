//! The swarm, the Mach stages, the slam and rock at speed.

mod fights;
mod mach;
mod rock;
mod slam;
mod swarm;

use std::f32::consts::FRAC_PI_2;

use ramjet::input::Input;
use ramjet::math::{Vec2, ticks, vec2};
use ramjet::modes::expedition::swarm::{River, Swarm};
use ramjet::modes::expedition::{Ramjet, SavedMach, SpeedEvent};
use ramjet::pack::SharedPack;
use ramjet::sim::World;
use ramjet::spec::{Craft, Fleet, stock_designs};

const EAST: f32 = FRAC_PI_2;

fn starter() -> Craft {
    Craft::Hull(Fleet::built_in().starter().clone())
}

fn every_craft() -> Vec<Craft> {
    let built = stock_designs().into_iter().map(|blueprint| Craft::Built { blueprint, trim: true });
    Fleet::built_in().hulls().iter().cloned().map(Craft::Hull).chain(built).collect()
}

fn burn() -> Input {
    Input::stick(EAST, true)
}

fn coast() -> Input {
    Input::stick(EAST, false)
}

/// A straight river that runs east through the origin.
fn river() -> River {
    River { points: vec![vec2(-3000.0, 0.0), vec2(60_000.0, 0.0)], width: 340.0, density: 1.0 }
}

/// A ship, its ramjet and the swarm, with nothing else about.
#[derive(Clone)]
struct Rig {
    world: World,
    ramjet: Ramjet,
    swarm: Swarm,
    events: Vec<SpeedEvent>,
    least_speed: f32,
}

impl Rig {
    /// At rest at the origin and facing east, with no motes.
    fn new(craft: &Craft) -> Self {
        let (pack, mut world) = (SharedPack::built_in("rules-2").unwrap(), World::new(craft, 1));
        world.place(Vec2::ZERO, EAST);
        let ramjet = Ramjet::new(&pack, &world.ship).unwrap();
        Self {
            world,
            ramjet,
            swarm: Swarm::new(pack.swarm.clone()),
            events: Vec::new(),
            least_speed: f32::MAX,
        }
    }

    fn in_river(craft: &Craft) -> Self {
        let mut rig = Self::new(craft);
        rig.swarm.lay(1, &[river()], &[]);
        rig
    }

    /// Flying east at the top speed of a stage that does not leak.
    fn at_mach(craft: &Craft, stage: u32) -> Self {
        let mut rig = Self::new(craft);
        rig.ramjet.mach.restore(SavedMach { stage, pressure: 0.5, ceiling: 5 });
        rig.ramjet.mach.hold(600.0);
        rig.world.set_heat(90.0);
        rig.world.ship.velocity = Vec2::X * rig.ramjet.top_speed() * 0.95;
        rig
    }

    fn step(&mut self, input: Input) {
        self.ramjet.fly(&mut self.world, input);
        if let Some(bite) = self.ramjet.scoop(&mut self.world, &mut self.swarm) {
            self.world.hurt(bite, self.world.ship.position);
        }
        self.events.extend(self.ramjet.events());
        self.least_speed = self.least_speed.min(self.world.ship.speed());
    }

    fn fly(&mut self, input: Input, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.step(input));
    }

    /// Returns the seconds that it took.
    #[track_caller]
    fn fly_until(&mut self, input: Input, done: impl Fn(&Self) -> bool) -> f32 {
        for tick in 0..ticks(90.0) {
            if done(self) {
                return tick as f32 / 60.0;
            }
            self.step(input);
        }
        panic!("it never happened: heat {}, speed {}", self.heat(), self.world.ship.speed());
    }

    /// Holds the heat where it is put, so that the engine never burns out.
    fn cruise(&mut self, heat: f32, seconds: f32, input: impl Fn(&Self, f32) -> Input) {
        for tick in 0..ticks(seconds) {
            self.world.set_heat(heat);
            self.step(input(self, tick as f32 / 60.0));
        }
    }

    fn heat(&self) -> f32 {
        self.world.ship.heat()
    }

    fn stage(&self) -> u32 {
        self.ramjet.mach.stage()
    }

    fn slams(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, SpeedEvent::Slammed(_))).count()
    }
}
