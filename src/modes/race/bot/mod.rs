//! A racing driver, for rivals and for the player's seat alike.
//!
//! It keeps a plan for the next two seconds of thrust. Ten times a second it imagines a few variations
//! on that plan and keeps the one that gets farthest, so it finds drifts, bounces and shoves by itself.
//! It sees what a player sees, and acts only through [`Input`].

mod forecast;
mod tactics;

use forecast::{Forecast, Move, Plan, STEP_TICKS, Verdict};

use super::{Character, PLAYER, Race, Scene};
use crate::input::{Buttons, Input};
use crate::math::{Random, Vec2, heading_of};
use crate::modes::Skill;

/// In units/s.
const CRAWL: f32 = 110.0;

/// How a driver flies. Likes and dislikes are in units of track that it would give up for them.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub character: Option<Character>,
    /// The speed above which it gets nervous, in units/s.
    pub pace: f32,
    /// How many tenths of a second it looks ahead.
    pub foresight: usize,
    /// The variations that it weighs each time it thinks.
    pub ideas: u32,
    /// The chance that it takes an opening for a field, each time it sees one.
    pub reflexes: f32,
    /// Whether it bounces off walls with a spring.
    pub springs: bool,
    /// How much it likes to hit a saucer.
    pub spite: f32,
    /// How much it dislikes hitting a wall.
    pub wall_shyness: f32,
    /// How much it likes a spring bounce.
    pub spring_joy: f32,
}

impl Style {
    pub const ACE: Self = Self {
        character: None,
        pace: 620.0,
        foresight: 24,
        ideas: 24,
        reflexes: 1.0,
        springs: true,
        spite: 0.0,
        wall_shyness: 0.0,
        spring_joy: 0.0,
    };
    pub const ROOKIE: Self =
        Self { pace: 380.0, foresight: 7, ideas: 1, reflexes: 0.0, springs: false, ..Self::ACE };
}

#[derive(Clone)]
pub struct Driver {
    style: Style,
    random: Random,
    plan: Plan,
    /// The input that it holds until it next thinks.
    input: Input,
}

impl Driver {
    pub fn new(style: Style, seed: u64, name: &str) -> Self {
        Self { style, random: Random::new(seed, name), plan: Plan::default(), input: Input::default() }
    }

    pub(super) fn input(&mut self, scene: &Scene, seat: usize) -> Input {
        // Drivers take turns to think, which spreads the work evenly over the ticks.
        if !(scene.rink.tick() + seat as u32).is_multiple_of(STEP_TICKS) {
            return self.input;
        }
        let (saucer, passed) = (&scene.rink.saucers[seat], scene.racers[seat].passed);
        if let Some(route) = scene.course.way_back(passed, saucer.position) {
            let (way, gap) = (route - saucer.position).normalize_and_length();
            // Nearly back, it leans into the corner rather than overshoot into the opposite arm.
            let cell = scene.course.cell(passed);
            let onward =
                cell.along * if cell.crossings.contains(&route) { (240.0 - gap).max(0.0) } else { 0.0 };
            self.input = chase(way * (60.0 + gap * 0.7).min(380.0) + onward - saucer.velocity);
            self.input.buttons = self.input.buttons.with(Buttons::BATTERY, true);
            return self.input;
        }
        let verdict = self.think(&Forecast::new(scene, seat, self.style), saucer.velocity.length());
        let push = self.plan[0].push;
        self.plan.copy_within(1..self.style.foresight, 0);
        self.input = if push == Vec2::ZERO { Input::default() } else { Input::stick(heading_of(push), true) };
        self.input.buttons = self.input.buttons.with(tactics::battery(saucer, push, &self.style), true);
        let mut tapping = self.input;
        if self.random.chance(self.style.reflexes) {
            tapping.buttons =
                tapping.buttons.with(tactics::purchase(scene, seat, &self.style, &verdict), true);
        }
        tapping
    }

    fn think(&mut self, forecast: &Forecast, speed: f32) -> Verdict {
        let steps = self.style.foresight;
        let mut best = forecast.fly(&mut self.plan, steps - 1, self.style.pace);
        // Even a poor driver has time to think when it is hardly moving, and so finds its way round things.
        let ideas = if speed < CRAWL { Style::ACE.ideas } else { self.style.ideas };
        for _ in 0..ideas {
            let mut plan = self.plan;
            let by_eye_from = self.vary(&mut plan[..steps]);
            let verdict = forecast.fly(&mut plan, by_eye_from, self.style.pace * self.random.range(0.5, 1.4));
            if verdict.worth > best.worth {
                (best, self.plan) = (verdict, plan);
            }
        }
        best
    }

    /// Changes a stretch of a plan, and returns the step from which it is to be flown by eye instead.
    fn vary(&mut self, plan: &mut [Move]) -> usize {
        let steps = plan.len();
        // The first step is about to be flown, so it gets the most attention.
        let from = self.random.below(steps + 3).saturating_sub(3);
        let to = (from + 2 + self.random.below(10)).min(steps);
        let nudge = self.random.direction();
        let stretch = &mut plan[from..to];
        let spring = !stretch[0].spring;
        match self.random.below(12) {
            0 | 1 => return from,
            2 => stretch.iter_mut().for_each(|step| step.push = Vec2::ZERO),
            3..=5 => stretch.iter_mut().for_each(|step| step.push = nudge),
            6 | 7 => stretch.iter_mut().for_each(|step| step.spring = spring),
            _ => {
                stretch.iter_mut().for_each(|step| step.push = (step.push + nudge * 0.5).normalize_or_zero())
            }
        }
        if self.random.chance(0.4) { to } else { steps }
    }
}

/// The input that makes up a difference in velocity, and lets go once it is too small to matter.
pub(super) fn chase(shortfall: Vec2) -> Input {
    Input::stick(heading_of(shortfall), shortfall.length() > 6.0)
}

/// A driver in the player's seat.
#[derive(Clone)]
pub struct Bot(Option<Driver>);

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        match skill {
            Skill::Ace | Skill::Dropper => Self::with_style(Style::ACE, seed),
            Skill::Rookie => Self::with_style(Style::ROOKIE, seed),
            Skill::Idle => Self(None),
        }
    }

    pub fn with_style(style: Style, seed: u64) -> Self {
        Self(Some(Driver::new(style, seed, "race bot")))
    }

    pub fn input(&mut self, race: &Race) -> Input {
        match &mut self.0 {
            Some(driver) if race.is_racing() => driver.input(race.scene(), PLAYER),
            _ => Input::default(),
        }
    }
}
