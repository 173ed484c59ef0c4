//! Pressure, the stages and outside heat.

use ramjet::math::{heading_of, shortest_turn};
use ramjet::modes::expedition::warm;

use super::*;

/// Follows the river's middle, as a player would.
fn downstream(rig: &Rig, _: f32) -> Input {
    let ship = &rig.world.ship;
    Input::stick(heading_of(vec2(400.0, -ship.position.y - ship.velocity.y * 0.5)), true)
}

#[test]
fn each_stage_multiplies_the_top_speed_by_its_boost() {
    for craft in every_craft() {
        let speed_at = |stage| {
            let mut rig = Rig::at_mach(&craft, stage);
            rig.cruise(99.0, 9.0, |_, _| burn());
            (rig.world.ship.speed(), rig.ramjet.top_speed())
        };
        let (first, _) = speed_at(1);
        for (stage, boost) in [(2, 1.5), (3, 2.1), (4, 2.8), (5, 3.6)] {
            let (speed, expected) = speed_at(stage);
            assert!(
                (speed / first / boost - 1.0).abs() < 0.09,
                "{} at Mach {stage}: {speed} from {first}",
                craft.name()
            );
            assert!(
                (speed / expected - 1.0).abs() < 0.15,
                "{} flies at {speed}, not {expected}",
                craft.name()
            );
        }
    }
    assert!((Rig::at_mach(&starter(), 5).ramjet.top_speed() - 1041.0).abs() < 5.0);
}

#[test]
fn every_craft_turns_as_steadily_at_mach_five_as_at_mach_one() {
    for craft in every_craft() {
        let headings = [1, 5].map(|stage| {
            let mut rig = Rig::at_mach(&craft, stage);
            rig.cruise(90.0, 0.7, |_, _| Input::stick(0.0, true));
            rig.world.ship.thrust_heading()
        });
        assert!(shortest_turn(headings[0], headings[1]).abs() < 0.01, "{}", craft.name());
    }
}

#[test]
fn a_river_lifts_every_craft_to_the_ceiling_and_no_higher() {
    for craft in every_craft() {
        let mut rig = Rig::in_river(&craft);
        rig.cruise(80.0, 12.0, downstream);
        assert!(rig.stage() >= 2, "{} is at Mach 1 after 12 s", craft.name());
        rig.cruise(80.0, 28.0, downstream);
        assert!(rig.stage() == 3, "{} is at Mach {}", craft.name(), rig.stage());
    }
}

#[test]
fn a_raised_ceiling_lets_a_river_carry_the_starter_to_mach_five() {
    let mut rig = Rig::in_river(&starter());
    rig.ramjet.mach.set_ceiling(5);
    rig.cruise(80.0, 40.0, downstream);
    assert_eq!(rig.events, [2, 3, 4, 5].map(SpeedEvent::Climbed));
}

#[test]
fn pressure_leaks_a_stage_at_a_time_and_faster_from_the_top() {
    let seconds_at = |stage| {
        let mut rig = Rig::new(&starter());
        rig.ramjet.mach.restore(SavedMach { stage, pressure: 0.9, ceiling: 5 });
        rig.fly_until(coast(), |rig| rig.stage() == stage - 1)
    };
    let seconds = [2, 3, 4, 5].map(seconds_at);
    assert!(seconds.is_sorted_by(|lower, higher| lower > higher) && seconds[3] > 5.0, "{seconds:?}");
}

#[test]
fn a_burnout_costs_one_stage_and_fires_no_slam() {
    let mut rig = Rig::at_mach(&starter(), 4);
    rig.fly_until(burn(), |rig| rig.world.ship.is_stalled());
    rig.fly(coast(), 5.0);
    assert_eq!((rig.stage(), rig.slams()), (3, 0));
}

#[test]
fn the_swarm_heats_the_engine() {
    let to_redline = |mut rig: Rig| rig.fly_until(burn(), |rig| rig.heat() > 95.0);
    assert!(to_redline(Rig::in_river(&starter())) < to_redline(Rig::new(&starter())) * 0.8);
}

#[test]
fn outside_heat_tapers_in_the_redline_and_never_passes_ninety_nine() {
    for craft in every_craft() {
        let gain_from = |heat: f32, amount: f32| {
            let mut world = World::new(&craft, 1);
            world.set_heat(heat);
            warm(&mut world, amount);
            world.ship.heat() - heat
        };
        assert!((gain_from(50.0, 1.0) - 1.0).abs() < 1e-3 && (gain_from(97.0, 1.0) - 0.5).abs() < 1e-3);
        assert!((gain_from(10.0, 1e6) - 89.0).abs() < 1e-3 && gain_from(99.5, 50.0) == 0.0);
    }
}

#[test]
fn saved_pressure_comes_back_and_nonsense_is_made_safe() {
    let mut mach = Rig::new(&starter()).ramjet.mach;
    let saved = SavedMach { stage: 4, pressure: 0.25, ceiling: 4 };
    mach.restore(saved);
    assert_eq!((mach.saved(), mach.boost()), (saved, 2.8));
    mach.restore(SavedMach { stage: 99, pressure: f32::NAN, ceiling: 99 });
    assert_eq!(mach.saved(), SavedMach { stage: 5, pressure: 0.0, ceiling: 5 });
}
