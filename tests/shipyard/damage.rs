//! Parts that are hit, break off and are mended.

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::sim::built::Rig;
use ramjet::sim::{Order, ShipEvent, Target, World};
use ramjet::spec::{Craft, Move, PartKind, Stats};

use crate::{assert_near, design, launch, rig};

const LEFT: Vec2 = vec2(-100.0, 0.0);

fn unshielded(rows: &str) -> World {
    let mut world = launch(&design(rows), false);
    world.retune(Stats { shield: 0.0, drag: 0.0, max_speed: 5000.0, ..Craft::built_stats() });
    world
}

fn healths(world: &World) -> Vec<f32> {
    rig(world).parts().map(|part| part.health).collect()
}

#[test]
fn damage_past_the_shield_lands_on_the_part_that_was_hit_and_weakens_it() {
    let mut world = launch(&design("^C^"), false);
    world.hurt(80.0, LEFT);
    assert_eq!((healths(&world), world.ship.hp()), (vec![0.5, 1.0, 1.0], 100.0));
    world.obey(Order::Move(Move::Forward));
    assert_near(rig(&world).nozzles()[0].force, 220.0 * 0.725, 0.01);
    assert!(world.ship.heading > 6.0, "it should veer toward the weak side");
}

#[test]
fn a_destroyed_part_takes_what_it_alone_held_and_the_handling_follows_at_once() {
    let mut world = unshielded("#C#^ #... ^...");
    let core_before = world.ship.position + rig(&world).parts().nth(1).unwrap().offset;
    world.hurt(40.0, core_before + vec2(-20.0, -20.0));
    let lost = world.events().iter().map(|event| match event {
        ShipEvent::PartLost { kind, .. } => *kind,
        other => panic!("{other:?}"),
    });
    assert_eq!(lost.collect::<Vec<_>>(), [PartKind::Frame, PartKind::Frame, PartKind::Thruster]);
    assert!(
        (world.ship.position + rig(&world).parts().next().unwrap().offset).abs_diff_eq(core_before, 1e-4)
    );

    let mut remainder = unshielded("C#^");
    for world in [&mut world, &mut remainder] {
        world.obey(Order::Move(Move::Anticlockwise));
    }
    assert_eq!(world.ship.mass(), remainder.ship.mass());
    assert!(world.ship.velocity.abs_diff_eq(remainder.ship.velocity, 1e-4));
    assert_near(world.ship.heading, remainder.ship.heading, 1e-5);
    assert_eq!(world.physics().colliders.len(), 3);
}

#[test]
fn a_part_that_is_held_two_ways_stays_on() {
    let mut rig = Rig::new(&design("G# #C"));
    let frame = rig.parts().nth(1).unwrap().offset;
    assert_eq!(rig.hit(frame, 1000.0).len(), 1);
    assert_eq!(rig.count(PartKind::Gun), 1);
}

#[test]
fn losing_the_core_destroys_the_ship() {
    let mut world = unshielded("CAA");
    world.hurt(99.0, LEFT);
    assert!(world.ship.is_alive());
    world.hurt(2.0, LEFT);
    world.heal(50.0);
    world.fly(Input::stick(0.0, true));
    assert_eq!((world.ship.hp(), world.ship.velocity), (0.0, Vec2::ZERO));
}

/// Rams an enemy nose first, and returns the damage dealt and the nose's health.
fn ram_with(rows: &str) -> (f32, f32) {
    let mut world = unshielded(rows);
    world.ship.velocity = vec2(0.0, -150.0);
    let at = vec2(0.0, -80.0);
    loop {
        world.fly(Input::default());
        world.sense([Target { id: 0, previous: at, position: at, radius: 20.0 }]);
        if let Some(contact) = world.next_contact() {
            let mass = rig(&world).mass();
            assert_near(world.ship.speed(), 150.0 * mass / (mass + 1.4), 0.01);
            return (contact.ram.unwrap().damage, healths(&world)[0]);
        }
    }
}

#[test]
fn a_ram_damages_both_unless_a_plate_takes_it() {
    let (damage, nose) = ram_with("G C");
    assert!(damage == 50.0 && nose < 1.0);
    assert_eq!(ram_with("R C"), (75.0, 1.0));
}

#[test]
fn hitting_rock_at_speed_damages_the_part_that_hit() {
    for (rows, speed, health) in
        [("A C", 100.0, 1.0), ("A C", 1010.0, 1.0 - 108.0 / 220.0), ("R C", 1010.0, 1.0)]
    {
        let mut world = unshielded(rows);
        world
            .add_polygon(&[vec2(-99.0, -50.0), vec2(99.0, -50.0), vec2(99.0, -99.0), vec2(-99.0, -99.0)])
            .unwrap();
        world.ship.velocity = vec2(0.0, -speed);
        (0..40).for_each(|_| world.fly(Input::default()));
        assert_near(world.ship.velocity.y, speed * 0.09, speed * 0.015);
        assert_near(healths(&world)[0], health, 0.01);
        assert_eq!(world.ship.hp(), 100.0);
    }
}

#[test]
fn repairs_mend_parts_and_bring_lost_ones_back() {
    let mut world = unshielded("^#C#^");
    for _ in 0..2 {
        world.hurt(60.0, LEFT);
    }
    world.hurt(30.0, -LEFT);
    world.heal(8.0);
    assert_eq!(healths(&world).len(), 4);
    assert_near(healths(&world)[3], 38.0 / 60.0, 1e-5);
    world.rebuild();
    assert_eq!(healths(&world), [1.0; 5]);
}

#[test]
fn a_welder_mends_and_an_emitter_adds_shield_for_as_long_as_it_lives() {
    let mut world = unshielded("ACW");
    world.hurt(110.0, LEFT);
    (0..600).for_each(|_| world.fly(Input::default()));
    assert_near(healths(&world)[0], 140.0 / 220.0, 0.001);

    let mut shielded = launch(&design("EC"), false);
    assert_eq!(shielded.ship.shield.charge(), 75.0);
    shielded.hurt(200.0, LEFT);
    assert_eq!(shielded.ship.shield.capacity(), 50.0);
}
