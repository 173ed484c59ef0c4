//! The bots, and what they show: the blended approach is the best one.

use ramjet::modes::landing::grade::Grade;
use ramjet::modes::landing::{LESSON, Setup, sites};
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::*;

#[test]
fn ace_and_rookie_land_on_every_site_with_both_ships_and_idle_on_none() {
    for site in sites().iter().chain([&*LESSON]) {
        for (seed, airframe) in (0..4).zip(AIRFRAMES.iter().cycle()) {
            let setup = Setup::new(site, airframe);
            let [ace, rookie] = [Skill::Ace, Skill::Rookie].map(|skill| flown_by(skill, &setup, seed));
            assert_eq!(ace.grade(), Some(Grade::S), "{setup:?} seed {seed}: {:?}", ace.ending());
            assert!(
                (1..ace.score()).contains(&rookie.score()),
                "{setup:?} seed {seed}: {:?}",
                rookie.ending()
            );
        }
        assert_eq!(flown_by(Skill::Idle, &Setup::new(site, &AIRFRAMES[0]), 0).outcome(), Outcome::Lost);
    }
}

#[test]
fn wherever_there_is_air_ace_beats_dropper_by_a_seventh_in_time_and_in_fuel() {
    for site in sites().iter().filter(|site| site.density > 0.0) {
        for airframe in &AIRFRAMES {
            let setup = Setup::new(site, airframe);
            let [ace, dropper] = [Skill::Ace, Skill::Dropper].map(|skill| flown_by(skill, &setup, 7));
            assert!(ace.ticks() as f32 <= 6.0 / 7.0 * dropper.ticks() as f32, "{setup:?}");
            assert!(ace.lander().fuel_used() <= 6.0 / 7.0 * dropper.lander().fuel_used(), "{setup:?}");
        }
    }
}

#[test]
fn dropper_is_flown_as_well_as_ace() {
    for site in sites() {
        let setup = Setup::new(site, &AIRFRAMES[0]);
        let [ace, dropper] = [Skill::Ace, Skill::Dropper].map(|skill| flown_by(skill, &setup, 7));
        for mark in &dropper.card().unwrap().marks[..3] {
            assert!(mark.points as f32 >= 0.95 * mark.out_of as f32, "{}: {mark:?}", site.id);
        }
        // It is over the pad by the time that ace has landed, and wastes no time on the way down.
        let over_pad = dropper.path()[ace.ticks() as usize];
        assert!(over_pad.airspeed < 25.0 && over_pad.velocity.y > 0.5, "{}: {over_pad:?}", site.id);
        // Wherever it can fall, it comes down far faster than auto hover's 10 m/s.
        let fastest = dropper.path().iter().map(|craft| craft.velocity.y).fold(0.0, f32::max);
        assert!(fastest > if site.gravity > 0.0 { 15.0 } else { 9.9 }, "{}: {fastest}", site.id);
    }
}
