//! A few of the runs that `./build.sh bench` flies by the hundred for docs/contributors/balance.md.

use std::f32::consts::TAU;

use ramjet::input::Input;
use ramjet::math::{DT, ticks};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};

use crate::fights::fight;
use crate::scene::*;
use crate::tour::*;

fn flown(setup: &Setup, skill: Skill, seed: u64, seconds: f32) -> Expedition {
    let mut run = Expedition::new(setup, seed).unwrap();
    fly_until(&mut run, skill, |run| run.seconds() >= seconds);
    run
}

/// A fight with each boss, for a ship with about as many cards as it would have by then.
fn fights() -> impl Iterator<Item = (&'static str, Tour)> {
    let core = Pack::core();
    core.sectors.iter().flat_map(move |rules| {
        let sector = crate::world::entering(rules).sector;
        let level = sector + 1;
        let cards = ["ram-plate", "plating", "capacitor", "white-hot"].map(|id| (named(id), level));
        let mut progress = kit(&[(named("cannon"), 2)], &cards);
        progress.mach = Some(SavedMach { stage: sector + 3, pressure: 0.5, ceiling: sector + 3 });
        rules
            .bosses
            .iter()
            .map(move |&boss| (core[boss].id.as_str(), fight(&core[boss].id, progress.clone())))
    })
}

/// Circles once in so many seconds and lets go once in eight, until a boss or the ship falls.
fn circle(tour: &mut Tour, period: f32) {
    for tick in 0..ticks(420.0) {
        let second = tick as f32 * DT;
        tour.step(Input::stick(second / period * TAU, second % 8.0 < 7.7));
        if tour.run.outcome() != Outcome::Unfinished || tour.run.log().bosses > 0 {
            break;
        }
    }
}

#[test]
fn the_ace_wins_at_speed_and_largely_by_ramming() {
    let mut runs = (1..=6).map(|seed| flown(&Setup::new(starter()), Skill::Ace, seed, 1200.0));
    let run = runs.find(|run| run.outcome() == Outcome::Won).unwrap();
    let dealt: f32 = run.damage_by_source().iter().map(|(_, damage)| damage).sum();
    assert!(damage_from(&run, Source::Ram) + damage_from(&run, Source::Slam) > 0.55 * dealt);
    assert!(run.log().top_speed > 900 && run.log().goals >= 9);
}

#[test]
fn the_ace_beats_each_boss() {
    for (id, mut tour) in fights() {
        fly_until(&mut tour.run, Skill::Ace, |run| run.log().bosses > 0);
        assert_eq!(tour.run.log().bosses, 1, "{id}");
    }
}

#[test]
fn circling_beats_no_boss() {
    for (id, mut tour) in fights() {
        circle(&mut tour, 10.0);
        assert_eq!((tour.run.outcome(), tour.run.log().bosses), (Outcome::Lost, 0), "{id}");
    }
}

#[test]
fn a_ship_that_only_circles_is_dead_within_seven_minutes() {
    let mut tour = Tour::of(&Setup::new(starter()), 1);
    circle(&mut tour, 6.0);
    assert_eq!((tour.run.outcome(), tour.run.log().bosses), (Outcome::Lost, 0));
}

#[test]
fn under_the_first_rules_the_ace_outlasts_an_idle_ship() {
    let [ace, idle] = [Skill::Ace, Skill::Idle].map(|skill| flown(&setup(starter()), skill, 1, 120.0));
    assert_eq!((ace.outcome(), idle.outcome()), (Outcome::Unfinished, Outcome::Lost));
    assert!(idle.seconds() > 45.0, "there is time to read the prompts");
}
