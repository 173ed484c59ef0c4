//! What must hold for any hull, any input and any seed.

use std::f32::consts::TAU;

use ramjet::input::Input;
use ramjet::math::{Random, Vec2, direction, vec2};
use ramjet::sim::{Field, Target, World};
use ramjet::spec::{Craft, FIELDS, FieldKind, Fleet, Hull, Stats};

use crate::{fly, frictionless};

/// Each stock outline in turn, on a hull that reaches the speed limit in a few ticks.
fn rocket(seed: u64, random: &mut Random) -> World {
    let fleet = Fleet::built_in();
    let stats = Stats {
        thrust: 50_000.0,
        heat_buildup: 0.0,
        turn_rate: random.range(0.05, 3.2),
        ship_scale: random.range(0.5, 2.0),
        terrain_restitution: random.range(1.0, 2.0),
        ..frictionless()
    };
    let hull = fleet.hulls()[seed as usize % fleet.hulls().len()].clone();
    World::new(&Craft::Hull(Hull { stats, ..hull }), seed)
}

/// Flies about wildly, shoved by enemies, and calls `check` after each tick.
fn thrash(world: &mut World, random: &mut Random, ticks: u32, check: impl Fn(&World)) {
    let mut input = Input::default();
    for _ in 0..ticks {
        if random.chance(0.08) {
            input = Input::stick(random.range(0.0, TAU), random.chance(0.85));
        }
        world.fly(input);
        check(world);
        let at = world.ship.position + random.direction() * 40.0;
        world.sense(random.chance(0.05).then_some(Target {
            id: 0,
            previous: at,
            position: at,
            radius: 60.0,
        }));
        world.next_contact();
    }
}

#[test]
fn nothing_tunnels_out_of_an_arena() {
    // Here and below, the last seed is a rare case that a wider search found.
    for seed in (0..130).chain([849]) {
        let mut random = Random::new(seed, "arena");
        let mut world = rocket(seed, &mut random);
        let sides = 3 + random.below(20);
        let corners: Vec<_> =
            (0..sides).map(|index| direction(index as f32 / sides as f32 * TAU) * 700.0).collect();
        world.seal(&corners);
        thrash(&mut world, &mut random, 600, |world| {
            let inside = |[a, b]: &[Vec2; 2]| (*b - *a).perp_dot(world.ship.position - *a) > 0.0;
            assert!(world.terrain().walls().iter().all(inside), "seed {seed}: {:?}", world.ship);
        });
    }
}

#[test]
fn nothing_tunnels_through_an_asteroid_field() {
    for seed in (0..39).chain([56]) {
        let mut random = Random::new(seed, "belt");
        let mut world = rocket(seed, &mut random);
        world.set_field(Field { density: 0.9, radius: (20.0, 150.0), floaters: 1.0 });
        fly(&mut world, Input::default(), 45);
        thrash(&mut world, &mut random, 1200, |world| {
            let (from, to) = (world.ship.previous, world.ship.position);
            assert_eq!(
                world.terrain().ray(from, to),
                None,
                "seed {seed} entered rock between {from} and {to}"
            );
        });
    }
}

#[test]
fn no_enemy_on_the_path_is_skipped_at_any_speed() {
    for seed in (0..150).chain([1468]) {
        let mut random = Random::new(seed, "row");
        let mut world = rocket(seed, &mut random);
        let (along, speed) = (random.direction(), random.range(200.0, 5000.0));
        let mut waiting: Vec<_> = (0..30)
            .map(|id| {
                let at = along * (80.0 + 25.0 * id as f32) + along.perp() * random.spread(1.0);
                Target { id, previous: at, position: at, radius: random.range(1.5, 4.0) }
            })
            .collect();
        while world.ship.position.dot(along) < 900.0 {
            // Steering back to the line undoes the sideways nudge of each contact.
            world.ship.position = along * world.ship.position.dot(along);
            world.ship.velocity = along * speed;
            world.fly(Input::default());
            world.sense(waiting.iter().copied());
            while let Some(contact) = world.next_contact() {
                assert_eq!(contact.id, waiting.remove(0).id, "seed {seed}");
            }
        }
        assert_eq!(waiting, [], "seed {seed}");
    }
}

#[test]
fn no_allowed_hull_ever_has_a_state_that_is_not_a_number() {
    for seed in 0..200 {
        let mut random = Random::new(seed, "extremes");
        let mut stats = Stats::default();
        for field in FIELDS {
            let values = match field.kind {
                FieldKind::Number { range, slider } => {
                    [range.low, range.high, random.range(slider.0, slider.1)]
                }
                _ => [0.0, 1.0, random.range(0.0, 4.0)],
            };
            field.set(&mut stats, values[random.below(3)]);
        }
        let mut world = World::new(&Craft::Hull(Hull { stats, ..Hull::default() }), seed);
        world.add_asteroid(vec2(random.spread(90.0), random.spread(90.0)), 40.0);
        world.seal(&[vec2(-700.0, -700.0), vec2(700.0, -700.0), vec2(0.0, 900.0)]);
        thrash(&mut world, &mut random, 200, |World { ship, .. }| {
            let numbers = [ship.heading, ship.heat(), ship.hp(), ship.shield.charge(), ship.heat_shake()];
            let finite = ship.position.is_finite() && numbers.iter().all(|number| number.is_finite());
            assert!(finite && ship.speed() <= 5001.0, "seed {seed}: {ship:?}");
        });
    }
}
