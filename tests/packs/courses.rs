//! Tracks and sites that a pack adds or changes.

use ramjet::math::{Random, direction};
use ramjet::modes::{Outcome, Skill, landing, race};
use ramjet::pack::SharedPack;
use ramjet::replay::{Recorder, verify_text};
use ramjet::run::{Pilot, Request};
use ramjet::spec::Fleet;
use serde_json::{Value, json};

use crate::reading::extending;

fn flown(pack: &SharedPack, mode: &str, level: &str, ticks: u32) -> Recorder {
    let (pack, mode, level) = (Some(pack.clone()), Some(mode.into()), Some(level.into()));
    let setup = Request { pack, mode, level, ..Request::default() }.setup(&Fleet::built_in());
    let (mut recorder, mut pilot) = (Recorder::new(setup.unwrap(), 1).unwrap(), Pilot::new(Skill::Ace, 1));
    while recorder.ticks() < ticks && recorder.run().outcome() == Outcome::Unfinished {
        recorder.step(pilot.input(recorder.run()));
        assert!(recorder.run().pose().position.is_finite(), "tick {}", recorder.ticks());
    }
    recorder
}

#[test]
fn an_id_alone_makes_a_track_or_a_site_whose_replay_carries_its_pack() {
    let pack = extending(r#""tracks": [{"id": "oval", "laps": 1}], "sites": [{"id": "field"}]"#).unwrap();
    for (mode, level) in [("race", "oval"), ("landing", "field")] {
        let replay = flown(&pack, mode, level, 6000).replay();
        assert_eq!(replay.summary.outcome, Outcome::Won, "{level}");
        assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash.clone()));
        assert_eq!(replay.challenge().setup().unwrap().level(), level);
    }
}

#[test]
fn a_changed_site_is_flown_as_changed() {
    let light = extending(r#""sites": [{"id": "flats", "gravity": 5}]"#).unwrap();
    let fuel = |pack| flown(pack, "landing", "flats", 6000).replay().summary.figure("fuelUsed").unwrap();
    assert!(fuel(&light) < 0.9 * fuel(&SharedPack::core()));
}

#[test]
fn routes_lead_to_a_packs_own_courses_and_to_the_first_packs_if_it_has_none() {
    let pack =
        |fields: &str| SharedPack::parse(&format!(r#"{{"format": "ramjet-pack", "id": "a"{fields}}}"#));
    let own = pack(r#", "tracks": [{"id": "oval"}], "sites": [{"id": "depot", "route": true}]"#).unwrap();
    assert_eq!(race::Setup::route(&own, 0, 1).track, "oval");
    assert_eq!(landing::Setup::route(&own, 1).site, "depot");
    let (bare, first) = (pack("").unwrap(), SharedPack::default());
    assert_eq!(race::Setup::route(&bare, 0, 1), race::Setup::route(&first, 0, 1));
    assert_eq!(landing::Setup::route(&bare, 1), landing::Setup::route(&first, 1));
    assert!(race::Setup::named(&bare, None, None).unwrap_err().contains("no tracks"));
}

#[test]
fn a_course_that_cannot_be_flown_is_refused_with_the_place() {
    let track = |points: &[[i32; 2]], corner: &str| {
        let corner = |index| if index == 2 { corner } else { "square" };
        let nodes = points.iter().zip(0..).map(|(at, index)| json!({"at": at, "corner": corner(index)}));
        format!(r#""tracks": [{{"id": "bad", "laps": null, "nodes": {}}}]"#, nodes.collect::<Value>())
    };
    let site = |fields: &str| format!(r#""sites": [{{"id": "bad", {fields}}}]"#);
    for (fields, cause) in [
        (track(&[[0, 0], [500, 0]], "square"), "needs 4 to 64"),
        (track(&[[0, 0], [500, 0], [900, 0], [1500, 0]], "round"), "item 3: the track hardly turns"),
        (track(&[[0, 0], [500, 0], [1900, 0], [600, 9]], "square"), "item 3: the track turns by 180"),
        (track(&[[0, 0], [500, 0], [550, 0], [550, 900]], "mirror"), "item 3: it is too near"),
        (track(&[[0, 0], [50, 0], [900, 0], [1500, 0]], "square"), "the grid needs"),
        (site(r#""land": [[0, 0], [0, 9]]"#), "\"land\": item 2"),
        (site(r#""ceiling": [[0, 90], [560, 90]]"#), "\"ceiling\""),
        (site(r#""pads": []"#), "\"pads\""),
        (site(r#""entry": {"x": 0}"#), "\"entry\""),
    ] {
        let message = extending(&fields).unwrap_err();
        assert!(message.contains("\"bad\"") && message.contains(cause), "{message}");
    }
}

#[test]
fn any_track_that_is_accepted_can_be_raced_on() {
    let (random, mut raced) = (&mut Random::new(0, "tracks"), 0);
    for _ in 0..400 {
        let (count, size) = (3 + random.below(9), random.range(60.0, 2500.0));
        let node = |index: usize| {
            let at = direction(index as f32 / count as f32 * 6.3) * size * random.range(0.4, 1.0);
            let corner = [json!("square"), json!("mirror"), json!({"round": 20})][random.below(3)].clone();
            json!({"at": at.to_array(), "reach": random.range(40.0, 250.0), "corner": corner})
        };
        let nodes: Value = (0..count).map(node).collect();
        let pod = json!({"at": nodes[0]["at"], "to": nodes[1]["at"], "radius": random.range(10.0, 300.0), "ticks": 60});
        let laps = random.chance(0.5).then_some(2);
        let pack = json!({"format": "ramjet-pack", "id": "a", "tracks": [{"id": "t", "laps": laps, "nodes": nodes, "obstacles": [pod]}]});
        if let (Ok(pack), true) = (SharedPack::parse(&pack.to_string()), raced < 25) {
            flown(&pack, "race", "t", 480);
            raced += 1;
        }
    }
    assert_eq!(raced, 25);
}
