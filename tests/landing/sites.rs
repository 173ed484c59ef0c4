//! The sites, their approach aids, and how flights end.

use ramjet::input::Input;
use ramjet::math::{StateHash, ticks, vec2};
use ramjet::modes::landing::guide::{glide_height, stopping_distance};
use ramjet::modes::landing::terrain::terrain;
use ramjet::modes::landing::{Bot, Ending, Landing, Setup, sites};
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::pack::SharedPack;
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::*;

fn at(site: &str) -> Setup {
    Setup::named(&SharedPack::core(), None, Some(site)).unwrap()
}

#[test]
fn every_pad_is_level_and_the_smaller_is_worth_more() {
    for site in sites() {
        let terrain = terrain(site, 0.0);
        for pad in &site.pads {
            for end in [-0.5, 0.0, 0.5] {
                let surface = terrain.below(pad.centre() + vec2(end * pad.width, -5.0), 0.0).unwrap();
                assert_near(surface.y, -pad.elevation, 1e-3);
            }
        }
        assert!(site.pads[1].width < site.pads[0].width && site.pads[1].worth > site.pads[0].worth);
    }
}

#[test]
fn every_small_pad_can_be_landed_on_for_its_bonus() {
    for site in sites() {
        // From a stop over the main pad: across at a height that clears what lies between, then down.
        let mut ace = Bot::new(Skill::Ace, 0);
        let (small, mut arrived) = (&site.pads[1], false);
        let crossing =
            site.pads[0].elevation.max(small.elevation) + if site.id == "carrier" { 28.0 } else { 16.0 };
        let landing = fly_out(&Setup::new(site, &AIRFRAMES[0]), 0, |landing| {
            let craft = landing.lander().craft();
            arrived |= (landing.pad_centre(&site.pads[0]) - craft.position).length() < 15.0;
            if !arrived {
                return ace.input(landing);
            }
            let off = landing.pad_centre(small).x - craft.position.x;
            let low = crossing + craft.position.y;
            let speed = if low > 3.0 && off.abs() > 4.0 { 0.0 } else { (off * 0.4).clamp(-12.0, 12.0) };
            let stick = (craft.velocity.x - landing.pad_velocity().x - speed) * craft.side() * 0.4;
            hover(if off.abs() < 3.0 { -1.0 } else { low * 0.1 }, stick)
        });
        assert_eq!(
            landing.card().map(|card| card.worth),
            Some(small.worth),
            "{}: {:?}",
            site.id,
            landing.ending()
        );
    }
}

#[test]
fn the_glide_path_clears_everything() {
    for site in sites() {
        let terrain = terrain(site, 0.0);
        for distance in (60..site.entry.x.abs() as u32).map(|distance| distance as f32) {
            let point =
                site.pads[0].centre() + vec2(distance * site.entry.x.signum(), -glide_height(site, distance));
            let floor =
                terrain.below(point - vec2(0.0, 30.0), 0.0).map_or(f32::INFINITY, |surface| surface.y);
            let roof = terrain.ceiling.at(point.x).unwrap_or(f32::NEG_INFINITY);
            assert!(
                floor - point.y > 8.0 && point.y - roof > 30.0,
                "{} at {point}: {floor}, {roof}",
                site.id
            );
        }
    }
}

#[test]
fn a_full_flare_stops_near_the_stop_marker() {
    for airframe in &AIRFRAMES {
        for (sky, speed) in [(AIR, 15.0), (AIR, 40.0), (AIR, 70.0), (MOON, 60.0), (ORBIT, 60.0)] {
            let path = steer(&mut lander(airframe, sky, 200.0, speed), 12.0, |_| hover(-0.5, 1.0));
            let stopped = path.iter().find(|craft| craft.velocity.x <= 0.0).unwrap().position.x;
            let marked = stopping_distance(airframe, &sky, speed);
            assert!(
                (0.65..1.1).contains(&(stopped / marked)),
                "{stopped} m for {marked} m at {speed} in {sky:?}"
            );
        }
    }
}

#[test]
fn each_way_to_fail_has_its_own_ending() {
    let ending = |setup: Setup, input: Input| fly_out(&setup, 0, |_| input).ending().unwrap();
    assert_eq!(ending(at("carrier"), hover(-1.0, 0.3)), Ending::Crashed, "even a soft touch on water");
    assert_eq!(ending(at("dock"), manual(1.0, 0.0)), Ending::Crashed, "into the station");
    assert_eq!(ending(at("dock"), hover(1.0, 0.0)), Ending::OutOfRange);
    assert_eq!(
        ending(at("lesson"), hover(0.0, 0.0)),
        Ending::OutOfTime,
        "the pad that it starts on does not count"
    );
    let mut stick = [1.0_f32, -1.0].into_iter().flat_map(|stick| [stick; 300]).cycle();
    let wasteful = fly_out(&at("dock"), 0, |landing| {
        hover(
            if landing.ticks() < 600 { 1.0 } else { 0.0 },
            stick.next().unwrap().min(landing.lander().craft().velocity.x),
        )
    });
    assert_eq!(wasteful.ending(), Some(Ending::OutOfFuel));
}

#[test]
fn a_route_landing_is_short_and_always_ends() {
    for seed in 0..20 {
        let setup = Setup::route(&SharedPack::core(), seed);
        assert!(fly_out(&setup, seed, |_| hover(0.2, 0.0)).ticks() <= ticks(60.0));
        for skill in [Skill::Ace, Skill::Rookie] {
            let landing = flown_by(skill, &setup, seed);
            assert!(landing.grade().is_some() && landing.ticks() < ticks(35.0), "{setup:?} {skill:?}");
        }
    }
}

#[test]
fn the_result_stands_while_the_scene_coasts_on() {
    let mut landing = flown_by(Skill::Ace, &at("carrier"), 3);
    let result = (landing.score(), landing.report());
    (0..600).for_each(|_| landing.step(manual(1.0, 1.0)));
    assert_eq!((landing.score(), landing.report()), result);
    assert!(landing.outcome() == Outcome::Won && landing.pad_underfoot().is_some());
}

#[test]
fn the_seed_decides_the_gusts() {
    let hash = |seed| {
        let mut hash = StateHash::default();
        flown_by(Skill::Ace, &at("ridge"), seed).hash_into(&mut hash);
        hash.finish()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn an_unknown_site_or_ship_is_refused_with_the_choices() {
    let error = Setup::named(&SharedPack::core(), None, Some("atlantis")).unwrap_err();
    assert!(error.contains("\"atlantis\"") && error.contains("flats, mesa"), "{error}");
    let error = Landing::new(&Setup { ship: "kite".into(), ..Setup::default() }, 0).err().unwrap();
    assert!(error.contains("\"kite\"") && error.contains("transport, shuttle"), "{error}");
}
