//! Reading scenarios.

use serde_json::json;

use crate::{events, figure, trace};

#[test]
fn a_scenario_with_everything_in_it_runs() {
    let lines = trace(&json!({
        "model": "drift", "seed": 3, "ship": { "thrust": 300 }, "buffs": ["trail", "star", "phoenix"],
        "start": { "velocity": [200, 0], "heading": 90, "heat": 0 },
        "enemies": [{ "at": [150, 0], "radius": 30, "hp": 5000 }],
        "rocks": [[[300, -200], [400, -200], [400, 200], [300, 200]]], "walls": [[-500, -900, -500, 900]],
        "inputs": [{ "ticks": 60, "thrust": true, "heading": 90 }, { "ticks": 30 }],
    }));
    assert_eq!((lines.len(), figure(&lines[89], "tick")), (90, 90.0));
    assert_eq!(events(&lines, "ram")[0].1["tbone"], true);
}

#[test]
fn a_faulty_scenario_is_refused_before_any_line() {
    let faults = [
        (json!({}), "\"inputs\" is missing"),
        (json!({ "model": "boat", "inputs": [] }), "one of drift, built"),
        (json!({ "imputs": [] }), "did you mean \"inputs\""),
        (json!({ "inputs": [{ "ticks": 1 }, { "ticks": -1 }] }), "item 2: field \"ticks\""),
        (json!({ "inputs": [{ "ticks": 900_000 }, { "ticks": 900_000 }] }), "more than 1000000 ticks"),
        (json!({ "inputs": [{ "ticks": 1, "move": "cw" }] }), "built"),
        (json!({ "ship": { "maxSpeed": 0 }, "inputs": [] }), "field \"ship\": field \"maxSpeed\""),
        (json!({ "buffs": ["moon"], "inputs": [] }), "trail, star, phoenix"),
        (json!({ "start": { "velocity": [1e300, 0] }, "inputs": [] }), "velocity"),
        (json!({ "rocks": [[[0, 0], [1, 1]]], "inputs": [] }), "at least 3 points"),
        (json!({ "rocks": [[[0, 0], [9, 9], [9, 0], [0, 8]]], "inputs": [] }), "crosses"),
        (json!({ "walls": [[1, 1, 1, 1]], "inputs": [] }), "two different ends"),
        (json!({ "enemies": [{ "at": [0, 0], "radius": -1 }], "inputs": [] }), "radius"),
        (json!({ "model": "built", "blueprint": "^", "inputs": [] }), "no core"),
    ];
    for (scenario, cause) in faults {
        let message =
            ramjet::scenario::trace(&scenario.to_string(), &mut |_| panic!("a line came first")).unwrap_err();
        assert!(message.contains(cause), "{message:?} lacks {cause:?}");
    }
}
