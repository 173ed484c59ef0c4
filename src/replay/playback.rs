//! Playing a replay's inputs through the rules again.

use std::fmt;
use std::rc::Rc;

use super::{Event, HASH_INTERVAL, Recorder, Replay, Summary};
use crate::input::{Choice, Input};
use crate::run::{Run, Setup};

#[derive(Clone)]
pub struct Playback {
    replay: Rc<Replay>,
    run: Run,
    tick: u32,
    /// Where a seek is heading.
    target: u32,
    events_done: usize,
    cuts: u32,
    divergence: Option<Divergence>,
    /// The first tick that was off the recorded path. It is the fault only if the hashes all agree.
    strayed: Option<u32>,
}

/// The first sign that a run is not playing out as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// The state's hash differs at this tick.
    State(u32),
    /// Every hash agrees, but the file claims something else for this field of the result.
    Result(String),
    /// Every hash agrees, but the path that a ghost would fly is elsewhere at this tick.
    Path(u32),
}

impl fmt::Display for Divergence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::State(tick) => write!(out, "the run diverges from its recording by tick {tick}"),
            Self::Result(field) => {
                write!(
                    out,
                    "the run diverges from its recording: the result is not the one stated, in {field}"
                )
            }
            Self::Path(tick) => write!(out, "the run diverges from its recorded path at tick {tick}"),
        }
    }
}

impl Playback {
    /// Fails, saying why, if the replay cannot be played under these rules.
    pub fn new(replay: Rc<Replay>) -> Result<Self, String> {
        if let Some(obstacle) = replay.obstacle() {
            return Err(obstacle);
        }
        for event in &replay.events {
            if event.kind != Event::RESUME {
                return Err(format!("events: the one at tick {} is of an unknown type", event.tick));
            }
            build(&replay, &event.setup).map_err(|cause| format!("events: tick {}: {cause}", event.tick))?;
        }
        let run = build(&replay, &replay.setup)?;
        let mut playback = Self {
            replay,
            run,
            tick: 0,
            target: 0,
            events_done: 0,
            cuts: 0,
            divergence: None,
            strayed: None,
        };
        playback.settle();
        Ok(playback)
    }

    pub fn replay(&self) -> &Rc<Replay> {
        &self.replay
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Ticks played. It runs on across a resumption, where the run's own count starts again.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn length(&self) -> u32 {
        self.replay.summary.ticks
    }

    /// The input of the last tick played.
    pub fn input(&self) -> Input {
        self.tick.checked_sub(1).map(|last| self.replay.inputs[last as usize]).unwrap_or_default()
    }

    /// The answer that the next tick's input gives.
    pub fn next_choice(&self) -> Option<Choice> {
        self.replay.inputs.get(self.tick as usize)?.choice
    }

    /// Counts the times that the run has jumped, by a seek or a resumption. A view should start afresh after one.
    pub fn cuts(&self) -> u32 {
        self.cuts
    }

    pub fn divergence(&self) -> Option<Divergence> {
        self.divergence.clone()
    }

    /// Goes on from this tick with new input. The recording keeps what has been played so far, and says where
    /// it was first taken over. A replay of no ticks is only a way to start, and leaves no such mark.
    pub fn take_over(&self) -> Recorder {
        let mut tape = Replay::clone(&self.replay);
        tape.summary = self.summary();
        tape.events.truncate(self.events_done);
        tape.inputs.truncate(self.tick as usize);
        tape.hashes.truncate((self.tick / HASH_INTERVAL) as usize);
        tape.path.truncate(self.tick);
        let at = tape.summary.taken_over_at().or((self.length() > 0).then_some(self.tick));
        Recorder::continuing(self.run.clone(), tape).taken_over(at)
    }

    /// Goes straight to a tick, given the run as it was then.
    pub(super) fn jump(&mut self, tick: u32, run: &Run) {
        (self.tick, self.run, self.cuts) = (tick, run.clone(), self.cuts + 1);
        self.events_done = self.replay.events.iter().filter(|event| event.tick <= tick).count();
    }

    /// Plays one tick, or returns false at the end.
    pub fn step(&mut self) -> bool {
        let Some(input) = self.replay.inputs.get(self.tick as usize) else { return false };
        self.run.step(*input);
        self.tick += 1;
        if self.tick.is_multiple_of(HASH_INTERVAL) {
            let recorded = self.replay.hashes[(self.tick / HASH_INTERVAL - 1) as usize];
            self.require(recorded == self.run.hash() as u32, Divergence::State(self.tick));
        }
        self.settle();
        true
    }

    /// Sets where `catch_up` goes. The only way back is from the start: a [`Reel`](super::Reel) is quicker.
    pub fn seek(&mut self, tick: u32) {
        self.target = tick.min(self.length());
        self.cuts += 1;
        if self.target < self.tick {
            self.rebuild(&Rc::clone(&self.replay).setup);
            (self.tick, self.events_done) = (0, 0);
            self.settle();
        }
    }

    /// The tick that a seek has yet to reach.
    pub fn seeking(&self) -> Option<u32> {
        (self.tick < self.target).then_some(self.target)
    }

    /// Plays at most `most_ticks` of a seek, so that frames keep coming. Returns whether it has arrived.
    pub fn catch_up(&mut self, most_ticks: u32) -> bool {
        for _ in 0..most_ticks.min(self.target.saturating_sub(self.tick)) {
            self.step();
        }
        self.seeking().is_none()
    }

    /// Plays to the end and sums up what really happened.
    pub fn finish(&mut self) -> Summary {
        while self.step() {}
        self.summary()
    }

    fn summary(&self) -> Summary {
        Summary { ticks: self.tick, ..Summary::of(&self.run) }.taken_over(self.replay.summary.taken_over_at())
    }

    /// Does what falls between this tick and the next.
    fn settle(&mut self) {
        let replay = Rc::clone(&self.replay);
        if !replay.path.passes(self.tick, self.run.pose()) {
            self.strayed.get_or_insert(self.tick);
        }
        while let Some(event) = replay.events.get(self.events_done).filter(|event| event.tick == self.tick) {
            self.rebuild(&event.setup);
            self.events_done += 1;
        }
        if self.tick == self.length() {
            let (played, stated) = (self.summary(), &replay.summary);
            self.require(played.hash == stated.hash, Divergence::State(self.tick));
            let false_claim = played.refutes(stated).map(Divergence::Result);
            self.divergence = self.divergence.take().or(false_claim).or(self.strayed.map(Divergence::Path));
        }
    }

    fn rebuild(&mut self, setup: &serde_json::Value) {
        // `new` has built every setup once already, and building is deterministic.
        if let Ok(run) = build(&self.replay, setup) {
            self.run = run;
            self.cuts += 1;
        }
    }

    fn require(&mut self, holds: bool, otherwise: Divergence) {
        if !holds {
            self.divergence.get_or_insert(otherwise);
        }
    }
}

fn build(replay: &Replay, setup: &serde_json::Value) -> Result<Run, String> {
    Setup::from_json(&replay.summary.mode, setup.clone())
        .and_then(|setup| Run::new(setup, replay.summary.seed))
        .map_err(|cause| format!("setup: {cause}"))
}

/// Plays a replay file without drawing, and returns its hash.
pub fn verify_text(text: &str) -> Result<String, String> {
    let mut playback = Playback::new(Rc::new(Replay::from_text(text)?))?;
    let hash = playback.finish().hash;
    playback.divergence().map_or(Ok(hash), |divergence| Err(divergence.to_string()))
}
