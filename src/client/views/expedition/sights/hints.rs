//! Says what a kind of place asks, the first time that a player comes near one.

use ramjet::modes::expedition::Expedition;
use ramjet::pack::{Feature, Id, PlaceKind};
use ramjet::save::Store;
use ramjet::save::expedition::Career;

use super::super::banner::Banner;
use super::place_color;

/// A hint comes this many view radii outside a place, so that it is read before it is needed.
const NOTICE: f32 = 1.8;

pub struct Hints {
    store: Store,
    /// The kinds that the career has been asked about, so that it is not read on every tick.
    met: Vec<Id<PlaceKind>>,
}

impl Hints {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), met: Vec::new() }
    }

    pub fn tick(&mut self, expedition: &Expedition, banner: &mut Banner) {
        let Some(map) = expedition.map().filter(|_| !banner.is_showing()) else { return };
        let (ship, notice) = (expedition.ship().position, expedition.view_radius() * NOTICE);
        let mut new = map.places().iter().filter(|place| !place.is_done && !self.met.contains(&place.kind));
        let Some(place) = new.find(|place| place.centre.distance(ship) < place.radius + notice) else {
            return;
        };
        self.met.push(place.kind);
        let kind = &expedition.pack()[place.kind];
        let lesson = format!("place:{}", kind.id);
        // An open lair has been announced already, and its hint would say that it is shut.
        let is_stale = matches!(kind.feature, Feature::Lair) && map.is_lair_open();
        if !is_stale && !self.store.get::<Career>().learnt.contains(&lesson) {
            banner.say(&kind.name.to_uppercase(), &kind.text, place_color(kind));
            self.store.update(|career: &mut Career| _ = career.learnt.insert(lesson));
        }
    }
}
