//! Recordings made with released rules. They are never edited or made again: if one diverges, the engine is wrong.
//!
//! The lists here are frozen with their rules, so they are spelt out and not asked of the game.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ramjet::input::Choice;
use ramjet::replay::{Playback, Replay};
use ramjet::run::{Run, Summary};
use serde_json::Value;

use crate::fixtures::fixture;
use crate::flights::play;

const FILES: [&str; 2] = ["golden-rules-1.jsonl", "golden-rules-1-content.jsonl"];

const WEAPONS: &str =
    "cannon scatter rail missiles arc mines blades torch lance vent flail broadside glaive well";
const FUSIONS: &str = "phoenix tempest sunspear hydra dreadnought dark-star thresher";
const UPGRADES: &str = "injectors overdrive keel kickstart sonic-boom dynamo stargazer radiator supercharger \
    burning-wake meltdown white-hot thermal-rounds exchanger quench tempered failsafe cold-snap ram-plate \
    keen-edge follow-through bowling shockwave shrapnel bullseye plough siphon can-opener rampage percussion \
    plating capacitor nanites backlash deflector afterimage spare-core calibre autoloader wide-bore twin-feed \
    magnet refinery payday";
const MODS: &str = "ballast glass-prow low-gear hot-cams star-chart cold-plate bulkheads overshield lifeboat \
    gunsmith scoop loaded-dice head-start bounty";
const ENEMIES: &str = "stinger splitter charger gunner aegis sniper layer mine scorcher urchin mortar leech hive \
    mender corsair";
const BOSSES: &str = "ironclad wyrm warden furnace";
const PART_SYMBOLS: &str = "C # ^ > v < B S T G M R A E W";
const TRACKS: &str = "ring mirrors garden coolant clover freight lesson";
const SITES: &str = "flats mesa ridge carrier city dunes cavern crater dock lesson";

/// A recording, and what came of playing it.
struct Golden {
    place: String,
    file: Value,
    divergence: Option<String>,
    /// The ids of the enemies that came near, and of each boss with the thirds of its health that were left.
    met: BTreeSet<String>,
    choices: Vec<Choice>,
}

static GOLDEN: LazyLock<Vec<Golden>> = LazyLock::new(|| {
    let of_file = |name: &str| -> Vec<Golden> {
        let text = fixture(name);
        text.lines().zip(1..).map(|(line, number)| played(format!("{name}:{number}"), line)).collect()
    };
    FILES.into_iter().flat_map(of_file).collect()
});

fn played(place: String, line: &str) -> Golden {
    let file = serde_json::from_str(line).unwrap();
    let mut playback = open(&file);
    let (mut met, mut choices) = (BTreeSet::new(), Vec::new());
    while playback.step() {
        choices.extend(playback.input().choice);
        if playback.tick().is_multiple_of(10) {
            met.extend(opponents(playback.run()));
        }
    }
    let divergence = playback.divergence().map(|divergence| divergence.to_string());
    Golden { place, file, divergence, met, choices }
}

fn open(file: &Value) -> Playback {
    play(Replay::from_text(&file.to_string()).unwrap())
}

/// The enemies within a screen of the ship, and the boss with its phase.
fn opponents(run: &Run) -> Vec<String> {
    let Some(expedition) = run.expedition() else { return Vec::new() };
    let near =
        expedition.enemies().iter().filter(|enemy| enemy.position.distance(run.pose().position) < 400.0);
    let boss = expedition
        .boss()
        .map(|boss| format!("{}/{}", expedition.pack()[boss.kind].id, (boss.health() * 2.999) as u32));
    near.map(|enemy| expedition.pack()[enemy.kind].id.clone()).chain(boss).collect()
}

/// What a player would notice of an Expedition at this tick. Unlike the hash, it leaves the build out.
fn noticed(run: &Run) -> impl PartialEq + use<> {
    let Summary { score, report, .. } = Summary::of(run);
    let health =
        run.expedition().map(|expedition| (expedition.ship().hp(), expedition.ship().shield.charge()));
    (run.pose(), score, report, health)
}

/// Whether the same inputs play out differently once `id` is taken from the list or object at `pointer`.
fn makes_a_difference(file: &Value, pointer: &str, id: &str) -> bool {
    let mut without = file.clone();
    // An upgrade that did nothing would still change the cards on offer, so it must show before any is picked.
    let is_upgrade = match without.pointer_mut(pointer) {
        Some(Value::Object(upgrades)) if upgrades.contains_key(id) => upgrades.remove(id).is_some(),
        Some(Value::Array(mods)) if mods.contains(&id.into()) => {
            mods.retain(|fitted| fitted != id);
            false
        }
        _ => return false,
    };
    let (mut with, mut without) = (open(file), open(&without));
    while !(is_upgrade && with.next_choice().is_some()) && with.step() && without.step() {
        if noticed(with.run()) != noticed(without.run()) {
            return true;
        }
    }
    false
}

#[track_caller]
fn assert_each(ids: &str, is_in: impl Fn(&Golden, &str) -> bool) {
    let missing: Vec<_> =
        ids.split(' ').filter(|id| !GOLDEN.iter().any(|golden| is_in(golden, id))).collect();
    assert!(missing.is_empty(), "no golden replay covers {missing:?}");
}

#[test]
fn runs_recorded_under_released_rules_still_play_out_the_same() {
    let diverged = GOLDEN.iter().filter_map(|golden| Some((&golden.place, golden.divergence.as_ref()?)));
    assert_eq!(diverged.collect::<Vec<_>>(), []);
}

#[test]
fn every_weapon_and_fusion_deals_damage_in_one() {
    for ids in [WEAPONS, FUSIONS, "ram hazard"] {
        assert_each(ids, |golden, id| golden.file["result"]["report"]["damage"][id].as_u64() > Some(0));
    }
}

#[test]
fn every_upgrade_changes_how_one_plays_out() {
    assert_each(UPGRADES, |golden, id| makes_a_difference(&golden.file, "/setup/resume/upgrades", id));
}

#[test]
fn every_mod_changes_how_one_plays_out() {
    assert_each(MODS, |golden, id| makes_a_difference(&golden.file, "/setup/mods", id));
}

#[test]
fn every_enemy_and_every_phase_of_every_boss_is_met() {
    assert_each(ENEMIES, |golden, id| golden.met.contains(id));
    for third in 0..3 {
        assert_each(BOSSES, |golden, id| golden.met.contains(&format!("{id}/{third}")));
    }
}

#[test]
fn every_part_and_danger_level_is_flown() {
    assert_each(PART_SYMBOLS, |golden, symbol| {
        let blueprint = golden.file["setup"]["craft"]["built"]["blueprint"].as_str().unwrap_or_default();
        blueprint.lines().skip(1).any(|row| row.contains(symbol))
    });
    assert_each("0 1 2 3 4 5", |golden, level| golden.file["setup"]["danger"].as_u64() == level.parse().ok());
}

#[test]
fn every_track_site_and_route_is_flown() {
    assert_each(TRACKS, |golden, id| golden.file["setup"]["track"] == id);
    assert_each(SITES, |golden, id| golden.file["setup"]["site"] == id);
    assert_each("race landing straight", |golden, id| {
        let (report, resume) = (&golden.file["result"]["report"], &golden.file["setup"]["resume"]);
        let went_on = report["sector"].as_u64() > resume["sector"].as_u64().or(Some(0)).map(|from| from + 1);
        went_on && report["routes"][0].as_str().unwrap_or("straight") == id
    });
}

#[test]
fn runs_are_won_lost_resumed_rerolled_and_banished() {
    let expeditions = || GOLDEN.iter().filter(|golden| golden.file["result"]["mode"] == "expedition");
    for outcome in ["won", "lost"] {
        assert!(expeditions().any(|golden| golden.file["result"]["outcome"] == outcome), "{outcome}");
    }
    assert!(expeditions().any(|golden| golden.file["events"][0]["type"] == "resume"));
    let choices = || expeditions().flat_map(|golden| &golden.choices);
    assert!(choices().any(|choice| *choice == Choice::Reroll));
    assert!(choices().any(|choice| matches!(choice, Choice::Banish(_))));
}
