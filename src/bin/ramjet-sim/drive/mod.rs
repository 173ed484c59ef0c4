//! `drive`: another program flies, one line of JSON each way.

mod courses;
mod expedition;
mod flight;
mod observation;
mod order;

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::rc::Rc;

use ramjet::replay::Playback;
use ramjet::spec::MAX_FILE_BYTES;
use serde_json::json;

use crate::arguments::Drive;
use crate::files::Game;
use crate::output::{self, Failure};
use crate::{files, play};
use flight::Flight;
use observation::observe;
use order::Order;

pub fn drive(options: &Drive, game: &Game) -> Result<(), Failure> {
    options.run.check_recordable()?;
    let earlier = match &options.from {
        Some(path) => replay_up_to(path, options.at)?,
        None => Playback::new(Rc::new(options.run.start(game)?.replay()))?,
    };
    let mode = earlier.run().setup().mode();
    play::skill(&options.run.bot, mode)?;
    let habits = options.run.habits(earlier.run().setup())?;
    let mut flight = Flight::new(earlier, habits, options.run.ticks);
    let record = |flight: &Flight| {
        let path = options.run.record.as_ref();
        path.map_or(Ok(()), |path| files::write(path, &flight.recorder().replay().to_text()))
    };
    // Writing it now finds a bad path before there is a flight to lose.
    record(&flight)?;
    let conversation = converse(&mut flight);
    record(&flight).and(conversation)
}

fn replay_up_to(path: &Path, at: Option<u32>) -> Result<Playback, Failure> {
    let replay = Rc::new(files::replay(path)?);
    let mut playback = Playback::new(replay).map_err(|cause| Failure::in_file(path, cause))?;
    let (length, at) = (playback.length(), at.unwrap_or(playback.length()));
    if at > length {
        return Err(Failure::in_file(path, format!("--at {at} is past its end, at tick {length}")));
    }
    playback.seek(at);
    playback.catch_up(at);
    match playback.divergence() {
        Some(divergence) => Err(Failure::NotVerified(format!("{}: {divergence}", path.display()))),
        None => Ok(playback),
    }
}

fn converse(flight: &mut Flight) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    output::line(&observe(flight.recorder()))?;
    while let Some(line) = next_line(&mut input).map_err(|error| format!("standard input: {error}"))? {
        let obeyed = line.and_then(|line| Order::read(&line)).and_then(|order| flight.obey(order));
        output::line(&obeyed.map_or_else(|error| json!({"error": error}), |()| observe(flight.recorder())))?;
    }
    Ok(())
}

/// The next line, or why it is not one. `None` at the end of the input.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    let length = input.take(MAX_FILE_BYTES as u64).read_until(b'\n', &mut line)?;
    if length == MAX_FILE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is longer than the limit of 1 MiB".into())));
    }
    Ok((length > 0).then(|| String::from_utf8(line).map_err(|_| "the line is not UTF-8 text".into())))
}
