//! Chooses what is signposted just now, and the few words that each sign says.

use ramjet::math::{Vec2, progress};
use ramjet::modes::expedition::{Expedition, Map, Place, Role};
use ramjet::pack::{Body, Feature, Opens};

use super::super::bestiary;
use super::super::motifs::Drawing;
use super::{bosses, place_art, place_color, places};
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Color, icons};

/// The ship is at a place from this many units outside it.
const THRESHOLD: f32 = 450.0;
/// A slow ship that is nearer than this to a core cannot reach ram speed, in units.
const RUN_UP: f32 = 130.0;
/// A sign's ring starts to fill at this distance, in units.
const FAR: f32 = 12_000.0;
/// A boss's starts to fill at the first of these, and is full at the second.
const BOSS_RANGE: [f32; 2] = [4000.0, 700.0];

/// Under this share of its hull, a ship is shown the way to a dock.
const WOUNDED: f32 = 0.5;

/// What a sign is for. It keeps its spot on the screen from frame to frame by this.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Safety,
    Boss,
    Ward,
    OpenLair,
    Corsair,
    Place(usize),
}

pub struct Sign<'a> {
    pub subject: Subject,
    pub target: Vec2,
    /// With its target in view, its words stand this many units above it. With `None` they are not needed there.
    pub clearance: Option<f32>,
    pub art: Drawing<'a>,
    pub color: Color,
    pub name: String,
    pub note: (String, Color),
    /// How full its ring is, from 0 to 1.
    pub nearness: f32,
    /// A lesser sign has no words, so that the one that matters stands out.
    pub is_lesser: bool,
}

impl Sign<'_> {
    /// Whether the ship's life hangs on it.
    pub fn is_urgent(&self) -> bool {
        matches!(self.subject, Subject::Safety | Subject::Boss | Subject::Ward | Subject::OpenLair)
    }

    /// The radius of its disc, in points.
    pub fn radius(&self) -> f32 {
        let radius = match self.subject {
            Subject::Boss => 26.0,
            Subject::Safety | Subject::Ward | Subject::OpenLair => 16.0,
            Subject::Corsair | Subject::Place(_) => 13.0,
        };
        radius * if self.is_lesser { 0.8 } else { 1.0 }
    }
}

/// The most pressing comes first.
pub fn of(expedition: &Expedition, blend: f32) -> Vec<Sign<'_>> {
    let ship = expedition.ship().position;
    let mut signs = Vec::new();
    if let Some(storm) = expedition.storm().filter(|storm| storm.covers(ship) && storm.radius > 0.0) {
        signs.push(Sign {
            subject: Subject::Safety,
            target: storm.centre,
            clearance: Some(0.0),
            art: icons::SHIP.to_vec(),
            color: PLAYER,
            name: "CLEAR SPACE".into(),
            note: ("leave the storm".into(), TEXT),
            nearness: progress(3000.0, 0.0, ship.distance(storm.centre) - storm.radius),
            is_lesser: false,
        });
    }
    add_boss(&mut signs, expedition, blend);
    if let Some(map) = expedition.map() {
        let is_at = |place: &Place| !place.is_done && place.centre.distance(ship) < place.radius + THRESHOLD;
        let here = map.places().iter().position(is_at);
        let is_busy = !signs.is_empty() || here.is_some_and(|index| map.places()[index].is_goal);
        signs.extend(here.and_then(|index| place_sign(expedition, map, index, true, blend)));
        signs.extend(corsair_sign(expedition, is_busy, blend));
        let is_wounded = expedition.ship().hp() < expedition.ship().stats().hp * WOUNDED;
        for (index, place) in map.places().iter().enumerate().filter(|&(index, _)| here != Some(index)) {
            let feature = &expedition.pack()[place.kind].feature;
            let is_refuge = is_wounded && !place.is_done && matches!(feature, Feature::Dock(_));
            if place.is_marked || is_refuge {
                let sign = place_sign(expedition, map, index, false, blend);
                signs.extend(sign.map(|sign| Sign { is_lesser: is_busy, ..sign }));
            }
        }
    }
    signs
}

/// From afar it names the prize, and once the ship `is_here` it says what to do.
fn place_sign<'a>(
    expedition: &'a Expedition,
    map: &Map,
    index: usize,
    is_here: bool,
    blend: f32,
) -> Option<Sign<'a>> {
    let (place, pack, ship) = (&map.places()[index], expedition.pack(), expedition.ship());
    let kind = &pack[place.kind];
    let plain = |words: &str| (words.to_owned(), TEXT);
    let prize = kind.prize.as_ref().map_or("", |prize| &prize.text);
    let stage = place.mach_needed(pack, expedition.sector()).unwrap_or(1);
    let is_open_lair = matches!(kind.feature, Feature::Lair) && map.is_lair_open();
    let detour = if is_here { expedition.detour_to(index) } else { None };
    let note = match &kind.feature {
        _ if is_open_lair => plain("the boss"),
        Feature::Lair => (format!("shut: {} of {} goals", map.goals_done(), map.goals_needed()), DIM),
        _ if !is_here => (prize.into(), DIM.mix(TEXT, 0.65)),
        Feature::Ice(_) if !place.is_goal => return None,
        Feature::Sling(_) if place.is_underway => return None,
        Feature::Sling(_) => plain("dive close"),
        Feature::Ice(_) | Feature::Reef(_) => plain("reach the middle"),
        Feature::Vault(_) if expedition.mach() >= stage => ("ram it now".into(), SCRAP),
        Feature::Vault(_) => (format!("needs Mach {stage}"), HURT.mix(TEXT, 0.3)),
        Feature::Convoy(_) => plain("ram its side"),
        Feature::Hulk(_) if place.progress >= 1.0 => return None,
        Feature::Hulk(_) if detour.is_some() => plain("this way to a gap"),
        Feature::Hulk(_) if !ship.can_ram() && ship.position.distance(place.target) < RUN_UP => {
            plain("back off, then ram")
        }
        Feature::Hulk(_) => {
            plain(if place.gates_passed == 0 { "ram the gold core" } else { "ram the next core" })
        }
        Feature::Nest(_) => plain("ram the heart"),
        Feature::Gates(_) if place.is_underway => plain("next ring"),
        Feature::Gates(_) => plain("start here"),
        Feature::Dock(_) => plain("let go on the pad"),
    };
    Some(Sign {
        subject: if is_open_lair { Subject::OpenLair } else { Subject::Place(index) },
        target: match detour {
            Some(way) => ship.position + way * FAR,
            None => places::target(expedition, index, place, blend),
        },
        clearance: places::clearance(place, &kind.feature),
        art: place_art(kind),
        color: place_color(kind),
        name: kind.name.to_uppercase(),
        note,
        nearness: progress(FAR, place.radius, place.centre.distance(ship.position)),
        is_lesser: false,
    })
}

/// In view it needs no words, once a goal has been done.
fn corsair_sign(expedition: &Expedition, is_lesser: bool, blend: f32) -> Option<Sign<'_>> {
    let corsair = expedition.corsair()?;
    let kind = &expedition.pack()[corsair.kind];
    Some(Sign {
        subject: Subject::Corsair,
        target: corsair.previous.lerp(corsair.position, blend),
        clearance: (expedition.log().goals < 2).then_some(corsair.radius * 1.8),
        art: bestiary::enemy_art(kind),
        color: SCRAP,
        name: kind.name.to_uppercase(),
        note: ("ram it for parts".into(), TEXT),
        nearness: 1.0,
        is_lesser,
    })
}

/// The boss's sign leads to its weak spot. It has no art, since it shows the boss's likeness.
fn add_boss<'a>(signs: &mut Vec<Sign<'a>>, expedition: &'a Expedition, blend: f32) {
    let Some(boss) = bosses::fought(expedition) else { return };
    let (pack, ward) = (expedition.pack(), expedition.nearest_ward());
    let nearness = |at: Vec2| progress(BOSS_RANGE[0], BOSS_RANGE[1], at.distance(expedition.ship().position));
    signs.extend(ward.map(|ward| Sign {
        subject: Subject::Ward,
        target: ward.position,
        clearance: None,
        art: bestiary::enemy_art(&pack[ward.kind]),
        color: GOLD,
        name: pack[ward.kind].name.to_uppercase(),
        note: ("ram it".into(), TEXT),
        nearness: nearness(ward.position),
        is_lesser: false,
    }));
    let kind = &pack[boss.kind];
    let note = match (kind.opens, &kind.body) {
        (Opens::WhenStunned, _) if !boss.is_stunned() => "opens when stunned",
        _ if !boss.is_open() => "shut",
        (Opens::ToASlam, _) => "slam into it",
        (_, Body::Serpent(_) | Body::Runner(_)) if kind.head_on => "meet it head on",
        (_, Body::Serpent(_) | Body::Runner(_)) => "ram its tail",
        (_, Body::Brute(_)) => "ram its back",
        (_, Body::Ring) => "through the gap",
        (_, Body::Flail) => "ram the tip",
        (_, Body::Vented) => "ram it",
    };
    let target = bosses::part(expedition, Role::WeakSpot, blend).map_or(boss.position, |(at, _)| at);
    signs.push(Sign {
        subject: Subject::Boss,
        target,
        clearance: None,
        art: Drawing::new(),
        color: if boss.is_open() { GOLD } else { bestiary::boss_color(kind) },
        name: kind.name.to_uppercase(),
        note: (note.into(), TEXT),
        nearness: nearness(target),
        is_lesser: ward.is_some(),
    });
}
