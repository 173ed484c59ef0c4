//! The `lander` scenario model.

use serde_json::{Value, json};

fn trace(mut scenario: Value) -> Result<Vec<Value>, String> {
    scenario["model"] = "lander".into();
    let mut lines = Vec::new();
    ramjet::scenario::trace(&scenario.to_string(), &mut |line| lines.push(line)).map(|()| lines)
}

#[test]
fn a_trace_follows_a_descent_to_the_ground() {
    let inputs = json!([{"ticks": 60, "hover": true}, {"ticks": 600, "hover": true, "throttle": -1}]);
    let lines = trace(json!({"start": {"altitude": 20, "speed": 5}, "inputs": inputs})).unwrap();
    let number = |tick: usize, field: &str| lines[tick - 1][field].as_f64().unwrap();
    assert_eq!((lines.len(), &lines[0]["tick"], &lines[0]["landed"]), (660, &json!(1), &json!(false)));
    assert!((number(60, "altitude") - 20.0).abs() < 0.01 && (number(60, "x") - 5.0).abs() < 0.1);
    assert!(number(120, "climb") < -5.0);
    assert!(number(660, "altitude") < 0.01 && number(660, "speed").abs() < 0.01);
    assert_eq!((&lines[659]["landed"], &lines[659]["crashed"]), (&json!(true), &json!(false)));
}

#[test]
fn a_bad_scenario_is_refused_by_field() {
    for (scenario, place) in [
        (json!({"density": 2, "inputs": []}), "density"),
        (json!({"start": {"altitude": -1}, "inputs": []}), "start.altitude"),
        (json!({"start": {"speed": 1e60}, "inputs": []}), "start.speed"),
        (json!({"inputs": [{"ticks": 1}, {"ticks": 1, "pitch": 3}]}), "inputs[1].pitch"),
        (json!({"inputs": [{"ticks": 1, "throttle": -1}]}), "inputs[0].throttle"),
        (json!({"inputs": [{"ticks": 4_000_000_000_u32}]}), "ticks"),
        (json!({"inputs": [{"ticks": 1, "hoover": true}]}), "hoover"),
    ] {
        let error = trace(scenario).unwrap_err();
        assert!(error.contains(place), "{error}");
    }
}
