//! The packs that a player has made or been given, and the rules that those which are on make together.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Store, Stored};
use crate::modes::Mode;
use crate::pack::{Entry, Id, MOST_STACKED, SharedPack};
use crate::workshop::Leaflet;

const MOST_PACKS: usize = 100;
/// Of text and ghosts, so that an exported save stays within its size.
const MOST_BYTES: usize = 320 << 10;
/// Of the packs that are on, which every suspended run carries.
const MOST_BYTES_ON: usize = 64 << 10;
const MOST_RECORDS: usize = 100;

/// A pack is known by its text, so no two are the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub text: String,
    pub on: bool,
    /// Whether it was made here, rather than received.
    pub own: bool,
    /// The code of its maker's ghost, if it is a level and has one.
    pub ghost: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Workshop {
    /// Those that are on are read in this order, so a later one has the last word.
    packs: Vec<Kept>,
    /// A stack's fingerprint, the Expeditions flown under it and their best score, latest last.
    records: Vec<(String, u32, u32)>,
}

impl Stored for Workshop {
    const KEY: &'static str = "workshop";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let bytes: usize = self.packs.iter().map(|kept| kept.text.len() + kept.ghost.len()).sum();
        if self.packs.len() > MOST_PACKS || bytes > MOST_BYTES {
            return Err(format!("the Workshop holds {MOST_PACKS} packs, of {} KiB in all", MOST_BYTES >> 10));
        }
        Ok(())
    }
}

impl Workshop {
    pub fn packs(&self) -> &[Kept] {
        &self.packs
    }

    pub fn find(&self, text: &str) -> Option<&Kept> {
        self.packs.iter().find(|kept| kept.text == text)
    }

    /// Keeps a pack at the end of the list, switched off, unless it is there already.
    pub fn keep(&mut self, text: &str) -> &mut Kept {
        let place = self.place(text).unwrap_or_else(|| {
            self.packs.push(Kept { text: text.into(), on: false, own: false, ghost: String::new() });
            self.packs.len() - 1
        });
        &mut self.packs[place]
    }

    /// Stores a change to the player's own pack that read as `before`. If another tab has changed or deleted that
    /// since, this version is kept as a new one, so that neither is lost. A new level is on.
    pub fn save(&mut self, before: &str, text: &str) -> &mut Kept {
        match (self.place(before), self.place(text)) {
            (Some(place), None) => self.packs[place].text = text.into(),
            (None, None) => self.keep(text).on = Leaflet::of(text).level.is_some(),
            (_, Some(_)) => {}
        }
        let kept = self.keep(text);
        kept.own = true;
        kept
    }

    pub fn delete(&mut self, text: &str) {
        self.packs.retain(|kept| kept.text != text);
    }

    /// Moves a pack up or down the list.
    pub fn shift(&mut self, text: &str, by: isize) {
        if let Some(from) = self.place(text) {
            let kept = self.packs.remove(from);
            self.packs.insert(from.saturating_add_signed(by).min(self.packs.len()), kept);
        }
    }

    /// Keeps a pack and switches it on, in place of any other version of it, or says why it cannot join the rest.
    pub fn switch_on(&mut self, text: &str) -> Result<(), String> {
        let leaflet = Leaflet::of(text);
        if leaflet.level.is_none() {
            self.packs.iter_mut().for_each(|kept| kept.on &= Leaflet::of(&kept.text).id != leaflet.id);
        }
        self.keep(text).on = true;
        let faults = Shelf::of(Rc::new(self.clone())).faults;
        faults
            .into_iter()
            .find(|(place, _)| self.packs[*place].text == text)
            .map_or(Ok(()), |fault| Err(fault.1))
    }

    /// The Expeditions flown under these rules, and their best score.
    pub fn record(&self, rules: &SharedPack) -> (u32, u32) {
        let key = rules.key("");
        self.records.iter().find(|record| record.0 == key).map_or((0, 0), |record| (record.1, record.2))
    }

    /// Notes an Expedition under a player's packs, and returns the best score before it.
    pub fn note_run(&mut self, rules: &SharedPack, score: u32) -> u32 {
        let (key, (runs, best)) = (rules.key(""), self.record(rules));
        self.records.retain(|record| record.0 != key);
        self.records.push((key, runs.saturating_add(1), best.max(score)));
        self.records.drain(..self.records.len().saturating_sub(MOST_RECORDS));
        best
    }

    fn place(&self, text: &str) -> Option<usize> {
        self.packs.iter().position(|kept| kept.text == text)
    }
}

/// The Workshop with its packs read, which is too slow for every frame.
pub struct Shelf {
    pub workshop: Rc<Workshop>,
    /// One for each pack.
    pub leaflets: Vec<Leaflet>,
    /// The newest rules, under all the packs that are on but for levels.
    pub rules: SharedPack,
    /// The place of each pack that is on and has had to be left out of those, and why.
    pub faults: Vec<(usize, String)>,
}

impl Shelf {
    fn of(workshop: Rc<Workshop>) -> Self {
        let leaflets: Vec<_> = workshop.packs.iter().map(|kept| Leaflet::of(&kept.text)).collect();
        let is_stacked = |place: &usize| workshop.packs[*place].on && leaflets[*place].level.is_none();
        let (mut places, mut faults): (Vec<_>, _) =
            ((0..leaflets.len()).filter(is_stacked).collect(), Vec::new());
        let rules = loop {
            let texts: Vec<_> = places.iter().map(|place| workshop.packs[*place].text.as_str()).collect();
            let stack = if texts.len() > MOST_STACKED || texts.concat().len() > MOST_BYTES_ON {
                let kib = MOST_BYTES_ON >> 10;
                Err((texts.len() - 1, format!("{MOST_STACKED} packs can be on at once, of {kib} KiB in all")))
            } else {
                SharedPack::stack(&texts)
            };
            match stack {
                Ok(rules) => break rules,
                Err((layer, cause)) => faults.push((places.remove(layer), cause)),
            }
        };
        Self { workshop, leaflets, rules, faults }
    }
}

impl Store {
    pub fn shelf(&self) -> Rc<Shelf> {
        let (workshop, mut shelf) = (self.get::<Workshop>(), self.shelf.borrow_mut());
        shelf.take_if(|shelf| !Rc::ptr_eq(&shelf.workshop, &workshop) && shelf.workshop != workshop);
        shelf.get_or_insert_with(|| Rc::new(Shelf::of(workshop))).clone()
    }

    /// Every track or site to offer, with the pack to fly it under: the built-in ones, then those that the rules
    /// add or change, then the levels that are on and sound.
    pub fn courses<T: Entry + PartialEq>(&self, mode: Mode) -> Vec<(SharedPack, Id<T>)> {
        let (core, rules, shelf) = (SharedPack::core(), self.rules(), self.shelf());
        let mut courses: Vec<_> = core.all().map(|id| (core.clone(), id)).collect();
        let is_new =
            |id: &Id<T>| core.find::<T>(rules[*id].id()).is_none_or(|known| core[known] != rules[*id]);
        courses.extend(rules.all().filter(is_new).map(|id| (rules.clone(), id)));
        for (kept, leaflet) in shelf.workshop.packs.iter().zip(&shelf.leaflets) {
            let level = leaflet.level.as_ref().filter(|level| kept.on && level.0 == mode);
            courses.extend(level.and_then(|(_, id)| {
                let pack = SharedPack::parse(&kept.text).ok()?;
                pack.look_up(id).ok().map(|id| (pack, id))
            }));
        }
        courses
    }

    /// The rules of a new run: the pack that the game was started with, or else the newest under those that are on.
    pub fn rules(&self) -> SharedPack {
        self.fixed_rules.borrow().clone().unwrap_or_else(|| self.shelf().rules.clone())
    }

    /// Uses this pack in place of those that are on, until the game closes.
    pub fn fix_rules(&self, pack: SharedPack) {
        self.fixed_rules.replace(Some(pack));
    }

    /// Changes the Workshop. After a refusal, or if there is no room, it is as it was.
    pub fn change_workshop(
        &self,
        change: &dyn Fn(&mut Workshop) -> Result<(), String>,
    ) -> Result<(), String> {
        self.update(|workshop: &mut Workshop| {
            let mut changed = workshop.clone();
            change(&mut changed)?;
            changed.check().map(|()| *workshop = changed)
        })
    }
}
