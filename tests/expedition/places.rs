//! Each place asks for the flying that its text says.

use ramjet::math::{Vec2, direction};
use ramjet::modes::expedition::*;

use crate::scene::*;
use crate::tour::*;

/// A tour that stands still beside a place, so many units below its centre.
fn beside(id: &str, distance: f32) -> (Tour, Place) {
    let mut tour = Tour::with_place(id);
    let place = tour.place(id);
    tour.put(place.centre + Vec2::Y * distance, Vec2::ZERO).play(2, coast());
    (tour, place)
}

#[test]
fn a_dive_past_a_sling_gives_speed_with_no_heat_and_a_wide_pass_gives_none() {
    let boost_after = |aside: f32| {
        let (mut tour, sling) = beside("sling", 1500.0);
        tour.put(sling.centre + Vec2::new(aside, 900.0), Vec2::NEG_Y * 400.0);
        let past = sling.centre + Vec2::new(aside, -5000.0);
        tour.glide(400.0, 180, |_| past, |event| matches!(event, Event::Slung { .. }));
        let stage = tour.play(1, coast()).run.ramjet().unwrap().mach.boost();
        tour.run.ship().overdrive / stage
    };
    assert_near(boost_after(300.0), 1.6, 0.05);
    assert_eq!(boost_after(800.0), 1.0);
}

#[test]
fn ice_cools_an_engine_that_is_still_thrusting() {
    let heat_after = |distance| {
        let (mut tour, _) = beside("ice", distance);
        tour.run.world_mut().set_heat(80.0);
        tour.play(60, thrust()).run.ship().heat()
    };
    assert!(heat_after(500.0) < 65.0 && heat_after(3000.0) > 80.0);
}

#[test]
fn a_reef_is_rock_and_rubble_round_a_cache_that_pays_scrap() {
    let (mut tour, reef) = beside("reef", 1500.0);
    let radii: Vec<f32> =
        tour.run.world().terrain().rocks_near(reef.centre, reef.radius).map(|rock| rock.radius).collect();
    assert!(radii.iter().filter(|&&radius| radius > 80.0).count() > 15);
    assert!(radii.iter().filter(|&&radius| radius <= 55.0).count() > 10, "Mach 3 smashes these");
    for ring in [0.45, 0.9].map(|share| share * reef.radius) {
        let is_open = |step: u32| {
            let at = reef.centre + direction(step as f32 / 100.0) * ring;
            tour.run.world().terrain().rocks_near(at, 100.0).next().is_none()
        };
        assert!((0..628).any(is_open), "the ring at {ring} has no way through");
    }
    let level = tour.run.level();
    assert!(tour.put(reef.centre + Vec2::Y * 250.0, Vec2::ZERO).glide(300.0, 60, |_| reef.centre, is_goal));
    assert_eq!(tour.run.level(), level + 1);
}

#[test]
fn a_vault_turns_away_a_slow_ship_and_opens_to_one_at_its_mach() {
    let (mut tour, vault) = beside("vault", 400.0);
    assert_eq!(vault.mach_needed(tour.run.pack(), 0), Some(3));
    let is_refusal = |event: &Event| matches!(event, Event::TurnedAway { mach: 3, .. });
    assert!(tour.at_mach(2).glide(430.0, 60, |_| vault.centre, is_refusal));
    assert!(tour.run.ship().velocity.y > 300.0 && !tour.place("vault").is_done);

    assert!(tour.at_mach(3).glide(600.0, 60, |_| vault.centre, is_goal));
    assert_eq!(tour.run.progress().owed, [Reason::Prize]);
}

#[test]
fn a_convoy_runs_when_it_sees_the_ship_and_its_leader_gives_up_its_cargo() {
    let (mut tour, _) = beside("convoy", 0.0);
    let start = tour.place("convoy").target;
    assert_eq!(tour.play(60, coast()).place("convoy").target, start);
    assert!(tour.at_mach(3).glide(600.0, 1200, |tour| tour.place("convoy").target, is_goal));
    assert!(tour.count(|event| matches!(event, Event::GoalBegan(_))) == 1);
    assert!(tour.count(|event| matches!(event, Event::PartFreed { .. })) > 0);
}

#[test]
fn a_convoy_that_is_not_caught_leaves_and_another_comes() {
    let (mut tour, convoy) = beside("convoy", 0.0);
    tour.put(convoy.target.lerp(convoy.centre, 0.5), Vec2::ZERO);
    let is_lost = |event: &Event| matches!(event, Event::GoalLost { .. });
    assert!(tour.glide(0.0, 40 * 60, |_| Vec2::ZERO, is_lost));
    let haulers = |tour: &Tour| {
        tour.run.enemies().iter().filter(|enemy| tour.run.pack()[enemy.kind].id == "hauler").count()
    };
    assert_eq!(haulers(&tour), 0);
    assert_eq!(haulers(tour.play(300, coast())), 4);
    assert!(!tour.place("convoy").is_done);
}

#[test]
fn a_nest_is_the_thickest_swarm_and_is_done_when_its_heart_is_rammed() {
    let (mut tour, nest) = beside("nest", 1100.0);
    let swarm = tour.play(120, coast()).run.swarm();
    assert!(swarm.density_at(nest.centre + Vec2::Y * 400.0) > 1.3);
    let heart = |tour: &Tour| {
        tour.run.enemies().iter().find(|enemy| enemy.elite).map_or(nest.centre, |heart| heart.position)
    };
    assert!(tour.at_mach(3).glide(600.0, 600, heart, is_goal));
    assert_eq!(tour.run.log().elites, 1);
}

#[test]
fn a_gate_run_is_won_by_a_lap_faster_than_the_saucers_and_lost_by_a_slower() {
    for (speed, wins) in [(520.0, true), (200.0, false)] {
        let (mut tour, _) = beside("gates", 0.0);
        let is_over = |event: &Event| matches!(event, Event::GoalDone { .. } | Event::GoalLost { .. });
        assert!(tour.glide(speed, 60 * 60, |tour| tour.place("gates").target, is_over));
        assert_eq!(tour.place("gates").is_done, wins);
        assert_eq!(tour.count(|event| matches!(event, Event::GatePassed { .. })) == 9, wins);
    }
}

#[test]
fn a_dock_takes_only_a_ship_that_stops_and_mends_it_with_no_mote_biting() {
    let (mut tour, dock) = beside("dock", 600.0);
    assert!(!tour.glide(300.0, 200, |_| dock.centre - Vec2::Y * 5000.0, is_goal), "a fly-past is no docking");

    tour.put(dock.centre + Vec2::Y * 300.0, Vec2::ZERO).play(1, thrust());
    tour.run.world_mut().set_health(40.0);
    assert_eq!(tour.play(300, coast()).run.swarm().settled(), 0);
    assert!(tour.count(|event| matches!(event, Event::EnemyFired { .. })) > 0, "it is under fire");
    assert!(tour.glide(60.0, 400, |_| dock.centre, is_goal));
    assert_eq!(tour.run.ship().hp(), tour.run.ship().stats().hp);
}

#[test]
fn letting_go_over_a_pad_docks_a_ship_at_mach_5_and_fires_no_slam() {
    let (mut tour, dock) = beside("dock", 900.0);
    tour.at_mach(5).put(dock.centre + Vec2::Y * 900.0, Vec2::NEG_Y * 1040.0).run.world_mut().set_heat(96.0);
    assert!((0..90).any(|_| tour.play(1, thrust()).run.ship().position.distance(dock.centre) < Place::PAD));
    assert_eq!(tour.play(180, coast()).count(is_goal), 1);
    assert_eq!(tour.run.log().slams, 0);
}

#[test]
fn a_prize_waits_for_the_shockwave_before_it_offers_its_cards() {
    let (mut tour, vault) = beside("vault", 400.0);
    assert!(tour.at_mach(4).glide(300.0, 120, |_| vault.centre, is_goal));
    let mut waited = 0;
    while tour.run.offer().is_none() && waited < 600 {
        tour.play(1, coast());
        waited += 1;
    }
    assert!((50..600).contains(&waited), "the cards came after {waited} ticks");
}
