//! A sector's map: its layout, its goals and lair, the storm, the opening, and checkpoints.

use ramjet::input::Input;
use ramjet::math::{StateHash, Vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules};
use ramjet::spec::{Craft, stock_designs};

use crate::scene::*;
use crate::tour::*;

fn with_done(done: Vec<u32>, seed: u64) -> Tour {
    Tour::unarmed(
        Progress { checkpoint: Some(Checkpoint { done, ..Checkpoint::default() }), ..Progress::default() },
        seed,
    )
}

fn goals(tour: &Tour) -> Vec<u32> {
    (0..).zip(tour.map().places()).filter(|(_, place)| place.is_goal).map(|(index, _)| index).collect()
}

fn hash(run: &Expedition) -> u64 {
    let mut hash = StateHash::default();
    run.hash_into(&mut hash);
    hash.finish()
}

#[test]
fn every_map_has_six_to_nine_places_well_apart_each_on_a_river_and_three_goals_marked() {
    let mut orders = std::collections::BTreeSet::new();
    for (seed, sector) in (0..12).map(|seed| (seed, seed as u32 % 3)) {
        let tour = Tour::unarmed(Progress { sector, ..Progress::default() }, seed);
        // Midway between the median speeds of the rookie and the ace.
        let (map, usual_speed) = (tour.map(), [550.0, 750.0, 930.0][sector as usize]);
        assert!((6..=9).contains(&map.places().len()));
        for place in map.places() {
            let others =
                map.places().iter().map(|other| other.centre.distance(place.centre)).filter(|&gap| gap > 0.0);
            let seconds = others.fold(f32::MAX, f32::min) / usual_speed;
            assert!((10.0..=20.0).contains(&seconds), "its neighbour is {seconds} s away");
            let ends = map.rivers().iter().flat_map(|river| [river.points[0], *river.points.last().unwrap()]);
            assert!(ends.filter(|end| end.distance(place.centre) <= place.radius).count() >= 2);
        }
        assert_eq!(map.places().iter().filter(|place| place.is_marked && place.is_goal).count(), 3);
        orders.insert(map.places().iter().map(|place| place.kind).collect::<Vec<_>>());
    }
    assert!(orders.len() >= 10, "the seed shuffles the places");
}

#[test]
fn three_goals_open_the_lair_and_the_rest_stay_open_to_greed() {
    let all = goals(&Tour::new(2));
    for done in [2, 3] {
        let mut tour = with_done(all[..done].to_vec(), 2);
        let lair = tour.map().lair().clone();
        assert_eq!(lair.is_marked, done == 3);
        assert!(tour.map().places().iter().filter(|place| place.is_marked && place.is_goal).count() >= 2);
        tour.put(lair.centre, Vec2::NEG_Y * 300.0).play(2, coast());
        assert_eq!(tour.run.boss().is_some(), done == 3);
    }
}

#[test]
fn the_storm_begins_at_four_minutes_and_leaves_nowhere_to_hide() {
    let at_second = |second: u32| Tour::unarmed(Progress { clock: second * 60, ..Progress::default() }, 1);
    let mut tour = at_second(239);
    assert!(tour.run.storm().is_none());
    let storm = tour.play(61, coast()).run.storm().unwrap();
    assert_eq!(tour.count(|event| *event == Event::StormBegan), 1);
    assert!(tour.map().places().iter().all(|place| !storm.covers(place.centre)));

    let mut tour = at_second(350);
    let eye = tour.map().lair().centre;
    tour.put(eye, Vec2::ZERO);
    (0..30 * 60).for_each(|_| tour.step(coast()));
    assert_eq!(tour.run.outcome(), Outcome::Lost);
}

#[test]
fn holding_thrust_from_the_start_brings_a_ram_mach_2_and_a_card_within_12_seconds() {
    for seed in 0..5 {
        let mut tour = Tour::of(&Setup::new(starter()), seed);
        while tour.run.offer().is_none() && tour.run.seconds() < 12.0 {
            tour.step(Input::stick(0.0, tour.run.ship().heat() < 98.5));
        }
        let log = tour.run.log();
        assert!(tour.run.offer().is_some() && log.rams > 0 && log.best_mach >= 2, "seed {seed}: {log:?}");
    }
}

#[test]
fn formations_appear_ahead_of_a_fast_ship_and_never_in_sight() {
    let mut tour = Tour::unarmed(Progress { sector: 2, clock: 60, ..Progress::default() }, 3);
    let mut arrivals = 0;
    for _ in 0..600 {
        tour.at_mach(4).glide(800.0, 1, |tour| tour.run.ship().position + Vec2::X, |_| false);
        let (run, sight) = (&tour.run, tour.run.ramjet().unwrap().sight());
        let is_new = |enemy: &&Enemy| enemy.age(run.now()) == 0 && run.pack()[enemy.kind].speed == 0.0;
        for enemy in run.enemies().iter().filter(is_new) {
            assert!(enemy.position.x - run.ship().position.x > sight * 0.8);
            arrivals += 1;
        }
    }
    assert!(arrivals >= 10, "only {arrivals} came");
}

#[test]
fn a_run_started_from_a_checkpoint_is_the_run_that_passed_it() {
    let built = Craft::Built { blueprint: stock_designs().remove(0), trim: true };
    for craft in [starter(), built] {
        let mut tour = Tour::of(&Setup::new(craft), 4);
        let reef = tour.place("reef");
        tour.play(200, thrust()).put(reef.centre + Vec2::Y * 250.0, Vec2::ZERO).at_mach(2);
        tour.run.world_mut().ship.invulnerable_ticks = 0;
        tour.run.world_mut().hurt(85.0, reef.centre + Vec2::X * 5000.0);
        let parts = |run: &Expedition| run.ship().rig().map(|rig| rig.parts().count());
        assert!(tour.run.checkpoint().is_none());
        assert!(tour.glide(400.0, 180, |_| reef.centre, is_goal));
        assert!(
            tour.run.enemies().iter().all(|enemy| enemy.age(tour.run.now()) == 0),
            "the shockwave cleared them"
        );
        assert!(tour.run.ship().speed() > 300.0 && tour.run.mach() == 2 && tour.place("reef").is_done);

        let stored = serde_json::to_string(tour.run.checkpoint().unwrap()).unwrap();
        let mut continued = Tour::of(&serde_json::from_str(&stored).unwrap(), 4);
        assert_eq!(parts(&continued.run), parts(&tour.run));
        for tick in 0..600 {
            assert_eq!(hash(&continued.run), hash(&tour.run), "{tick} ticks on");
            let input = Input::stick(tick as f32 * 0.004, tick % 200 < 170);
            continued.step(input);
            tour.step(input);
        }
        assert!(tour.run.checkpoint().is_none());
    }
}

#[test]
fn a_checkpoint_that_no_ship_could_reach_is_refused() {
    let checkpoint = Some(Checkpoint { velocity: [1e9, 0.0], ..Checkpoint::default() });
    let setup =
        Setup { resume: Some(Progress { checkpoint, ..Progress::default() }), ..Setup::new(starter()) };
    assert!(setup.check().unwrap_err().contains("resume.checkpoint"));
}
