//! Rock at speed.

use ramjet::math::{Random, direction};

use super::*;

/// Flies at a rock of this radius, whose centre is so many of its radii to one side.
fn meet_rock(craft: &Craft, stage: u32, radius: f32, aside: f32) -> Rig {
    let mut rig = Rig::at_mach(craft, stage);
    let distance = radius + rig.ramjet.top_speed() * 0.4 + 40.0;
    rig.world.add_asteroid(vec2(distance, radius * aside), radius);
    rig.cruise(90.0, 0.4 + (40.0 + radius * 1.2) / rig.ramjet.top_speed(), |_, _| burn());
    rig
}

#[test]
fn a_glance_deflects_and_costs_no_stage() {
    for (stage, radius) in
        [2, 5].into_iter().flat_map(|stage| (95..=150).step_by(5).map(move |radius| (stage, radius)))
    {
        for aside in [-0.9, -0.78, 0.78, 0.9] {
            let rig = meet_rock(&starter(), stage, radius as f32, aside);
            let kept = rig.least_speed / rig.ramjet.top_speed();
            assert!(
                rig.stage() == stage && kept > 0.55,
                "Mach {stage}, {radius}, {aside}: kept {kept}, Mach {}",
                rig.stage()
            );
        }
    }
}

#[test]
fn a_square_hit_stops_the_ship_and_costs_one_stage_but_wrecks_no_craft() {
    for craft in every_craft() {
        let rig = meet_rock(&craft, 5, 140.0, 0.0);
        assert_eq!(rig.events, [SpeedEvent::Crashed, SpeedEvent::Dropped(4)], "{}", craft.name());
        assert!(rig.least_speed < rig.ramjet.top_speed() * 0.7, "{}", craft.name());
        assert!(rig.world.ship.hp() > rig.world.ship.stats().hp * 0.9, "{}", craft.name());
    }
}

#[test]
fn small_rocks_shatter_from_mach_three() {
    assert_eq!(meet_rock(&starter(), 2, 45.0, 0.0).stage(), 1);
    for craft in every_craft() {
        let rig = meet_rock(&craft, 3, 45.0, 0.0);
        assert!(matches!(rig.events[..], [SpeedEvent::Shattered(_)]), "{}: {:?}", craft.name(), rig.events);
        assert!(rig.world.terrain().rocks().count() == 0 && rig.least_speed > rig.ramjet.top_speed() * 0.85);
    }
}

#[test]
fn nothing_tunnels_at_mach_five_with_a_slam_on_top() {
    let mut random = Random::new(1, "tunnel");
    for craft in every_craft() {
        for _ in 0..6 {
            let mut rig = Rig::at_mach(&craft, 5);
            rig.cruise(99.9, 0.3, |_, _| burn());
            rig.fly_until(coast(), |rig| rig.slams() == 1);
            let wall = rig.world.ship.position + Vec2::X * random.range(130.0, 260.0);
            let along = direction(random.spread(1.1));
            rig.world.add_wall(wall - along * 9000.0, wall + along * 9000.0);
            let side = |rig: &Rig| (rig.world.ship.position - wall).perp_dot(along) > 0.0;
            let before = side(&rig);
            for _ in 0..45 {
                rig.step(burn());
                assert_eq!(side(&rig), before, "{} went through", craft.name());
            }
        }
    }
}
