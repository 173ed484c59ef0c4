//! `ramjet-sim`, run as a script would run it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::flights::{MODES, edited};
use crate::sim::{command, json_of, read, sim, write};

const WASP: &str = "name: Wasp\n.G.\n>C<\n^S^\n";

#[test]
fn help_names_every_command_and_version_is_the_crates() {
    let help = sim("--help").out;
    assert!(
        ["check", "content", "trace", "blueprint", "play", "drive", "verify"]
            .iter()
            .all(|name| help.contains(name))
    );
    assert_eq!(sim("--version").out.trim(), concat!("ramjet-sim ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn check_fills_in_the_baseline_and_ships_replaces_the_fleet() {
    write("own.json", r#"{"version": 1, "ships": [{"id": "brick", "drag": 0.5}]}"#);
    for arguments in ["check own.json", "--ships own.json check", "check --ships own.json"] {
        let ship = &json_of(arguments)["ships"][0];
        assert_eq!(
            (&ship["id"], ship["drag"].as_f64(), ship["thrust"].as_f64()),
            (&json!("brick"), Some(0.5), Some(130.0))
        );
    }
    assert_eq!(json_of("play --ships own.json --ship brick --ticks 5")["ticks"], 5);
    assert!(json_of("check")["ships"].as_array().unwrap().iter().any(|ship| ship["id"] == "baseline"));
}

#[test]
fn content_lists_ids_that_play_accepts() {
    let content = json_of("content");
    for kind in ["weapons", "fusions", "upgrades", "enemies", "bosses", "mods", "tracks", "sites", "parts"] {
        assert!(content[kind][3].is_string(), "{kind}");
    }
    for (mode, kind) in [("race", "tracks"), ("landing", "sites")] {
        for level in content[kind].as_array().unwrap() {
            let line = json_of(&format!("play --mode {mode} --level {} --ticks 2", level.as_str().unwrap()));
            assert_eq!((&line["outcome"], &line["ticks"]), (&json!("unfinished"), &json!(2)));
        }
    }
}

#[test]
fn trace_prints_a_line_per_tick_and_stops_quietly_for_head() {
    write("short.json", r#"{"inputs": [{"ticks": 3, "thrust": true}]}"#);
    let tick = |line: &str| serde_json::from_str::<Value>(line).unwrap()["tick"].as_u64().unwrap();
    assert_eq!(sim("trace short.json").out.lines().map(tick).collect::<Vec<_>>(), [1, 2, 3]);

    write("long.json", r#"{"inputs": [{"ticks": 5000}]}"#);
    let mut child = command("trace long.json").stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!((tick(&first), child.wait().unwrap().code()), (1, Some(0)));
}

#[test]
fn a_blueprint_is_measured_and_flown() {
    write("wasp.txt", WASP);
    assert_eq!(json_of("blueprint wasp.txt")["center"][0], 1.0);
    let played = json_of("play --blueprint wasp.txt --ticks 400 --record wasp.replay");
    assert_eq!(json_of("verify wasp.replay"), played);
}

#[test]
fn verify_prints_the_line_that_play_did() {
    for mode in MODES {
        let played = json_of(&format!("play --mode {mode} --seed 3 --ticks 650 --record {mode}.replay"));
        assert_eq!(json_of(&format!("verify {mode}.replay")), played);
        assert!(played["hash"].is_string() && played["score"].is_u64());
    }
    assert_ne!(json_of("play --seed 1 --ticks 300")["hash"], json_of("play --seed 2 --ticks 300")["hash"]);
}

#[test]
fn danger_and_mods_reach_the_run() {
    let played = json_of("play --danger 2 --mods scoop,ballast --ticks 600 --record fitted.replay");
    let setup = &serde_json::from_str::<Value>(&read("fitted.replay")).unwrap()["setup"];
    assert_eq!((&setup["danger"], &setup["mods"]), (&json!(2), &json!(["scoop", "ballast"])));
    assert_ne!(played["hash"], json_of("play --ticks 600")["hash"]);
}

#[test]
fn a_finished_race_has_a_place_and_a_landing_its_fuel() {
    let (race, landing) = (json_of("play --mode race"), json_of("play --mode landing --bot dropper"));
    assert_eq!((&race["outcome"], &landing["outcome"]), (&json!("won"), &json!("won")));
    assert!((1..=6).contains(&race["place"].as_u64().unwrap()));
    assert!(landing["fuelUsed"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_replay_that_does_not_verify_exits_with_1_and_says_why() {
    json_of("play --ticks 400 --record honest.replay");
    let honest = read("honest.replay");
    for (pointer, value, cause) in
        [("/result/seed", json!("9"), "diverges"), ("/result/rules", json!(0), "rules version 0")]
    {
        write("doubtful.replay", edited(&honest, pointer, value));
        let ran = sim("verify doubtful.replay");
        assert_eq!(ran.status, 1);
        assert!(ran.errors.contains(cause) && ran.out.contains(r#""ticks":400"#), "{}", ran.errors);
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_file_the_place_and_the_cause() {
    write("typo.json", r#"{"version": 1, "ships": [{"id": "brick", "thurst": 5}]}"#);
    write("unarmed.json", r#"{"version": 1, "ships": [{"id": "brick", "weapon": "spoon"}]}"#);
    write("latin1.json", b"{\n\"\xe9\"}");
    write("huge.txt", " ".repeat((1 << 20) + 1));
    write("cores.txt", "CC\n");
    write("cut.replay", r#"{"format": "ramjet-replay""#);
    let cases: [(&str, &[&str]); 20] = [
        ("check typo.json", &["typo.json", "brick", "thurst", "thrust"]),
        ("check unarmed.json", &["unarmed.json", "brick", "weapon", "spoon"]),
        ("play --ships typo.json", &["typo.json", "brick"]),
        ("check latin1.json", &["latin1.json", "line 2", "UTF-8"]),
        ("check absent.json", &["absent.json", "cannot be read"]),
        ("blueprint huge.txt", &["huge.txt", "1 MiB"]),
        ("blueprint cores.txt", &["cores.txt", "line 1", "column 2", "core"]),
        ("trace cores.txt", &["cores.txt", "line 1"]),
        ("verify cut.replay", &["cut.replay", "line 1"]),
        ("play --mode golf", &["golf", "expedition"]),
        ("play --ship zeppelin", &["zeppelin", "baseline"]),
        ("play --mode race --level nowhere", &["nowhere"]),
        ("play --bot dropper", &["dropper", "rookie"]),
        ("play --danger 99", &["danger", "99"]),
        ("play --mods scoop,spoon", &["mods", "spoon"]),
        ("play --mode race --danger 1", &["danger", "expedition"]),
        ("drive --record absent/run.replay", &["absent/run.replay", "cannot be written"]),
        ("play --seed minus", &["--seed"]),
        ("play --mode race --routes race", &["--routes", "expedition"]),
        ("play --ticks 1 --record absent/run.replay", &["absent/run.replay", "cannot be written"]),
    ];
    for (arguments, words) in cases {
        let ran = sim(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(words.iter().all(|word| ran.errors.contains(word)), "{arguments}: {}", ran.errors);
    }
}
