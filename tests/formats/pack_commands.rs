//! Packs on the command line, and in what is recorded and shared.

use std::fs;
use std::path::Path;

use ramjet::pack::SharedPack;
use ramjet::replay::Replay;
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::run::Setup;
use ramjet::spec::{Craft, Fleet};
use serde_json::{Value, json};

use crate::flights::{MODES, edited};
use crate::sim::{json_of, read, sim, write};

const MOD: &str = r#"{"format": "ramjet-pack", "id": "mod", "extends": "core", // one of each
    "upgrades": [{"id": "pulse", "levels": 2,
        "rules": [{"on": "tick", "cooldown": 1, "do": {"blast": {"radius": 2000, "damage": [1, 9]}}}]}],
    "hulls": [{"id": "brick", "like": "baseline", "hp": 500}],
    "tracks": [{"id": "oval"}], "sites": [{"id": "field"}]}"#;

fn file(name: &str) -> Value {
    serde_json::from_str(&read(name)).unwrap()
}

#[test]
fn a_printed_pack_stands_alone_plays_the_same_and_lists_what_content_does() {
    write("printed-mod.json", MOD);
    for named in ["rules-1", "core", "printed-mod.json"] {
        let printed = sim(&format!("pack {named}")).out;
        write("printed.json", &printed);
        assert_eq!(sim("pack printed.json").out, printed);
        let pack: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(pack["extends"], Value::Null);
        for (section, ids) in json_of(&format!("content --pack {named}")).as_object().unwrap() {
            let entries = pack[section].as_array().unwrap().iter();
            assert_eq!(&entries.map(|entry| entry["id"].clone()).collect::<Value>(), ids);
        }
        for mode in MODES {
            let play = |pack| json_of(&format!("play --mode {mode} --pack {pack} --ticks 400"));
            assert_eq!(play("printed.json"), play(named), "{named}");
        }
    }
    assert_eq!(json_of("pack"), json_of("pack core"));
}

#[test]
fn a_replay_names_a_built_in_pack_by_its_id() {
    for mode in MODES {
        for (named, id, rules) in [("core", "rules-2", 2), ("rules-1", "rules-1", 1)] {
            json_of(&format!("play --mode {mode} --pack {named} --ticks 1 --record named.replay"));
            let replay = file("named.replay");
            assert_eq!((&replay["setup"]["pack"], &replay["result"]["rules"]), (&json!(id), &json!(rules)));
        }
    }
}

#[test]
fn a_replay_and_a_challenge_carry_a_players_pack() {
    for (mode, options) in
        MODES.into_iter().zip(["--ship brick --give pulse", "--level oval", "--level field"])
    {
        write("carried.json", MOD);
        let played = json_of(&format!(
            "play --mode {mode} {options} --pack carried.json --ticks 400 --record carried.replay"
        ));
        fs::remove_file(Path::new(env!("CARGO_TARGET_TMPDIR")).join("carried.json")).unwrap();
        assert_eq!(json_of("verify carried.replay"), played);
        let code = Shared::Challenge(Replay::from_text(&read("carried.replay")).unwrap().challenge()).code();
        let Ok(Shared::Challenge(challenge)) = Shared::read(&code) else { panic!("{code}") };
        assert_eq!(challenge.setup().unwrap().pack().carried_text(), Some(MOD));
    }
}

#[test]
fn a_replay_of_a_later_pack_shows_its_result_and_says_why_it_is_not_verified() {
    json_of("play --ticks 9 --record later.replay");
    let later = edited(&read("later.replay"), "/setup/pack", json!("rules-9"));
    write("later.replay", edited(&later, "/result/rules", json!(9)));
    let ran = sim("verify later.replay");
    assert!(ran.status == 1 && ran.errors.contains("rules version 9") && ran.out.contains(r#""ticks":9"#));
}

#[test]
fn given_cards_start_at_their_level() {
    write("given.json", MOD);
    let dealt = |give| {
        json_of(&format!("play --pack given.json --give {give} --ticks 240"))["damage"]["pulse"].as_u64()
    };
    assert!(dealt("pulse:2") > dealt("pulse") && dealt("pulse") > Some(0));
    assert_eq!(dealt("keel:2,rail"), None);
}

#[test]
fn check_lists_a_packs_hulls_after_ships_json_unless_it_is_given_a_file() {
    write("hulls.json", MOD);
    write("lone.json", r#"{"ships": [{"id": "lone"}]}"#);
    let ids = |options: &str| {
        let ships = json_of(&format!("check --pack hulls.json {options}"))["ships"].take();
        ships
            .as_array()
            .unwrap()
            .iter()
            .map(|ship| ship["id"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let all = ids("");
    assert_eq!((&all[0], all.last().unwrap().as_str()), (&Fleet::built_in().starter().id, "brick"));
    assert_eq!(ids("lone.json"), ["lone"]);
}

#[test]
fn a_bad_pack_or_card_exits_with_2_and_names_the_file_the_entry_and_the_field() {
    write("misspelt.json", MOD.replace("levels", "levles"));
    write("bare.json", r#"{"format": "ramjet-pack", "id": "bare"}"#);
    let typo: &[&str] = &["misspelt.json", "pulse", "levles", "\"levels\""];
    for (arguments, words) in [
        ("pack misspelt.json", typo),
        ("play --pack misspelt.json", typo),
        ("drive --pack misspelt.json", typo),
        ("content --pack misspelt.json", typo),
        ("pack absent.json", &["absent.json", "cannot be read"]),
        ("pack rule-1", &["no such file", "\"rules-1\""]),
        ("play --pack bare.json", &["bare", "no sectors"]),
        ("play --give kell", &["kell", "\"keel\""]),
        ("play --give keel:9", &["keel", "level 9"]),
        ("play --give keel:x", &["--give", "not a level"]),
        ("play --mode race --give keel", &["expedition"]),
        ("verify any.replay --pack core", &["--pack", "its own"]),
    ] {
        let ran = sim(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(words.iter().all(|word| ran.errors.contains(word)), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn a_daily_run_of_the_first_rules_keeps_its_pack_and_its_day() {
    let (past, later) = (Day(20_000), Day(21_000));
    assert_eq!((past.setup().pack(), later.setup().pack()), (&SharedPack::default(), &SharedPack::core()));
    // What the first release flies on the later day: one of the twelve hulls after its baseline.
    let twelve: Vec<_> =
        Fleet::built_in().hulls().iter().filter(|hull| hull.id != "baseline").cloned().collect();
    let stored = json!({"craft": Craft::Hull(twelve[21_000 % 12].clone())});
    let setup = Setup::from_json("expedition", stored).unwrap();
    assert_eq!(later.daily_of(&setup, later.seed()), Some(later));
}
