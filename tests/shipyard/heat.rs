//! Heat in parts, sinks and the chassis.

use ramjet::input::Input;
use ramjet::sim::built::Rig;
use ramjet::sim::{Mount, World};
use serde_json::{Value, json};

use crate::{assert_near, design, launch, rig};

fn heats(rig: &Rig) -> Vec<f32> {
    rig.parts().map(|part| part.heat).collect()
}

fn thrust(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.fly(Input::stick(0.0, true)));
}

#[test]
fn sinks_take_from_each_part_in_proportion() {
    let mut rig = Rig::new(&design("#C#"));
    rig.set_part_heats([10.0, 15.0, 20.0]);
    rig.cool(25.0);
    heats(&rig)
        .into_iter()
        .zip([4.44, 6.67, 8.89])
        .for_each(|(heat, expected)| assert_near(heat, expected, 0.005));
    assert_near(rig.chassis_heat(), 10.0, 1e-4);
}

#[test]
fn a_cold_ship_stays_cold() {
    let mut world = launch(&design(".G. >C< ^S^"), true);
    (0..60).for_each(|_| world.fly(Input::default()));
    assert_eq!((heats(rig(&world)), world.ship.heat()), (vec![0.0; 7], 0.0));
}

#[test]
fn sinks_stronger_than_all_the_heat_leave_exactly_none() {
    let mut bench = Rig::new(&design("#C#"));
    bench.set_part_heats([1.0, 2.0, 3.0]);
    bench.cool(25.0);
    assert_eq!(heats(&bench), [0.0; 3]);
    let mut world = launch(&design("SCS S^S"), true);
    thrust(&mut world, 120);
    assert!(world.ship.heat() == 0.0 && rig(&world).parts().any(|part| part.made > 0.0));
}

#[test]
fn every_traced_tick_adds_then_sheds_then_halves() {
    let inputs = json!([{ "ticks": 90, "move": "forward" }, { "ticks": 20, "move": "cw" }, { "ticks": 600, "thrust": true }]);
    let scenario = json!({ "model": "built", "blueprint": ">C<\nBSB", "inputs": inputs });
    let (mut before, mut stalled_ticks) = (vec![0.0; 6], 0);
    let figure = |value: &Value| value.as_f64().unwrap() as f32;
    let mut check = |line: Value| {
        let parts = line["parts"].as_array().unwrap();
        let added: Vec<f32> =
            before.iter().zip(parts).map(|(heat, part)| heat + figure(&part["made"])).collect();
        let total: f32 = added.iter().sum();
        before = parts.iter().map(|part| figure(&part["heat"])).collect();
        for (heat, added) in before.iter().zip(added) {
            assert_near(*heat, added - figure(&line["shed"]).min(total) * added / total.max(1e-9), 0.001);
        }
        assert_near(figure(&line["chassis"]), before.iter().sum::<f32>() / 2.0, 0.001);
        assert_near(figure(&line["heat"]), (100.0 * figure(&line["chassis"]) / 70.0).min(100.0), 0.001);
        stalled_ticks += u32::from(line["stalled"] == true);
    };
    ramjet::scenario::trace(&scenario.to_string(), &mut check).unwrap();
    assert!(stalled_ticks > 0);
}

#[test]
fn a_full_chassis_burns_out_and_the_stall_drains_every_part_alike() {
    let mut world = launch(&design("^C^ .B."), true);
    while !world.ship.is_stalled() {
        thrust(&mut world, 1);
    }
    assert_near(world.ship.hp(), 94.4, 0.001);
    let before = heats(rig(&world));
    thrust(&mut world, 100);
    assert_near(world.ship.heat(), 40.0, 0.01);
    heats(rig(&world)).into_iter().zip(before).for_each(|(now, then)| assert_near(now, then * 0.4, 0.05));
    thrust(&mut world, 67);
    assert!(!world.ship.is_stalled());
}

#[test]
fn star_power_zeroes_every_part() {
    let mut world = launch(&design("C B"), true);
    thrust(&mut world, 60);
    assert!(world.ship.heat() > 10.0);
    world.ship.buffs.star = true;
    thrust(&mut world, 1);
    assert_eq!(heats(rig(&world)), [0.0; 2]);
}

#[test]
fn a_part_past_its_own_limit_throttles() {
    let mut world = launch(&design("TCT .^."), true);
    let force = |world: &World| rig(world).nozzles()[0].force;
    while rig(&world).parts().all(|part| part.heat < part.spec().heat_limit) {
        assert_eq!(force(&world), 220.0);
        thrust(&mut world, 1);
    }
    thrust(&mut world, 300);
    assert!(force(&world) < 160.0 && !world.ship.is_stalled());
}

#[test]
fn a_gun_makes_heat_only_when_it_fires() {
    let mut world = launch(&design("G C"), true);
    let made = |world: &World| rig(world).parts().next().unwrap().made;
    world.fly(Input::default());
    assert_eq!(made(&world), 0.0);
    world.fired(Mount::Gun);
    world.fly(Input::default());
    assert_near(made(&world), 1.5 / 60.0, 1e-6);
}
