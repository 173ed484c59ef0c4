//! What a driver sees of an Expedition, and the questions that it may answer.

use ramjet::input::{Choice, Edit};
use ramjet::math::heading_of;
use ramjet::modes::expedition::{
    Card, Cell, Expedition, Loose, Place, Ramjet, Route, Shape, Stage, Telegraph, Vessel,
};
use ramjet::pack::Sector;
use ramjet::run::Run;
use ramjet::sim::built::Fitted;
use ramjet::spec::Piece;
use ramjet::spec::json::number;
use serde_json::{Value, json};

use super::observation::{View, craft, joined, list, place, velocity};

/// A river is given by every so many of its points.
const RIVER_STRIDE: usize = 4;

pub fn observe(expedition: &Expedition) -> Value {
    let (ship, terrain) = (expedition.ship(), expedition.world().terrain());
    let view = View { centre: ship.position, radius: expedition.lit_radius() };
    let gauges = json!({
        "heat": number(ship.heat()), "hp": number(ship.hp()), "mostHp": number(ship.stats().hp),
        "shield": number(ship.shield.charge()), "stalled": ship.is_stalled(), "canRam": ship.can_ram(),
        "hurtBy": expedition.last_harm(), "parts": ship.salvaged().count(), "room": expedition.salvage_room(),
        "fitted": list(ship.chassis().iter().flat_map(|rig| rig.parts()).map(|part| Some(fitted(part, expedition)))),
    });
    let gauges = joined(gauges, expedition.ramjet().map_or(json!({}), speed_gauges));
    let enemies = expedition.enemies().iter().map(|enemy| {
        view.disc(enemy.position, enemy.radius, || {
            joined(
                json!({"id": expedition.pack()[enemy.kind].id, "elite": enemy.elite, "quirk": enemy.quirk.named().map(|quirk| &expedition.pack()[quirk].id), "cracked": enemy.cracked}),
                velocity(enemy.motion()),
            )
        })
    });
    let shots = expedition.hostile_shots().iter();
    let pickups = expedition.pickups().iter();
    let boss = expedition.boss().map(|boss| {
        let fields = json!({"id": expedition.pack()[boss.kind].id, "health": number(boss.health()), "weakSpot": boss.weak_spot().map(place), "ward": expedition.nearest_ward().map(|ward| place(ward.position))});
        joined(place(boss.position), fields)
    });
    json!({
        "stage": if boss.is_some() { "boss" } else { "flight" },
        "sector": expedition.current_sector().id,
        "push": velocity(expedition.nature().force(ship.position, ship.velocity).0),
        "view": number(view.radius),
        "choices": choices(expedition),
        "refit": expedition.is_refitting().then(|| refit(expedition)),
        "rerolls": expedition.offer().map_or(0, |offer| offer.rerolls),
        "banishes": expedition.offer().map_or(0, |offer| offer.banishes),
        "ship": joined(craft(ship.position, ship.velocity, ship.heading, ship.radius()), gauges),
        "enemies": list(enemies),
        "vessels": list(expedition.vessels().map(|each| vessel(each, expedition, view))),
        "boss": boss,
        "places": list(expedition.map().iter().flat_map(|map| map.places()).map(|place| landmark(place, expedition, view))),
        "goals": expedition.map().map(|map| json!({"done": map.goals_done(), "needed": map.goals_needed()})),
        "secondsToStorm": expedition.seconds_to_storm().map(number),
        "storm": expedition.storm().map(|storm| joined(place(storm.centre), json!({"radius": number(storm.radius)}))),
        "rivers": list(expedition.swarm().rivers().iter().flat_map(|bed| bed.samples().iter().step_by(RIVER_STRIDE)).map(|&(at, flow)| {
            view.shows(at, 0.0).then(|| joined(place(at), velocity(flow * expedition.pack().swarm.flow)))
        })),
        "motes": expedition.swarm().count_within(view.centre, view.radius),
        "shoals": list(expedition.swarm().shoals().iter().filter(|shoal| shoal.count() > 0).map(|shoal| {
            view.shows(shoal.centre(), 0.0).then(|| joined(place(shoal.centre()), json!({"motes": shoal.count()})))
        })),
        "rocks": list(terrain.rocks().map(|rock| view.disc(rock.center, rock.radius, || json!({})))),
        "walls": list(terrain.walls().iter().map(|wall| view.bar(*wall, 0.0))),
        "shots": list(shots.map(|shot| view.disc(shot.position, shot.radius, || velocity(shot.velocity)))),
        "warnings": list(expedition.telegraphs().iter().map(|telegraph| warning(telegraph, view))),
        "pickups": list(pickups.map(|pickup| view.disc(pickup.position, 0.0, || json!({"id": word(pickup.kind)})))),
        "loose": list(expedition.loose_parts().iter().map(|loose| Some(loose_part(loose, expedition)))),
        "star": expedition.star().and_then(|star| view.disc(star.position, 0.0, || velocity(star.velocity))),
    })
}

/// One of the ship's parts. A hull is listed as the core.
fn fitted(part: &Fitted, expedition: &Expedition) -> Value {
    let (id, at) = (&expedition.pack()[part.cell.part.id].id, [part.cell.column, part.cell.row]);
    json!({"id": id, "at": at, "health": number(part.health), "salvaged": part.salvaged})
}

/// A loose part. Its name stays on the screen, so it is always seen.
fn loose_part(loose: &Loose, expedition: &Expedition) -> Value {
    let part = &expedition.pack()[loose.part.id];
    let fields = json!({
        "id": part.id, "rare": part.rare, "health": number(loose.health), "reach": number(expedition.salvage_reach()),
        "berth": loose.berth.map(|berth| [berth.column, berth.row]),
        "replaces": expedition.replaced_by(loose).map(|old| &expedition.pack()[old.id].id),
    });
    joined(joined(place(loose.position), velocity(loose.velocity)), fields)
}

/// A place, if it is in view or an arrow marks it.
fn landmark(landmark: &Place, expedition: &Expedition, view: View) -> Option<Value> {
    let pack = expedition.pack();
    (landmark.is_marked || view.shows(landmark.centre, landmark.radius)).then(|| {
        let fields = json!({
            "id": pack[landmark.kind].id, "radius": number(landmark.radius),
            "goal": landmark.is_goal, "done": landmark.is_done, "marked": landmark.is_marked,
            "target": place(landmark.target), "underway": landmark.is_underway, "progress": number(landmark.progress),
            "mach": landmark.mach_needed(pack, expedition.sector()),
        });
        joined(place(landmark.centre), fields)
    })
}

/// A ship of parts, with those of its parts that are in view, if any is.
fn vessel(vessel: &Vessel, expedition: &Expedition, view: View) -> Option<Value> {
    let pack = expedition.pack();
    let part = |(index, cell): (usize, &Cell)| {
        let fields = || json!({"id": pack[cell.part].id, "health": number(cell.health)});
        view.disc(vessel.place_of(index), vessel.size / 2.0, fields)
    };
    let parts: Vec<Value> = vessel.living().filter_map(part).collect();
    (!parts.is_empty()).then(|| {
        let fields = json!({"id": pack[vessel.kind].id, "adrift": vessel.is_adrift, "parts": parts});
        joined(craft(vessel.position, vessel.velocity, heading_of(vessel.nose), vessel.radius), fields)
    })
}

fn refit(expedition: &Expedition) -> Value {
    let describe = |Piece { cell, health, .. }: &Piece| {
        let (id, symbol) = (&expedition.pack()[cell.part.id].id, cell.part.symbol());
        json!({"id": id, "symbol": symbol, "at": [cell.column, cell.row], "health": number(*health)})
    };
    let parts: Value = expedition.draft().pieces.iter().map(describe).collect();
    json!({"parts": parts, "edits": expedition.edits(), "fault": expedition.refit_fault()})
}

fn speed_gauges(ramjet: &Ramjet) -> Value {
    let slam = match ramjet.slam.armed() {
        _ if ramjet.slam.dash().is_some() => "dashing",
        _ if ramjet.slam.is_in_window() => "window",
        Some(_) => "armed",
        None => "cold",
    };
    let mach = &ramjet.mach;
    json!({"mach": mach.stage(), "pressure": number(mach.pressure()), "ceiling": mach.ceiling(), "slam": slam})
}

pub fn is_asking(run: &Run) -> bool {
    !run.is_on_route() && run.expedition().is_some_and(Expedition::is_frozen)
}

/// The game ignores an answer that does not fit, and a driver would rather be told.
pub fn check_answer(run: &Run, choice: Choice) -> Result<(), String> {
    let expedition = run.expedition().filter(|_| is_asking(run)).ok_or("no choice is open")?;
    let (offer, count) = (expedition.offer(), choices(expedition).len());
    match choice {
        Choice::Take(index) | Choice::Banish(index) if usize::from(index) >= count => {
            Err(format!("there is no choice {index}: choose from 0 to {}", count - 1))
        }
        Choice::Refit(_) if !expedition.is_refitting() => Err("no refit is open".into()),
        Choice::Refit(Edit::Undo) if expedition.edits() == 0 => Err("there is no edit to undo".into()),
        Choice::Refit(edit) => Ok(expedition.draft().edited(edit).map(drop)?),
        Choice::Take(_) if let Some(fault) = expedition.refit_fault() => {
            Err(format!("the ship may not leave. {fault}"))
        }
        Choice::Reroll if offer.is_none_or(|offer| offer.rerolls == 0) => Err("no reroll is left".into()),
        Choice::Banish(_) if offer.is_none_or(|offer| offer.banishes == 0) => Err("no banish is left".into()),
        _ => Ok(()),
    }
}

fn choices(expedition: &Expedition) -> Vec<Value> {
    let card = |card: &Card| {
        let pack = expedition.pack();
        json!({"id": card.pick.id(pack), "tags": card.pick.tags(pack), "level": card.level})
    };
    match expedition.offer() {
        Some(offer) => offer.cards.iter().map(card).collect(),
        None if expedition.is_refitting() => vec![json!({"id": "leave", "tags": ["refit"]})],
        None if expedition.stage() == Stage::Curse => {
            let curses = expedition.curses_offered().into_iter();
            let curses = curses.map(|curse| json!({"id": expedition.pack()[curse].id, "tags": ["curse"]}));
            curses.chain([json!({"id": "home", "tags": ["home"]})]).collect()
        }
        None => expedition.sector_ahead().map_or(Vec::new(), |ahead| ways(expedition, ahead)),
    }
}

/// The first sectors, or every route to every sector that lies ahead.
fn ways(expedition: &Expedition, ahead: usize) -> Vec<Value> {
    let pack = expedition.pack();
    let to = |sector: &Sector| {
        let (boss, prize) = (expedition.boss_of(sector), sector.prize.as_ref());
        let shown = json!({"sector": sector.id, "boss": boss.map(|boss| &boss.id), "prize": prize.map(|prize| &prize.text)});
        let routes = Route::ALL.iter().map(|route| json!({"id": route, "tags": ["route"]}));
        let ways =
            if ahead == 0 { vec![json!({"id": sector.id, "tags": ["sector"]})] } else { routes.collect() };
        ways.into_iter().map(move |way| joined(way, shown.clone()))
    };
    pack.sectors_at(ahead).flat_map(|sector| to(&pack[sector])).collect()
}

fn warning(telegraph: &Telegraph, view: View) -> Option<Value> {
    let area = match telegraph.shape {
        Shape::Lane { from, to, half_width } => view.bar([from, to], half_width),
        Shape::Circle { center: at, radius } | Shape::Spawn { at, radius } => view.bar([at; 2], radius),
    };
    Some(joined(area?, json!({"progress": number(telegraph.progress)})))
}

fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
