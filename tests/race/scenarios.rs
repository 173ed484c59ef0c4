//! The `saucer` scenario model, through `ramjet-sim trace`.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn trace(name: &str, mut scenario: Value) -> Output {
    scenario["model"] = "saucer".into();
    let path = format!("{}/saucer-{name}.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, scenario.to_string()).unwrap();
    Command::new(env!("CARGO_BIN_EXE_ramjet-sim")).args(["trace", &path]).output().unwrap()
}

#[test]
fn a_trace_shows_a_bounce_a_strike_and_the_first_beat() {
    let saucers = json!([
        {"velocity": [200, 0], "field": "spring", "damage": 2},
        {"at": [0, 300], "velocity": [50, 0], "initiative": 1},
        {"at": [60, 300], "velocity": [-150, 0]},
    ]);
    let output = trace(
        "bounce",
        json!({"saucers": saucers, "walls": [[100, -50, 100, 50]], "inputs": [{"ticks": 60}]}),
    );
    let text = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let read = |tick: usize, saucer: usize| {
        ["vx", "damage", "energy", "battery"]
            .map(|field| lines[tick - 1]["saucers"][saucer][field].as_f64().unwrap().round())
    };
    assert_eq!((lines.len(), &lines[59]["tick"]), (60, &json!(60)));
    assert_eq!([read(59, 0), read(60, 0)], [[-200.0, 2.0, 4.0, 0.0], [-200.0, 1.0, 2.0, 2.0]]);
    assert_eq!([read(59, 1), read(59, 2)], [[-50.0, 0.0, 4.0, 0.0], [-50.0, 1.0, 4.0, 0.0]]);
}

#[test]
fn a_bad_scenario_is_refused_with_the_place_and_the_cause() {
    for (scenario, expected) in [
        (json!({"saucers": [{}, {"damage": 4}], "inputs": []}), "saucers[1]: damage is 4"),
        (json!({"saucers": [{"field": "magnet"}], "inputs": []}), "saucers[0]: field is \"magnet\""),
        (json!({"walls": [[0, 0, 1e30, 0]], "inputs": []}), "walls[0]: its end"),
        (json!({"inputs": [{"ticks": 4_000_000_000_u32}]}), "ticks"),
    ] {
        let output = trace("refused", scenario);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(expected) && output.status.code() == Some(2), "{message}");
    }
}
