//! ships.json: the stock hulls, and files edited by hand.

use ramjet::math::Random;
use ramjet::spec::{AccelCurve, FIELDS, FieldKind, Fleet, Hull, Stats};
use serde_json::json;

fn file(hull: &str) -> String {
    format!(r#"{{"version": 1, "ships": [{{"id": "first"}}, {hull}]}}"#)
}

#[track_caller]
fn assert_refused(text: &str, words: &[&str]) {
    let message = Fleet::parse(text).unwrap_err();
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}

#[test]
fn an_absent_field_takes_its_baseline() {
    let baselines = json!({
        "thrust": 130, "maxSpeed": 95, "drag": 0.26, "turnRate": 0.14, "accelCurve": "linear",
        "dragCurve": "exponential", "heatBuildup": 12, "heatCooldown": 40, "burnoutSeverity": 0.35,
        "heatShakeThreshold": 0.85, "heatShakeIntensity": 0, "stopShakeIntensity": 0, "stopSpringAmt": 0,
        "terrainRestitution": 1.09, "terrainFriction": 0.01, "ramThreshold": 150, "ramDamageLo": 40,
        "ramDamageHi": 1000, "meleeMult": 1, "class": "medium", "shipScale": 1, "rotates": true,
    });
    let more =
        json!({ "fixedAngleDeg": 0, "hp": 100, "shield": 50, "shieldRegenDelay": 4, "shieldRegenRate": 6 });
    let printed = Fleet::parse(&file(r#"{"id": "bare"}"#)).unwrap().to_json();
    for (name, value) in baselines.as_object().unwrap().iter().chain(more.as_object().unwrap()) {
        assert_eq!(&printed["ships"][1][name], value, "{name}");
    }
    assert_eq!(Fleet::built_in().find("baseline").unwrap().stats, Stats::default());
}

#[test]
fn the_stock_hulls_use_every_curve_class_and_trick() {
    let fleet = Fleet::built_in();
    let hulls = fleet.hulls();
    assert!(hulls.len() >= 12);
    for field in FIELDS {
        let used = |value: f32| hulls.iter().any(|hull| field.get(&hull.stats) == value);
        match field.kind {
            FieldKind::Choice(names) => {
                assert!((0..names.len()).all(|index| used(index as f32)), "{}", field.name)
            }
            FieldKind::Flag => assert!(used(0.0) && used(1.0)),
            FieldKind::Number { .. } => {}
        }
    }
    let any = |has: fn(&Stats) -> f32| hulls.iter().any(|hull| has(&hull.stats) > 0.0);
    assert!(any(|stats| stats.stop_spring_amt));
    assert!(any(|stats| stats.stop_shake_intensity) && any(|stats| stats.heat_shake_intensity));
    for (index, hull) in hulls.iter().enumerate() {
        assert!(!hull.description.is_empty());
        assert!(
            hulls[..index].iter().all(|other| other.outline != hull.outline && other.stats != hull.stats)
        );
    }
}

#[test]
fn a_hand_edited_file_reads_the_same_as_a_clean_one() {
    let messy = "\u{feff}// My ships\r\n{ \"Version\": 1.0, \"SHIPS\": [\r\n  { \"ID\": \"a//b,]\", // quick\r\n \
        \"max_speed\": 3e2, \"Accel-Curve\": \"Ease-In\", /* \"hp\": 1, */ \"name\": \"\\\"//\\\\\", },\r\n], }\r\n// end";
    let fleet = Fleet::parse(messy).unwrap();
    assert_eq!((fleet.starter().id.as_str(), fleet.starter().name.as_str()), ("a//b,]", "\"//\\"));
    let expected = Stats { max_speed: 300.0, accel_curve: AccelCurve::EaseIn, ..Stats::default() };
    assert_eq!(fleet.starter().stats, expected);
}

#[test]
fn a_broken_hull_is_named_with_its_field_and_the_cause() {
    let faults = [
        (r#""thurst": 1"#, ["thurst", "did you mean \"thrust\""]),
        (r#""speed": 1"#, ["speed", "did you mean \"maxSpeed\""]),
        (r#""maxSpeed": 1, "max_speed": 2"#, ["maxSpeed", "duplicate"]),
        (r#""thrust": "fast""#, ["thrust", "expected a number"]),
        (r#""rotates": 0"#, ["rotates", "true or false"]),
        (r#""hp": null"#, ["hp", "found null"]),
        (r#""dragCurve": "wavy""#, ["dragCurve", "front_loaded"]),
        (r#""color": "blue""#, ["color", "#5ceeff"]),
        (r#""outline": [[0, -40], [9, 9], [-9, 9]]"#, ["outline", "shipScale"]),
        (r#""outline": [[0, 0], [9, 9], [9, 0], [0, 8]]"#, ["outline", "crosses"]),
        (r#""outline": [[0, 0], [5, 5], [9, 9]]"#, ["outline", "no area"]),
        (r#""engines": [[1]]"#, ["engines", "a point"]),
    ];
    for (fields, [field, cause]) in faults {
        assert_refused(&file(&format!(r#"{{{fields}, "id": "late"}}"#)), &["hull \"late\"", field, cause]);
    }
}

#[test]
fn each_stated_range_is_enforced_at_its_edge() {
    let edges = [
        ("maxSpeed", 0.001, 0.0),
        ("maxSpeed", 5000.0, 5000.5),
        ("shipScale", 0.001, 0.0),
        ("thrust", 50_000.0, 50_001.0),
        ("drag", 0.0, -0.01),
        ("heatBuildup", 0.0, -1.0),
        ("heatCooldown", 1.0, 0.99),
        ("ramThreshold", 4999.9, 5000.0),
        ("heatShakeThreshold", 0.999, 1.0),
        ("stopSpringAmt", 1.0, 1.01),
        ("stopSpringAmt", 0.0, -0.01),
        ("hp", 1.0, 1e300),
    ];
    for (name, inside, outside) in edges {
        let with = |value: f64| file(&json!({ "id": "edge", name: value }).to_string());
        assert!(Fleet::parse(&with(inside)).is_ok(), "{name} {inside}");
        assert_refused(&with(outside), &["edge", name, "out of range"]);
    }
}

#[test]
fn a_broken_file_says_what_is_wrong_with_it() {
    assert_refused("", &["empty"]);
    assert_refused("// one\n{\"ships\": [\n  {\"id\" \"a\"}]}", &["line 3 column 9"]);
    assert_refused("[]", &["expected an object"]);
    assert_refused(r#"{"version": 2, "ships": []}"#, &["version", "not 2"]);
    assert_refused(r#"{"version": 1, "ships": []}"#, &["ships", "not 0"]);
    assert_refused(&file(r#"{"thrust": 1}"#), &["hull number 2", "\"id\" is missing"]);
    assert_refused(&file(r#"{"id": "First"}"#), &["First", "duplicate"]);
    assert_refused(&"[".repeat(100_000), &["recursion"]);
    assert_refused(&" ".repeat(2 << 20), &["1 MiB"]);
}

#[test]
fn hulls_survive_an_export_and_a_replay_bit_for_bit() {
    let (mut fleet, mut random) = (Fleet::built_in(), Random::new(0, "tuning"));
    for mut hull in fleet.hulls().to_vec() {
        FIELDS.iter().for_each(|field| field.set(&mut hull.stats, random.range(0.0, 3.0)));
        assert_eq!(serde_json::from_str::<Hull>(&serde_json::to_string(&hull).unwrap()).unwrap(), hull);
        fleet.replace(hull);
    }
    assert_eq!(Fleet::parse(&fleet.to_text()).unwrap(), fleet);
    assert_eq!(Fleet::parse(&fleet.to_json().to_string()).unwrap(), fleet);
    assert!(serde_json::from_value::<Hull>(json!({ "id": "forged", "maxSpeed": -1 })).is_err());
}
