//! `play` and `verify`, which print the same line.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use ramjet::modes::expedition::Route;
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::replay::{Playback, Recorder};
use ramjet::run::{MOST_TICKS, Pilot, Request, Summary};
use ramjet::spec::Fleet;
use serde_json::{Value, json};

use crate::arguments::Play;
use crate::files;
use crate::output::{self, Failure};

pub fn play(options: &Play, fleet: &Fleet) -> Result<(), Failure> {
    if options.record.is_some() && options.ticks > MOST_TICKS {
        return Err(format!("--ticks: a replay holds at most {MOST_TICKS} ticks").into());
    }
    let request = request(options)?;
    let mut recorder = Recorder::new(request.setup(fleet)?, options.seed)?;
    let mut pilot = Pilot::new(request.skill()?.unwrap_or(Skill::Ace), options.seed).taking(routes(options)?);
    while recorder.run().outcome() == Outcome::Unfinished && recorder.run().tick() < options.ticks {
        recorder.step(pilot.input(recorder.run()));
    }
    if let Some(path) = &options.record {
        fs::write(path, recorder.replay().to_text())
            .map_err(|error| Failure::in_file(path, format!("cannot be written: {error}")))?;
    }
    print_result(Summary::of(recorder.run()))
}

pub fn verify(path: &Path) -> Result<(), Failure> {
    let replay = Rc::new(files::replay(path)?);
    let (result, doubt) = if let Some(obstacle) = replay.obstacle() {
        (replay.summary.clone(), Some(format!("cannot be verified: {obstacle}. The result is as it states")))
    } else {
        let mut playback = Playback::new(replay).map_err(|cause| Failure::in_file(path, cause))?;
        (playback.finish(), playback.divergence().map(|divergence| divergence.to_string()))
    };
    let printed = print_result(result);
    doubt.map_or(printed, |doubt| Err(Failure::NotVerified(format!("{}: {doubt}", path.display()))))
}

fn request(options: &Play) -> Result<Request, Failure> {
    Ok(Request {
        mode: Some(options.mode.clone()),
        ship: options.ship.clone(),
        level: options.level.clone(),
        blueprint: options.blueprint.as_deref().map(files::blueprint).transpose()?,
        bot: Some(options.bot.clone()),
        stress: None,
    })
}

fn routes(options: &Play) -> Result<[Route; 2], String> {
    if options.routes.len() > 2 || (!options.routes.is_empty() && options.mode != Mode::Expedition.id()) {
        return Err("--routes: there are two routes to choose, and only in an expedition".into());
    }
    Ok([0, 1].map(|fork| match options.routes.get(fork).map(|id| Mode::named(id)) {
        Some(Ok(Mode::Race)) => Route::Race,
        Some(Ok(Mode::Landing)) => Route::Landing,
        _ => Route::Straight,
    }))
}

fn print_result(result: Summary) -> Result<(), Failure> {
    let mut line = result.report;
    let common = [
        ("outcome", json!(result.outcome)),
        ("ticks", result.ticks.into()),
        ("score", result.score.into()),
        ("hash", result.hash.into()),
    ];
    line.extend(common.map(|(name, value)| (name.to_owned(), value)));
    output::line(&Value::Object(line))
}
