//! The options of `play` that the balance sweep stands on.

use serde_json::{Value, json};

use crate::sim::{json_of, sim};

/// The first rules deal many cards in a short flight.
fn flown(options: &str) -> Value {
    json_of(&format!("play --pack rules-1 --seed 3 --ticks 2400 --figures {options}"))
}

#[test]
fn a_banned_card_is_never_dealt_and_changes_no_run_that_would_not_have_dealt_it() {
    let usual = flown("");
    let dealt = usual["figures"]["dealt"].as_array().unwrap();
    let banned = flown(&format!("--ban {}", dealt[1].as_str().unwrap()));
    assert!(!banned["figures"]["dealt"].as_array().unwrap().contains(&dealt[1]));

    let content = json_of("content --pack rules-1");
    let unseen = content["upgrades"].as_array().unwrap().iter().filter(|id| !dealt.contains(id));
    let unseen: Vec<&str> = unseen.filter_map(Value::as_str).collect();
    assert!(unseen.len() > 10);
    assert_eq!(flown(&format!("--ban {}", unseen.join(","))), usual);
}

#[test]
fn ace_held_to_a_tag_takes_more_of_it() {
    let pack = json_of("pack rules-1");
    let levels_of_heat = |line: Value| -> u64 {
        let cards = pack["upgrades"].as_array().unwrap().iter();
        let hot = cards.filter(|card| card["tags"].as_array().unwrap().contains(&json!("heat")));
        hot.filter_map(|card| line["figures"]["build"][card["id"].as_str().unwrap()].as_u64()).sum()
    };
    assert!(levels_of_heat(flown("--favour heat")) > levels_of_heat(flown("")));
}

#[test]
fn a_ship_that_never_thrusts_has_no_speed_and_no_redline() {
    let figures = &json_of("play --bot idle --ticks 60 --figures")["figures"];
    assert_eq!([&figures["speed"], &figures["redline"]], [&json!(0), &json!(0.0)]);
}

#[test]
fn an_unknown_card_or_tag_is_refused_with_those_that_there_are() {
    for (options, advice) in [
        ("--ban kele", "did you mean \"keel\""),
        ("--favour hot", "heat"),
        ("--mode race --ban keel", "only an expedition"),
        ("--mode race --figures", "only an expedition"),
    ] {
        let ran = sim(&format!("play {options}"));
        assert!(ran.status == 2 && ran.errors.contains(advice), "{options}: {}", ran.errors);
    }
}
