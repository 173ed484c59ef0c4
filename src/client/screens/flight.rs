//! An attempt with all that shows it: its scene, its clock and whoever flies it.

use std::rc::Rc;

use ramjet::attempt::{Attempt, News};
use ramjet::clock::Clock;
use ramjet::input::Input;
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::{Ghost, Timeline, library};
use ramjet::run::Pilot;
use ramjet::save::expedition::Unlock;

use crate::client::audio::Sound;
use crate::client::tuning::{Tuning, TuningKit};
use crate::client::views::{Moment, Scene};
use crate::client::{Context, platform};

pub struct Flight {
    pub attempt: Attempt,
    pub scene: Scene,
    pub tuning: Tuning,
    pub kit: Option<TuningKit>,
    pub ticking_milliseconds: f64,
    pub timeline: Timeline,
    clock: Clock,
    pilot: Option<Pilot>,
    ghost: Option<Rc<Ghost>>,
}

impl Flight {
    pub fn new(cx: &mut Context, attempt: Attempt, kit: Option<TuningKit>) -> Self {
        let (plan, store) = (attempt.plan(), attempt.store());
        let scene = if plan.from.is_some() { Scene::cut_to } else { Scene::new };
        Self {
            scene: scene(cx, store, attempt.run()),
            timeline: plan.from.as_ref().map(|handover| handover.timeline.clone()).unwrap_or_default(),
            tuning: Tuning::default(),
            kit,
            ticking_milliseconds: 0.0,
            clock: Clock::default(),
            pilot: plan.skill.map(|skill| Pilot::new(skill, attempt.run().seed())),
            ghost: plan.ghost.clone().or_else(|| library::best_ghost(store, &plan.setup).map(Rc::new)),
            attempt,
        }
    }

    /// Runs the ticks that are due in this frame, and returns the moment to draw.
    pub fn advance(&mut self, cx: &mut Context) -> Moment {
        let seconds = self.scene.seconds(self.attempt.run(), cx.seconds) * cx.settings.game_speed;
        let due = self.clock.advance(seconds.into());
        for _ in 0..self.tuning.allow(due) {
            let Some(input) = self.input(cx) else { break };
            self.step(cx, input);
        }
        if self.tuning.is_holding() {
            Moment { blend: 1.0, ..self.moment(0.0) }
        } else {
            self.moment(seconds)
        }
    }

    /// Runs ticks without drawing, and returns the tick reached. With a `skill`, that bot flies them.
    /// Without, the run's own bot or the devices do, and it stops at a question.
    pub fn skip(&mut self, cx: &mut Context, ticks: u32, skill: Option<Skill>) -> u32 {
        let mut stand_in = skill.map(|skill| Pilot::new(skill, self.attempt.run().seed()));
        if stand_in.is_some() {
            self.attempt.note_help();
        }
        for _ in 0..ticks {
            let input =
                stand_in.as_mut().map(|pilot| pilot.input(self.attempt.run())).or_else(|| self.input(cx));
            let Some(input) = input.filter(|_| self.attempt.run().outcome() == Outcome::Unfinished) else {
                break;
            };
            self.step(cx, input);
        }
        // The effects of all those ticks would go off at once.
        self.scene.forget_effects(self.attempt.run());
        self.attempt.run().tick()
    }

    pub fn step(&mut self, cx: &mut Context, input: Input) {
        let began = platform::milliseconds();
        self.attempt.step(input);
        self.timeline.follow(self.attempt.recorder().ticks(), self.attempt.run());
        let spent = platform::milliseconds() - began;
        self.ticking_milliseconds += spent;
        self.tuning.note_tick(self.attempt.run(), spent);
        self.scene.react(cx, self.attempt.run(), input);
    }

    pub fn moment(&self, seconds: f32) -> Moment {
        let blend = self.clock.blend();
        let tick = self.attempt.run().tick() as f32 - 1.0 + blend;
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.pose_at(tick));
        Moment { blend, seconds, ghost, live: self.pilot.is_none() }
    }

    pub fn tell_news(&mut self, cx: &mut Context) {
        for news in self.attempt.take_news() {
            match news {
                News::Unlock(unlock) => announce(cx, &[unlock]),
                News::Notice(notice) => cx.notify(&notice),
            }
        }
    }

    fn input(&mut self, cx: &mut Context) -> Option<Input> {
        let input = match &mut self.pilot {
            Some(pilot) => Some(pilot.input(self.attempt.run())),
            None => self.scene.input(cx, self.attempt.run()),
        };
        cx.controls.tick_taken();
        input
    }
}

/// Tells of unlocks where no results screen lists them. Many at once share one notice.
pub fn announce(cx: &mut Context, unlocks: &[Unlock]) {
    match unlocks {
        [] => return,
        [unlock] => cx.notify(&format!("{} · {}", unlock.title, unlock.text)),
        _ => cx.notify(&unlocks.iter().map(|unlock| unlock.title.as_str()).collect::<Vec<_>>().join(" · ")),
    }
    cx.audio.play(Sound::Unlock);
}
