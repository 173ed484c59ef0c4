//! `play` and `verify`, which print the same line.

use std::path::Path;
use std::rc::Rc;

use ramjet::modes::expedition::Route;
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::replay::{Playback, Recorder};
use ramjet::run::{MOST_TICKS, Pilot, Request, Summary};
use serde_json::{Value, json};

use crate::arguments::Play;
use crate::files::{self, Game};
use crate::output::{self, Failure};

pub fn play(options: &Play, game: &Game) -> Result<(), Failure> {
    if options.record.is_some() {
        options.check_recordable()?;
    }
    let mut recorder = options.start(game)?;
    let mode = recorder.run().setup().mode();
    let mut pilot = Pilot::new(skill(&options.bot, mode)?, options.seed).taking(options.routes(mode)?);
    while recorder.run().outcome() == Outcome::Unfinished && recorder.run().tick() < options.ticks {
        recorder.step(pilot.input(recorder.run()));
    }
    if let Some(path) = &options.record {
        files::write(path, &recorder.replay().to_text())?;
    }
    output::line(&result_line(Summary::of(recorder.run()), false))
}

pub fn verify(path: &Path) -> Result<(), Failure> {
    let replay = Rc::new(files::replay(path)?);
    let resumed = replay.was_resumed();
    let (result, doubt) = if let Some(obstacle) = replay.obstacle() {
        (replay.summary.clone(), Some(format!("cannot be verified: {obstacle}. The result is as it states")))
    } else {
        let mut playback = Playback::new(replay).map_err(|cause| Failure::in_file(path, cause))?;
        (playback.finish(), playback.divergence().map(|divergence| divergence.to_string()))
    };
    let printed = output::line(&result_line(result, resumed));
    doubt.map_or(printed, |doubt| Err(Failure::NotVerified(format!("{}: {doubt}", path.display()))))
}

impl Play {
    pub fn start(&self, game: &Game) -> Result<Recorder, Failure> {
        let request = Request {
            pack: Some(game.pack.clone()),
            give: self.give.clone(),
            mode: Some(self.mode.clone()),
            ship: self.ship.clone(),
            level: self.level.clone(),
            blueprint: self
                .blueprint
                .as_deref()
                .map(|path| files::blueprint(path, &game.pack))
                .transpose()?,
            danger: self.danger,
            mods: self.mods.clone(),
            ..Request::default()
        };
        Ok(Recorder::new(request.setup(&game.fleet)?, self.seed)?)
    }

    pub fn check_recordable(&self) -> Result<(), String> {
        if self.ticks > MOST_TICKS {
            return Err(format!("--ticks: a replay holds at most {MOST_TICKS} ticks"));
        }
        Ok(())
    }

    pub fn routes(&self, mode: Mode) -> Result<[Route; 2], String> {
        if self.routes.len() > 2 || (!self.routes.is_empty() && mode != Mode::Expedition) {
            return Err("--routes: there are two routes to choose, and only in an expedition".into());
        }
        Ok([0, 1].map(|fork| match self.routes.get(fork).map(|id| Mode::named(id)) {
            Some(Ok(Mode::Race)) => Route::Race,
            Some(Ok(Mode::Landing)) => Route::Landing,
            _ => Route::Straight,
        }))
    }
}

pub fn skill(bot: &str, mode: Mode) -> Result<Skill, String> {
    let request = Request { mode: Some(mode.id().into()), bot: Some(bot.into()), ..Request::default() };
    Ok(request.skill()?.unwrap_or(Skill::Ace))
}

pub fn result_line(result: Summary, resumed: bool) -> Value {
    let mut line = result.report;
    let common = [
        ("outcome", json!(result.outcome)),
        ("ticks", result.ticks.into()),
        ("score", result.score.into()),
        ("hash", result.hash.into()),
    ];
    line.extend(common.map(|(name, value)| (name.to_owned(), value)));
    line.extend(resumed.then(|| ("resumed".to_owned(), true.into())));
    Value::Object(line)
}
