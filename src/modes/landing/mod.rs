//! The Landing mode: bring a lander from cruise to rest on a pad, quickly, gently and cheaply.

mod bot;
pub mod grade;
pub mod guide;
mod lesson;
mod setup;
pub mod terrain;

use std::f32::consts::TAU;

pub use bot::Bot;
use grade::{Arrival, Card, Grade};
pub use lesson::LESSON;
pub use setup::{Plan, Setup, find_site, sites};
use terrain::{Bumps, RANGE, terrain};

use super::{Outcome, Pose, Report, Rules};
use crate::input::{Buttons, Input};
use crate::math::{Random, StateHash, Vec2, ticks};
use crate::pack::Pad;
use crate::sim::flight::lander::{Craft, Event, Lander, Sky};

/// Below this speed over the surface the ship is at rest, in m/s.
const REST_SPEED: f32 = 0.3;
/// How long it must rest for the landing to count.
const SETTLING: u32 = ticks(0.5);
/// A touchdown within this long of the last contact is a bounce of the same landing.
const BOUNCE: u32 = ticks(1.5);
/// How long a ship with a dry tank may glide on.
const LAST_GLIDE: u32 = ticks(25.0);
/// Gusts are the terrain's noise, read at this many metres a second.
const GUST_PACE: f32 = 35.0;

/// How a flight ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Landed,
    Crashed,
    OutOfFuel,
    OutOfTime,
    OutOfRange,
}

#[derive(Clone)]
pub struct Landing {
    plan: Plan,
    lander: Lander,
    gusts: Bumps,
    /// Where in the noise this flight's gusts begin.
    first_gust: f32,
    previous: Craft,
    path: Vec<Craft>,
    /// The worst sink and tilt of the latest touchdown and its bounces.
    touchdown: (f32, f32),
    ticks_airborne: u32,
    ticks_at_rest: u32,
    ticks_dry: u32,
    ending: Option<Ending>,
    card: Option<Card>,
    /// N·s, up to the ending.
    fuel_used: f32,
}

impl Landing {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        let mut plan = setup.plan()?;
        let site = &plan.site;
        let mut random = Random::new(seed, "landing weather");
        let sky = Sky { gravity: site.gravity, density: site.density, wind: site.wind.steady };
        let lander = Lander::new(plan.airframe, sky, terrain(site, random.range(0.0, TAU)), &plan.start());
        plan.detour = guide::detour(site, lander.terrain()).into();
        Ok(Self {
            plan,
            gusts: Bumps::new("gusts"),
            first_gust: random.range(0.0, 10_000.0),
            previous: *lander.craft(),
            path: vec![*lander.craft()],
            lander,
            touchdown: (0.0, 0.0),
            ticks_airborne: 0,
            ticks_at_rest: 0,
            ticks_dry: 0,
            ending: None,
            card: None,
            fuel_used: 0.0,
        })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn lander(&self) -> &Lander {
        &self.lander
    }

    /// The craft one tick ago.
    pub fn previous(&self) -> &Craft {
        &self.previous
    }

    /// The craft at the start and after each tick, up to the ending.
    pub fn path(&self) -> &[Craft] {
        &self.path
    }

    pub fn events(&self) -> &[Event] {
        self.lander.events()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The report card, once the ship has landed.
    pub fn card(&self) -> Option<&Card> {
        self.card.as_ref()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.card().map(Card::grade)
    }

    /// Ticks flown, up to the ending.
    pub fn ticks(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// Where the middle of a pad's surface is now.
    pub fn pad_centre(&self, pad: &Pad) -> Vec2 {
        pad.centre() + self.lander.terrain().drift.offset(self.lander.seconds())
    }

    /// How fast the pads move now.
    pub fn pad_velocity(&self) -> Vec2 {
        self.lander.terrain().drift.velocity(self.lander.seconds())
    }

    /// The scoring pad that the middle of the skids stands on.
    pub fn pad_underfoot(&self) -> Option<&Pad> {
        let craft = self.lander.craft();
        craft.slide?;
        self.plan.site.pads.iter().filter(|pad| pad.worth > 0.0).find(|pad| {
            let off = craft.position - self.pad_centre(pad);
            off.x.abs() <= pad.width / 2.0 && (off.y + self.plan.airframe.stance()).abs() < 1.0
        })
    }

    fn blow_wind(&mut self) {
        let wind = &self.plan.site.wind;
        let gust = self.gusts.at(self.first_gust + self.lander.seconds() * GUST_PACE);
        self.lander.sky.wind = wind.steady + wind.gusts * gust;
    }

    fn keep_log(&mut self) {
        for event in self.lander.events() {
            if let Event::Touchdown { sink, tilt } = *event {
                let earlier = if self.ticks_airborne > BOUNCE { (0.0, 0.0) } else { self.touchdown };
                self.touchdown = (sink.max(earlier.0), tilt.max(earlier.1));
            }
        }
        let craft = *self.lander.craft();
        let count = |ticks: u32, goes_on: bool| if goes_on { ticks + 1 } else { 0 };
        self.ticks_airborne = count(self.ticks_airborne, craft.slide.is_none());
        self.ticks_at_rest = count(self.ticks_at_rest, craft.slide.is_some_and(|slide| slide < REST_SPEED));
        self.ticks_dry = count(self.ticks_dry, self.lander.fuel_left() == 0.0);
        self.fuel_used = self.lander.fuel_used();
        self.path.push(craft);
    }

    fn is_settled(&self) -> bool {
        self.ticks_at_rest >= SETTLING
    }

    fn judge(&self) -> Option<Ending> {
        let craft = self.lander.craft();
        if craft.crashed {
            Some(Ending::Crashed)
        } else if self.card.is_some() {
            Some(Ending::Landed)
        } else if self.ticks_dry > LAST_GLIDE || (self.ticks_dry > 0 && self.is_settled()) {
            Some(Ending::OutOfFuel)
        } else if craft.position.abs().max_element() > RANGE {
            Some(Ending::OutOfRange)
        } else {
            (self.ticks() >= self.plan.time_limit).then_some(Ending::OutOfTime)
        }
    }

    fn mark_landing(&self) -> Option<Card> {
        let pad = self.pad_underfoot().filter(|_| self.is_settled())?;
        let arrival = Arrival {
            sink: self.touchdown.0,
            tilt: self.touchdown.1.to_degrees(),
            off_centre: (self.lander.craft().position.x - self.pad_centre(pad).x).abs(),
            seconds: self.lander.seconds(),
            fuel: self.fuel_used / self.plan.airframe.mass,
        };
        Some(Card::new(arrival, &self.plan.par, pad.width, pad.worth))
    }
}

impl Rules for Landing {
    fn step(&mut self, input: Input) {
        self.previous = *self.lander.craft();
        self.blow_wind();
        if self.ending.is_some() {
            // Hands off, in hover: a landed ship stays parked, and one still flying holds its height.
            self.lander.step(Input { buttons: Buttons::HOVER, ..Input::default() });
            return;
        }
        self.lander.step(input);
        self.keep_log();
        self.card = self.mark_landing();
        self.ending = self.judge();
    }

    fn outcome(&self) -> Outcome {
        match self.ending {
            None => Outcome::Unfinished,
            Some(Ending::Landed) => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    fn score(&self) -> u32 {
        self.card().map_or(0, Card::score)
    }

    fn pose(&self) -> Pose {
        let craft = self.lander.craft();
        Pose { position: craft.position, angle: craft.angle, yaw: craft.yaw }
    }

    fn hash_into(&self, hash: &mut StateHash) {
        self.lander.hash_into(hash);
        [self.ticks(), self.ticks_at_rest, self.score()].into_iter().for_each(|value| hash.word(value));
    }

    fn report(&self) -> Report {
        let mut report = Report::new();
        report.insert("fuelUsed".into(), (self.fuel_used.round() as u64).into());
        if let Some(grade) = self.grade() {
            report.insert("grade".into(), grade.letter().into());
        }
        report
    }
}
