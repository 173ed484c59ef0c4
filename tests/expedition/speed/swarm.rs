//! Rivers, flocks and strays; who is fed and who is gnawed.

use ramjet::math::StateHash;
use ramjet::modes::expedition::swarm::{Flock, Shoal};

use super::*;

fn hash(rig: &Rig) -> u64 {
    let mut hash = StateHash::default();
    rig.swarm.hash_into(&mut hash);
    hash.finish()
}

fn among_strays(craft: &Craft, seed: u64) -> Rig {
    let mut rig = Rig::new(craft);
    rig.swarm.lay(seed, &[], &[]);
    rig
}

#[test]
fn laying_the_swarm_forgets_everything_but_the_seed_and_the_map() {
    let mut worn = Rig::in_river(&starter());
    worn.fly(burn(), 3.0);
    let mut rigs = [worn.clone(), Rig { swarm: Rig::new(&starter()).swarm, ..worn.clone() }, worn];
    for (rig, seed) in rigs.iter_mut().zip([7, 7, 8]) {
        rig.swarm.lay(seed, &[river()], &[]);
        rig.step(burn());
        assert!(
            rig.swarm.shoals().iter().flat_map(Shoal::motes).all(|mote| mote.presence < 0.1),
            "it popped"
        );
        rig.fly(burn(), 1.0);
    }
    assert!(hash(&rigs[0]) == hash(&rigs[1]) && hash(&rigs[0]) != hash(&rigs[2]));
}

#[test]
fn a_river_is_unbroken_out_to_the_edge_of_sight_at_any_speed() {
    let mut rig = Rig::at_mach(&starter(), 5);
    rig.swarm.lay(1, &[river()], &[]);
    rig.ramjet.sling(2.0, 600.0);
    rig.cruise(90.0, 1.5, |_, _| burn());
    for _ in 0..40 {
        rig.cruise(90.0, 0.05, |_, _| burn());
        let edge = rig.world.ship.position + Vec2::X * (rig.ramjet.sight() - 160.0);
        assert!(rig.world.ship.speed() > 1700.0 && rig.swarm.count_within(edge, 100.0) > 80);
    }
}

#[test]
fn the_bow_wave_leaves_a_channel_that_slowly_closes() {
    let mut rig = Rig::at_mach(&starter(), 5);
    rig.swarm.lay(1, &[river()], &[]);
    rig.cruise(90.0, 2.0, |_, _| burn());
    let place = rig.world.ship.position - Vec2::X * 500.0;
    assert_eq!(rig.swarm.count_within(place, 70.0), 0);
    assert!(rig.swarm.count_within(place + Vec2::X * 900.0, 70.0) > 50);
    rig.world.ship.velocity = Vec2::ZERO;
    let counts = [3.0, 30.0].map(|seconds| {
        for _ in 0..ticks(seconds) {
            rig.ramjet.shelter();
            rig.step(coast());
        }
        rig.swarm.count_within(place, 70.0)
    });
    assert!(counts[0] < 25 && counts[1] > 50, "{counts:?}");
}

#[test]
fn swallowing_costs_no_speed() {
    let [in_river, in_space] = [Rig::in_river(&starter()), Rig::new(&starter())].map(|mut rig| {
        rig.ramjet.mach.set_ceiling(1);
        rig.cruise(99.0, 4.0, |_, _| burn());
        rig.world.ship.speed()
    });
    assert_eq!(in_river, in_space);
}

#[test]
fn strays_are_everywhere_and_too_thin_to_climb_on() {
    let mut rig = among_strays(&starter(), 3);
    for _ in 0..40 {
        rig.cruise(95.0, 1.0, |_, _| Input::stick(1.0, true));
        assert!(rig.swarm.count_within(rig.world.ship.position, 600.0) > 30);
    }
    assert!(rig.events.is_empty());
}

#[test]
fn circling_in_a_river_never_reaches_mach_three() {
    for turn_rate in [0.3, 0.6, 1.0, 1.5, 2.2] {
        let mut rig = Rig::in_river(&starter());
        rig.cruise(90.0, 70.0, |_, seconds| Input::stick(seconds * turn_rate, true));
        assert!(!rig.events.contains(&SpeedEvent::Climbed(3)), "at {turn_rate} rad/s");
    }
}

#[test]
fn lingering_anywhere_is_death_but_not_before_the_first_thrust_nor_in_a_shelter() {
    for seed in 0..4 {
        let mut rig = among_strays(&starter(), seed);
        rig.fly(coast(), 8.0);
        rig.fly(burn(), 0.1);
        for _ in 0..ticks(8.0) {
            rig.ramjet.shelter();
            rig.step(coast());
        }
        rig.fly(coast(), 1.45);
        assert_eq!((rig.swarm.settled(), rig.world.ship.shield.charge()), (0, 50.0));
        let seconds = rig.fly_until(coast(), |rig| !rig.world.ship.is_alive());
        assert!((6.0..25.0).contains(&seconds), "dead in {seconds} s");
    }
}

#[test]
fn speed_shakes_the_motes_off() {
    let mut rig = Rig::in_river(&starter());
    rig.fly(burn(), 0.1);
    rig.fly_until(coast(), |rig| rig.swarm.settled() > 100);
    rig.fly(burn(), 1.0);
    let shield = rig.world.ship.shield.charge();
    rig.fly(burn(), 2.0);
    assert!(rig.swarm.settled() == 0 && rig.world.ship.shield.charge() >= shield && shield > 20.0);
}

#[test]
fn one_burnout_in_a_nest_never_kills_a_healthy_ship() {
    for craft in every_craft() {
        let mut rig = Rig::new(&craft);
        rig.swarm.lay(1, &[], &[Flock { centre: Vec2::ZERO, radius: 400.0, density: 2.0 }]);
        rig.fly(burn(), 0.2);
        rig.world.add_heat(100.0);
        rig.fly(burn(), 0.1);
        rig.fly_until(burn(), |rig| !rig.world.ship.is_stalled());
        rig.fly(burn(), 3.0);
        assert!(rig.world.ship.is_alive() && rig.swarm.settled() == 0, "{}", craft.name());
    }
}

#[test]
fn a_river_or_a_flock_of_any_shape_is_laid_without_a_fault() {
    let (here, there) = (Vec2::ZERO, vec2(900.0, 200.0));
    let shapes = [
        vec![],
        vec![here],
        vec![here; 5],
        vec![here, here, there, there],
        vec![here, there, there.perp(), here],
    ];
    for (points, size) in shapes.iter().flat_map(|points| [0.0, 1.0, 300.0].map(|size| (points, size))) {
        let mut rig = Rig::new(&starter());
        let river = River { points: points.clone(), width: size, density: 1.0 };
        rig.swarm.lay(1, &[river], &[Flock { centre: here, radius: size, density: 1.0 }]);
        rig.fly(burn(), 0.6);
        assert!(rig.swarm.shoals().iter().flat_map(Shoal::motes).all(|mote| mote.position.is_finite()));
    }
}
