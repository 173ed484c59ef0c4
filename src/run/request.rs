//! Turns the names on a command line or in a link into a setup and a bot.

use super::Setup;
use crate::modes::{Mode, Skill, expedition, landing, race};
use crate::pack::SharedPack;
use crate::spec::{Blueprint, Craft, Fleet, STOCK};

const BOTS: [(&str, Skill); 4] =
    [("ace", Skill::Ace), ("rookie", Skill::Rookie), ("idle", Skill::Idle), ("dropper", Skill::Dropper)];

/// What was asked for. Whatever is left out takes the mode's default.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Without one, the newest rules.
    pub pack: Option<SharedPack>,
    pub mode: Option<String>,
    pub ship: Option<String>,
    pub level: Option<String>,
    pub blueprint: Option<Blueprint>,
    pub bot: Option<String>,
    pub danger: Option<u32>,
    /// The sector to start in.
    pub sector: Option<String>,
    pub mods: Vec<String>,
    /// The cards to start with, and their levels.
    pub give: Vec<(String, u8)>,
    /// The cards that are never offered.
    pub ban: Vec<String>,
    pub twists: Vec<String>,
    pub overburn: bool,
    /// The number of enemies in the benchmark's scene.
    pub stress: Option<u32>,
}

impl Request {
    pub fn setup(&self, fleet: &Fleet) -> Result<Setup, String> {
        let (ship, level) = (self.ship.as_deref(), self.level.as_deref());
        match Mode::named(self.mode())? {
            Mode::Expedition => self.expedition(fleet).map(Setup::from),
            Mode::Race | Mode::Landing if self.blueprint.is_some() => {
                Err("a blueprint flies only in an expedition".into())
            }
            Mode::Race | Mode::Landing if self.stress.is_some() => {
                Err("the stress scene is an expedition".into())
            }
            Mode::Race | Mode::Landing if self.shapes_an_expedition() => {
                Err("only an expedition has danger levels, mods and cards".into())
            }
            Mode::Race | Mode::Landing if self.sector.is_some() => {
                Err("only an expedition has sectors".into())
            }
            Mode::Race => race::Setup::named(&self.pack(), ship, level).map(Setup::Race),
            Mode::Landing => landing::Setup::named(&self.pack(), ship, level).map(Setup::Landing),
        }
    }

    /// Reads one of the cards to give, written `ID` or `ID:LEVEL`.
    pub fn card(text: &str) -> Result<(String, u8), String> {
        let (id, level) = text.split_once(':').unwrap_or((text, "1"));
        let level =
            level.trim().parse().map_err(|_| format!("{level:?} is not a level, as the 2 in keel:2 is"))?;
        Ok((id.trim().into(), level))
    }

    /// The bot that was named, if any.
    pub fn skill(&self) -> Result<Option<Skill>, String> {
        let Some(name) = self.bot.as_deref() else { return Ok(None) };
        let available =
            || BOTS.iter().filter(|(_, skill)| *skill != Skill::Dropper || self.mode() == Mode::Landing.id());
        match available().find(|(bot, _)| *bot == name) {
            Some((_, skill)) => Ok(Some(*skill)),
            None => {
                let names = available().map(|(bot, _)| *bot).collect::<Vec<_>>().join(", ");
                Err(format!("there is no bot \"{name}\" in {} mode: choose from {names}", self.mode()))
            }
        }
    }

    fn shapes_an_expedition(&self) -> bool {
        self.danger.is_some()
            || self.mods.len() + self.give.len() + self.ban.len() + self.twists.len() > 0
            || self.overburn
    }

    fn pack(&self) -> SharedPack {
        self.pack.clone().unwrap_or_else(SharedPack::core)
    }

    fn mode(&self) -> &str {
        self.mode.as_deref().unwrap_or(Mode::Expedition.id())
    }

    fn expedition(&self, fleet: &Fleet) -> Result<expedition::Setup, String> {
        if let Some(level) = &self.level {
            return Err(format!(
                "there is no level \"{level}\" in an expedition: levels are tracks and sites"
            ));
        }
        let craft = self.craft(fleet)?;
        let setup = match self.stress {
            Some(enemies) => expedition::Setup::stress(craft, enemies),
            None => expedition::Setup::new(craft),
        };
        Ok(expedition::Setup {
            pack: self.pack(),
            danger: self.danger.unwrap_or(0),
            sector: self.sector.clone().unwrap_or_default(),
            mods: self.mods.clone(),
            give: self.give.clone(),
            ban: self.ban.clone(),
            twists: self.twists.clone(),
            overburn: self.overburn,
            ..setup
        })
    }

    fn craft(&self, fleet: &Fleet) -> Result<Craft, String> {
        match (&self.blueprint, &self.ship) {
            (Some(_), Some(_)) => Err("choose a ship or a blueprint, not both".into()),
            (Some(blueprint), None) => {
                blueprint.check_budget().map(|()| Craft::Built { blueprint: blueprint.clone(), trim: true })
            }
            (None, Some(id)) => fleet.find(id).cloned().map(Craft::Hull).or_else(|unknown| {
                let design = STOCK.iter().find(|design| design.name.to_lowercase() == *id).ok_or(unknown)?;
                Ok(Craft::Built { blueprint: design.blueprint(), trim: true })
            }),
            (None, None) => Ok(Craft::Hull(fleet.starter().clone())),
        }
    }
}
