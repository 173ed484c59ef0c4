//! Short flights that between them meet every moment and condition, and what a player would notice of one.

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::swarm::River;
use ramjet::modes::expedition::*;
use ramjet::modes::{Rules, Skill};
use ramjet::pack::Status;
use ramjet::spec::Part;

use crate::scene::*;

const DUMMIES: &str = r#"[
    {"id": "pin", "radius": 12, "hp": 30, "speed": 0, "gait": "drift", "scrap": 1},
    {"id": "gnat", "like": "pin", "hp": 5},
    {"id": "post", "radius": 40, "hp": 90000, "speed": 0, "gait": "drift", "scrap": 1, "tough": true},
    {"id": "shooter", "like": "post", "radius": 20, "tough": false, "damage": 30, "range": 3000, "windUp": 0.1,
     "rest": 0.3, "spacing": 0, "attack": {"fan": {"projectile": "bullet", "speed": 900}}}]"#;

/// The newest rules with the trials' own enemies, and with these further sections.
pub fn pack_with(sections: &str) -> SharedPack {
    let head = r#""format": "ramjet-pack", "id": "trials", "extends": "core", "salvage": {"reach": 1000, "frailty": 100}"#;
    SharedPack::parse(&format!(r#"{{{head}, "enemies": {DUMMIES}, {sections}}}"#)).unwrap()
}

/// A flight up a river with a file of enemies in it, from a state that is set by hand.
#[derive(Clone, Copy)]
pub struct Trial {
    pub mach: u32,
    pub heat: f32,
    /// The share of the hull that is left.
    pub hull: f32,
    /// Thrust is let go from the first of these ticks to the second, and the stick is pushed aside meanwhile.
    pub coasts: [u32; 2],
    pub is_under_fire: bool,
    pub finds_parts: bool,
    pub ticks: u32,
}

pub const REDLINE_RUN: Trial = Trial {
    mach: 3,
    heat: 96.0,
    hull: 0.45,
    coasts: [0, 0],
    is_under_fire: false,
    finds_parts: false,
    ticks: 150,
};
pub const COLD_RUN: Trial = Trial { heat: 0.0, ..REDLINE_RUN };
pub const SLAM: Trial = Trial { heat: 99.7, coasts: [18, 30], ticks: 120, ..REDLINE_RUN };
pub const COAST: Trial = Trial { heat: 90.0, coasts: [2, 36], ticks: 90, ..REDLINE_RUN };
pub const BURNOUT: Trial = Trial { heat: 99.98, ticks: 170, ..REDLINE_RUN };
const AMBUSH: Trial = Trial { mach: 2, is_under_fire: true, ticks: 150, ..REDLINE_RUN };

pub const TRIALS: [Trial; 10] = [
    REDLINE_RUN,
    SLAM,
    COLD_RUN,
    AMBUSH,
    COAST,
    Trial { finds_parts: true, heat: 99.0, coasts: [70, 82], ..REDLINE_RUN },
    Trial { finds_parts: true, ..AMBUSH },
    BURNOUT,
    Trial { heat: 0.0, ..AMBUSH },
    Trial { hull: 0.01, ..AMBUSH },
];

impl Trial {
    pub fn stage(self, setup: &Setup) -> Expedition {
        let mut run = Expedition::staged(setup, 1).unwrap();
        let river = River { points: vec![ahead(-500.0), ahead(6000.0)], width: 200.0, density: 2.0 };
        run.swarm_mut().lay(1, &[river], &[]);
        run.ramjet_mut().unwrap().mach.restore(SavedMach { stage: self.mach, pressure: 0.85, ceiling: 5 });
        let (speed, hull) = (run.ramjet().unwrap().top_speed(), run.ship().stats().hp);
        let world = run.world_mut();
        world.ship.velocity = ahead(speed * 0.9);
        world.set_heat(self.heat);
        world.hurt(8.0, Vec2::ZERO);
        world.set_health(hull * self.hull);
        world.add_asteroid(ahead(1050.0), 50.0);
        let mut summon = |id: &str, at: Vec2| run.summon(setup.pack.find(id).unwrap(), at);
        for step in 0..24 {
            let along = ahead(260.0 + 45.0 * step as f32);
            summon(if step < 2 { "gnat" } else { "pin" }, along);
            summon(
                if step % 6 == 2 { "post" } else { "pin" },
                along + vec2(if step % 2 == 0 { 170.0 } else { -75.0 }, 0.0),
            );
        }
        summon("post", ahead(if self.is_under_fire { 700.0 } else { 1250.0 }));
        if self.is_under_fire {
            for at in [ahead(1300.0), vec2(300.0, -600.0), vec2(-250.0, -300.0), ahead(-200.0)] {
                summon("shooter", at);
            }
        }
        for id in ["gun", "armour", "sink"].iter().filter(|_| self.finds_parts) {
            let part = Part::of(&setup.pack, setup.pack.find(id).unwrap());
            if let Some(berth) = run.ship().chassis().unwrap().berth(part, ahead(40.0), 70.0) {
                run.world_mut().ship.bolt_on(berth, 1.0);
            }
            run.shake_loose(part.id, ahead(50.0));
        }
        let exposed = run.ship().salvaged().next().map(|part| run.ship().to_world(part.offset));
        if let Some(at) = exposed.filter(|_| self.is_under_fire) {
            for damage in [run.ship().shield.charge(), 10.0] {
                run.world_mut().ship.invulnerable_ticks = 0;
                run.world_mut().hurt(damage, at);
            }
        }
        run
    }

    pub fn input(self, tick: u32) -> Input {
        let is_coasting = (self.coasts[0]..self.coasts[1]).contains(&tick);
        let is_aside = self.coasts[1] > 0 && (self.coasts[0] + 8..self.coasts[1] + 6).contains(&tick);
        Input::stick(if is_aside { 0.5 } else { 0.0 }, !is_coasting)
    }

    /// Flies it to the end.
    pub fn flown(self, setup: &Setup) -> Scene {
        let mut scene = Scene::of(self.stage(setup));
        (0..self.ticks).for_each(|tick| _ = scene.play(1, self.input(tick)));
        scene
    }
}

/// What is on the screen, in numbers. Nothing of the build itself is among them.
fn noticed(run: &Expedition) -> Vec<f32> {
    let (ship, ramjet) = (run.ship(), run.ramjet().unwrap());
    let counts = [run.shots().len(), run.hostile_shots().len(), run.pickups().len(), run.glows().len()];
    let mut seen = vec![ship.position.x, ship.position.y, ship.heat(), ship.hp(), ship.shield.charge()];
    seen.extend([ramjet.mach.pressure() * 100.0, run.level_progress() * 100.0, run.score() as f32]);
    seen.push(f32::from(u8::from(ship.is_invulnerable())));
    let is_afflicted = |status| run.enemies().iter().any(|enemy| enemy.statuses.has(status, run.now()));
    seen.extend([Status::Burning, Status::Chilled].map(|status| f32::from(u8::from(is_afflicted(status)))));
    seen.extend(counts.map(|count| count as f32));
    seen.extend(run.enemies().iter().flat_map(|enemy| [enemy.position.x, enemy.position.y, enemy.hp()]));
    seen
}

/// What two flights have shown of the rules of one holder.
pub struct Verdict {
    holder: Source,
    /// The places of its rules that have yet to happen.
    pub idle: Vec<usize>,
    pub differs: bool,
}

impl Verdict {
    /// Flies both setups side by side, until every rule has happened and something has differed.
    pub fn of(holder: Source, with: &Setup, without: &Setup) -> Self {
        let mut verdict =
            Self { holder, idle: (0..holder.rules(&with.pack).len()).collect(), differs: false };
        for trial in TRIALS {
            if !verdict.is_met() {
                verdict.watch(
                    [with, without].map(|setup| trial.stage(setup)),
                    trial.ticks,
                    &mut |_, tick| trial.input(tick),
                );
            }
        }
        // Levels come only on a voyage.
        if !verdict.is_met() {
            let mut ace = Bot::new(Skill::Ace, 1);
            verdict.watch(
                [with, without].map(|setup| Expedition::new(setup, 1).unwrap()),
                900,
                &mut |run, _| ace.input(run),
            );
        }
        verdict
    }

    pub fn is_met(&self) -> bool {
        self.differs && self.idle.is_empty()
    }

    fn watch(
        &mut self,
        [mut with, mut without]: [Expedition; 2],
        ticks: u32,
        input: &mut dyn FnMut(&Expedition, u32) -> Input,
    ) {
        for tick in 0..ticks {
            let input = input(&with, tick);
            with.step(input);
            if !self.differs {
                without.step(input);
                let (own, other) = (noticed(&with), noticed(&without));
                self.differs =
                    own.len() != other.len() || own.iter().zip(other).any(|(a, b)| (a - b).abs() >= 0.5);
            }
            for event in with.events() {
                if let Event::Worked { holder, rule, .. } = *event {
                    self.idle.retain(|&idle| (holder, idle) != (self.holder, rule.into()));
                }
            }
            if self.is_met() {
                return;
            }
        }
    }
}
