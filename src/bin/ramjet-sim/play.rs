//! `play` and `verify`, which print the same line.

use std::path::Path;
use std::rc::Rc;

use ramjet::modes::expedition::{Pick, Route};
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::replay::{Playback, Recorder};
use ramjet::run::{MOST_TICKS, Pilot, Request, Setup, Summary};
use serde_json::{Value, json};

use crate::arguments::Play;
use crate::figures::Figures;
use crate::files::{self, Game};
use crate::output::{self, Failure};

/// What a bot does where a player would have a preference.
#[derive(Clone)]
pub struct Habits {
    routes: [Route; 2],
    favourite: Option<String>,
}

impl Habits {
    pub fn pilot(&self, skill: Skill, seed: u64) -> Pilot {
        Pilot::new(skill, seed).taking(self.routes).favouring(self.favourite.clone()).daring()
    }
}

pub fn play(options: &Play, with_figures: bool, game: &Game) -> Result<(), Failure> {
    if options.record.is_some() {
        options.check_recordable()?;
    }
    let mut recorder = options.start(game)?;
    let mode = recorder.run().setup().mode();
    let mut pilot = options.habits(recorder.run().setup())?.pilot(skill(&options.bot, mode)?, options.seed);
    if with_figures && mode != Mode::Expedition {
        return Err("--figures: only an expedition has them".to_owned().into());
    }
    let mut figures = with_figures.then(Figures::default);
    while recorder.run().outcome() == Outcome::Unfinished && recorder.run().tick() < options.ticks {
        if let Some((figures, expedition)) = figures.as_mut().zip(recorder.run().expedition()) {
            figures.watch(expedition);
        }
        recorder.step(pilot.input(recorder.run()));
    }
    if let Some(path) = &options.record {
        files::write(path, &recorder.replay().to_text())?;
    }
    let mut line = result_line(Summary::of(recorder.run()), false);
    if let Some((figures, expedition)) = figures.zip(recorder.run().expedition()) {
        line["figures"] = figures.into_json(expedition);
    }
    output::line(&line)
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
            ban: self.ban.clone(),
            twists: self.twists.clone(),
            overburn: self.overburn,
            mode: Some(self.mode.clone()),
            ship: self.ship.clone(),
            level: self.level.clone(),
            blueprint: self
                .blueprint
                .as_deref()
                .map(|path| files::blueprint(path, &game.pack))
                .transpose()?,
            danger: self.danger,
            sector: self.sector.clone(),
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

    pub fn habits(&self, setup: &Setup) -> Result<Habits, String> {
        let pack = setup.pack();
        let mut tags: Vec<&str> =
            Pick::all(pack).flat_map(|pick| pick.tags(pack)).map(String::as_str).collect();
        tags.sort_unstable();
        tags.dedup();
        match &self.favour {
            Some(_) if setup.mode() != Mode::Expedition => {
                Err("--favour: only an expedition has cards".into())
            }
            Some(tag) if !tags.contains(&tag.as_str()) => {
                Err(format!("--favour: no card has the tag {tag:?}; choose from {}", tags.join(", ")))
            }
            favourite => Ok(Habits { routes: self.routes(setup.mode())?, favourite: favourite.clone() }),
        }
    }

    fn routes(&self, mode: Mode) -> Result<[Route; 2], String> {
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
