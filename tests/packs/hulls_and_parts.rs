//! Hulls and parts that a pack adds or changes.

use ramjet::modes::{Skill, expedition};
use ramjet::pack::SharedPack;
use ramjet::replay::{Recorder, Replay, verify_text};
use ramjet::run::Pilot;
use ramjet::spec::{Blueprint, Craft, Fleet};

use crate::reading::extending;

const PULSE: &str =
    r#""rules": [{"on": "tick", "cooldown": 1, "do": {"blast": {"radius": 900, "damage": [1, 5]}}}]"#;

fn flown(pack: &SharedPack, craft: Craft) -> Replay {
    let setup = expedition::Setup { pack: pack.clone(), ..expedition::Setup::stress(craft, 40) };
    let (mut recorder, mut pilot) = (Recorder::new(setup.into(), 1).unwrap(), Pilot::new(Skill::Ace, 1));
    (0..300).for_each(|_| recorder.step(pilot.input(recorder.run())));
    let replay = recorder.replay();
    assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash.clone()));
    replay
}

fn built(pack: &SharedPack, grid: &str) -> Craft {
    Craft::Built { blueprint: Blueprint::parse_for(Some(pack), grid).unwrap(), trim: true }
}

fn damage(replay: &Replay, source: &str) -> u64 {
    replay.summary.report["damage"][source].as_u64().unwrap_or(0)
}

#[test]
fn a_hull_may_change_or_start_from_one_of_ships_json() {
    let stock = Fleet::built_in().starter().clone();
    let id = &stock.id;
    let pack = extending(&format!(
        r#""hulls": [{{"id": "{id}", "hp": 7}}, {{"id": "red-kite", "like": "{id}", "thrust": 999}}]"#
    ));
    let pack = pack.unwrap();
    let fleet = pack.hulls.fleet();
    let (changed, added) = (fleet.starter(), fleet.find("red-kite").unwrap());
    assert_eq!(
        (changed.stats.hp, changed.stats.thrust, &changed.name),
        (7.0, stock.stats.thrust, &stock.name)
    );
    assert_eq!((added.stats.hp, added.stats.thrust, added.name.as_str()), (7.0, 999.0, "Red Kite"));
    assert_eq!(added.outline, stock.outline);
    assert!(*SharedPack::parse(&serde_json::to_string(&pack.to_json()).unwrap()).unwrap() == *pack);
    let own = pack.hulls.beside(Fleet::built_in());
    assert_eq!((own.starter(), own.find("red-kite")), (&stock, Ok(added)));
}

#[test]
fn a_hulls_rules_hold_for_it_alone() {
    let pack = extending(&format!(r#""hulls": [{{"id": "pulsar", {PULSE}}}]"#)).unwrap();
    let dealt =
        |id| damage(&flown(&pack, Craft::Hull(pack.hulls.fleet().find(id).unwrap().clone())), "pulsar");
    assert!(dealt("pulsar") > 0);
    assert_eq!(dealt("baseline"), 0);
}

#[test]
fn a_new_part_is_drawn_by_its_symbol_and_its_rules_grow_with_its_number() {
    let pack = extending(&format!(r#""parts": [{{"id": "bell", "like": "frame", "symbol": "9", {PULSE}}}]"#))
        .unwrap();
    let [one, two] = ["9C#\n.^.", "9C9\n.^."].map(|grid| damage(&flown(&pack, built(&pack, grid)), "bell"));
    assert!(one > 0 && two > 2 * one, "{one} and {two}");
    let refusal = expedition::Setup::new(built(&pack, "9C")).check().unwrap_err();
    assert!(refusal.contains("unknown character '9'"), "{refusal}");
}

#[test]
fn a_ship_is_built_of_its_own_runs_parts() {
    let weak = extending(r#""parts": [{"id": "thruster", "force": 20}]"#).unwrap();
    let wasp = built(&SharedPack::core(), ".G.\n>C<\n^S^");
    let reach = |pack| flown(pack, wasp.clone()).ghost().pose_at(60.0).unwrap().position.length();
    assert!(reach(&weak) < 0.7 * reach(&SharedPack::core()));
}

#[test]
fn a_bad_hull_or_part_is_refused_with_its_entry_and_field() {
    for (fields, words) in [
        (r#""hulls": [{"id": "x", "thurst": 1}]"#, ["\"x\"", "\"thrust\""]),
        (r#""hulls": [{"id": "x", "like": "baselin"}]"#, ["like", "\"baseline\""]),
        (r#""hulls": [{"id": "x", "weapon": "canon"}]"#, ["weapon", "\"cannon\""]),
        (r#""hulls": [{"id": "x"}, {"id": "X"}]"#, ["\"x\"", "twice"]),
        (r#""parts": [{"id": "x", "symbol": "g"}]"#, ["symbol", "\"gun\""]),
        (r#""parts": [{"id": "x", "symbol": "v"}]"#, ["symbol", "other than V"]),
        (r#""parts": [{"id": "x", "symbol": "9", "kind": "core"}]"#, ["symbol", "only go together"]),
        (r#""parts": [{"id": "core", "capacity": 0}]"#, ["capacity", "at least 1"]),
        (r#""enemies": [{"id": "x", "design": {"grid": ["C9"]}}]"#, ["design", "'9'"]),
    ] {
        let message = extending(fields).unwrap_err();
        assert!(words.iter().all(|word| message.contains(word)), "{fields} gave: {message}");
    }
}
