//! A stage in empty space on which to try one rule, and whole runs flown by bots.

use ramjet::input::{Choice, Input};
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
pub use ramjet::pack::{BossKind, EnemyKind, Entry, Id, Mod, Pack, Projectile, SharedPack, Upgrade, Weapon};
use ramjet::spec::{Craft, Fleet, Hull, Stats};

/// At 200 units/s the test hull rams for round(40 + 50 / 4850 × 960).
pub const CRUISE: f32 = 200.0;
pub const RAM: f32 = 50.0;
/// A sturdy target has six times a target's 30 hit points.
pub const STURDY_HP: f32 = 180.0;

/// The first rules, which are frozen, and which scenes are played by unless they say otherwise.
pub fn rules() -> &'static Pack {
    static RULES: std::sync::LazyLock<SharedPack> = std::sync::LazyLock::new(SharedPack::default);
    &RULES
}

#[track_caller]
pub fn named<T: Entry>(id: &str) -> Id<T> {
    rules().find(id).unwrap_or_else(|| panic!("there is no {id}"))
}

pub fn all<T: Entry>() -> impl Iterator<Item = Id<T>> + Clone {
    rules().all()
}

pub fn setup(craft: Craft) -> Setup {
    Setup { craft, ..Setup::default() }
}

pub fn damage_from(run: &Expedition, source: Source) -> f32 {
    run.damage_by_source().iter().find(|(other, _)| *other == source).map_or(0.0, |(_, damage)| *damage)
}

/// A hull whose numbers no retuning of the stock ones changes. Without drag, it coasts at a steady speed.
pub fn test_hull() -> Hull {
    let stats = Stats { thrust: 250.0, max_speed: 215.0, drag: 0.0, heat_buildup: 45.0, ..Stats::default() };
    Hull { stats, ..Hull::default() }
}

pub fn starter() -> Craft {
    Craft::Hull(Fleet::built_in().starter().clone())
}

/// The ship starts at the origin, facing up.
pub fn ahead(distance: f32) -> Vec2 {
    vec2(0.0, -distance)
}

pub fn coast() -> Input {
    Input::default()
}

pub fn thrust() -> Input {
    Input::stick(0.0, true)
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Progress that holds only this build.
pub fn kit(weapons: &[(Id<Weapon>, u8)], upgrades: &[(Id<Upgrade>, u32)]) -> Progress {
    Progress {
        weapons: weapons.iter().map(|&(weapon, level)| (rules()[weapon].id.clone(), level)).collect(),
        upgrades: upgrades.iter().map(|&(upgrade, level)| (rules()[upgrade].id.clone(), level)).collect(),
        ..Progress::default()
    }
}

pub fn resuming(craft: Craft, progress: Progress) -> Setup {
    Setup { resume: Some(progress), ..setup(craft) }
}

/// Lets a bot fly until `is_done`, the outcome or the 20-minute limit.
pub fn fly_until(run: &mut Expedition, skill: Skill, mut is_done: impl FnMut(&Expedition) -> bool) {
    let mut bot = Bot::new(skill, run.seed());
    for _ in 0..72_000 {
        run.step(bot.input(run));
        if is_done(run) || run.outcome() != Outcome::Unfinished {
            break;
        }
    }
}

pub struct Scene {
    pub run: Expedition,
    /// Everything that has happened so far.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn of(run: Expedition) -> Self {
        Self { run, events: Vec::new() }
    }

    pub fn staged(setup: &Setup) -> Self {
        Self::of(Expedition::staged(setup, 1).unwrap())
    }

    pub fn with(weapons: &[(Id<Weapon>, u8)], upgrades: &[(Id<Upgrade>, u32)]) -> Self {
        Self::staged(&resuming(Craft::Hull(test_hull()), kit(weapons, upgrades)))
    }

    /// The test hull, with no weapon.
    pub fn bare() -> Self {
        Self::with(&[], &[])
    }

    pub fn armed(weapon: Id<Weapon>) -> Self {
        Self::with(&[(weapon, 1)], &[])
    }

    pub fn upgraded(upgrade: Id<Upgrade>) -> Self {
        Self::with(&[], &[(upgrade, 1)])
    }

    /// Sets the ship moving straight up.
    pub fn at_speed(mut self, speed: f32) -> Self {
        self.run.world_mut().ship.velocity = ahead(speed);
        self
    }

    pub fn at_heat(mut self, heat: f32) -> Self {
        self.run.world_mut().set_heat(heat);
        self
    }

    /// A harmless target that one ram kills.
    pub fn frail(&mut self, at: Vec2) -> u32 {
        self.run.summon(named("target"), at)
    }

    /// A harmless target that takes several rams.
    pub fn sturdy(&mut self, at: Vec2) -> u32 {
        self.run.summon_elite(named("target"), at)
    }

    pub fn play(&mut self, ticks: u32, input: Input) -> &mut Self {
        for _ in 0..ticks {
            if self.run.offer().is_some() {
                self.run.step(Input::choose(Choice::Take(0)));
            }
            self.run.step(input);
            self.events.extend(self.run.events());
        }
        self
    }

    /// Plays with the ship's heat and velocity held where they are.
    pub fn play_held(&mut self, ticks: u32, input: Input) -> &mut Self {
        let (heat, velocity) = (self.run.ship().heat(), self.run.ship().velocity);
        for _ in 0..ticks {
            self.play(1, input);
            self.run.world_mut().set_heat(heat);
            self.run.world_mut().ship.velocity = velocity;
        }
        self
    }

    /// Plays until an event happens, which it must within ten seconds.
    #[track_caller]
    pub fn until(&mut self, input: Input, is_it: impl Fn(&Event) -> bool) -> Event {
        for _ in 0..600 {
            if let Some(event) = self.play(1, input).run.events().iter().find(|event| is_it(event)) {
                return *event;
            }
        }
        panic!("it did not happen");
    }

    /// Coasts into the next ram, and returns its damage.
    #[track_caller]
    pub fn ram(&mut self) -> f32 {
        match self.until(coast(), |event| matches!(event, Event::Ram { .. })) {
            Event::Ram { damage, .. } => damage,
            _ => unreachable!(),
        }
    }

    #[track_caller]
    pub fn until_hurt(&mut self, input: Input) {
        self.until(input, |event| matches!(event, Event::Hurt { .. }));
    }

    #[track_caller]
    pub fn until_wind_up(&mut self, input: Input) {
        self.until(input, |event| matches!(event, Event::WindUp { .. }));
    }

    pub fn enemy(&self, id: u32) -> Option<&Enemy> {
        self.run.enemies().iter().find(|enemy| enemy.id == id)
    }

    /// The hit points that a sturdy target has lost.
    pub fn harm_to(&self, id: u32) -> f32 {
        STURDY_HP - self.enemy(id).map_or(0.0, Enemy::hp)
    }

    /// The hull and shield that the ship has lost to enemies.
    pub fn harm_taken(&self) -> f32 {
        let harm =
            |event: &Event| if let Event::Hurt { shield, hull, .. } = event { shield + hull } else { 0.0 };
        self.events.iter().map(harm).sum()
    }

    pub fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    pub fn volleys(&self) -> usize {
        self.count(|event| matches!(event, Event::Fired { .. }))
    }

    pub fn enemies(&self, kind: Id<EnemyKind>) -> usize {
        self.run.enemies().iter().filter(|enemy| enemy.kind == kind).count()
    }

    pub fn shots(&self, kind: Id<Projectile>) -> usize {
        self.run.shots().iter().filter(|shot| shot.kind == kind).count()
    }

    pub fn glows(&self, kind: GlowKind) -> usize {
        self.run.glows().iter().filter(|effect| effect.kind == kind).count()
    }
}
