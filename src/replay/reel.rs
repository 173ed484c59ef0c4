//! A replay that can be wound to any tick quickly, and taken over there.
//!
//! Two playbacks run. The head is the one on show. The scout goes through once, ahead of it, and leaves the timeline and
//! the stills that the head jumps to. The scout never jumps, so it is also what verifies the replay.

use super::{Divergence, Playback, Recorder, Stills, Timeline};

pub struct Reel {
    head: Playback,
    scout: Playback,
    timeline: Timeline,
    /// Where a seek is heading.
    target: u32,
}

/// A moment of a replay, ready to be flown on from any number of times.
pub struct Handover {
    pub recorder: Recorder,
    /// It holds the stills of the last seconds, so that the new flight can go back past its own start.
    pub timeline: Timeline,
}

impl Reel {
    /// `playback` must be at its start.
    pub fn new(playback: Playback) -> Self {
        let mut timeline = Timeline::default();
        timeline.stills = Stills::along(playback.length());
        timeline.stills.offer(0, playback.run());
        Self { scout: playback.clone(), head: playback, timeline, target: 0 }
    }

    /// Takes in the stills that were kept while this very replay was flown.
    pub fn adopt(&mut self, flown: &Timeline) {
        self.timeline.stills.adopt(&flown.stills);
    }

    pub fn head(&self) -> &Playback {
        &self.head
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// How far the timeline is known.
    pub fn scouted(&self) -> u32 {
        self.scout.tick()
    }

    pub fn is_scouted(&self) -> bool {
        self.scouted() == self.head.length()
    }

    pub fn divergence(&self) -> Option<Divergence> {
        self.scout.divergence().or_else(|| self.head.divergence())
    }

    /// Plays one tick at the head, or returns false at the end.
    pub fn step(&mut self) -> bool {
        self.head.step()
    }

    /// Scouts at most `most_ticks` further. Returns whether all is scouted.
    pub fn scout(&mut self, most_ticks: u32) -> bool {
        for _ in 0..most_ticks.min(self.head.length() - self.scouted()) {
            self.scout.step();
            self.timeline.note(self.scout.tick(), self.scout.run());
            if self.is_scouted() {
                self.timeline.mark_the_best();
            }
        }
        self.is_scouted()
    }

    /// Sets where `catch_up` goes.
    pub fn seek(&mut self, tick: u32) {
        self.target = tick.min(self.head.length());
        let ahead = if self.head.tick() <= self.target { self.head.tick() + 1 } else { 0 };
        if let Some(still) = self.timeline.stills.before(self.target).filter(|still| still.tick >= ahead) {
            self.head.jump(still.tick, &still.run);
        }
    }

    /// The nearest tick before this one that a seek reaches at once.
    pub fn still_before(&self, tick: u32) -> u32 {
        self.timeline.stills.before(tick).map_or(0, |still| still.tick)
    }

    /// The tick that a seek has yet to reach.
    pub fn seeking(&self) -> Option<u32> {
        (self.head.tick() < self.target).then_some(self.target)
    }

    /// Plays at most `most_ticks` of a seek, so that frames keep coming. Returns whether it has arrived.
    pub fn catch_up(&mut self, most_ticks: u32) -> bool {
        if !(self.head.tick()..=self.target).contains(&self.scouted()) {
            for _ in 0..most_ticks.min(self.target.saturating_sub(self.head.tick())) {
                self.head.step();
            }
        } else if self.scouted() < self.target {
            // New ground is the scout's, so that no tick of it is played twice.
            self.scout(most_ticks.min(self.target - self.scouted()));
        } else {
            self.head.jump(self.target, self.scout.run());
        }
        self.seeking().is_none()
    }

    /// Fails if the replay has diverged by now, since a flight on from here could not be verified.
    pub fn take_over(&self) -> Result<Handover, Divergence> {
        let here = self.head.tick();
        match self.divergence() {
            Some(fault @ (Divergence::State(tick) | Divergence::Path(tick))) if tick <= here => Err(fault),
            _ => Ok(Handover { recorder: self.head.take_over(), timeline: self.timeline.leading_to(here) }),
        }
    }
}
