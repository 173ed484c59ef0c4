//! The Race: six saucers in full contact, from a standing start.

mod bot;
pub mod course;
pub mod cup;
pub mod lesson;
mod rivals;
mod setup;
mod standings;

use std::sync::Arc;

pub use bot::{Bot, Style};
pub use rivals::{Character, RIVALS, Rival, seat_name};
pub use setup::{Difficulty, Format, Setup, find_track, tracks};
pub use standings::Racer;

use self::bot::Driver;
use self::course::Course;
use self::lesson::{Lesson, PARTNER};
use super::{Outcome, Pose, Report, Rules};
use crate::input::Input;
use crate::math::{Random, StateHash, TICKS_PER_SECOND, Vec2, ticks};
use crate::sim::flight::saucer::{self, Field, Refit, Rink, Saucer};

/// The player's seat: an index into the saucers and the racers.
pub const PLAYER: usize = 0;
pub const SEATS: usize = 1 + RIVALS.len();
pub const COUNTDOWN: u32 = ticks(3.0);
/// How long a sprint waits for the player once every rival is home.
const SPRINT_GRACE: u32 = ticks(20.0);
/// A sprint is over by now whatever anyone does.
const SPRINT_LIMIT: u32 = ticks(150.0);
/// With no drag, a saucer that was only shoved at the start could otherwise drift home in the end.
const TIME_LIMIT: u32 = ticks(300.0);
/// How long after the player the classification waits for a rival.
const STRAGGLE: u32 = ticks(90.0);
/// Units between the rows, and between the columns, of the grid.
const GRID_SPACING: f32 = 62.0;

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Seconds to the start; 0 is the start itself.
    Count(u32),
    Saucer(saucer::Event),
    /// A lap that was not the last.
    Lap {
        seat: usize,
        ticks: u32,
    },
    Finish {
        seat: usize,
    },
    DrillPassed,
}

/// Everything that can be seen of a race, by players and drivers alike.
#[derive(Clone)]
pub struct Scene {
    pub course: Arc<Course>,
    pub rink: Rink,
    pub racers: Vec<Racer>,
}

#[derive(Clone)]
pub struct Race {
    setup: Setup,
    scene: Scene,
    drivers: Vec<Driver>,
    lesson: Option<Lesson>,
    countdown: u32,
    outcome: Outcome,
    events: Vec<Event>,
}

impl Race {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        let course = Course::new(setup.checked_track()?);
        let grid = match setup.format {
            Format::Race | Format::Sprint => starting_grid(&course, seed),
            Format::Trial => vec![grid_slot(&course, 0.0, 0.0)],
            Format::Lesson => Lesson::GRID.to_vec(),
        };
        let lesson = (setup.format == Format::Lesson).then(Lesson::default);
        let rivals = if lesson.is_some() { &[] } else { &RIVALS[..grid.len() - 1] };
        let refits =
            [setup.refit].into_iter().chain(rivals.iter().map(|rival| rival.refit)).chain([Refit::STOCK]);
        let saucers = grid.iter().zip(refits).map(|(&at, refit)| Saucer::new(at, refit)).collect();
        let rink = Rink::new(saucers, &course.walls(), &course.shuttles);
        let mut race = Self {
            setup: setup.clone(),
            scene: Scene { course: Arc::new(course), rink, racers: vec![Racer::ON_THE_GRID; grid.len()] },
            drivers: hire_drivers(rivals, setup.difficulty, seed),
            countdown: if lesson.is_some() { 0 } else { COUNTDOWN },
            lesson,
            outcome: Outcome::Unfinished,
            events: Vec::with_capacity(32),
        };
        race.follow_progress();
        Ok(race)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Ticks until the start.
    pub fn countdown(&self) -> u32 {
        self.countdown
    }

    /// Ticks since the start.
    pub fn clock(&self) -> u32 {
        self.scene.rink.tick()
    }

    pub fn laps(&self) -> u32 {
        self.setup.laps(&self.scene.course.track)
    }

    /// Whether the player's input counts.
    pub fn is_racing(&self) -> bool {
        self.countdown == 0 && self.outcome == Outcome::Unfinished
    }

    /// The player's final place. One who runs out of time is last.
    pub fn place(&self) -> Option<u32> {
        match self.outcome {
            Outcome::Won => Some(self.scene.racers[PLAYER].place),
            Outcome::Lost => Some(self.scene.racers.len() as u32),
            Outcome::Unfinished => None,
        }
    }

    /// The ticks that the player has left to finish, once they are few.
    pub fn time_left(&self) -> Option<u32> {
        let deadline = match self.setup.format {
            Format::Race | Format::Trial => TIME_LIMIT,
            Format::Sprint => {
                self.last_rival_home().map_or(SPRINT_LIMIT, |last| (last + SPRINT_GRACE).min(SPRINT_LIMIT))
            }
            Format::Lesson => return None,
        };
        Some(deadline.saturating_sub(self.clock())).filter(|&left| left <= SPRINT_GRACE)
    }

    /// How the race ends for everyone: a copy of it is flown on until the last rival is home.
    pub fn classification(&self) -> Vec<Racer> {
        let mut rest = self.clone();
        while !rest.drivers.is_empty()
            && rest.last_rival_home().is_none()
            && rest.clock() < self.clock() + STRAGGLE
        {
            rest.step(Input::default());
        }
        rest.scene.racers
    }

    fn last_rival_home(&self) -> Option<u32> {
        self.scene.racers[1..].iter().try_fold(0, |last, racer| Some(racer.finished?.max(last)))
    }

    fn count_down(&mut self) {
        if self.countdown.is_multiple_of(TICKS_PER_SECOND) {
            self.events.push(Event::Count(self.countdown / TICKS_PER_SECOND));
        }
        self.countdown -= 1;
        if self.countdown == 0 {
            self.events.push(Event::Count(0));
        }
    }

    fn gather_inputs(&mut self, player: Input) -> [Input; SEATS] {
        let mut inputs = [player; SEATS];
        for (seat, saucer) in self.scene.rink.saucers.iter().enumerate() {
            if saucer.retired {
                inputs[seat] = bot::chase(-saucer.velocity);
            } else if let Some(driver) = seat.checked_sub(1).and_then(|rival| self.drivers.get_mut(rival)) {
                inputs[seat] = driver.input(&self.scene, seat);
            }
        }
        if let Some(lesson) = &mut self.lesson {
            inputs[PARTNER] = lesson.partner_input(&self.scene.rink);
        }
        inputs
    }

    fn tally_contacts(&mut self) {
        let Scene { rink, racers, .. } = &mut self.scene;
        for &event in rink.events() {
            match event {
                saucer::Event::Strike { striker, struck, .. } => {
                    racers[striker].hits += 1;
                    racers[struck].hits += 1;
                }
                saucer::Event::Wall { saucer, field: Some(Field::Spring), .. } => racers[saucer].bounces += 1,
                _ => {}
            }
            self.events.push(Event::Saucer(event));
        }
    }

    fn follow_progress(&mut self) {
        let Scene { course, rink, racers } = &mut self.scene;
        for (racer, saucer) in racers.iter_mut().zip(&rink.saucers).filter(|(_, saucer)| !saucer.retired) {
            racer.passed = course.follow(racer.passed, saucer.position);
            racer.distance = course.distance(racer.passed, saucer.position);
        }
        standings::assign_places(racers);
    }

    fn count_laps(&mut self) {
        let (clock, laps) = (self.clock(), self.laps());
        let Scene { course, rink, racers } = &mut self.scene;
        for (seat, racer) in racers.iter_mut().enumerate() {
            if rink.saucers[seat].retired
                || racer.passed < (racer.laps_done as i32 + 1) * course.gates_per_lap()
            {
                continue;
            }
            let ticks = racer.complete_lap(clock);
            if racer.laps_done < laps {
                self.events.push(Event::Lap { seat, ticks });
            } else {
                racer.finished = Some(clock);
                rink.saucers[seat].retired = true;
                self.events.push(Event::Finish { seat });
            }
        }
    }

    fn settle_outcome(&mut self) {
        if self.outcome != Outcome::Unfinished {
            return;
        }
        let graduated = self.lesson.as_ref().is_some_and(|lesson| lesson.drill().is_none());
        if graduated || self.scene.racers[PLAYER].finished.is_some() {
            self.outcome = Outcome::Won;
        } else if self.time_left() == Some(0) {
            self.outcome = Outcome::Lost;
        }
        self.scene.rink.saucers[PLAYER].retired = self.outcome != Outcome::Unfinished;
    }
}

impl Rules for Race {
    fn step(&mut self, input: Input) {
        self.events.clear();
        if self.countdown > 0 {
            return self.count_down();
        }
        let inputs = self.gather_inputs(input);
        self.scene.rink.step(&inputs);
        self.tally_contacts();
        match self.lesson.as_mut().map(|lesson| lesson.observe(&self.scene.rink)) {
            Some(passed) => self.events.extend(passed.then_some(Event::DrillPassed)),
            None => {
                self.follow_progress();
                self.count_laps();
            }
        }
        self.settle_outcome();
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// 10,000 for each rival beaten, and one for each tick under 150 s.
    fn score(&self) -> u32 {
        let player = &self.scene.racers[PLAYER];
        let beaten = self.scene.racers.len() as u32 - player.place;
        player.finished.map_or(0, |time| beaten * 10_000 + ticks(150.0).saturating_sub(time))
    }

    fn pose(&self) -> Pose {
        let player = &self.scene.rink.saucers[PLAYER];
        Pose { position: player.position, ..Pose::default() }
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.word(self.countdown);
        hash.word(self.lesson.as_ref().and_then(Lesson::drill).map_or(u32::MAX, |drill| drill as u32));
        self.scene.rink.hash_into(hash);
        self.scene.racers.iter().for_each(|racer| hash.word(racer.passed as u32));
    }

    fn report(&self) -> Report {
        let player = &self.scene.racers[PLAYER];
        let seconds = |ticks: u32| (f64::from(ticks) * 100.0 / f64::from(TICKS_PER_SECOND)).round() / 100.0;
        let mut report = Report::new();
        report.insert("place".into(), self.place().unwrap_or(player.place).into());
        if let Some(time) = player.finished {
            report.insert("time".into(), seconds(time).into());
        }
        report
    }
}

/// The rivals' form is dealt out evenly, which strings the field out so that any player has company.
fn hire_drivers(rivals: &[Rival], difficulty: Difficulty, seed: u64) -> Vec<Driver> {
    let mut forms = [0.0, 0.3, 0.55, 0.8, 1.0];
    shuffle(&mut forms, Random::new(seed, "race form"));
    let hire = |(rival, form): (&Rival, f32)| Driver::new(rival.style(difficulty, form), seed, rival.name);
    rivals.iter().zip(forms).map(hire).collect()
}

fn shuffle<T>(items: &mut [T], mut random: Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
}

/// A place on the grid: rows count back from the start line, and columns to the right of the middle.
fn grid_slot(course: &Course, row: f32, column: f32) -> Vec2 {
    let line = course.start_line();
    line.centre() + (line.forward.perp() * column - line.forward * (row + 0.7)) * GRID_SPACING
}

/// Two rows of three. The player starts in the middle of the second, among rivals shuffled by the seed.
fn starting_grid(course: &Course, seed: u64) -> Vec<Vec2> {
    let mut slots = [(1.0, 0.0), (0.0, -1.0), (0.0, 0.0), (0.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    shuffle(&mut slots[1..], Random::new(seed, "race grid"));
    slots.map(|(row, column)| grid_slot(course, row, column)).to_vec()
}
