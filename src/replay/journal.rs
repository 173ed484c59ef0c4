//! A run in progress as text that only grows, so that saving it every few seconds costs next to nothing.
//!
//! The first line is the replay up to where the world was last built from plain progress. If that was at a
//! checkpoint, the second line holds it. Each further line holds a count of ticks, the state's hash after
//! them, and their inputs.

use super::text::{pack_series, unpack_series};
use super::{MOST_REPLAY_BYTES, MOST_TICKS, Recorder, Replay, inputs};
use crate::input::Input;

pub struct Journal {
    text: String,
    /// The ticks of the recording that `text` covers.
    ticks: u32,
}

impl Journal {
    /// For a recorder whose world has just been built.
    pub fn begin(recorder: &Recorder) -> Self {
        let mut text = recorder.replay().to_text().replace('\n', "");
        if let Some(checkpoint) = recorder.run().checkpoint() {
            text += &format!("\n{}", serde_json::to_string(&checkpoint).unwrap_or_default());
        }
        Self { text, ticks: recorder.ticks() }
    }

    /// Adds what has been recorded since the last call, and returns the whole text.
    pub fn catch_up(&mut self, recorder: &Recorder) -> &str {
        let new = &recorder.inputs()[self.ticks as usize..];
        if !new.is_empty() {
            let (hash, packed) = (recorder.run().hash(), pack_series(&inputs::to_numbers(new)));
            self.text += &format!("\n{} {hash:x} {packed}", new.len());
            self.ticks = recorder.ticks();
        }
        &self.text
    }
}

/// A journal's inputs being played again, to reach exactly the world that it ends in.
pub struct Rebuild {
    recorder: Recorder,
    journal: Journal,
    inputs: Vec<Input>,
    played: usize,
    hash: u64,
}

impl Rebuild {
    pub fn new(text: String) -> Result<Self, String> {
        if text.len() > MOST_REPLAY_BYTES {
            return Err("it is larger than 8 MiB".into());
        }
        let mut lines = text.lines().peekable();
        let tape = Replay::from_text(lines.next().unwrap_or_default())?;
        // Going through a `Value` spares the download a second reader of every type in a setup.
        let read = |line| serde_json::from_str(line).and_then(serde_json::from_value);
        let checkpoint = lines.next_if(|line| line.starts_with('{')).map(read).transpose();
        let (mut inputs, mut hash) =
            (Vec::new(), u64::from_str_radix(&tape.summary.hash, 16).unwrap_or_default());
        let recorder = Recorder::carry_on(tape, checkpoint.map_err(|_| "its checkpoint is damaged")?)?;
        for line in lines {
            let room = MOST_TICKS - recorder.ticks() - inputs.len() as u32;
            let (more, after) = read_line(line, room).ok_or("a line of it is damaged")?;
            inputs.extend(more);
            hash = after;
        }
        let journal = Journal { ticks: recorder.ticks() + inputs.len() as u32, text };
        Ok(Self { recorder, journal, inputs, played: 0, hash })
    }

    pub fn seed(&self) -> u64 {
        self.recorder.run().seed()
    }

    /// The length of the recording, once it is rebuilt.
    pub fn ticks(&self) -> u32 {
        self.journal.ticks
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.played as f32 / self.inputs.len().max(1) as f32
    }

    /// Plays at most `most_ticks`, so that frames keep coming. Returns whether all are played.
    pub fn advance(&mut self, most_ticks: usize) -> bool {
        for input in self.inputs[self.played..].iter().take(most_ticks) {
            self.recorder.step(*input);
            self.played += 1;
        }
        self.played == self.inputs.len()
    }

    /// Plays the rest. Fails if that does not lead to the state that was noted.
    pub fn finish(mut self) -> Result<(Recorder, Journal), String> {
        self.advance(usize::MAX);
        if self.recorder.run().hash() != self.hash || self.recorder.ticks() != self.journal.ticks {
            return Err("its inputs lead somewhere else".into());
        }
        Ok((self.recorder, self.journal))
    }
}

fn read_line(line: &str, most_ticks: u32) -> Option<(Vec<Input>, u64)> {
    let [ticks, hash, packed] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let ticks = ticks.parse::<u32>().ok().filter(|ticks| *ticks <= most_ticks)?;
    let numbers = unpack_series(packed, ticks as usize * inputs::COLUMNS).ok()?;
    Some((inputs::from_numbers(numbers).ok()?, u64::from_str_radix(hash, 16).ok()?))
}
