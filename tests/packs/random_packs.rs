//! No valid pack can crash the game, make a NaN or keep a tick from ending.
//!
//! `PACK_SEEDS=100..400` tries other packs than the usual ones.

use std::env;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ramjet::math::Random;
use ramjet::modes::expedition::{self, Pick, Progress, Stage};
use ramjet::modes::{Outcome, Skill, landing, race};
use ramjet::pack::{Mod, SharedPack};
use ramjet::run::{Pilot, Run, Setup};
use ramjet::spec::{Craft, stock_designs};
use serde_json::Value;

use crate::invent::Inventor;

/// Far longer than any tick takes on a busy machine.
const PATIENCE: Duration = Duration::from_secs(20);

/// Lets a bot fly, and checks after each tick that everything is still somewhere.
pub fn flown(setup: impl Into<Setup>, seed: u64, ticks: u32, each_tick: impl Fn(&Run)) -> Run {
    let (mut run, mut pilot) = (Run::new(setup.into(), seed).unwrap(), Pilot::new(Skill::Ace, seed));
    while run.tick() < ticks && run.outcome() == Outcome::Unfinished {
        run.step(pilot.input(&run));
        each_tick(&run);
        let tick = run.tick();
        assert!(run.pose().position.is_finite() && run.pose().angle.is_finite(), "the ship, tick {tick}");
        let Some(expedition) = run.expedition() else { continue };
        let ship = expedition.ship();
        let gauges =
            [ship.hp(), ship.heat(), ship.speed(), ship.shield.charge(), expedition.level_progress()];
        assert!(gauges.iter().all(|gauge| gauge.is_finite()), "{gauges:?}, tick {tick}");
        for enemy in expedition.enemies() {
            assert!(enemy.position.is_finite() && enemy.health().is_finite(), "{enemy:?}, tick {tick}");
        }
        for shot in expedition.shots().iter().chain(expedition.hostile_shots()) {
            assert!(shot.position.is_finite(), "{shot:?}, tick {tick}");
        }
        assert!(
            expedition.pickups().iter().all(|pickup| pickup.position.is_finite()),
            "a pickup, tick {tick}"
        );
        assert!(expedition.damage_by_source().iter().all(|(_, sum)| sum.is_finite()), "damage, tick {tick}");
    }
    run
}

fn ids<'a>(written: &'a Value, section: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    written[section].as_array().into_iter().flatten().filter_map(|entry| entry["id"].as_str())
}

/// Runs that bring into play what the pack has written: from the start, deep in a sector, and at a boss.
fn setups(written: &Value, pack: &SharedPack, random: &mut Random) -> Vec<Setup> {
    let cards = |sections: &[&str], most: usize| -> Vec<_> {
        let picks = sections.iter().flat_map(|section| ids(written, section)).take(most);
        picks.map(|id| (id.to_owned(), Pick::from_id(pack, id).unwrap().levels(pack))).collect()
    };
    let (weapons, upgrades) = (cards(&["weapons", "fusions"], 3), cards(&["upgrades"], 9));
    let fleet = pack.hulls.fleet();
    let hull = ids(written, "hulls").next().map_or(fleet.starter(), |id| fleet.find(id).unwrap());
    let built = Craft::Built { blueprint: stock_designs().swap_remove(random.below(5)), trim: true };
    let fresh = expedition::Setup {
        pack: pack.clone(),
        mods: ids(written, "mods").filter(|id| pack.find::<Mod>(id).is_some()).map(String::from).collect(),
        danger: random.below(pack.dangers.len()) as u32,
        ..expedition::Setup::new(Craft::Hull(hull.clone()))
    };
    let mut setups =
        vec![expedition::Setup { give: [weapons.clone(), upgrades.clone()].concat(), ..fresh.clone() }];
    for stage in [Stage::Cruise, Stage::Boss] {
        let progress = Progress {
            stage,
            sector: random.below(pack.sectors.len()) as u32,
            clock: random.below(9000) as u32,
            boss_health: random.range(0.05, 1.0),
            weapons: weapons.clone(),
            upgrades: upgrades.iter().map(|(id, level)| (id.clone(), (*level).into())).collect(),
            ..Progress::default()
        };
        let craft = if random.chance(0.4) { built.clone() } else { fresh.craft.clone() };
        setups.push(expedition::Setup { resume: Some(progress), craft, ..fresh.clone() });
    }
    let tracks =
        ids(written, "tracks").map(|id| Setup::Race(race::Setup::named(pack, None, Some(id)).unwrap()));
    let sites =
        ids(written, "sites").map(|id| Setup::Landing(landing::Setup::named(pack, None, Some(id)).unwrap()));
    // Changed parts may put a stock design over the budget.
    let allowed = setups.into_iter().filter(|setup| setup.check().is_ok());
    allowed.map(Setup::from).chain(tracks.take(1)).chain(sites.take(1)).collect()
}

/// Whether the pack of this seed could be flown to the end. If not, it is printed.
fn survives(seed: u64) -> bool {
    let base = if seed.is_multiple_of(3) { SharedPack::default() } else { SharedPack::core() };
    let (written, pack) = Inventor::new(&base, seed).pack();
    let setups = setups(&written, &pack, &mut Random::new(seed, "setups"));
    let (pulse, pulses) = mpsc::channel();
    let flight = std::thread::spawn(move || {
        assert!(*SharedPack::parse(&serde_json::to_string(&pack.to_json()).unwrap()).unwrap() == *pack);
        setups.into_iter().for_each(|setup| drop(flown(setup, seed, 400, |_| pulse.send(()).unwrap())));
    });
    let silence = std::iter::repeat_with(|| pulses.recv_timeout(PATIENCE)).find_map(Result::err);
    let survived = silence == Some(RecvTimeoutError::Disconnected) && flight.join().is_ok();
    if !survived {
        println!("seed {seed}, {silence:?}: {written}");
    }
    survived
}

#[test]
fn random_valid_packs_can_be_flown() {
    let seeds = env::var("PACK_SEEDS").unwrap_or("0..24".into());
    let (from, to) = seeds.split_once("..").unwrap();
    let failed: Vec<u64> =
        (from.parse().unwrap()..to.parse().unwrap()).filter(|seed| !survives(*seed)).collect();
    assert!(failed.is_empty(), "the packs of seeds {failed:?} broke the game");
}

#[test]
fn rules_that_feed_each_other_still_end_each_tick() {
    let pack = crate::reading::extending(
        r#""enemies": [{"id": "stinger", "hp": 0.1, "brood": {"enemy": "stinger", "count": 32}}],
        "rules": [
            {"on": "kill", "do": [{"summon": {"enemy": "stinger", "count": 32}}, {"blast": {"radius": 2000}}, "harm"]},
            {"on": "hurt", "do": ["harm", "blast", {"mend": {"by": 10000}}]},
            {"on": "tick", "do": [{"summon": {"enemy": "stinger", "count": 32}}, {"blast": {"radius": 2000}}]}]"#,
    );
    let craft = Craft::Hull(pack.as_ref().unwrap().hulls.fleet().starter().clone());
    let setup = expedition::Setup { pack: pack.unwrap(), ..expedition::Setup::stress(craft, 50) };
    let run = flown(setup, 0, 90, |run| assert!(run.expedition().unwrap().enemies().len() <= 5000));
    assert!(run.expedition().unwrap().log().kills > 1000);
}
