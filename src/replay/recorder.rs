//! A run that writes down everything that it is told.

use super::{Event, HASH_INTERVAL, MOST_EVENTS, MOST_TICKS, Path, Replay, Summary, path};
use crate::input::Input;
use crate::math::ticks;
use crate::modes::Outcome;
use crate::run::{Checkpoint, Run, Setup};
use crate::spec::Hull;

/// The recording runs on past the outcome, so that the wreck or the finish can be watched.
const AFTERMATH_TICKS: u32 = ticks(3.0);
/// Room for a whole Expedition, so that a tick does not have to allocate.
const USUAL_TICKS: usize = ticks(16.0 * 60.0) as usize;

#[derive(Clone)]
pub struct Recorder {
    run: Run,
    /// Its summary is brought up to date only when the recording stops or is copied out.
    tape: Replay,
    /// Ticks still to be recorded.
    ticks_left: u32,
    /// The tick from which the inputs are not those of the first flight.
    taken_over_at: Option<u32>,
}

impl Recorder {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, String> {
        let run = Run::new(setup, seed)?;
        let mut path = Path::default();
        path.push(run.pose());
        let tape = Replay {
            summary: Summary::of(&run),
            setup: run.setup().to_json(),
            tuned: false,
            events: Vec::new(),
            inputs: Vec::with_capacity(USUAL_TICKS),
            hashes: Vec::new(),
            path,
        };
        Ok(Self { run, tape, ticks_left: MOST_TICKS, taken_over_at: None })
    }

    /// Rebuilds a suspended run from `setup`, and records on from the end of its `earlier` replay.
    /// If that replay cannot be played here, the recording starts afresh.
    pub fn resume(earlier: Replay, setup: Setup) -> Result<Self, String> {
        let Summary { seed, ticks, .. } = earlier.summary;
        if earlier.obstacle().is_some() || earlier.events.len() >= MOST_EVENTS || ticks >= MOST_TICKS {
            return Self::new(setup, seed);
        }
        let mut tape = earlier;
        tape.events.push(Event { tick: ticks, kind: Event::RESUME.into(), setup: setup.to_json() });
        Ok(Self { run: Run::new(setup, seed)?, tape, ticks_left: MOST_TICKS - ticks, taken_over_at: None })
    }

    /// Records on from the end of `tape`, which led to `run`.
    pub(super) fn continuing(run: Run, mut tape: Replay) -> Self {
        tape.inputs.reserve(USUAL_TICKS);
        let room = MOST_TICKS - tape.summary.ticks;
        let ticks_left = if run.outcome() == Outcome::Unfinished { room } else { 0 };
        Self { run, tape, ticks_left, taken_over_at: None }
    }

    pub(super) fn taken_over(self, at: Option<u32>) -> Self {
        Self { taken_over_at: at, ..self }
    }

    /// Records on from the end of a replay that ends where its world was built: at a checkpoint, or else from its last setup.
    pub(super) fn carry_on(tape: Replay, checkpoint: Option<Checkpoint>) -> Result<Self, String> {
        let setup = tape.events.last().map_or(&tape.setup, |event| &event.setup);
        let run = match checkpoint {
            Some(checkpoint) => Run::from_checkpoint(checkpoint, tape.summary.seed),
            None => Run::new(Setup::from_json(&tape.summary.mode, setup.clone())?, tape.summary.seed),
        }?;
        Ok(Self::continuing(run, tape))
    }

    pub(super) fn inputs(&self) -> &[Input] {
        &self.tape.inputs
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Ticks recorded. It runs on across a resumption, where the run's own count starts again.
    pub fn ticks(&self) -> u32 {
        self.tape.inputs.len() as u32
    }

    pub fn was_resumed(&self) -> bool {
        self.tape.was_resumed()
    }

    pub fn step(&mut self, input: Input) {
        self.run.step(input);
        if self.ticks_left == 0 {
            return;
        }
        self.note(input);
        self.ticks_left -= 1;
        if self.run.outcome() != Outcome::Unfinished {
            self.ticks_left = self.ticks_left.min(AFTERMATH_TICKS);
        }
        if self.ticks_left == 0 {
            self.tape.summary = self.summary_now();
        }
    }

    /// Changes the hull in flight. The inputs no longer explain the run, and the replay says so.
    pub fn retune(&mut self, hull: &Hull) {
        self.run.retune(hull);
        self.tape.tuned = true;
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        let mut replay = self.tape.clone();
        if self.ticks_left > 0 {
            replay.summary = self.summary_now();
        }
        replay
    }

    fn note(&mut self, input: Input) {
        self.tape.inputs.push(input);
        let tick = self.tape.inputs.len() as u32;
        if tick.is_multiple_of(path::INTERVAL) {
            self.tape.path.push(self.run.pose());
        }
        if tick.is_multiple_of(HASH_INTERVAL) {
            self.tape.hashes.push(self.run.hash() as u32);
        }
    }

    /// The result so far.
    pub fn summary_now(&self) -> Summary {
        Summary { ticks: self.ticks(), ..Summary::of(&self.run) }.taken_over(self.taken_over_at)
    }
}
